//! Moves, illegal moves and a board's faults, in each language.

use std::collections::BTreeSet;

use chess::coach::messages::MessageKind;
use chess::coach::{Catalogue, Message, describe_faults, describe_illegal_move, describe_move};
use chess::{Army, Bitboard, Move, PieceKind, Position, Setup, Side};

use crate::support::{KIWIPETE, START, position, square, uci};

fn in_each_language(message: Message, you: Option<Side>) -> [String; 4] {
    Catalogue::LANGUAGES.map(|code| Catalogue::new(code).unwrap().try_text(&message, you).unwrap())
}

fn ids(prefix: &str) -> BTreeSet<&'static str> {
    MessageKind::all().map(|kind| kind.id).filter(|id| id.starts_with(prefix)).collect()
}

const OGI: &str = "7k^/8/8/8/8/8/F7/K^7 R/ J/j";

#[test]
fn a_move_is_spoken_with_what_tells_it_apart() {
    for (start, mv, words) in [
        (START, "e2e4", "pawn to e4"),
        (KIWIPETE, "e1c1", "castles queenside"),
        ("5k2/8/8/8/8/8/8/4K2R w K - 0 1", "e1g1", "castles kingside, check"),
        ("4k3/8/8/8/8/8/8/RK6 w A - 0 1", "b1a1", "castles queenside"),
        ("4k3/8/8/8/8/5N2/8/1N2K3 w - - 0 1", "b1d2", "knight from b1 to d2"),
        ("4k3/4r3/8/8/8/8/4N3/1N2K3 w - - 0 1", "b1c3", "knight to c3"),
        ("4k3/8/8/3p4/2P1P3/8/8/4K3 w - - 0 1", "c4d5", "pawn from c4 takes d5"),
        ("4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1", "e5d6", "pawn takes d6 en passant"),
        ("r6k/1P4pp/8/8/8/8/8/4K3 w - - 0 1", "b7a8r", "pawn takes a8, promotes to rook, checkmate"),
        (OGI, "R@h4", "rook dropped on h4, check"),
    ] {
        assert_eq!(describe_move(&position(start), uci(mv)).unwrap().to_string(), words);
    }
    let capture = describe_move(&position("4k3/8/8/8/3n4/5P2/8/4K3 b - - 0 1"), uci("d4f3")).unwrap();
    assert_eq!(
        in_each_language(capture, None),
        [
            "knight takes f3, check",
            "caballo captura en f3, jaque",
            "Springer schlägt auf f3, Schach",
            "конь берёт на f3, шах"
        ]
    );
}

/// The rules word their errors themselves, so that a program with no coach links no catalogue. They must say what the
/// English catalogue says, except that they need not name the king's owner, and are no sentence of their own.
fn assert_agrees_with_the_error(board: &Position, mv: Move, message: &Message) {
    let owned = |royal| format!("{}'s {royal}", board.side_to_move()).to_lowercase();
    let [error, sentence] = [format!("{}.", board.diagnose_move(mv).unwrap()), message.to_string()]
        .map(|it| it.to_lowercase().replace(&owned("king"), "the king").replace(&owned("general"), "the general"));
    assert_eq!(error, sentence, "{mv} in {board:?}");
}

#[test]
fn no_two_legal_moves_are_spoken_alike_and_every_illegal_one_has_words() {
    let (mut random, mut refusals) = (fastrand::Rng::with_seed(1), BTreeSet::new());
    let mut compared = std::collections::HashSet::new();
    let mut try_all = |board: &Position| {
        let spoken = board
            .legal_moves()
            .iter()
            .map(|&mv| describe_move(board, mv).unwrap().to_string())
            .collect::<BTreeSet<_>>();
        assert_eq!(spoken.len(), board.legal_moves().len(), "{board:?}");
        for to in !Bitboard::EMPTY {
            let steps = (!Bitboard::EMPTY)
                .into_iter()
                .flat_map(|from| [Move::new(from, to), Move::promoting(from, to, PieceKind::King)]);
            for mv in steps.chain([PieceKind::Fu, PieceKind::Knight].map(|kind| Move::dropping(kind, to))) {
                let refusal = describe_illegal_move(board, mv);
                assert_eq!(refusal.is_none(), board.is_legal(mv));
                if let Some((message, fault)) = refusal.as_ref().zip(board.diagnose_move(mv)) {
                    // An error lists no more than three pieces, so that it fits a `ChessError`.
                    let (mover, culprits) = (board.piece_at(mv.from()).map(|it| it.kind), fault.culprits().len());
                    if culprits <= 3 && compared.insert((message.id(), mover, mv.from().distance(to), culprits)) {
                        assert_agrees_with_the_error(board, mv, message);
                    }
                }
                if let Some(message) = refusal.filter(|message| refusals.insert(message.id())) {
                    in_each_language(message, Some(board.side_to_move()));
                }
            }
        }
    };
    for armies in Army::ALL.into_iter().zip([Army::Ogi, Army::Xiongqi, Army::Chess]) {
        let mut board = Position::start_sanki(armies.0, armies.1);
        for ply in 0..100 {
            let Some(&mv) = random.choice(board.legal_moves().iter()) else { break };
            board = board.play(mv).unwrap();
            if ply % 11 == 0 {
                try_all(&board);
            }
        }
    }
    for start in [
        START,
        "4k3/1P6/8/8/8/5r2/8/4K2R w K - 0 1",
        "4k3/8/8/8/8/4r3/8/R3K2R w KQ - 0 1",
        "4k3/4r3/8/8/8/8/4N3/R3K2R w K - 0 1",
        "4k3/8/8/K2pP2r/8/8/8/8 w - d6 0 1",
        "7k^/8/5N2/8/8/8/F7/K^5R1 F/ J/j",
        "4k3/8/8/8/8/8/8/1K5R w H - 0 1",
        "4k1r1/8/8/8/8/8/8/4K2R w K - 0 1",
    ] {
        try_all(&position(start));
    }
    assert_eq!(&ids("illegal-") - &refusals, BTreeSet::new());
    assert_eq!(BTreeSet::from_iter(compared.into_iter().map(|(id, ..)| id)), refusals);
}

#[test]
fn a_refusal_agrees_with_its_pieces_in_gender_and_case() {
    let pinned = describe_illegal_move(&position("4k3/8/8/b7/8/8/3R4/4K3 w - - 0 1"), uci("d2d4")).unwrap();
    assert_eq!(
        in_each_language(pinned, Some(Side::White)),
        [
            "The rook on d2 is pinned: moving it would expose your king to the bishop on a5.",
            "La torre de d2 está clavada: si se mueve, tu rey queda en jaque por el alfil de a5.",
            "Der Turm auf d2 ist gefesselt: Zieht er weg, steht dein König durch den Läufer auf a5 im Schach.",
            "Ладья на d2 связана: если она уйдёт, ваш король окажется под ударом слона на a5.",
        ]
    );
}

#[test]
fn every_fault_has_its_message() {
    let (mut random, mut seen) = (fastrand::Rng::with_seed(2), BTreeSet::new());
    let starts = [Position::start(), Position::start_sanki(Army::Ogi, Army::Xiongqi)];
    for _ in 0..3_000 {
        let mut setup: Setup = starts[random.usize(..2)].to_setup();
        for _ in 0..random.usize(..12) {
            setup.squares[random.usize(..64)] = setup.squares[random.usize(..64)];
        }
        match random.usize(..12) {
            0 => setup.armies[0] = Army::Xiongqi,
            1 => setup.hands[0][random.usize(..12)] = 1,
            2 => setup.en_passant = Some(square("e6")),
            3 => setup.halfmove_clock = u32::MAX,
            _ => {}
        }
        let messages: Vec<Message> = describe_faults(&setup).collect();
        assert_eq!(messages.len(), setup.faults().len());
        messages.into_iter().filter(|it| seen.insert(it.id())).for_each(|it| drop(in_each_language(it, None)));
    }
    assert_eq!(&ids("fault-") - &seen, BTreeSet::new());
}
