### A move in words, for a screen reader. These are phrases, with no capital and no full stop.

move-piece = { move-part-piece } { move-part-path }{ move-part-check }
move-promotion = { move-part-piece } { move-part-path }, превращение в { NAME($promoted, case: "acc") }{ move-part-check }
move-castling = { $wing ->
        [queenside] длинная рокировка
       *[kingside] короткая рокировка
    }{ move-part-check }
move-drop = { NAME($piece, capital: "never") } выставляется на { $to }{ move-part-check }

move-part-piece = { NAME($piece, capital: "never") }{ $origin ->
        [ambiguous] { " " }с { SQUARE($piece) }
       *[plain] { "" }
    }
move-part-path = { $action ->
        [takes] берёт на { $to }
        [takes-en-passant] берёт на { $to } на проходе
       *[moves] на { $to }
    }
move-part-check = { $check ->
        [check] , шах
        [mate] , мат
       *[none] { "" }
    }
