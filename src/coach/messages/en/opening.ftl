### The rules of the opening. $waiting has the knights and bishops that have not come out.

phrase-opening-waiting = { COUNT($waiting) ->
        [1] { THE_AT($waiting) } is
        [2] { THE_AT($waiting) } are
        [3] three pieces are
       *[other] most of the pieces are
    } still undeveloped

opening-queen-chased = This brings { YOUR($queen) } out too early, and { SIDE(OTHER(OWNER($queen))) } can gain time by attacking it{ SHOWN($line) }.
opening-early-queen = This brings { YOUR($queen) } out early, while { phrase-opening-waiting }.
opening-same-piece = This moves { YOUR($piece) } again, while { phrase-opening-waiting }.
opening-centre-pawn-blocked = { THE_AT($piece) } blocks { YOUR_AT($pawn) }, and so keeps { THE_AT($bishop) } shut in.
opening-knight-square-taken = This blocks { $square }, the natural square for { YOUR_AT($knight) }.
opening-pawn-grab = Taking { THE_AT($pawn) } costs time, while { phrase-opening-waiting }.
opening-wing-pawn = This spends a move on a wing pawn, while { phrase-opening-waiting }.
opening-undeveloped = This does nothing for development: { phrase-opening-waiting }.
opening-timid-pawn = This is too modest: on { SQUARE($pawn) } { YOUR($pawn) } claims less of the centre than on { SQUARE($best) }.
opening-theory-left = Up to here the game had followed opening theory.
