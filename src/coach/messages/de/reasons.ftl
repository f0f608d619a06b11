### Why a move was bad: mates, draws, material and forcing moves.

reason-part-has = { DOES($side, you: "hast", they: "hat") }

## Mates and draws. A line starts with the winner's first move.

reason-part-mate = { $pattern ->
        [back-rank] ein Grundreihenmatt
        [smothered] ein ersticktes Matt
       *[plain] ein Matt
    } in { $moves ->
        [one] einem Zug
       *[other] { $moves } Zügen
    }
reason-part-line = { COUNT($line) ->
        [1] : { $line }
       *[other] { SHOWN($line) }
    }
reason-allows-mate = Das erlaubt { reason-part-mate }{ reason-part-line }.
reason-ignores-mate = Es drohte { reason-part-mate }, und der Zug verhindert es nicht{ reason-part-line }.
reason-misses-mate = { reason-part-has } { reason-part-mate } übersehen{ reason-part-line }.
reason-allows-long-mate = Das erlaubt ein forciertes Matt, das mit { FIRST($line) } beginnt.
reason-misses-long-mate = { reason-part-has } ein forciertes Matt übersehen, das mit { FIRST($line) } beginnt.
reason-stalemate = Das ist Patt: { reason-part-has } keinen legalen Zug, also endet die Partie remis.
reason-allows-stalemate = Das erlaubt ein Remis durch Patt{ reason-part-line }.
reason-allows-perpetual = Das erlaubt ein Remis durch Dauerschach{ reason-part-line }.
reason-misses-perpetual = { reason-part-has } ein Remis durch Dauerschach übersehen{ reason-part-line }.

## Why a piece can be taken.

reason-piece-not-safe = { YOUR($piece) } steht auf { SQUARE($piece) } nicht sicher.
reason-capture-was-defended = { THE_AT($piece) } war gedeckt.
reason-sacrifice-fails = Das Opfer { $sacrifice } funktioniert nicht.
reason-opens-line = Das öffnet { THE_AT($attacker, case: "dat") } den Weg: Jetzt hängt { YOUR_AT($piece) }.
reason-defender-pinned = { YOUR_AT($defender) } ist gefesselt und deckt { THE_AT($piece, case: "acc") } daher nicht.
reason-defender-leaves = { YOUR_AT($defender) } wurde gebraucht, um { THE_AT($piece, case: "acc") } zu decken.
reason-blocks-defence = Das verstellt die Deckung { YOUR_AT($piece, case: "gen") }.
reason-ignores-threat = Das pariert die Drohung gegen { YOUR_AT($piece, case: "acc") } nicht.
reason-ignores-undefended = { YOUR_AT($piece) } war angegriffen und ist weiterhin ungedeckt.
reason-leaves-undefended = Das lässt { YOUR_AT($piece, case: "acc") } ungedeckt.
reason-leaves-attacked = Danach hängt { YOUR_AT($piece) }.
reason-too-few-defenders = Danach ist { YOUR_AT($piece) } nicht oft genug gedeckt.

## Captures that were missed, or made in the wrong way.

reason-misses-undefended = { reason-part-has } übersehen, dass { THE_AT($piece) } ungedeckt war.
reason-misses-recapture = { DOES($side, you: "konntest", they: "konnte") } zurückschlagen: { $best } schlägt { THE_AT($piece, case: "acc") }.
reason-takes-less = Das schlägt { LIST($piece, case: "acc") }, aber es war mehr zu holen.
reason-wrong-capture = Besser war es, { THE_AT($piece, case: "acc") } mit { THE($capturer, case: "dat") } zu schlagen.
reason-wrong-recapture = Besser war es, auf { $square } mit { THE($capturer, case: "dat") } zurückzuschlagen.
reason-move-order = Auf die Zugfolge kommt es an: erst { $first } und dann { $played }.

## Tactics that win material. The side is the one that allowed or missed them.

reason-part-fork = eine Gabel auf { THE($targets, case: "acc") }
reason-allows-fork = Das erlaubt { reason-part-fork }.
reason-misses-fork = { reason-part-has } { reason-part-fork } übersehen.
reason-part-pin = das Ausnutzen der Fesselung { THE($target, case: "gen") } an { THE($shielded, case: "acc") }
reason-allows-pin = Das erlaubt { reason-part-pin }.
reason-misses-pin = { reason-part-has } { reason-part-pin } übersehen.
reason-part-skewer = einen Spieß auf { THE($target, case: "acc") } und { THE($behind, case: "acc") } dahinter
reason-allows-skewer = Das erlaubt { reason-part-skewer }.
reason-misses-skewer = { reason-part-has } { reason-part-skewer } übersehen.
reason-part-discovered-check = ein Abzugsschach
reason-allows-discovered-check = Das erlaubt { reason-part-discovered-check }.
reason-misses-discovered-check = { reason-part-has } { reason-part-discovered-check } übersehen.
reason-part-discovered-attack = einen Abzugsangriff auf { THE($target, case: "acc") }
reason-allows-discovered-attack = Das erlaubt { reason-part-discovered-attack }.
reason-misses-discovered-attack = { reason-part-has } { reason-part-discovered-attack } übersehen.
reason-part-double-check = ein Doppelschach
reason-allows-double-check = Das erlaubt { reason-part-double-check }.
reason-misses-double-check = { reason-part-has } { reason-part-double-check } übersehen.
reason-part-trap = den Fang { THE_AT($target, case: "gen") }
reason-allows-trap = Das erlaubt { reason-part-trap }.
reason-misses-trap = { reason-part-has } { reason-part-trap } übersehen.
reason-part-deflection = eine Ablenkung { THE($defender, case: "gen") } von der Deckung { THE($target, case: "gen") }
reason-allows-deflection = Das erlaubt { reason-part-deflection }.
reason-misses-deflection = { reason-part-has } { reason-part-deflection } übersehen.
reason-part-removing-defender = die Beseitigung { THE($defender, case: "gen") } als Deckung { THE_AT($target, case: "gen") }
reason-allows-removing-defender = Das erlaubt { reason-part-removing-defender }.
reason-misses-removing-defender = { reason-part-has } { reason-part-removing-defender } übersehen.
reason-part-costly-promotion = eine nur unter Verlust zu stoppende Umwandlung
reason-allows-costly-promotion = Das erlaubt { reason-part-costly-promotion }.
reason-misses-costly-promotion = { reason-part-has } { reason-part-costly-promotion } übersehen.

## What is won. The side is the winner, and the line is empty if the sentence before has shown it.

reason-part-by = { COUNT($line) ->
        [0] so
       *[other] mit { $line }
    }
reason-can-win = { DOES($side, you: "kannst", they: "kann") } { reason-part-by } { LIST($won, case: "acc") } gewinnen.
reason-could-win = { DOES($side, you: "konntest", they: "konnte") } { reason-part-by } { LIST($won, case: "acc") } gewinnen.
reason-can-win-for = { DOES($side, you: "kannst", they: "kann") } { reason-part-by } { LIST($won, case: "acc") } für { LIST($given, case: "acc") } gewinnen.
reason-could-win-for = { DOES($side, you: "konntest", they: "konnte") } { reason-part-by } { LIST($won, case: "acc") } für { LIST($given, case: "acc") } gewinnen.
reason-can-win-exchange = { DOES($side, you: "kannst", they: "kann") } { reason-part-by } die Qualität gewinnen: { LIST($won, case: "acc") } für { LIST($given, case: "acc") }.
reason-could-win-exchange = { DOES($side, you: "konntest", they: "konnte") } { reason-part-by } die Qualität gewinnen: { LIST($won, case: "acc") } für { LIST($given, case: "acc") }.
reason-can-promote = { DOES($side, you: "kannst", they: "kann") } { reason-part-by } { A($piece, case: "acc") } umwandeln.
reason-could-promote = { DOES($side, you: "konntest", they: "konnte") } { reason-part-by } { A($piece, case: "acc") } umwandeln.
reason-was-threatened = Das drohte schon vorher.
reason-can-take = { DOES($side, you: "kannst", they: "kann") } { GENDER($piece) ->
        [feminine] sie
       *[masculine] ihn
    } mit { $reply } schlagen.

## Forcing moves, which claim no material. The side is the one that allowed or missed them.

reason-part-mate-threat = Matt durch { $mate } droht
reason-allows-mate-threat = Das erlaubt { $line }, was { reason-part-mate-threat }.
reason-misses-mate-threat = { reason-part-has } { $line } übersehen, was { reason-part-mate-threat }.
reason-part-check-and-attack = Schach gibt und { YOUR_AT($target, case: "acc") } angreift
reason-allows-check-and-attack = Das erlaubt { $line }, was { reason-part-check-and-attack }.
reason-misses-check-and-attack = { reason-part-has } { $line } übersehen, was { reason-part-check-and-attack }.
reason-part-double-attack = { YOUR_AT($targets, case: "acc") } zugleich angreift
reason-allows-double-attack = Das erlaubt { $line }, was { reason-part-double-attack }.
reason-misses-double-attack = { reason-part-has } { $line } übersehen, was { reason-part-double-attack }.
reason-part-capture = { YOUR_AT($target, case: "acc") } schlägt
reason-allows-capture = Das erlaubt { $line }, was { reason-part-capture }.
reason-misses-capture = { reason-part-has } { $line } übersehen, was { reason-part-capture }.
reason-part-sacrifice = eine Figur opfert und { OWN($king, case: "acc") } entblößt
reason-allows-sacrifice = Das erlaubt { $line }, was { reason-part-sacrifice }.
reason-misses-sacrifice = { reason-part-has } { $line } übersehen, was { reason-part-sacrifice }.
reason-part-hemming-in = { YOUR_AT($target, case: "acc") } angreift, { GENDER($target) ->
        [feminine] die
       *[masculine] der
    } kein sicheres Feld hat
reason-allows-hemming-in = Das erlaubt { $line }, was { reason-part-hemming-in }.
reason-misses-hemming-in = { reason-part-has } { $line } übersehen, was { reason-part-hemming-in }.
reason-part-attack-on-pinned = { YOUR_AT($target, case: "acc") } angreift, { GENDER($target) ->
        [feminine] die
       *[masculine] der
    } an { THE($shielded, case: "acc") } gefesselt ist
reason-allows-attack-on-pinned = Das erlaubt { $line }, was { reason-part-attack-on-pinned }.
reason-misses-attack-on-pinned = { reason-part-has } { $line } übersehen, was { reason-part-attack-on-pinned }.
reason-part-pinning = { YOUR_AT($target, case: "acc") } an { THE($shielded, case: "acc") } fesselt
reason-allows-pinning = Das erlaubt { $line }, was { reason-part-pinning }.
reason-misses-pinning = { reason-part-has } { $line } übersehen, was { reason-part-pinning }.
reason-part-uncovering = den Angriff { THE($attacker, case: "gen") } auf { YOUR_AT($target, case: "acc") } aufdeckt
reason-allows-uncovering = Das erlaubt { $line }, was { reason-part-uncovering }.
reason-misses-uncovering = { reason-part-has } { $line } übersehen, was { reason-part-uncovering }.
reason-part-tempo = { YOUR_AT($target, case: "acc") } mit Tempo angreift
reason-allows-tempo = Das erlaubt { $line }, was { reason-part-tempo }.
reason-misses-tempo = { reason-part-has } { $line } übersehen, was { reason-part-tempo }.
reason-part-attack = { YOUR_AT($target, case: "acc") } angreift
reason-allows-attack = Das erlaubt { $line }, was { reason-part-attack }.
reason-misses-attack = { reason-part-has } { $line } übersehen, was { reason-part-attack }.
reason-part-king-displaced = { OWN($king, case: "acc") } um die Rochade bringt
reason-allows-king-displaced = Das erlaubt { $line }, was { reason-part-king-displaced }.
reason-misses-king-displaced = { reason-part-has } { $line } übersehen, was { reason-part-king-displaced }.
reason-part-king-attack = einen Angriff auf { OWN($king, case: "acc") } einleitet
reason-allows-king-attack = Das erlaubt { $line }, was { reason-part-king-attack }.
reason-misses-king-attack = { reason-part-has } { $line } übersehen, was { reason-part-king-attack }.
