### Why a move was bad: mates, draws, material and forcing moves.

phrase-reason-missed = { DOES($side, you: "pasaste", they: "pasaron") } por alto

## Mates and draws. A line starts with the winner's first move.

phrase-reason-mate = { $pattern ->
        [back-rank] mate del pasillo
        [smothered] mate de la coz
       *[plain] mate
    } en { $moves }
reason-allows-mate = Esto permite { phrase-reason-mate }{ SHOWN($line) }.
reason-ignores-mate = Esto no para la amenaza de { phrase-reason-mate }{ SHOWN($line) }.
reason-misses-mate = { phrase-reason-missed } un { phrase-reason-mate }{ SHOWN($line) }.
reason-allows-long-mate = Esto permite un mate forzado que empieza con { FIRST($line) }.
reason-misses-long-mate = { phrase-reason-missed } un mate forzado que empieza con { FIRST($line) }.
reason-stalemate = Es ahogado: { DOES($side, you: "no tienes", they: "no tienen") } jugada legal, así que la partida es tablas.
reason-allows-stalemate = Esto permite tablas por ahogado{ SHOWN($line) }.
reason-repetition = Esto repite la posición por tercera vez, y eso son tablas.
reason-allows-repetition = Esto permite repetir la posición por tercera vez con { $reply }, y eso son tablas.
reason-allows-perpetual = Esto permite tablas por jaque continuo{ SHOWN($line) }.
reason-misses-perpetual = { phrase-reason-missed } unas tablas por jaque continuo{ SHOWN($line) }.

## Why a piece can be taken.

reason-piece-not-safe = En { SQUARE($piece) }, { YOUR($piece) } no está a salvo.
reason-capture-was-defended = { THE_AT($piece) } estaba { GENDER($piece) ->
        [feminine] defendida
       *[masculine] defendido
    }.
reason-sacrifice-fails = El sacrificio { $sacrifice } no funciona.
reason-opens-line = Esto abre la línea { THE_AT($attacker, case: "de") } hacia { YOUR_AT($piece) }.
reason-defender-pinned = { YOUR_AT($defender) } está { GENDER($defender) ->
        [feminine] clavada
       *[masculine] clavado
    }, así que no defiende { THE_AT($piece) }.
reason-defender-leaves = { YOUR_AT($defender) } hacía falta para defender { THE_AT($piece) }.
reason-guard-leaves = { YOUR_AT($guard) } hacía falta para vigilar { $square }.
reason-blocks-defence = Esto corta la defensa { YOUR_AT($piece, case: "de") }.
reason-ignores-threat = Esto no responde a la amenaza contra { YOUR_AT($piece) }.
reason-ignores-undefended = { YOUR_AT($piece) } estaba bajo ataque y sigue sin defensa.
reason-leaves-undefended = Esto deja { YOUR_AT($piece) } sin defensa.
reason-leaves-attacked = Esto deja { YOUR_AT($piece) } bajo ataque.
reason-too-few-defenders = Esto deja { YOUR_AT($piece) } sin defensores suficientes.
reason-square-underdefended = Esto deja { $square } sin defensores suficientes.
reason-no-way-back = { YOUR($piece) } no tiene retirada segura desde { SQUARE($piece) }.
reason-stranded = Tras { $line }, { YOUR_AT($piece) } no tiene ninguna jugada segura.

## Captures that were missed, or made in the wrong way.

reason-misses-undefended = { phrase-reason-missed } que { THE_AT($piece) } estaba sin defensa.
reason-misses-underdefended = { phrase-reason-missed } que { $square } no tenía defensores suficientes.
reason-misses-recapture = { DOES($side, you: "podías", they: "podían") } recapturar: { $best } captura { THE_AT($piece) }.
reason-takes-less = Esto captura { LIST($piece) }, pero había algo mejor.
reason-wrong-capture = Era mejor capturar { THE_AT($piece) } con { THE_AT($capturer) }.
reason-wrong-recapture = Era mejor recapturar en { $square } con { THE_AT($capturer) }.
reason-move-order = El orden de jugadas importa: primero { $first }, y solo después { $played }.
reason-take-at-once = Era mejor capturar de inmediato { THE_AT($piece) } con { $best }, en vez de jugar antes { $played }.
reason-misses-queen-trade = { DOES($side, you: "podías", they: "podían") } cambiar las damas con { $line }. Con ventaja material, eso simplifica la victoria.
reason-allows-queen-trade = Esto lleva al cambio de damas: { $line }. Convenía conservarlas.

## Tactics that win material. The side is the one that allowed or missed them.

phrase-reason-fork = un ataque doble contra { THE($targets) }
reason-allows-fork = Esto permite { phrase-reason-fork }.
reason-misses-fork = { phrase-reason-missed } { phrase-reason-fork }.
phrase-reason-pin = un golpe que aprovecha la clavada { THE($target, case: "de") } contra { THE($shielded) }
reason-allows-pin = Esto permite { phrase-reason-pin }.
reason-misses-pin = { phrase-reason-missed } { phrase-reason-pin }.
phrase-reason-skewer = una enfilada contra { THE($target) }, con { THE($behind) } detrás
reason-allows-skewer = Esto permite { phrase-reason-skewer }.
reason-misses-skewer = { phrase-reason-missed } { phrase-reason-skewer }.
phrase-reason-discovered-check = un jaque a la descubierta
reason-allows-discovered-check = Esto permite { phrase-reason-discovered-check }.
reason-misses-discovered-check = { phrase-reason-missed } { phrase-reason-discovered-check }.
phrase-reason-discovered-attack = un ataque a la descubierta contra { THE($target) }
reason-allows-discovered-attack = Esto permite { phrase-reason-discovered-attack }.
reason-misses-discovered-attack = { phrase-reason-missed } { phrase-reason-discovered-attack }.
phrase-reason-double-check = un jaque doble
reason-allows-double-check = Esto permite { phrase-reason-double-check }.
reason-misses-double-check = { phrase-reason-missed } { phrase-reason-double-check }.
reason-allows-trap = Esto permite atrapar { YOUR_AT($target) }.
reason-misses-trap = { phrase-reason-missed } una forma de atrapar { THE_AT($target) }.
phrase-reason-deflection = un golpe que desvía { THE($defender) } de la defensa { THE($target, case: "de") }
reason-allows-deflection = Esto permite { phrase-reason-deflection }.
reason-misses-deflection = { phrase-reason-missed } { phrase-reason-deflection }.
phrase-reason-removing-defender = la captura { THE($defender, case: "de") } que defiende { THE_AT($target) }
reason-allows-removing-defender = Esto permite { phrase-reason-removing-defender }.
reason-misses-removing-defender = { phrase-reason-missed } { phrase-reason-removing-defender }.
phrase-reason-costly-promotion = una coronación que solo se para entregando material
reason-allows-costly-promotion = Esto permite { phrase-reason-costly-promotion }.
reason-misses-costly-promotion = { phrase-reason-missed } { phrase-reason-costly-promotion }.

## What is won. The side is the winner, and the line is empty if the sentence before has shown it.

phrase-reason-by = { COUNT($line) ->
        [0] de ese modo
       *[other] { $extent ->
            [start] empezando por { $line }
           *[whole] con { $line }
        }
    }
reason-can-win = { DOES($side, you: "puedes", they: "pueden") } ganar { LIST($won) } { phrase-reason-by }.
reason-could-win = { DOES($side, you: "podías", they: "podían") } ganar { LIST($won) } { phrase-reason-by }.
reason-can-win-for = { DOES($side, you: "puedes", they: "pueden") } ganar { LIST($won) } por { LIST($given) } { phrase-reason-by }.
reason-could-win-for = { DOES($side, you: "podías", they: "podían") } ganar { LIST($won) } por { LIST($given) } { phrase-reason-by }.
reason-can-win-exchange = { DOES($side, you: "puedes", they: "pueden") } ganar la calidad, { LIST($won) } por { LIST($given) }, { phrase-reason-by }.
reason-could-win-exchange = { DOES($side, you: "podías", they: "podían") } ganar la calidad, { LIST($won) } por { LIST($given) }, { phrase-reason-by }.
reason-can-promote = { DOES($side, you: "puedes", they: "pueden") } coronar { A($piece) } { phrase-reason-by }.
reason-could-promote = { DOES($side, you: "podías", they: "podían") } coronar { A($piece) } { phrase-reason-by }.
reason-unmet-threat = Esto no para la amenaza { $line }.
reason-was-threatened = Esa ya era la amenaza.
reason-can-take = { DOES($side, you: "puedes", they: "pueden") } capturar { THE($piece) } con { $reply }.
reason-recapture-fails = A la recaptura con { $recapture } seguiría { $answer }.
reason-counter-capture = A cambio, { DOES($side, you: "podrías", they: "podrían") } capturar { THE_AT($piece) } con { $reply }.

## Forcing moves, which claim no material. The side is the one that allowed or missed them.

phrase-reason-mate-threat = amenaza mate con { $mate }
reason-allows-mate-threat = Esto permite { $line }, que { phrase-reason-mate-threat }.
reason-misses-mate-threat = { phrase-reason-missed } { $line }, que { phrase-reason-mate-threat }.
phrase-reason-check-and-attack = da jaque y ataca { YOUR_AT($target) }
reason-allows-check-and-attack = Esto permite { $line }, que { phrase-reason-check-and-attack }.
reason-misses-check-and-attack = { phrase-reason-missed } { $line }, que { phrase-reason-check-and-attack }.
phrase-reason-double-attack = ataca a la vez { YOUR_AT($targets) }
reason-allows-double-attack = Esto permite { $line }, que { phrase-reason-double-attack }.
reason-misses-double-attack = { phrase-reason-missed } { $line }, que { phrase-reason-double-attack }.
phrase-reason-capture = captura { YOUR_AT($target) }
reason-allows-capture = Esto permite { $line }, que { phrase-reason-capture }.
reason-misses-capture = { phrase-reason-missed } { $line }, que { phrase-reason-capture }.
phrase-reason-sacrifice = entrega una pieza para exponer { OWN($king, case: "a") }
reason-allows-sacrifice = Esto permite { $line }, que { phrase-reason-sacrifice }.
reason-misses-sacrifice = { phrase-reason-missed } { $line }, que { phrase-reason-sacrifice }.
phrase-reason-hemming-in = ataca { YOUR_AT($target) } cuando no tiene ninguna casilla segura
reason-allows-hemming-in = Esto permite { $line }, que { phrase-reason-hemming-in }.
reason-misses-hemming-in = { phrase-reason-missed } { $line }, que { phrase-reason-hemming-in }.
phrase-reason-attack-on-pinned = ataca { YOUR_AT($target) }, { GENDER($target) ->
        [feminine] clavada
       *[masculine] clavado
    } contra { THE($shielded) }
reason-allows-attack-on-pinned = Esto permite { $line }, que { phrase-reason-attack-on-pinned }.
reason-misses-attack-on-pinned = { phrase-reason-missed } { $line }, que { phrase-reason-attack-on-pinned }.
phrase-reason-pinning = clava { YOUR_AT($target) } contra { THE($shielded) }
reason-allows-pinning = Esto permite { $line }, que { phrase-reason-pinning }.
reason-misses-pinning = { phrase-reason-missed } { $line }, que { phrase-reason-pinning }.
phrase-reason-uncovering = descubre el ataque { THE($attacker, case: "de") } contra { YOUR_AT($target) }
reason-allows-uncovering = Esto permite { $line }, que { phrase-reason-uncovering }.
reason-misses-uncovering = { phrase-reason-missed } { $line }, que { phrase-reason-uncovering }.
reason-allows-driving-off = Esto permite { $line }, que expulsa { THE($defender) } de la defensa { THE_AT($target, case: "de") }.
reason-misses-driving-off = { phrase-reason-missed } { $line }, que expulsa { THE($defender) } de la defensa { THE_AT($target, case: "de") }.
phrase-reason-tempo = ataca { YOUR_AT($target) } y gana un tiempo
reason-allows-tempo = Esto permite { $line }, que { phrase-reason-tempo }.
reason-misses-tempo = { phrase-reason-missed } { $line }, que { phrase-reason-tempo }.
phrase-reason-attack = ataca { YOUR_AT($target) }
reason-allows-attack = Esto permite { $line }, que { phrase-reason-attack }.
reason-misses-attack = { phrase-reason-missed } { $line }, que { phrase-reason-attack }.
phrase-reason-king-displaced = saca { OWN($king, case: "a") } de su casilla y le quita el enroque
reason-allows-king-displaced = Esto permite { $line }, que { phrase-reason-king-displaced }.
reason-misses-king-displaced = { phrase-reason-missed } { $line }, que { phrase-reason-king-displaced }.
phrase-reason-king-attack = inicia un ataque contra { OWN($king) }
reason-allows-king-attack = Esto permite { $line }, que { phrase-reason-king-attack }.
reason-misses-king-attack = { phrase-reason-missed } { $line }, que { phrase-reason-king-attack }.
phrase-reason-mate-in-two-threat = amenaza mate en dos, empezando por { $first }
reason-allows-mate-in-two-threat = Esto permite { $line }, que { phrase-reason-mate-in-two-threat }.
reason-misses-mate-in-two-threat = { phrase-reason-missed } { $line }, que { phrase-reason-mate-in-two-threat }.
reason-allows-combination = Esto permite la combinación { $line }.
reason-misses-combination = { phrase-reason-missed } la combinación { $line }.
reason-combination-exchange = Esa variante entrega { LIST($given) } por { LIST($won) }.
reason-combination-gain = Esa variante gana { LIST($won) }.
reason-allows-break = Esto permite la ruptura { $reply }, que ataca { YOUR_AT($target) }.
reason-misses-en-passant = { DOES($side, you: "podías", they: "podían") } capturar al paso { THE_AT($target) } con { $best }.
phrase-reason-hard-to-save = ataca { YOUR_AT($target) } y hace difícil { GENDER($target) ->
        [feminine] salvarla
       *[masculine] salvarlo
    }
reason-allows-hard-to-save = Esto permite { $line }, que { phrase-reason-hard-to-save }.
reason-misses-hard-to-save = { phrase-reason-missed } { $line }, que { phrase-reason-hard-to-save }.
reason-can-take-it = { DOES($side, you: "puedes", they: "pueden") } { GENDER($piece) ->
        [feminine] capturarla
       *[masculine] capturarlo
    } con { $reply }.
reason-could-take-it = { DOES($side, you: "podías", they: "podían") } { GENDER($piece) ->
        [feminine] capturarla
       *[masculine] capturarlo
    } con { $best }.
reason-allows-move = Esto permite { $reply }.
reason-misses-move = { phrase-reason-missed } { $best }.
reason-allows-danger = Esto pone en peligro { YOUR_AT($target) }.
reason-misses-danger = { DOES($side, you: "podías", they: "podían") } intentar ganar { THE_AT($target) }.
reason-allows-later-danger = Esto pone en peligro { A($target) }.
reason-misses-later-danger = { DOES($side, you: "podías", they: "podían") } intentar ganar { A($target) }.
reason-likely-line = Una continuación probable es { $line }.
