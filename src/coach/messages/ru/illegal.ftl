### Why a move is illegal.

illegal-no-piece = На поле { $square } нет фигуры.
illegal-wrong-side = Сейчас { VERB($side, you: "ходите", they: "ходят") } { SIDE($side) }, а { THE_AT($piece) } принадлежит сопернику.
illegal-same-square = Фигура должна пойти на другое поле.
illegal-unreachable = { THE($piece) } не может пойти с { SQUARE($piece) } на { $to }: { GENDER($piece) ->
        [feminine] она
       *[masculine] он
    } { KIND($piece) ->
        [pawn] ходит на одно поле вперёд, первым ходом — и на два, а бьёт на одно поле вперёд по диагонали
        [knight] прыгает на два поля в одну сторону и на одно вбок
        [bishop] ходит по диагоналям
        [bear] ходит по диагоналям
        [rook] ходит по горизонталям и вертикалям
        [chariot] ходит по горизонталям и вертикалям
        [queen] ходит по горизонталям, вертикалям и диагоналям
        [fu] ходит и бьёт на одно поле вперёд, а если ещё не ходила с начала партии, может пойти на два
        [tokin] ходит на одно поле в любую сторону, только не назад по диагонали
        [princess] ходит по диагоналям или прыгает как конь
        [soldier] ходит на одно поле вперёд, первым ходом — и на два, а за серединой доски ещё и на одно вбок
        [empress] ходит по горизонталям и вертикалям или прыгает как конь
        [general] ходит на одно поле по горизонтали или вертикали, а дальше идёт только со взятием
       *[king] ходит на одно поле в любую сторону
    }.
illegal-blocked = { THE($piece, case: "dat") } { COUNT($blockers) ->
        [1] мешает
       *[other] мешают
    } { THE_AT($blockers) }.
illegal-own-piece = Мешает { OWN_AT($piece) }: свои фигуры брать нельзя.
illegal-pinned = { THE_AT($piece) } { GENDER($piece) ->
        [feminine] связана: если она
       *[masculine] связан: если он
    } уйдёт, { YOUR($king) } окажется под ударом { THE_AT($attackers, case: "gen") }.
illegal-en-passant-exposes = После взятия на проходе { YOUR($king) } окажется под ударом { THE_AT($attackers, case: "gen") }.
illegal-still-in-check = { YOUR($king) } останется под шахом от { THE_AT($attackers, case: "gen") }.
illegal-into-check = На { $square } { YOUR($king) } окажется под ударом { THE_AT($attackers, case: "gen") }.
illegal-castling-right = Рокировать в эту сторону уже нельзя: { THE($king) } или { THE($rook) } уже ходили.
illegal-castling-blocked = Рокировке { COUNT($blockers) ->
        [1] мешает
       *[other] мешают
    } { THE_AT($blockers) }.
illegal-castling-in-check = { YOUR($king) } не может рокировать, пока стоит под шахом от { THE_AT($attackers, case: "gen") }.
illegal-castling-through-check = { YOUR($king) } не может рокировать через битое поле: { $square } под ударом { THE_AT($attackers, case: "gen") }.
illegal-castling-form = Эта рокировка делается ходом с { $from } на { $to }.
illegal-no-promotion = Превращается только { A($pawn) } на последней горизонтали.
illegal-promotion-choice = На последней горизонтали { A($pawn) } обязательно превращается. На выбор: { NAME($choices) }.
illegal-drop-army = Выставлять фигуры может только армия оги.
illegal-drop-not-in-hand = У { SIDE($side, case: "gen") } нет { NAME($piece, case: "gen") } в руке.
illegal-drop-occupied = Фигуру выставляют только на свободное поле, а { $square } занято.
illegal-drop-last-rank = Фу нельзя выставить на последнюю горизонталь: оттуда у неё нет ходов.
illegal-nifu = У { SIDE($side, case: "gen") } уже есть фу на вертикали «{ FILE($square) }» (нифу).
illegal-uchifuzume = Нельзя выставить фу с матом (утифудзумэ).
