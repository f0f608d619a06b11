### The story of a game.

story-unfinished = La partida solo se ha revisado hasta la jugada { $number }.
story-opening = Apertura: { $name } ({ $eco }).
story-left-theory = { DOES($side, you: "saliste", they: "salieron") } de las líneas de apertura con nombre en la jugada { $number }, con { $played }.
story-turn = La partida dio un giro en la jugada { $number }, cuando { DOES($side, you: "jugaste", they: "jugaron") } { $played }.
story-won = { DOES($side, you: "ganaste", they: "ganaron") }.
story-won-by-mate = { DOES($side, you: "ganaste", they: "ganaron") } por jaque mate.
story-won-on-time = { DOES($side, you: "ganaste", they: "ganaron") } por tiempo.
story-drawn = { $cause ->
    [stalemate] La partida terminó en tablas por ahogado.
    [repetition] La partida terminó en tablas por repetición.
    [no_mate] La partida terminó en tablas porque ningún bando podía dar mate.
    [move_limit] La partida terminó en tablas por el límite de jugadas.
    [time] Se agotó el tiempo, pero el otro bando no podía dar mate, así que la partida terminó en tablas.
   *[other] La partida terminó en tablas.
}
story-accuracy = { DOES($side, you: "jugaste", they: "jugaron") } con una precisión del { $percent } %.
story-played-like = { DOES($side, you: "jugaste", they: "jugaron") } con una precisión del { $percent } %, al nivel de unos { $rating } puntos Elo.
story-lesson = La lección para { $side ->
    [you] ti
   *[other] { SIDE($side) }
}: { phrase-advice }
phrase-advice = { $theme ->
   *[safe_pieces] antes de cada jugada, comprobar qué podría capturar después el rival.
    [threats] tras cada jugada del rival, preguntarse qué amenaza.
    [forcing_replies] antes de cada jugada, buscar los jaques, las capturas y las amenazas con que puede responder el rival.
    [captures] mirar todas las capturas antes de elegir una jugada.
    [forcing_moves] mirar los jaques, las capturas y las amenazas antes de elegir una jugada tranquila.
    [mates] mirar todos los jaques, porque alguno puede llevar al mate.
    [forks] vigilar los ataques dobles, en los que una pieza ataca dos a la vez.
    [pins] vigilar las clavadas y las enfiladas siempre que haya dos piezas en una misma línea.
    [discovered_attacks] vigilar los ataques a la descubierta, en los que una pieza despeja el camino de otra.
    [stalemate] con mucha ventaja, dejar al rival una jugada legal.
    [king_safety] mantener el rey a cubierto y vigilar los jaques del rival.
    [pawns] los peones no retroceden, así que conviene preguntarse qué debilita cada avance o cambio.
    [activity] mantener las piezas en casillas donde tengan algo que hacer.
    [trades] antes de un cambio, preguntarse a quién le quedarán mejores piezas.
    [opening] en la apertura, desarrollar las piezas, luchar por el centro y enrocarse.
    [endings] estudiar los finales, en los que deciden el rey y los peones pasados.
}
story-lesson-example = { $count ->
    [1] Fue importante en la jugada { $number }, con { $played }.
   *[other] Fue importante { $count } veces, sobre todo en la jugada { $number }, con { $played }.
}
story-faultless = { DOES($side, you: "no cometiste", they: "no cometieron") } ningún error serio.

### A mistake that is tried again. These speak to whoever tries it.

retry-right = Correcto.
retry-best = La elección del entrenador era { $best }.
retry-as-played = Esa es la jugada de la partida. Busca una mejor.
retry-wrong = Hay una jugada mejor. Inténtalo de nuevo.
