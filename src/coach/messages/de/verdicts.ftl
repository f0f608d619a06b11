### What a move is called, and what was better.

verdict-inaccuracy = Ungenauigkeit.
verdict-mistake = Fehler.
verdict-blunder = Grober Fehler.
verdict-brilliant = Brillant: ein korrektes Opfer, das nur wenige finden.
verdict-only-move = Der einzige gute Zug.
verdict-best-move = Am besten war { $best }.
verdict-winning-move = { $best } hätte gewonnen.
verdict-marked = Der Zug war markiert mit { $sign }
