//! Plays a game in the library and in the reference at once, and compares them after every ply.

use chess::{Game, Move, Outcome, PieceKind, Position, Side, Square, Status};
use sashite_sanki_engine::domain::actor::ActorName;
use sashite_sanki_engine::domain::square::Square as TheirSquare;
use sashite_sanki_engine::domain::time::{Duration, Timestamp};
use sashite_sanki_engine::domain::time_control::{Period, TimeControl};
use sashite_sanki_engine::kernel::state::SessionState;
use sashite_sanki_engine::kernel::step::{StepResult, step};
use sashite_sanki_engine::prelude::{Move as TheirMove, Outcome3, Position as TheirPosition, Verdict, engine};

/// No time passes, so nobody loses on time.
const NOW: Timestamp = Timestamp::from_unix(0);

pub struct RefereedGame {
    pub game: Game,
    pub status: Status,
    /// The reference's side of the game, until it ends.
    session: Option<SessionState>,
}

impl RefereedGame {
    pub fn new(start: Position) -> Self {
        let theirs = TheirPosition::parse(&start.to_feen().unwrap()).unwrap();
        let game = Game::new(start);
        let status = assert_same_ending(&game, engine::status(&theirs));
        let untimed = TimeControl::new(Period::new(Duration::from_secs(60), None, None).unwrap(), Vec::new());
        Self { game, status, session: Some(SessionState::start(theirs, untimed, NOW)) }
    }

    /// The legal moves in both forms, once they are seen to be the same.
    pub fn legal_moves(&self) -> Vec<(Move, TheirMove)> {
        assert_same_moves(self.game.position(), self.session.as_ref().expect("the game has ended").position())
    }

    pub fn play(&mut self, (ours, theirs): &(Move, TheirMove)) {
        let before = *self.game.position();
        self.game.play(*ours).unwrap();
        let StepResult::Advanced { outcome, next } = step(self.session.take().unwrap(), theirs, NOW) else {
            panic!("{:?}: the reference refuses {ours}", before.to_feen());
        };
        let position = self.game.position();
        assert_eq!(position.to_feen().unwrap(), outcome.position, "after {ours} in {:?}", before.to_feen());
        if let Some(session) = &next {
            assert_eq!(position.halfmove_clock(), session.halfmove_clock(), "{}", outcome.position);
        } else {
            assert_same_moves(position, &TheirPosition::parse(&outcome.position).unwrap());
        }
        self.status = assert_same_ending(&self.game, outcome.verdict);
        self.session = next;
    }

    /// Plays moves that are separated by spaces.
    pub fn play_all(&mut self, moves: &str) {
        for text in moves.split_whitespace() {
            let wanted = self.game.position().parse_move(text).unwrap_or_else(|error| panic!("{text}: {error}"));
            self.play(self.legal_moves().iter().find(|(mv, _)| *mv == wanted).unwrap());
        }
    }
}

/// The moves come in the reference's order, so a seed's game does not depend on the library's.
fn assert_same_moves(position: &Position, theirs: &TheirPosition) -> Vec<(Move, TheirMove)> {
    let pairs: Vec<_> = engine::legal_moves(theirs).into_iter().map(|mv| (convert(position, &mv), mv)).collect();
    let mut unmatched = position.legal_moves().to_vec();
    for (mv, _) in &pairs {
        let Some(index) = unmatched.iter().position(|ours| ours == mv) else {
            panic!("{:?}: only the reference has {mv}", position.to_feen());
        };
        unmatched.swap_remove(index);
    }
    assert!(unmatched.is_empty(), "{:?}: the reference lacks {unmatched:?}", position.to_feen());
    pairs
}

fn assert_same_ending(game: &Game, verdict: Verdict) -> Status {
    let status = game.status();
    let Verdict::Terminated { status: theirs, result } = verdict else {
        assert_eq!(status, Status::Ongoing, "{:?}", game.position().to_feen());
        return status;
    };
    let outcome = match Outcome3::points(result) {
        (first, second) if first > second => Outcome::Win(Side::White),
        (first, second) if first < second => Outcome::Win(Side::Black),
        _ => Outcome::Draw,
    };
    assert_eq!((status.name(), game.outcome()), (theirs.as_str(), Some(outcome)), "{:?}", game.position().to_feen());
    status
}

fn convert(position: &Position, mv: &TheirMove) -> Move {
    let army = position.army(position.side_to_move());
    let square = |square: &TheirSquare| Square::from_file_rank(square.file(), square.rank()).unwrap();
    let kind = |name: &ActorName| PieceKind::ALL.into_iter().find(|kind| kind.name(army) == name.as_str()).unwrap();
    match mv {
        TheirMove::Drop { piece, to } => Move::dropping(kind(piece), square(to)),
        TheirMove::Board { from, to, actor: Some(name) } => Move::promoting(square(from), square(to), kind(name)),
        TheirMove::Board { from, to, actor: None } => {
            let (from, to) = (square(from), square(to));
            // The reference leaves a fu's promotion unsaid.
            let is_fu = position.piece_at(from).is_some_and(|piece| piece.kind == PieceKind::Fu);
            if is_fu && to.rank() % 7 == 0 { Move::promoting(from, to, PieceKind::Tokin) } else { Move::new(from, to) }
        }
    }
}
