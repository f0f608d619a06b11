### Hints, step by step. They speak to the side to move.

## The second and third steps

hint-piece = Ziehe mit { THE($piece, case: "dat") }, { GENDER($piece) ->
        [feminine] die
       *[masculine] der
    } auf { SQUARE($piece) } steht.
hint-drop = Setze { A($piece, case: "acc") } ein.
hint-play = Spiele { $choice }.

## Mate and material

phrase-hint-tactic = { $tactic ->
        [fork] eine Gabel
        [pin] eine Fesselung
        [skewer] einen Spieß
        [discovered_attack] einen Abzugsangriff
        [double_check] ein Doppelschach
        [hanging_piece] eine ungedeckte Figur
        [trapped_piece] einen Weg, eine Figur zu fangen
        [deflection] einen Weg, einen Verteidiger abzulenken
        [attraction] einen Weg, eine Figur auf ein schlechtes Feld zu lenken
        [back_rank_mate] ein Grundreihenmatt
        [smothered_mate] ein ersticktes Matt
        [promotion] einen Weg zur Umwandlung
        [capturing_defender] einen Weg, einen Verteidiger zu beseitigen
       *[sacrifice] ein Opfer
    }
phrase-hint-mate = Matt in { $moves ->
        [1] einem Zug
       *[other] { $moves } Zügen
    }
hint-mate = Suche ein { phrase-hint-mate }.
hint-mate-by-tactic = Es gibt ein { phrase-hint-mate }. Suche { phrase-hint-tactic }.
hint-tactic = Suche { phrase-hint-tactic }.
hint-win = Du kannst { LIST($won, case: "acc") } gewinnen.
hint-win-for = Du kannst { LIST($won, case: "acc") } für { LIST($given, case: "acc") } gewinnen.
hint-recapture = Suche die beste Art zurückzuschlagen.
hint-capture = Suche einen guten Schlagzug.
hint-check = Suche ein nützliches Schach.
hint-perpetual-check = Suche ein Remis durch Dauerschach.

## A threat to meet

hint-answer-check = Finde die beste Antwort auf das Schach.
hint-stop-mate = { DOES($side, you: "drohst", they: "droht") } Matt.
hint-stop-fork = { DOES($side, you: "drohst", they: "droht") } eine Gabel.
hint-stop-attack = { DOES($side, you: "drohst", they: "droht") } mit einem Zug, der { LIST($target, case: "acc") } gewinnt.
hint-stop-promotion = { DOES($side, you: "drohst", they: "droht") } umzuwandeln.
hint-save-piece = { DOES($side, you: "drohst", they: "droht") }, { LIST($target, case: "acc") } zu schlagen.
hint-unpin = Eine deiner Figuren ist gefesselt. Befreie sie.
hint-leave-line = Eine gegnerische Figur steht in einer Linie mit einer deiner wertvollen Figuren. Geh aus dieser Linie.
hint-support = Bei dir steht { A($target) } unter Druck. Verstärke die Deckung.
hint-protect = Etwas in deiner Stellung ist ungedeckt. Decke es.
hint-keep-out = Nimm einer gegnerischen Figur ein gutes Feld.
hint-step-aside = Bei dir kann { A($piece) } mit Tempo angegriffen werden. Komm dem zuvor.
hint-blunt = Sperre die Diagonale eines gegnerischen Läufers.

## A threat to make

hint-double-attack = Suche einen Zug mit zwei Drohungen zugleich.
hint-threaten-mate = Suche einen Zug, der Matt droht.
hint-threaten-promotion = Suche einen Zug, der eine Umwandlung droht.
hint-threaten-fork = Suche einen Zug, der eine Gabel droht.
hint-threaten-attack = Bereite einen Angriff vor, der eine Figur gewinnen würde.
hint-threaten = Suche einen Weg, { LIST($target, case: "acc") } zu bedrohen.
hint-attack-pinned = Eine gegnerische Figur ist gefesselt. Greife sie noch einmal an.
hint-develop-with-threat = Bringe eine neue Figur mit einer Drohung ins Spiel.
hint-drive-away = Vertreibe eine gegnerische Figur.
hint-gain-time = Gewinne ein Tempo, indem du eine Figur angreifst.
hint-uncover = Ziehe eine Figur so ab, dass eine andere etwas droht.
hint-pin = Fessle eine gegnerische Figur.
hint-add-attacker = Du greifst schon { A($target, case: "acc") } an. Erhöhe den Druck.
hint-weak-pawn = Nimm einen schwachen Bauern ins Visier.

## The kings

hint-king-to-safety = Bringe deinen { NAME($king, case: "acc") } in Sicherheit.
hint-prepare-castling = Bereite die Rochade vor.
hint-luft = Dein König hat kein Luftloch. Verschaffe ihm eines.
hint-attack-king = Führe eine weitere Figur in den Angriff gegen { THE($king, case: "acc") }.
hint-guard-king = Dein { NAME($king) } braucht einen weiteren Verteidiger.
hint-storm = Öffne mit einem Bauern Linien gegen den König.

## Pawns

hint-make-passed-pawn = Bilde einen Freibauern.
hint-push-passed-pawn = Nutze deinen Freibauern.
hint-strike-centre = Greife das gegnerische Zentrum an.
hint-pawn-break = Suche einen Bauernhebel.
hint-take-centre = Besetze das Zentrum.
hint-free-piece = Eine deiner Figuren ist verstellt. Öffne ihr den Weg.
hint-support-centre = Stütze dein Zentrum.
hint-support-pawn = Einer deiner Bauern braucht die Stütze eines anderen.
hint-prepare-advance = Ein Bauernvorstoß wäre stark. Bereite ihn zuerst vor.
hint-gain-space = Gewinne Raum { $part ->
        [queenside] am Damenflügel
        [kingside] am Königsflügel
       *[centre] im Zentrum
    }.

## Pieces

hint-develop = Bringe eine neue Figur ins Spiel.
hint-connect-rooks = Verbinde deine { NAME($piece, case: "acc", number: "plural") }.
hint-outpost = Suche für eine Figur ein vorgerücktes Feld, das kein Bauer angreifen kann.
hint-blockade = Halte den gegnerischen Freibauern auf.
hint-seventh-rank = Dringe mit einer Figur in die gegnerische Stellung ein.
hint-double-rooks = Verdopple auf einer Linie.
hint-open-file = Nutze eine offene Linie.
hint-half-open-file = Nutze eine halboffene Linie.
hint-face = Stelle { THE($target, case: "dat") } des Gegners auf derselben Linie eine Figur gegenüber.
hint-central-file = Bringe eine Figur vom Flügel auf eine Zentrallinie.
hint-diagonal = Nutze eine lange Diagonale.
hint-centralise = Bringe eine Figur in die Brettmitte.
hint-activate = Du könntest { A($piece, case: "dat") } viel mehr Felder verschaffen.
hint-reroute = Ein besseres Feld für { A($piece, case: "acc") } ist zwei Züge entfernt.
hint-contest-centre = Kämpfe um ein Feld im Zentrum.
hint-leave-corner = Eine deiner Figuren steht untätig in der Ecke. Bringe sie ins Spiel.

## Trades

hint-trade-when-ahead = Du hast mehr Material. Suche einen Abtausch.
hint-trade-attacker = Tausche eine der angreifenden Figuren ab.
hint-trade-intruder = Eine gegnerische Figur steht in deiner Hälfte. Tausche sie ab.
hint-offer-trade = Biete einen Figurentausch an.
hint-avoid-trade = Bei dir kann { A($piece) } abgetauscht werden. Vermeide das lieber.
hint-keep-pieces = Du hast weniger Material. Vermeide den Abtausch.
hint-damage-pawns = Suche einen Abtausch, der die gegnerischen Bauern schwächt.
hint-bishop-pair = Dein Gegner hat das Läuferpaar. Tausche einen der Läufer ab.
hint-open-a-file = Öffne eine Linie für einen Turm.
hint-trade-in-centre = Suche einen Abtausch im Zentrum.

## When no purpose is found

hint-improve = Suche einen Zug, der deine Stellung verbessert.
