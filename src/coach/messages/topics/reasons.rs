//! Why a move was bad: mates, draws, material and forcing moves.

use crate::coach::messages::table::messages;

messages! {
    "reasons";

    // Mates and draws. A line starts with the winner's first move.
    "reason-allows-mate" => allows_mate(line: Line, moves: Number, pattern: Keyword["plain", "back-rank", "smothered"]);
    "reason-ignores-mate" => ignores_mate(line: Line, moves: Number, pattern: Keyword["plain", "back-rank", "smothered"]);
    "reason-misses-mate" => misses_mate(side: Side, line: Line, moves: Number, pattern: Keyword["plain", "back-rank", "smothered"]);
    "reason-allows-long-mate" => allows_long_mate(line: Line);
    "reason-misses-long-mate" => misses_long_mate(side: Side, line: Line);
    "reason-stalemate" => stalemate(side: Side);
    "reason-allows-stalemate" => allows_stalemate(line: Line);
    "reason-repetition" => repetition();
    "reason-allows-repetition" => allows_repetition(reply: Move);
    "reason-allows-perpetual" => allows_perpetual(line: Line);
    "reason-misses-perpetual" => misses_perpetual(side: Side, line: Line);

    // Why a piece can be taken.
    "reason-piece-not-safe" => piece_not_safe(piece: Piece);
    "reason-capture-was-defended" => capture_was_defended(piece: Piece);
    "reason-sacrifice-fails" => sacrifice_fails(sacrifice: Move);
    "reason-opens-line" => opens_line(attacker: Piece, piece: Piece);
    "reason-defender-pinned" => defender_pinned(defender: Piece, piece: Piece);
    "reason-defender-leaves" => defender_leaves(defender: Piece, piece: Piece);
    "reason-guard-leaves" => guard_leaves(guard: Piece, square: Square);
    "reason-blocks-defence" => blocks_defence(piece: Piece);
    "reason-ignores-threat" => ignores_threat(piece: Piece);
    "reason-ignores-undefended" => ignores_undefended(piece: Piece);
    "reason-leaves-undefended" => leaves_undefended(piece: Piece);
    "reason-leaves-attacked" => leaves_attacked(piece: Piece);
    "reason-too-few-defenders" => too_few_defenders(piece: Piece);
    "reason-square-underdefended" => square_underdefended(square: Square);
    "reason-no-way-back" => no_way_back(piece: Piece);
    "reason-stranded" => stranded(piece: Piece, line: Line);

    // Captures that were missed, or made in the wrong way.
    "reason-misses-undefended" => misses_undefended(side: Side, piece: Piece);
    "reason-misses-underdefended" => misses_underdefended(side: Side, square: Square);
    "reason-misses-recapture" => misses_recapture(side: Side, best: Move, piece: Piece);
    "reason-takes-less" => takes_less(piece: Piece);
    "reason-wrong-capture" => wrong_capture(piece: Piece, capturer: Piece);
    "reason-wrong-recapture" => wrong_recapture(square: Square, capturer: Piece);
    "reason-move-order" => move_order(first: Move, played: Move);
    "reason-take-at-once" => take_at_once(piece: Piece, best: Move, played: Move);
    "reason-misses-queen-trade" => misses_queen_trade(side: Side, line: Line);
    "reason-allows-queen-trade" => allows_queen_trade(line: Line);

    // Tactics that win material. The side is the one that allowed or missed them.
    "reason-allows-fork" => allows_fork(side: Side, targets: Pieces);
    "reason-misses-fork" => misses_fork(side: Side, targets: Pieces);
    "reason-allows-pin" => allows_pin(side: Side, target: Piece, shielded: Piece);
    "reason-misses-pin" => misses_pin(side: Side, target: Piece, shielded: Piece);
    "reason-allows-skewer" => allows_skewer(side: Side, target: Piece, behind: Piece);
    "reason-misses-skewer" => misses_skewer(side: Side, target: Piece, behind: Piece);
    "reason-allows-discovered-check" => allows_discovered_check(side: Side);
    "reason-misses-discovered-check" => misses_discovered_check(side: Side);
    "reason-allows-discovered-attack" => allows_discovered_attack(side: Side, target: Piece);
    "reason-misses-discovered-attack" => misses_discovered_attack(side: Side, target: Piece);
    "reason-allows-double-check" => allows_double_check(side: Side);
    "reason-misses-double-check" => misses_double_check(side: Side);
    "reason-allows-trap" => allows_trap(side: Side, target: Piece);
    "reason-misses-trap" => misses_trap(side: Side, target: Piece);
    "reason-allows-deflection" => allows_deflection(side: Side, defender: Piece, target: Piece);
    "reason-misses-deflection" => misses_deflection(side: Side, defender: Piece, target: Piece);
    "reason-allows-removing-defender" => allows_removing_defender(side: Side, defender: Piece, target: Piece);
    "reason-misses-removing-defender" => misses_removing_defender(side: Side, defender: Piece, target: Piece);
    "reason-allows-costly-promotion" => allows_costly_promotion(side: Side);
    "reason-misses-costly-promotion" => misses_costly_promotion(side: Side);

    // What is won. The side is the winner, and the line is empty if the sentence before has shown it.
    "reason-can-win" => can_win(side: Side, line: Line, extent: Keyword["whole", "start"], won: Pieces);
    "reason-could-win" => could_win(side: Side, line: Line, extent: Keyword["whole", "start"], won: Pieces);
    "reason-can-win-for" => can_win_for(side: Side, line: Line, extent: Keyword["whole", "start"], won: Pieces, given: Pieces);
    "reason-could-win-for" => could_win_for(side: Side, line: Line, extent: Keyword["whole", "start"], won: Pieces, given: Pieces);
    "reason-can-win-exchange" => can_win_exchange(side: Side, line: Line, extent: Keyword["whole", "start"], won: Piece, given: Piece);
    "reason-could-win-exchange" => could_win_exchange(side: Side, line: Line, extent: Keyword["whole", "start"], won: Piece, given: Piece);
    "reason-can-promote" => can_promote(side: Side, line: Line, extent: Keyword["whole", "start"], piece: Piece);
    "reason-could-promote" => could_promote(side: Side, line: Line, extent: Keyword["whole", "start"], piece: Piece);
    "reason-unmet-threat" => unmet_threat(line: Line);
    "reason-was-threatened" => was_threatened();
    "reason-can-take" => can_take(side: Side, piece: Piece, reply: Move);
    "reason-recapture-fails" => recapture_fails(recapture: Move, answer: Move);
    "reason-counter-capture" => counter_capture(side: Side, piece: Piece, reply: Move);

    // Forcing moves, which claim no material. The side is the one that allowed or missed them.
    "reason-allows-mate-threat" => allows_mate_threat(side: Side, line: Line, mate: Move);
    "reason-misses-mate-threat" => misses_mate_threat(side: Side, line: Line, mate: Move);
    "reason-allows-check-and-attack" => allows_check_and_attack(side: Side, line: Line, target: Piece);
    "reason-misses-check-and-attack" => misses_check_and_attack(side: Side, line: Line, target: Piece);
    "reason-allows-double-attack" => allows_double_attack(side: Side, line: Line, targets: Pieces);
    "reason-misses-double-attack" => misses_double_attack(side: Side, line: Line, targets: Pieces);
    "reason-allows-capture" => allows_capture(side: Side, line: Line, target: Piece);
    "reason-misses-capture" => misses_capture(side: Side, line: Line, target: Piece);
    "reason-allows-sacrifice" => allows_sacrifice(side: Side, line: Line, king: Piece);
    "reason-misses-sacrifice" => misses_sacrifice(side: Side, line: Line, king: Piece);
    "reason-allows-hemming-in" => allows_hemming_in(side: Side, line: Line, target: Piece);
    "reason-misses-hemming-in" => misses_hemming_in(side: Side, line: Line, target: Piece);
    "reason-allows-attack-on-pinned" => allows_attack_on_pinned(side: Side, line: Line, target: Piece, shielded: Piece);
    "reason-misses-attack-on-pinned" => misses_attack_on_pinned(side: Side, line: Line, target: Piece, shielded: Piece);
    "reason-allows-pinning" => allows_pinning(side: Side, line: Line, target: Piece, shielded: Piece);
    "reason-misses-pinning" => misses_pinning(side: Side, line: Line, target: Piece, shielded: Piece);
    "reason-allows-uncovering" => allows_uncovering(side: Side, line: Line, attacker: Piece, target: Piece);
    "reason-misses-uncovering" => misses_uncovering(side: Side, line: Line, attacker: Piece, target: Piece);
    "reason-allows-driving-off" => allows_driving_off(side: Side, line: Line, defender: Piece, target: Piece);
    "reason-misses-driving-off" => misses_driving_off(side: Side, line: Line, defender: Piece, target: Piece);
    "reason-allows-tempo" => allows_tempo(side: Side, line: Line, target: Piece);
    "reason-misses-tempo" => misses_tempo(side: Side, line: Line, target: Piece);
    "reason-allows-attack" => allows_attack(side: Side, line: Line, target: Piece);
    "reason-misses-attack" => misses_attack(side: Side, line: Line, target: Piece);
    "reason-allows-king-displaced" => allows_king_displaced(side: Side, line: Line, king: Piece);
    "reason-misses-king-displaced" => misses_king_displaced(side: Side, line: Line, king: Piece);
    "reason-allows-king-attack" => allows_king_attack(side: Side, line: Line, king: Piece);
    "reason-misses-king-attack" => misses_king_attack(side: Side, line: Line, king: Piece);
    "reason-allows-mate-in-two-threat" => allows_mate_in_two_threat(side: Side, line: Line, first: Move);
    "reason-misses-mate-in-two-threat" => misses_mate_in_two_threat(side: Side, line: Line, first: Move);
    "reason-allows-combination" => allows_combination(side: Side, line: Line);
    "reason-misses-combination" => misses_combination(side: Side, line: Line);
    "reason-combination-exchange" => combination_exchange(given: Pieces, won: Pieces);
    "reason-combination-gain" => combination_gain(won: Pieces);
    "reason-allows-break" => allows_break(reply: Move, target: Piece);
    "reason-misses-en-passant" => misses_en_passant(side: Side, best: Move, target: Piece);
    "reason-allows-hard-to-save" => allows_hard_to_save(side: Side, line: Line, target: Piece);
    "reason-misses-hard-to-save" => misses_hard_to_save(side: Side, line: Line, target: Piece);
    "reason-can-take-it" => can_take_it(side: Side, piece: Piece, reply: Move);
    "reason-could-take-it" => could_take_it(side: Side, piece: Piece, best: Move);
    "reason-allows-move" => allows_move(reply: Move);
    "reason-misses-move" => misses_move(side: Side, best: Move);
    "reason-allows-danger" => allows_danger(target: Piece);
    "reason-misses-danger" => misses_danger(side: Side, target: Piece);
    "reason-allows-later-danger" => allows_later_danger(target: Piece);
    "reason-misses-later-danger" => misses_later_danger(side: Side, target: Piece);
    "reason-likely-line" => likely_line(line: Line);
}
