### The report on a player, who is always "you". Each message is a line.

phrase-report-usual = (lo habitual: { $usual ->
    [0] menos de 1
   *[other] alrededor de { $usual }
})
phrase-report-standing = { $standing ->
    [better] { " " }Es claramente mejor que lo habitual.
    [worse] { " " }Es claramente peor que lo habitual.
   *[unclear] { "" }
}
phrase-report-results = { $wins } { $wins ->
    [one] ganada
   *[other] ganadas
}, { $draws } en tablas, { $losses } { $losses ->
    [one] perdida
   *[other] perdidas
}. Precisión: { $accuracy } % (lo habitual: { $usual_accuracy } %); puntuación: { $score } % (lo habitual: { $usual_score } %).{ $standing ->
    [better] { " " }Esa puntuación es claramente mejor que la habitual.
    [worse] { " " }Esa puntuación es claramente peor que la habitual.
   *[unclear] { "" }
}
phrase-report-theme = { $theme ->
   *[safe_pieces] Material colgado
    [threats] Amenazas ignoradas
    [forcing_replies] Respuestas forzantes no previstas
    [captures] Capturas desaprovechadas o mal elegidas
    [forcing_moves] Jugadas forzantes desaprovechadas
    [mates] Mates desaprovechados
    [forks] Ataques dobles desaprovechados o permitidos
    [pins] Clavadas y enfiladas desaprovechadas o permitidas
    [discovered_attacks] Ataques a la descubierta desaprovechados o permitidos
    [stalemate] Ahogados permitidos
    [king_safety] Descuidos en la seguridad del rey
    [pawns] Errores en la estructura de peones
    [activity] Errores en el juego de piezas
    [trades] Malos cambios
    [opening] Errores en los principios de la apertura
    [endings] Errores en la técnica de finales
    [winning] Posiciones ganadoras desaprovechadas
    [clock] Apuros de tiempo
}

report-scope = Informe sobre { $games ->
    [one] una partida
   *[other] { $games } partidas
}. «Lo habitual» se refiere a jugadores de { $rating } puntos en la escala de Lichess. Una diferencia puede deberse al azar, salvo que se diga que es clara.
report-heading = { $section ->
   *[results] Resultados
    [openings] Aperturas
    [accuracy] Precisión
    [advantages] Posiciones ganadoras y perdidas
    [clock] El reloj
    [mistakes] Errores
    [training] Qué entrenar ahora
}
report-results = { $color ->
    [white] Con blancas
    [black] Con negras
   *[both] En total
}: { phrase-report-results }
report-opening = { $name }, con { $color ->
   *[white] blancas
    [black] negras
}: { phrase-report-results }
report-accuracy = { $phase ->
   *[all] En toda la partida
    [opening] En la apertura
    [middlegame] En el medio juego
    [endgame] En el final
}: { $accuracy } % (lo habitual: { $usual_accuracy } %).{ phrase-report-standing }
report-not-won = Posiciones ganadoras que no ganaste: { $count } de { $games } { phrase-report-usual }.{ phrase-report-standing }
report-saved = Posiciones perdidas que salvaste: { $count } de { $games } { phrase-report-usual }.{ phrase-report-standing }
report-time-trouble = Partidas con reloj en las que tuviste apuros de tiempo: { $count } de { $games } { phrase-report-usual }.{ phrase-report-standing }
report-hurried = Errores en apuros de tiempo: { $count } en { $moves ->
    [one] una jugada relevante
   *[other] { $moves } jugadas relevantes
} { phrase-report-usual }.{ phrase-report-standing }
report-mistakes = Todos los errores, incluidos los graves: { $count } en { $moves ->
    [one] una jugada relevante
   *[other] { $moves } jugadas relevantes
} { phrase-report-usual }.{ phrase-report-standing }
report-theme = { phrase-report-theme }: { $count } { phrase-report-usual }.{ phrase-report-standing }
report-too-few-games = Hay muy pocas partidas para saberlo. Un consejo requiere al menos { $needed ->
    [one] una partida
   *[other] { $needed } partidas
}.
report-no-weakness = En estas partidas no destaca claramente ningún tipo de error en particular. Con más partidas podría aparecer alguno.
report-lesson = { phrase-report-theme }. { $cause ->
   *[weakness] Es un punto débil claro.
    [cost] No es un punto débil claro, pero está entre los errores que más te cuestan.
} La lección: { $theme ->
    [winning] con una posición ganadora, buscar el contrajuego del rival antes de cada jugada.
    [clock] hacer más rápido las jugadas fáciles y guardar tiempo para el final.
   *[other] { phrase-advice }
}
report-position = Partida { $game }, jugada { $number }: jugaste { $played }, y era mejor { $best }.
