### The report on a player, who is always "you". Each message is a line.

phrase-report-usual = (обычно { $usual ->
    [0] меньше 1
   *[other] около { $usual }
})
phrase-report-standing = { $standing ->
    [better] { " " }Это явно лучше обычного.
    [worse] { " " }Это явно хуже обычного.
   *[unclear] { "" }
}
phrase-report-results = побед — { $wins }, ничьих — { $draws }, поражений — { $losses }. Точность { $accuracy } % (обычно { $usual_accuracy } %), набрано { $score } % очков (обычно { $usual_score } %).{ $standing ->
    [better] { " " }Этот результат явно лучше обычного.
    [worse] { " " }Этот результат явно хуже обычного.
   *[unclear] { "" }
}
phrase-report-theme = { $theme ->
   *[safe_pieces] Материал, оставленный под боем
    [threats] Незамеченные угрозы
    [forcing_replies] Незамеченные форсирующие ответы
    [captures] Упущенные или неверные взятия
    [forcing_moves] Упущенные форсирующие ходы
    [mates] Упущенные маты
    [forks] Упущенные или допущенные вилки и двойные удары
    [pins] Упущенные или допущенные связки и сквозные удары
    [discovered_attacks] Упущенные или допущенные вскрытые нападения
    [stalemate] Допущенный пат
    [king_safety] Ошибки в защите короля
    [pawns] Ошибки в пешечной структуре
    [activity] Ошибки в фигурной игре
    [trades] Невыгодные размены
    [opening] Нарушения дебютных принципов
    [endings] Ошибки в технике эндшпиля
    [winning] Нереализованные выигранные позиции
    [clock] Цейтнот
}

report-scope = Отчёт по { $games } { $games ->
    [one] партии
   *[other] партиям
}. «Обычно» относится к игрокам с рейтингом { $rating } по шкале Lichess. Разница может быть случайной, если она не названа явной.
report-heading = { $section ->
   *[results] Результаты
    [openings] Дебюты
    [accuracy] Точность
    [advantages] Выигранные и проигранные позиции
    [clock] Время
    [mistakes] Ошибки
    [training] Над чем работать дальше
}
report-results = { $color ->
    [white] Белыми
    [black] Чёрными
   *[both] Всего
}: { phrase-report-results }
report-opening = { $name }, { $color ->
   *[white] белыми
    [black] чёрными
}: { phrase-report-results }
report-accuracy = { $phase ->
   *[all] За всю партию
    [opening] В дебюте
    [middlegame] В миттельшпиле
    [endgame] В эндшпиле
}: { $accuracy } % (обычно { $usual_accuracy } %).{ phrase-report-standing }
report-not-won = Выигранные позиции, которые вы не довели до победы: { $count } из { $games } { phrase-report-usual }.{ phrase-report-standing }
report-saved = Проигранные позиции, которые вы спасли: { $count } из { $games } { phrase-report-usual }.{ phrase-report-standing }
report-time-trouble = Партии с контролем времени, в которых вы попали в цейтнот: { $count } из { $games } { phrase-report-usual }.{ phrase-report-standing }
phrase-report-moves = { $moves } { $moves ->
    [one] значимый ход
    [few] значимых хода
   *[other] значимых ходов
}
report-hurried = Ошибки в цейтноте: { $count } на { phrase-report-moves } { phrase-report-usual }.{ phrase-report-standing }
report-mistakes = Все ошибки, включая грубые: { $count } на { phrase-report-moves } { phrase-report-usual }.{ phrase-report-standing }
report-theme = { phrase-report-theme }: { $count } { phrase-report-usual }.{ phrase-report-standing }
report-too-few-games = Партий пока слишком мало для выводов. Для совета нужно не меньше { $needed } { $needed ->
    [one] партии
   *[other] партий
}.
report-no-weakness = В этих партиях ни один отдельный вид ошибок явно не выделяется. Это может измениться, когда партий станет больше.
report-lesson = { phrase-report-theme }. { $cause ->
   *[weakness] Это явная слабость.
    [cost] Явной слабостью это назвать нельзя, но это одна из ошибок, которые обходятся вам дороже всего.
} Урок: { $theme ->
    [winning] в выигранной позиции перед каждым ходом искать контригру соперника.
    [clock] простые ходы делать быстрее и беречь время для конца партии.
   *[other] { phrase-advice }
}
report-position = Партия { $game }, { $number }-й ход: вы сыграли { $played }, а лучше было { $best }.
