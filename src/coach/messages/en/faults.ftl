### What is wrong with a board in the editor.

fault-army = Ogi and xiongqi are played under Sanki rules only.
fault-foreign-piece = { OWN_AT($piece) } does not belong to that side's army.
fault-kings = { SIDE($side) } must have one { NAME($king) }, and { VERB($side, you: "have", they: "has") } { $count }.
fault-pawn-rank = { OWN_AT($pawn) } is on a rank where it cannot stand.
fault-hand-rules = Only Sanki has pieces in hand.
fault-hand = No captures can have put those pieces in { SIDE($side, case: "gen") } hand.
fault-castling = { SIDE($side) } cannot have the right to castle with { $square }: the pieces do not stand where castling needs them.
fault-en-passant = The en passant square cannot be { $square }: no double step can just have passed it.
fault-opponent-in-check = { OWN($king) } is in check from { THE_AT($attackers) }, but it is the other side's move.
fault-counter = A move counter is too large.
fault-too-many-pawns = { DOES($side, you: "have", they: "has") } too many { NAME($pawn, number: "plural") }: { $count }, where a game starts with 8.
fault-too-many-pieces = { DOES($side, you: "have", they: "has") } more pieces than any game can bring.
fault-pawn-files = { OWN($pawn, number: "plural") } cannot all have reached their files.
fault-doubled-fu = { DOES($side, you: "have", they: "has") } more than one fu on the { FILE($square) }-file.
fault-stranded-bishop = { OWN($bishop) } cannot have reached { SQUARE($bishop) } past its own pawns.
fault-impossible-check = No last move can have put { OWN($king) } in check from { THE_AT($attackers) }.
