### What is wrong with a board in the editor.

fault-army = Ogi und Xiongqi werden nur nach den Sanki-Regeln gespielt.
fault-foreign-piece = { OWN_AT($piece) } gehört nicht zur Armee dieser Seite.
fault-kings = { DOES($side, you: "brauchst", they: "braucht") } genau { A($king, case: "acc") }, nicht { $count }.
fault-pawn-rank = { OWN_AT($pawn) } darf auf dieser Reihe nicht stehen.
fault-hand-rules = Nur bei Sanki gibt es Figuren auf der Hand.
fault-hand = { DOES($side, you: "kannst", they: "kann") } die Figuren auf dieser Hand nicht geschlagen haben.
fault-castling = { DOES($side, you: "kannst", they: "kann") } kein Rochaderecht mit { $square } haben: Die Figuren stehen nicht dort, wo die Rochade sie braucht.
fault-en-passant = Das En-passant-Feld kann nicht { $square } sein: Kein Doppelschritt kann es gerade übersprungen haben.
fault-opponent-in-check = { OWN($king) } steht durch { THE_AT($attackers, case: "acc") } im Schach, aber die andere Seite ist am Zug.
fault-counter = Ein Zugzähler ist zu hoch.
fault-too-many-pawns = { DOES($side, you: "hast", they: "hat") } zu viele { NAME($pawn, number: "plural", case: "acc") }: { $count } statt höchstens 8.
fault-too-many-pieces = { DOES($side, you: "hast", they: "hat") } mehr Figuren, als in einer Partie möglich sind.
fault-pawn-files = { OWN($pawn, number: "plural") } können ihre Linien nicht alle erreicht haben.
fault-doubled-fu = { DOES($side, you: "hast", they: "hat") } mehr als einen Fu auf der { FILE($square) }-Linie.
fault-stranded-bishop = { OWN($bishop) } kann nicht an den eigenen Bauern vorbei nach { SQUARE($bishop) } gelangt sein.
fault-impossible-check = Es gibt keinen Zug, nach dem { OWN($king) } durch { THE_AT($attackers, case: "acc") } im Schach stehen könnte.
