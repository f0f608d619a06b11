### The story of a game.

story-unfinished = Die Partie ist erst bis zum { $number }. Zug analysiert.
story-opening = Eröffnung: { $name } ({ $eco }).
story-left-theory = { DOES($side, you: "hast", they: "hat") } die benannten Eröffnungsvarianten im { $number }. Zug mit { $played } verlassen.
story-turn = Die Partie kippte im { $number }. Zug, als { SIDE($side) } { $played } gespielt { VERB($side, you: "hast", they: "hat") }.
story-won = { DOES($side, you: "hast", they: "hat") } gewonnen.
story-won-by-mate = { DOES($side, you: "hast", they: "hat") } durch Matt gewonnen.
story-won-on-time = { DOES($side, you: "hast", they: "hat") } auf Zeit gewonnen.
story-drawn = { $cause ->
    [stalemate] Die Partie endete mit einem Patt und damit remis.
    [repetition] Die Partie endete remis durch Stellungswiederholung.
    [no_mate] Die Partie endete remis, weil keine Seite mehr mattsetzen konnte.
    [move_limit] Die Partie endete remis, weil die Höchstzahl an Zügen erreicht war.
    [time] Die Zeit lief ab, aber die andere Seite konnte nicht mehr mattsetzen, also endete die Partie remis.
   *[other] Die Partie endete remis.
}
story-accuracy = { DOES($side, you: "hast", they: "hat") } mit { $percent } % Genauigkeit gespielt.
story-played-like = { DOES($side, you: "hast", they: "hat") } mit { $percent } % Genauigkeit gespielt, was etwa einer Wertungszahl von { $rating } entspricht.
story-lesson = Die Lehre für { SIDE($side, case: "acc") }: { phrase-advice }
phrase-advice = { $theme ->
   *[safe_pieces] vor jedem Zug prüfen, was der Gegner danach schlagen könnte.
    [threats] nach jedem gegnerischen Zug fragen, was er droht.
    [forcing_replies] vor jedem Zug prüfen, mit welchen Schachs, Schlagzügen und Drohungen der Gegner antworten kann.
    [captures] vor der Wahl eines Zuges jeden Schlagzug ansehen.
    [forcing_moves] vor einem ruhigen Zug erst Schachs, Schlagzüge und Drohungen ansehen.
    [mates] jedes Schach ansehen, denn eines kann zum Matt führen.
    [forks] auf Gabeln achten, bei denen eine Figur zwei zugleich angreift.
    [pins] auf Fesselungen und Spieße achten, sobald zwei Figuren auf einer Linie stehen.
    [discovered_attacks] auf Abzugsangriffe achten, bei denen eine Figur einer anderen den Weg frei macht.
    [stalemate] bei großem Vorteil dem Gegner immer einen legalen Zug lassen.
    [king_safety] den König geschützt halten und auf gegnerische Schachs achten.
    [pawns] Bauern können nicht zurück, also bei jedem Bauernzug und Abtausch fragen, was er schwächt.
    [activity] die Figuren auf Feldern halten, auf denen sie etwas zu tun haben.
    [trades] vor einem Abtausch fragen, wem die besseren Figuren bleiben.
    [opening] in der Eröffnung die Figuren entwickeln, um das Zentrum kämpfen und rochieren.
    [endings] das Endspiel üben, in dem der König und die Freibauern entscheiden.
}
story-lesson-example = { $count ->
    [1] Darauf kam es im { $number }. Zug an, bei { $played }.
   *[other] Darauf kam es { $count }-mal an, vor allem im { $number }. Zug, bei { $played }.
}
story-faultless = { DOES($side, you: "hast", they: "hat") } keinen ernsten Fehler gemacht.

### A mistake that is tried again. These speak to whoever tries it.

retry-right = Richtig.
retry-best = Die Wahl des Trainers war { $best }.
retry-as-played = Das ist der Partiezug. Suche einen besseren.
retry-wrong = Es gibt einen besseren Zug. Versuche es noch einmal.
