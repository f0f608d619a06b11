use chess::ErrorKind;
use chess::coach::{Hint, HintStep, Idea, Learner, Motif};

use crate::support::game;

fn hint(start: &str, played: &str, line: &str) -> Hint {
    let (before, after) = (game(start, played), game(start, &format!("{played} {line}")));
    Hint::new(&before, &after.moves()[before.ply()..]).unwrap()
}

#[test]
fn the_first_step_gives_the_idea() {
    for (start, played, line, idea, text) in [
        ("6k1/5ppp/8/8/8/8/8/R3K3 w", "", "Ra8#", Idea::Mate, "There is mate in 1. Look for a back-rank mate."),
        ("startpos", "f3 e5 g4", "Qh4#", Idea::Mate, "Look for mate in 1."),
        ("startpos", "e4 d5 exd5", "Qxd5 Nc3", Idea::Recapture, "Look for the best way to take back."),
        ("startpos", "e4 e5 Nf3 Qh4", "Nxh4 Nc6", Idea::WinMaterial, "Look for an undefended piece."),
        ("startpos", "e4 d6 Bb5+", "c6 Ba4", Idea::AnswerCheck, "Find the best way out of check."),
        ("startpos", "e4 e5 Bc4 Nc6 Qh5", "g6 Qf3", Idea::StopMate, "White threatens mate."),
        ("startpos", "e4 Nf6 e5", "Nd5 d4", Idea::SavePiece, "White threatens to take a knight."),
        ("startpos", "Nf3 Nf6 g3 g6 Bg2 Bg7", "O-O O-O", Idea::Castle, "Bring your king to safety."),
        ("startpos", "d4 d5 Nf3 Bg4 e3", "Bxf3 Qxf3", Idea::Trade, "Look for a good capture."),
        ("startpos", "", "Nf3 d5", Idea::Develop, "Bring a new piece into play."),
        ("startpos", "", "e4 e5", Idea::Improve, "Claim a share of the centre."),
        ("startpos", "", "f3 e5", Idea::Improve, "Look for a move that improves your position."),
    ] {
        let hint = hint(start, played, line);
        assert_eq!((hint.idea, hint.text(HintStep::Idea).as_str()), (idea, text), "{line}");
    }
}

#[test]
fn the_later_steps_give_the_piece_and_the_move() {
    let steps = |hint: Hint| [HintStep::Piece, HintStep::Move].map(|step| hint.text(step));
    assert_eq!(steps(hint("4k3/8/8/8/8/8/8/1RK5 w B", "", "O-O-O")), ["Move the king on c1.", "Play O-O-O."]);
    let drop = hint("r3k^3/8/8/8/8/8/8/4K^3 N/ J/j", "", "N@c7 e8e7 c7a8");
    assert_eq!((drop.square, steps(drop)), (None, ["Drop a knight.", "Play N@c7+."].map(String::from)));
    assert_eq!(Hint::new(&game("startpos", ""), &[]).unwrap_err().kind(), ErrorKind::InvalidArgument);
}

#[test]
fn a_fork_is_a_fork_even_if_the_line_stops_short_or_loses_the_knight_later() {
    for line in ["Nc7+", "Nc7+ Kd7 Nxa8 Kc8 Kd2 Kb8 Kd3 Kxa8"] {
        let hint = hint("r3k3/pp3ppp/8/3N4/8/8/PP3PPP/4K3 w", "", line);
        assert_eq!(hint.text(HintStep::Idea), "Look for a fork.");
        assert_eq!((hint.idea, hint.tactic.map(|it| it.motif)), (Idea::WinMaterial, Some(Motif::Fork)));
    }
}

#[test]
fn the_first_step_is_within_the_learners_reach() {
    let start = "r2q1rk1/pp2bppp/3p4/4p3/4P3/2N5/PPP2PPP/R2Q1RK1 w";
    let for_rating = |rating| {
        let hint = Hint::for_learner(&game(start, ""), game(start, "Nd5 Bg5").moves(), Learner { side: None, rating });
        hint.unwrap().message(HintStep::Idea).id()
    };
    assert_eq!([for_rating(700), for_rating(1500)], ["hint-centralise", "hint-outpost"]);
}

#[test]
fn no_first_step_gives_a_square_or_a_move_away() {
    use chess::coach::messages::Argument;

    // The Opera Game, with each tail of it as a line.
    let moves = "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5+ Nbd7 O-O-O Rd8 \
        Rxd7 Rxd7 Rd1 Qe6 Bxd7+ Nxd7 Qb8+ Nxb8 Rd8#";
    let (whole, mut so_far) = (game("startpos", moves), game("startpos", ""));
    for (ply, &mv) in whole.moves().iter().enumerate() {
        let line = &whole.moves()[ply..whole.ply().min(ply + 5)];
        for (name, argument) in Hint::new(&so_far, line).unwrap().message(HintStep::Idea).arguments() {
            let is_discreet = match argument {
                Argument::Piece(piece) => piece.square.is_none(),
                Argument::Pieces(pieces) => pieces.iter().all(|piece| piece.square.is_none()),
                other => matches!(other, Argument::Side(_) | Argument::Number(_) | Argument::Keyword(_)),
            };
            assert!(is_discreet, "{mv}: {name} is {argument:?}");
        }
        so_far.play(mv).unwrap();
    }
}
