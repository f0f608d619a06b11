### Why a move was bad: mates, draws, material and forcing moves.

## Mates and draws. A line starts with the winner's first move.

phrase-reason-mate = { $pattern ->
        [back-rank] a back-rank mate
        [smothered] a smothered mate
       *[plain] mate
    } in { $moves }
reason-allows-mate = This allows { phrase-reason-mate }{ SHOWN($line) }.
reason-ignores-mate = This does not stop the threat of { phrase-reason-mate }{ SHOWN($line) }.
reason-misses-mate = { SIDE($side) } missed { phrase-reason-mate }{ SHOWN($line) }.
reason-allows-long-mate = This allows a forced mate, starting with { FIRST($line) }.
reason-misses-long-mate = { SIDE($side) } missed a forced mate, starting with { FIRST($line) }.
reason-stalemate = This is stalemate: { DOES($side, you: "have", they: "has") } no legal move, so the game is a draw.
reason-allows-stalemate = This allows a draw by stalemate{ SHOWN($line) }.
reason-repetition = This repeats the position for the third time, which is a draw.
reason-allows-repetition = This lets { $reply } repeat the position for the third time, which is a draw.
reason-allows-perpetual = This allows a draw by perpetual check{ SHOWN($line) }.
reason-misses-perpetual = { SIDE($side) } missed a draw by perpetual check{ SHOWN($line) }.

## Why a piece can be taken.

reason-piece-not-safe = { YOUR($piece) } is not safe on { SQUARE($piece) }.
reason-capture-was-defended = { THE_AT($piece) } was defended.
reason-sacrifice-fails = The sacrifice { $sacrifice } does not work.
reason-opens-line = This opens the line from { THE_AT($attacker) } to { YOUR_AT($piece) }.
reason-defender-pinned = { YOUR_AT($defender) } is pinned, so it does not defend { THE_AT($piece) }.
reason-defender-leaves = { YOUR_AT($defender) } was needed to defend { THE_AT($piece) }.
reason-guard-leaves = { YOUR_AT($guard) } was needed to guard { $square }.
reason-blocks-defence = This cuts { YOUR_AT($piece) } off from its defender.
reason-ignores-threat = This does not meet the threat to { YOUR_AT($piece) }.
reason-ignores-undefended = { YOUR_AT($piece) } was under attack, and is still undefended.
reason-leaves-undefended = This leaves { YOUR_AT($piece) } undefended.
reason-leaves-attacked = This leaves { YOUR_AT($piece) } under attack.
reason-too-few-defenders = This leaves { YOUR_AT($piece) } with too few defenders.
reason-square-underdefended = This leaves too few defenders on { $square }.
reason-no-way-back = { YOUR($piece) } has no safe way back from { SQUARE($piece) }.
reason-stranded = After { $line }, { YOUR_AT($piece) } has no safe move.

## Captures that were missed, or made in the wrong way.

reason-misses-undefended = { SIDE($side) } missed that { THE_AT($piece) } was undefended.
reason-misses-underdefended = { SIDE($side) } missed that { $square } had too few defenders.
reason-misses-recapture = { SIDE($side) } could have recaptured: { $best } takes { THE_AT($piece) }.
reason-takes-less = This takes { LIST($piece) }, but there was more to be had.
reason-wrong-capture = It was better to take { THE_AT($piece) } with { THE_AT($capturer) }.
reason-wrong-recapture = It was better to recapture on { $square } with { THE_AT($capturer) }.
reason-move-order = The order of moves matters: first { $first }, and only then { $played }.
reason-take-at-once = It was better to take { THE_AT($piece) } at once, with { $best }, than to play { $played } first.
reason-misses-queen-trade = { SIDE($side) } could have traded queens with { $line }. For the side that is ahead, that makes the win simpler.
reason-allows-queen-trade = This leads to a trade of queens: { $line }. It was better to keep them on.

## Tactics that win material. The side is the one that allowed or missed them.

phrase-reason-fork = a fork of { THE($targets) }
reason-allows-fork = This allows { phrase-reason-fork }.
reason-misses-fork = { SIDE($side) } missed { phrase-reason-fork }.
phrase-reason-pin = a tactic that uses the pin of { THE($target) } to { THE($shielded) }
reason-allows-pin = This allows { phrase-reason-pin }.
reason-misses-pin = { SIDE($side) } missed { phrase-reason-pin }.
phrase-reason-skewer = a skewer of { THE($target) } and { THE($behind) } behind it
reason-allows-skewer = This allows { phrase-reason-skewer }.
reason-misses-skewer = { SIDE($side) } missed { phrase-reason-skewer }.
phrase-reason-discovered-check = a discovered check
reason-allows-discovered-check = This allows { phrase-reason-discovered-check }.
reason-misses-discovered-check = { SIDE($side) } missed { phrase-reason-discovered-check }.
phrase-reason-discovered-attack = a discovered attack on { THE($target) }
reason-allows-discovered-attack = This allows { phrase-reason-discovered-attack }.
reason-misses-discovered-attack = { SIDE($side) } missed { phrase-reason-discovered-attack }.
phrase-reason-double-check = a double check
reason-allows-double-check = This allows { phrase-reason-double-check }.
reason-misses-double-check = { SIDE($side) } missed { phrase-reason-double-check }.
reason-allows-trap = { YOUR_AT($target) } can be trapped.
reason-misses-trap = { SIDE($side) } missed a way to trap { THE_AT($target) }.
phrase-reason-deflection = a tactic that draws { THE($defender) } away from the defence of { THE($target) }
reason-allows-deflection = This allows { phrase-reason-deflection }.
reason-misses-deflection = { SIDE($side) } missed { phrase-reason-deflection }.
phrase-reason-removing-defender = the capture of { THE($defender) } that defends { THE_AT($target) }
reason-allows-removing-defender = This allows { phrase-reason-removing-defender }.
reason-misses-removing-defender = { SIDE($side) } missed { phrase-reason-removing-defender }.
phrase-reason-costly-promotion = a promotion that can be met only at a price
reason-allows-costly-promotion = This allows { phrase-reason-costly-promotion }.
reason-misses-costly-promotion = { SIDE($side) } missed { phrase-reason-costly-promotion }.

## What is won. The side is the winner, and the line is empty if the sentence before has shown it.

phrase-reason-by = { COUNT($line) ->
        [0] that way
       *[other] { $extent ->
            [start] in a line that starts with { $line }
           *[whole] with { $line }
        }
    }
reason-can-win = { SIDE($side) } can win { LIST($won) } { phrase-reason-by }.
reason-could-win = { SIDE($side) } could have won { LIST($won) } { phrase-reason-by }.
reason-can-win-for = { SIDE($side) } can win { LIST($won) } for { LIST($given) } { phrase-reason-by }.
reason-could-win-for = { SIDE($side) } could have won { LIST($won) } for { LIST($given) } { phrase-reason-by }.
reason-can-win-exchange = { SIDE($side) } can win the exchange, { LIST($won) } for { LIST($given) }, { phrase-reason-by }.
reason-could-win-exchange = { SIDE($side) } could have won the exchange, { LIST($won) } for { LIST($given) }, { phrase-reason-by }.
reason-can-promote = { SIDE($side) } can promote { A($piece) } { phrase-reason-by }.
reason-could-promote = { SIDE($side) } could have promoted { A($piece) } { phrase-reason-by }.
reason-unmet-threat = This does not meet the threat of { $line }.
reason-was-threatened = That was already the threat.
reason-can-take = { SIDE($side) } can take { THE($piece) } with { $reply }.
reason-recapture-fails = Taking back with { $recapture } would be met by { $answer }.
reason-counter-capture = { SIDE($side) } could then take { THE_AT($piece) } in return, with { $reply }.

## Forcing moves, which claim no material. The side is the one that allowed or missed them.

phrase-reason-mate-threat = threatens mate with { $mate }
reason-allows-mate-threat = This allows { $line }, which { phrase-reason-mate-threat }.
reason-misses-mate-threat = { SIDE($side) } missed { $line }, which { phrase-reason-mate-threat }.
phrase-reason-check-and-attack = gives check and attacks { YOUR_AT($target) }
reason-allows-check-and-attack = This allows { $line }, which { phrase-reason-check-and-attack }.
reason-misses-check-and-attack = { SIDE($side) } missed { $line }, which { phrase-reason-check-and-attack }.
phrase-reason-double-attack = attacks { YOUR_AT($targets) } at once
reason-allows-double-attack = This allows { $line }, which { phrase-reason-double-attack }.
reason-misses-double-attack = { SIDE($side) } missed { $line }, which { phrase-reason-double-attack }.
phrase-reason-capture = takes { YOUR_AT($target) }
reason-allows-capture = This allows { $line }, which { phrase-reason-capture }.
reason-misses-capture = { SIDE($side) } missed { $line }, which { phrase-reason-capture }.
phrase-reason-sacrifice = gives up a piece to open up { OWN($king) }
reason-allows-sacrifice = This allows { $line }, which { phrase-reason-sacrifice }.
reason-misses-sacrifice = { SIDE($side) } missed { $line }, which { phrase-reason-sacrifice }.
phrase-reason-hemming-in = attacks { YOUR_AT($target) } when it has no safe square
reason-allows-hemming-in = This allows { $line }, which { phrase-reason-hemming-in }.
reason-misses-hemming-in = { SIDE($side) } missed { $line }, which { phrase-reason-hemming-in }.
phrase-reason-attack-on-pinned = attacks { YOUR_AT($target) } while it is pinned to { THE($shielded) }
reason-allows-attack-on-pinned = This allows { $line }, which { phrase-reason-attack-on-pinned }.
reason-misses-attack-on-pinned = { SIDE($side) } missed { $line }, which { phrase-reason-attack-on-pinned }.
phrase-reason-pinning = pins { YOUR_AT($target) } to { THE($shielded) }
reason-allows-pinning = This allows { $line }, which { phrase-reason-pinning }.
reason-misses-pinning = { SIDE($side) } missed { $line }, which { phrase-reason-pinning }.
phrase-reason-uncovering = uncovers an attack by { THE($attacker) } on { YOUR_AT($target) }
reason-allows-uncovering = This allows { $line }, which { phrase-reason-uncovering }.
reason-misses-uncovering = { SIDE($side) } missed { $line }, which { phrase-reason-uncovering }.
reason-allows-driving-off = This allows { $line }, which drives { THE($defender) } away from the defence of { YOUR_AT($target) }.
reason-misses-driving-off = { SIDE($side) } missed { $line }, which drives { THE($defender) } away from the defence of { YOUR_AT($target) }.
phrase-reason-tempo = attacks { YOUR_AT($target) } and gains time
reason-allows-tempo = This allows { $line }, which { phrase-reason-tempo }.
reason-misses-tempo = { SIDE($side) } missed { $line }, which { phrase-reason-tempo }.
phrase-reason-attack = attacks { YOUR_AT($target) }
reason-allows-attack = This allows { $line }, which { phrase-reason-attack }.
reason-misses-attack = { SIDE($side) } missed { $line }, which { phrase-reason-attack }.
phrase-reason-king-displaced = drives { OWN($king) } from its square, so that it can no longer castle
reason-allows-king-displaced = This allows { $line }, which { phrase-reason-king-displaced }.
reason-misses-king-displaced = { SIDE($side) } missed { $line }, which { phrase-reason-king-displaced }.
phrase-reason-king-attack = starts an attack on { OWN($king) }
reason-allows-king-attack = This allows { $line }, which { phrase-reason-king-attack }.
reason-misses-king-attack = { SIDE($side) } missed { $line }, which { phrase-reason-king-attack }.
phrase-reason-mate-in-two-threat = threatens mate in two, starting with { $first }
reason-allows-mate-in-two-threat = This allows { $line }, which { phrase-reason-mate-in-two-threat }.
reason-misses-mate-in-two-threat = { SIDE($side) } missed { $line }, which { phrase-reason-mate-in-two-threat }.
reason-allows-combination = This allows the combination { $line }.
reason-misses-combination = { SIDE($side) } missed the combination { $line }.
reason-combination-exchange = It gets { LIST($won) } for { LIST($given) }.
reason-combination-gain = That line wins { LIST($won) }.
reason-allows-break = This allows the pawn break { $reply }, which strikes at { YOUR_AT($target) }.
reason-misses-en-passant = { SIDE($side) } could have taken { THE_AT($target) } en passant with { $best }.
phrase-reason-hard-to-save = attacks { YOUR_AT($target) } and makes it hard to save
reason-allows-hard-to-save = This allows { $line }, which { phrase-reason-hard-to-save }.
reason-misses-hard-to-save = { SIDE($side) } missed { $line }, which { phrase-reason-hard-to-save }.
reason-can-take-it = { SIDE($side) } can take it with { $reply }.
reason-could-take-it = { SIDE($side) } could have taken it with { $best }.
reason-allows-move = This allows a good reply, { $reply }.
reason-misses-move = { SIDE($side) } missed { $best }.
reason-allows-danger = This puts { YOUR_AT($target) } in danger.
reason-misses-danger = { SIDE($side) } missed a chance to go after { THE_AT($target) }.
reason-allows-later-danger = This puts { A($target) } in danger.
reason-misses-later-danger = { SIDE($side) } missed a chance to go after { A($target) }.
reason-likely-line = A likely line is { $line }.
