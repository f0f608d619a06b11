### What a move changes on the board. $line has the moves that follow it, and is empty if it does the harm by itself.

phrase-fact-after = { COUNT($line) ->
        [0] { "" }
       *[other] { " " }tras { $line }
    }

## The king

fact-shield-loosened = Esto debilita { YOUR($king, case: "a") }: el peón de { $square } formaba parte de su refugio, y no puede retroceder.
fact-shield-broken = Así,{ phrase-fact-after } { YOUR($king) } se queda sin un peón que lo proteja en la columna { FILE($file) }.
fact-colour-weakened = Esto debilita las casillas { SHADE($square) ->
        [light] claras
       *[dark] oscuras
    } en torno { YOUR($king, case: "a") }, y falta el alfil que podría defenderlas.
fact-diagonal-opened = Esto debilita { YOUR($king, case: "a") }: abre la diagonal de { $end } a { SQUARE($king) }.
fact-kingside-weakened = Esto debilita el flanco de rey, donde { YOUR($king) } necesita el refugio de sus peones.
fact-castling-lost = Esto pierde el derecho a enrocar{ phrase-fact-after }, y deja { YOUR($king, case: "a") } en el centro.
fact-king-in-centre = Esto deja { YOUR($king, case: "a") } demasiado tiempo en el centro.
fact-king-on-open-file = Esto deja { YOUR($king, case: "a") } en el centro, en la columna abierta { FILE($king) }.
fact-centre-opened = Esto abre la posición cuando { YOUR($king) } aún está en el centro.
fact-castles-to-open-file = { YOUR($king) } no está seguro en ese flanco: no tiene un peón que lo proteja en la columna { FILE($file) }.
fact-castles-into-storm = Este enroque se expone a un ataque: { $advance } lanza un peón contra { YOUR($king) }.
fact-king-exposed = Esto saca { YOUR($king, case: "a") } al descubierto, donde queda expuesto a los jaques.
fact-line-to-king-opened = Esto abre una línea hacia { YOUR($king) } y permite { $reply }.
fact-king-on-open-line = Esto coloca { YOUR($king, case: "a") } en una línea abierta, donde recibe jaque con { $reply }.
fact-king-bishop-traded = Así desaparece { YOUR_AT($bishop) }, que defendía las casillas { SHADE($bishop) ->
        [light] blancas
       *[dark] negras
    } en torno { THE($king, case: "a") }.
fact-defender-traded = Esto cambia { YOUR_AT($piece) }, que ayudaba a defender { THE($king, case: "a") }.
fact-attack-allowed = Ahora { DOES($side, you: "puedes", they: "pueden") } sumar { THE($piece) } al ataque contra { YOUR($king) } con { $reply }.
fact-queen-strays = Capturar { THE_AT($pawn) } aleja { YOUR($queen) } { THE($king, case: "de") }, y { $reply } inicia un ataque.

## Pawns

fact-doubled-pawns = Así,{ phrase-fact-after } { DOES($side, you: "te quedas", they: "se quedan") } con peones doblados en la columna { FILE($square) }.
fact-doubled-isolated-pawns = Así,{ phrase-fact-after } { DOES($side, you: "te quedas", they: "se quedan") } con peones doblados y aislados en la columna { FILE($square) }.
fact-isolated-pawn = Así,{ phrase-fact-after } { DOES($side, you: "te quedas", they: "se quedan") } con un peón aislado en { $square }. Ningún otro peón puede defenderlo.
fact-backward-pawn = Así, { DOES($side, you: "te quedas", they: "se quedan") } con un peón retrasado en { $square }. Sus vecinos ya no pueden defenderlo.
fact-passed-pawn-allowed = Así,{ phrase-fact-after } { DOES($side, you: "obtienes", they: "obtienen") } un peón pasado en { $square }.
fact-passed-pawn-runs = Esto deja avanzar al peón pasado de { $square }{ SHOWN($line) }.
fact-pawns-mended = Con este cambio { DOES($side, you: "mejoras", they: "mejoran") } la estructura de peones: { $reply } elimina un peón débil.
fact-hole = Esto debilita la casilla { $square }: ya ningún peón puede vigilarla, y { OWN($piece) } puede instalarse allí.
fact-pawn-overextended = Esto avanza demasiado { YOUR($pawn) }: en { SQUARE($pawn) } ningún otro peón lo defiende, y es difícil conservarlo.
fact-centre-given-up = Esto cambia { YOUR_AT($pawn) }, y tras { $reply } { DOES($side, you: "dominas", they: "dominan") } más el centro.
fact-tension-released = Con este avance { YOUR($pawn) } deja de presionar { THE_AT($target) }.
fact-centre-allowed = Ahora { DOES($side, you: "puedes", they: "pueden") } ocupar el centro con { $reply }.
fact-break-allowed = Ahora { DOES($side, you: "puedes", they: "pueden") } atacar { YOUR_AT($pawn) } con { $reply } y abrir la posición.
fact-pawn-target = Esto convierte { YOUR_AT($pawn) } en un objetivo: { DOES($side, you: "puedes", they: "pueden") } atacarlo con { $reply } y abrir líneas.

## Pieces

fact-chased = { YOUR($piece) } no puede quedarse en { SQUARE($piece) }: { DOES($side, you: "puedes", they: "pueden") } { GENDER($piece) ->
        [feminine] expulsarla
       *[masculine] expulsarlo
    } con { $reply } y ganar un tiempo.
fact-driven-back = Ahora { DOES($side, you: "puedes", they: "pueden") } avanzar con { $reply } y expulsar { YOUR($piece, case: "a") } de { SQUARE($piece) }.
fact-undefended-taken = Esto deja sin defensa { YOUR_AT($piece, case: "a") }, y { DOES($side, you: "puedes", they: "pueden") } { GENDER($piece) ->
        [feminine] capturarla
       *[masculine] capturarlo
    } con { $reply }.
fact-undefended-attacked = Esto deja sin defensa { YOUR_AT($piece, case: "a") }, y { DOES($side, you: "puedes", they: "pueden") } { GENDER($piece) ->
        [feminine] atacarla
       *[masculine] atacarlo
    } con { $reply }.
fact-bishop-blocked = { THE_AT($piece) } encierra { YOUR_AT($bishop, case: "a") }.
fact-pawn-blocked = { THE_AT($piece) } estorba { YOUR_AT($pawn, case: "a") }, que debería avanzar.
fact-knight-on-rim = Esto lleva { YOUR($knight) } al borde del tablero, donde controla pocas casillas.
fact-passive-retreat = Esta retirada es pasiva: desde { SQUARE($piece) } { YOUR($piece) } controla muchas menos casillas.
fact-out-of-play = { YOUR($piece) } queda fuera de juego en { SQUARE($piece) } y controla pocas casillas desde allí.
fact-goes-back = Esto pierde tiempo: tras { $reply }, lo mejor es que { YOUR($piece) } vuelva a { $square }.
fact-outpost-allowed = Ahora { OWN($knight) } puede instalarse en un puesto avanzado con { $reply }. Ningún peón puede expulsarlo de allí.
fact-seventh-rank-allowed = Ahora { OWN($rook) } puede entrar en la { RANK($rook) ->
        [2] segunda
       *[7] séptima
    } fila{ SHOWN($line) }.
fact-open-file-ceded = Así,{ phrase-fact-after } { DOES($side, you: "dominas", they: "dominan") } la columna abierta { FILE($file) }.
fact-pinned = Así,{ phrase-fact-after } { YOUR_AT($piece) } queda { GENDER($piece) ->
        [feminine] clavada
       *[masculine] clavado
    } contra { THE($shielded) }.
fact-check-develops = Este jaque solo { VERB($side, you: "te ayuda", they: "ayuda") } { SIDE($side, case: "a") }: { $reply } lo cubre y desarrolla una pieza.
fact-check-blocked = Este jaque pierde tiempo: { $reply } lo cubre y ataca { YOUR($piece, case: "a") }, que tiene que moverse otra vez.
fact-check-helps-king = Este jaque solo ayuda { OWN($king, case: "a") }, que avanza con { $reply }.

## Trades

fact-trade-develops = Con este cambio { DOES($side, you: "avanzas", they: "avanzan") } en el desarrollo: { $reply } pone { THE($piece) } en juego.
fact-trade-activates = Con este cambio { DOES($side, you: "sales", they: "salen") } ganando: { $reply } lleva { THE($piece) } a una casilla mejor.
fact-trade-frees = Tras { $reply }, este cambio abre paso { OWN_AT($piece, case: "a") }.
fact-trade-wastes-time = Esto cambia una pieza desarrollada, { YOUR_AT($piece) }, por { THE_AT($target) }, que aún no había salido.
fact-two-pieces-for-rook = Esto entrega dos piezas por { $pawns ->
        [0] una torre
       *[other] una torre y un peón
    }: { $line }. Las dos piezas valen más.
fact-trade-when-behind = { DOES($side, you: "tienes", they: "tienen") } menos material, así que un cambio igualado favorece al otro bando.
fact-trade-allowed-when-behind = Esto permite un cambio: { $line }. { fact-trade-when-behind }
fact-attacker-traded = El cambio de damas alivia la presión sobre { OWN_AT($king) }, que estaba expuesto a un ataque.
fact-bishop-pair-given = Esto cambia un alfil por un caballo, y { DOES($side, you: "pierdes", they: "pierden") } la pareja de alfiles.
fact-bishop-pair-lost = Esto permite que un caballo capture un alfil: tras { $line }, { DOES($side, you: "pierdes", they: "pierden") } la pareja de alfiles.
