### Why a move is illegal.

illegal-no-piece = There is no piece on { $square }.
illegal-wrong-side = It is { SIDE($side, case: "gen") } move, and { THE_AT($piece) } belongs to { SIDE(OWNER($piece)) }.
illegal-same-square = A piece must move to another square.
illegal-unreachable = { THE($piece) } cannot go from { SQUARE($piece) } to { $to }: it { KIND($piece) ->
        [pawn] moves one square forward, or two on its first move, and captures one diagonally forward
        [knight] leaps two squares one way and one square across
        [bishop] moves along diagonals
        [bear] moves along diagonals
        [rook] moves along ranks and files
        [chariot] moves along ranks and files
        [queen] moves along ranks, files and diagonals
        [fu] moves and captures one square forward, and may move two if it has stood still since the start
        [tokin] moves one square in any direction but diagonally backward
        [princess] moves along diagonals, or leaps like a knight
        [soldier] goes one square forward, or two on its first move, and past the middle also one sideways
        [empress] moves along ranks and files, or leaps like a knight
        [general] moves one square along a rank or file, and goes further along it only to capture
       *[king] moves one square in any direction
    }.
illegal-blocked = { THE($piece) } is blocked by { THE_AT($blockers) }.
illegal-own-piece = { OWN_AT($piece) } is in the way: no side can capture its own pieces.
illegal-pinned = { THE_AT($piece) } is pinned: moving it would expose { YOUR($king) } to { THE_AT($attackers) }.
illegal-en-passant-exposes = Capturing en passant would expose { YOUR($king) } to { THE_AT($attackers) }.
illegal-still-in-check = That leaves { YOUR($king) } in check from { THE_AT($attackers) }.
illegal-into-check = On { $square } { YOUR($king) } would be in check from { THE_AT($attackers) }.
illegal-castling-right = Castling on that side is no longer possible: { THE($king) } or { THE($rook) } has left its square.
illegal-castling-blocked = Castling is not possible with { THE_AT($blockers) } in the way.
illegal-castling-in-check = { YOUR($king) } cannot castle while in check from { THE_AT($attackers) }.
illegal-castling-through-check = { YOUR($king) } cannot castle through check: { $square } is attacked by { THE_AT($attackers) }.
illegal-castling-form = This castling is played from { $from } to { $to }.
illegal-no-promotion = Only { A($pawn) } that reaches the last rank promotes.
illegal-promotion-choice = { A($pawn) } on the last rank must promote. The choices are: { NAME($choices) }.
illegal-drop-army = Only the ogi army drops pieces.
illegal-drop-not-in-hand = { DOES($side, you: "have", they: "has") } no { NAME($piece) } in hand.
illegal-drop-occupied = A drop needs an empty square, and { $square } is taken.
illegal-drop-last-rank = A fu cannot be dropped on the last rank, where it could never move.
illegal-nifu = { SIDE($side) } already { VERB($side, you: "have", they: "has") } a fu on the { FILE($square) }-file (nifu).
illegal-uchifuzume = A fu cannot be dropped to give mate (uchifuzume).
