### Why a move is illegal.

illegal-no-piece = Auf { $square } steht keine Figur.
illegal-wrong-side = { DOES($side, you: "bist", they: "ist") } am Zug, aber { THE_AT($piece) } gehört dem Gegner.
illegal-same-square = Eine Figur muss auf ein anderes Feld ziehen.
illegal-unreachable = { THE($piece) } kann nicht von { SQUARE($piece) } nach { $to } ziehen. { GENDER($piece) ->
        [feminine] Sie
       *[masculine] Er
    } { KIND($piece) ->
        [pawn] zieht ein Feld vor, im ersten Zug auch zwei, und schlägt ein Feld schräg nach vorn
        [knight] springt zwei Felder in eine Richtung und eines zur Seite
        [bishop] zieht auf Diagonalen
        [bear] zieht auf Diagonalen
        [rook] zieht auf Reihen und Linien
        [chariot] zieht auf Reihen und Linien
        [queen] zieht auf Reihen, Linien und Diagonalen
        [fu] zieht und schlägt ein Feld nach vorn und darf zwei vorrücken, wenn er noch nie gezogen hat
        [tokin] zieht ein Feld in jede Richtung, nur nicht schräg rückwärts
        [princess] zieht auf Diagonalen oder springt wie ein Springer
        [soldier] geht ein Feld vor, im ersten Zug auch zwei, und jenseits der Mitte auch eines zur Seite
        [empress] zieht auf Reihen und Linien oder springt wie ein Springer
        [general] zieht ein Feld auf der Reihe oder Linie, und weiter nur zum Schlagen
       *[king] zieht ein Feld in jede Richtung
    }.
illegal-blocked = { THE($piece) } wird durch { THE_AT($blockers, case: "acc") } blockiert.
illegal-own-piece = { OWN_AT($piece) } steht im Weg: Eigene Figuren kann man nicht schlagen.
illegal-pinned = { THE_AT($piece) } ist gefesselt: Zieht { GENDER($piece) ->
        [feminine] sie
       *[masculine] er
    } weg, steht { YOUR($king) } durch { THE_AT($attackers, case: "acc") } im Schach.
illegal-en-passant-exposes = Nach dem Schlagen en passant stünde { YOUR($king) } durch { THE_AT($attackers, case: "acc") } im Schach.
illegal-still-in-check = { YOUR($king) } bliebe durch { THE_AT($attackers, case: "acc") } im Schach.
illegal-into-check = Auf { $square } stünde { YOUR($king) } durch { THE_AT($attackers, case: "acc") } im Schach.
illegal-castling-right = Zu dieser Seite ist die Rochade nicht mehr möglich. { THE($king) } oder { THE($rook) } hat schon gezogen.
illegal-castling-blocked = Die Rochade wird durch { THE_AT($blockers, case: "acc") } blockiert.
illegal-castling-in-check = { YOUR($king) } darf nicht rochieren, solange er durch { THE_AT($attackers, case: "acc") } im Schach steht.
illegal-castling-through-check = { YOUR($king) } darf nicht über { $square } rochieren: Das Feld ist durch { THE_AT($attackers, case: "acc") } bedroht.
illegal-castling-form = Diese Rochade wird von { $from } nach { $to } gezogen.
illegal-no-promotion = Nur { A($pawn) } auf der letzten Reihe wird umgewandelt.
illegal-promotion-choice = { A($pawn) } auf der letzten Reihe muss umgewandelt werden. Zur Wahl stehen: { NAME($choices) }.
illegal-drop-army = Nur die Ogi-Armee setzt Figuren ein.
illegal-drop-not-in-hand = { DOES($side, you: "hast", they: "hat") } { GENDER($piece) ->
        [feminine] keine
       *[masculine] keinen
    } { NAME($piece, case: "acc") } auf der Hand.
illegal-drop-occupied = Eingesetzt wird nur auf ein leeres Feld, und { $square } ist besetzt.
illegal-drop-last-rank = Ein Fu darf nicht auf der letzten Reihe eingesetzt werden, wo er nie ziehen könnte.
illegal-nifu = { DOES($side, you: "hast", they: "hat") } schon einen Fu auf der { FILE($square) }-Linie (Nifu).
illegal-uchifuzume = Ein Fu darf nicht mit Matt eingesetzt werden (Uchifuzume).
