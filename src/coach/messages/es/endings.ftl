### Endings and their methods.

## What a move does to the result

ending-win-to-draw = Esto convierte una victoria en tablas.
ending-win-to-loss = Esto convierte una victoria en derrota.
ending-draw-to-loss = Esto convierte unas tablas en derrota.

## King and pawn against king

ending-key-square = Lleva el rey a una casilla clave del peón ({ $keys }), desde donde puede conducirlo a coronar.
ending-towards-key-squares = Se dirige a las casillas clave del peón: { $keys }.
ending-king-guards-path = Protege el camino del peón de { $pawn } para que pueda avanzar.
ending-escorted-push = Avanza el peón, ahora que su rey protege el camino.
ending-wins-last-pawn = Va a por el peón de { $pawn }, cuyo rey está demasiado lejos para salvarlo.
ending-stays-in-front = Coloca el rey delante del peón y le cierra el paso.
ending-guards-key-squares = Llega a tiempo de impedir que { OWN($king) } alcance las casillas clave del peón: { $keys }.
ending-pawn-too-soon = El peón avanza demasiado pronto: primero el rey debe ponerse delante. Ahora se le puede impedir
    llegar a las casillas clave del peón, { $keys }.
ending-loses-key-squares = Para ganar, { OWN($king) } debe llegar a una casilla clave del peón ({ $keys }), y ahora eso se puede impedir.
ending-pawn-falls = Ahora { OWN($king) } puede ganar el peón de { $pawn }, cuyo rey está demasiado lejos.
ending-seventh-with-check = Un peón que llega a la séptima fila con jaque no gana: tras { $reply } se pierde o hay
    ahogado.
ending-allows-key-square = Con { $reply } { OWN($king) } alcanza una casilla clave del peón ({ $keys }) y puede
    conducirlo a coronar.
ending-concedes-key-squares = Ya no se puede impedir que { OWN($king) } llegue a las casillas clave del peón: { $keys }.
ending-pawn-gets-through = Tras { $reply } ya no se puede detener el peón.
ending-hint-key-square = El rey abre el camino. Dirígete a una casilla clave delante del peón.
ending-hint-escorted-push = Tu rey está bien situado para escoltar al peón.
ending-hint-stay-in-front = Quédate delante del peón, listo para tomar la oposición.
ending-hint-guard-key-squares = No dejes que el otro rey llegue a las casillas clave delante de su peón.

## Pawn endings

ending-opposition = Toma la oposición: los reyes quedan frente a frente y { OWN($king) } debe ceder el paso.
ending-distant-opposition = Toma la oposición distante: hay un número impar de casillas entre los reyes y le toca mover
    { OWN($king, case: "a") }.
ending-spare-move = Usa un tiempo de reserva del peón para tener la oposición, y { OWN($king) } debe ceder el paso.
ending-outruns-king = Lanza el peón: { OWN($king) } está fuera de su cuadrado y no puede alcanzarlo.
ending-enters-square = Entra en el cuadrado del peón de { $pawn }, que ya no puede escaparse del rey.
ending-race = No pierde tiempo en la carrera de peones: este peón necesita { $moves ->
        [one] una jugada más
       *[other] { $moves } jugadas más
    } para coronar, y el de { $rival } necesita { $rival_moves }.
ending-breakthrough = Es una ruptura: se entrega un peón para que otro pase.
ending-good-trade = Lleva al cambio de las últimas piezas, y { $result ->
        [won] el final de peones está ganado
        [drawn] el final de peones es tablas
       *[ahead] un peón de más vale sobre todo en un final de peones
    }.
ending-bad-trade = Tras { $line } desaparecen las últimas piezas, y el final de peones { $result ->
        [lost] está perdido
       *[drawn] solo es tablas
    }.
ending-missed-trade = Esto deja pasar un cambio hacia un final de peones { $result ->
        [won] ganado
       *[drawn] de tablas
    }: { $line }.
ending-gives-opposition = Ahora { OWN($king) } puede tomar la oposición con { $reply }, y el otro rey debe ceder el
    paso.
ending-wastes-spare-move = Esto gasta un tiempo de reserva. Ahora { OWN($king) } puede tomar la oposición con
    { $reply }, y el otro rey debe ceder el paso.
ending-last-spare-move = Esto gasta el último tiempo de reserva. A partir de ahora { OWN($king) } tiene que mover,
    aunque esté en su mejor casilla.
ending-outside-square = { OWN($king) } está fuera del cuadrado del peón de { $pawn } y no puede alcanzarlo.
ending-lets-king-into-square = El peón de { $pawn } podía escaparse { OWN($king, case: "de") }, que ahora entra en su
    cuadrado con { $reply }.
ending-slow-in-race = Esto pierde un tiempo en la carrera de peones: el peón de { $pawn } necesita { $moves ->
        [one] una jugada más
       *[other] { $moves } jugadas más
    } para coronar, y el de { $rival } necesita { $rival_moves }.
ending-allows-breakthrough = Esto permite la ruptura { $reply }, que entrega un peón para que otro pase.
ending-hint-opposition = Busca la forma de tomar la oposición.
ending-hint-spare-move = Los reyes están frente a frente. Cede el turno sin mover tu rey.
ending-hint-outrun-king = Aplica la regla del cuadrado: ¿puede el otro rey alcanzar a tu peón?
ending-hint-enter-square = Un peón está a punto de escaparse. Aplica la regla del cuadrado para alcanzarlo.
ending-hint-race = Es una carrera de peones. Cuenta las jugadas que necesita cada bando para coronar.
ending-hint-breakthrough = Busca una ruptura: entrega un peón para que pase otro.
ending-hint-trade = Calcula el final de peones que quedaría tras cambiar las últimas piezas.

## The active king

ending-king-stops-passer = Acerca el rey para frenar el peón pasado de { $pawn }.
ending-king-attacks-pawn = Ataca con el rey el peón de { $pawn }.
ending-king-heads-for-pawn = Dirige el rey hacia el peón de { $pawn }, al que no defiende ningún peón.
ending-king-escorts = Acerca el rey para escoltar al peón pasado de { $pawn }.
ending-king-makes-way = Aparta el rey del camino de su peón pasado de { $pawn }.
ending-king-bars-king = Cierra el paso { OWN($king, case: "a") }, al quitarle { $squares }.
ending-king-centralises = Acerca el rey al centro. En el final es una pieza de combate.
ending-king-invades = Adentra el rey en el campo rival, hacia los peones que hay allí.
ending-opens-way-for-king = Despeja { $square } para que el rey pueda salir por ahí.
ending-lets-king-in = Esto deja de vigilar { SQUARE($reply) } y permite que { OWN($king) } entre con { $reply }.
ending-king-breaks-in = Esto permite que { OWN($king) } penetre, por ejemplo con { $line }.
ending-king-could-break-in = { phrase-reason-missed } una vía de entrada para el rey: { $line }.
ending-king-leaves-passer = Esto aleja al rey del camino del peón pasado de { $pawn }, al que debe frenar.
ending-hint-active-king = En el final el rey es una pieza de combate. Activa el tuyo.
ending-hint-way-for-king = Tu rey quiere salir. Ábrele camino.
ending-hint-king-attacks = Busca un peón al que pueda llegar tu rey.
ending-hint-king-escorts = Tu peón pasado necesita que su rey le abra camino.
ending-hint-bar-king = El otro rey quiere avanzar. Ciérrale el paso.

## Passed pawns

ending-underpromotes = Renuncia a coronar dama, porque con ella habría ahogado.
ending-supports-passer = Controla { $square } para que el peón pasado de { $pawn } pueda avanzar.
ending-stops-passer = Controla { $square }, en el camino del peón pasado de { $pawn }.
ending-queen-against-pawn = Busca obligar { OWN($king, case: "a") } a ponerse delante de su peón. Cada vez que lo hace,
    el otro rey gana un paso.
ending-gains-step = Acerca el rey un paso mientras el peón está bloqueado por su propio rey.
ending-lifts-blockade = Esto levanta el bloqueo del peón pasado de { $pawn }, que ahora puede avanzar.
ending-hint-underpromote = Antes de coronar, comprueba si hay ahogado.
ending-hint-support-passer = Ayuda a tu peón pasado a dar el siguiente paso.
ending-hint-stop-passer = Tu rival tiene un peón pasado. Busca la forma de frenarlo.
ending-hint-queen-against-pawn = Obliga al rey con tu dama a ponerse delante de su peón. Cada vez que lo haga, acerca tu
    rey.

## Rook endings

ending-rook-behind-passer = Coloca la torre detrás del peón pasado de { $pawn }, desde donde vigila cada uno de sus
    pasos.
ending-rook-behind-own-passer = Coloca la torre detrás de su peón pasado de { $pawn }, desde donde apoya cada uno de sus
    pasos.
ending-cuts-off-king = Corta el paso { OWN($king, case: "a") } hacia el peón de { $pawn }: no puede cruzar la línea de la torre.
ending-checking-distance = Lleva la torre adonde puede dar jaque { OWN($king, case: "a") } desde una distancia segura.
ending-lucena-check = Aleja { OWN($king, case: "a") } una columna más del peón. Es el primer paso en la posición de
    Lucena, y el puente es el segundo.
ending-lucena-bridge = Construye el puente de Lucena: desde esta fila la torre protegerá a su rey de los jaques.
ending-lucena-walk = Lleva el rey hacia el puente, donde la torre puede tapar los jaques.
ending-lucena-block = Completa el puente: la torre tapa el jaque y el peón coronará.
ending-philidor-rank = Es el método defensivo de Philidor: la torre ocupa su tercera fila y cierra el paso
    { OWN($king, case: "a") }.
ending-philidor-checks = Sigue el método defensivo de Philidor: el peón ha avanzado, así que { OWN($king) } no puede esconderse
    de los jaques por detrás.
ending-frees-king = La torre cortaba el paso { OWN($king, case: "a") } hacia el peón de { $pawn }. Ahora puede cruzar.
ending-rook-leaves-passer = La torre estaba mejor detrás del peón pasado de { $pawn }, que ahora puede avanzar.
ending-leaves-third-rank = En el método defensivo de Philidor la torre se queda en su tercera fila hasta que el peón la pisa.
    Ahora { OWN($king) } entra con { $reply }.
ending-hint-rook-behind = Las torres van detrás de los peones pasados.
ending-hint-cut-off = Corta el paso al otro rey hacia el peón pasado.
ending-hint-checking-distance = La torre es más fuerte desde lejos. Prepárala para dar jaques a distancia.
ending-hint-lucena = { $stage ->
        [check] Es la posición de Lucena. Aleja al rey y luego construye un puente.
        [bridge] Es la posición de Lucena. Construye un puente para proteger a tu rey de los jaques.
        [walk] El puente está listo. Lleva tu rey hacia él.
       *[block] Completa el puente y se acabarán los jaques.
    }
ending-hint-philidor = { $stage ->
        [rank] Usa el método defensivo de Philidor: no dejes que el otro rey pise tu tercera fila.
       *[checks] El peón ha avanzado y su rey no tiene refugio. Da jaques por detrás, desde lejos.
    }

## A lead that cannot win

ending-rook-pawn-corner = Mantiene al rey lo bastante cerca del rincón { $corner }, de donde un peón de torre no puede echarlo.
ending-wrong-bishop-corner = Mantiene al rey lo bastante cerca del rincón { $corner }. El alfil es del color equivocado para echarlo de allí.
ending-leaves-wrong-bishop = Deja al rival con un peón de torre y el alfil equivocado, que no puede echar al rey de
    { $corner }.
ending-leaves-rook-file = Saca el peón de la columna de torre, donde coronaría en { $corner }, una casilla que el alfil
    no puede controlar.
ending-bars-corner = Impide que { OWN($king) } llegue al rincón { $corner }, de donde este alfil nunca podría echarlo.
ending-wrong-bishop = El alfil es del color equivocado para el peón de torre: no controla { $corner }, así que no se
    puede echar { OWN($king, case: "a") } de ese rincón.
ending-only-rook-pawn = Un peón de torre no basta: { OWN($king) } llega al rincón { $corner } y no se le puede echar.
ending-takes-last-pawn = Elimina el último peón del rival, y { $left ->
        [bishop] un alfil solo no puede
        [knight] un caballo solo no puede
       *[knights] dos caballos solos no pueden
    } forzar el mate.
ending-loses-last-pawn = Tras { $line } desaparece el último peón, y { $left ->
        [bishop] un alfil solo no puede
        [knight] un caballo solo no puede
       *[knights] dos caballos solos no pueden
    } forzar el mate.
ending-hint-rook-pawn-corner = Contra un peón de torre, tu rey está a salvo en el rincón que tiene delante.
ending-hint-wrong-bishop = Un peón de torre no gana con el alfil del color equivocado si tu rey se mantiene en el
    rincón.
ending-hint-avoid-wrong-bishop = Tu alfil no controla el rincón donde corona tu peón de torre. No dejes que el otro rey
    resista allí.
ending-hint-last-pawn = Sin peones, tu rival no tiene material para forzar el mate.

## The basic mates

ending-drives-back = Obliga al rey a retroceder una línea, hacia el borde.
ending-shrinks-box = Encierra al rey solitario en un espacio menor, de { $squares ->
        [one] una casilla
       *[other] { $squares } casillas
    }.
ending-king-approaches = Acerca el rey para quitar casillas al rey solitario y ayudar en el mate.
ending-rook-keeps-away = Pone la torre fuera del alcance del rey y lo mantiene encerrado.
ending-waiting-move = Es una jugada de espera que mantiene la barrera. El rey solitario debe ceder terreno o ponerse
    frente al otro rey y recibir jaque.
ending-method-queen = { $stage ->
        [centre] La dama encierra al rey solitario hasta llevarlo al borde. Luego se acerca su rey para dar mate.
       *[edge] La dama retiene al rey solitario en el borde, dejándole una casilla libre, mientras su rey se acerca para
            dar mate.
    }
ending-method-rook = { $stage ->
        [centre] La torre encierra al rey solitario, y su propio rey lo empuja hacia el borde.
       *[edge] La torre retiene al rey solitario en el borde y da mate cuando los reyes están frente a frente.
    }
ending-method-ladder = Dos piezas pesadas dan el mate de la escalera: una corta al rey y la otra lo hace retroceder con
    jaque, hasta que se acaba el tablero.
ending-method-bishops = { $stage ->
        [centre] Dos alfiles en diagonales vecinas forman un muro. Con ayuda de su rey, empujan al rey solitario hacia
            el borde.
       *[edge] Dos alfiles dan mate en un rincón. Su rey retiene al rey solitario en el borde mientras le quitan las
            casillas una a una.
    }
ending-method-bishop-knight = { $stage ->
        [centre] Rey, alfil y caballo empujan primero juntos al rey solitario hacia el borde. El mate solo se puede
            forzar en los rincones { $corners }.
        [edge] El mate solo se puede forzar en los rincones del color del alfil, { $corners }. Se lleva allí al rey
            solitario por el borde, y el caballo cubre las casillas que el alfil no alcanza.
       *[corner] El rey solitario está cerca de un rincón del color del alfil. Rey y alfil lo encierran allí, y el
            caballo se acerca para el mate.
    }
ending-hold-out-in-centre = Un rey solitario resiste más tiempo si se mantiene lejos de los bordes y los rincones.
ending-hold-out-in-corner = Contra alfil y caballo, un rey solitario resiste más en el centro, y después junto a los
    rincones que el alfil no puede atacar, { $corners }.
ending-hint-check-in-opposition = Los reyes están frente a frente, así que un jaque hará retroceder al rival.
ending-hint-drive-back = Busca un jaque que empuje al rey hacia el borde.
ending-hint-knights-move = Reduce el espacio del rey manteniendo tu dama a salto de caballo. Déjale siempre una casilla
    libre.
ending-hint-shrink-box = No hace falta dar jaque. Encierra al rey en un espacio menor.
ending-hint-bring-king = { $stage ->
        [centre] Acerca tu rey para ayudar a empujar al otro hacia el borde.
       *[edge] El rey está retenido en el borde. Acerca el tuyo para dar mate, y cuidado con el ahogado.
    }
ending-hint-rook-keeps-away = Tu torre está al alcance del rey. Aléjala sin dejar salir al rey.
ending-hint-waiting-move = Haz una jugada de espera que mantenga encerrado al rey.

## Zugzwang

ending-zugzwang = Ahora { DOES($side, you: "estás", they: "están") } en zugzwang: no hay ninguna amenaza, pero cualquier
    jugada pierde material.
ending-allows-zugzwang = Esto permite { $reply }, y entonces { DOES($side, you: "estás", they: "están") } en zugzwang:
    cualquier jugada pierde material.
ending-hint-zugzwang = Tu rival se está quedando sin buenas jugadas. Busca el zugzwang.
