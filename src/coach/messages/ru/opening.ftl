### The rules of the opening. $waiting has the knights and bishops that have not come out.

phrase-opening-waiting = { COUNT($waiting) ->
        [1] { THE_AT($waiting) } ещё не в игре
        [2] { THE_AT($waiting) } ещё не в игре
        [3] три фигуры ещё не развиты
       *[other] большинство фигур ещё не развито
    }

opening-queen-chased = { YOUR($queen) } выходит слишком рано, и { DOES(OTHER(OWNER($queen)), you: "можете", they: "могут") } напасть на него с темпом: { $line }.
opening-early-queen = { YOUR($queen) } выходит рано, а { phrase-opening-waiting }.
opening-same-piece = { YOUR($piece) } ходит повторно, а { phrase-opening-waiting }.
opening-centre-pawn-blocked = { THE_AT($piece) } блокирует { YOUR_AT($pawn, case: "acc") }, и { THE_AT($bishop) } остаётся запертым.
opening-knight-square-taken = Этот ход отнимает у { YOUR_AT($knight, case: "gen") } естественное поле { $square }.
opening-pawn-grab = На взятие { THE_AT($pawn, case: "gen") } уходит время, а { phrase-opening-waiting }.
opening-wing-pawn = Ход потрачен на фланговую пешку, а { phrase-opening-waiting }.
opening-undeveloped = Этот ход не помогает развитию, а { phrase-opening-waiting }.
opening-timid-pawn = Это слишком скромно: на { SQUARE($pawn) } { YOUR($pawn) } влияет на центр меньше, чем на { SQUARE($best) }.
opening-theory-left = До этого хода партия шла по дебютной теории.
