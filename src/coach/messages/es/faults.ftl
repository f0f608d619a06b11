### What is wrong with a board in the editor.

fault-army = El ogi y el xiongqi solo se juegan con las reglas de Sanki.
fault-foreign-piece = { OWN_AT($piece) } no pertenece al ejército de su bando.
fault-kings = { DOES($side, you: "debes", they: "deben") } tener un solo { NAME($king) }, y hay { $count }.
fault-pawn-rank = { OWN_AT($pawn) } está en una fila donde no puede estar.
fault-hand-rules = Solo en Sanki hay piezas en la mano.
fault-hand = { $side ->
        [you] No puedes
       *[other] { SIDE($side) } no pueden
    } haber capturado las piezas que hay en esa mano.
fault-castling = { $side ->
        [you] No puedes
       *[other] { SIDE($side) } no pueden
    } tener derecho a enrocar con { $square }: las piezas no están donde lo exige el enroque.
fault-en-passant = La casilla de captura al paso no puede ser { $square }: ningún avance doble puede haber pasado por ella en la última jugada.
fault-opponent-in-check = { OWN($king) } está en jaque por { THE_AT($attackers) }, pero le toca mover al otro bando.
fault-counter = Un contador de jugadas es demasiado alto.
fault-too-many-pawns = { DOES($side, you: "tienes", they: "tienen") } demasiados { NAME($pawn, number: "plural") }: { $count }, y se empieza con 8.
fault-too-many-pieces = { DOES($side, you: "tienes", they: "tienen") } más piezas de las que se pueden conseguir en una partida.
fault-pawn-files = { OWN($pawn, number: "plural") } no pueden haber llegado a esas columnas.
fault-doubled-fu = { DOES($side, you: "tienes", they: "tienen") } más de un fu en la columna { FILE($square) }.
fault-stranded-bishop = { OWN($bishop) } no puede haber llegado a { SQUARE($bishop) } a través de sus propios peones.
fault-impossible-check = Ninguna jugada puede haber dejado { OWN($king, case: "a") } en jaque por { THE_AT($attackers) }.
