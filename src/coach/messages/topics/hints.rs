//! Hints, step by step. They speak to the side to move.

use crate::coach::messages::table::messages;

messages! {
    "hints";
    // The second and third steps
    "hint-piece" => piece(piece: Piece);
    "hint-drop" => drop(piece: Piece);
    "hint-play" => play(choice: Move);

    // Mate and material
    "hint-mate" => mate(moves: Number);
    "hint-mate-by-tactic" => mate_by_tactic(moves: Number, tactic: Keyword["smothered_mate", "back_rank_mate", "sacrifice", "double_check"]);
    "hint-tactic" => tactic(tactic: Keyword["fork", "pin", "skewer", "discovered_attack", "double_check", "hanging_piece", "trapped_piece", "deflection", "attraction", "sacrifice", "promotion", "capturing_defender"]);
    "hint-win" => win(won: Pieces);
    "hint-win-for" => win_for(won: Pieces, given: Pieces);
    "hint-recapture" => recapture();
    "hint-capture" => capture();
    "hint-check" => check();
    "hint-perpetual-check" => perpetual_check();

    // A threat to meet
    "hint-answer-check" => answer_check();
    "hint-stop-mate" => stop_mate(side: Side);
    "hint-stop-fork" => stop_fork(side: Side);
    "hint-stop-attack" => stop_attack(side: Side, target: Piece);
    "hint-stop-promotion" => stop_promotion(side: Side);
    "hint-save-piece" => save_piece(side: Side, target: Piece);
    "hint-unpin" => unpin();
    "hint-leave-line" => leave_line();
    "hint-support" => support(target: Piece);
    "hint-protect" => protect();
    "hint-keep-out" => keep_out();
    "hint-step-aside" => step_aside(piece: Piece);
    "hint-blunt" => blunt();

    // A threat to make
    "hint-double-attack" => double_attack();
    "hint-threaten-mate" => threaten_mate();
    "hint-threaten-promotion" => threaten_promotion();
    "hint-threaten-fork" => threaten_fork();
    "hint-threaten-attack" => threaten_attack();
    "hint-threaten" => threaten(target: Piece);
    "hint-attack-pinned" => attack_pinned();
    "hint-develop-with-threat" => develop_with_threat();
    "hint-drive-away" => drive_away();
    "hint-gain-time" => gain_time();
    "hint-uncover" => uncover();
    "hint-pin" => pin();
    "hint-add-attacker" => add_attacker(target: Piece);
    "hint-weak-pawn" => weak_pawn();

    // The kings
    "hint-king-to-safety" => king_to_safety(king: Piece);
    "hint-prepare-castling" => prepare_castling();
    "hint-luft" => luft();
    "hint-attack-king" => attack_king(king: Piece);
    "hint-guard-king" => guard_king(king: Piece);
    "hint-storm" => storm();

    // Pawns
    "hint-make-passed-pawn" => make_passed_pawn();
    "hint-push-passed-pawn" => push_passed_pawn();
    "hint-strike-centre" => strike_centre();
    "hint-pawn-break" => pawn_break();
    "hint-take-centre" => take_centre();
    "hint-free-piece" => free_piece();
    "hint-support-centre" => support_centre();
    "hint-support-pawn" => support_pawn();
    "hint-prepare-advance" => prepare_advance();
    "hint-gain-space" => gain_space(part: Keyword["queenside", "centre", "kingside"]);

    // Pieces
    "hint-develop" => develop();
    "hint-connect-rooks" => connect_rooks(piece: Piece);
    "hint-outpost" => outpost();
    "hint-blockade" => blockade();
    "hint-seventh-rank" => seventh_rank();
    "hint-double-rooks" => double_rooks();
    "hint-open-file" => open_file();
    "hint-half-open-file" => half_open_file();
    "hint-face" => face(target: Piece);
    "hint-central-file" => central_file();
    "hint-diagonal" => diagonal();
    "hint-centralise" => centralise();
    "hint-activate" => activate(piece: Piece);
    "hint-reroute" => reroute(piece: Piece);
    "hint-contest-centre" => contest_centre();
    "hint-leave-corner" => leave_corner();

    // Trades
    "hint-trade-when-ahead" => trade_when_ahead();
    "hint-trade-attacker" => trade_attacker();
    "hint-trade-intruder" => trade_intruder();
    "hint-offer-trade" => offer_trade();
    "hint-avoid-trade" => avoid_trade(piece: Piece);
    "hint-keep-pieces" => keep_pieces();
    "hint-damage-pawns" => damage_pawns();
    "hint-bishop-pair" => bishop_pair();
    "hint-open-a-file" => open_a_file();
    "hint-trade-in-centre" => trade_in_centre();

    // When no purpose is found
    "hint-improve" => improve();
}
