use chess::ErrorKind;
use chess::coach::{Hint, HintStep, Idea};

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
        ("startpos", "e4 Nf6 e5", "Nd5 d4", Idea::SavePiece, "White threatens to win material."),
        ("startpos", "Nf3 Nf6 g3 g6 Bg2 Bg7", "O-O O-O", Idea::Castle, "Bring your king to safety."),
        ("startpos", "d4 d5 Nf3 Bg4 e3", "Bxf3 Qxf3", Idea::Trade, "Look for a good capture."),
        ("startpos", "", "Nf3 d5", Idea::Develop, "Bring a new piece into play."),
        ("startpos", "", "e4 e5", Idea::Improve, "Look for a move that improves your position."),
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
