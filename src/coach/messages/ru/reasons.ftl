### Why a move was bad: mates, draws, material and forcing moves.

## Mates and draws. A line starts with the winner's first move.

reason-part-mate = { $pattern ->
        [back-rank] мат по последней горизонтали
        [smothered] спёртый мат
       *[plain] мат
    } в { $moves } { $moves ->
        [one] ход
        [few] хода
       *[other] ходов
    }
reason-allows-mate = Это допускает { reason-part-mate }{ SHOWN($line) }.
reason-ignores-mate = Грозил { reason-part-mate }, и этот ход от него не защищает{ reason-part-line }.
reason-part-line = { COUNT($line) ->
        [1] : { $line }
       *[other] { SHOWN($line) }
    }
reason-misses-mate = { SIDE($side) } упустили { reason-part-mate }{ SHOWN($line) }.
reason-allows-long-mate = Это допускает форсированный мат, который начинается ходом { FIRST($line) }.
reason-misses-long-mate = { SIDE($side) } упустили форсированный мат, который начинается ходом { FIRST($line) }.
reason-stalemate = Это пат: у { SIDE($side, case: "gen") } нет ходов, и партия заканчивается вничью.
reason-allows-stalemate = Это допускает ничью патом{ reason-part-line }.
reason-allows-perpetual = Это допускает ничью вечным шахом{ reason-part-line }.
reason-misses-perpetual = { SIDE($side) } упустили ничью вечным шахом{ reason-part-line }.

## Why a piece can be taken.

reason-piece-not-safe = На { SQUARE($piece) } { YOUR($piece) } попадает под удар.
reason-capture-was-defended = { THE_AT($piece) } { GENDER($piece) ->
        [feminine] была защищена
       *[masculine] был защищён
    }.
reason-sacrifice-fails = Жертва { $sacrifice } не проходит.
reason-opens-line = Это открывает линию, по которой { THE_AT($attacker) } нападает на { YOUR_AT($piece, case: "acc") }.
reason-defender-pinned = { YOUR_AT($defender) } { GENDER($defender) ->
        [feminine] связана
       *[masculine] связан
    } и поэтому не защищает { THE_AT($piece, case: "acc") }.
reason-defender-leaves = { YOUR_AT($defender) } { GENDER($defender) ->
        [feminine] была нужна
       *[masculine] был нужен
    } для защиты { THE_AT($piece, case: "gen") }.
reason-blocks-defence = Это перекрывает защиту { YOUR_AT($piece, case: "gen") }.
reason-ignores-threat = Это не отражает угрозу { YOUR_AT($piece, case: "dat") }.
reason-ignores-undefended = { YOUR_AT($piece) } { GENDER($piece) ->
        [feminine] была
       *[masculine] был
    } под ударом и по-прежнему без защиты.
reason-leaves-undefended = Это оставляет { YOUR_AT($piece, case: "acc") } без защиты.
reason-leaves-attacked = Это оставляет { YOUR_AT($piece, case: "acc") } под ударом.
reason-too-few-defenders = После этого { YOUR_AT($piece, case: "dat") } не хватает защитников.

## Captures that were missed, or made in the wrong way.

reason-misses-undefended = { SIDE($side) } не заметили, что { THE_AT($piece) } { GENDER($piece) ->
        [feminine] была
       *[masculine] был
    } без защиты.
reason-misses-recapture = { SIDE($side) } могли взять в ответ: { $best } забирает { THE_AT($piece, case: "acc") }.
reason-takes-less = Этот ход берёт { LIST($piece, case: "acc") }, но можно было получить больше.
reason-wrong-capture = Лучше было взять { THE_AT($piece, case: "acc") } { THE($capturer, case: "ins") }.
reason-wrong-recapture = Брать на { $square } лучше было { THE($capturer, case: "ins") }.
reason-move-order = Важен порядок ходов: сначала { $first } и только потом { $played }.

## Tactics that win material. The side is the one that allowed or missed them.

reason-part-fork = вилку на { THE($targets, case: "acc") }
reason-allows-fork = Это допускает { reason-part-fork }.
reason-misses-fork = { SIDE($side) } упустили { reason-part-fork }.
reason-part-pin = удар, основанный на связке { THE($target, case: "gen") }, за { GENDER($target) ->
        [feminine] которой
       *[masculine] которым
    } стоит { THE($shielded) }
reason-allows-pin = Это допускает { reason-part-pin }.
reason-misses-pin = { SIDE($side) } упустили { reason-part-pin }.
reason-part-skewer = сквозной удар на { THE($target, case: "acc") } и { THE($behind, case: "acc") }
reason-allows-skewer = Это допускает { reason-part-skewer }.
reason-misses-skewer = { SIDE($side) } упустили { reason-part-skewer }.
reason-part-discovered-check = вскрытый шах
reason-allows-discovered-check = Это допускает { reason-part-discovered-check }.
reason-misses-discovered-check = { SIDE($side) } упустили { reason-part-discovered-check }.
reason-part-discovered-attack = вскрытое нападение на { THE($target, case: "acc") }
reason-allows-discovered-attack = Это допускает { reason-part-discovered-attack }.
reason-misses-discovered-attack = { SIDE($side) } упустили { reason-part-discovered-attack }.
reason-part-double-check = двойной шах
reason-allows-double-check = Это допускает { reason-part-double-check }.
reason-misses-double-check = { SIDE($side) } упустили { reason-part-double-check }.
reason-part-trap = поимку { THE_AT($target, case: "gen") }
reason-allows-trap = Это допускает { reason-part-trap }.
reason-misses-trap = { SIDE($side) } упустили { reason-part-trap }.
reason-part-deflection = отвлечение { THE($defender, case: "gen") } от защиты { THE($target, case: "gen") }
reason-allows-deflection = Это допускает { reason-part-deflection }.
reason-misses-deflection = { SIDE($side) } упустили { reason-part-deflection }.
reason-part-removing-defender = уничтожение { THE($defender, case: "gen") }, { GENDER($defender) ->
        [feminine] которая
       *[masculine] который
    } защищает { THE_AT($target, case: "acc") }
reason-allows-removing-defender = Это допускает { reason-part-removing-defender }.
reason-misses-removing-defender = { SIDE($side) } упустили { reason-part-removing-defender }.
reason-part-costly-promotion = превращение, за которое придётся отдать материал
reason-allows-costly-promotion = Это допускает { reason-part-costly-promotion }.
reason-misses-costly-promotion = { SIDE($side) } упустили { reason-part-costly-promotion }.

## What is won. The side is the winner, and the line is empty if the sentence before has shown it.

reason-part-by = { COUNT($line) ->
        [0] таким образом
        [1] ходом { $line }
       *[other] после { $line }
    }
reason-can-win = { DOES($side, you: "можете", they: "могут") } { reason-part-by } выиграть { LIST($won, case: "acc") }.
reason-could-win = { SIDE($side) } могли { reason-part-by } выиграть { LIST($won, case: "acc") }.
reason-can-win-for = { DOES($side, you: "можете", they: "могут") } { reason-part-by } выиграть { LIST($won, case: "acc") } за { LIST($given, case: "acc") }.
reason-could-win-for = { SIDE($side) } могли { reason-part-by } выиграть { LIST($won, case: "acc") } за { LIST($given, case: "acc") }.
reason-can-win-exchange = { DOES($side, you: "можете", they: "могут") } { reason-part-by } выиграть качество: { LIST($won, case: "acc") } за { LIST($given, case: "acc") }.
reason-could-win-exchange = { SIDE($side) } могли { reason-part-by } выиграть качество: { LIST($won, case: "acc") } за { LIST($given, case: "acc") }.
reason-can-promote = { DOES($side, you: "можете", they: "могут") } { reason-part-by } провести { A($piece, case: "acc") }.
reason-could-promote = { SIDE($side) } могли { reason-part-by } провести { A($piece, case: "acc") }.
reason-was-threatened = Это грозило и раньше.
reason-can-take = { DOES($side, you: "можете", they: "могут") } взять { GENDER($piece) ->
        [feminine] её
       *[masculine] его
    } ходом { $reply }.

## Forcing moves, which claim no material. The side is the one that allowed or missed them.

reason-part-mate-threat = с угрозой мата ходом { $mate }
reason-allows-mate-threat = Это допускает { $line } { reason-part-mate-threat }.
reason-misses-mate-threat = { SIDE($side) } упустили { $line } { reason-part-mate-threat }.
reason-part-check-and-attack = с шахом и нападением на { YOUR_AT($target, case: "acc") }
reason-allows-check-and-attack = Это допускает { $line } { reason-part-check-and-attack }.
reason-misses-check-and-attack = { SIDE($side) } упустили { $line } { reason-part-check-and-attack }.
reason-part-double-attack = с нападением сразу на { YOUR_AT($targets, case: "acc") }
reason-allows-double-attack = Это допускает { $line } { reason-part-double-attack }.
reason-misses-double-attack = { SIDE($side) } упустили { $line } { reason-part-double-attack }.
reason-part-capture = со взятием { YOUR_AT($target, case: "gen") }
reason-allows-capture = Это допускает { $line } { reason-part-capture }.
reason-misses-capture = { SIDE($side) } упустили { $line } { reason-part-capture }.
reason-part-sacrifice = с жертвой, которая раскрывает { OWN($king, case: "acc") }
reason-allows-sacrifice = Это допускает { $line } { reason-part-sacrifice }.
reason-misses-sacrifice = { SIDE($side) } упустили { $line } { reason-part-sacrifice }.
reason-part-hemming-in = с нападением на { YOUR_AT($target, case: "acc") }, у { GENDER($target) ->
        [feminine] которой
       *[masculine] которого
    } нет безопасных полей
reason-allows-hemming-in = Это допускает { $line } { reason-part-hemming-in }.
reason-misses-hemming-in = { SIDE($side) } упустили { $line } { reason-part-hemming-in }.
reason-part-attack-on-pinned = с нападением на { YOUR_AT($target, case: "acc") }, { GENDER($target) ->
        [feminine] которая связана
       *[masculine] который связан
    }: сзади стоит { THE($shielded) }
reason-allows-attack-on-pinned = Это допускает { $line } { reason-part-attack-on-pinned }.
reason-misses-attack-on-pinned = { SIDE($side) } упустили { $line } { reason-part-attack-on-pinned }.
reason-part-pinning = со связкой { YOUR_AT($target, case: "gen") }, за { GENDER($target) ->
        [feminine] которой
       *[masculine] которым
    } стоит { THE($shielded) }
reason-allows-pinning = Это допускает { $line } { reason-part-pinning }.
reason-misses-pinning = { SIDE($side) } упустили { $line } { reason-part-pinning }.
reason-part-uncovering = со вскрытым нападением { THE($attacker, case: "gen") } на { YOUR_AT($target, case: "acc") }
reason-allows-uncovering = Это допускает { $line } { reason-part-uncovering }.
reason-misses-uncovering = { SIDE($side) } упустили { $line } { reason-part-uncovering }.
reason-part-tempo = с нападением на { YOUR_AT($target, case: "acc") } и выигрышем темпа
reason-allows-tempo = Это допускает { $line } { reason-part-tempo }.
reason-misses-tempo = { SIDE($side) } упустили { $line } { reason-part-tempo }.
reason-part-attack = с нападением на { YOUR_AT($target, case: "acc") }
reason-allows-attack = Это допускает { $line } { reason-part-attack }.
reason-misses-attack = { SIDE($side) } упустили { $line } { reason-part-attack }.
reason-part-king-displaced = с шахом, который лишает { OWN($king, case: "acc") } рокировки
reason-allows-king-displaced = Это допускает { $line } { reason-part-king-displaced }.
reason-misses-king-displaced = { SIDE($side) } упустили { $line } { reason-part-king-displaced }.
reason-part-king-attack = с атакой на { OWN($king, case: "acc") }
reason-allows-king-attack = Это допускает { $line } { reason-part-king-attack }.
reason-misses-king-attack = { SIDE($side) } упустили { $line } { reason-part-king-attack }.
