### Hints, step by step. They speak to the side to move.

## The second and third steps

hint-piece = Сделайте ход { THE($piece, case: "ins") } с поля { SQUARE($piece) }.
hint-drop = Выставьте { A($piece, case: "acc") } из резерва.
hint-play = Сыграйте { $choice }.

## Mate and material

phrase-hint-tactic = { $tactic ->
        [fork] вилку
        [pin] связку
        [skewer] сквозной удар
        [discovered_attack] вскрытое нападение
        [double_check] двойной шах
        [hanging_piece] незащищённую фигуру
        [trapped_piece] способ поймать фигуру
        [deflection] способ отвлечь защитника
        [attraction] способ завлечь фигуру на плохое поле
        [back_rank_mate] мат по последней горизонтали
        [smothered_mate] спёртый мат
        [promotion] путь к превращению
        [capturing_defender] способ уничтожить защитника
       *[sacrifice] жертву
    }
phrase-hint-mate = мат в { $moves } { $moves ->
        [one] ход
        [few] хода
       *[other] ходов
    }
hint-mate = Ищите { phrase-hint-mate }.
hint-mate-by-tactic = Есть { phrase-hint-mate }. Ищите { phrase-hint-tactic }.
hint-tactic = Ищите { phrase-hint-tactic }.
hint-win = Вы можете выиграть { LIST($won, case: "acc") }.
hint-win-for = Вы можете выиграть { LIST($won, case: "acc") } за { LIST($given, case: "acc") }.
hint-recapture = Найдите лучшее ответное взятие.
hint-capture = Ищите хорошее взятие.
hint-check = Ищите полезный шах.
hint-perpetual-check = Ищите ничью вечным шахом.

## A threat to meet

hint-answer-check = Найдите лучшую защиту от шаха.
hint-stop-mate = { DOES($side, you: "грозите", they: "грозят") } матом.
hint-stop-fork = { DOES($side, you: "грозите", they: "грозят") } вилкой.
hint-stop-attack = { DOES($side, you: "грозите", they: "грозят") } ходом, который выигрывает { LIST($target, case: "acc") }.
hint-stop-promotion = { DOES($side, you: "грозите", they: "грозят") } превращением.
hint-save-piece = { DOES($side, you: "грозите", they: "грозят") } взять { LIST($target, case: "acc") }.
hint-unpin = Одна из ваших фигур связана. Освободите её.
hint-leave-line = Фигура соперника стоит на одной линии с вашей ценной фигурой. Уйдите с этой линии.
hint-support = У вас под давлением { A($target) }. Усильте защиту.
hint-protect = Одна из ваших фигур или пешек осталась без защиты. Защитите её.
hint-keep-out = Отнимите у фигуры соперника хорошее поле.
hint-step-aside = У вас { A($piece) } может попасть под удар с темпом. Отойдите заранее.
hint-blunt = Перекройте диагональ слона соперника.

## A threat to make

hint-double-attack = Ищите ход, создающий сразу две угрозы.
hint-threaten-mate = Ищите ход с угрозой мата.
hint-threaten-promotion = Ищите ход с угрозой превращения.
hint-threaten-fork = Ищите ход с угрозой вилки.
hint-threaten-attack = Подготовьте нападение с выигрышем фигуры.
hint-threaten = Ищите способ напасть на { LIST($target, case: "acc") }.
hint-attack-pinned = Фигура соперника связана. Нападите на неё ещё раз.
hint-develop-with-threat = Введите в игру новую фигуру с угрозой.
hint-drive-away = Прогоните фигуру соперника.
hint-gain-time = Выиграйте темп нападением на фигуру.
hint-uncover = Отойдите одной фигурой так, чтобы другая создала угрозу.
hint-pin = Свяжите фигуру соперника.
hint-add-attacker = Вы уже нападаете на { A($target, case: "acc") }. Усильте давление.
hint-weak-pawn = Нацельтесь на слабую пешку.

## The kings

hint-king-to-safety = Уведите своего { NAME($king, case: "acc") } в безопасное место.
hint-prepare-castling = Подготовьте рокировку.
hint-luft = У вашего короля нет форточки. Откройте её.
hint-attack-king = Подключите ещё одну фигуру к атаке на { THE($king, case: "acc") }.
hint-guard-king = Вашему { NAME($king, case: "dat") } нужен ещё один защитник.
hint-storm = Вскройте пешкой линии для атаки на короля.

## Pawns

hint-make-passed-pawn = Создайте проходную пешку.
hint-push-passed-pawn = Используйте свою проходную пешку.
hint-strike-centre = Подорвите центр соперника.
hint-pawn-break = Ищите пешечный подрыв.
hint-take-centre = Займите центр.
hint-free-piece = Одна из ваших фигур закрыта. Откройте ей дорогу.
hint-support-centre = Укрепите свой центр.
hint-support-pawn = Одной из ваших пешек нужна поддержка другой.
hint-prepare-advance = Продвижение пешки было бы сильным. Сначала подготовьте его.
hint-gain-space = Захватите пространство { $part ->
        [queenside] на ферзевом фланге
        [kingside] на королевском фланге
       *[centre] в центре
    }.

## Pieces

hint-develop = Введите в игру новую фигуру.
hint-connect-rooks = Соедините { NAME($piece, case: "acc", number: "plural") }.
hint-outpost = Найдите для фигуры форпост, где на неё не нападёт пешка.
hint-blockade = Остановите проходную пешку соперника.
hint-seventh-rank = Вторгнитесь фигурой в лагерь соперника.
hint-double-rooks = Сдвойте фигуры на вертикали.
hint-open-file = Используйте открытую вертикаль.
hint-half-open-file = Используйте полуоткрытую вертикаль.
hint-face = Поставьте фигуру на одну вертикаль с { THE($target, case: "ins") } соперника.
hint-central-file = Переведите фигуру с фланга на центральную вертикаль.
hint-diagonal = Используйте большую диагональ.
hint-centralise = Переведите фигуру в центр доски.
hint-activate = Вы можете дать { A($piece, case: "dat") } гораздо больше полей.
hint-reroute = Для { A($piece, case: "gen") } есть поле получше, до него два хода.
hint-contest-centre = Боритесь за центральное поле.
hint-leave-corner = Одна из ваших фигур скучает в углу. Введите её в игру.

## Trades

hint-trade-when-ahead = У вас материальный перевес. Ищите размен.
hint-trade-attacker = Разменяйте одну из атакующих фигур.
hint-trade-intruder = Фигура соперника стоит на вашей половине. Разменяйте её.
hint-offer-trade = Предложите размен фигур.
hint-avoid-trade = Соперник может разменять у вас { A($piece, case: "acc") }. Лучше этого избежать.
hint-keep-pieces = У вас меньше материала. Избегайте размена.
hint-damage-pawns = Ищите размен, который испортит пешки соперника.
hint-bishop-pair = У соперника два слона. Разменяйте одного из них.
hint-open-a-file = Вскройте вертикаль для ладьи.
hint-trade-in-centre = Ищите размен в центре.

## When no purpose is found

hint-improve = Ищите ход, улучшающий вашу позицию.
