### A move in words, for a screen reader. These are phrases, with no capital and no full stop.

move-piece = { move-part-piece } { move-part-path }{ move-part-check }
move-promotion = { move-part-piece } { move-part-path }, corona { NAME($promoted) }{ move-part-check }
move-castling = { $wing ->
        [queenside] enroque largo
       *[kingside] enroque corto
    }{ move-part-check }
move-drop = { NAME($piece, capital: "never") } de la mano a { $to }{ move-part-check }

move-part-piece = { NAME($piece, capital: "never") }{ $origin ->
        [ambiguous] { " " }de { SQUARE($piece) }
       *[plain] { "" }
    }
move-part-path = { $action ->
        [takes] captura en { $to }
        [takes-en-passant] captura en { $to } al paso
       *[moves] a { $to }
    }
move-part-check = { $check ->
        [check] , jaque
        [mate] , jaque mate
       *[none] { "" }
    }
