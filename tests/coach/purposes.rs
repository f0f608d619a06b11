//! What a move is for: alone, as advice after a bad move, and as praise. Every line is fixed.

use std::collections::BTreeSet;

use chess::coach::{Catalogue, Hint, HintStep, Learner, ReasonKind, Verdict};
use chess::{Army, Game, Position};

use crate::support::game;
use crate::{comment, line};

/// The purpose of the first of `moves`. The start is a position, or the moves of an opening.
fn purpose(start: &str, moves: &str) -> String {
    let (start, played) = if start.contains('/') { (start, "") } else { ("startpos", start) };
    let game = game(start, played);
    let hint = Hint::new(&game, &line(start, &format!("{played} {moves}"))[game.ply()..]).unwrap();
    hint.purpose().map(ToString::to_string).unwrap_or_default()
}

#[track_caller]
fn assert_purposes(rows: &[(&str, &str, &str)]) {
    let found = rows.iter().map(|&(start, moves, expected)| (moves, purpose(start, moves), expected));
    let wrong: Vec<_> = found.filter(|(_, found, expected)| found != expected).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

fn text(verdict: &Verdict) -> String {
    Catalogue::default().text(&verdict.messages(), None)
}

#[test]
fn a_move_that_wins_names_what_it_wins() {
    assert_purposes(&[
        ("6k1/5ppp/8/8/8/8/5PPP/R5K1 w", "Ra8#", "It is checkmate."),
        ("r5k1/5ppp/8/8/8/8/3R1PPP/3R2K1 w", "Rd8+ Rxd8 Rxd8#", "It forces mate in 2: Rd8+ Rxd8 Rxd8#."),
        ("e4 e5 Nf3 Qh4", "Nxh4 Nc6", "It wins the queen on h4."),
        ("r3k3/pp3ppp/8/3N4/8/8/PP3PPP/4K3 w", "Nc7+ Kd7 Nxa8", "It forks the king on e8 and the rook on a8."),
        ("8/q4k2/8/8/8/8/6P1/5K1R w", "Rh7+ Ke6 Rxa7", "It wins the queen by a skewer: Rh7+ Ke6 Rxa7."),
        (
            "rn1Q1b1r/p6p/2k1p3/1p6/2pP4/4P3/q4PPP/2R2RK1 w",
            "Qc8+ Kb6 Qd8+ Kc6",
            "It holds the draw by perpetual check.",
        ),
    ]);
}

#[test]
fn a_threat_is_met_in_a_named_way() {
    assert_purposes(&[
        ("e4 e5 Bc4 Nc6 Qh5", "g6 Qf3", "It stops the threat of mate by Qxf7#."),
        ("e4 Nf6 e5", "Nd5 d4", "It saves the knight on f6, which the pawn on e5 was attacking."),
        ("e4 e5 Nf3", "d6 d4", "It defends the pawn on e5, which the knight on f3 threatened to take."),
        ("e4 e5 Nf3", "Nc6 Bb5", "It develops the knight and defends the pawn on e5, which was in danger."),
        ("r5k1/p2p1ppp/4p3/8/8/8/5PBP/6K1 b", "d5 Kf1", "It shields the rook on a8 from the bishop on g2."),
        ("r3k3/pp3ppp/8/3N4/8/8/PP3PPP/4K3 b", "Kd7 Kd2", "It stops Nc7+, which would fork the king and the rook."),
        (
            "d4 d5 Nc3 Nf6 Bg5 e6 e3 Bb4 a3",
            "Bxc3+ bxc3",
            "It trades the bishop, which was in danger, for the knight on c3.",
        ),
    ]);
}

#[test]
fn a_threat_is_made_in_a_named_way() {
    assert_purposes(&[
        ("e4 e5 Bc4 Nc6", "Qf3 Nf6", "It threatens mate by Qxf7#."),
        ("e4 e5", "Nf3 Nc6", "It develops the knight with a threat to the pawn on e5."),
        ("e4 Nf6 d3 d6 Nf3 g6", "e5 Nd5", "It drives the knight away from f6."),
        (
            "1r1q1rk1/p1pn1ppp/2Qp4/b2Pp3/6bP/4P3/PP1P1P2/R1B1KBNR w",
            "Qa4 Bb4",
            "It threatens both the bishop on g4 and the bishop on a5.",
        ),
        ("r3k3/pp3ppp/8/8/8/2N5/PP3PPP/4K3 w", "Nd5 Kd7", "It threatens Nc7+, which would fork the king and the rook."),
        ("d4 d5 c4 e6 Nc3 Nf6", "Bg5 Be7", "It pins the knight on f6 to the queen."),
    ]);
}

#[test]
fn a_quiet_move_has_a_plan() {
    assert_purposes(&[
        ("", "e4 e5", "It puts a pawn in the centre and opens a way for the bishop on f1."),
        ("", "Nf3 d5", "It develops the knight, which then covers d4 and e5 in the centre."),
        ("Nf3 Nf6 g3 g6 Bg2 Bg7", "O-O O-O", "It brings the king to safety and a rook into play."),
        ("Nf3 Nf6 e3 e6", "Be2 Be7 O-O", "It brings the bishop out and clears the way for castling."),
        ("e4 e6 d4 d5 e5", "c5 c3", "It fights for the centre by challenging the pawn on d4."),
        ("d4 d5 c4 e6 Nc3 Nf6 Bg5", "Be7 e3", "It breaks the pin on the knight on f6."),
        ("r4rk1/pp3ppp/4p3/3p4/3P4/4P3/PP3PPP/R4RK1 w", "Rac1 Rac8", "It puts the rook on the open c-file."),
        ("r4rk1/1p3ppp/p3p3/3p4/3P4/4P3/PPR2PPP/5RK1 w", "Rfc1 h6", "It doubles the rooks on the c-file."),
        (
            "r2q1rk1/pp2bppp/3p4/4p3/4P3/2N5/PPP2PPP/R2Q1RK1 w",
            "Nd5 Bg5",
            "It puts the knight on an outpost, where no pawn can attack it.",
        ),
        ("r2q1rk1/pp3ppp/8/3P4/8/8/PP3PPP/R2Q1RK1 w", "d6 Qd7", "It brings the passed pawn closer to promotion."),
        ("3r2k1/pp3ppp/8/8/8/8/PP3PPP/2R3K1 w", "h3 h6", "It gives the king a way off the back rank."),
        ("e4 e5 Nf3 Nc6 Bc4 Bc5 d3 Nf6 O-O d6", "h3 O-O", "It keeps Black's bishop away from g4."),
    ]);
}

#[test]
fn a_trade_has_a_point() {
    assert_purposes(&[
        ("e4 c5 Nf3 Nc6 Bb5 g6", "Bxc6 bxc6 O-O", "After bxc6, Black has doubled pawns."),
        ("e4 c5 Nf3 d6 d4", "cxd4 Nxd4 Nf6", "It trades off White's pawn in the centre, on d4."),
        (
            "3q1rk1/pp3ppp/8/8/8/2N5/PP3PPP/3Q1RK1 w",
            "Qxd8 Rxd8 Rd1",
            "It trades off the queen on d8. White is ahead in material, so each trade brings the win closer.",
        ),
        ("3q1rk1/pp3ppp/2n5/8/8/2N5/PP3PPP/3Q1RK1 w", "Qxd8 Rxd8 Rd1", ""),
    ]);
}

#[test]
fn a_purpose_is_not_said_where_it_only_seems_to_hold() {
    for (start, moves, absent) in [
        // The forking knight is simply taken.
        ("r2bk3/pp3ppp/8/3N4/8/8/PP3PPP/4K3 w", "Nc7+ Bxc7", "fork"),
        ("r2bk3/pp3ppp/8/3N4/8/8/PP3PPP/4K3 w", "Nc7+", "fork"),
        // The attacker of the queen hangs.
        ("e4 e5 d3 d6", "Bg5 Qxg5", "queen"),
        // The pawn is poisoned, since Qxb7 allows mate on the back rank. So it is neither threatened nor saved.
        ("4r1k1/1p3ppp/8/8/8/8/5PPP/3Q2K1 w", "Qb1 h6", "threatens"),
        ("4r1k1/1p3ppp/8/8/8/8/5PPP/1Q4K1 b", "b6 h3", "saves"),
        // The line gives the pawn away for nothing, but Black need not.
        ("e4 e5 Nf3 Nc6", "a3 Nb8 Nxe5 d6 Nf3", "wins"),
        // Black only takes back, a move later.
        ("e4 e5 Nf3 Nc6 Bb5 d6 O-O Bg4 d3 Be7 h3 Kf8 Bxc6", "Bxf3 Qxf3 bxc6 Nc3", "wins"),
        // A check only puts the mate off.
        ("e4 e5 Bc4 Nc6 d3 a6 Qf3", "Bb4+ c3", "mate"),
        // The c-pawn can still come to c6.
        ("r2q1rk1/ppp1bppp/3p4/4p3/4P3/2N5/PPP2PPP/R2Q1RK1 w", "Nd5 Bg5", "outpost"),
        // The knight has been out before.
        ("Nf3 d5 Ng1 c5", "Nf3 Nc6", "develops"),
        // The king finds no pawns on that side.
        ("r1bq1rk1/pppp1ppp/2n2n2/8/8/2N2N2/PPPPQ3/R1B1K2R w K", "O-O d6", "safety"),
    ] {
        let found = purpose(start, moves);
        assert!(!found.contains(absent), "{moves}: {found}");
    }
}

#[test]
fn chess960_and_sanki_get_what_holds_for_them() {
    assert_purposes(&[
        (
            "1rk3qr/ppp2ppp/2nnbb2/8/8/2NNBB2/PPP2PPP/1RK3QR w Bb",
            "O-O-O O-O-O",
            "It brings the king to safety and a rook into play.",
        ),
        ("r3k^3/8/8/8/8/8/8/4K^3 N/ J/j", "N@c7 e8e7 c7a8", "It forks the king on e8 and the rook on a8."),
        // A fu has no structure to speak of, and takes no centre.
        ("4k^3/3f4/8/8/8/4F3/8/4K^3 / J/j", "e3e4 e8e7", ""),
    ]);
}

/// Random lines are far wilder than a search's, so this also shows that no purpose assumes a sensible one.
#[test]
fn no_pawn_structure_is_claimed_in_sanki_and_every_move_of_any_army_gets_a_hint() {
    let of_pawns =
        ["passed", "outpost", "luft", "break", "storm", "weak-pawn", "space", "bishop-pair", "damage", "support-pawn"];
    let armies = [Army::Chess, Army::Ogi, Army::Xiongqi];
    let sanki = armies.into_iter().flat_map(|white| {
        armies.map(|black| (Position::start_sanki(white, black), white != black || white != Army::Chess))
    });
    let chess960 = [0, 77, 959].map(|number| (Position::start_chess960(number).unwrap(), false));
    let mut ids = BTreeSet::new();
    for (seed, (start, lacks_pawns)) in sanki.chain(chess960).enumerate() {
        let (mut whole, mut state) = (Game::new(start), seed as u64 + 1);
        while whole.ply() < 120 && whole.position().has_legal_move() {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            let moves = whole.position().legal_moves();
            if whole.play(moves[(state >> 33) as usize % moves.len()]).is_err() {
                break;
            }
        }
        let mut so_far = Game::new(start);
        for (ply, &mv) in whole.moves().iter().enumerate() {
            let hint = Hint::new(&so_far, &whole.moves()[ply..whole.ply().min(ply + 1 + ply % 5)]).unwrap();
            let id = hint.message(HintStep::Idea).id();
            assert!(!lacks_pawns || of_pawns.iter().all(|word| !id.contains(word)), "{id} for {mv} in game {seed}");
            ids.extend(lacks_pawns.then_some(id));
            so_far.play(mv).unwrap();
        }
    }
    assert!(ids.len() >= 15, "{ids:?}");
}

#[test]
fn the_better_move_is_told_only_by_what_the_played_one_lacks() {
    let advice = |moves, played, best| {
        let verdict = comment("startpos", moves, played, -60, best, 20);
        let messages = verdict.messages();
        messages.iter().map(ToString::to_string).filter(|it| it.starts_with("It ")).collect::<String>()
    };
    assert_eq!(
        advice("e4 e5 Nf3 Nc6 Bc4", "a6 d3", "Bc5 d3"),
        "It develops the bishop, which then covers d4 in the centre."
    );
    assert!(!advice("e4 e5 Nf3 Nc6 Bc4", "Be7 d3", "Bc5 d3").contains("develops"));
    // Both defend e5, so what is left is the development.
    assert_eq!(
        advice("e4 e5 Nf3", "Qe7 Nc3", "Nc6 Nc3"),
        "It develops the knight, which then covers d4 and e5 in the centre."
    );
}

#[test]
fn the_better_moves_purpose_is_the_reason_if_it_can_account_for_the_loss() {
    let start = "r2qr1k1/pp1nbppp/4pn2/3p4/3P4/2NBPN2/PP2QPPP/R4RK1 w";
    let small = comment(start, "", "Qe1 a6", -50, "e4 a6", 30);
    assert_eq!(small.reason.as_ref().map(|it| it.kind), Some(ReasonKind::MissesIdea), "{}", text(&small));
    assert!(
        text(&small).starts_with("Inaccuracy. e4 was best. It fights for the centre by challenging the pawn on d5.")
    );
    assert_eq!(text(&comment(start, "", "Qe1 a6", -300, "e4 a6", 30)), "Blunder. e4 was best.");
}

fn judged(start: &str, moves: &str, played: (&str, i32), rival: (&str, i32), rating: u32) -> String {
    let game = game(start, moves);
    let [first, second] = [played.0, rival.0].map(|it| line(start, &format!("{moves} {it}")).split_off(game.ply()));
    text(&Verdict::from_lines(&game, (&first, played.1), (&second, rival.1), Learner { side: None, rating }).unwrap())
}

#[test]
fn a_good_move_is_praised_if_it_is_neither_obvious_nor_one_of_many() {
    let start = "rnbqk1nr/pp1pppbp/6p1/1N6/3p1B2/5N2/PPP1PPPP/R2QKB1R b";
    let fork = |rival_cp, rating| judged(start, "", ("Qa5+ c3 Qxb5", 270), ("d6 e3", rival_cp), rating);
    assert!(fork(150, 900).ends_with(". It forks the king on e1 and the knight on b5."), "{}", fork(150, 900));
    assert_eq!(fork(265, 900), "");
    assert_eq!(judged("startpos", "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6", ("dxc6 O-O", 0), ("Nf6 Ba4", -300), 900), "");
    assert_eq!(judged("startpos", "e4 e5 Nf3 Qh4", ("Nxh4 Nc6", 900), ("Nc3 Qe7", 100), 1500), "");
}

/// The model of people decides these, so they are shown as a rate over several moves.
#[test]
fn a_beginner_is_praised_for_more_and_told_when_a_move_is_hard() {
    let tactics = [
        ("rnbqk1nr/pp1pppbp/6p1/1N6/3p1B2/5N2/PPP1PPPP/R2QKB1R b", "Qa5+ c3 Qxb5", "d6 e3"),
        ("r3k3/5ppp/8/3N4/8/8/5PPP/2R1K3 w", "Nc7+ Kd7 Nxa8", "h3 Kd7"),
        ("8/q4k2/8/8/8/8/6P1/5K1R w", "Rh7+ Ke6 Rxa7", "Rh3 Qa1+"),
        ("6r1/pp5R/1k1p4/2nP2q1/2P5/PP4P1/5Q1P/4R1K1 w", "b4 Rg7 bxc5+ Kc7", "h4 Qxg3+"),
        ("4rrk1/1pp3pp/pb1pp1q1/7n/2Q1P3/P1N4P/1PPB1PP1/4RRK1 b", "Ng3 Qd3 Nxf1 Rxf1", "h6 Be3"),
        ("r1b2rk1/ppppnppp/8/2b1p1P1/2B1Pq1P/2NP1N2/PPP2P2/R2QK2R b", "d5 Nxd5 Nxd5", "Qg4 Nxe5"),
        ("2r4k/3p3p/1R3pp1/4pn2/8/5P1P/1Q4PK/4r3 b", "Rcc1 Qxc1 Rxc1 Rxf6", "g5 Rxf6"),
        ("3q2k1/5r1p/6p1/6N1/8/8/1Q3PPP/6K1 w", "Qh8+ Kxh8 Nxf7+ Kg7 Nxd8", "h4 Re7"),
        ("rnbqkb1r/pp2pppp/5n2/8/2B5/8/PPP2PPP/RNBQK1NR w", "Bxf7+ Kxf7 Qxd8", "Qe2 e6"),
        ("3q2k1/5pp1/8/4N3/8/8/5PP1/5K1R w", "Rh8+ Kxh8 Nxf7+ Kg8 Nxd8", "Nf3 g6"),
    ];
    let praised =
        |rating| tactics.iter().filter(|it| !judged(it.0, "", (it.1, 250), (it.2, 130), rating).is_empty()).count();
    assert!(praised(700) > praised(2600), "{} {}", praised(700), praised(2600));
    let excused = |rating| {
        let is_excused = |it: &&(_, _, _)| {
            judged(it.0, "", (it.2, -100), (it.1, 300), rating).ends_with("Few players at this level find that.")
        };
        tactics.iter().filter(is_excused).count()
    };
    assert!(excused(700) > excused(2600), "{} {}", excused(700), excused(2600));
}

#[test]
#[rustfmt::skip]
fn the_better_capturer_and_a_freed_square_have_their_purpose() {
    for (start, played, best, purpose) in [
        ("4kb1r/1qpb1p1p/p3p1p1/Q5B1/3Pp3/2n5/PPP2PPP/2KR3R w k", "bxc3 Bd6 Kd2 O-O", "Qxc3 Qd5 h4 Bd6",
            "It keeps the pawns in front of the king in place."),
        ("r1bq1rk1/pp3ppp/4p3/3p4/3Q4/P1Pn4/2P2PPP/R1B2RK1 w", "Qxd3 Bd7 Be3 Bc6", "cxd3 f6 a4 Rf7",
            "It leaves White with fewer doubled or isolated pawns."),
        ("2kr3r/pbp1qppp/1p3n2/8/1P1p4/2PBPN1P/P1Q2PP1/R4RK1 w", "exd4 Bxf3 gxf3 Nd5", "cxd4 Bxf3 gxf3 Kb8",
            "It captures towards the centre."),
        ("r1b2rk1/1pp1n1pp/p1qp1p2/5P2/2P1P3/3B1R2/P1P1Q1PP/1RB4K b", "g6 Qf2 Kg7 Bb2 Ng8", "Qe8 c5 Nc6 Rg3 Ne5",
            "It frees c6 for the knight on e7."),
    ] {
        let said = text(&comment(start, "", played, -60, best, 30));
        assert!(said.ends_with(purpose), "{said}");
    }
}
