//! The report on a player, who is always "you". A `standing` says whether a figure is clearly better or worse than usual.

use crate::coach::messages::table::messages;

messages! {
    "report";
    "report-scope" => scope(games: Number, rating: Number);
    "report-heading" => heading(section: Keyword[
        "results", "openings", "accuracy", "advantages", "clock", "mistakes", "training",
    ]);
    /// The standing is the score's.
    #[allow(clippy::too_many_arguments)]
    "report-results" => results(
        color: Keyword["both", "white", "black"], wins: Number, draws: Number, losses: Number, score: Number,
        usual_score: Number, accuracy: Number, usual_accuracy: Number, standing: Keyword["unclear", "better", "worse"],
    );
    #[allow(clippy::too_many_arguments)]
    "report-opening" => opening(
        name: Text, color: Keyword["white", "black"], wins: Number, draws: Number, losses: Number, score: Number,
        usual_score: Number, accuracy: Number, usual_accuracy: Number, standing: Keyword["unclear", "better", "worse"],
    );
    "report-accuracy" => accuracy(
        phase: Keyword["all", "opening", "middlegame", "endgame"], accuracy: Number, usual_accuracy: Number,
        standing: Keyword["unclear", "better", "worse"],
    );
    "report-not-won" => not_won(games: Number, count: Number, usual: Number, standing: Keyword["unclear", "better", "worse"]);
    "report-saved" => saved(games: Number, count: Number, usual: Number, standing: Keyword["unclear", "better", "worse"]);
    "report-time-trouble" => time_trouble(
        games: Number, count: Number, usual: Number, standing: Keyword["unclear", "better", "worse"],
    );
    "report-hurried" => hurried(moves: Number, count: Number, usual: Number, standing: Keyword["unclear", "better", "worse"]);
    "report-mistakes" => mistakes(moves: Number, count: Number, usual: Number, standing: Keyword["unclear", "better", "worse"]);
    "report-theme" => theme(
        theme: Keyword[
            "safe_pieces", "threats", "forcing_replies", "captures", "forcing_moves", "mates", "forks", "pins",
            "discovered_attacks", "stalemate", "king_safety", "pawns", "activity", "trades", "opening", "endings",
        ],
        count: Number, usual: Number, standing: Keyword["unclear", "better", "worse"],
    );
    "report-too-few-games" => too_few_games(needed: Number);
    "report-no-weakness" => no_weakness();
    "report-lesson" => lesson(
        theme: Keyword[
            "safe_pieces", "threats", "forcing_replies", "captures", "forcing_moves", "mates", "forks", "pins",
            "discovered_attacks", "stalemate", "king_safety", "pawns", "activity", "trades", "opening", "endings",
            "winning", "clock",
        ],
        cause: Keyword["weakness", "cost"],
    );
    /// `game` is the host's number for it, which may be too large for a `Number`.
    "report-position" => position(game: Text, number: Number, played: Move, best: Move);
}
