//! Families of positions as the inputs that they turn on.
//!
//! A family's positions differ in a few pieces. What they share is a trunk, whose neurons are summed once, and each
//! position is a twig of it.

use chess::internals::network::{INPUTS, KING_BUCKETS, Perspective, bucket};
use chess::{Bitboard, Side, Square};
use libchess_tools::labelled::Record;

/// The input of an empty square. Its weights are 0.
const NO_INPUT: u16 = INPUTS as u16;
const EMPTY: u8 = 7;
const KING: u8 = 5;

#[derive(Default)]
pub struct Batch {
    pub king_buckets: [Trunks; KING_BUCKETS],
    pub examples: Vec<Example>,
}

pub struct Example {
    pub label: f32,
    pub bucket: usize,
    pub mover: Side,
    pub is_sibling: bool,
}

/// Each trunk has the next so many of the inputs, twigs and swaps, and each twig the next so many of its trunk's swaps.
#[derive(Default)]
pub struct Trunks {
    trunks: Vec<Trunk>,
    inputs: Vec<u16>,
    twigs: Vec<Twig>,
    /// An input that goes, and one that comes.
    swaps: Vec<[u16; 2]>,
}

impl Trunks {
    /// Each trunk's inputs, its twigs, and all their swaps.
    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = (&[u16], &[Twig], &[[u16; 2]])> {
        let (mut inputs, mut twigs, mut swaps) = (&*self.inputs, &*self.twigs, &*self.swaps);
        self.trunks.iter().map(move |trunk| {
            (take(&mut inputs, trunk.inputs), take(&mut twigs, trunk.twigs), take(&mut swaps, trunk.swaps))
        })
    }
}

#[inline(always)]
pub fn take<'a, T>(rest: &mut &'a [T], count: impl Into<usize>) -> &'a [T] {
    rest.split_off(..count.into()).expect("the counts add up")
}

struct Trunk {
    inputs: usize,
    twigs: usize,
    swaps: usize,
}

/// One side's view of an example.
pub struct Twig {
    pub example: u32,
    /// Twice the bucket, and 1 more if the side is not the mover.
    pub output: u8,
    pub swaps: u8,
}

/// A record's nibble on each square, or `EMPTY`.
#[derive(Clone, Copy)]
struct Board([u8; 64]);

impl Board {
    fn squares(&self, test: impl Fn(usize) -> bool) -> Bitboard {
        let bytes: [u8; 64] = std::array::from_fn(|square| u8::from(test(square)));
        // The product gathers the lowest bits of eight bytes in the highest.
        let gathered = |rank: &[u8; 8]| u64::from_le_bytes(*rank).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        Bitboard(bytes.as_chunks().0.iter().rfold(0, |squares, rank| squares << 8 | gathered(rank)))
    }

    fn occupied(&self) -> Bitboard {
        self.squares(|square| self.0[square] != EMPTY)
    }

    fn input(&self, view: Perspective, square: Square) -> u16 {
        let nibble = usize::from(self.0[square.index()]);
        view.input(nibble >> 3, nibble & 7, square) as u16
    }
}

struct Member {
    board: Board,
    views: [Perspective; 2],
    example: usize,
}

impl Batch {
    pub fn of<'a>(families: impl Iterator<Item = &'a [Record]>) -> Self {
        let (mut batch, mut members) = (Self::default(), Vec::new());
        for family in families {
            members.clear();
            members.extend(family.iter().enumerate().map(|(index, record)| batch.add_example(record, index > 0)));
            // What two of three positions agree on is nearly always what all of them came from.
            let [a, b, c] = [0, 1, 2].map(|index| &members[index % members.len()]);
            let trunk = Board(std::array::from_fn(|at| majority(a.board.0[at], b.board.0[at], c.board.0[at])));
            for side in Side::ALL {
                let view = majority(a.views[side], b.views[side], c.views[side]);
                batch.add_trunk(&trunk, side, view, members.iter().filter(|member| member.views[side] == view));
                for member in members.iter().filter(|member| member.views[side] != view) {
                    batch.add_trunk(&member.board, side, member.views[side], std::iter::once(member));
                }
            }
        }
        batch
    }

    fn add_example(&mut self, record: &Record, is_sibling: bool) -> Member {
        let mut board = Board([EMPTY; 64]);
        record.pieces().for_each(|(square, nibble)| board.0[square.index()] = nibble);
        let views = Side::ALL.map(|side| {
            let mut kings = board.squares(|square| board.0[square] == KING + 8 * side as u8).into_iter();
            Perspective::new(side, kings.next().expect("a record has two kings"))
        });
        let bucket = bucket(board.occupied().len());
        self.examples.push(Example { label: record.scaled_score(), bucket, mover: record.side_to_move(), is_sibling });
        Member { board, views, example: self.examples.len() - 1 }
    }

    fn add_trunk<'a>(
        &mut self,
        trunk: &Board,
        side: Side,
        view: Perspective,
        members: impl Iterator<Item = &'a Member>,
    ) {
        let (king_bucket, occupied) = (&mut self.king_buckets[view.king_bucket()], trunk.occupied());
        king_bucket.inputs.extend(occupied.into_iter().map(|square| trunk.input(view, square)));
        let (earlier_twigs, earlier_swaps) = (king_bucket.twigs.len(), king_bucket.swaps.len());
        for Member { board, example, .. } in members {
            let changed = board.squares(|square| board.0[square] != trunk.0[square]);
            let (gone, come) = (changed & occupied, changed & board.occupied());
            let swaps = gone.len().max(come.len());
            let (mut gone, mut come) = (gone.into_iter(), come.into_iter());
            let input = |board: &Board, square: Option<Square>| square.map_or(NO_INPUT, |at| board.input(view, at));
            king_bucket.swaps.extend((0..swaps).map(|_| [input(trunk, gone.next()), input(board, come.next())]));
            let Example { bucket, mover, .. } = self.examples[*example];
            let output = 2 * bucket as u8 + u8::from(mover != side);
            king_bucket.twigs.push(Twig { example: *example as u32, output, swaps: swaps as u8 });
        }
        let (twigs, swaps) = (king_bucket.twigs.len() - earlier_twigs, king_bucket.swaps.len() - earlier_swaps);
        king_bucket.trunks.push(Trunk { inputs: occupied.len() as usize, twigs, swaps });
    }
}

fn majority<T: PartialEq>(a: T, b: T, c: T) -> T {
    if a == b { a } else { c }
}
