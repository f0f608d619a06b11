### The rules of the opening. $waiting has the knights and bishops that have not come out.

phrase-opening-waiting = { COUNT($waiting) ->
        [1] { THE_AT($waiting) } sigue
        [2] { THE_AT($waiting) } siguen
        [3] tres piezas siguen
       *[other] casi todas las piezas siguen
    } sin desarrollar

opening-queen-chased = Esto saca { YOUR($queen) } demasiado pronto, y { DOES(OTHER(OWNER($queen)), you: "puedes", they: "pueden") } ganar tiempos atacándola{ SHOWN($line) }.
opening-early-queen = Esto saca pronto { YOUR($queen) }, mientras { phrase-opening-waiting }.
opening-same-piece = Esto vuelve a mover { YOUR($piece) }, mientras { phrase-opening-waiting }.
opening-centre-pawn-blocked = { THE_AT($piece) } bloquea { YOUR_AT($pawn) }, y así deja encerrado { THE_AT($bishop, case: "a") }.
opening-knight-square-taken = Esto le quita { YOUR_AT($knight, case: "a") } su casilla natural, { $square }.
opening-pawn-grab = Capturar { THE_AT($pawn) } cuesta tiempo, mientras { phrase-opening-waiting }.
opening-wing-pawn = Esto gasta una jugada en un peón de flanco, mientras { phrase-opening-waiting }.
opening-undeveloped = Esto no ayuda al desarrollo: { phrase-opening-waiting }.
opening-timid-pawn = Esto es demasiado modesto: en { SQUARE($pawn) } { YOUR($pawn) } domina menos el centro que en { SQUARE($best) }.
opening-theory-left = Hasta aquí la partida seguía la teoría de aperturas.
