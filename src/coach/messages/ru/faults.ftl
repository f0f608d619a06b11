### What is wrong with a board in the editor.

fault-army = В оги и сюнци играют только по правилам санки.
fault-foreign-piece = { OWN_AT($piece) } не входит в армию этой стороны.
fault-kings = У { SIDE($side, case: "gen") } должен быть один { NAME($king) }, а на доске их { $count }.
fault-pawn-rank = { OWN_AT($pawn) } не может стоять на этой горизонтали.
fault-hand-rules = Фигуры в руке бывают только в санки.
fault-hand = У { SIDE($side, case: "gen") } в руке фигуры, которые не могли туда попасть.
fault-castling = У { SIDE($side, case: "gen") } не может быть права на рокировку в сторону поля { $square }: фигуры стоят не там, где нужно.
fault-en-passant = Поле { $square } не может быть полем взятия на проходе: его не могли только что пересечь ходом на два поля.
fault-opponent-in-check = { OWN($king) } под шахом от { THE_AT($attackers, case: "gen") }, но ход другой стороны.
fault-counter = Счётчик ходов слишком велик.
fault-too-many-pawns = У { SIDE($side, case: "gen") } слишком много { NAME($pawn, number: "plural", case: "gen") }: { $count }, а в начале партии их 8.
fault-too-many-pieces = У { SIDE($side, case: "gen") } больше фигур, чем можно получить в партии.
fault-pawn-files = { OWN($pawn, number: "plural") } не могли попасть на эти вертикали.
fault-doubled-fu = У { SIDE($side, case: "gen") } больше одной фу на вертикали «{ FILE($square) }».
fault-stranded-bishop = { OWN($bishop) } не мог попасть на { SQUARE($bishop) }: ему мешают свои пешки.
fault-impossible-check = Ни после какого хода { OWN($king) } не мог попасть под шах от { THE_AT($attackers, case: "gen") }.
