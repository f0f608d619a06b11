### A move in words, for a screen reader. These are phrases, with no capital and no full stop.

move-piece = { move-part-piece } { move-part-path }{ move-part-check }
move-promotion = { move-part-piece } { move-part-path }, promotes to { NAME($promoted) }{ move-part-check }
move-castling = { $wing ->
        [queenside] castles queenside
       *[kingside] castles kingside
    }{ move-part-check }
move-drop = { NAME($piece, capital: "never") } dropped on { $to }{ move-part-check }

move-part-piece = { NAME($piece, capital: "never") }{ $origin ->
        [ambiguous] { " " }from { SQUARE($piece) }
       *[plain] { "" }
    }
move-part-path = { $action ->
        [takes] takes { $to }
        [takes-en-passant] takes { $to } en passant
       *[moves] to { $to }
    }
move-part-check = { $check ->
        [check] , check
        [mate] , checkmate
       *[none] { "" }
    }
