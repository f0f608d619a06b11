### What a move is for. Each purpose follows a sentence that names or praises the move.

## Praise, and how hard a move is

praise-good-move = Buena jugada.
praise-well-found = Bien visto.
purpose-hard-to-find = Pocos jugadores de este nivel lo ven.

## Mate and material

phrase-purpose-line = { COUNT($line) ->
        [2] : { $line }
        [3] : { $line }
        [4] : { $line }
        [5] : { $line }
        [6] : { $line }
        [7] : { $line }
       *[other] { "" }
    }
phrase-purpose-tactic = { $tactic ->
        [fork] { " " }con un ataque doble
        [pin] { " " }gracias a una clavada
        [skewer] { " " }con una enfilada
        [discovered_attack] { " " }con un ataque a la descubierta
        [double_check] { " " }con un jaque doble
        [trapped_piece] { " " }al atrapar una pieza
        [deflection] { " " }al desviar a un defensor
        [capturing_defender] { " " }al eliminar a un defensor
        [mate_threat] { " " }gracias a una amenaza de mate
       *[none] { "" }
    }
purpose-mates = { $moves ->
        [1] Es jaque mate.
       *[other] Fuerza el mate en { $moves }{ phrase-purpose-line }.
    }
purpose-recaptures = Recaptura { THE_AT($target) }.
purpose-takes = Captura { YOUR_AT($target) }.
purpose-wins-at-once = Gana { YOUR_AT($target) }.
purpose-wins = Gana { LIST($won) }{ phrase-purpose-tactic }{ phrase-purpose-line }.
purpose-wins-for = Gana { LIST($won) } a cambio { LIST($given, case: "de") }{ phrase-purpose-tactic }{ phrase-purpose-line }.
purpose-promotes = Consigue coronar { A($pawn) }{ phrase-purpose-line }.
purpose-forks = Es un ataque doble { THE_AT($first, case: "a") } y { THE_AT($second, case: "a") }.
purpose-checks-forever = Logra tablas por jaque continuo.
purpose-opens-king = Entrega { THE($piece) } para romper el refugio { OWN($king, case: "de") }.

## A threat that is met

purpose-meets-that-threat = Neutraliza esa amenaza.
purpose-stops-mate = Neutraliza la amenaza de mate ({ $threat }).
purpose-stops-fork = Evita { $threat }, un ataque doble { YOUR($first, case: "a") } y { YOUR($second, case: "a") }.
purpose-stops-attack = Neutraliza la amenaza { $threat }, que ganaría { YOUR_AT($target) }.
purpose-stops-promotion = Neutraliza la amenaza de coronación ({ $threat }).
purpose-moves-away = Salva { YOUR_AT($piece) } del ataque { THE_AT($attacker, case: "de") }.
purpose-trades-attacked = Cambia { YOUR($piece) }, que estaba en peligro, por { THE_AT($target) }.
purpose-removes-attacker = Elimina { THE_AT($attacker) }, que amenazaba { YOUR_AT($piece) }.
purpose-blocks = Cubre { YOUR_AT($piece) } del ataque { THE_AT($attacker, case: "de") }.
purpose-defends = Defiende { YOUR_AT($piece) }, que { THE_AT($attacker) } amenazaba con capturar.
purpose-develops-and-defends = Desarrolla { THE($piece) } y defiende { YOUR_AT($target) }, que estaba en peligro.
purpose-unpins = Libra { YOUR_AT($piece) } de la clavada.
purpose-leaves-line = Aparta { YOUR($piece) } de la línea { THE_AT($attacker, case: "de") }.
purpose-supports = Refuerza la defensa { YOUR_AT($piece, case: "de") }, que está bajo presión.
purpose-protects = Protege { YOUR_AT($piece) }, que estaba sin defensa.
purpose-keeps-out = Quita la casilla { $square } { OWN($piece, case: "a") }.
purpose-guards = Quita la casilla { $square } a las piezas rivales.
purpose-steps-aside = Aparta { YOUR($piece) } antes del ataque { $threat }.
purpose-blunts = Cierra la diagonal { YOUR_AT($target, case: "de") }.
purpose-prevents = Impide { $reply }.
purpose-ready-for = Permite responder a { $reply } con { $answer }.
purpose-gets-there-first = Ocupa { $square } antes que { $side ->
        [you] tu peón
        [white] el peón blanco
       *[black] el peón negro
    }, y así lo frena.

## A threat that is made

purpose-threatens-mate = Amenaza mate con { $threat }.
purpose-threatens-mate-and-piece = Amenaza a la vez mate con { $threat } y capturar { YOUR_AT($target) }.
purpose-attacks-two = Amenaza a la vez { YOUR_AT($first) } y { YOUR_AT($second) }.
purpose-checks-and-attacks = Da jaque y ataca a la vez { YOUR_AT($target) }.
purpose-threatens-promotion = Amenaza coronar con { $threat }.
purpose-threatens-fork = Amenaza { $threat }, un ataque doble { YOUR($first, case: "a") } y { YOUR($second, case: "a") }.
purpose-threatens-attack = Amenaza { $threat }, que ganaría { YOUR_AT($target) }.
purpose-threatens-capture = Amenaza capturar { YOUR_AT($target) }.
purpose-attacks-pinned = Ataca { YOUR_AT($target) }, que está { GENDER($target) ->
        [feminine] clavada
       *[masculine] clavado
    }.
purpose-develops-and-attacks = Desarrolla { THE($piece) } y amenaza { YOUR_AT($target) }.
purpose-drives-away = Expulsa { YOUR($target) } de { SQUARE($target) }.
purpose-kicks = Ataca { YOUR_AT($target) } con { A($pawn) }.
purpose-gains-time = Gana un tiempo al atacar { YOUR_AT($target) }.
purpose-uncovers = Descubre un ataque { THE_AT($attacker, case: "de") } contra { YOUR_AT($target) }.
purpose-pins = Clava { YOUR_AT($target) } contra { THE($second) }.
purpose-adds-attacker = Suma otro atacante contra { YOUR_AT($target) }.
purpose-aims-at-weak-pawn = Apunta { YOUR_AT($target, case: "a") }, que ningún peón puede defender.
purpose-spoils-castling = Tras { $line }, { SIDE($side) } ya no { VERB($side, you: "puedes", they: "pueden") } enrocar.
purpose-drives-king-out = Saca { OWN($king) } a campo abierto.

## The kings

purpose-castles = Pone { YOUR($king) } a salvo y { A($rook) } en juego.
purpose-prepares-castling = Saca { THE($piece) } y prepara el enroque.
purpose-leaves-open-file = Retira { YOUR($king) } de una columna en la que no tenía protección.
purpose-leaves-centre = Aleja { YOUR($king) } del centro.
purpose-makes-luft = Da { YOUR($king, case: "a") } una casilla de escape.
purpose-joins-attack = Suma { THE($piece) } al ataque contra { OWN($king) }.
purpose-joins-defence = Lleva { THE($piece) } a la defensa { OWN($king, case: "de") }.
purpose-storms = Avanza un peón para abrir líneas contra { OWN($king) }.
purpose-breaks-at-king = Ataca { THE_AT($target) } para abrir líneas contra { OWN($king) }.

## Pawns

purpose-makes-passed-pawn = Crea un peón pasado.
purpose-pushes-passed-pawn = Acerca el peón pasado a la coronación.
purpose-strikes-centre = Lucha por el centro al atacar { YOUR_AT($target) }.
purpose-breaks = Es una ruptura contra { YOUR_AT($target) } para abrir líneas.
purpose-takes-centre = Ocupa el centro con un peón.
purpose-takes-centre-and-frees = Ocupa el centro con un peón y abre paso { YOUR_AT($piece, case: "a") }.
purpose-frees = Abre paso { YOUR_AT($piece, case: "a") }.
purpose-supports-pawn = Apoya { YOUR_AT($pawn) } con otro peón.
purpose-prepares-advance = Prepara el avance { $next }.
purpose-gains-space = Gana espacio en el { $part ->
        [queenside] flanco de dama
        [kingside] flanco de rey
       *[centre] centro
    }.

## Pieces

purpose-develops = Desarrolla { THE($piece) }.
purpose-develops-to-centre = Desarrolla { THE($piece) }, que pasa a controlar { $squares } en el centro.
purpose-connects-rooks = Conecta { THE($piece, number: "plural") }.
purpose-takes-outpost = Instala { THE($piece) } en un puesto avanzado, donde ningún peón puede { GENDER($piece) ->
        [feminine] atacarla
       *[masculine] atacarlo
    }.
purpose-heads-for-outpost = Dirige { THE($piece) } hacia el puesto avanzado de { $square }.
purpose-blockades = Bloquea el peón pasado de { SQUARE($pawn) }.
purpose-takes-seventh-rank = Lleva { THE($piece) } a la { RANK($piece) ->
        [2] segunda
       *[other] séptima
    } fila.
purpose-doubles-rooks = Dobla { THE($piece, number: "plural") } en la columna { FILE($piece) }.
purpose-contests-file = Disputa la columna abierta { FILE($piece) } con { THE($piece) }.
purpose-takes-open-file = Sitúa { THE($piece) } en la columna abierta { FILE($piece) }.
purpose-takes-half-open-file = Sitúa { THE($piece) } en la columna semiabierta { FILE($piece) }.
purpose-faces = Sitúa { THE($piece) } en la misma columna que { OWN($target) }.
purpose-centralises-rook = Lleva { THE($piece) } a una columna central.
purpose-takes-long-diagonal = Sitúa { THE($piece) } en la gran diagonal.
purpose-centralises = Centraliza { THE($piece) }.
purpose-activates = Da { THE($piece, case: "a") } más casillas: { $now } en vez de { $before }.
purpose-reroutes = Encamina { THE($piece) } hacia { $square }.
purpose-frees-square = Deja libre { $square } para { YOUR_AT($piece) }.
purpose-contests-centre = Lucha por { $squares } en el centro.
purpose-leaves-corner = Saca { THE($piece) } del rincón para que entre en juego.

## Trades

phrase-purpose-trades = { $how ->
        [offer] Propone cambiar
       *[trade] Cambia
    } { YOUR_AT($target) }
purpose-trades-when-ahead = { phrase-purpose-trades }. { DOES($side, you: "tienes", they: "tienen") } ventaja material, así que cada cambio acerca la victoria.
purpose-trades-attacker = { phrase-purpose-trades }, una de las piezas que apuntan { OWN($king, case: "a") }.
purpose-trades-intruder = { phrase-purpose-trades }, una pieza activa en { $side ->
        [you] tu campo
       *[other] el campo { SIDE($side, case: "de") }
    }.
purpose-avoids-trade = Conserva { YOUR($piece) }, que { THE_AT($attacker) } podía cambiar.
purpose-hunts-bishop = Ataca { YOUR_AT($target) } para cambiar un caballo por un alfil de la pareja.
purpose-keeps-queens = Conserva las damas. { DOES($side, you: "tienes", they: "tienen") } menos material, así que el cambio ayudaría al otro bando.
purpose-damages-pawns = Tras { $line }, { DOES($side, you: "tienes", they: "tienen") } { $damage ->
        [doubled] peones doblados
        [isolated] un peón aislado
       *[king] una brecha en los peones que protegen al rey
    }.
purpose-takes-bishop-pair = Cambia un caballo por un alfil, y { DOES($side, you: "pierdes", they: "pierden") } la pareja de alfiles.
purpose-opens-file = Abre la columna { FILE($piece) } para { YOUR($piece) }.
purpose-trades-centre-pawn = Cambia { OWN($target) } de { SQUARE($target) }, en el centro.
purpose-keeps-shield = Mantiene en su sitio los peones que protegen { YOUR($king, case: "a") }.
purpose-fewer-weak-pawns = Así { DOES($side, you: "te quedas", they: "se quedan") } con menos peones doblados o aislados.
purpose-takes-towards-centre = Es una captura hacia el centro.
