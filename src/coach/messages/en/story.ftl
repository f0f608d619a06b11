### The story of a game.

story-unfinished = The game has been reviewed only as far as move { $number }.
story-opening = Opening: { $name } ({ $eco }).
story-left-theory = { SIDE($side) } left the named opening lines at move { $number }, with { $played }.
story-turn = The game turned at move { $number }, when { SIDE($side) } played { $played }.
story-won = { SIDE($side) } won.
story-won-by-mate = { SIDE($side) } won by checkmate.
story-won-on-time = { SIDE($side) } won on time.
story-drawn = { $cause ->
    [stalemate] The game ended in stalemate, which is a draw.
    [repetition] The game was drawn by repetition.
    [no_mate] The game was drawn, because neither side could mate.
    [move_limit] The game was drawn by the limit on moves.
    [time] Time ran out, but the other side could not mate, so the game was drawn.
   *[other] The game was drawn.
}
story-accuracy = { SIDE($side, case: "gen") } accuracy was { $percent }%.
story-played-like = { SIDE($side) } played with { $percent }% accuracy, like a player rated about { $rating }.
story-lesson = The lesson for { SIDE($side) }: { phrase-advice }
phrase-advice = { $theme ->
   *[safe_pieces] before each move, check what the opponent could then capture.
    [threats] after each of the opponent's moves, ask what it threatens.
    [forcing_replies] before each move, look for the opponent's checks, captures and threats in reply.
    [captures] look at every capture before choosing a move.
    [forcing_moves] look at checks, captures and threats before choosing a quiet move.
    [mates] look at every check, since one may lead to mate.
    [forks] watch for forks, where one piece attacks two at once.
    [pins] watch for pins and skewers whenever two pieces stand on one line.
    [discovered_attacks] watch for discovered attacks, where one piece moves out of another's way.
    [stalemate] when far ahead, leave the opponent a legal move.
    [king_safety] keep the king sheltered, and watch for the opponent's checks.
    [pawns] pawns cannot go back, so ask what each pawn move or trade leaves weak.
    [activity] keep the pieces on squares where they have work to do.
    [trades] before a trade, ask whose remaining pieces will be better.
    [opening] in the opening, develop the pieces, fight for the centre and castle.
    [endings] study the endgame, where the king and the passed pawns decide.
}
story-lesson-example = { $count ->
    [1] It mattered at move { $number }, with { $played }.
    [2] It mattered twice, most of all at move { $number }, with { $played }.
   *[other] It mattered { $count } times, most of all at move { $number }, with { $played }.
}
story-faultless = { SIDE($side) } made no serious mistake.

### A mistake that is tried again. These speak to whoever tries it.

retry-right = Right.
retry-best = The coach's choice was { $best }.
retry-as-played = That is the move of the game. Look for a better one.
retry-wrong = There is a better move. Try again.
