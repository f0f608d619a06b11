### What a move changes on the board. $line has the moves that follow it, and is empty if it does the harm by itself.

phrase-fact-after = { COUNT($line) ->
        [0] { "" }
       *[other] { " " }after { $line }
    }

## The king

fact-shield-loosened = This weakens { YOUR($king) }: the pawn on { $square } was part of its shelter, and cannot go back.
fact-shield-broken = This leaves { YOUR($king) } with no pawn to shelter it on the { FILE($file) }-file{ phrase-fact-after }.
fact-colour-weakened = This weakens the { SHADE($square) } squares around { YOUR($king) }, and no bishop is there to guard them.
fact-diagonal-opened = This weakens { YOUR($king) }: it opens the diagonal from { $end } to { SQUARE($king) }.
fact-kingside-weakened = This weakens the kingside, where { YOUR($king) } needs its pawns for shelter.
fact-castling-lost = This loses the right to castle{ phrase-fact-after }, and leaves { YOUR($king) } in the centre.
fact-king-in-centre = This leaves { YOUR($king) } in the centre for too long.
fact-king-on-open-file = This leaves { YOUR($king) } in the centre, on the open { FILE($king) }-file.
fact-centre-opened = This opens the position while { YOUR($king) } is still in the centre.
fact-castles-to-open-file = { YOUR($king) } is not safe on that wing: it has no pawn to shelter it on the { FILE($file) }-file.
fact-castles-into-storm = This castles into an attack: { $advance } sends a pawn at { YOUR($king) }.
fact-king-exposed = This brings { YOUR($king) } into the open, where it is exposed to checks.
fact-line-to-king-opened = This opens a line to { YOUR($king) }, and allows { $reply }.
fact-king-on-open-line = This puts { YOUR($king) } on an open line, where { $reply } checks it.
fact-king-bishop-traded = This lets go of { YOUR_AT($bishop) }, which guarded the { SHADE($bishop) } squares around { THE($king) }.
fact-defender-traded = This trades off { YOUR_AT($piece) }, which helped to defend { THE($king) }.
fact-attack-allowed = This lets { SIDE($side) } bring { THE($piece) } into the attack on { YOUR($king) } with { $reply }.
fact-queen-strays = Taking { THE_AT($pawn) } leads { YOUR($queen) } far from { THE($king) }, and { $reply } starts an attack.

## Pawns

fact-doubled-pawns = This leaves { SIDE($side) } with doubled pawns on the { FILE($square) }-file{ phrase-fact-after }.
fact-doubled-isolated-pawns = This leaves { SIDE($side) } with doubled, isolated pawns on the { FILE($square) }-file{ phrase-fact-after }.
fact-isolated-pawn = This leaves { SIDE($side) } with an isolated pawn on { $square }{ phrase-fact-after }. No other pawn can defend it.
fact-backward-pawn = This leaves { SIDE($side) } with a backward pawn on { $square }. Its neighbours can no longer defend it.
fact-passed-pawn-allowed = This gives { SIDE($side) } a passed pawn on { $square }{ phrase-fact-after }.
fact-passed-pawn-runs = This lets the passed pawn on { $square } advance{ SHOWN($line) }.
fact-pawns-mended = This trade mends { SIDE($side, case: "gen") } pawns: { $reply } gets rid of a weak one.
fact-hole = This leaves a hole on { $square }: no pawn can guard that square any more, and { OWN($piece) } can settle there.
fact-pawn-overextended = This pushes { YOUR($pawn) } too far: on { SQUARE($pawn) } no other pawn defends it, and it is hard to keep.
fact-centre-given-up = This trades off { YOUR_AT($pawn) }, and after { $reply } { DOES($side, you: "have", they: "has") } more of the centre.
fact-tension-released = This pushes { YOUR($pawn) } past { THE_AT($target) }, and so takes the pressure off it.
fact-centre-allowed = This lets { SIDE($side) } take the centre with { $reply }.
fact-break-allowed = This lets { SIDE($side) } strike at { YOUR_AT($pawn) } with { $reply }, and open the position.
fact-pawn-target = This makes a target of { YOUR_AT($pawn) }: { SIDE($side) } can strike at it with { $reply } and open lines.

## Pieces

fact-chased = { YOUR($piece) } cannot stay on { SQUARE($piece) }: { SIDE($side) } can drive it away with { $reply }, and gain time.
fact-driven-back = This lets { SIDE($side) } advance with { $reply } and drive { YOUR($piece) } away from { SQUARE($piece) }.
fact-undefended-taken = This leaves { YOUR_AT($piece) } undefended, and { SIDE($side) } can take it with { $reply }.
fact-undefended-attacked = This leaves { YOUR_AT($piece) } undefended, and { SIDE($side) } can attack it with { $reply }.
fact-bishop-blocked = { THE_AT($piece) } shuts in { YOUR_AT($bishop) }.
fact-pawn-blocked = { THE_AT($piece) } is in the way of { YOUR_AT($pawn) }, which should advance.
fact-knight-on-rim = This puts { YOUR($knight) } on the edge of the board, where it controls few squares.
fact-passive-retreat = This retreat is passive: { YOUR($piece) } controls far fewer squares from { SQUARE($piece) }.
fact-out-of-play = { YOUR($piece) } is out of play on { SQUARE($piece) }, and controls few squares from there.
fact-goes-back = This loses time: after { $reply }, { YOUR($piece) } does best to go back to { $square }.
fact-outpost-allowed = This lets { OWN($knight) } settle on an outpost with { $reply }. No pawn can drive it away from there.
fact-seventh-rank-allowed = This lets { OWN($rook) } in on the { RANK($rook) ->
        [2] second
       *[7] seventh
    } rank{ SHOWN($line) }.
fact-open-file-ceded = This leaves the open { FILE($file) }-file to { SIDE($side) }{ phrase-fact-after }.
fact-pinned = This leaves { YOUR_AT($piece) } pinned to { THE($shielded) }{ phrase-fact-after }.
fact-check-develops = This check only helps { SIDE($side) }: { $reply } blocks it and develops a piece.
fact-check-blocked = This check loses time: { $reply } blocks it and attacks { YOUR($piece) }, which has to move again.
fact-check-helps-king = This check only helps { OWN($king) }, which comes forward with { $reply }.

## Trades

fact-trade-develops = This trade helps { SIDE($side) } to develop: { $reply } brings { THE($piece) } into play.
fact-trade-activates = This trade helps { SIDE($side) }: { $reply } brings { THE($piece) } to a better square.
fact-trade-frees = After { $reply }, this trade opens a way for { OWN_AT($piece) }.
fact-trade-wastes-time = This trades a developed piece, { YOUR_AT($piece) }, for { THE_AT($target) }, which was still at home.
fact-two-pieces-for-rook = This gives two pieces for { $pawns ->
        [0] a rook
       *[other] a rook and a pawn
    }: { $line }. The two pieces are worth more.
fact-trade-when-behind = { DOES($side, you: "are", they: "is") } behind in material, so an even trade helps { SIDE(OTHER($side)) }.
fact-trade-allowed-when-behind = This allows a trade: { $line }. { fact-trade-when-behind }
fact-attacker-traded = Trading queens takes the pressure off { OWN_AT($king) }, which was exposed to attack.
fact-bishop-pair-given = This trades a bishop for a knight, and gives up { SIDE($side, case: "gen") } bishop pair.
fact-bishop-pair-lost = This lets a knight take one of { SIDE($side, case: "gen") } bishops: after { $line } the bishop pair is gone.
