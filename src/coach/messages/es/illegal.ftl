### Why a move is illegal.

illegal-no-piece = No hay ninguna pieza en { $square }.
illegal-wrong-side = { VERB($side, you: "te toca mover", they: "les toca mover") } { SIDE($side, case: "a") }, y { THE_AT($piece) } es del rival.
illegal-same-square = Una pieza tiene que ir a otra casilla.
illegal-unreachable = { THE($piece) } no puede ir de { SQUARE($piece) } a { $to }: { KIND($piece) ->
        [pawn] avanza una casilla, o dos en su primer movimiento, y captura una casilla en diagonal hacia delante
        [knight] salta dos casillas en una dirección y una hacia el lado
        [bishop] se mueve por las diagonales
        [bear] se mueve por las diagonales
        [rook] se mueve por filas y columnas
        [chariot] se mueve por filas y columnas
        [queen] se mueve por filas, columnas y diagonales
        [fu] avanza y captura una casilla hacia delante, y puede avanzar dos si no se ha movido desde el principio
        [tokin] se mueve una casilla en cualquier dirección, salvo en diagonal hacia atrás
        [princess] se mueve por las diagonales o salta como un caballo
        [soldier] avanza una casilla, o dos en su primer movimiento, y pasada la mitad del tablero también va una hacia los lados
        [empress] se mueve por filas y columnas o salta como un caballo
        [general] se mueve una casilla por su fila o su columna, y solo va más lejos para capturar
       *[king] se mueve una casilla en cualquier dirección
    }.
illegal-blocked = { THE($piece) } tiene el paso cerrado por { THE_AT($blockers) }.
illegal-own-piece = { OWN_AT($piece) } ocupa la casilla, y no se puede capturar una pieza propia.
illegal-pinned = { THE_AT($piece) } está { GENDER($piece) ->
        [feminine] clavada
       *[masculine] clavado
    }: si se mueve, { YOUR($king) } queda en jaque por { THE_AT($attackers) }.
illegal-en-passant-exposes = Tras capturar al paso, { YOUR($king) } quedaría en jaque por { THE_AT($attackers) }.
illegal-still-in-check = { YOUR($king) } seguiría en jaque por { THE_AT($attackers) }.
illegal-into-check = En { $square }, { YOUR($king) } estaría en jaque por { THE_AT($attackers) }.
illegal-castling-right = Ya no se puede enrocar por ese lado: { THE($king) } o { THE($rook) } se ha movido.
illegal-castling-blocked = No se puede enrocar con { THE_AT($blockers) } en medio.
illegal-castling-in-check = { YOUR($king) } no puede enrocarse mientras esté en jaque por { THE_AT($attackers) }.
illegal-castling-through-check = { YOUR($king) } no puede enrocarse pasando por { $square }, que está atacada por { THE_AT($attackers) }.
illegal-castling-form = Este enroque se juega de { $from } a { $to }.
illegal-no-promotion = Solo corona { A($pawn) } que llega a la última fila.
illegal-promotion-choice = { A($pawn) } que llega a la última fila tiene que coronar. Las opciones son: { NAME($choices) }.
illegal-drop-army = Solo el ejército de ogi puede poner en el tablero las piezas capturadas.
illegal-drop-not-in-hand = { $side ->
        [you] No tienes
       *[other] { SIDE($side) } no tienen
    } { GENDER($piece) ->
        [feminine] ninguna
       *[masculine] ningún
    } { NAME($piece) } en la mano.
illegal-drop-occupied = Una pieza solo se pone en una casilla vacía, y { $square } está ocupada.
illegal-drop-last-rank = No se puede poner un fu en la última fila, donde nunca podría moverse.
illegal-nifu = { DOES($side, you: "ya tienes", they: "ya tienen") } un fu en la columna { FILE($square) } (nifu).
illegal-uchifuzume = No se puede poner un fu dando mate (uchifuzume).
