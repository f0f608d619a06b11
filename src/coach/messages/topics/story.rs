//! The story of a game, and the answers to a mistake that is tried again. `number` is a move's number.

use crate::coach::messages::table::messages;

messages! {
    "story";
    "story-unfinished" => unfinished(number: Number);
    "story-opening" => opening(name: Text, eco: Text);
    "story-left-theory" => left_theory(side: Side, number: Number, played: Move);
    "story-turn" => turn(side: Side, number: Number, played: Move);
    "story-won" => won(side: Side);
    "story-won-by-mate" => won_by_mate(side: Side);
    "story-won-on-time" => won_on_time(side: Side);
    "story-drawn" => drawn(cause: Keyword["stalemate", "repetition", "no_mate", "move_limit", "time", "other"]);
    "story-accuracy" => accuracy(side: Side, percent: Number);
    "story-played-like" => played_like(side: Side, percent: Number, rating: Number);
    "story-lesson" => lesson(side: Side, theme: Keyword[
        "safe_pieces", "threats", "forcing_replies", "captures", "forcing_moves", "mates", "forks", "pins",
        "discovered_attacks", "stalemate", "king_safety", "pawns", "activity", "trades", "opening", "endings",
    ]);
    /// The worst of the `count` moves that the lesson is drawn from.
    "story-lesson-example" => lesson_example(count: Number, number: Number, played: Move);
    "story-faultless" => faultless(side: Side);
    "retry-right" => retry_right();
    "retry-best" => retry_best(best: Move);
    "retry-as-played" => retry_as_played();
    "retry-wrong" => retry_wrong();
}
