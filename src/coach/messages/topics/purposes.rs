//! What a move is for. Each purpose follows a sentence that names or praises the move.

use crate::coach::messages::table::messages;

messages! {
    "purposes";
    // Praise, and how hard a move is
    "praise-good-move" => good_move();
    "praise-well-found" => well_found();
    "purpose-hard-to-find" => hard_to_find();

    // Mate and material
    "purpose-mates" => mates(moves: Number, line: Line);
    "purpose-recaptures" => recaptures(target: Piece);
    "purpose-takes" => takes(target: Piece);
    "purpose-wins-at-once" => wins_at_once(target: Piece);
    "purpose-wins" => wins(won: Pieces, tactic: Keyword["none", "fork", "pin", "skewer", "discovered_attack", "double_check", "trapped_piece", "deflection", "capturing_defender", "mate_threat"], line: Line);
    "purpose-wins-for" => wins_for(won: Pieces, given: Pieces, tactic: Keyword["none", "fork", "pin", "skewer", "discovered_attack", "double_check", "trapped_piece", "deflection", "capturing_defender", "mate_threat"], line: Line);
    "purpose-promotes" => promotes(pawn: Piece, line: Line);
    "purpose-forks" => forks(first: Piece, second: Piece);
    "purpose-checks-forever" => checks_forever();
    "purpose-opens-king" => opens_king(piece: Piece, king: Piece);

    // A threat that is met
    "purpose-meets-that-threat" => meets_that_threat();
    "purpose-stops-mate" => stops_mate(threat: Move);
    "purpose-stops-fork" => stops_fork(threat: Move, first: Piece, second: Piece);
    "purpose-stops-attack" => stops_attack(threat: Move, target: Piece);
    "purpose-stops-promotion" => stops_promotion(threat: Move);
    "purpose-moves-away" => moves_away(piece: Piece, attacker: Piece);
    "purpose-trades-attacked" => trades_attacked(piece: Piece, target: Piece);
    "purpose-removes-attacker" => removes_attacker(attacker: Piece, piece: Piece);
    "purpose-blocks" => blocks(piece: Piece, attacker: Piece);
    "purpose-defends" => defends(piece: Piece, attacker: Piece);
    "purpose-develops-and-defends" => develops_and_defends(piece: Piece, target: Piece);
    "purpose-unpins" => unpins(piece: Piece);
    "purpose-leaves-line" => leaves_line(piece: Piece, attacker: Piece);
    "purpose-supports" => supports(piece: Piece);
    "purpose-protects" => protects(piece: Piece);
    "purpose-keeps-out" => keeps_out(piece: Piece, square: Square);
    "purpose-guards" => guards(square: Square);
    "purpose-steps-aside" => steps_aside(piece: Piece, threat: Move);
    "purpose-blunts" => blunts(target: Piece);
    "purpose-prevents" => prevents(reply: Move);
    "purpose-ready-for" => ready_for(reply: Move, answer: Move);
    "purpose-gets-there-first" => gets_there_first(side: Side, square: Square);

    // A threat that is made
    "purpose-threatens-mate" => threatens_mate(threat: Move);
    "purpose-threatens-mate-and-piece" => threatens_mate_and_piece(threat: Move, target: Piece);
    "purpose-attacks-two" => attacks_two(first: Piece, second: Piece);
    "purpose-checks-and-attacks" => checks_and_attacks(target: Piece);
    "purpose-threatens-promotion" => threatens_promotion(threat: Move);
    "purpose-threatens-fork" => threatens_fork(threat: Move, first: Piece, second: Piece);
    "purpose-threatens-attack" => threatens_attack(threat: Line, target: Piece);
    "purpose-threatens-capture" => threatens_capture(target: Piece);
    "purpose-attacks-pinned" => attacks_pinned(target: Piece);
    "purpose-develops-and-attacks" => develops_and_attacks(piece: Piece, target: Piece);
    "purpose-drives-away" => drives_away(target: Piece);
    "purpose-kicks" => kicks(pawn: Piece, target: Piece);
    "purpose-gains-time" => gains_time(target: Piece);
    "purpose-uncovers" => uncovers(attacker: Piece, target: Piece);
    "purpose-pins" => pins(target: Piece, second: Piece);
    "purpose-adds-attacker" => adds_attacker(target: Piece);
    "purpose-aims-at-weak-pawn" => aims_at_weak_pawn(target: Piece);
    "purpose-spoils-castling" => spoils_castling(line: Line, side: Side);
    "purpose-drives-king-out" => drives_king_out(king: Piece);

    // The kings
    "purpose-castles" => castles(king: Piece, rook: Piece);
    "purpose-prepares-castling" => prepares_castling(piece: Piece);
    "purpose-leaves-open-file" => leaves_open_file(king: Piece);
    "purpose-leaves-centre" => leaves_centre(king: Piece);
    "purpose-makes-luft" => makes_luft(king: Piece);
    "purpose-joins-attack" => joins_attack(piece: Piece, king: Piece);
    "purpose-joins-defence" => joins_defence(piece: Piece, king: Piece);
    "purpose-storms" => storms(king: Piece);
    "purpose-breaks-at-king" => breaks_at_king(target: Piece, king: Piece);

    // Pawns
    "purpose-makes-passed-pawn" => makes_passed_pawn();
    "purpose-pushes-passed-pawn" => pushes_passed_pawn();
    "purpose-strikes-centre" => strikes_centre(target: Piece);
    "purpose-breaks" => breaks(target: Piece);
    "purpose-takes-centre" => takes_centre();
    "purpose-takes-centre-and-frees" => takes_centre_and_frees(piece: Piece);
    "purpose-frees" => frees(piece: Piece);
    "purpose-supports-pawn" => supports_pawn(pawn: Piece);
    "purpose-prepares-advance" => prepares_advance(next: Move);
    "purpose-gains-space" => gains_space(part: Keyword["queenside", "centre", "kingside"]);

    // Pieces
    "purpose-develops" => develops(piece: Piece);
    "purpose-develops-to-centre" => develops_to_centre(piece: Piece, squares: Squares);
    "purpose-connects-rooks" => connects_rooks(piece: Piece);
    "purpose-takes-outpost" => takes_outpost(piece: Piece);
    "purpose-heads-for-outpost" => heads_for_outpost(piece: Piece, square: Square);
    "purpose-blockades" => blockades(pawn: Piece);
    "purpose-takes-seventh-rank" => takes_seventh_rank(piece: Piece);
    "purpose-doubles-rooks" => doubles_rooks(piece: Piece);
    "purpose-contests-file" => contests_file(piece: Piece);
    "purpose-takes-open-file" => takes_open_file(piece: Piece);
    "purpose-takes-half-open-file" => takes_half_open_file(piece: Piece);
    "purpose-faces" => faces(piece: Piece, target: Piece);
    "purpose-centralises-rook" => centralises_rook(piece: Piece);
    "purpose-takes-long-diagonal" => takes_long_diagonal(piece: Piece);
    "purpose-centralises" => centralises(piece: Piece);
    "purpose-activates" => activates(piece: Piece, now: Number, before: Number);
    "purpose-reroutes" => reroutes(piece: Piece, square: Square);
    "purpose-frees-square" => frees_square(square: Square, piece: Piece);
    "purpose-contests-centre" => contests_centre(squares: Squares);
    "purpose-leaves-corner" => leaves_corner(piece: Piece);

    // Trades
    "purpose-trades-when-ahead" => trades_when_ahead(how: Keyword["trade", "offer"], target: Piece, side: Side);
    "purpose-trades-attacker" => trades_attacker(how: Keyword["trade", "offer"], target: Piece, king: Piece);
    "purpose-trades-intruder" => trades_intruder(how: Keyword["trade", "offer"], target: Piece, side: Side);
    "purpose-avoids-trade" => avoids_trade(piece: Piece, attacker: Piece);
    "purpose-hunts-bishop" => hunts_bishop(target: Piece);
    "purpose-keeps-queens" => keeps_queens(side: Side);
    "purpose-damages-pawns" => damages_pawns(line: Line, side: Side, damage: Keyword["doubled", "isolated", "king"]);
    "purpose-takes-bishop-pair" => takes_bishop_pair(side: Side);
    "purpose-opens-file" => opens_file(piece: Piece);
    "purpose-trades-centre-pawn" => trades_centre_pawn(target: Piece);
    "purpose-keeps-shield" => keeps_shield(king: Piece);
    "purpose-fewer-weak-pawns" => fewer_weak_pawns(side: Side);
    "purpose-takes-towards-centre" => takes_towards_centre();
}
