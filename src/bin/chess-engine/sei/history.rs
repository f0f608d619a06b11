//! The game that a search carries: its position, counters and moves, and the moves to choose among.

use std::collections::HashSet;

use chess::rules::MAX_COUNTER;
use chess::{Game, Move, Notation, Position};

use super::events::{Code, Refusal};
use super::field::{Field, NOT_NEGATIVE, POSITIVE};
use super::grammar::{feen_shape, is_pmn};

pub const SANKI_RULES: &str = "sashite.sanki.kernel/1";

pub struct History {
    pub game: Game,
    /// Empty when every move may be chosen.
    pub roots: Vec<Move>,
}

impl History {
    /// Reports what is `invalid` before anything else, so a request's other fields must be read first.
    pub fn read(request: &Field<'_>) -> Result<Self, Refusal> {
        let (rules, position) = (request.require("rules")?, request.require("position")?);
        let shape = feen_shape(position.text()?).map_err(|cause| position.invalid(cause))?;
        let (halfmove_clock, plies) = request.get("counters").map_or(Ok((0, 0)), |field| read_counters(&field))?;
        let moves = request.get("moves").map_or(Ok(Vec::new()), |field| field.items())?;
        let roots = request.get("roots").map_or(Ok(Vec::new()), |field| read_roots(&field))?;
        for field in moves.iter().chain(&roots) {
            if !is_pmn(field.text()?) {
                return Err(field.invalid("a PMN move such as e2-e4, e4+d5, e1~g1, a7-a8=Q or F*e4 is expected"));
            }
        }

        if rules.text()? != SANKI_RULES {
            return Err(rules.refusal(Code::Unsupported, format_args!("the only rules are {SANKI_RULES}")));
        }
        if shape.is_eight_by_eight && !shape.has_sanki_styles {
            return Err(position.refusal(Code::Unsupported, "the styles are W (chess), J (ogi) and C (xiongqi)"));
        }

        let start = Position::from_feen(position.text()?).map_err(|error| position.refusal(Code::Illegal, error))?;
        let mut game = Game::new(start.with_counters(halfmove_clock, plies).map_err(Refusal::internal)?);
        for field in &moves {
            game.play(read_move(&game, field)?).map_err(Refusal::internal)?;
        }
        let roots = roots.iter().map(|field| read_move(&game, field)).collect::<Result<_, _>>()?;
        Ok(Self { game, roots })
    }
}

/// The half-move clock and the plies played. Both end the game long before the library's limit.
fn read_counters(counters: &Field<'_>) -> Result<(u32, u32), Refusal> {
    counters.allow_only(&["halfmove", "ply"])?;
    let halfmove_clock = counters.get_integer("halfmove", NOT_NEGATIVE)?.unwrap_or(0);
    let next_ply = counters.get_integer("ply", POSITIVE)?.unwrap_or(1);
    let capped = |count: u64| count.min(MAX_COUNTER.into()) as u32;
    Ok((capped(halfmove_clock), capped(next_ply - 1)))
}

fn read_roots<'a>(field: &Field<'a>) -> Result<Vec<Field<'a>>, Refusal> {
    let (roots, mut seen) = (field.one_or_more_items()?, HashSet::new());
    for root in &roots {
        if !seen.insert(root.text()?) {
            return Err(root.invalid("the move is listed twice"));
        }
    }
    Ok(roots)
}

fn read_move(game: &Game, field: &Field<'_>) -> Result<Move, Refusal> {
    let (position, text, status) = (game.position(), field.text()?, game.status());
    if status.is_over() {
        return Err(field.refusal(Code::Illegal, format_args!("the game has ended ({})", status.name())));
    }
    let mv = position.parse_move(text).map_err(|error| field.refusal(Code::Illegal, error))?;
    // The library reads other notations too.
    match position.format_move(mv, Notation::Pmn).map_err(Refusal::internal)? {
        spelling if spelling == text => Ok(mv),
        spelling => Err(field.refusal(Code::Illegal, format_args!("in PMN that move is {spelling}"))),
    }
}
