### Hints, step by step. They speak to the side to move.

## The second and third steps

hint-piece = Mueve { THE_AT($piece) }.
hint-drop = Pon en el tablero { A($piece) } de tu reserva.
hint-play = Juega { $choice }.

## Mate and material

phrase-hint-tactic = { $tactic ->
        [fork] un ataque doble
        [pin] una clavada
        [skewer] una enfilada
        [discovered_attack] un ataque a la descubierta
        [double_check] un jaque doble
        [hanging_piece] una pieza sin defensa
        [trapped_piece] la forma de atrapar una pieza
        [deflection] la forma de desviar a un defensor
        [attraction] la forma de atraer una pieza a una mala casilla
        [back_rank_mate] un mate del pasillo
        [smothered_mate] un mate de la coz
        [promotion] la forma de coronar
        [capturing_defender] la forma de eliminar a un defensor
       *[sacrifice] un sacrificio
    }
phrase-hint-mate = mate en { $moves }
hint-mate = Busca un { phrase-hint-mate }.
hint-mate-by-tactic = Hay { phrase-hint-mate }. Busca { phrase-hint-tactic }.
hint-tactic = Busca { phrase-hint-tactic }.
hint-win = Puedes ganar { LIST($won) }.
hint-win-for = Puedes ganar { LIST($won) } a cambio { LIST($given, case: "de") }.
hint-recapture = Busca la mejor forma de recapturar.
hint-capture = Busca una buena captura.
hint-check = Busca un jaque útil.
hint-perpetual-check = Busca tablas por jaque continuo.

## A threat to meet

hint-answer-check = Busca la mejor forma de salir del jaque.
hint-stop-mate = { DOES($side, you: "amenazas", they: "amenazan") } mate.
hint-stop-fork = { DOES($side, you: "amenazas", they: "amenazan") } un ataque doble.
hint-stop-attack = { DOES($side, you: "amenazas", they: "amenazan") } una jugada que gana { LIST($target) }.
hint-stop-promotion = { DOES($side, you: "amenazas", they: "amenazan") } coronar.
hint-save-piece = { DOES($side, you: "amenazas", they: "amenazan") } capturar { LIST($target) }.
hint-unpin = Tienes una pieza clavada. Libérala.
hint-leave-line = Una pieza rival está alineada con una pieza valiosa tuya. Sal de esa línea.
hint-support = Tienes { A($target) } bajo presión. Refuerza su defensa.
hint-protect = Algo tuyo está sin defensa. Protégelo.
hint-keep-out = Quita una buena casilla a una pieza rival.
hint-step-aside = Tienes { A($piece) } que el rival puede atacar con ganancia de tiempo. Anticípate.
hint-blunt = Cierra la diagonal de un alfil rival.

## A threat to make

hint-double-attack = Busca una jugada que cree dos amenazas a la vez.
hint-threaten-mate = Busca una jugada que amenace mate.
hint-threaten-promotion = Busca una jugada que amenace coronar.
hint-threaten-fork = Busca una jugada que amenace un ataque doble.
hint-threaten-attack = Prepara un ataque que ganaría una pieza.
hint-threaten = Busca la forma de amenazar { LIST($target) }.
hint-attack-pinned = Hay una pieza rival clavada. Atácala otra vez.
hint-develop-with-threat = Pon en juego otra pieza con una amenaza.
hint-drive-away = Expulsa una pieza rival.
hint-gain-time = Gana un tiempo atacando una pieza.
hint-uncover = Aparta una pieza para que otra cree una amenaza.
hint-pin = Clava una pieza rival.
hint-add-attacker = Ya atacas { A($target) }. Suma otro atacante.
hint-weak-pawn = Apunta a un peón débil.

## The kings

hint-king-to-safety = Pon a salvo tu { NAME($king) }.
hint-prepare-castling = Prepara el enroque.
hint-luft = Tu rey no tiene casilla de escape. Dale una.
hint-attack-king = Suma otra pieza al ataque contra { THE($king) }.
hint-guard-king = Tu { NAME($king) } necesita otro defensor.
hint-storm = Usa un peón para abrir líneas contra el rey.

## Pawns

hint-make-passed-pawn = Crea un peón pasado.
hint-push-passed-pawn = Aprovecha tu peón pasado.
hint-strike-centre = Ataca el centro rival.
hint-pawn-break = Busca una ruptura de peones.
hint-take-centre = Ocupa el centro.
hint-free-piece = Una de tus piezas está tapada. Ábrele paso.
hint-support-centre = Refuerza tu centro.
hint-support-pawn = Uno de tus peones necesita el apoyo de otro.
hint-prepare-advance = Un avance de peón sería fuerte. Prepáralo primero.
hint-gain-space = Gana espacio en el { $part ->
        [queenside] flanco de dama
        [kingside] flanco de rey
       *[centre] centro
    }.

## Pieces

hint-develop = Pon en juego otra pieza.
hint-connect-rooks = Conecta tus { NAME($piece, number: "plural") }.
hint-outpost = Busca para una pieza una casilla avanzada que ningún peón pueda atacar.
hint-blockade = Frena el peón pasado rival.
hint-seventh-rank = Mete una pieza en la posición rival.
hint-double-rooks = Dobla piezas en una columna.
hint-open-file = Aprovecha una columna abierta.
hint-half-open-file = Aprovecha una columna semiabierta.
hint-face = Sitúa una pieza en la misma columna que { THE($target) } rival.
hint-central-file = Lleva una pieza del flanco a una columna central.
hint-diagonal = Aprovecha una gran diagonal.
hint-centralise = Lleva una pieza al centro del tablero.
hint-activate = Tienes { A($piece) } que podría alcanzar muchas más casillas.
hint-reroute = Hay una casilla mejor para { A($piece) } a dos jugadas de distancia.
hint-contest-centre = Lucha por una casilla del centro.
hint-leave-corner = Una de tus piezas está inactiva en un rincón. Ponla en juego.

## Trades

hint-trade-when-ahead = Tienes ventaja material. Busca un cambio.
hint-trade-attacker = Cambia una de las piezas atacantes.
hint-trade-intruder = Hay una pieza rival en tu campo. Cámbiala.
hint-offer-trade = Propón un cambio de piezas.
hint-avoid-trade = Tienes { A($piece) } que el rival puede cambiar. Es mejor evitarlo.
hint-keep-pieces = Tienes menos material. Evita el cambio.
hint-damage-pawns = Busca un cambio que dañe la estructura de peones rival.
hint-bishop-pair = Tu rival tiene la pareja de alfiles. Cambia uno de ellos.
hint-open-a-file = Abre una columna para una torre.
hint-trade-in-centre = Busca un cambio en el centro.

## When no purpose is found

hint-improve = Busca una jugada que mejore tu posición.
