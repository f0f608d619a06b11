### Endings and their methods.

## What a move does to the result

ending-win-to-draw = This turns a win into a draw.
ending-win-to-loss = This turns a win into a loss.
ending-draw-to-loss = This turns a draw into a loss.

## King and pawn against king

ending-key-square = It puts the king on a key square of the pawn ({ $keys }). From there the king can lead the pawn
    through.
ending-towards-key-squares = It heads for the pawn's key squares: { $keys }.
ending-king-guards-path = It guards the path of the pawn on { $pawn }, so that it can advance.
ending-escorted-push = It advances the pawn, now that its king guards the way.
ending-wins-last-pawn = It goes after the pawn on { $pawn }, which its king is too far away to save.
ending-stays-in-front = It places the king in front of the pawn, barring its way.
ending-guards-key-squares = It is in time to keep { OWN($king) } from the pawn's key squares: { $keys }.
ending-pawn-too-soon = The pawn moves too soon: the king must go in front of it first. Now it can be kept from the
    pawn's key squares, { $keys }.
ending-loses-key-squares = To win, { OWN($king) } must reach a key square of the pawn ({ $keys }), and now it can be
    kept from them.
ending-pawn-falls = { OWN($king) } can now win the pawn on { $pawn }, whose own king is too far away.
ending-seventh-with-check = A pawn that reaches the seventh rank with check does not win: after { $reply } it is lost,
    or it is stalemate.
ending-allows-key-square = With { $reply } { OWN($king) } reaches a key square of the pawn ({ $keys }), and can lead it
    through.
ending-concedes-key-squares = { OWN($king) } can no longer be kept from the pawn's key squares: { $keys }.
ending-pawn-gets-through = After { $reply } the pawn can no longer be stopped.
ending-hint-key-square = The king leads the way. Head for a key square in front of the pawn.
ending-hint-escorted-push = Your king is well placed to escort the pawn.
ending-hint-stay-in-front = Stay in front of the pawn, ready to take the opposition.
ending-hint-guard-key-squares = Keep the other king from the key squares in front of its pawn.

## Pawn endings

ending-opposition = It takes the opposition: the kings face each other, and { OWN($king) } must give way.
ending-distant-opposition = It takes the distant opposition: an odd number of squares lies between the kings, and
    { OWN($king) } has to move.
ending-spare-move = It uses a spare pawn move to keep the opposition, so { OWN($king) } must give way.
ending-outruns-king = It runs with the pawn: { OWN($king) } is outside its square and cannot catch it.
ending-enters-square = It steps into the square of the pawn on { $pawn }, so that the king catches it.
ending-race = It loses no time in the pawn race: this pawn needs { $moves ->
        [one] one more move
       *[other] { $moves } more moves
    } to promote, and the one on { $rival } needs { $rival_moves }.
ending-breakthrough = It is a breakthrough: one pawn is given up, so that another gets past.
ending-good-trade = It leads to a trade of the last pieces, and { $result ->
        [won] the pawn ending is won
        [drawn] the pawn ending is a draw
       *[ahead] an extra pawn counts most in a pawn ending
    }.
ending-bad-trade = After { $line } the last pieces are gone, and the pawn ending is { $result ->
        [lost] lost
       *[drawn] only a draw
    }.
ending-missed-trade = This misses a trade into a { $result ->
        [won] won
       *[drawn] drawn
    } pawn ending: { $line }.
ending-gives-opposition = { OWN($king) } can now take the opposition with { $reply }, and the other king must give way.
ending-wastes-spare-move = This uses up a spare pawn move. { OWN($king) } can now take the opposition with { $reply },
    and the other king must give way.
ending-last-spare-move = This uses up the last spare pawn move. From now on { OWN($king) } has to move, even when it
    stands on its best square.
ending-outside-square = { OWN($king) } is outside the square of the pawn on { $pawn }, and cannot catch it.
ending-lets-king-into-square = The pawn on { $pawn } could have outrun { OWN($king) }, which now steps into its square
    with { $reply }.
ending-slow-in-race = This loses a move in the pawn race: the pawn on { $pawn } needs { $moves ->
        [one] one more move
       *[other] { $moves } more moves
    } to promote, and the one on { $rival } needs { $rival_moves }.
ending-allows-breakthrough = This allows the breakthrough { $reply }, which gives up one pawn so that another gets past.
ending-hint-opposition = Look for a way to take the opposition.
ending-hint-spare-move = The kings face each other. Pass the move without moving yours.
ending-hint-outrun-king = Use the rule of the square: can the other king catch your pawn?
ending-hint-enter-square = A pawn is about to run. Use the rule of the square to catch it.
ending-hint-race = It is a pawn race. Count the moves that each side needs to promote.
ending-hint-breakthrough = Look for a breakthrough: give up a pawn to get another through.
ending-hint-trade = Work out the pawn ending that a trade of the last pieces would leave.

## The active king

ending-king-stops-passer = It brings the king over to stop the passed pawn on { $pawn }.
ending-king-attacks-pawn = It attacks the pawn on { $pawn } with the king.
ending-king-heads-for-pawn = It sends the king towards the pawn on { $pawn }, which no pawn defends.
ending-king-escorts = It brings the king up to escort the passed pawn on { $pawn }.
ending-king-makes-way = It takes the king out of the way of its passed pawn on { $pawn }.
ending-king-bars-king = It keeps { OWN($king) } out, by guarding { $squares }.
ending-king-centralises = It brings the king towards the centre. In an ending the king is a fighting piece.
ending-king-invades = It takes the king into the opponent's half, towards the pawns there.
ending-opens-way-for-king = It clears { $square }, so that the king can come out that way.
ending-lets-king-in = This stops guarding { SQUARE($reply) }, and lets { OWN($king) } in with { $reply }.
ending-king-breaks-in = This lets { OWN($king) } break in, as after { $line }.
ending-king-could-break-in = { SIDE($side) } missed a way in for the king: { $line }.
ending-king-leaves-passer = This takes the king further from the path of the passed pawn on { $pawn }, which it is
    needed to stop.
ending-hint-active-king = In an ending the king is a fighting piece. Make yours more active.
ending-hint-way-for-king = Your king wants to come out. Open a way for it.
ending-hint-king-attacks = Look for a pawn that your king can get at.
ending-hint-king-escorts = Your passed pawn needs its king to clear the way.
ending-hint-bar-king = The other king wants to advance. Keep it out.

## Passed pawns

ending-underpromotes = It takes less than a queen, since a queen would be stalemate.
ending-supports-passer = It covers { $square }, so that the passed pawn on { $pawn } can advance.
ending-stops-passer = It covers { $square }, on the path of the passed pawn on { $pawn }.
ending-queen-against-pawn = It works to force { OWN($king) } in front of its pawn. Each time it stands there, the other
    king gains a step.
ending-gains-step = It brings the king a step closer while the pawn is blocked by its own king.
ending-lifts-blockade = This lifts the blockade of the passed pawn on { $pawn }, which can now advance.
ending-hint-underpromote = Before you promote, check for stalemate.
ending-hint-support-passer = Help your passed pawn to take its next step.
ending-hint-stop-passer = Your opponent has a passed pawn. Find the way to stop it.
ending-hint-queen-against-pawn = Force the king in front of its pawn with your queen. Whenever it stands there, bring
    your own king closer.

## Rook endings

ending-rook-behind-passer = It puts the rook behind the passed pawn on { $pawn }, to watch every step that the pawn
    takes.
ending-rook-behind-own-passer = It puts the rook behind its passed pawn on { $pawn }, to support every step that the
    pawn takes.
ending-cuts-off-king = It cuts { OWN($king) } off from the pawn on { $pawn }: the king cannot cross the rook's line.
ending-checking-distance = It takes the rook to where it can check { OWN($king) } from a safe distance.
ending-lucena-check = It drives { OWN($king) } a file further from the pawn. That is the first step in the Lucena
    position, and the bridge is the second.
ending-lucena-bridge = It builds Lucena's bridge: from this rank the rook will shield its king from checks.
ending-lucena-walk = It walks the king towards the bridge, where the rook can block the checks.
ending-lucena-block = It completes the bridge: the rook blocks the check, and the pawn will promote.
ending-philidor-rank = It is Philidor's method: the rook holds its third rank, and keeps { OWN($king) } out.
ending-philidor-checks = It follows Philidor's method: the pawn has advanced, so { OWN($king) } cannot hide from checks
    from behind.
ending-frees-king = The rook was cutting { OWN($king) } off from the pawn on { $pawn }. Now it can cross.
ending-rook-leaves-passer = The rook was best placed behind the passed pawn on { $pawn }, which can now advance.
ending-leaves-third-rank = In Philidor's method the rook holds its third rank until the pawn steps there. Now
    { OWN($king) } gets in with { $reply }.
ending-hint-rook-behind = Rooks belong behind passed pawns.
ending-hint-cut-off = Cut the other king off from the passed pawn.
ending-hint-checking-distance = A rook is strongest from afar. Get it ready to check from a distance.
ending-hint-lucena = { $stage ->
        [check] This is the Lucena position. Drive the king away, then build a bridge.
        [bridge] This is the Lucena position. Build a bridge, to shield your king from checks.
        [walk] The bridge is ready. Walk your king towards it.
       *[block] Complete the bridge, and the checks are over.
    }
ending-hint-philidor = { $stage ->
        [rank] Use Philidor's method: keep the other king off your third rank.
       *[checks] The pawn has advanced, and its king has no shelter. Check from far behind.
    }

## A lead that cannot win

ending-rook-pawn-corner = It keeps the king in reach of the corner { $corner }, from which a rook's pawn cannot drive
    it.
ending-wrong-bishop-corner = It keeps the king in reach of the corner { $corner }. The bishop is of the wrong colour to
    drive it from there.
ending-leaves-wrong-bishop = It leaves the opponent a rook's pawn with the wrong bishop, which cannot drive the king
    from { $corner }.
ending-leaves-rook-file = It takes the pawn off the rook's file, where it would promote on { $corner }, a square that
    the bishop cannot control.
ending-bars-corner = It shuts { OWN($king) } out of the corner { $corner }, from which this bishop could never drive it.
ending-wrong-bishop = The bishop is of the wrong colour for a rook's pawn: it cannot control { $corner }, so
    { OWN($king) } cannot be driven out of that corner.
ending-only-rook-pawn = A rook's pawn is not enough: { OWN($king) } gets to the corner { $corner }, and cannot be driven
    out.
ending-takes-last-pawn = It gets rid of the opponent's last pawn, and { $left ->
        [bishop] a bishop
        [knight] a knight
       *[knights] two knights
    } alone cannot force mate.
ending-loses-last-pawn = After { $line } the last pawn is gone, and { $left ->
        [bishop] a bishop
        [knight] a knight
       *[knights] two knights
    } alone cannot force mate.
ending-hint-rook-pawn-corner = Against a rook's pawn, your king is safe in the corner in front of it.
ending-hint-wrong-bishop = A rook's pawn cannot win with a bishop of the wrong colour, if your king holds the corner.
ending-hint-avoid-wrong-bishop = Your bishop cannot control the corner where your rook's pawn promotes. Do not let the
    other king hold out there.
ending-hint-last-pawn = Without a pawn, your opponent has too little to force mate.

## The basic mates

ending-drives-back = It forces the king back a line, towards the edge.
ending-shrinks-box = It shuts the lone king into a smaller box, of { $squares ->
        [one] one square
       *[other] { $squares } squares
    }.
ending-king-approaches = It brings the king closer, to take squares from the lone king and help with the mate.
ending-rook-keeps-away = It takes the rook out of the king's reach, and still fences it in.
ending-waiting-move = It is a waiting move that keeps the fence. The lone king must give ground, or face the other king
    and be checked.
ending-method-queen = { $stage ->
        [centre] The queen boxes the lone king in until it is on the edge. Then her own king comes up for the mate.
       *[edge] The queen holds the lone king on the edge, and leaves it a square to move to, while her own king comes up
            for the mate.
    }
ending-method-rook = { $stage ->
        [centre] The rook fences the lone king in, and its own king pushes it towards the edge.
       *[edge] The rook holds the lone king on the edge, and mates when the kings face each other.
    }
ending-method-ladder = Two heavy pieces mate like a ladder: one fences the king in, and the other checks it back a line,
    until it runs out of board.
ending-method-bishops = { $stage ->
        [centre] Two bishops on neighbouring diagonals make a wall. With their king's help, it pushes the lone king to
            the edge.
       *[edge] Two bishops mate in a corner. Their king holds the lone king on the edge, while they take its squares one
            by one.
    }
ending-method-bishop-knight = { $stage ->
        [centre] King, bishop and knight first push the lone king to the edge together. Mate can be forced only at the
            corners { $corners }.
        [edge] Mate can be forced only at the corners of the bishop's colour, { $corners }. The lone king is driven
            there along the edge, and the knight covers the squares that the bishop cannot.
       *[corner] The lone king is near a corner of the bishop's colour. King and bishop lock it in there, and the knight
            comes up for the mate.
    }
ending-hold-out-in-centre = A lone king holds out longest away from the edges and the corners.
ending-hold-out-in-corner = Against bishop and knight, a lone king holds out longest in the centre, and then by the
    corners that the bishop cannot attack, { $corners }.
ending-hint-check-in-opposition = The kings face each other, so a check will drive the other one back.
ending-hint-drive-back = Look for a check that drives the king towards the edge.
ending-hint-knights-move = Shrink the king's box by keeping your queen a knight's move from it. Always leave it a square
    to move to.
ending-hint-shrink-box = There is no need to check. Shut the king into a smaller box.
ending-hint-bring-king = { $stage ->
        [centre] Bring your own king closer, to help push the other one to the edge.
       *[edge] The king is held on the edge. Bring up your own for the mate, and beware of stalemate.
    }
ending-hint-rook-keeps-away = Your rook is within the king's reach. Move it far away without letting the king out.
ending-hint-waiting-move = Make a waiting move that keeps the king fenced in.

## Zugzwang

ending-zugzwang = It puts { SIDE($side) } in zugzwang: nothing is threatened, but every move loses material.
ending-allows-zugzwang = This allows { $reply }, which leaves { SIDE($side) } in zugzwang: every move then loses
    material.
ending-hint-zugzwang = Your opponent is running out of good moves. Look for zugzwang.
