### What a move is called, and what was better.

verdict-inaccuracy = Inaccuracy.
verdict-mistake = Mistake.
verdict-blunder = Blunder.
verdict-brilliant = Brilliant: a sound sacrifice that few find.
verdict-only-move = The only good move.
verdict-best-move = { $best } was best.
verdict-winning-move = { $best } was winning.
verdict-marked = The move had been marked { $sign }
