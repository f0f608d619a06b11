### Why a move was bad: mates, draws, material and forcing moves.

phrase-reason-has = { DOES($side, you: "hast", they: "hat") }

## Mates and draws. A line starts with the winner's first move.

phrase-reason-mate = { $pattern ->
        [back-rank] ein Grundreihenmatt
        [smothered] ein ersticktes Matt
       *[plain] ein Matt
    } in { $moves ->
        [one] einem Zug
       *[other] { $moves } Zügen
    }
phrase-reason-line = { COUNT($line) ->
        [1] : { $line }
       *[other] { SHOWN($line) }
    }
reason-allows-mate = Das erlaubt { phrase-reason-mate }{ phrase-reason-line }.
reason-ignores-mate = Das wehrt die Drohung nicht ab, und es folgt { phrase-reason-mate }{ phrase-reason-line }.
reason-misses-mate = { phrase-reason-has } { phrase-reason-mate } übersehen{ phrase-reason-line }.
reason-allows-long-mate = Das erlaubt ein forciertes Matt, das mit { FIRST($line) } beginnt.
reason-misses-long-mate = { phrase-reason-has } ein forciertes Matt übersehen, das mit { FIRST($line) } beginnt.
reason-stalemate = Das ist Patt. { phrase-reason-has } keinen legalen Zug, also endet die Partie remis.
reason-allows-stalemate = Das erlaubt ein Remis durch Patt{ phrase-reason-line }.
reason-repetition = Das wiederholt die Stellung zum dritten Mal, und das ist remis.
reason-allows-repetition = Danach wiederholt { $reply } die Stellung zum dritten Mal, und das ist remis.
reason-allows-perpetual = Das erlaubt ein Remis durch Dauerschach{ phrase-reason-line }.
reason-misses-perpetual = { phrase-reason-has } ein Remis durch Dauerschach übersehen{ phrase-reason-line }.

## Why a piece can be taken.

reason-piece-not-safe = { YOUR($piece) } steht auf { SQUARE($piece) } nicht sicher.
reason-capture-was-defended = { THE_AT($piece) } war gedeckt.
reason-sacrifice-fails = Das Opfer { $sacrifice } funktioniert nicht.
reason-opens-line = Das öffnet { THE_AT($attacker, case: "dat") } den Weg zum Angriff auf { YOUR_AT($piece, case: "acc") }.
reason-defender-pinned = { YOUR_AT($defender) } ist gefesselt und deckt { THE_AT($piece, case: "acc") } daher nicht.
reason-defender-leaves = { YOUR_AT($defender) } wurde zur Deckung { THE_AT($piece, case: "gen") } gebraucht.
reason-guard-leaves = { YOUR_AT($guard) } wurde gebraucht, um { $square } zu decken.
reason-blocks-defence = Das verstellt die Deckung { YOUR_AT($piece, case: "gen") }.
reason-ignores-threat = Das pariert die Drohung gegen { YOUR_AT($piece, case: "acc") } nicht.
reason-ignores-undefended = { YOUR_AT($piece) } war angegriffen und ist weiterhin ungedeckt.
reason-leaves-undefended = Das lässt { YOUR_AT($piece, case: "acc") } ungedeckt.
reason-leaves-attacked = Danach ist { YOUR_AT($piece) } angegriffen.
reason-too-few-defenders = Danach ist { YOUR_AT($piece) } nicht oft genug gedeckt.
reason-square-underdefended = Danach ist { $square } nicht oft genug gedeckt.
reason-no-way-back = { YOUR($piece) } hat von { SQUARE($piece) } keinen sicheren Rückweg.
reason-stranded = Nach { $line } hat { YOUR_AT($piece) } keinen sicheren Zug mehr.

## Captures that were missed, or made in the wrong way.

reason-misses-undefended = { phrase-reason-has } übersehen, dass { THE_AT($piece) } ungedeckt war.
reason-misses-underdefended = { phrase-reason-has } übersehen, dass { $square } nicht oft genug gedeckt war.
reason-misses-recapture = { DOES($side, you: "konntest", they: "konnte") } zurückschlagen: { $best } schlägt { THE_AT($piece, case: "acc") }.
reason-takes-less = Das schlägt { LIST($piece, case: "acc") }, aber es war mehr zu holen.
reason-wrong-capture = Besser war es, { THE_AT($piece, case: "acc") } mit { THE_AT($capturer, case: "dat") } zu schlagen.
reason-wrong-recapture = Besser war es, auf { $square } mit { THE_AT($capturer, case: "dat") } zurückzuschlagen.
reason-move-order = Auf die Zugfolge kommt es an: erst { $first } und dann { $played }.
reason-take-at-once = Es war besser, { THE_AT($piece, case: "acc") } sofort mit { $best } zu schlagen, als erst { $played } zu spielen.
reason-misses-queen-trade = { DOES($side, you: "hättest", they: "hätte") } mit { $line } die Damen tauschen können. Bei Materialvorteil erleichtert das den Gewinn.
reason-allows-queen-trade = Das führt zum Damentausch: { $line }. Es war besser, die Damen auf dem Brett zu lassen.

## Tactics that win material. The side is the one that allowed or missed them.

phrase-reason-fork = eine Gabel auf { THE($targets, case: "acc") }
reason-allows-fork = Das erlaubt { phrase-reason-fork }.
reason-misses-fork = { phrase-reason-has } { phrase-reason-fork } übersehen.
phrase-reason-pin = einen taktischen Schlag dank der Fesselung { THE($target, case: "gen") } an { THE($shielded, case: "acc") }
reason-allows-pin = Das erlaubt { phrase-reason-pin }.
reason-misses-pin = { phrase-reason-has } { phrase-reason-pin } übersehen.
phrase-reason-skewer = einen Spieß auf { THE($target, case: "acc") } und { THE($behind, case: "acc") } dahinter
reason-allows-skewer = Das erlaubt { phrase-reason-skewer }.
reason-misses-skewer = { phrase-reason-has } { phrase-reason-skewer } übersehen.
phrase-reason-discovered-check = ein Abzugsschach
reason-allows-discovered-check = Das erlaubt { phrase-reason-discovered-check }.
reason-misses-discovered-check = { phrase-reason-has } { phrase-reason-discovered-check } übersehen.
phrase-reason-discovered-attack = einen Abzugsangriff auf { THE($target, case: "acc") }
reason-allows-discovered-attack = Das erlaubt { phrase-reason-discovered-attack }.
reason-misses-discovered-attack = { phrase-reason-has } { phrase-reason-discovered-attack } übersehen.
phrase-reason-double-check = ein Doppelschach
reason-allows-double-check = Das erlaubt { phrase-reason-double-check }.
reason-misses-double-check = { phrase-reason-has } { phrase-reason-double-check } übersehen.
phrase-reason-trap = den Fang { THE_AT($target, case: "gen") }
reason-allows-trap = Das erlaubt { phrase-reason-trap }.
reason-misses-trap = { phrase-reason-has } { phrase-reason-trap } übersehen.
phrase-reason-deflection = eine Ablenkung { THE($defender, case: "gen") } von der Deckung { THE($target, case: "gen") }
reason-allows-deflection = Das erlaubt { phrase-reason-deflection }.
reason-misses-deflection = { phrase-reason-has } { phrase-reason-deflection } übersehen.
phrase-reason-removing-defender = die Beseitigung { THE($defender, case: "gen") }, { GENDER($defender) ->
        [feminine] die
       *[masculine] der
    } { THE_AT($target, case: "acc") } deckt
reason-allows-removing-defender = Das erlaubt { phrase-reason-removing-defender }.
reason-misses-removing-defender = { phrase-reason-has } { phrase-reason-removing-defender }, übersehen.
phrase-reason-costly-promotion = eine nur unter Materialverlust zu stoppende Umwandlung
reason-allows-costly-promotion = Das erlaubt { phrase-reason-costly-promotion }.
reason-misses-costly-promotion = { phrase-reason-has } { phrase-reason-costly-promotion } übersehen.

## What is won. The side is the winner, and the line is empty if the sentence before has shown it.

phrase-reason-by = { COUNT($line) ->
        [0] so
       *[other] { $extent ->
            [start] in der Variante mit { $line }
           *[whole] mit { $line }
        }
    }
reason-can-win = { DOES($side, you: "kannst", they: "kann") } { phrase-reason-by } { LIST($won, case: "acc") } gewinnen.
reason-could-win = { DOES($side, you: "konntest", they: "konnte") } { phrase-reason-by } { LIST($won, case: "acc") } gewinnen.
reason-can-win-for = { DOES($side, you: "kannst", they: "kann") } { phrase-reason-by } { LIST($won, case: "acc") } für { LIST($given, case: "acc") } gewinnen.
reason-could-win-for = { DOES($side, you: "konntest", they: "konnte") } { phrase-reason-by } { LIST($won, case: "acc") } für { LIST($given, case: "acc") } gewinnen.
reason-can-win-exchange = { DOES($side, you: "kannst", they: "kann") } { phrase-reason-by } die Qualität gewinnen: { LIST($won, case: "acc") } für { LIST($given, case: "acc") }.
reason-could-win-exchange = { DOES($side, you: "konntest", they: "konnte") } { phrase-reason-by } die Qualität gewinnen: { LIST($won, case: "acc") } für { LIST($given, case: "acc") }.
reason-can-promote = { DOES($side, you: "kannst", they: "kann") } { phrase-reason-by } { A($piece, case: "acc") } umwandeln.
reason-could-promote = { DOES($side, you: "konntest", they: "konnte") } { phrase-reason-by } { A($piece, case: "acc") } umwandeln.
reason-unmet-threat = Das pariert die Drohung { $line } nicht.
reason-was-threatened = Das drohte schon vorher.
reason-can-take = { DOES($side, you: "kannst", they: "kann") } { THE($piece, case: "acc") } mit { $reply } schlagen.
reason-recapture-fails = Auf das Zurückschlagen mit { $recapture } würde { $answer } folgen.
reason-counter-capture = Im Gegenzug { VERB($side, you: "könntest", they: "könnte") } { SIDE($side) } { THE_AT($piece, case: "acc") } mit { $reply } schlagen.

## Forcing moves, which claim no material. The side is the one that allowed or missed them.

phrase-reason-mate-threat = Matt durch { $mate } droht
reason-allows-mate-threat = Das erlaubt { $line }, was { phrase-reason-mate-threat }.
reason-misses-mate-threat = { phrase-reason-has } die Fortsetzung { $line } übersehen, die { phrase-reason-mate-threat }.
phrase-reason-check-and-attack = Schach gibt und { YOUR_AT($target, case: "acc") } angreift
reason-allows-check-and-attack = Das erlaubt { $line }, was { phrase-reason-check-and-attack }.
reason-misses-check-and-attack = { phrase-reason-has } die Fortsetzung { $line } übersehen, die { phrase-reason-check-and-attack }.
phrase-reason-double-attack = { YOUR_AT($targets, case: "acc") } zugleich angreift
reason-allows-double-attack = Das erlaubt { $line }, was { phrase-reason-double-attack }.
reason-misses-double-attack = { phrase-reason-has } die Fortsetzung { $line } übersehen, die { phrase-reason-double-attack }.
phrase-reason-capture = { YOUR_AT($target, case: "acc") } schlägt
reason-allows-capture = Das erlaubt { $line }, was { phrase-reason-capture }.
reason-misses-capture = { phrase-reason-has } die Fortsetzung { $line } übersehen, die { phrase-reason-capture }.
phrase-reason-sacrifice = eine Figur opfert und { OWN($king, case: "acc") } entblößt
reason-allows-sacrifice = Das erlaubt { $line }, was { phrase-reason-sacrifice }.
reason-misses-sacrifice = { phrase-reason-has } die Fortsetzung { $line } übersehen, die { phrase-reason-sacrifice }.
phrase-reason-hemming-in = { YOUR_AT($target, case: "acc") } angreift, { GENDER($target) ->
        [feminine] die
       *[masculine] der
    } kein sicheres Feld hat
reason-allows-hemming-in = Das erlaubt { $line }, was { phrase-reason-hemming-in }.
reason-misses-hemming-in = { phrase-reason-has } die Fortsetzung { $line } übersehen, die { phrase-reason-hemming-in }.
phrase-reason-attack-on-pinned = { YOUR_AT($target, case: "acc") } angreift, { GENDER($target) ->
        [feminine] die
       *[masculine] der
    } an { THE($shielded, case: "acc") } gefesselt ist
reason-allows-attack-on-pinned = Das erlaubt { $line }, was { phrase-reason-attack-on-pinned }.
reason-misses-attack-on-pinned = { phrase-reason-has } die Fortsetzung { $line } übersehen, die { phrase-reason-attack-on-pinned }.
phrase-reason-pinning = { YOUR_AT($target, case: "acc") } an { THE($shielded, case: "acc") } fesselt
reason-allows-pinning = Das erlaubt { $line }, was { phrase-reason-pinning }.
reason-misses-pinning = { phrase-reason-has } die Fortsetzung { $line } übersehen, die { phrase-reason-pinning }.
phrase-reason-uncovering = zu einem Abzugsangriff { THE($attacker, case: "gen") } auf { YOUR_AT($target, case: "acc") } führt
reason-allows-uncovering = Das erlaubt { $line }, was { phrase-reason-uncovering }.
reason-misses-uncovering = { phrase-reason-has } die Fortsetzung { $line } übersehen, die { phrase-reason-uncovering }.
reason-allows-driving-off = Das erlaubt { $line }, was { THE($defender, case: "acc") } von der Deckung { THE_AT($target, case: "gen") } vertreibt.
reason-misses-driving-off = { phrase-reason-has } die Fortsetzung { $line } übersehen, die { THE($defender, case: "acc") } von der Deckung { THE_AT($target, case: "gen") } vertreibt.
phrase-reason-tempo = { YOUR_AT($target, case: "acc") } mit Tempo angreift
reason-allows-tempo = Das erlaubt { $line }, was { phrase-reason-tempo }.
reason-misses-tempo = { phrase-reason-has } die Fortsetzung { $line } übersehen, die { phrase-reason-tempo }.
phrase-reason-attack = { YOUR_AT($target, case: "acc") } angreift
reason-allows-attack = Das erlaubt { $line }, was { phrase-reason-attack }.
reason-misses-attack = { phrase-reason-has } die Fortsetzung { $line } übersehen, die { phrase-reason-attack }.
phrase-reason-king-displaced = { OWN($king, case: "acc") } um die Rochade bringt
reason-allows-king-displaced = Das erlaubt { $line }, was { phrase-reason-king-displaced }.
reason-misses-king-displaced = { phrase-reason-has } die Fortsetzung { $line } übersehen, die { phrase-reason-king-displaced }.
phrase-reason-king-attack = einen Angriff auf { OWN($king, case: "acc") } einleitet
reason-allows-king-attack = Das erlaubt { $line }, was { phrase-reason-king-attack }.
reason-misses-king-attack = { phrase-reason-has } die Fortsetzung { $line } übersehen, die { phrase-reason-king-attack }.
phrase-reason-mate-in-two-threat = Matt in zwei Zügen droht, beginnend mit { $first }
reason-allows-mate-in-two-threat = Das erlaubt { $line }, was { phrase-reason-mate-in-two-threat }.
reason-misses-mate-in-two-threat = { phrase-reason-has } die Fortsetzung { $line } übersehen, die { phrase-reason-mate-in-two-threat }.
reason-allows-combination = Das erlaubt die Kombination { $line }.
reason-misses-combination = { phrase-reason-has } die Kombination { $line } übersehen.
reason-combination-exchange = Diese Zugfolge gibt { LIST($given, case: "acc") } für { LIST($won, case: "acc") } her.
reason-combination-gain = Diese Zugfolge gewinnt { LIST($won, case: "acc") }.
reason-allows-break = Das erlaubt den Bauernhebel { $reply } gegen { YOUR_AT($target, case: "acc") }.
reason-misses-en-passant = { DOES($side, you: "konntest", they: "konnte") } { THE_AT($target, case: "acc") } mit { $best } en passant schlagen.
phrase-reason-hard-to-save = { YOUR_AT($target, case: "acc") } angreift, { GENDER($target) ->
        [feminine] die
       *[masculine] der
    } kaum zu retten ist
reason-allows-hard-to-save = Das erlaubt { $line }, was { phrase-reason-hard-to-save }.
reason-misses-hard-to-save = { phrase-reason-has } die Fortsetzung { $line } übersehen, die { phrase-reason-hard-to-save }.
reason-can-take-it = { DOES($side, you: "kannst", they: "kann") } { GENDER($piece) ->
        [feminine] sie
       *[masculine] ihn
    } mit { $reply } schlagen.
reason-could-take-it = { DOES($side, you: "konntest", they: "konnte") } { GENDER($piece) ->
        [feminine] sie
       *[masculine] ihn
    } mit { $best } schlagen.
reason-allows-move = Das erlaubt { $reply }.
reason-misses-move = { phrase-reason-has } { $best } übersehen.
reason-allows-danger = Das bringt { YOUR_AT($target, case: "acc") } in Gefahr.
reason-misses-danger = { DOES($side, you: "hättest", they: "hätte") } Jagd auf { THE_AT($target, case: "acc") } machen können.
reason-allows-later-danger = Das bringt { A($target, case: "acc") } in Gefahr.
reason-misses-later-danger = { DOES($side, you: "hättest", they: "hätte") } Jagd auf { A($target, case: "acc") } machen können.
reason-likely-line = Eine wahrscheinliche Fortsetzung ist { $line }.
