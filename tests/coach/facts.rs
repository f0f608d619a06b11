//! The facts that explain a bad move when no tactic does. Each is shown by fixed lines, beside a near miss.

use chess::coach::{Learner, ReasonKind, Verdict};
use chess::{Game, Move, MoveClass, Position};

use crate::{comment, line, support};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
/// Both sides have castled in a quiet Italian Game.
const CASTLED: &str = "r1bq1rk1/ppp1bppp/2np1n2/4p3/2B1P3/2PP1N1P/PP3PP1/RNBQ1RK1 w - - 0 8";

/// A position, the scores of two lines in it, and the message that was last said of them.
#[derive(Clone, Copy)]
struct Case {
    start: &'static str,
    moves: &'static str,
    played_cp: i32,
    best_cp: i32,
    id: &'static str,
}

fn at(start: &'static str) -> Case {
    Case { start, moves: "", played_cp: -60, best_cp: 30, id: "" }
}

fn after(moves: &'static str) -> Case {
    Case { moves, ..at(START) }
}

impl Case {
    fn scores(self, played_cp: i32, best_cp: i32) -> Self {
        Self { played_cp, best_cp, ..self }
    }

    #[track_caller]
    fn verdict(self, played: &str, best: &str) -> Verdict {
        let verdict = comment(self.start, self.moves, played, self.played_cp, best, self.best_cp);
        assert!(verdict.class > MoveClass::Good);
        verdict
    }

    /// Checks the first sentence of the reason.
    #[track_caller]
    fn says(self, played: &str, best: &str, text: &str) -> Self {
        let reason = self.verdict(played, best).reason.expect("there is a reason");
        assert_eq!(reason.messages[0].to_string(), text);
        Self { id: reason.messages[0].id(), ..self }
    }

    /// Checks that other lines do not get the message that was just said.
    #[track_caller]
    fn but_not(self, played: &str, best: &str) -> Self {
        let messages = self.verdict(played, best).reason.map(|reason| reason.messages).unwrap_or_default();
        assert!(messages.iter().all(|message| message.id() != self.id), "{played} gets {}", self.id);
        self
    }

    fn and_at(self, start: &'static str) -> Self {
        Self { start, moves: "", ..self }
    }
}

#[test]
fn two_pieces_are_worth_more_than_a_rook_and_a_pawn() {
    let text = "This gives two pieces for a rook and a pawn: Nxf7 Rxf7 Bxf7+ Kxf7. The two pieces are worth more.";
    at("r1bq1rk1/pppp1ppp/2n2n2/2b1p1N1/2B1P3/8/PPPP1PPP/RNBQ1RK1 w - - 8 6")
        .scores(-200, -10)
        .says("Nxf7 Rxf7 Bxf7+ Kxf7 d3 d6", "d3 h6 Nf3 d6", text)
        .but_not("Nxf7 Rxf7 Bxf7+ Kxf7 d3 d6", "Bxf7+ Rxf7 Nxf7 Kxf7 d3 d6");
}

#[test]
fn early_moves_of_the_kingside_pawns_weaken_the_king() {
    let best = "e4 e5 Nf3 Nc6";
    at(START)
        .says("f3 e5 Nc3 Nf6", best, "This weakens the king: it opens the diagonal from h4 to e1.")
        .but_not("f4 d5 Nf3 Nf6", best)
        .says("g4 d5 h3 e5", best, "This weakens the kingside, where the king needs its pawns for shelter.")
        .but_not("g3 d5 Bg2 e5", best);
}

#[test]
fn a_castled_king_needs_its_pawns() {
    let best = "Re1 a6 Nbd2 h6";
    at(CASTLED)
        .says(
            "g4 a6 Re1 h6",
            best,
            "This weakens the king: the pawn on g2 was part of its shelter, and cannot go back.",
        )
        .but_not("h4 a6 Re1 h6", best)
        .but_not("g4 a6 Re1 h6", "Re1 a6 g4 h6");
    let (best, text) = ("Rc8 Nh3 b6", "This leaves the king with no pawn to shelter it on the g-file after Bxf6 gxf6.");
    at("r2q1rk1/pp2bppp/2n1b3/2p5/8/2B1PQ2/PPP1BPPP/R3K1NR b KQ - 0 12")
        .says("Bf6 Bxf6 gxf6 Nh3 Kh8", best, text)
        .but_not("Bf6 Bxf6 Qxf6 Qxf6 gxf6 Nf3 Kg7", best);
}

#[test]
fn a_king_belongs_in_safety() {
    after("e4 e5 Bc4 Bc5")
        .says("Kf1 Nf6 d3 d6", "Nf3 Nc6", "This loses the right to castle, and leaves the king in the centre.")
        .but_not("Kf1 Nf6 d3 d6", "Ke2 Nf6 d3 d6");
    let text = "This leaves the king in the centre, on the open e-file.";
    at("rn1qk2r/pp3ppp/2pb1n2/3p1b2/3P4/2N2N2/PPP1BPPP/R1BQK2R w KQkq - 0 8")
        .says("a3 O-O b4 Re8 Bb2 a6", "O-O O-O", text)
        .but_not("a3 O-O O-O Re8", "O-O O-O");
    let best = "O-O Ba4 Nb4 Qb3 Rb8";
    at("r1b1k2r/p4ppp/nq2p3/3pN3/3P4/pB2PP2/P5PP/R2Q1RK1 b kq - 1 17")
        .says("h6 Qd2 Bb7 Ba4+ Kf8 Rfc1", best, "This leaves the king in the centre for too long.")
        .but_not("h6 Qd2 Bb7 Rfc1 Rd8 Rc2", best);
    let best = "Kf8 Nd3 Nb4 Nxb4 Qxb4 Qc2";
    at("r1b1k2r/p5pp/nq2pp2/3pN3/B2P4/p3PP2/P5PP/R2Q1RK1 b kq - 1 18")
        .says("Ke7 Nc6+ Kf7 Qd3 Re8", best, "This brings the king into the open, where it is exposed to checks.")
        .but_not("Ke7 Nd3 Nb4 Nxb4 Qxb4 Qc2", best);
}

#[test]
fn castling_can_be_the_mistake() {
    let text = "The king is not safe on that wing: it has no pawn to shelter it on the b-file.";
    at("r1bq1rk1/ppp1bppp/2np1n2/4p3/4P3/2PPBN2/P1PQBPPP/R3K2R w KQ - 0 9")
        .says("O-O-O Be6 Kb1 a6", "O-O Be6", text)
        .but_not("O-O Be6 a3 a6", "O-O-O Be6");
    let text = "This castles into an attack: b5 sends a pawn at the king.";
    at("r1bq1rk1/1pp1bppp/p2p1n2/4p3/4P3/2NPB3/PPPQBPPP/R3K2R w KQ - 0 9")
        .says("O-O-O b5 f3 b4 Nb1 c5", "O-O Be6", text)
        .but_not("O-O-O Be6 f3 Qd7", "O-O Be6");
}

#[test]
fn a_king_needs_its_defenders() {
    let text = "This lets go of the bishop on g2, which guarded the light squares around the king.";
    at("r1bq1rk1/pp2bppp/2n1p3/2p5/8/2NP2P1/PPP1PPBP/R1BQ1RK1 w - - 0 9")
        .says("Bxc6 bxc6 Be3 e5", "Be3 e5", text)
        .but_not("Bxc6 bxc6 Be3 e5", "Be3 e5 Bxc6 bxc6 Qd2 f6");
    let text = "Taking the pawn on a6 leads the queen far from the king, and Rd1+ starts an attack.";
    at("3rk2r/4n1pp/p5n1/8/2Q1P3/5P2/PPP3PP/RN3K2 w - - 3 19")
        .scores(340, 560)
        .says("Qxa6 Rd1+ Ke2 Rh1 a4 Nf4+ Kf2 Kf7", "Nc3 Ne5 Qc7 N5c6", text)
        .but_not("Qxa6 Rf8 Nc3 Kf7", "Nc3 Ne5 Qc7 N5c6");
    let text = "This lets White bring the knight into the attack on the king with Nf5.";
    at("r2q1rk1/bppn1pp1/p2p1n1p/4p3/PPB1P3/2PP1QNP/5PP1/R1B1R1K1 b - - 0 14")
        .says("Rb8 Nf5 Re8 Qg3 g6", "Re8 a5 Nf8 Rd1", text)
        .but_not("Rb8 Nf5 Re8 Qg3 g6", "Re8 Nf5 Nf8 Rd1");
}

#[test]
fn lines_and_squares_near_the_king_are_left_open() {
    let text = "This weakens the dark squares around the king, and no bishop is there to guard them.";
    at("r1b2rk1/pp3ppp/2n1pn2/3q4/3P4/2PB1N2/P1Q2PPP/R1B2RK1 b - - 6 11")
        .says("g6 Re1 b6 Bg5 Nh5 Be4 Qd6", "h6 Bf4 b6 Qd2 Qh5 Rab1", text)
        .and_at("r1b2rk1/pp2bppp/4pn2/3q4/3P4/2PB1N2/P1Q2PPP/R1B2RK1 b - - 6 11")
        .but_not("g6 Re1 b6 Bg5 Bb7 Be4 Qd6", "h6 Bf4 b6 Qd2 Qh5 Rab1");
    let (best, text) = ("Be2 h6 Bh4 Ne7 O-O", "This opens the position while the king is still in the centre.");
    at("r2q1rk1/1ppb1ppp/p1n1pn2/6B1/2PP4/5N2/P1P2PPP/R2QKB1R w KQ - 3 12")
        .says("d5 exd5 cxd5 Nb4 Be2 Nbxd5 Qd2 Re8 O-O", best, text)
        .but_not("d5 Na5 Be2 h6 Bh4", best);
    let best = "Qc6 Rc1 Qd5 Qb3 Nb6";
    at("4r1k1/pp1n2bp/1q1pp1p1/8/1P1P4/3Q1N1P/P2B1PP1/1R4K1 b - - 0 21")
        .says("e5 Qb3+ Kh8 Re1 Rf8 Qe6 Nb8", best, "This opens a line to the king, and allows Qb3+.")
        .but_not("e5 Be3 Kh8 Re1 Rf8", best);
    let best = "Kh1 Bb6 Qg4 Qxg4 hxg4 d5 Ng3 Rg8 Rg1";
    at("r7/p1p2k1p/2pp1p2/2b1p3/4Nq2/3P3P/PPP2P1K/R2Q1R2 w - - 1 20")
        .scores(285, 374)
        .says(
            "Kg2 Rg8+ Ng3 Bxf2 Qh5+ Kf8 Rxf2 Rxg3+ Kf1",
            best,
            "This puts the king on an open line, where Rg8+ checks it.",
        )
        .but_not("Kg2 Bb6 Qg4 Qxg4+ hxg4 d5", best);
    let text = "This trades off the bishop on e4, which helped to defend the king.";
    at("r4r2/pp4bk/2np2pp/2p3q1/4B1P1/2NP3P/PPP5/1R1QR1K1 w - - 0 20")
        .says("Bxc6 bxc6 Kg2 d5 Rf1 Rxf1 Qxf1 Re8 Qf2", "Kg2 Be5 Rf1 Nd4 Nd5 Qh4", text)
        .but_not("Bxc6 bxc6 Kg2 d5 Rf1 Rxf1 Qxf1 Re8 Qf2", "Kg2 Be5 Bxc6 bxc6 Qe2 Qh4");
    let (best, text) =
        ("a6 Ne4 Qe8 f4 f5", "This makes a target of the pawn on b6: White can strike at it with c5 and open lines.");
    at("2kr1bnr/pppq1ppp/2n1p3/8/2P5/1Q2BP2/PP1NBP1P/2KR3R b - - 1 11")
        .says("b6 c5 Qe8 Qa4 Nge7 Bb5 Kb7", best, text)
        .but_not("b6 Ne4 Qe8 f4 f5", best);
}

#[test]
fn a_piece_is_in_the_way_or_out_of_play() {
    let text = "The knight on f5 is in the way of the pawn on f7, which should advance.";
    at("r2q1rk1/p2b1pnp/3p2p1/2pP4/1pP3N1/1P3Q1P/P4PPN/1R3RK1 b - - 1 21")
        .says("Nf5 Rbe1 a5 Qf4 a4 Nf3", "f5 Nh6+ Kh8 Qf4 Qf6 Nf3", text)
        .but_not("Nf5 Rbe1 a5 Qf4 a4 Nf3", "a5 Rbe1 a4 Qf4 Nf5");
    let (best, text) =
        ("Bf5 Bf4 Nd7 Bxd6 Qxd6 c3", "The bishop is out of play on h5, and controls few squares from there.");
    at("rn2r1k1/pp3ppp/2pb1q2/8/3P2b1/5PP1/PPP1N1BP/R1BQ1RK1 b - - 0 11")
        .says("Bh5 Nf4 Bxf4 Bxf4 Nd7 Qd2", best, text)
        .but_not("Be6 Nf4 Bxf4 Bxf4 Nd7 Qd2", best);
    let text = "This blocks c3, the natural square for the knight on b1.";
    after("e4 e5 Bc4 Nc6 Qf3 Nf6")
        .says("c3 Na5 Be2 d5 exd5 e4 Qe3 Qxd5", "Ne2 Na5 d3 Nxc4 dxc4 Bb4+ Nbc3 d6", text)
        .but_not("c3 Na5 Be2 d5 exd5 e4 Qe3 Qxd5", "Ne2 Bc5 d3 d6 Nd2 O-O");
}

#[test]
fn a_move_helps_the_opponent_along() {
    let text = "This trades a developed piece, the bishop on f5, for the knight on b1, which was still at home.";
    at("r2qkbnr/pp2pppp/2n5/1B1pPb2/3P4/5N2/PP3PPP/RNBQK2R b KQkq - 4 7")
        .says("Bxb1 Rxb1 e6 O-O Qb6", "e6 Nc3 Ne7 O-O a6", text)
        .but_not("Be4 Nc3 Bxf3 Qxf3 e6", "e6 Nc3 Ne7 O-O a6");
    let (best, text) = ("h4 a5 a3 h5 Qd2 b5", "After exd5, this trade opens a way for Black's bishop on c8.");
    at("rnbq1rk1/pp2npbp/2p1p1p1/3p4/3PPB2/1BN2N2/PPP2PPP/R2QK2R w KQ - 0 8")
        .says("exd5 exd5 h3 Na6 Ne2 Nc7", best, text)
        .but_not("exd5 cxd5 h3 Na6 Ne2 Nc7", best);
    let text = "This pushes the pawn past the pawn on e5, and so takes the pressure off it.";
    after("e4 d5 exd5 Qxd5 Nc3 Qa5 d4 e5")
        .says("d5 Nf6 Nf3 Bd6 Bg5 Ne4", "Nf3 exd4 Nxd4 Nf6 Bb5+ c6", text)
        .but_not("d5 Nf6 Nf3 Bd6 Bg5 Ne4", "Nf3 Nf6 d5 Bd6 Bg5 Ne4");
    let best = "Rc1 Qd2 Rxf1+ Kxf1 Qe4 b3";
    at("2r2r1k/6p1/5p1p/Q2P4/8/4q3/PP3RPP/5RK1 b - - 2 31")
        .says("Ra8 Qc3 Qe4 d6 Rfd8 Rd2", best, "This lets the passed pawn on d5 advance: Qc3 Qe4 d6.")
        .but_not("Ra8 Qc3 Qe4 a3 Rfd8 Rd2", best);
    let (best, text) =
        ("Kg3 Rg2+ Kh3 Ra2 Rb3 Ra5", "This check only helps White's king, which comes forward with Kg2.");
    at("8/8/7p/8/5kp1/4r3/1R6/5K2 b - - 10 43")
        .scores(379, 550)
        .says("Rf3+ Kg2 Rg3+ Kh2 Ra3 Kg2 h5", best, text)
        .but_not("Rf3+ Kg1 Ra3 Rc2 h5", best);
}

#[test]
fn weak_pawns_are_named() {
    after("d4 d5 Nf3 Bg4")
        .says("Bf4 Bxf3 gxf3 e6", "Nbd2 e6", "This leaves White with doubled pawns on the f-file after Bxf3 gxf3.")
        .but_not("Bf4 Bxf3 gxf3 e6", "c3 Bxf3 exf3 e6");
    let text = "This leaves White with doubled, isolated pawns on the f-file after Bxf3 gxf3.";
    after("e4 d5 exd5 Qxd5 Nc3 Qe5+ Be2 Bg4")
        .says("Nf3 Bxf3 gxf3 Nc6", "d4 Bxe2 Ngxe2 Qa5", text)
        .but_not("Nf3 Qa5 O-O Nc6", "d4 Bxe2 Ngxe2 Qa5");
    let text = "This leaves White with an isolated pawn on d4 after cxd4 exd4. No other pawn can defend it.";
    at("r1bq1rk1/pp2bppp/2n1pn2/2p5/2BP4/2N1PN2/PP3PPP/R1BQ1RK1 w - - 0 9")
        .says("a3 cxd4 exd4 b6", "dxc5 Bxc5 b3 a6", text)
        .but_not("a3 cxd4 Nxd4 Bd7", "dxc5 Bxc5 b3 a6");
    let hole = "This leaves a hole on d5: no pawn can guard that square any more, and White's knight can settle there.";
    let text = "This leaves Black with a backward pawn on d6. Its neighbours can no longer defend it.";
    at("r1bq1rk1/ppp1bpp1/3p1n1p/8/2BQPP2/2N1B3/PPP3PP/2KR3R b - - 0 10")
        .says("c5 Qd2 a6 a4", "c6 Be2 Qa5 a3", hole)
        // With the knight far from d5, the pawn is the greater weakness.
        .and_at("r1bq1rk1/ppp1bpp1/3p1n1p/8/2BQPP2/4BN2/PPP3PP/2KR3R b - - 0 10")
        .says("c5 Qd2 a6 a4", "c6 Be2 Qa5 a3", text)
        .but_not("c5 Qd2 a6 a4", "a6 a4 c5 Qd2 Re8 h3");
}

#[test]
fn a_passed_pawn_is_allowed_and_weak_pawns_are_mended() {
    let best = "exf6 Rxf6 Nb4 Rf7";
    at("r1b2rk1/8/pp2pppp/3pP3/3P3P/1P3PP1/P1N3K1/R4B2 w - - 0 26")
        .says("Ne3 fxe5 dxe5 Bd7", best, "This gives Black a passed pawn on d5 after fxe5 dxe5.")
        .but_not("f4 fxe5 fxe5 Bd7", best);
    let (best, text) = ("Nh5 Qe3 Bg4 Rg1", "This trade mends White's pawns: fxe5 gets rid of a weak one.");
    at("r1b2rk1/ppp2ppp/3p1n2/4P3/2PP1P2/1Q3B1q/PP1N1P1P/R3K2R b KQ - 0 18")
        .says("dxe5 fxe5 Nd7 O-O-O", best, text)
        .but_not("dxe5 dxe5 Nd7 O-O-O", best);
}

#[test]
fn a_pawn_move_can_leave_a_hole_or_a_target() {
    let text = "This leaves a hole on c4: no pawn can guard that square any more, and Black's knight can settle there.";
    at("r2qk2r/p2n1ppp/2pbp1b1/np1p4/3P4/P1P1PN1P/1P1N1PP1/R1BQKB1R w KQkq - 1 13")
        .says("b4 Nc4 Nb3 O-O", "Be2 O-O O-O Qe7", text)
        .but_not("b4 Nb7 Nb3 O-O", "Be2 O-O O-O Qe7");
    let text = "This makes a target of the pawn on b4: Black can strike at it with a5 and open lines.";
    at("r4rk1/pppq1ppp/2nbpn2/1B1p4/3P1P2/P1N1PP1P/1PP5/R1BQK2R w KQ - 5 10")
        .says("b4 a5 bxa5 Rxa5 a4 Qe7", "Qe2 a6 Bd3 Ne7", text)
        .but_not("b4 a6 Bd3 Ne7", "Qe2 a6 Bd3 Ne7");
    let text = "This pushes the pawn too far: on d3 no other pawn defends it, and it is hard to keep.";
    at("r1b2rk1/1ppp1p2/p2q1bpp/8/2Bp4/1P3Q1N/P1P2PPP/R3R1K1 b - - 0 17")
        .says("d3 Rad1 Bg7 Rxd3 Qf6 Qxf6 Bxf6", "c6 Nf4 Bg7 Qg3", text)
        .but_not("d3 Rad1 dxc2 Rc1 Bg7 Rxc2", "c6 Nf4 Bg7 Qg3");
}

#[test]
fn the_centre_is_given_up() {
    after("b3 d5 Bb2 Nc6")
        .says("Qc1 e5 e3 Bd6", "Nf3 Bg4 d4 e6", "This lets Black take the centre with e5.")
        .but_not("Qc1 e5 e3 Bd6", "e3 e5 Nf3 Bd6");
    let text = "This trades off the pawn on e5, and after cxd4 White has more of the centre.";
    after("e4 e5 Nf3 d6 c3 Nf6 Qc2 Be7 d4")
        .says("exd4 cxd4 O-O Nc3", "Nc6 Be2 O-O O-O", text)
        .but_not("exd4 cxd4 O-O Nc3", "O-O Be2 exd4 cxd4 Nc6 Nc3");
    let text = "This lets White strike at the pawn on e5 with d4, and open the position.";
    at("r3r1k1/1ppq1pp1/2np1nbp/1B2p3/P3P3/2PPRNNP/5PP1/R2Q2K1 b - - 0 17")
        .says("Qe6 d4 exd4 cxd4 Rad8", "d5 Nh4 Bh7 Nh5", text)
        .but_not("Qe6 d4 exd4 cxd4 Rad8", "Rad8 d4 exd4 cxd4 d5");
}

#[test]
fn a_piece_that_is_chased_loses_time() {
    let best = "d4 Bg7 Bg2 O-O";
    after("Nf3 f5 g3 Nf6 e3 g6")
        .says("Ne5 d6 Nf3 e5", best, "The knight cannot stay on e5: Black can drive it away with d6, and gain time.")
        .but_not("Ne5 Bg7 d4 O-O", best);
    after("e4 Nf6 f3")
        .says("d5 e5 Ng8 d4", "e5 Nc3 Bc5", "This lets White advance with e5 and drive the knight away from f6.")
        .but_not("d5 e5 Ng8 d4", "c5 e5 Nd5 d4");
    let text = "This loses time: after Qd6, the knight does best to go back to f3.";
    at("r1bqkb1r/2p1pppp/p1p2n2/3p4/3P4/4PN2/PPP2PPP/RNBQK2R w KQkq - 2 6")
        .says("Ne5 Qd6 Nf3 Bg4", "c4 g6", text)
        .but_not("Ne5 Qd6 O-O e6", "c4 g6");
}

#[test]
fn a_bishop_that_keeps_its_pin_has_not_been_chased() {
    let text = "The bishop cannot stay on g5: Black can drive it away with h6, and gain time.";
    after("d4 Nf6 c4 e6").says("Bg5 h6 Be3 d5", "Nc3 d5", text).but_not("Bg5 h6 Bh4 d5", "Nc3 d5");
}

#[test]
fn a_check_can_help_the_opponent() {
    let (case, best) = (after("e4 e6 d4"), "d5 Nc3 Nf6");
    case.says(
        "Bb4+ c3 Be7 Bd3",
        best,
        "This check loses time: c3 blocks it and attacks the bishop, which has to move again.",
    )
    .but_not("Bb4+ Bd2 Bxd2+ Qxd2 d5", best);
    let text = "This check only helps Black: Nc6 blocks it and develops a piece.";
    after("c4 e5 Nc3 d6 Nf3 Nf6 e3 Be7 d4 exd4 exd4 h6")
        .says("Qa4+ Nc6 Be2 O-O", "Bd3 O-O", text)
        .but_not("Qa4+ c6 Be2 O-O", "Bd3 O-O");
}

#[test]
fn a_piece_or_a_pawn_is_left_undefended() {
    let text = "This leaves the knight on f6 undefended, and White can attack it with Bg5.";
    at("2r1k2r/p1q2p1p/1pb1pnp1/4b3/2Q5/2P1BN2/PP1N1PPP/R3R1K1 b k - 0 18")
        .says("Bd6 Bg5 Be7 Ne5 O-O", "Bxf3 Qxc7 Bxc7 Nxf3 O-O", text)
        .but_not("Bd6 h3 O-O Qh4", "Bxf3 Qxc7 Bxc7 Nxf3 O-O");
    let text = "This leaves the pawn on b2 undefended, and Black can take it with Qxb2.";
    at("r1b2rk1/pp1n1pbp/1qpp1np1/4p3/2PP1P2/2N2NPP/PP2P1B1/R1BQ1RK1 w - - 1 12")
        .scores(-76, 82)
        .says("Be3 Qxb2 Na4 Qb4 dxe5 dxe5 fxe5 Ne4", "c5 Qb4 cxd6 exf4 Bxf4 Nh5 a3 Qxb2", text)
        .but_not("Be3 Re8 Qd2 Qc7", "c5 Qb4 cxd6 exf4 Bxf4 Nh5 a3 Qxb2");
}

#[test]
fn pieces_are_badly_placed() {
    after("e4 e5 Nf3")
        .says("Qe7 Bc4 d6 d4", "Nc6 Bb5 a6", "The queen on e7 shuts in the bishop on f8.")
        .but_not("Qe7 Bc4 d6 d4", "d6 Bc4 Nc6 d4");
    let text = "This puts the knight on the edge of the board, where it controls few squares.";
    at(CASTLED).says("Na3 a6 Re1 h6", "Nbd2 a6", text).but_not("Na3 a6 Nc2 h6", "Nbd2 a6");
    let (best, text) = ("Nd4 O-O Nac2 Nc6", "This retreat is passive: the knight controls far fewer squares from g1.");
    at("rn2k2r/pp1q1ppp/1b3n2/3p4/1P2p3/N1P2N2/P2P1PPP/R1BQK2R w KQkq - 0 14")
        .says("Ng1 Nc6 Ne2 O-O", best, text)
        .but_not("Ng5 Nc6 O-O O-O", best);
    let text = "This leaves the knight on f3 pinned to the queen after Bg4.";
    after("e4 d5 exd5 Nf6 Nf3 Nxd5")
        .says("Bc4 Bg4 d4 e6", "d4 g6 c4 Nf6", text)
        .but_not("Bc4 Bg4 Be2 e6", "d4 g6 c4 Nf6");
}

#[test]
fn the_opponents_pieces_get_good_squares() {
    let text = "This lets Black's knight settle on an outpost with Nc4. No pawn can drive it away from there.";
    at("r4rk1/pp3ppp/1np1p3/3p4/3P4/P1P1PN2/5PPP/R4RK1 w - - 0 18")
        .says("h3 Nc4 a4 Rac8", "Nd2 Rac8", text)
        .and_at("r4rk1/pp3ppp/1np1p3/3p4/3P4/P3PN2/1P3PPP/R4RK1 w - - 0 18")
        .but_not("h3 Nc4 Rfb1 Rac8", "Nd2 Rac8");
    at("3r2k1/pp3ppp/8/8/8/2P5/PP3PPP/4R1K1 w - - 0 23")
        .says("h3 Rd2 Rb1 g6", "Kf1 Kf8 Ke2 Ke7", "This lets Black's rook in on the second rank with Rd2.")
        .but_not("h3 Rd2 Rb1 g6", "g3 Rd2 Rb1 g6");
    let best = "Raf1 Rxf7 Rxf7 Nb8";
    at("2k2r1r/1ppn1R1p/p3p1p1/3pP3/3P4/P2PP2P/1P1B2P1/R5K1 w - - 2 19")
        .says("Rxf8+ Rxf8 a4 b6", best, "This leaves the open f-file to Black after Rxf8.")
        .but_not("Rxf8+ Nxf8 a4 b6", best);
}

#[test]
fn a_trade_can_help_the_opponents_pieces() {
    let text = "This trade helps Black to develop: Nxe7 brings the knight into play.";
    at("3rkbnr/pp2q1pp/2p1np2/4p3/1Q2P3/2P2N2/PP1N1PPP/R1B2RK1 w k - 0 12")
        .says("Qxe7+ Nxe7 Nb3 Nc8", "Qa4 a6 Qc2 Qc7", text)
        .but_not("Qxe7+ Kxe7 Nb3 Kf7", "Qa4 a6 Qc2 Qc7");
    after("e4 e5 Nf3 Nc6 d4 exd4 Nxd4")
        .says("Nxd4 Qxd4 d6 Nc3", "Nf6 Nc3 Bb4", "This trade helps White: Qxd4 brings the queen to a better square.")
        .but_not("Nxd4 Qxd4 d6 Nc3", "d6 Nc3 Nxd4 Qxd4 Nf6");
}

#[test]
fn the_bishop_pair_is_lost() {
    after("d4 d5 c4 Bf5 Nc3 e6 Nf3 Bb4 e3")
        .says(
            "Bxc3+ bxc3 Nf6 Be2",
            "Nf6 Be2 O-O",
            "This trades a bishop for a knight, and gives up Black's bishop pair.",
        )
        .but_not("Bxc3+ bxc3 Nf6 Be2", "Nf6 a3 Bxc3+ bxc3 O-O Be2");
    let text = "This lets a knight take one of White's bishops: after Nxd3 Qxd3 the bishop pair is gone.";
    at("r1bqkbnr/3ppppp/1pp5/p7/1n1PP3/3B1N2/PPP2PPP/RNBQ1RK1 w kq - 4 6")
        .says("c3 Nxd3 Qxd3 e6", "Be2 g6 Re1 Bg7", text)
        .but_not("c3 Na6 Re1 e6", "Be2 g6 Re1 Bg7");
}

#[test]
fn the_side_that_is_behind_or_attacking_keeps_its_pieces() {
    let (trade, best) = ("Qxd8 Raxd8 Rad1 g6", "Qb3 b6 Rad1 Qc7");
    at("r2q1rk1/pp3ppp/2n1pn2/8/8/2P2N2/PP3PPP/R2Q1RK1 w - - 0 15")
        .scores(-390, -270)
        .says(trade, best, "White is behind in material, so an even trade helps Black.")
        .and_at("r2q1rk1/pp3ppp/2n1pn2/8/8/2P2N2/PP1N1PPP/R2Q1RK1 w - - 0 15")
        .but_not("Nb3 Qxd1 Raxd1 g6", best);
    let text = "Trading queens takes the pressure off Black's king on g8, which was exposed to attack.";
    let (trade, best) = ("Qxd8 Raxd8 Rad1 Kg7", "Qg4+ Kh8 Qh5 Kg7");
    at("r2q1rk1/pp3p1p/2n1pp2/8/8/2P3N1/PP3PPP/R2Q1RK1 w - - 0 15")
        .says(trade, best, text)
        .and_at("r2q1rk1/pp3ppp/2n1p3/8/8/2P3N1/PP3PPP/R2Q1RK1 w - - 0 15")
        .but_not("Qxd8 Raxd8 Rad1 g6", "Qg4 Kh8 Qh5 g6");
}

#[test]
fn the_queen_comes_out_too_early() {
    let (case, best) = (after("e4 e5"), "Nf3 Nc6 Bb5 a6");
    case.says(
        "Qf3 Nc6 Bc4 Nf6",
        best,
        "This brings the queen out early, while most of the pieces are still undeveloped.",
    )
    .but_not("Qe2 Nc6 c3 Nf6", best)
    .says(
        "Qg4 Nf6 Qg3 Nc6",
        best,
        "This brings the queen out too early, and Black can gain time by attacking it with Nf6.",
    )
    .but_not("Qg4 d6 Qg3 Nc6", "Qh5 Nc6 Bc4 g6");
}

#[test]
fn development_is_neglected() {
    let (case, best) = (after("e4 e5 Nf3 Nc6 Bc4 Nf6 d3"), "Bc5 Nc3 d6 O-O");
    let waiting = "the bishop on c8 and the bishop on f8 are still undeveloped.";
    case.says("Ng4 O-O d6 Nc3", best, &format!("This moves the knight again, while {waiting}"))
        .but_not("Ng4 O-O d6 Nc3", "h6 O-O d6 Nc3")
        .says("a5 O-O d6 Nc3", best, &format!("This spends a move on a wing pawn, while {waiting}"))
        .but_not("b6 O-O d6 Nc3", best)
        .says("Rb8 O-O d6 Nc3", best, &format!("This does nothing for development: {waiting}"))
        .but_not("Rb8 O-O Bc5 Nc3", best);
    let text = "Taking the pawn on b7 costs time, while three pieces are still undeveloped.";
    at("r2qk2r/pppnbpp1/3p1n1p/1Q2p3/4P3/2P2P2/PP1P2PP/RNB1K1NR w KQkq - 0 9")
        .says("Qxb7 O-O Qb3 d5", "Ne2 O-O O-O c6", text)
        .but_not("Qxb7 O-O Qb3 d5", "Qe2 O-O d3 c6");
}

#[test]
fn the_centre_pawns_must_advance() {
    let text = "The bishop on d6 blocks the pawn on d7, and so keeps the bishop on c8 shut in.";
    after("e4 e5 Nf3").says("Bd6 Bc4 Nf6 d3", "Nc6 Bb5 a6", text).but_not("Be7 Bc4 Nf6 d3", "Nc6 Bb5 a6");
    after("e4 g6")
        .says(
            "d3 Bg7 Nf3 d6",
            "d4 Bg7 Nc3 d6",
            "This is too modest: on d3 the pawn claims less of the centre than on d4.",
        )
        .but_not("d3 Bg7 Nf3 d6", "Nc3 Bg7 Nf3 d6");
}

#[test]
fn the_move_that_leaves_theory_is_pointed_out() {
    let text = |case: Case, best| case.verdict("Bd6 Bc4 Nf6 d3", best).reason.unwrap().to_string();
    let (known, unknown) = (after("e4 e5 Nf3"), after("e4 e5 a3 a6 Nf3"));
    assert!(text(known, "Nc6 Bb5").ends_with(" Up to here the game had followed opening theory."));
    assert!(!text(known, "a5 Bc4").contains("theory") && !text(unknown, "Nc6 Bc4").contains("theory"));
}

#[test]
fn a_small_fact_does_not_explain_a_large_loss_or_a_decided_game() {
    let (played, best) = ("Na3 a6 Re1 h6", "Nbd2 a6");
    let case = Case { id: "fact-knight-on-rim", ..at(CASTLED) };
    assert_eq!(case.verdict(played, best).reason.map(|reason| reason.kind), Some(ReasonKind::Placement));
    case.scores(-400, 30).but_not(played, best).scores(-620, -420).but_not(played, best);
}

#[test]
fn a_beginner_hears_a_basic_fact_before_a_finer_one() {
    let (moves, played, best) = ("e4 e5 Nf3 Nc6 Bc4", "Nd4 Nxd4 exd4 O-O Nf6", "Nf6 d3 Be7");
    let game = support::game(START, moves);
    let [played, best] = [played, best].map(|it| line(START, &format!("{moves} {it}")).split_off(game.ply()));
    let id = |rating| {
        let verdict = Verdict::from_lines(&game, (&played, -80), (&best, 0), Learner { side: None, rating });
        verdict.unwrap().reason.unwrap().messages[0].id()
    };
    assert_eq!([id(800), id(1600)], ["opening-same-piece", "fact-doubled-pawns"]);
}

#[test]
fn chess960_has_the_same_facts() {
    let text = "This spends a move on a wing pawn, while most of the pieces are still undeveloped.";
    at("rbbqknnr/pppppppp/8/8/8/8/PPPPPPPP/RBBQKNNR w HAha - 0 1").says("h4 d5 Nf3 Nf6", "Nf3 d5 d4 Nf6", text);
    // The king starts on a wing, and may yet castle to the other one.
    let case = at("rkbqnbnr/pppppppp/8/8/8/8/PPPPPPPP/RKBQNBNR w HAha - 0 1");
    Case { id: "fact-shield-loosened", ..case }.but_not("b4 e5 a3 d5", "e4 e5");
}

/// Random moves from a position, and where they lead.
fn random_line(rng: &mut fastrand::Rng, start: &Position, plies: usize) -> (Vec<Move>, Position) {
    let (mut moves, mut position) = (Vec::new(), *start);
    for _ in 0..plies {
        let Some(&mv) = rng.choice(position.legal_moves().iter()) else { break };
        moves.push(mv);
        position = position.play(mv).unwrap();
    }
    (moves, position)
}

/// Random lines in random games, most of which no search would give, must neither panic nor name a piece of chess in an
/// army that has none.
#[test]
fn sanki_hears_only_the_facts_that_carry_over() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut said = 0;
    for round in 0..400 {
        let armies = [chess::Army::Ogi, chess::Army::Xiongqi];
        let start = Position::start_sanki(armies[round % 2], armies[round / 2 % 2]);
        let (_, position) = random_line(&mut rng, &start, round % 60);
        let [played, best] = [(); 2].map(|()| random_line(&mut rng, &position, 8).0);
        if played.first() == best.first() {
            continue;
        }
        let verdict = Verdict::from_lines(&Game::new(position), (&played, -60), (&best, 30), Learner::default());
        let messages = verdict.unwrap().reason.map(|reason| reason.messages).unwrap_or_default();
        for message in messages.iter().filter(|it| it.id().starts_with("fact-") || it.id().starts_with("opening-")) {
            let text = message.to_string();
            assert!(!text.contains("pawn") && !text.contains("queen") && !text.contains("theory"), "{text}");
            said += 1;
        }
    }
    assert!(said > 20, "only {said} facts");
}
