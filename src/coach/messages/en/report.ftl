### The report on a player, who is always "you". Each message is a line.

phrase-report-usual = (usual: { $usual ->
    [0] under 1
   *[other] about { $usual }
})
phrase-report-standing = { $standing ->
    [better] { " " }That is clearly better than usual.
    [worse] { " " }That is clearly worse than usual.
   *[unclear] { "" }
}
phrase-report-results = { $wins } won, { $draws } drawn, { $losses } lost. Accuracy { $accuracy }% (usual: { $usual_accuracy }%), score { $score }% (usual: { $usual_score }%).{ $standing ->
    [better] { " " }That score is clearly better than usual.
    [worse] { " " }That score is clearly worse than usual.
   *[unclear] { "" }
}
phrase-report-theme = { $theme ->
   *[safe_pieces] Material left to be taken
    [threats] Threats ignored
    [forcing_replies] Forcing replies overlooked
    [captures] Captures missed or misjudged
    [forcing_moves] Forcing moves missed
    [mates] Mates missed
    [forks] Forks and double attacks missed or allowed
    [pins] Pins and skewers missed or allowed
    [discovered_attacks] Discovered attacks missed or allowed
    [stalemate] Stalemate allowed
    [king_safety] Lapses in king safety
    [pawns] Mistakes in pawn structure
    [activity] Mistakes in piece play
    [trades] Bad trades
    [opening] Mistakes in opening principles
    [endings] Mistakes in endgame technique
    [winning] Winning positions not won
    [clock] Time trouble
}

report-scope = A report on { $games ->
    [one] one game
   *[other] { $games } games
}. "Usual" is for players rated { $rating } on Lichess's scale. A difference may be due to chance, unless it is called clear.
report-heading = { $section ->
   *[results] Results
    [openings] Openings
    [accuracy] Accuracy
    [advantages] Winning and losing positions
    [clock] The clock
    [mistakes] Mistakes
    [training] What to train next
}
report-results = { $color ->
    [white] As White
    [black] As Black
   *[both] In all
}: { phrase-report-results }
report-opening = { $name }, as { $color ->
   *[white] White
    [black] Black
}: { phrase-report-results }
report-accuracy = { $phase ->
   *[all] Whole games
    [opening] In the opening
    [middlegame] In the middlegame
    [endgame] In the endgame
}: { $accuracy }% (usual: { $usual_accuracy }%).{ phrase-report-standing }
report-not-won = Winning positions that you did not win: { $count } of { $games } { phrase-report-usual }.{ phrase-report-standing }
report-saved = Losing positions that you saved: { $count } of { $games } { phrase-report-usual }.{ phrase-report-standing }
report-time-trouble = Timed games in which you ran short of time: { $count } of { $games } { phrase-report-usual }.{ phrase-report-standing }
report-hurried = Mistakes when short of time: { $count } { phrase-report-usual }, in { $moves ->
    [one] one move
   *[other] { $moves } moves
} that mattered.{ phrase-report-standing }
report-mistakes = All mistakes and blunders: { $count } { phrase-report-usual }, in { $moves ->
    [one] one move
   *[other] { $moves } moves
} that mattered.{ phrase-report-standing }
report-theme = { phrase-report-theme }: { $count } { phrase-report-usual }.{ phrase-report-standing }
report-too-few-games = There are too few games to tell. Advice needs at least { $needed ->
    [one] one game
   *[other] { $needed } games
}.
report-no-weakness = No single kind of mistake stands out clearly in these games. More games may show one.
report-lesson = { phrase-report-theme }. { $cause ->
   *[weakness] This is a clear weakness.
    [cost] This is not a clear weakness, but it is among your costliest mistakes.
} The lesson: { $theme ->
    [winning] when you are winning, look for the opponent's counterplay before each move.
    [clock] play the easy moves faster, and keep time for the end.
   *[other] { phrase-advice }
}
report-position = Game { $game }, move { $number }: you played { $played }, and { $best } was better.
