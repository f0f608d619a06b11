### The report on a player, who is always "you". Each message is a line.

phrase-report-usual = (üblich: { $usual ->
    [0] unter 1
   *[other] etwa { $usual }
})
phrase-report-standing = { $standing ->
    [better] { " " }Das ist deutlich besser als üblich.
    [worse] { " " }Das ist deutlich schlechter als üblich.
   *[unclear] { "" }
}
phrase-report-results = { $wins } gewonnen, { $draws } remis, { $losses } verloren. Genauigkeit { $accuracy } % (üblich: { $usual_accuracy } %), Punktausbeute { $score } % (üblich: { $usual_score } %).{ $standing ->
    [better] { " " }Diese Ausbeute ist deutlich besser als üblich.
    [worse] { " " }Diese Ausbeute ist deutlich schlechter als üblich.
   *[unclear] { "" }
}
phrase-report-theme = { $theme ->
   *[safe_pieces] Eingestelltes Material
    [threats] Übersehene Drohungen
    [forcing_replies] Übersehene zwingende Antworten
    [captures] Verpasste oder falsch gewählte Schlagzüge
    [forcing_moves] Verpasste zwingende Züge
    [mates] Verpasste Matts
    [forks] Verpasste oder zugelassene Gabeln und Doppelangriffe
    [pins] Verpasste oder zugelassene Fesselungen und Spieße
    [discovered_attacks] Verpasste oder zugelassene Abzugsangriffe
    [stalemate] Zugelassenes Patt
    [king_safety] Fehler bei der Königssicherheit
    [pawns] Fehler in der Bauernstruktur
    [activity] Fehler im Figurenspiel
    [trades] Ungünstige Abtausche
    [opening] Verstöße gegen Eröffnungsprinzipien
    [endings] Fehler in der Endspieltechnik
    [winning] Nicht gewonnene Gewinnstellungen
    [clock] Zeitnot
}

report-scope = Ein Bericht über { $games ->
    [one] eine Partie
   *[other] { $games } Partien
}. „Üblich“ gilt für Spieler mit der Wertungszahl { $rating } auf der Skala von Lichess. Ein Unterschied kann Zufall sein, sofern er nicht als deutlich bezeichnet wird.
report-heading = { $section ->
   *[results] Ergebnisse
    [openings] Eröffnungen
    [accuracy] Genauigkeit
    [advantages] Gewinn- und Verluststellungen
    [clock] Die Uhr
    [mistakes] Fehler
    [training] Was du als Nächstes üben solltest
}
report-results = { $color ->
    [white] Mit Weiß
    [black] Mit Schwarz
   *[both] Insgesamt
}: { phrase-report-results }
report-opening = { $name }, mit { $color ->
   *[white] Weiß
    [black] Schwarz
}: { phrase-report-results }
report-accuracy = { $phase ->
   *[all] In der ganzen Partie
    [opening] In der Eröffnung
    [middlegame] Im Mittelspiel
    [endgame] Im Endspiel
}: { $accuracy } % (üblich: { $usual_accuracy } %).{ phrase-report-standing }
report-not-won = Gewinnstellungen, die du nicht gewonnen hast: { $count } von { $games } { phrase-report-usual }.{ phrase-report-standing }
report-saved = Verluststellungen, die du gerettet hast: { $count } von { $games } { phrase-report-usual }.{ phrase-report-standing }
report-time-trouble = Partien mit Uhr, in denen du in Zeitnot warst: { $count } von { $games } { phrase-report-usual }.{ phrase-report-standing }
report-hurried = Fehler in Zeitnot: { $count } in { $moves ->
    [one] einem Zug, auf den
   *[other] { $moves } Zügen, auf die
} es ankam { phrase-report-usual }.{ phrase-report-standing }
report-mistakes = Alle Fehler, auch die groben: { $count } in { $moves ->
    [one] einem Zug, auf den
   *[other] { $moves } Zügen, auf die
} es ankam { phrase-report-usual }.{ phrase-report-standing }
report-theme = { phrase-report-theme }: { $count } { phrase-report-usual }.{ phrase-report-standing }
report-too-few-games = Dafür sind es noch zu wenige Partien. Für einen Rat braucht es mindestens { $needed ->
    [one] eine Partie
   *[other] { $needed } Partien
}.
report-no-weakness = In diesen Partien fällt keine einzelne Fehlerart deutlich auf. Mehr Partien können eine zeigen.
report-lesson = { phrase-report-theme }. { $cause ->
   *[weakness] Das ist eine deutliche Schwäche.
    [cost] Das ist keine deutliche Schwäche, gehört aber zu deinen teuersten Fehlern.
} Die Lehre: { $theme ->
    [winning] in Gewinnstellung vor jedem Zug nach dem Gegenspiel des Gegners suchen.
    [clock] die einfachen Züge schneller spielen und Zeit für das Ende aufheben.
   *[other] { phrase-advice }
}
report-position = Partie { $game }, { $number }. Zug: Du hast { $played } gespielt, besser war { $best }.
