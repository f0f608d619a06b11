### Why a move was bad: mates, draws, material and forcing moves.

## Mates and draws. A line starts with the winner's first move.

reason-part-mate = { $pattern ->
        [back-rank] a back-rank mate
        [smothered] a smothered mate
       *[plain] mate
    } in { $moves }
reason-allows-mate = This allows { reason-part-mate }{ SHOWN($line) }.
reason-ignores-mate = This does not stop the threat of { reason-part-mate }{ SHOWN($line) }.
reason-misses-mate = { SIDE($side) } missed { reason-part-mate }{ SHOWN($line) }.
reason-allows-long-mate = This allows a forced mate, starting with { FIRST($line) }.
reason-misses-long-mate = { SIDE($side) } missed a forced mate, starting with { FIRST($line) }.
reason-stalemate = This is stalemate: { DOES($side, you: "have", they: "has") } no legal move, so the game is a draw.
reason-allows-stalemate = This allows a draw by stalemate{ SHOWN($line) }.
reason-allows-perpetual = This allows a draw by perpetual check{ SHOWN($line) }.
reason-misses-perpetual = { SIDE($side) } missed a draw by perpetual check{ SHOWN($line) }.

## Why a piece can be taken.

reason-piece-not-safe = { YOUR($piece) } is not safe on { SQUARE($piece) }.
reason-capture-was-defended = { THE_AT($piece) } was defended.
reason-sacrifice-fails = The sacrifice { $sacrifice } does not work.
reason-opens-line = This opens the line from { THE_AT($attacker) } to { YOUR_AT($piece) }.
reason-defender-pinned = { YOUR_AT($defender) } is pinned, so it does not defend { THE_AT($piece) }.
reason-defender-leaves = { YOUR_AT($defender) } was needed to defend { THE_AT($piece) }.
reason-blocks-defence = This cuts { YOUR_AT($piece) } off from its defender.
reason-ignores-threat = This does not meet the threat to { YOUR_AT($piece) }.
reason-ignores-undefended = { YOUR_AT($piece) } was under attack, and is still undefended.
reason-leaves-undefended = This leaves { YOUR_AT($piece) } undefended.
reason-leaves-attacked = This leaves { YOUR_AT($piece) } under attack.
reason-too-few-defenders = This leaves { YOUR_AT($piece) } with too few defenders.

## Captures that were missed, or made in the wrong way.

reason-misses-undefended = { SIDE($side) } missed that { THE_AT($piece) } was undefended.
reason-misses-recapture = { SIDE($side) } could have recaptured: { $best } takes { THE_AT($piece) }.
reason-takes-less = This takes { LIST($piece) }, but there was more to be had.
reason-wrong-capture = It was better to take { THE_AT($piece) } with { THE($capturer) }.
reason-wrong-recapture = It was better to recapture on { $square } with { THE($capturer) }.
reason-move-order = The order of moves matters: first { $first }, and only then { $played }.

## Tactics that win material. The side is the one that allowed or missed them.

reason-part-fork = a fork of { THE($targets) }
reason-allows-fork = This allows { reason-part-fork }.
reason-misses-fork = { SIDE($side) } missed { reason-part-fork }.
reason-part-pin = a tactic that uses the pin of { THE($target) } to { THE($shielded) }
reason-allows-pin = This allows { reason-part-pin }.
reason-misses-pin = { SIDE($side) } missed { reason-part-pin }.
reason-part-skewer = a skewer of { THE($target) } and { THE($behind) } behind it
reason-allows-skewer = This allows { reason-part-skewer }.
reason-misses-skewer = { SIDE($side) } missed { reason-part-skewer }.
reason-part-discovered-check = a discovered check
reason-allows-discovered-check = This allows { reason-part-discovered-check }.
reason-misses-discovered-check = { SIDE($side) } missed { reason-part-discovered-check }.
reason-part-discovered-attack = a discovered attack on { THE($target) }
reason-allows-discovered-attack = This allows { reason-part-discovered-attack }.
reason-misses-discovered-attack = { SIDE($side) } missed { reason-part-discovered-attack }.
reason-part-double-check = a double check
reason-allows-double-check = This allows { reason-part-double-check }.
reason-misses-double-check = { SIDE($side) } missed { reason-part-double-check }.
reason-allows-trap = { YOUR_AT($target) } can now be trapped.
reason-misses-trap = { SIDE($side) } missed a way to trap { THE_AT($target) }.
reason-part-deflection = a tactic that draws { THE($defender) } away from the defence of { THE($target) }
reason-allows-deflection = This allows { reason-part-deflection }.
reason-misses-deflection = { SIDE($side) } missed { reason-part-deflection }.
reason-part-removing-defender = the capture of { THE($defender) } that defends { THE_AT($target) }
reason-allows-removing-defender = This allows { reason-part-removing-defender }.
reason-misses-removing-defender = { SIDE($side) } missed { reason-part-removing-defender }.
reason-part-costly-promotion = a promotion that can be met only at a price
reason-allows-costly-promotion = This allows { reason-part-costly-promotion }.
reason-misses-costly-promotion = { SIDE($side) } missed { reason-part-costly-promotion }.

## What is won. The side is the winner, and the line is empty if the sentence before has shown it.

reason-part-by = { COUNT($line) ->
        [0] that way
       *[other] with { $line }
    }
reason-can-win = { SIDE($side) } can win { LIST($won) } { reason-part-by }.
reason-could-win = { SIDE($side) } could have won { LIST($won) } { reason-part-by }.
reason-can-win-for = { SIDE($side) } can win { LIST($won) } for { LIST($given) } { reason-part-by }.
reason-could-win-for = { SIDE($side) } could have won { LIST($won) } for { LIST($given) } { reason-part-by }.
reason-can-win-exchange = { SIDE($side) } can win the exchange, { LIST($won) } for { LIST($given) }, { reason-part-by }.
reason-could-win-exchange = { SIDE($side) } could have won the exchange, { LIST($won) } for { LIST($given) }, { reason-part-by }.
reason-can-promote = { SIDE($side) } can promote { A($piece) } { reason-part-by }.
reason-could-promote = { SIDE($side) } could have promoted { A($piece) } { reason-part-by }.
reason-was-threatened = That was already the threat.
reason-can-take = { SIDE($side) } can take it with { $reply }.

## Forcing moves, which claim no material. The side is the one that allowed or missed them.

reason-part-mate-threat = threatens mate with { $mate }
reason-allows-mate-threat = This allows { $line }, which { reason-part-mate-threat }.
reason-misses-mate-threat = { SIDE($side) } missed { $line }, which { reason-part-mate-threat }.
reason-part-check-and-attack = gives check and attacks { YOUR_AT($target) }
reason-allows-check-and-attack = This allows { $line }, which { reason-part-check-and-attack }.
reason-misses-check-and-attack = { SIDE($side) } missed { $line }, which { reason-part-check-and-attack }.
reason-part-double-attack = attacks { YOUR_AT($targets) } at once
reason-allows-double-attack = This allows { $line }, which { reason-part-double-attack }.
reason-misses-double-attack = { SIDE($side) } missed { $line }, which { reason-part-double-attack }.
reason-part-capture = takes { YOUR_AT($target) }
reason-allows-capture = This allows { $line }, which { reason-part-capture }.
reason-misses-capture = { SIDE($side) } missed { $line }, which { reason-part-capture }.
reason-part-sacrifice = gives up a piece to open up { OWN($king) }
reason-allows-sacrifice = This allows { $line }, which { reason-part-sacrifice }.
reason-misses-sacrifice = { SIDE($side) } missed { $line }, which { reason-part-sacrifice }.
reason-part-hemming-in = attacks { YOUR_AT($target) } when it has no safe square
reason-allows-hemming-in = This allows { $line }, which { reason-part-hemming-in }.
reason-misses-hemming-in = { SIDE($side) } missed { $line }, which { reason-part-hemming-in }.
reason-part-attack-on-pinned = attacks { YOUR_AT($target) } while it is pinned to { THE($shielded) }
reason-allows-attack-on-pinned = This allows { $line }, which { reason-part-attack-on-pinned }.
reason-misses-attack-on-pinned = { SIDE($side) } missed { $line }, which { reason-part-attack-on-pinned }.
reason-part-pinning = pins { YOUR_AT($target) } to { THE($shielded) }
reason-allows-pinning = This allows { $line }, which { reason-part-pinning }.
reason-misses-pinning = { SIDE($side) } missed { $line }, which { reason-part-pinning }.
reason-part-uncovering = uncovers an attack by { THE($attacker) } on { YOUR_AT($target) }
reason-allows-uncovering = This allows { $line }, which { reason-part-uncovering }.
reason-misses-uncovering = { SIDE($side) } missed { $line }, which { reason-part-uncovering }.
reason-part-tempo = attacks { YOUR_AT($target) } and gains time
reason-allows-tempo = This allows { $line }, which { reason-part-tempo }.
reason-misses-tempo = { SIDE($side) } missed { $line }, which { reason-part-tempo }.
reason-part-attack = attacks { YOUR_AT($target) }
reason-allows-attack = This allows { $line }, which { reason-part-attack }.
reason-misses-attack = { SIDE($side) } missed { $line }, which { reason-part-attack }.
reason-part-king-displaced = drives { OWN($king) } from its square, so that it can no longer castle
reason-allows-king-displaced = This allows { $line }, which { reason-part-king-displaced }.
reason-misses-king-displaced = { SIDE($side) } missed { $line }, which { reason-part-king-displaced }.
reason-part-king-attack = starts an attack on { OWN($king) }
reason-allows-king-attack = This allows { $line }, which { reason-part-king-attack }.
reason-misses-king-attack = { SIDE($side) } missed { $line }, which { reason-part-king-attack }.
