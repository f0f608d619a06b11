### What a move is for. Each purpose follows a sentence that names or praises the move.

## Praise, and how hard a move is

praise-good-move = Gut gespielt.
praise-well-found = Gut gesehen.
purpose-hard-to-find = Auf diesem Niveau finden das nur wenige.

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
        [fork] { " " }durch eine Gabel
        [pin] { " " }durch eine Fesselung
        [skewer] { " " }durch einen Spieß
        [discovered_attack] { " " }durch einen Abzugsangriff
        [double_check] { " " }durch ein Doppelschach
        [trapped_piece] { " " }durch Figurenfang
        [deflection] { " " }durch eine Ablenkung
        [capturing_defender] { " " }durch Beseitigen eines Verteidigers
        [mate_threat] { " " }durch eine Mattdrohung
       *[none] { "" }
    }
purpose-mates = { $moves ->
        [1] Der Zug setzt matt.
       *[other] Der Zug erzwingt Matt in { $moves } Zügen{ phrase-purpose-line }.
    }
purpose-recaptures = Der Zug schlägt auf { SQUARE($target) } zurück und nimmt dabei { THE($target, case: "acc") }.
purpose-takes = Der Zug schlägt { YOUR_AT($target, case: "acc") }.
purpose-wins-at-once = Der Zug gewinnt { YOUR_AT($target, case: "acc") }.
purpose-wins = Der Zug gewinnt{ phrase-purpose-tactic } { LIST($won, case: "acc") }{ phrase-purpose-line }.
purpose-wins-for = Der Zug gewinnt{ phrase-purpose-tactic } { LIST($won, case: "acc") } für { LIST($given, case: "acc") }{ phrase-purpose-line }.
purpose-promotes = Der Zug bringt { A($pawn, case: "acc") } zur Umwandlung{ phrase-purpose-line }.
purpose-forks = Der Zug gabelt { THE_AT($first, case: "acc") } und { THE_AT($second, case: "acc") }.
purpose-checks-forever = Der Zug hält durch Dauerschach das Remis.
purpose-opens-king = Der Zug opfert { THE($piece, case: "acc") }, um den Schutz { OWN($king, case: "gen") } aufzureißen.

## A threat that is met

purpose-meets-that-threat = Der Zug pariert diese Drohung.
purpose-stops-mate = Der Zug pariert die Mattdrohung { $threat }.
purpose-stops-fork = Der Zug verhindert die Gabel { $threat } gegen { YOUR($first, case: "acc") } und { YOUR($second, case: "acc") }.
purpose-stops-attack = Der Zug pariert die Drohung { $threat }, die { YOUR_AT($target, case: "acc") } kosten würde.
purpose-stops-promotion = Der Zug pariert die drohende Umwandlung { $threat }.
purpose-moves-away = Der Zug rettet { YOUR_AT($piece, case: "acc") } vor { THE_AT($attacker, case: "dat") }.
purpose-trades-attacked = { YOUR($piece) } war in Gefahr, und der Zug tauscht { GENDER($piece) ->
        [feminine] sie
       *[masculine] ihn
    } gegen { THE_AT($target, case: "acc") }.
purpose-removes-attacker = Der Zug beseitigt { THE_AT($attacker, case: "acc") } und damit die Drohung gegen { YOUR_AT($piece, case: "acc") }.
purpose-blocks = Der Zug schirmt { YOUR_AT($piece, case: "acc") } gegen { THE_AT($attacker, case: "acc") } ab.
purpose-defends = Der Zug deckt { YOUR_AT($piece, case: "acc") } gegen den Angriff { THE_AT($attacker, case: "gen") }.
purpose-develops-and-defends = Der Zug entwickelt { THE($piece, case: "acc") } und deckt { YOUR_AT($target, case: "acc") } gegen den Angriff.
purpose-unpins = Der Zug hebt die Fesselung { YOUR_AT($piece, case: "gen") } auf.
purpose-leaves-line = Der Zug nimmt { YOUR($piece, case: "acc") } aus der Wirkungslinie { THE_AT($attacker, case: "gen") }.
purpose-supports = Der Zug verstärkt die Deckung { YOUR_AT($piece, case: "gen") }, { GENDER($piece) ->
        [feminine] die
       *[masculine] der
    } unter Druck steht.
purpose-protects = Der Zug deckt { YOUR_AT($piece, case: "acc") }, { GENDER($piece) ->
        [feminine] die
       *[masculine] der
    } bisher ungedeckt war.
purpose-keeps-out = Der Zug nimmt { OWN($piece, case: "dat") } das Feld { $square }.
purpose-guards = Der Zug hält gegnerische Figuren von { $square } fern.
purpose-steps-aside = { YOUR($piece) } weicht aus, bevor der Angriff { $threat } kommt.
purpose-blunts = Der Zug sperrt die Diagonale { YOUR_AT($target, case: "gen") }.
purpose-prevents = Der Zug verhindert { $reply }.
purpose-ready-for = Danach lässt sich { $reply } mit { $answer } beantworten.
purpose-gets-there-first = Der Zug besetzt { $square }, bevor { $side ->
        [you] dein
        [white] der weiße
       *[black] der schwarze
    } Bauer dorthin ziehen kann, und hält ihn so zurück.

## A threat that is made

purpose-threatens-mate = Der Zug droht Matt durch { $threat }.
purpose-threatens-mate-and-piece = Der Zug droht Matt durch { $threat } und greift zugleich { YOUR_AT($target, case: "acc") } an.
purpose-attacks-two = Der Zug bedroht zugleich { YOUR_AT($first, case: "acc") } und { YOUR_AT($second, case: "acc") }.
purpose-checks-and-attacks = Der Zug gibt Schach und greift zugleich { YOUR_AT($target, case: "acc") } an.
purpose-threatens-promotion = Der Zug droht die Umwandlung { $threat }.
purpose-threatens-fork = Der Zug droht { $threat } mit einer Gabel gegen { YOUR($first, case: "acc") } und { YOUR($second, case: "acc") }.
purpose-threatens-attack = Der Zug droht { $threat } mit Gewinn { YOUR_AT($target, case: "gen") }.
purpose-threatens-capture = Der Zug droht, { YOUR_AT($target, case: "acc") } zu schlagen.
purpose-attacks-pinned = Der Zug nutzt die Fesselung aus und greift { YOUR_AT($target, case: "acc") } an.
purpose-develops-and-attacks = Der Zug entwickelt { THE($piece, case: "acc") } und bedroht { YOUR_AT($target, case: "acc") }.
purpose-drives-away = Der Zug vertreibt { YOUR($target, case: "acc") } von { SQUARE($target) }.
purpose-kicks = Der Zug greift { YOUR_AT($target, case: "acc") } mit { A($pawn, case: "dat") } an.
purpose-gains-time = Der Zug greift { YOUR_AT($target, case: "acc") } an und gewinnt so ein Tempo.
purpose-uncovers = Das ist ein Abzugsangriff { THE_AT($attacker, case: "gen") } gegen { YOUR_AT($target, case: "acc") }.
purpose-pins = Der Zug fesselt { YOUR_AT($target, case: "acc") } an { THE($second, case: "acc") }.
purpose-adds-attacker = Der Zug greift { YOUR_AT($target, case: "acc") } ein weiteres Mal an.
purpose-aims-at-weak-pawn = Der Zug zielt auf { YOUR_AT($target, case: "acc") }, den kein Bauer decken kann.
purpose-spoils-castling = Nach { $line } { VERB($side, you: "kannst", they: "kann") } { SIDE($side) } nicht mehr rochieren.
purpose-drives-king-out = Der Zug treibt { OWN($king, case: "acc") } ins Freie.

## The kings

purpose-castles = Der Zug bringt { YOUR($king, case: "acc") } in Sicherheit und { A($rook, case: "acc") } ins Spiel.
purpose-prepares-castling = Der Zug entwickelt { THE($piece, case: "acc") } und macht den Weg für die Rochade frei.
purpose-leaves-open-file = Der Zug nimmt { YOUR($king, case: "acc") } von einer Linie, auf der er keinen Schutz hatte.
purpose-leaves-centre = Der Zug bringt { YOUR($king, case: "acc") } aus dem Zentrum.
purpose-makes-luft = Der Zug verschafft { YOUR($king, case: "dat") } ein Luftloch.
purpose-joins-attack = Der Zug führt { THE($piece, case: "acc") } in den Angriff gegen { OWN($king, case: "acc") }.
purpose-joins-defence = Der Zug holt { THE($piece, case: "acc") } zur Verteidigung { OWN($king, case: "gen") } heran.
purpose-storms = Der Bauer rückt vor, um Linien gegen { OWN($king, case: "acc") } zu öffnen.
purpose-breaks-at-king = Der Zug greift { THE_AT($target, case: "acc") } an, um Linien gegen { OWN($king, case: "acc") } zu öffnen.

## Pawns

purpose-makes-passed-pawn = Der Zug bildet einen Freibauern.
purpose-pushes-passed-pawn = Der Zug bringt den Freibauern der Umwandlung näher.
purpose-strikes-centre = Der Zug kämpft um das Zentrum, indem er { YOUR_AT($target, case: "acc") } angreift.
purpose-breaks = Der Zug setzt einen Hebel gegen { YOUR_AT($target, case: "acc") } an, um Linien zu öffnen.
purpose-takes-centre = Der Zug besetzt das Zentrum mit einem Bauern.
purpose-takes-centre-and-frees = Der Zug besetzt das Zentrum mit einem Bauern und öffnet { YOUR_AT($piece, case: "dat") } den Weg.
purpose-frees = Der Zug öffnet { YOUR_AT($piece, case: "dat") } den Weg.
purpose-supports-pawn = Der Zug stützt { YOUR_AT($pawn, case: "acc") } mit einem weiteren Bauern.
purpose-prepares-advance = Der Zug bereitet den Vorstoß { $next } vor.
purpose-gains-space = Der Zug gewinnt Raum { $part ->
        [queenside] am Damenflügel
        [kingside] am Königsflügel
       *[centre] im Zentrum
    }.

## Pieces

purpose-develops = Der Zug entwickelt { THE($piece, case: "acc") }.
purpose-develops-to-centre = Der Zug entwickelt { THE($piece, case: "acc") } mit Blick auf { $squares } im Zentrum.
purpose-connects-rooks = Der Zug verbindet { THE($piece, case: "acc", number: "plural") }.
purpose-takes-outpost = Der Zug stellt { THE($piece, case: "acc") } auf einen Vorposten, wo kein Bauer { GENDER($piece) ->
        [feminine] sie
       *[masculine] ihn
    } angreifen kann.
purpose-heads-for-outpost = Der Zug führt { THE($piece, case: "acc") } zum Vorposten auf { $square }.
purpose-blockades = Der Zug blockiert den Freibauern auf { SQUARE($pawn) }.
purpose-takes-seventh-rank = { THE($piece) } dringt auf der { RANK($piece) ->
        [2] zweiten
       *[other] siebten
    } Reihe ein.
purpose-doubles-rooks = Der Zug verdoppelt { THE($piece, case: "acc", number: "plural") } auf der { FILE($piece) }-Linie.
purpose-contests-file = Der Zug kämpft mit { THE($piece, case: "dat") } um die offene { FILE($piece) }-Linie.
purpose-takes-open-file = Der Zug stellt { THE($piece, case: "acc") } auf die offene { FILE($piece) }-Linie.
purpose-takes-half-open-file = Der Zug stellt { THE($piece, case: "acc") } auf die halboffene { FILE($piece) }-Linie.
purpose-faces = Der Zug stellt { THE($piece, case: "acc") } auf dieselbe Linie wie { OWN($target, case: "acc") }.
purpose-centralises-rook = Der Zug bringt { THE($piece, case: "acc") } auf eine Zentrallinie.
purpose-takes-long-diagonal = Der Zug stellt { THE($piece, case: "acc") } auf die lange Diagonale.
purpose-centralises = Der Zug zentralisiert { THE($piece, case: "acc") }.
purpose-activates = Der Zug gibt { THE($piece, case: "dat") } mehr Felder: { $now } statt { $before }.
purpose-reroutes = Der Zug bringt { THE($piece, case: "acc") } auf den Weg nach { $square }.
purpose-frees-square = Der Zug räumt das Feld { $square } für { YOUR_AT($piece, case: "acc") }.
purpose-contests-centre = Der Zug kämpft um { $squares } im Zentrum.
purpose-leaves-corner = Der Zug holt { THE($piece, case: "acc") } aus der Ecke ins Spiel.

## Trades

phrase-purpose-trades = { $how ->
        [offer] Der Zug bietet den Abtausch { YOUR_AT($target, case: "gen") } an
       *[trade] Der Zug tauscht { YOUR_AT($target, case: "acc") } ab
    }
purpose-trades-when-ahead = { phrase-purpose-trades }. { DOES($side, you: "hast", they: "hat") } mehr Material, und jeder Abtausch bringt den Sieg näher.
purpose-trades-attacker = { phrase-purpose-trades }. Das ist eine der Figuren, die auf { OWN($king, case: "acc") } zielen.
purpose-trades-intruder = { phrase-purpose-trades }. Das ist eine aktive Figur in { $side ->
        [you] deiner Bretthälfte
       *[other] der Bretthälfte { SIDE($side, case: "gen") }
    }.
purpose-avoids-trade = Der Zug bewahrt { YOUR($piece, case: "acc") } vor dem Abtausch gegen { THE_AT($attacker, case: "acc") }.
purpose-hunts-bishop = Der Zug greift { YOUR_AT($target, case: "acc") } an, um das Läuferpaar zu halbieren.
purpose-keeps-queens = Der Zug behält die Damen auf dem Brett. { DOES($side, you: "hast", they: "hat") } weniger Material, und ein Abtausch nützte der Gegenseite.
purpose-damages-pawns = Nach { $line } { VERB($side, you: "hast", they: "hat") } { SIDE($side) } { $damage ->
        [doubled] einen Doppelbauern
        [isolated] einen isolierten Bauern
       *[king] eine Lücke im Bauernschutz des Königs
    }.
purpose-takes-bishop-pair = Der Zug tauscht einen Springer gegen einen Läufer, und { DOES($side, you: "verlierst", they: "verliert") } das Läuferpaar.
purpose-opens-file = Der Zug öffnet die { FILE($piece) }-Linie für { YOUR($piece, case: "acc") }.
purpose-trades-centre-pawn = Der Zug tauscht { OWN($target, case: "acc") } auf { SQUARE($target) } ab und nimmt ihn so aus dem Zentrum.
purpose-keeps-shield = Der Zug lässt die Bauern vor { YOUR($king, case: "dat") } stehen.
purpose-fewer-weak-pawns = Damit { VERB($side, you: "hast", they: "hat") } { SIDE($side) } weniger Doppelbauern oder isolierte Bauern.
purpose-takes-towards-centre = Der Zug schlägt zum Zentrum hin.
