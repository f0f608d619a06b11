### Endings and their methods.

## What a move does to the result

ending-win-to-draw = Das macht aus einem Gewinn ein Remis.
ending-win-to-loss = Das macht aus einem Gewinn einen Verlust.
ending-draw-to-loss = Das macht aus einem Remis einen Verlust.

## King and pawn against king

ending-key-square = Der Zug bringt den König auf ein Schlüsselfeld des Bauern ({ $keys }), von dem aus er ihn zur
    Umwandlung führen kann.
ending-towards-key-squares = Der Zug steuert die Schlüsselfelder des Bauern an: { $keys }.
ending-king-guards-path = Der Zug sichert den Weg des Bauern auf { $pawn }, damit er vorrücken kann.
ending-escorted-push = Der Bauer rückt vor, da sein König jetzt den Weg sichert.
ending-wins-last-pawn = Der Zug geht auf den Bauern auf { $pawn } los, dessen König zu weit weg ist, um ihn zu retten.
ending-stays-in-front = Der Zug stellt den König vor den Bauern und versperrt ihm den Weg.
ending-guards-key-squares = Der Zug kommt rechtzeitig, um { OWN($king, case: "acc") } von den Schlüsselfeldern des
    Bauern fernzuhalten: { $keys }.
ending-pawn-too-soon = Der Bauer zieht zu früh: Zuerst muss der König vor ihn. Jetzt kann er von den Schlüsselfeldern
    { $keys } ferngehalten werden.
ending-loses-key-squares = Zum Gewinn muss { OWN($king) } ein Schlüsselfeld des Bauern erreichen ({ $keys }), und das
    lässt sich jetzt verhindern.
ending-pawn-falls = Jetzt kann { OWN($king) } den Bauern auf { $pawn } erobern, dessen König zu weit weg ist.
ending-seventh-with-check = Ein Bauer, der mit Schach auf die vorletzte Reihe zieht, gewinnt nicht: Nach { $reply } geht
    er verloren, oder es wird patt.
ending-allows-key-square = Mit { $reply } erreicht { OWN($king) } ein Schlüsselfeld des Bauern ({ $keys }) und kann ihn
    zur Umwandlung führen.
ending-concedes-key-squares = { OWN($king) } ist nicht mehr von den Schlüsselfeldern des Bauern fernzuhalten: { $keys }.
ending-pawn-gets-through = Nach { $reply } ist der Bauer nicht mehr aufzuhalten.
ending-hint-key-square = Der König geht voran. Steuere ein Schlüsselfeld vor dem Bauern an.
ending-hint-escorted-push = Dein König steht gut, um den Bauern zu begleiten.
ending-hint-stay-in-front = Bleib vor dem Bauern, bereit, die Opposition zu nehmen.
ending-hint-guard-key-squares = Halte den anderen König von den Schlüsselfeldern vor seinem Bauern fern.

## Pawn endings

ending-opposition = Der Zug nimmt die Opposition: Die Könige stehen sich gegenüber, und { OWN($king) } muss ausweichen.
ending-distant-opposition = Der Zug nimmt die Fernopposition: Zwischen den Königen liegt eine ungerade Zahl von Feldern,
    und { OWN($king) } muss ziehen.
ending-spare-move = Der Zug nutzt ein Reservetempo des Bauern, um die Opposition zu haben, und { OWN($king) } muss
    ausweichen.
ending-outruns-king = Der Zug lässt den Bauern laufen: { OWN($king, capital: "always") } steht außerhalb seines Quadrats und holt ihn nicht
    ein.
ending-enters-square = Der König betritt das Quadrat des Bauern auf { $pawn } und holt ihn so ein.
ending-race = Der Zug verliert im Bauernrennen keine Zeit: Dieser Bauer braucht bis zur Umwandlung noch { $moves ->
        [one] einen Zug
       *[other] { $moves } Züge
    }, der auf { $rival } noch { $rival_moves }.
ending-breakthrough = Das ist ein Durchbruch: Ein Bauer wird geopfert, damit ein anderer durchkommt.
ending-good-trade = Der Zug führt zum Abtausch der letzten Figuren, und { $result ->
        [won] das Bauernendspiel ist gewonnen
        [drawn] das Bauernendspiel ist remis
       *[ahead] ein Mehrbauer zählt im Bauernendspiel am meisten
    }.
ending-bad-trade = Nach { $line } sind die letzten Figuren getauscht, und das Bauernendspiel ist { $result ->
        [lost] verloren
       *[drawn] nur remis
    }.
ending-missed-trade = Das verpasst die Abwicklung in ein { $result ->
        [won] gewonnenes
       *[drawn] remises
    } Bauernendspiel: { $line }.
ending-gives-opposition = Jetzt kann { OWN($king) } mit { $reply } die Opposition nehmen, und der andere König muss
    ausweichen.
ending-wastes-spare-move = Das verbraucht ein Reservetempo. Jetzt kann { OWN($king) } mit { $reply } die Opposition
    nehmen, und der andere König muss ausweichen.
ending-last-spare-move = Das verbraucht das letzte Reservetempo. Von nun an muss { OWN($king) } ziehen, auch wenn er auf
    seinem besten Feld steht.
ending-outside-square = { OWN($king) } steht außerhalb des Quadrats des Bauern auf { $pawn } und holt ihn nicht ein.
ending-lets-king-into-square = Der Bauer auf { $pawn } hätte { OWN($king, case: "dat") } davonlaufen können, der jetzt
    mit { $reply } sein Quadrat betritt.
ending-slow-in-race = Das verliert im Bauernrennen ein Tempo: Der Bauer auf { $pawn } braucht bis zur Umwandlung noch
    { $moves ->
        [one] einen Zug
       *[other] { $moves } Züge
    }, der auf { $rival } noch { $rival_moves }.
ending-allows-breakthrough = Das erlaubt den Durchbruch { $reply }, der einen Bauern opfert, damit ein anderer
    durchkommt.
ending-hint-opposition = Suche einen Weg, die Opposition zu nehmen.
ending-hint-spare-move = Die Könige stehen sich gegenüber. Gib den Zug ab, ohne deinen König zu bewegen.
ending-hint-outrun-king = Denk an die Quadratregel: Kann der andere König deinen Bauern einholen?
ending-hint-enter-square = Ein Bauer droht davonzulaufen. Hol ihn mit der Quadratregel ein.
ending-hint-race = Es ist ein Bauernrennen. Zähle, wie viele Züge jede Seite bis zur Umwandlung braucht.
ending-hint-breakthrough = Suche einen Durchbruch: Opfere einen Bauern, damit ein anderer durchkommt.
ending-hint-trade = Berechne das Bauernendspiel, das nach dem Abtausch der letzten Figuren bliebe.

## The active king

ending-king-stops-passer = Der Zug holt den König heran, um den Freibauern auf { $pawn } aufzuhalten.
ending-king-attacks-pawn = Der König greift den Bauern auf { $pawn } an.
ending-king-heads-for-pawn = Der Zug schickt den König zum Bauern auf { $pawn }, den kein Bauer deckt.
ending-king-escorts = Der Zug führt den König heran, um den Freibauern auf { $pawn } zu begleiten.
ending-king-makes-way = Der König macht seinem Freibauern auf { $pawn } den Weg frei.
ending-king-bars-king = Der Zug lässt { OWN($king, case: "acc") } nicht herein und nimmt ihm { $squares }.
ending-king-centralises = Der Zug bringt den König näher ans Zentrum. Im Endspiel ist er eine Kampffigur.
ending-king-invades = Der König dringt in die gegnerische Hälfte ein und nähert sich dort den Bauern.
ending-opens-way-for-king = Der Zug räumt { $square }, damit der König dort herauskommen kann.
ending-lets-king-in = Das gibt die Kontrolle über { SQUARE($reply) } auf und lässt { OWN($king, case: "acc") } mit
    { $reply } eindringen.
ending-king-breaks-in = Das lässt { OWN($king, case: "acc") } eindringen, etwa nach { $line }.
ending-king-could-break-in = { phrase-reason-has } einen Weg übersehen, mit dem König einzudringen: { $line }.
ending-king-leaves-passer = Das entfernt den König vom Weg des Freibauern auf { $pawn }, den er aufhalten muss.
ending-hint-active-king = Im Endspiel ist der König eine Kampffigur. Aktiviere deinen.
ending-hint-way-for-king = Dein König will heraus. Öffne ihm einen Weg.
ending-hint-king-attacks = Suche einen Bauern, an den dein König herankommt.
ending-hint-king-escorts = Dein Freibauer braucht seinen König, der ihm den Weg bahnt.
ending-hint-bar-king = Der andere König will vorrücken. Lass ihn nicht herein.

## Passed pawns

ending-underpromotes = Der Zug verzichtet auf die Dame, denn mit ihr wäre es patt.
ending-supports-passer = Der Zug deckt { $square }, damit der Freibauer auf { $pawn } vorrücken kann.
ending-stops-passer = Der Zug kontrolliert { $square }, auf dem Weg des Freibauern auf { $pawn }.
ending-queen-against-pawn = Der Zug soll { OWN($king, case: "acc") } vor seinen Bauern zwingen. Jedes Mal, wenn er dort
    steht, gewinnt der andere König einen Schritt.
ending-gains-step = Der Zug bringt den König einen Schritt näher, solange der Bauer vom eigenen König blockiert ist.
ending-lifts-blockade = Das hebt die Blockade des Freibauern auf { $pawn } auf, der jetzt vorrücken kann.
ending-hint-underpromote = Prüfe vor der Umwandlung, ob es patt wäre.
ending-hint-support-passer = Hilf deinem Freibauern beim nächsten Schritt.
ending-hint-stop-passer = Dein Gegner hat einen Freibauern. Finde den Weg, ihn aufzuhalten.
ending-hint-queen-against-pawn = Zwinge den König mit deiner Dame vor seinen Bauern. Immer wenn er dort steht, führe
    deinen König heran.

## Rook endings

ending-rook-behind-passer = Der Zug stellt den Turm hinter den Freibauern auf { $pawn }, wo er jeden seiner Schritte
    überwacht.
ending-rook-behind-own-passer = Der Zug stellt den Turm hinter den eigenen Freibauern auf { $pawn }, wo er jeden seiner
    Schritte unterstützt.
ending-cuts-off-king = Der Zug schneidet { OWN($king, case: "acc") } vom Bauern auf { $pawn } ab: Er kann die Sperre des
    Turms nicht überschreiten.
ending-checking-distance = Der Zug bringt den Turm dorthin, wo er { OWN($king, case: "dat") } aus sicherer Entfernung
    Schach geben kann.
ending-lucena-check = Der Zug drängt { OWN($king, case: "acc") } eine Linie weiter vom Bauern ab. Das ist der erste
    Schritt in der Lucena-Stellung, der Brückenbau der zweite.
ending-lucena-bridge = Der Zug baut die Lucena-Brücke: Von dieser Reihe aus wird der Turm seinen König vor Schachs
    schützen.
ending-lucena-walk = Der Zug führt den König zur Brücke, wo der Turm die Schachs abblocken kann.
ending-lucena-block = Der Zug vollendet die Brücke: Der Turm blockt das Schach, und der Bauer wandelt sich um.
ending-philidor-rank = Das ist Philidors Remismethode: Der Turm hält seine dritte Reihe und lässt
    { OWN($king, case: "acc") } nicht herein.
ending-philidor-checks = Der Zug folgt Philidors Remismethode: Der Bauer ist vorgerückt, also kann sich
    { OWN($king) } vor Schachs von hinten nicht verstecken.
ending-frees-king = Der Turm schnitt { OWN($king, case: "acc") } vom Bauern auf { $pawn } ab. Jetzt kommt er heran.
ending-rook-leaves-passer = Der Turm stand am besten hinter dem Freibauern auf { $pawn }, der jetzt vorrücken kann.
ending-leaves-third-rank = Bei Philidors Remismethode hält der Turm seine dritte Reihe, bis der Bauer sie betritt.
    Jetzt dringt { OWN($king) } mit { $reply } ein.
ending-hint-rook-behind = Türme gehören hinter die Freibauern.
ending-hint-cut-off = Schneide den anderen König vom Freibauern ab.
ending-hint-checking-distance = Ein Turm ist aus der Ferne am stärksten. Bereite Schachs aus der Distanz vor.
ending-hint-lucena = { $stage ->
        [check] Das ist die Lucena-Stellung. Dränge den König ab und baue dann eine Brücke.
        [bridge] Das ist die Lucena-Stellung. Baue eine Brücke, die deinen König vor Schachs schützt.
        [walk] Die Brücke ist bereit. Geh mit deinem König auf sie zu.
       *[block] Vollende die Brücke, dann hören die Schachs auf.
    }
ending-hint-philidor = { $stage ->
        [rank] Nutze Philidors Remismethode: Lass den anderen König nicht auf deine dritte Reihe.
       *[checks] Der Bauer ist vorgerückt, und sein König hat keinen Schutz. Gib von weit hinten Schach.
    }

## A lead that cannot win

ending-rook-pawn-corner = Der König bleibt in Reichweite der Ecke { $corner }, aus der ihn ein Randbauer nicht vertreiben kann.
ending-wrong-bishop-corner = Der König bleibt in Reichweite der Ecke { $corner }. Der Läufer hat die falsche Farbe, um ihn von dort zu vertreiben.
ending-leaves-wrong-bishop = Der Zug lässt dem Gegner einen Randbauern mit dem falschen Läufer, der den König nicht von
    { $corner } vertreiben kann.
ending-leaves-rook-file = Der Zug holt den Bauern von der Randlinie, deren Umwandlungsfeld { $corner } der Läufer nicht
    kontrollieren kann.
ending-bars-corner = Der Zug hält { OWN($king, case: "acc") } von der Ecke { $corner } fern, aus der ihn dieser Läufer
    nie vertreiben könnte.
ending-wrong-bishop = Der Läufer hat die falsche Farbe für den Randbauern: Er kontrolliert { $corner } nicht, also ist
    { OWN($king) } aus dieser Ecke nicht zu vertreiben.
ending-only-rook-pawn = Ein Randbauer reicht nicht: { OWN($king, capital: "always") } erreicht die Ecke { $corner } und ist von dort nicht
    zu vertreiben.
ending-takes-last-pawn = Der Zug beseitigt den letzten Bauern des Gegners, und { $left ->
        [bishop] ein Läufer allein kann
        [knight] ein Springer allein kann
       *[knights] zwei Springer allein können
    } kein Matt erzwingen.
ending-loses-last-pawn = Nach { $line } ist der letzte Bauer weg, und { $left ->
        [bishop] ein Läufer allein kann
        [knight] ein Springer allein kann
       *[knights] zwei Springer allein können
    } kein Matt erzwingen.
ending-hint-rook-pawn-corner = Gegen einen Randbauern steht dein König in der Ecke vor ihm sicher.
ending-hint-wrong-bishop = Ein Randbauer gewinnt mit dem falschen Läufer nicht, wenn dein König die Ecke hält.
ending-hint-avoid-wrong-bishop = Dein Läufer kontrolliert die Ecke nicht, in der dein Randbauer einzieht. Lass nicht zu,
    dass sich der andere König dort hält.
ending-hint-last-pawn = Ohne Bauern hat dein Gegner zu wenig, um ein Matt zu erzwingen.

## The basic mates

ending-drives-back = Der Zug drängt den König einen Schritt weiter zum Rand.
ending-shrinks-box = Der Zug sperrt den einsamen König in einen kleineren Käfig aus { $squares ->
        [one] einem Feld
       *[other] { $squares } Feldern
    }.
ending-king-approaches = Der Zug führt den König heran, damit er dem einsamen König Felder nimmt und beim Matt hilft.
ending-rook-keeps-away = Der Zug bringt den Turm außer Reichweite des Königs und hält die Sperre aufrecht.
ending-waiting-move = Das ist ein Wartezug, der die Sperre hält. Der einsame König muss weichen oder sich dem anderen
    König gegenüberstellen und ein Schach hinnehmen.
ending-method-queen = { $stage ->
        [centre] Die Dame engt den einsamen König ein, bis er am Rand steht. Dann kommt ihr König zum Matt heran.
       *[edge] Die Dame hält den einsamen König am Rand und lässt ihm ein freies Feld, während ihr König zum Matt
            herankommt.
    }
ending-method-rook = { $stage ->
        [centre] Der Turm sperrt den einsamen König ab, und der eigene König drängt ihn zum Rand.
       *[edge] Der Turm hält den einsamen König am Rand und setzt matt, sobald sich die Könige gegenüberstehen.
    }
ending-method-ladder = Mit zwei Schwerfiguren gelingt das Treppenmatt: Eine sperrt den König ab, die andere drängt ihn
    mit Schach zurück, bis das Brett zu Ende ist.
ending-method-bishops = { $stage ->
        [centre] Zwei Läufer auf benachbarten Diagonalen bilden eine Mauer. Mit Hilfe ihres Königs drängen sie den
            einsamen König an den Rand.
       *[edge] Zwei Läufer setzen in der Ecke matt. Ihr König hält den einsamen König am Rand, während sie ihm Feld um
            Feld nehmen.
    }
ending-method-bishop-knight = { $stage ->
        [centre] König, Läufer und Springer drängen den einsamen König zuerst gemeinsam an den Rand. Das Matt lässt sich
            nur in den Ecken { $corners } erzwingen.
        [edge] Das Matt lässt sich nur in den Ecken der Läuferfarbe erzwingen, { $corners }. Der einsame König wird am
            Rand dorthin getrieben, und der Springer deckt die Felder, die der Läufer nicht erreicht.
       *[corner] Der einsame König steht nahe einer Ecke der Läuferfarbe. König und Läufer sperren ihn dort ein, und der
            Springer kommt zum Matt heran.
    }
ending-hold-out-in-centre = Ein einsamer König hält am längsten durch, wenn er Rand und Ecken meidet.
ending-hold-out-in-corner = Gegen Läufer und Springer hält sich ein einsamer König am längsten im Zentrum und danach bei
    den Ecken, die der Läufer nicht angreifen kann, { $corners }.
ending-hint-check-in-opposition = Die Könige stehen sich gegenüber, also drängt ein Schach den anderen zurück.
ending-hint-drive-back = Suche ein Schach, das den König zum Rand drängt.
ending-hint-knights-move = Verkleinere den Käfig des Königs, indem deine Dame im Springerabstand bleibt. Lass ihm immer
    ein freies Feld.
ending-hint-shrink-box = Ein Schach ist nicht nötig. Sperre den König in einen kleineren Käfig.
ending-hint-bring-king = { $stage ->
        [centre] Führe deinen König heran, damit er hilft, den anderen an den Rand zu drängen.
       *[edge] Der König sitzt am Rand fest. Führe deinen zum Matt heran und vermeide ein Patt.
    }
ending-hint-rook-keeps-away = Dein Turm steht in Reichweite des Königs. Zieh ihn weit weg, ohne den König
    herauszulassen.
ending-hint-waiting-move = Mach einen Wartezug, der den König eingesperrt lässt.

## Zugzwang

ending-zugzwang = Danach { VERB($side, you: "bist", they: "ist") } { SIDE($side) } im Zugzwang: Es droht nichts, aber
    jeder Zug verliert Material.
ending-allows-zugzwang = Das erlaubt { $reply }, und dann { VERB($side, you: "bist", they: "ist") } { SIDE($side) } im
    Zugzwang: Jeder Zug verliert Material.
ending-hint-zugzwang = Deinem Gegner gehen die guten Züge aus. Suche den Zugzwang.
