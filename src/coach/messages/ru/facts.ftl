### What a move changes on the board. $line has the moves that follow it, and is empty if it does the harm by itself.

phrase-fact-after = { COUNT($line) ->
        [0] { "" }
       *[other] { " " }после { $line }
    }

## The king

fact-shield-loosened = Этот ход ослабляет позицию { YOUR($king, case: "gen") }: пешка на { $square } прикрывала его, а назад пешки не ходят.
fact-shield-broken = В результате{ phrase-fact-after } { YOUR($king) } остаётся без пешечного прикрытия по вертикали «{ FILE($file) }».
fact-colour-weakened = Этот ход ослабляет { SHADE($square) ->
        [light] белые
       *[dark] чёрные
    } поля вокруг { YOUR($king, case: "gen") }, а слона, который мог бы их защитить, нет.
fact-diagonal-opened = Этот ход ослабляет позицию { YOUR($king, case: "gen") }: открывается диагональ { $end }–{ SQUARE($king) }.
fact-kingside-weakened = Этот ход ослабляет королевский фланг, где { YOUR($king, case: "dat") } нужно пешечное прикрытие.
fact-castling-lost = В результате{ phrase-fact-after } теряется право на рокировку, и { YOUR($king) } остаётся в центре.
fact-king-in-centre = { YOUR($king) } слишком долго остаётся в центре.
fact-king-on-open-file = { YOUR($king) } остаётся в центре, на открытой вертикали «{ FILE($king) }».
fact-centre-opened = Этот ход вскрывает позицию, пока { YOUR($king) } ещё в центре.
fact-castles-to-open-file = На этом фланге { YOUR($king) } не в безопасности: по вертикали «{ FILE($file) }» его не прикрывает пешка.
fact-castles-into-storm = Это рокировка под атаку: ходом { $advance } начинается пешечный штурм позиции { YOUR($king, case: "gen") }.
fact-king-exposed = { YOUR($king) } выходит на открытое место и попадает под шахи.
fact-line-to-king-opened = Этот ход открывает линию для атаки на { YOUR($king, case: "acc") } и допускает { $reply }.
fact-king-on-open-line = { YOUR($king) } встаёт на открытую линию и попадает под шах { $reply }.
fact-king-bishop-traded = С доски уходит { YOUR_AT($bishop) }, который защищал { SHADE($bishop) ->
        [light] белые
       *[dark] чёрные
    } поля вокруг { THE($king, case: "gen") }.
fact-defender-traded = Размен { YOUR_AT($piece, case: "gen") } ослабляет защиту { THE($king, case: "gen") }.
fact-attack-allowed = Теперь { DOES($side, you: "можете", they: "могут") } ходом { $reply } подключить { THE($piece, case: "acc") } к атаке на { YOUR($king, case: "acc") }.
fact-queen-strays = Ради { THE_AT($pawn, case: "gen") } { YOUR($queen) } уходит далеко от { THE($king, case: "gen") }, и ходом { $reply } начинается атака.

## Pawns

fact-doubled-pawns = В результате{ phrase-fact-after } { DOES($side, you: "получаете", they: "получают") } сдвоенные пешки по вертикали «{ FILE($square) }».
fact-doubled-isolated-pawns = В результате{ phrase-fact-after } { DOES($side, you: "получаете", they: "получают") } сдвоенные изолированные пешки по вертикали «{ FILE($square) }».
fact-isolated-pawn = В результате{ phrase-fact-after } { DOES($side, you: "получаете", they: "получают") } изолированную пешку на { $square }. Другие пешки не могут её защитить.
fact-backward-pawn = Теперь { DOES($side, you: "получаете", they: "получают") } отсталую пешку на { $square }. Соседние пешки уже не могут её защитить.
fact-passed-pawn-allowed = В результате{ phrase-fact-after } { DOES($side, you: "получаете", they: "получают") } проходную пешку на { $square }.
fact-passed-pawn-runs = Теперь проходная пешка на { $square } может идти вперёд{ SHOWN($line) }.
fact-pawns-mended = Благодаря этому размену { DOES($side, you: "исправляете", they: "исправляют") } свою пешечную структуру: ход { $reply } избавляет от слабой пешки.
fact-hole = Этот ход ослабляет поле { $square }: пешки больше не могут его защитить, и там может обосноваться { OWN($piece) }.
fact-pawn-overextended = { YOUR($pawn) } заходит слишком далеко: на { SQUARE($pawn) } её не защищают другие пешки, и удержать её трудно.
fact-centre-given-up = { YOUR_AT($pawn) } разменивается, и после { $reply } { DOES($side, you: "получаете", they: "получают") } перевес в центре.
fact-tension-released = { YOUR($pawn) } проходит мимо { THE_AT($target, case: "gen") } и снимает напряжение.
fact-centre-allowed = Теперь { DOES($side, you: "можете", they: "могут") } захватить центр ходом { $reply }.
fact-break-allowed = Теперь { DOES($side, you: "можете", they: "могут") } ходом { $reply } атаковать { YOUR_AT($pawn, case: "acc") } и вскрыть позицию.
fact-pawn-target = { YOUR_AT($pawn) } становится зацепкой: { DOES($side, you: "можете", they: "могут") } атаковать её ходом { $reply } и вскрыть линии.

## Pieces

fact-chased = { YOUR($piece) } не удержится на { SQUARE($piece) }: { DOES($side, you: "можете", they: "могут") } с темпом прогнать { GENDER($piece) ->
        [feminine] её
       *[masculine] его
    } ходом { $reply }.
fact-driven-back = Теперь { DOES($side, you: "можете", they: "могут") } сыграть { $reply } и прогнать { YOUR($piece, case: "acc") } с поля { SQUARE($piece) }.
fact-undefended-taken = { YOUR_AT($piece) } остаётся без защиты, и { DOES($side, you: "можете", they: "могут") } взять { GENDER($piece) ->
        [feminine] её
       *[masculine] его
    } ходом { $reply }.
fact-undefended-attacked = { YOUR_AT($piece) } остаётся без защиты, и { DOES($side, you: "можете", they: "могут") } напасть на { GENDER($piece) ->
        [feminine] неё
       *[masculine] него
    } ходом { $reply }.
fact-bishop-blocked = { THE_AT($piece) } запирает { YOUR_AT($bishop, case: "acc") }.
fact-pawn-blocked = { THE_AT($piece) } мешает { YOUR_AT($pawn, case: "dat") }, которой надо идти вперёд.
fact-knight-on-rim = { YOUR($knight) } уходит на край доски, где контролирует мало полей.
fact-passive-retreat = Это пассивное отступление: с поля { SQUARE($piece) } { YOUR($piece) } контролирует гораздо меньше полей.
fact-out-of-play = На { SQUARE($piece) } { YOUR($piece) } оказывается вне игры и контролирует мало полей.
fact-goes-back = Это потеря времени: после { $reply } { YOUR($piece, case: "dat") } лучше всего вернуться на { $square }.
fact-outpost-allowed = Теперь { OWN($knight) } может занять форпост ходом { $reply }. Пешками его оттуда не прогнать.
fact-seventh-rank-allowed = Теперь { OWN($rook) } может вторгнуться на { RANK($rook) ->
        [2] вторую
       *[7] седьмую
    } горизонталь: { $line }.
fact-open-file-ceded = В результате{ phrase-fact-after } { DOES($side, you: "владеете", they: "владеют") } открытой вертикалью «{ FILE($file) }».
fact-pinned = В результате{ phrase-fact-after } { YOUR_AT($piece) } попадает под связку: позади стоит { THE($shielded) }.
fact-check-develops = Этот шах только помогает { SIDE($side, case: "dat") }: ход { $reply } закрывает от него и развивает фигуру.
fact-check-blocked = Этот шах — потеря времени: ход { $reply } защищает от него и нападает на { YOUR($piece, case: "acc") }, так что придётся отступать.
fact-check-helps-king = Этот шах только помогает { OWN($king, case: "dat") }: ходом { $reply } он идёт вперёд.

## Trades

fact-trade-develops = Благодаря этому размену { DOES($side, you: "развиваетесь", they: "развиваются") }: ход { $reply } вводит в игру { THE($piece, case: "acc") }.
fact-trade-activates = От этого размена { DOES($side, you: "получаете", they: "получают") } выгоду: ход { $reply } переводит { THE($piece, case: "acc") } на лучшее поле.
fact-trade-frees = После { $reply } этот размен открывает дорогу { OWN_AT($piece, case: "dat") }.
fact-trade-wastes-time = Это размен развитой фигуры ({ YOUR_AT($piece, case: "gen") }) на неразвитую ({ THE_AT($target, case: "acc") }).
fact-two-pieces-for-rook = Этот ход отдаёт две фигуры за { $pawns ->
        [0] ладью
       *[other] ладью и пешку
    }: { $line }. Две фигуры сильнее.
fact-trade-when-behind = { DOES($side, you: "уступаете", they: "уступают") } в материале, поэтому равноценный размен выгоден сопернику.
fact-trade-allowed-when-behind = Это допускает размен: { $line }. { fact-trade-when-behind }
fact-attacker-traded = Размен ферзей снимает давление на { OWN_AT($king, case: "acc") }, который был открыт для атаки.
fact-bishop-pair-given = Слон разменивается на коня, и { DOES($side, you: "лишаетесь", they: "лишаются") } преимущества двух слонов.
fact-bishop-pair-lost = Теперь конь может взять слона: после { $line } { DOES($side, you: "лишаетесь", they: "лишаются") } преимущества двух слонов.
