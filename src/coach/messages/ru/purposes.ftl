### What a move is for. Each purpose follows a sentence that names or praises the move.

## Praise, and how hard a move is

praise-good-move = Хорошо сыграно.
praise-well-found = Отличная находка.
purpose-hard-to-find = На этом уровне такое находят немногие.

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
        [fork] { " " }с помощью вилки
        [pin] { " " }с помощью связки
        [skewer] { " " }с помощью сквозного удара
        [discovered_attack] { " " }с помощью вскрытого нападения
        [double_check] { " " }с помощью двойного шаха
        [trapped_piece] { " " }благодаря ловле фигуры
        [deflection] { " " }с помощью отвлечения
        [capturing_defender] { " " }благодаря уничтожению защитника
        [mate_threat] { " " }благодаря угрозе мата
       *[none] { "" }
    }
purpose-mates = { $moves ->
        [1] Это мат.
        [one] Этот ход ведёт к мату в { $moves } ход{ phrase-purpose-line }.
        [few] Этот ход ведёт к мату в { $moves } хода{ phrase-purpose-line }.
       *[other] Этот ход ведёт к мату в { $moves } ходов{ phrase-purpose-line }.
    }
purpose-recaptures = Этот ход забирает в ответ { THE_AT($target, case: "acc") }.
purpose-takes = Этот ход забирает { YOUR_AT($target, case: "acc") }.
purpose-wins-at-once = Этот ход выигрывает { YOUR_AT($target, case: "acc") }.
purpose-wins = Этот ход выигрывает { LIST($won, case: "acc") }{ phrase-purpose-tactic }{ phrase-purpose-line }.
purpose-wins-for = Этот ход выигрывает { LIST($won, case: "acc") } за { LIST($given, case: "acc") }{ phrase-purpose-tactic }{ phrase-purpose-line }.
purpose-promotes = Этот ход позволяет провести { A($pawn, case: "acc") }{ phrase-purpose-line }.
purpose-forks = Это вилка: под ударом { THE_AT($first) } и { THE_AT($second) }.
purpose-checks-forever = Этот ход даёт ничью вечным шахом.
purpose-opens-king = Этот ход жертвует { THE($piece, case: "acc") }, чтобы разрушить прикрытие { OWN($king, case: "gen") }.

## A threat that is met

purpose-meets-that-threat = Этот ход отражает угрозу.
purpose-stops-mate = Этот ход отражает угрозу мата ({ $threat }).
purpose-stops-fork = Этот ход предотвращает вилку { $threat } на { YOUR($first, case: "acc") } и { YOUR($second, case: "acc") }.
purpose-stops-attack = Этот ход отражает угрозу: грозило { $threat } с выигрышем { YOUR_AT($target, case: "gen") }.
purpose-stops-promotion = Этот ход отражает угрозу превращения { $threat }.
purpose-moves-away = Этот ход уводит { YOUR($piece, case: "acc") } с поля { SQUARE($piece) } из-под удара { THE_AT($attacker, case: "gen") }.
purpose-trades-attacked = Этот ход разменивает { YOUR($piece, case: "acc") } на { THE_AT($target, case: "acc") } и так снимает угрозу.
purpose-removes-attacker = Этот ход устраняет { THE_AT($attacker, case: "acc") }, { GENDER($attacker) ->
        [feminine] которая угрожала
       *[masculine] который угрожал
    } { YOUR_AT($piece, case: "dat") }.
purpose-blocks = Этот ход закрывает { YOUR_AT($piece, case: "acc") } от { THE_AT($attacker, case: "gen") }.
purpose-defends = Этот ход защищает { YOUR_AT($piece, case: "acc") } от нападения { THE_AT($attacker, case: "gen") }.
purpose-develops-and-defends = Этот ход развивает { THE($piece, case: "acc") } и защищает { YOUR_AT($target, case: "acc") } от нападения.
purpose-unpins = Этот ход избавляет { YOUR_AT($piece, case: "acc") } от связки.
purpose-leaves-line = Этот ход уводит { YOUR($piece, case: "acc") } с линии действия { THE_AT($attacker, case: "gen") }.
purpose-supports = Этот ход усиливает защиту { YOUR_AT($piece, case: "gen") }, { GENDER($piece) ->
        [feminine] которая
       *[masculine] который
    } находится под давлением.
purpose-protects = Этот ход защищает { YOUR_AT($piece, case: "acc") }, у { GENDER($piece) ->
        [feminine] которой
       *[masculine] которого
    } не было защитников.
purpose-keeps-out = Этот ход отнимает у { OWN($piece, case: "gen") } поле { $square }.
purpose-guards = Этот ход не пускает фигуры соперника на { $square }.
purpose-steps-aside = Этот ход заранее уводит { YOUR($piece, case: "acc") } от нападения { $threat }.
purpose-blunts = Этот ход перекрывает диагональ { YOUR_AT($target, case: "gen") }.
purpose-prevents = Этот ход не даёт сыграть { $reply }.
purpose-ready-for = После него на { $reply } есть ответ { $answer }.
purpose-gets-there-first = Этот ход занимает поле { $square } раньше { $side ->
        [you] вашей пешки
       *[other] пешки { SIDE($side, case: "gen") }
    } и тем самым её останавливает.

## A threat that is made

purpose-threatens-mate = Этот ход грозит матом: { $threat }.
purpose-threatens-mate-and-piece = Этот ход грозит матом ({ $threat }) и одновременно нападает на { YOUR_AT($target, case: "acc") }.
purpose-attacks-two = Этот ход угрожает сразу { YOUR_AT($first, case: "dat") } и { YOUR_AT($second, case: "dat") }.
purpose-checks-and-attacks = Этот ход объявляет шах и одновременно нападает на { YOUR_AT($target, case: "acc") }.
purpose-threatens-promotion = Этот ход грозит превращением { $threat }.
purpose-threatens-fork = Этот ход грозит { $threat } с вилкой на { YOUR($first, case: "acc") } и { YOUR($second, case: "acc") }.
purpose-threatens-attack = Этот ход грозит { $threat } с выигрышем { YOUR_AT($target, case: "gen") }.
purpose-threatens-capture = Этот ход грозит взять { YOUR_AT($target, case: "acc") }.
purpose-attacks-pinned = Этот ход нападает на { YOUR_AT($target, case: "acc") }, пользуясь связкой.
purpose-develops-and-attacks = Этот ход развивает { THE($piece, case: "acc") } с нападением на { YOUR_AT($target, case: "acc") }.
purpose-drives-away = Этот ход прогоняет { YOUR($target, case: "acc") } с поля { SQUARE($target) }.
purpose-kicks = Этим ходом { A($pawn) } нападает на { YOUR_AT($target, case: "acc") }.
purpose-gains-time = Этот ход выигрывает темп нападением на { YOUR_AT($target, case: "acc") }.
purpose-uncovers = Этот ход вскрывает нападение { THE_AT($attacker, case: "gen") } на { YOUR_AT($target, case: "acc") }.
purpose-pins = Этот ход связывает { YOUR_AT($target, case: "acc") }: позади стоит { THE($second) }.
purpose-adds-attacker = Этот ход усиливает давление на { YOUR_AT($target, case: "acc") }.
purpose-aims-at-weak-pawn = Этот ход нацелен на { YOUR_AT($target, case: "acc") }, которую не может защитить другая пешка.
purpose-spoils-castling = После { $line } { SIDE($side) } уже не { VERB($side, you: "можете", they: "могут") } рокировать.
purpose-drives-king-out = Этот ход выгоняет { OWN($king, case: "acc") } из укрытия.

## The kings

purpose-castles = Этот ход укрывает { YOUR($king, case: "acc") } и вводит в игру { A($rook, case: "acc") }.
purpose-prepares-castling = Этот ход выводит { THE($piece, case: "acc") } и готовит рокировку.
purpose-leaves-open-file = Этот ход уводит { YOUR($king, case: "acc") } с вертикали, где у него не было прикрытия.
purpose-leaves-centre = Этот ход уводит { YOUR($king, case: "acc") } из центра.
purpose-makes-luft = Этот ход открывает { YOUR($king, case: "dat") } форточку.
purpose-joins-attack = Этот ход подключает { THE($piece, case: "acc") } к атаке на { OWN($king, case: "acc") }.
purpose-joins-defence = Этот ход подключает { THE($piece, case: "acc") } к защите { OWN($king, case: "gen") }.
purpose-storms = Пешка идёт вперёд, чтобы вскрыть линии для атаки на { OWN($king, case: "acc") }.
purpose-breaks-at-king = Этот ход нападает на { THE_AT($target, case: "acc") }, чтобы вскрыть линии для атаки на { OWN($king, case: "acc") }.

## Pawns

purpose-makes-passed-pawn = Этот ход создаёт проходную пешку.
purpose-pushes-passed-pawn = Этот ход приближает проходную пешку к превращению.
purpose-strikes-centre = Этот ход борется за центр, нападая на { YOUR_AT($target, case: "acc") }.
purpose-breaks = Этот ход подрывает { YOUR_AT($target, case: "acc") }, чтобы вскрыть линии.
purpose-takes-centre = Этот ход занимает центр пешкой.
purpose-takes-centre-and-frees = Этот ход занимает центр пешкой и открывает дорогу { YOUR_AT($piece, case: "dat") }.
purpose-frees = Этот ход открывает дорогу { YOUR_AT($piece, case: "dat") }.
purpose-supports-pawn = Этот ход поддерживает { YOUR_AT($pawn, case: "acc") } другой пешкой.
purpose-prepares-advance = Этот ход готовит продвижение { $next }.
purpose-gains-space = Этот ход захватывает пространство { $part ->
        [queenside] на ферзевом фланге
        [kingside] на королевском фланге
       *[centre] в центре
    }.

## Pieces

purpose-develops = Этот ход развивает { THE($piece, case: "acc") }.
purpose-develops-to-centre = Этот ход развивает { THE($piece, case: "acc") } и берёт под контроль { $squares } в центре.
purpose-connects-rooks = Этот ход соединяет { THE($piece, case: "acc", number: "plural") }.
purpose-takes-outpost = Этот ход ставит { THE($piece, case: "acc") } на форпост, где на { GENDER($piece) ->
        [feminine] неё
       *[masculine] него
    } не нападёт ни одна пешка.
purpose-heads-for-outpost = Этот ход направляет { THE($piece, case: "acc") } к форпосту на { $square }.
purpose-blockades = Этот ход блокирует проходную пешку на { SQUARE($pawn) }.
purpose-takes-seventh-rank = { THE($piece) } вторгается на { RANK($piece) ->
        [2] вторую
       *[other] седьмую
    } горизонталь.
purpose-doubles-rooks = Этот ход сдваивает { THE($piece, case: "acc", number: "plural") } по вертикали «{ FILE($piece) }».
purpose-contests-file = Этот ход вводит { THE($piece, case: "acc") } в борьбу за открытую вертикаль «{ FILE($piece) }».
purpose-takes-open-file = Этот ход ставит { THE($piece, case: "acc") } на открытую вертикаль «{ FILE($piece) }».
purpose-takes-half-open-file = Этот ход ставит { THE($piece, case: "acc") } на полуоткрытую вертикаль «{ FILE($piece) }».
purpose-faces = Этот ход ставит { THE($piece, case: "acc") } на одну вертикаль с { OWN($target, case: "ins") }.
purpose-centralises-rook = Этот ход ставит { THE($piece, case: "acc") } на центральную вертикаль.
purpose-takes-long-diagonal = Этот ход ставит { THE($piece, case: "acc") } на большую диагональ.
purpose-centralises = Этот ход централизует { THE($piece, case: "acc") }.
purpose-activates = Этот ход даёт { THE($piece, case: "dat") } больше полей: { $now } вместо { $before }.
purpose-reroutes = Этот ход начинает перевод { THE($piece, case: "gen") } на поле { $square }.
purpose-frees-square = Этот ход освобождает поле { $square } для { YOUR_AT($piece, case: "gen") }.
purpose-contests-centre = Этот ход борется за { $squares } в центре.
purpose-leaves-corner = Этот ход выводит { THE($piece, case: "acc") } из угла и вводит в игру.

## Trades

phrase-purpose-trades = { $how ->
        [offer] Этот ход предлагает разменять
       *[trade] Этот ход разменивает
    } { YOUR_AT($target, case: "acc") }
purpose-trades-when-ahead = { phrase-purpose-trades }. У { SIDE($side, case: "gen") } материальный перевес, и каждый размен приближает победу.
purpose-trades-attacker = { phrase-purpose-trades } — одну из фигур, нацеленных на { OWN($king, case: "acc") }.
purpose-trades-intruder = { phrase-purpose-trades } — активную фигуру { $side ->
        [you] на вашей половине доски
       *[other] на половине { SIDE($side, case: "gen") }
    }.
purpose-avoids-trade = Этот ход уводит { YOUR($piece, case: "acc") } от размена на { THE_AT($attacker, case: "acc") }.
purpose-hunts-bishop = Этот ход нападает на { YOUR_AT($target, case: "acc") }, чтобы разменять одного из двух слонов.
purpose-keeps-queens = Этот ход сохраняет ферзей. У { SIDE($side, case: "gen") } меньше материала, и размен помог бы другой стороне.
purpose-damages-pawns = После { $line } у { SIDE($side, case: "gen") } { $damage ->
        [doubled] сдвоенные пешки
        [isolated] изолированная пешка
       *[king] брешь в пешечном прикрытии короля
    }.
purpose-takes-bishop-pair = Этот ход меняет коня на слона, и { DOES($side, you: "теряете", they: "теряют") } преимущество двух слонов.
purpose-opens-file = Этот ход вскрывает вертикаль «{ FILE($piece) }» для { YOUR($piece, case: "gen") }.
purpose-trades-centre-pawn = Этот ход разменивает { OWN($target, case: "acc") } в центре, на { SQUARE($target) }.
purpose-keeps-shield = Этот ход сохраняет пешечное прикрытие { YOUR($king, case: "gen") }.
purpose-fewer-weak-pawns = Так у { SIDE($side, case: "gen") } остаётся меньше сдвоенных или изолированных пешек.
purpose-takes-towards-centre = Это взятие к центру.
