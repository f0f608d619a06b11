### What a move is called, and what was better.

verdict-inaccuracy = Неточность.
verdict-mistake = Ошибка.
verdict-blunder = Грубая ошибка.
verdict-brilliant = Блестяще: корректная жертва, которую находят немногие.
verdict-only-move = Единственный хороший ход.
verdict-best-move = Сильнейшим был ход { $best }.
verdict-winning-move = Выигрывал ход { $best }.
verdict-marked = Ход был отмечен знаком { $sign }
