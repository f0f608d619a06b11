### Why a move was bad: mates, draws, material and forcing moves.

reason-part-missed = { DOES($side, you: "pasaste", they: "pasaron") } por alto

## Mates and draws. A line starts with the winner's first move.

reason-part-mate = { $pattern ->
        [back-rank] mate del pasillo
        [smothered] mate de la coz
       *[plain] mate
    } en { $moves }
reason-allows-mate = Esto permite { reason-part-mate }{ SHOWN($line) }.
reason-ignores-mate = Esto no para la amenaza de { reason-part-mate }{ SHOWN($line) }.
reason-misses-mate = { reason-part-missed } un { reason-part-mate }{ SHOWN($line) }.
reason-allows-long-mate = Esto permite un mate forzado que empieza con { FIRST($line) }.
reason-misses-long-mate = { reason-part-missed } un mate forzado que empieza con { FIRST($line) }.
reason-stalemate = Es ahogado: { DOES($side, you: "no tienes", they: "no tienen") } jugada legal, así que la partida es tablas.
reason-allows-stalemate = Esto permite tablas por ahogado{ SHOWN($line) }.
reason-allows-perpetual = Esto permite tablas por jaque continuo{ SHOWN($line) }.
reason-misses-perpetual = { reason-part-missed } unas tablas por jaque continuo{ SHOWN($line) }.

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
reason-blocks-defence = Esto corta la defensa { YOUR_AT($piece, case: "de") }.
reason-ignores-threat = Esto no responde a la amenaza contra { YOUR_AT($piece) }.
reason-ignores-undefended = { YOUR_AT($piece) } estaba bajo ataque y sigue sin defensa.
reason-leaves-undefended = Esto deja { YOUR_AT($piece) } sin defensa.
reason-leaves-attacked = Esto deja { YOUR_AT($piece) } bajo ataque.
reason-too-few-defenders = Esto deja { YOUR_AT($piece) } sin defensores suficientes.

## Captures that were missed, or made in the wrong way.

reason-misses-undefended = { reason-part-missed } que { THE_AT($piece) } estaba sin defensa.
reason-misses-recapture = { DOES($side, you: "podías", they: "podían") } recapturar: { $best } captura { THE_AT($piece) }.
reason-takes-less = Esto captura { LIST($piece) }, pero había algo mejor.
reason-wrong-capture = Era mejor capturar { THE_AT($piece) } con { THE($capturer) }.
reason-wrong-recapture = Era mejor recapturar en { $square } con { THE($capturer) }.
reason-move-order = El orden de jugadas importa: primero { $first }, y solo después { $played }.

## Tactics that win material. The side is the one that allowed or missed them.

reason-part-fork = un ataque doble contra { THE($targets) }
reason-allows-fork = Esto permite { reason-part-fork }.
reason-misses-fork = { reason-part-missed } { reason-part-fork }.
reason-part-pin = un golpe que aprovecha la clavada { THE($target, case: "de") } ante { THE($shielded) }
reason-allows-pin = Esto permite { reason-part-pin }.
reason-misses-pin = { reason-part-missed } { reason-part-pin }.
reason-part-skewer = una enfilada contra { THE($target) } y { THE($behind) }
reason-allows-skewer = Esto permite { reason-part-skewer }.
reason-misses-skewer = { reason-part-missed } { reason-part-skewer }.
reason-part-discovered-check = un jaque a la descubierta
reason-allows-discovered-check = Esto permite { reason-part-discovered-check }.
reason-misses-discovered-check = { reason-part-missed } { reason-part-discovered-check }.
reason-part-discovered-attack = un ataque a la descubierta contra { THE($target) }
reason-allows-discovered-attack = Esto permite { reason-part-discovered-attack }.
reason-misses-discovered-attack = { reason-part-missed } { reason-part-discovered-attack }.
reason-part-double-check = un jaque doble
reason-allows-double-check = Esto permite { reason-part-double-check }.
reason-misses-double-check = { reason-part-missed } { reason-part-double-check }.
reason-part-trap = una forma de atrapar { THE_AT($target) }
reason-allows-trap = Esto permite { reason-part-trap }.
reason-misses-trap = { reason-part-missed } { reason-part-trap }.
reason-part-deflection = un golpe que desvía { THE($defender) } de la defensa { THE($target, case: "de") }
reason-allows-deflection = Esto permite { reason-part-deflection }.
reason-misses-deflection = { reason-part-missed } { reason-part-deflection }.
reason-part-removing-defender = la captura { THE($defender, case: "de") } que defiende { THE_AT($target) }
reason-allows-removing-defender = Esto permite { reason-part-removing-defender }.
reason-misses-removing-defender = { reason-part-missed } { reason-part-removing-defender }.
reason-part-costly-promotion = una coronación que solo se para entregando material
reason-allows-costly-promotion = Esto permite { reason-part-costly-promotion }.
reason-misses-costly-promotion = { reason-part-missed } { reason-part-costly-promotion }.

## What is won. The side is the winner, and the line is empty if the sentence before has shown it.

reason-part-by = { COUNT($line) ->
        [0] de ese modo
       *[other] con { $line }
    }
reason-can-win = { DOES($side, you: "puedes", they: "pueden") } ganar { LIST($won) } { reason-part-by }.
reason-could-win = { DOES($side, you: "podías", they: "podían") } ganar { LIST($won) } { reason-part-by }.
reason-can-win-for = { DOES($side, you: "puedes", they: "pueden") } ganar { LIST($won) } por { LIST($given) } { reason-part-by }.
reason-could-win-for = { DOES($side, you: "podías", they: "podían") } ganar { LIST($won) } por { LIST($given) } { reason-part-by }.
reason-can-win-exchange = { DOES($side, you: "puedes", they: "pueden") } ganar la calidad, { LIST($won) } por { LIST($given) }, { reason-part-by }.
reason-could-win-exchange = { DOES($side, you: "podías", they: "podían") } ganar la calidad, { LIST($won) } por { LIST($given) }, { reason-part-by }.
reason-can-promote = { DOES($side, you: "puedes", they: "pueden") } coronar { A($piece) } { reason-part-by }.
reason-could-promote = { DOES($side, you: "podías", they: "podían") } coronar { A($piece) } { reason-part-by }.
reason-was-threatened = Esa ya era la amenaza.
reason-can-take = { DOES($side, you: "puedes", they: "pueden") } { GENDER($piece) ->
        [feminine] capturarla
       *[masculine] capturarlo
    } con { $reply }.

## Forcing moves, which claim no material. The side is the one that allowed or missed them.

reason-part-mate-threat = amenaza mate con { $mate }
reason-allows-mate-threat = Esto permite { $line }, que { reason-part-mate-threat }.
reason-misses-mate-threat = { reason-part-missed } { $line }, que { reason-part-mate-threat }.
reason-part-check-and-attack = da jaque y ataca { YOUR_AT($target) }
reason-allows-check-and-attack = Esto permite { $line }, que { reason-part-check-and-attack }.
reason-misses-check-and-attack = { reason-part-missed } { $line }, que { reason-part-check-and-attack }.
reason-part-double-attack = ataca a la vez { YOUR_AT($targets) }
reason-allows-double-attack = Esto permite { $line }, que { reason-part-double-attack }.
reason-misses-double-attack = { reason-part-missed } { $line }, que { reason-part-double-attack }.
reason-part-capture = captura { YOUR_AT($target) }
reason-allows-capture = Esto permite { $line }, que { reason-part-capture }.
reason-misses-capture = { reason-part-missed } { $line }, que { reason-part-capture }.
reason-part-sacrifice = entrega una pieza para exponer { OWN($king, case: "a") }
reason-allows-sacrifice = Esto permite { $line }, que { reason-part-sacrifice }.
reason-misses-sacrifice = { reason-part-missed } { $line }, que { reason-part-sacrifice }.
reason-part-hemming-in = ataca { YOUR_AT($target) }, que no tiene casilla segura
reason-allows-hemming-in = Esto permite { $line }, que { reason-part-hemming-in }.
reason-misses-hemming-in = { reason-part-missed } { $line }, que { reason-part-hemming-in }.
reason-part-attack-on-pinned = ataca { YOUR_AT($target) }, { GENDER($target) ->
        [feminine] clavada
       *[masculine] clavado
    } ante { THE($shielded) }
reason-allows-attack-on-pinned = Esto permite { $line }, que { reason-part-attack-on-pinned }.
reason-misses-attack-on-pinned = { reason-part-missed } { $line }, que { reason-part-attack-on-pinned }.
reason-part-pinning = clava { YOUR_AT($target) } ante { THE($shielded) }
reason-allows-pinning = Esto permite { $line }, que { reason-part-pinning }.
reason-misses-pinning = { reason-part-missed } { $line }, que { reason-part-pinning }.
reason-part-uncovering = descubre el ataque { THE($attacker, case: "de") } contra { YOUR_AT($target) }
reason-allows-uncovering = Esto permite { $line }, que { reason-part-uncovering }.
reason-misses-uncovering = { reason-part-missed } { $line }, que { reason-part-uncovering }.
reason-part-tempo = ataca { YOUR_AT($target) } y gana un tiempo
reason-allows-tempo = Esto permite { $line }, que { reason-part-tempo }.
reason-misses-tempo = { reason-part-missed } { $line }, que { reason-part-tempo }.
reason-part-attack = ataca { YOUR_AT($target) }
reason-allows-attack = Esto permite { $line }, que { reason-part-attack }.
reason-misses-attack = { reason-part-missed } { $line }, que { reason-part-attack }.
reason-part-king-displaced = saca { OWN($king, case: "a") } de su casilla y le quita el enroque
reason-allows-king-displaced = Esto permite { $line }, que { reason-part-king-displaced }.
reason-misses-king-displaced = { reason-part-missed } { $line }, que { reason-part-king-displaced }.
reason-part-king-attack = inicia un ataque contra { OWN($king) }
reason-allows-king-attack = Esto permite { $line }, que { reason-part-king-attack }.
reason-misses-king-attack = { reason-part-missed } { $line }, que { reason-part-king-attack }.
