//! Reads bytes as a sequence of calls on one game, one record and one engine.

use arbitrary::{Result, Unstructured};
use chess::bot::Hooks;
use chess::pgn::{NodeId, Record};
use chess::{Army, Bitboard, Engine, Game, Limits, Move, Piece, PieceKind, Position, Review, Rules, Setup};
use chess::{Side, Square, Strength};

use super::move_text::is_judged_alike_everywhere;
use super::pgn;
use super::position::{can_be_played_and_searched, line_is_legal, prints_and_rereads, varied_positions};

const MAX_CALLS: usize = 64;

pub fn calls(bytes: &[u8]) {
    let mut input = Unstructured::new(bytes);
    let start = start(&mut input).unwrap();
    let (game, record) = (Game::new(start), Record::new(start).ok());
    let mut host = Host { game, record, engine: Engine::new(16).unwrap(), searched: None };
    for _ in 0..MAX_CALLS {
        if !input.is_empty() {
            host.call(&mut input).unwrap();
        }
    }
    prints_and_rereads(host.game.position());
    let replayed = host.game.moves().iter().try_fold(start, |position, &mv| position.play(mv));
    assert_eq!(replayed.as_ref(), Ok(host.game.position()));
    for record in host.record.iter().chain(&Record::from_game(&host.game)) {
        pgn::prints_and_rereads(record);
    }
}

struct Host {
    game: Game,
    /// PGN cannot hold every start.
    record: Option<Record>,
    engine: Engine,
    /// The root of the engine's last search.
    searched: Option<Position>,
}

impl Host {
    fn call(&mut self, input: &mut Unstructured<'_>) -> Result<()> {
        match input.int_in_range(0..=7)? {
            0..=3 => self.change_game(input),
            4 | 5 => self.record.as_mut().map_or(Ok(()), |record| edit(record, input)),
            _ => self.search(input),
        }
    }

    fn change_game(&mut self, input: &mut Unstructured<'_>) -> Result<()> {
        let state = |game: &Game| (*game.position(), game.undone_moves().to_vec(), game.status(), game.repetitions());
        let (game, side) = (&mut self.game, *input.choose(&Side::ALL)?);
        let before = state(game);
        let outcome = match input.int_in_range(0..=23)? {
            0 => game.undo().map(drop),
            1 => game.redo().map(drop),
            2 => game.go_to(input.int_in_range(0..=game.ply() + 2)?),
            3 => game.resign(side),
            4 => game.time_out(side),
            5 => game.claim_draw(),
            6 => game.agree_draw(),
            7 => game.add_earlier_position(&before.0, input.arbitrary()?),
            _ => game.play(some_move(&before.0, input)?),
        };
        assert!(outcome.is_ok() || state(game) == before, "a failed call has changed the game");
        Ok(())
    }

    fn search(&mut self, input: &mut Unstructured<'_>) -> Result<()> {
        let (game, engine) = (&self.game, &mut self.engine);
        let (strength, limits) = (strength(input)?, limits(game.position(), input)?);
        let choice = match input.int_in_range(0..=9)? {
            0 => {
                engine.clear();
                self.searched = None;
                None
            }
            1 => engine.resize(input.int_in_range(0..=64)?).ok().and(None),
            2 => engine.step(input.int_in_range(0..=50)?).ok().and(None),
            3 => engine.finish().ok().zip(self.searched),
            4 | 5 => {
                if engine.begin(game, &strength, &limits).is_ok() {
                    self.searched = Some(*game.position());
                }
                None
            }
            6 => {
                let choice = engine.search(game, &strength, &limits, Hooks::default()).ok();
                self.searched = choice.map(|_| *game.position()).or(self.searched);
                choice.zip(self.searched)
            }
            7 => {
                let mut review = Review::new(game, &strength, &limits).unwrap();
                if review.step().is_ok()
                    && let Ok(mut record) = Record::from_game(game)
                {
                    review.annotate(&mut record).unwrap();
                    pgn::prints_and_rereads(&record);
                }
                None
            }
            8 => {
                let terms = chess::evaluate_terms(game.position(), &strength).unwrap();
                assert!(terms.total.abs() <= chess::eval::MAX_EVALUATION);
                chess::coach::threat(game, &strength, &limits, Hooks::default()).ok().and(None)
            }
            _ => chess::choose(game, &strength, &limits).ok().zip(Some(*game.position())),
        };
        choice.iter().for_each(|(choice, root)| line_is_legal(root, choice));
        engine.lines().for_each(|line| line_is_legal(&self.searched.unwrap(), &line));
        Ok(())
    }
}

fn edit(record: &mut Record, input: &mut Unstructured<'_>) -> Result<()> {
    const TAGS: [&str; 9] = ["White", "Result", "FEN", "FEEN", "SetUp", "Variant", "X_1", "", "a b"];
    let (id, tag) = (NodeId(input.int_in_range(0..=record.last().id().0 + 2)?), *input.choose(&TAGS)?);
    let length = input.int_in_range(0..=12)?;
    let text = input.bytes(input.len().min(length))?;
    let (position, before) = (*record.node(id).unwrap_or(record.root()).position(), record.to_text());
    let outcome = match input.int_in_range(0..=9)? {
        0 => record.set_tag(tag, text),
        1 => record.remove_tag(tag),
        2 => record.set_comment(id, text),
        3 => record.set_comment_before(id, text),
        4 => record.set_nags(id, text),
        5 => record.set_clock(id, std::time::Duration::from_millis(input.arbitrary()?)),
        _ => record.add_move(id, some_move(&position, input)?).map(drop),
    };
    assert!(outcome.is_ok() || record.to_text() == before, "a failed call has changed the record");
    Ok(())
}

fn start(input: &mut Unstructured<'_>) -> Result<Position> {
    let armies = [*input.choose(&Army::ALL)?, *input.choose(&Army::ALL)?];
    Ok(match input.int_in_range(0..=3)? {
        0 => Position::start_sanki(armies[0], armies[1]),
        1 => Position::start_chess960(input.int_in_range(0..=959)?).unwrap(),
        2 => *input.choose(&varied_positions())?,
        _ => setup(armies, input)?.build().inspect(can_be_played_and_searched).unwrap_or(Position::start()),
    })
}

fn setup(armies: [Army; 2], input: &mut Unstructured<'_>) -> Result<Setup> {
    let rules = if armies == [Army::Chess; 2] { [Rules::Fide, Rules::Chess960] } else { [Rules::Sanki; 2] };
    let mut setup = Setup::empty(*input.choose(&rules)?, armies);
    for _ in 0..input.int_in_range(0..=8)? {
        let piece = Piece { side: *input.choose(&Side::ALL)?, kind: *input.choose(&PieceKind::ALL)? };
        match input.int_in_range(0..=7)? {
            0 => setup.hands[piece.side as usize][piece.kind as usize - 1] = input.arbitrary()?,
            1 => setup.en_passant = Some(square(input)?),
            2 => setup.castling_rooks = Bitboard(setup.castling_rooks.0 | 1 << square(input)?.index()),
            _ => setup.squares[square(input)?.index()] = armies[piece.side as usize].has(piece.kind).then_some(piece),
        }
    }
    for (side, army) in Side::ALL.into_iter().zip(armies) {
        let kind = if army == Army::Xiongqi { PieceKind::General } else { PieceKind::King };
        setup.squares[square(input)?.index()] = Some(Piece { side, kind });
    }
    (setup.side_to_move, setup.double_steps) = (*input.choose(&Side::ALL)?, Bitboard(input.arbitrary()?));
    Ok(setup)
}

fn square(input: &mut Unstructured<'_>) -> Result<Square> {
    Ok(Square::new(input.int_in_range(0..=63)?).unwrap())
}

/// Mostly a legal one.
fn some_move(position: &Position, input: &mut Unstructured<'_>) -> Result<Move> {
    let form = input.int_in_range(0..=15)?;
    if form > 3 {
        return Ok(input.choose(&position.legal_moves()).map_or(Move::NONE, |&mv| mv));
    }
    let (from, to, kind) = (square(input)?, square(input)?, *input.choose(&PieceKind::ALL)?);
    let mv = [Move::NONE, Move::new(from, to), Move::promoting(from, to, kind), Move::dropping(kind, to)][form];
    is_judged_alike_everywhere(position, mv);
    let drag = position.drag_move(from, to, position.promotion_choices(from, to).first().copied());
    assert_eq!(drag.is_ok_and(|mv| position.is_legal(mv)), position.drag_targets(from).contains(to));
    Ok(mv)
}

fn strength(input: &mut Unstructured<'_>) -> Result<Strength> {
    let mut strength = Strength::depth(input.int_in_range(0..=3)?);
    // Past the last level comes a rating that is out of range.
    let level = input.int_in_range(0..=40u32)?.saturating_sub(19);
    (strength.rating, strength.seed) =
        (Strength::at_level(level).map_or(1, |it| it.rating), input.int_in_range(0..=3)?);
    if input.ratio(1, 4)? {
        let weights = &mut strength.weights;
        [weights.material, weights.hand, weights.placement, weights.royal_safety] = input.arbitrary()?;
        [weights.structure, weights.mobility, weights.contempt] = input.arbitrary()?;
        (strength.hash_kb, strength.base) = (input.int_in_range(0..=1)?, chess::eval::Base::Classical);
    }
    Ok(strength)
}

fn limits(position: &Position, input: &mut Unstructured<'_>) -> Result<Limits> {
    let mut limits = Limits::nodes(input.int_in_range(1..=200)?);
    if input.ratio(1, 4)? {
        (limits.lines, limits.mate) = (input.int_in_range(0..=40)?, input.int_in_range(0..=3)?);
        for _ in 0..input.int_in_range(0..=3)? {
            limits.root_moves.push(some_move(position, input)?);
        }
    }
    Ok(limits)
}
