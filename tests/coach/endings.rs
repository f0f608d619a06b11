//! The lessons of the endgame, on fixed lines. The scores only say which line is better, and by about how much.

use chess::coach::{Hint, HintStep, Message, ReasonKind, Verdict};
use chess::endgames::{Wdl, known_wdl};
use chess::{Game, Move, Position};

use crate::{comment, line, support};

fn fen(board: &str) -> String {
    format!("{board} - - 0 1")
}

/// The ids of the messages that are about endings, without their prefix.
fn ending_ids<'a>(messages: impl IntoIterator<Item = &'a Message>) -> String {
    messages.into_iter().filter_map(|it| it.id().strip_prefix("ending-")).collect::<Vec<_>>().join(" ")
}

/// The verdict on a row's fields: a board with its side to move, then two lines that each end in their score.
fn verdict_on(board: &str, played: &str, best: &str) -> Verdict {
    let [(played, played_cp), (best, best_cp)] = [played, best].map(|it| it.rsplit_once(' ').unwrap());
    comment(&fen(board), "", played, played_cp.parse().unwrap(), best, best_cp.parse().unwrap())
}

fn hint_for(board: &str, moves: &str) -> Hint {
    Hint::new(&support::game(&fen(board), ""), &line(&fen(board), moves)).unwrap()
}

/// Checks each row, whose fields are set apart by bars and whose last is the expected one. It reports all that differ.
#[track_caller]
fn check<const N: usize>(table: &str, actual: impl Fn([&str; N]) -> String) {
    let rows = table.lines().map(str::trim).filter(|row| !row.is_empty() && !row.starts_with('#'));
    let failures = rows.filter_map(|row| {
        let fields: [&str; N] = row.split('|').map(str::trim).collect::<Vec<_>>().try_into().unwrap();
        let actual = actual(fields);
        (actual != fields[N - 1]).then(|| format!("{row}\n  gave: {actual}\n"))
    });
    let failures: String = failures.collect();
    assert!(failures.is_empty(), "{failures}");
}

/// A row ends in the ids of the reason, and after a slash those of the advice.
#[track_caller]
fn check_comments(table: &str) {
    check(table, |[board, played, best, _]| {
        let verdict = verdict_on(board, played, best);
        let reason = ending_ids(verdict.reason.iter().flat_map(|reason| &reason.messages));
        format!("{reason} / {}", ending_ids(&verdict.advice)).trim().into()
    });
}

#[track_caller]
fn check_hints(table: &str) {
    check(table, |[board, moves, _]| ending_ids([hint_for(board, moves).message(HintStep::Idea)]));
}

#[test]
fn a_king_that_retreats_is_told_of_key_squares_and_not_of_material() {
    let verdict = verdict_on("4k3/8/8/4K3/4P3/8/8/8 w", "Kd4 0", "Ke6 Kd8 Kf7 Kd7 e5 Kc6 e6 Kd5 e7 Kd4 e8=Q 1400");
    let reason = verdict.reason.unwrap();
    assert_eq!((reason.kind, reason.material_cp), (ReasonKind::Endgame, 0));
    assert_eq!(
        reason.to_string(),
        "This turns a win into a draw. To win, your king must reach a key square of the pawn (d6, e6 and f6), and now \
         it can be kept from them."
    );
    assert_eq!(ending_ids(&verdict.advice), "key-square");
}

#[test]
fn the_king_must_go_in_front_of_its_pawn() {
    let verdict = verdict_on("8/8/8/4k3/8/2K5/1P6/8 w", "b4 0", "Kc4 Kd6 Kb5 Kc7 Ka6 1000");
    assert_eq!(
        verdict.reason.unwrap().to_string(),
        "This turns a win into a draw. The pawn moves too soon: the king must go in front of it first. Now it can be \
         kept from the pawn's key squares, a6, b6 and c6."
    );
}

#[test]
fn the_wrong_bishop_is_named_and_not_the_pawn_that_could_be_taken() {
    let verdict = verdict_on("7k/8/6p1/7P/8/3B4/8/6K1 w", "h6 g5 Kg2 Kg8 0", "hxg6 Kg7 Kf2 Kf6 1700");
    assert_eq!(
        verdict.reason.unwrap().to_string(),
        "This turns a win into a draw. The bishop is of the wrong colour for a rook's pawn: it cannot control h8, so \
         Black's king cannot be driven out of that corner."
    );
    assert_eq!(ending_ids(&verdict.advice), "leaves-rook-file");
}

#[test]
fn lucenas_position_is_hinted_stage_by_stage() {
    check(
        "1K1k4/1P6/8/8/8/8/r7/2R5 w | Rd1+ Ke7 Rd4 | This is the Lucena position. Drive the king away, then build a bridge.
         1K6/1P2k3/8/8/8/8/r7/3R4 w | Rd4 Ra1 Kc7 | This is the Lucena position. Build a bridge, to shield your king from checks.
         1K6/1P2k3/8/8/3R4/8/8/r7 w | Kc7 Rc1+ Kb6 | The bridge is ready. Walk your king towards it.
         8/1P2k3/1K6/8/3R4/8/8/1r6 w | Kc6 Rc1+ Kb5 | The bridge is ready. Walk your king towards it.
         8/1P2k3/8/1K6/3R4/8/8/1r6 w | Rb4 Rxb4+ Kxb4 | Complete the bridge, and the checks are over.",
        |[board, moves, _]| hint_for(board, moves).text(HintStep::Idea),
    );
}

#[test]
fn king_and_pawn_against_king() {
    check_comments(
        "8/8/8/4k3/8/2K1p3/8/8 b | Ke6 0 | Ke4 Kc2 Kf3 1400 | win-to-draw pawn-falls / towards-key-squares
         2k5/4K3/4p3/8/8/8/8/8 b | Kb7 0 | e5 Kf7 e4 1400 | win-to-draw pawn-falls / outruns-king
         8/8/8/3K4/p5k1/8/8/8 b | Kf5 0 | a3 Kc4 a2 1400 | win-to-draw lets-king-into-square / outruns-king
         8/3p4/8/5k2/8/5K2/8/8 b | Kf6 0 | d6 Ke3 Ke5 800 | win-to-draw gives-opposition / spare-move
         7k/8/8/8/8/2P2K2/8/8 w | Kg2 0 | Ke4 Kg7 Kd5 1300 | win-to-draw loses-key-squares / towards-key-squares
         2k5/8/2KP4/8/8/8/8/8 w | Kd5 Kd7 0 | d7+ Kd8 Kd6 0 | /
         8/8/8/8/8/2pk4/8/1K6 b | c2+ Kc1 0 | Kd2 Ka2 c2 1400 | win-to-draw seventh-with-check / key-square
         4k3/8/3P4/4K3/8/8/8/8 w | d7+ 0 | Ke6 Kd8 d7 1400 | win-to-draw pawn-falls / opposition
         8/2k5/8/8/8/3p4/1K6/8 w | Ka3 d2 Kb3 d1=Q+ -1400 | Kc3 0 | draw-to-loss outside-square / wins-last-pawn
         8/8/8/8/P4k2/8/8/7K b | Kf3 a5 -1400 | Ke5 a5 Kd6 0 | draw-to-loss outside-square / enters-square
         8/4k3/4P3/3K4/8/8/8/8 b | Kd8 Kd6 Ke8 e7 -1400 | Ke8 0 | draw-to-loss gives-opposition / stays-in-front
         8/4k3/8/8/3K4/4P3/8/8 b | Ke6 Ke4 Kd6 Kf5 -1400 | Kd6 0 | draw-to-loss gives-opposition / opposition
         K7/8/3k4/8/P7/8/8/8 b | Kd5 Kb7 Kc4 a5 -1400 | Kc5 0 | draw-to-loss allows-key-square / wins-last-pawn
         8/1k6/8/K7/8/8/4P3/8 b | Kb8 Kb6 Kc8 Kc6 -1400 | Kc6 0 | draw-to-loss concedes-key-squares / guards-key-squares",
    );
    check_hints(
        "4k3/8/8/4K3/4P3/8/8/8 w | Ke6 Kd8 Kf7 | hint-key-square
         8/8/4k3/8/8/3K4/4P3/8 w | Ke4 Kd6 Kf5 | hint-key-square
         8/8/4k3/8/3K4/4P3/8/8 w | Ke4 Kd6 Kf5 | hint-opposition
         3k4/5K2/8/4P3/8/8/8/8 w | e6 Kc7 e7 | hint-escorted-push
         1k6/8/PK6/8/8/8/8/8 b | Ka8 | hint-rook-pawn-corner
         8/2P5/8/8/8/8/5K2/7k w | c8=R Kh2 Rh8# |
         8/5P1k/5K2/8/8/8/8/8 w | f8=R Kh6 | hint-underpromote
         # The kings face each other, but the defender draws all the same.
         8/8/4k3/8/3KP3/8/8/8 w | e5 Ke7 |",
    );
}

#[test]
fn nearly_every_move_that_changes_the_result_of_king_and_pawn_gets_its_lesson() {
    let (mut dice, mut changes, mut lessons) = (fastrand::Rng::with_seed(29), 0, 0);
    while changes < 500 {
        let mut board = [b'1'; 64];
        b"KkP".iter().for_each(|&piece| board[dice.usize(8..56)] = piece);
        let ranks: Vec<String> = board.chunks(8).map(|rank| squeezed(str::from_utf8(rank).unwrap())).collect();
        let text = fen(&format!("{} {}", ranks.join("/"), if dice.bool() { 'w' } else { 'b' }));
        let Ok(position) = Position::from_fen(&text) else { continue };
        let result = |mv: &Move| known_wdl(&position.play(*mv).unwrap()).map_or(Wdl::Draw, |result| -result);
        let moves = position.legal_moves();
        let (Some(worst), Some(best)) =
            (moves.iter().min_by_key(|it| result(it)), moves.iter().max_by_key(|it| result(it)))
        else {
            continue;
        };
        let is_plain = |mv: &Move| position.piece_at(mv.to()).is_none() && mv.promotion().is_none();
        if result(worst) == result(best) || !is_plain(worst) || !is_plain(best) {
            continue;
        }
        let [played, best] = [worst, best].map(|mv| (std::slice::from_ref(mv), 500 * result(mv) as i32));
        let reason =
            Verdict::from_lines(&Game::new(position), played, best, Default::default()).unwrap().reason.unwrap();
        changes += 1;
        lessons += usize::from(reason.kind == ReasonKind::Endgame && reason.messages.len() == 2);
    }
    assert!(lessons >= 490, "{lessons} of {changes}");
}

/// A rank of a FEN, from one with a `1` for each empty square.
fn squeezed(rank: &str) -> String {
    (2..=8).rev().fold(rank.into(), |rank: String, run| rank.replace(&"1".repeat(run), &run.to_string()))
}

#[test]
fn pawn_endings() {
    check_comments(
        "8/3K4/4P3/8/1pk5/8/8/8 b | Kb5 e7 b3 e8=Q Kc4 -800 | b3 e7 b2 e8=Q b1=Q 0 | draw-to-loss slow-in-race / race
         8/6p1/8/8/3P1k2/8/8/3K4 b | Kf3 d5 g5 d6 g4 d7 g3 d8=Q -600 | Ke4 Ke2 Kxd4 0 | draw-to-loss outside-square /
         8/p4p2/8/p3Pk1p/P4P1P/4K2P/8/8 b | Ke6 Ke4 f6 f5+ Ke7 Kd5 -550 | a6 Kf3 f6 -250 | lets-king-in /
         8/8/pp3p2/2k1pP2/P1P3P1/1P1K4/8/8 b | Kb4 g5 fxg5 f6 Kxb3 f7 -600 | a5 Ke3 Kc6 -80 | allows-breakthrough /
         8/pp6/7p/2kp2p1/4p1P1/1PK1P2P/1PP5/8 b | b5 b4+ Kd6 Kd4 Ke6 Kc5 -370 | a5 Kd2 Kb4 Kc1 b5 Kd1 Kc5 16 | king-breaks-in /
         8/8/6kp/8/5KpP/6P1/8/8 b | h5 Ke5 Kg7 Kf5 -745 | Kh5 Ke4 Kg6 0 | draw-to-loss last-spare-move /
         8/8/4k3/1p6/1P6/4K3/8/8 w | Kd3 Kd5 Kc3 Ke4 -600 | Ke4 Kd6 Kd4 600 | win-to-loss gives-opposition / opposition
         8/8/3k4/1p6/1P6/3K4/8/8 w | Kc3 Ke5 Kd3 Kd5 -100 | Kd4 Kc6 Ke5 600 | opposition /",
    );
    check_hints(
        "8/8/8/1KP5/p6p/P5k1/8/8 w | c6 h3 c7 h2 c8=Q h1=Q | hint-race
         7k/ppp5/8/PPP5/8/8/8/7K w | b6 axb6 c6 bxc6 a6 | hint-breakthrough
         # The king is near enough to catch the pawn that gets past.
         3k4/ppp5/8/PPP5/8/8/8/7K w | b6 axb6 c6 bxc6 a6 Kc8 |
         8/5k2/8/P1P1P1KP/8/8/8/8 w | a6 Ke6 a7 | hint-outrun-king
         8/5p2/4p1p1/5kPp/7P/5K2/8/8 b | e5 Kg3 e4 | hint-spare-move
         8/8/3k4/1p6/1P6/3K4/8/8 w | Kd4 Kc6 Ke5 | hint-opposition
         # Black has a pawn move to spare, so its king need not give way.
         8/7p/3k4/1p6/1P6/3K4/8/8 w | Kd4 h6 Ke4 | hint-active-king",
    );
}

#[test]
fn trades_into_a_pawn_ending() {
    check_comments(
        "r3k3/6p1/2PR1p1p/8/8/3K4/5PPP/8 b | Rd8 Rxd8+ Kxd8 Kc4 f5 -650 | Ra1 Kc4 Rc1+ -270 | bad-trade /
         8/p2k1p1p/p7/3Q4/P2P3P/5P1P/7K/4q3 b | Ke7 Qe4+ Qxe4 fxe4 Ke6 -430 | Kc8 Kg2 Qxh4 -170 | bad-trade /
         8/8/3R4/1kp1K3/3r4/8/8/8 b | Rh4 Rd8 c4 30 | Rxd6 Kxd6 c4 Ke5 c3 1400 | missed-trade /
         # The best move trades too.
         r2Rk3/6p1/2P2p1p/8/8/3K4/5PPP/8 b | Kxd8 Kc4 Kc7 900 | Rxd8+ Kc4 Ke7 1200 | /",
    );
    check_hints(
        "3rk3/6p1/2PR1p1p/8/8/3K4/5PPP/8 w | Rxd8+ Kxd8 Ke4 Kc7 | hint-trade
         # With a pawn less it is no recipe.
         3rk3/5pp1/3R1p1p/8/8/3K4/5PPP/8 w | Rxd8+ Kxd8 Ke4 Ke7 |",
    );
}

#[test]
fn the_active_king() {
    check_hints(
        "8/5ppp/2n2k2/8/8/2N5/5PPP/6K1 w | Kf1 Ke5 Ke2 | hint-active-king
         8/8/6k1/p1p1K3/P1Pp2P1/1P1P4/8/8 w | Kd5 Kg5 Kc6 | hint-king-attacks
         8/8/2k2b2/8/8/3p4/5PPP/6K1 w | Kf1 Kd5 Ke1 | hint-stop-passer
         8/p4kp1/8/5p2/1P6/6P1/b2B1P1P/6K1 w | f3 Bc4 Kf2 | hint-way-for-king
         8/8/1k4n1/8/3P4/8/4K1PP/8 w | Kd3 Kc6 Kc4 Ne7 d5+ | hint-king-escorts
         8/6p1/4k3/1p5p/1P1K3P/8/6P1/8 b | Kd6 Ke4 Ke6 | hint-bar-king
         # With a queen about, the king stays at home.
         3q4/5ppp/5k2/8/8/2Q5/5PPP/6K1 b | Ke6 h3 |",
    );
    check_comments(
        "8/6k1/6n1/8/2PK4/8/6PP/8 b | Kh6 c5 Nf8 c6 Ne6+ Kd5 Nc7+ Kd6 Ne8+ Kd7 Nf6+ Ke6 Ne8 c7 -200 | Kf7 c5 Ke6 c6 Kd6 0 | king-leaves-passer / king-stops-passer
         8/1p3b2/p2k4/P1p5/2P1K3/1P6/8/4B3 w | Kd3 Ke5 Bc3+ -150 | Bf2 Kc6 -20 | lets-king-in /",
    );
}

#[test]
fn passed_pawns() {
    check_hints(
        "8/5p2/2k5/5N2/2p5/7P/5PPK/r7 w | Ne3 Kc5 g3 | hint-stop-passer
         8/8/r7/6k1/5R2/5PK1/6P1/8 w | Rb4 Ra5 f4+ | hint-support-passer
         7K/8/8/1Q6/8/8/3kp3/8 w | Qb2+ Kd1 Qd4+ | hint-queen-against-pawn
         7K/8/8/8/8/3Q4/4p3/4k3 w | Kg7 Kf2 Qd2 | hint-queen-against-pawn
         # Against a bishop's pawn that method only stalemates.
         K7/8/8/2Q5/8/8/4kp2/8 w | Qc2+ Ke1 Qe4+ |",
    );
    check_comments(
        "8/5pk1/3n2p1/3P4/8/1B4P1/5PK1/8 b | Ne8 Kf3 Nf6 d6 -150 | Kf6 Kf3 Ke5 0 | lifts-blockade / king-stops-passer",
    );
}

#[test]
fn rook_endings() {
    check_hints(
        "6k1/R5p1/8/8/P6p/1P3P1P/2r3PK/8 b | Ra2 b4 Kh7 | hint-rook-behind
         8/k7/p7/2P5/5K2/5R1P/8/r7 w | Rc3 Kb7 h4 | hint-rook-behind
         4k3/8/5KP1/7r/1R6/8/8/8 b | Rh1 Rb7 Rf1+ | hint-checking-distance
         7r/8/5k2/8/2P5/2K5/8/R7 w | Re1 Rc8 Kb4 | hint-cut-off
         4k3/R7/8/3KP3/8/8/8/7r b | Rh6 e6 Rh1 | hint-philidor
         4k3/R7/4P2r/3K4/8/8/8/8 b | Rh1 Kd6 Rd1+ | hint-philidor
         # The king is already on the third rank, or the rook's line is behind it.
         4k3/R7/3K4/4P3/8/8/8/7r b | Rh6+ e6 |
         7r/8/3k4/8/2P5/2K5/8/R7 w | Re1 Rc8 Kb4 |
         # A rook's pawn has no bridge.
         K2k4/P7/8/8/8/8/1r6/2R5 w | Rc4 Kd7 |",
    );
    check_comments(
        "4k3/R7/7r/3KP3/8/8/8/8 b | Rh4 Ke6 Kf8 -150 | Rg6 e6 Rg1 0 | leaves-third-rank / philidor-rank
         2r5/8/5k2/8/2P5/2K5/8/4R3 w | Ra1 Ke6 Kb4 Kd7 0 | Kb4 Rb8+ Ka5 300 | frees-king /
         8/8/R4pkp/1B3bp1/P1P5/5P1P/2r3PK/8 b | Rb2 c5 h5 Be8+ -330 | Bd3 Rb6 h5 -180 | rook-leaves-passer /",
    );
}

#[test]
fn a_lead_that_cannot_win() {
    check_comments(
        "B7/8/3k4/7K/8/8/7P/8 w | Kg4 Ke6 h4 Kf6 Kh5 Kg7 0 | Kg6 Ke7 Kg7 1700 | wrong-bishop /
         8/8/8/3k4/1n6/8/2PB4/2K5 w | Kb1 Nxc2 Kxc2 0 | Bxb4 Kc4 Be1 1700 | win-to-draw loses-last-pawn /
         # This bishop controls the corner.
         7k/8/6p1/7P/8/4B3/8/6K1 w | h6 Kh7 Kg2 900 | hxg6 Kg7 Kg2 1700 | /",
    );
    check_hints(
        "8/8/4k3/8/6KP/8/6B1/8 b | Kf6 Kh5 Kg7 | hint-wrong-bishop
         B7/4k3/6K1/8/7P/8/8/8 w | Bd5 Kf8 h5 | hint-avoid-wrong-bishop
         5n2/8/5kPK/2N5/8/8/8/8 b | Nxg6 | hint-last-pawn
         7k/8/5n2/8/6PP/3B2K1/8/8 b | Nxg4 Kxg4 Kg7 | hint-wrong-bishop
         8/8/4k3/8/6KP/8/7B/8 b | Kf6 Kh5 Kg7 | hint-stop-passer",
    );
}

#[test]
fn each_basic_mate_has_its_method_for_the_stage() {
    check_hints(
        "8/8/8/4k3/8/8/8/K2Q4 w | Qd3 | hint-knights-move
         7k/4Q3/8/8/8/8/8/K7 w | Kb2 | hint-bring-king
         8/8/8/4k3/8/8/8/K2R4 w | Kb2 | hint-bring-king
         8/8/5k2/8/8/3K4/8/R7 w | Ra5 | hint-shrink-box
         8/8/4k3/R7/4K3/8/8/8 w | Ra6+ | hint-check-in-opposition
         8/8/4k3/R7/3K4/8/8/8 w | Rb5 | hint-waiting-move
         8/8/1k6/R7/4K3/8/8/8 w | Rh5 | hint-rook-keeps-away
         8/8/4k3/R7/8/8/8/KR6 w | Rb6+ | method-ladder
         8/8/8/4k3/8/8/8/2B1KB2 w | Bd3 | method-bishops
         8/8/8/4k3/8/8/8/1N2KB2 w | Kd2 | method-bishop-knight
         8/8/8/8/4k3/8/8/K2R4 b | Ke5 | hold-out-in-centre
         8/8/8/8/8/1k6/8/K2R4 b | Ka4 |
         # Two knights have no method.
         8/8/8/4k3/8/8/8/1N2K1N1 w | Kd2 | hint-active-king",
    );
    check(
        "7k/8/5K2/8/4B3/3N4/8/8 w | Ne5 | Mate can be forced only at the corners of the bishop's colour, h1 and a8.
         1k6/8/2K5/8/4B3/3N4/8/8 w | Kb6 | The lone king is near a corner of the bishop's colour.
         7k/4Q3/8/8/8/8/8/K7 w | Kb2 | The king is held on the edge.",
        |[board, moves, _]| hint_for(board, moves).text(HintStep::Idea).split_inclusive('.').next().unwrap().into(),
    );
}

#[test]
fn zugzwang_is_named_only_if_every_move_loses_something() {
    check_hints(
        "8/p7/5p1p/3k3P/1ppP2P1/4K3/P7/8 b | a5 Kd2 Kxd4 | hint-zugzwang
         8/8/8/3pK3/2kP4/8/7P/8 w | h3 Kb5 Kxd5 | hint-zugzwang
         # Black has a pawn move left.
         8/7p/8/3pK3/2kP4/8/7P/8 w | h3 h6 h4 |",
    );
}

#[test]
fn a_result_is_claimed_only_if_it_is_known_or_the_scores_leave_no_doubt() {
    check_comments(
        "8/8/8/r4k2/1R3P2/6K1/6P1/8 w | Kf3 Ra3+ 9 | Kh4 Kg6 444 | win-to-draw /
         8/8/8/r4k2/1R3P2/6K1/6P1/8 w | Kf3 Ra3+ 9 | Kh4 Kg6 250 | /
         8/8/8/r4k2/1R3P2/6K1/6P1/8 w | Kf3 Ra3+ 90 | Kh4 Kg6 444 | /
         # The score of a wrong bishop is too high until the search sees the king reach the corner.
         7k/7p/8/1K6/8/8/8/b7 w | Kb6 Kg7 -1000 | Kc4 Kg7 0 | /",
    );
}

#[test]
fn sanki_gets_the_lessons_only_between_chess_armies() {
    let hint = |feen: &str| {
        let hint = Hint::new(&support::game(feen, ""), &[support::uci("a1b2")]).unwrap();
        ending_ids([hint.message(HintStep::Idea)])
    };
    assert_eq!(hint("8/8/8/4k^3/8/8/8/K^2R4 / W/w"), "hint-bring-king");
    assert_eq!(hint("8/8/8/4g^3/8/8/8/K^2R4 / W/c"), "");
}
