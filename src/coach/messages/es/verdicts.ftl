### What a move is called, and what was better.

verdict-inaccuracy = Imprecisión.
verdict-mistake = Error.
verdict-blunder = Error grave.
verdict-brilliant = Brillante: un sacrificio correcto que pocos encuentran.
verdict-only-move = La única jugada buena.
verdict-best-move = Lo mejor era { $best }.
verdict-winning-move = Con { $best } se ganaba.
verdict-marked = La jugada estaba marcada con { $sign }
