### A move in words, for a screen reader. These are phrases, with no capital and no full stop.

move-piece = { move-part-piece } { move-part-path }{ move-part-check }
move-promotion = { move-part-piece } { move-part-path }, Umwandlung in { A($promoted, case: "acc") }{ move-part-check }
move-castling = { $wing ->
        [queenside] lange Rochade
       *[kingside] kurze Rochade
    }{ move-part-check }
move-drop = { NAME($piece, capital: "never") } auf { $to } eingesetzt{ move-part-check }

move-part-piece = { NAME($piece, capital: "never") }{ $origin ->
        [ambiguous] { " " }von { SQUARE($piece) }
       *[plain] { "" }
    }
move-part-path = { $action ->
        [takes] schlägt auf { $to }
        [takes-en-passant] schlägt auf { $to } en passant
       *[moves] nach { $to }
    }
move-part-check = { $check ->
        [check] , Schach
        [mate] , Schachmatt
       *[none] { "" }
    }
