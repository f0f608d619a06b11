### Why a move was bad: mates, draws, material and forcing moves.

## Mates and draws. A line starts with the winner's first move.

phrase-reason-mate = { $pattern ->
        [back-rank] мат по последней горизонтали
        [smothered] спёртый мат
       *[plain] мат
    } в { $moves } { $moves ->
        [one] ход
        [few] хода
       *[other] ходов
    }
reason-allows-mate = Это допускает { phrase-reason-mate }{ SHOWN($line) }.
reason-ignores-mate = Это не отражает угрозу, и следует { phrase-reason-mate }{ phrase-reason-line }.
phrase-reason-line = { COUNT($line) ->
        [1] : { $line }
       *[other] { SHOWN($line) }
    }
reason-misses-mate = { SIDE($side) } упустили { phrase-reason-mate }{ SHOWN($line) }.
reason-allows-long-mate = Это допускает форсированный мат, который начинается ходом { FIRST($line) }.
reason-misses-long-mate = { SIDE($side) } упустили форсированный мат, который начинается ходом { FIRST($line) }.
reason-stalemate = Это пат: у { SIDE($side, case: "gen") } нет ходов, и партия заканчивается вничью.
reason-allows-stalemate = Это допускает ничью патом{ phrase-reason-line }.
reason-repetition = Позиция повторяется в третий раз, а это ничья.
reason-allows-repetition = После { $reply } позиция повторится в третий раз, а это ничья.
reason-allows-perpetual = Это допускает ничью вечным шахом{ phrase-reason-line }.
reason-misses-perpetual = { SIDE($side) } упустили ничью вечным шахом{ phrase-reason-line }.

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
reason-guard-leaves = { YOUR_AT($guard) } { GENDER($guard) ->
        [feminine] должна была
       *[masculine] должен был
    } контролировать поле { $square }.
reason-blocks-defence = Это перекрывает защиту { YOUR_AT($piece, case: "gen") }.
reason-ignores-threat = Это не отражает угрозу { YOUR_AT($piece, case: "dat") }.
reason-ignores-undefended = { YOUR_AT($piece) } { GENDER($piece) ->
        [feminine] была
       *[masculine] был
    } под ударом и по-прежнему без защиты.
reason-leaves-undefended = Это оставляет { YOUR_AT($piece, case: "acc") } без защиты.
reason-leaves-attacked = Это оставляет { YOUR_AT($piece, case: "acc") } под ударом.
reason-too-few-defenders = После этого { YOUR_AT($piece, case: "dat") } не хватает защитников.
reason-square-underdefended = После этого пункту { $square } не хватает защитников.
reason-no-way-back = У { YOUR($piece, case: "gen") } нет безопасного отхода с { SQUARE($piece) }.
reason-stranded = После { $line } у { YOUR_AT($piece, case: "gen") } нет безопасного хода.

## Captures that were missed, or made in the wrong way.

reason-misses-undefended = { SIDE($side) } не заметили, что { THE_AT($piece) } { GENDER($piece) ->
        [feminine] была
       *[masculine] был
    } без защиты.
reason-misses-underdefended = { SIDE($side) } не заметили, что пункту { $square } не хватало защитников.
reason-misses-recapture = { SIDE($side) } могли взять в ответ: { $best } забирает { THE_AT($piece, case: "acc") }.
reason-takes-less = Этот ход берёт { LIST($piece, case: "acc") }, но можно было получить больше.
reason-wrong-capture = Лучше было взять { THE_AT($piece, case: "acc") } { THE($capturer, case: "ins") } с { SQUARE($capturer) }.
reason-wrong-recapture = Брать на { $square } лучше было { THE($capturer, case: "ins") } с { SQUARE($capturer) }.
reason-move-order = Важен порядок ходов: сначала { $first } и только потом { $played }.
reason-take-at-once = Лучше было сразу взять { THE_AT($piece, case: "acc") } ходом { $best }, чем сначала играть { $played }.
reason-misses-queen-trade = { SIDE($side) } могли разменять ферзей: { $line }. При лишнем материале это упрощает выигрыш.
reason-allows-queen-trade = Это ведёт к размену ферзей: { $line }. Их стоило сохранить.

## Tactics that win material. The side is the one that allowed or missed them.

phrase-reason-fork = вилку на { THE($targets, case: "acc") }
reason-allows-fork = Это допускает { phrase-reason-fork }.
reason-misses-fork = { SIDE($side) } упустили { phrase-reason-fork }.
phrase-reason-pin = удар, основанный на связке { THE($target, case: "gen") }, за { GENDER($target) ->
        [feminine] которой
       *[masculine] которым
    } стоит { THE($shielded) }
reason-allows-pin = Это допускает { phrase-reason-pin }.
reason-misses-pin = { SIDE($side) } упустили { phrase-reason-pin }.
phrase-reason-skewer = сквозной удар по { THE($target, case: "dat") }, за { GENDER($target) ->
        [feminine] которой
       *[masculine] которым
    } стоит { THE($behind) }
reason-allows-skewer = Это допускает { phrase-reason-skewer }.
reason-misses-skewer = { SIDE($side) } упустили { phrase-reason-skewer }.
phrase-reason-discovered-check = вскрытый шах
reason-allows-discovered-check = Это допускает { phrase-reason-discovered-check }.
reason-misses-discovered-check = { SIDE($side) } упустили { phrase-reason-discovered-check }.
phrase-reason-discovered-attack = вскрытое нападение на { THE($target, case: "acc") }
reason-allows-discovered-attack = Это допускает { phrase-reason-discovered-attack }.
reason-misses-discovered-attack = { SIDE($side) } упустили { phrase-reason-discovered-attack }.
phrase-reason-double-check = двойной шах
reason-allows-double-check = Это допускает { phrase-reason-double-check }.
reason-misses-double-check = { SIDE($side) } упустили { phrase-reason-double-check }.
phrase-reason-trap = поимку { THE_AT($target, case: "gen") }
reason-allows-trap = Это допускает { phrase-reason-trap }.
reason-misses-trap = { SIDE($side) } упустили { phrase-reason-trap }.
phrase-reason-deflection = отвлечение { THE($defender, case: "gen") } от защиты { THE($target, case: "gen") }
reason-allows-deflection = Это допускает { phrase-reason-deflection }.
reason-misses-deflection = { SIDE($side) } упустили { phrase-reason-deflection }.
phrase-reason-removing-defender = уничтожение { THE($defender, case: "gen") }, { GENDER($defender) ->
        [feminine] которая
       *[masculine] который
    } защищает { THE_AT($target, case: "acc") }
reason-allows-removing-defender = Это допускает { phrase-reason-removing-defender }.
reason-misses-removing-defender = { SIDE($side) } упустили { phrase-reason-removing-defender }.
phrase-reason-costly-promotion = превращение, за которое придётся отдать материал
reason-allows-costly-promotion = Это допускает { phrase-reason-costly-promotion }.
reason-misses-costly-promotion = { SIDE($side) } упустили { phrase-reason-costly-promotion }.

## What is won. The side is the winner, and the line is empty if the sentence before has shown it.

phrase-reason-by = { COUNT($line) ->
        [0] таким образом
       *[other] { $extent ->
            [start] в варианте с { $line }
           *[whole] { COUNT($line) ->
                [1] ходом { $line }
               *[other] после { $line }
            }
        }
    }
reason-can-win = { DOES($side, you: "можете", they: "могут") } { phrase-reason-by } выиграть { LIST($won, case: "acc") }.
reason-could-win = { SIDE($side) } могли { phrase-reason-by } выиграть { LIST($won, case: "acc") }.
reason-can-win-for = { DOES($side, you: "можете", they: "могут") } { phrase-reason-by } выиграть { LIST($won, case: "acc") } за { LIST($given, case: "acc") }.
reason-could-win-for = { SIDE($side) } могли { phrase-reason-by } выиграть { LIST($won, case: "acc") } за { LIST($given, case: "acc") }.
reason-can-win-exchange = { DOES($side, you: "можете", they: "могут") } { phrase-reason-by } выиграть качество: { LIST($won, case: "acc") } за { LIST($given, case: "acc") }.
reason-could-win-exchange = { SIDE($side) } могли { phrase-reason-by } выиграть качество: { LIST($won, case: "acc") } за { LIST($given, case: "acc") }.
reason-can-promote = { DOES($side, you: "можете", they: "могут") } { phrase-reason-by } провести { A($piece, case: "acc") }.
reason-could-promote = { SIDE($side) } могли { phrase-reason-by } провести { A($piece, case: "acc") }.
reason-unmet-threat = Это не отражает угрозу { $line }.
reason-was-threatened = Это грозило и раньше.
reason-can-take = { DOES($side, you: "можете", they: "могут") } взять { THE($piece, case: "acc") } ходом { $reply }.
reason-recapture-fails = На ответное взятие { $recapture } последовало бы { $answer }.
reason-counter-capture = В ответ { SIDE($side) } могли бы взять { THE_AT($piece, case: "acc") } ходом { $reply }.

## Forcing moves, which claim no material. The side is the one that allowed or missed them.

phrase-reason-mate-threat = с угрозой мата ходом { $mate }
reason-allows-mate-threat = Это допускает { $line } { phrase-reason-mate-threat }.
reason-misses-mate-threat = { SIDE($side) } упустили { $line } { phrase-reason-mate-threat }.
phrase-reason-check-and-attack = с шахом и нападением на { YOUR_AT($target, case: "acc") }
reason-allows-check-and-attack = Это допускает { $line } { phrase-reason-check-and-attack }.
reason-misses-check-and-attack = { SIDE($side) } упустили { $line } { phrase-reason-check-and-attack }.
phrase-reason-double-attack = с нападением сразу на { YOUR_AT($targets, case: "acc") }
reason-allows-double-attack = Это допускает { $line } { phrase-reason-double-attack }.
reason-misses-double-attack = { SIDE($side) } упустили { $line } { phrase-reason-double-attack }.
phrase-reason-capture = со взятием { YOUR_AT($target, case: "gen") }
reason-allows-capture = Это допускает { $line } { phrase-reason-capture }.
reason-misses-capture = { SIDE($side) } упустили { $line } { phrase-reason-capture }.
phrase-reason-sacrifice = с жертвой, которая раскрывает { OWN($king, case: "acc") }
reason-allows-sacrifice = Это допускает { $line } { phrase-reason-sacrifice }.
reason-misses-sacrifice = { SIDE($side) } упустили { $line } { phrase-reason-sacrifice }.
phrase-reason-hemming-in = с нападением на { YOUR_AT($target, case: "acc") }, у { GENDER($target) ->
        [feminine] которой
       *[masculine] которого
    } нет безопасных полей
reason-allows-hemming-in = Это допускает { $line } { phrase-reason-hemming-in }.
reason-misses-hemming-in = { SIDE($side) } упустили { $line } { phrase-reason-hemming-in }.
phrase-reason-attack-on-pinned = с нападением на { YOUR_AT($target, case: "acc") }, { GENDER($target) ->
        [feminine] которая связана
       *[masculine] который связан
    }: сзади стоит { THE($shielded) }
reason-allows-attack-on-pinned = Это допускает { $line } { phrase-reason-attack-on-pinned }.
reason-misses-attack-on-pinned = { SIDE($side) } упустили { $line } { phrase-reason-attack-on-pinned }.
phrase-reason-pinning = со связкой { YOUR_AT($target, case: "gen") }, за { GENDER($target) ->
        [feminine] которой
       *[masculine] которым
    } стоит { THE($shielded) }
reason-allows-pinning = Это допускает { $line } { phrase-reason-pinning }.
reason-misses-pinning = { SIDE($side) } упустили { $line } { phrase-reason-pinning }.
phrase-reason-uncovering = со вскрытым нападением { THE($attacker, case: "gen") } на { YOUR_AT($target, case: "acc") }
reason-allows-uncovering = Это допускает { $line } { phrase-reason-uncovering }.
reason-misses-uncovering = { SIDE($side) } упустили { $line } { phrase-reason-uncovering }.
reason-allows-driving-off = Это допускает { $line }, после чего { THE($defender) } теряет возможность защищать { THE_AT($target, case: "acc") }.
reason-misses-driving-off = { SIDE($side) } упустили { $line }, после чего { THE($defender) } теряет возможность защищать { THE_AT($target, case: "acc") }.
phrase-reason-tempo = с нападением на { YOUR_AT($target, case: "acc") } и выигрышем темпа
reason-allows-tempo = Это допускает { $line } { phrase-reason-tempo }.
reason-misses-tempo = { SIDE($side) } упустили { $line } { phrase-reason-tempo }.
phrase-reason-attack = с нападением на { YOUR_AT($target, case: "acc") }
reason-allows-attack = Это допускает { $line } { phrase-reason-attack }.
reason-misses-attack = { SIDE($side) } упустили { $line } { phrase-reason-attack }.
phrase-reason-king-displaced = с шахом, который лишает { OWN($king, case: "acc") } рокировки
reason-allows-king-displaced = Это допускает { $line } { phrase-reason-king-displaced }.
reason-misses-king-displaced = { SIDE($side) } упустили { $line } { phrase-reason-king-displaced }.
phrase-reason-king-attack = с атакой на { OWN($king, case: "acc") }
reason-allows-king-attack = Это допускает { $line } { phrase-reason-king-attack }.
reason-misses-king-attack = { SIDE($side) } упустили { $line } { phrase-reason-king-attack }.
phrase-reason-mate-in-two-threat = с угрозой мата в два хода, начиная с { $first }
reason-allows-mate-in-two-threat = Это допускает { $line } { phrase-reason-mate-in-two-threat }.
reason-misses-mate-in-two-threat = { SIDE($side) } упустили { $line } { phrase-reason-mate-in-two-threat }.
reason-allows-combination = Это допускает комбинацию { $line }.
reason-misses-combination = { SIDE($side) } упустили комбинацию { $line }.
reason-combination-exchange = В этом варианте отдают { LIST($given, case: "acc") } за { LIST($won, case: "acc") }.
reason-combination-gain = Этот вариант выигрывает { LIST($won, case: "acc") }.
reason-allows-break = Это допускает подрыв { $reply } с ударом по { YOUR_AT($target, case: "dat") }.
reason-misses-en-passant = { SIDE($side) } могли взять { THE_AT($target, case: "acc") } на проходе: { $best }.
phrase-reason-hard-to-save = с нападением на { YOUR_AT($target, case: "acc") }, { GENDER($target) ->
        [feminine] которую
       *[masculine] которого
    } трудно спасти
reason-allows-hard-to-save = Это допускает { $line } { phrase-reason-hard-to-save }.
reason-misses-hard-to-save = { SIDE($side) } упустили { $line } { phrase-reason-hard-to-save }.
reason-can-take-it = { DOES($side, you: "можете", they: "могут") } взять { GENDER($piece) ->
        [feminine] её
       *[masculine] его
    } ходом { $reply }.
reason-could-take-it = { SIDE($side) } могли взять { GENDER($piece) ->
        [feminine] её
       *[masculine] его
    } ходом { $best }.
reason-allows-move = Это допускает ход { $reply }.
reason-misses-move = { SIDE($side) } упустили ход { $best }.
reason-allows-danger = Теперь { YOUR_AT($target) } в опасности.
reason-misses-danger = { SIDE($side) } могли начать охоту за { THE_AT($target, case: "ins") }.
reason-allows-later-danger = Теперь в опасности оказывается { A($target) }.
reason-misses-later-danger = { SIDE($side) } могли начать охоту за { A($target, case: "ins") }.
reason-likely-line = Вероятное продолжение: { $line }.
