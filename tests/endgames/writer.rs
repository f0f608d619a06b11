//! Writes files in Syzygy's format, since no real table is in the repository. What they say of chess is not true.

// The fuzz target and the tests each use a part.
#![allow(dead_code)]

use chess::endgames::Wdl;

const LETTERS: &str = "PNBRQK";
/// The number of codes of each length, the longest first. It leaves no code unused.
const CODES: [(u8, u16); 10] = [(12, 2), (11, 1), (10, 1), (9, 1), (8, 1), (7, 1), (6, 15), (5, 8), (4, 4), (3, 2)];
const BLOCK_BITS: u8 = 6;
const VALUES: u32 = 5;

/// Its own generator, because frozen answers depend on the sequence.
struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (((self.0 >> 32) * bound as u64) >> 32) as usize
    }
}

#[derive(Default)]
struct Part {
    header: Vec<u8>,
    lists: Vec<u8>,
    signposts: Vec<u8>,
    sizes: Vec<u8>,
    blocks: Vec<u8>,
}

/// A table with one result for each side to move, the side that its name puts first before the other. As a DTZ
/// table it gives that side the least distance.
pub fn uniform_table(name: &str, results: [Wdl; 2]) -> Vec<u8> {
    write(name, |_, side, _| Part { header: vec![128, (results[side] as i32 + 2) as u8], ..Part::default() })
}

/// A table of random values that depend only on its name, and that use all the features of the format.
pub fn random_table(name: &str) -> Vec<u8> {
    let (first, second) = sides_of(name);
    write(name, |positions, _, dice| {
        let flags = if name.ends_with('z') { dice.below(32) as u8 & !u8::from(first == second) } else { 0 };
        random_part(positions, flags, dice)
    })
}

fn sides_of(name: &str) -> (&str, &str) {
    name.split_once('.').unwrap().0.split_once('v').unwrap()
}

fn write(name: &str, part: impl Fn(u64, usize, &mut Dice) -> Part) -> Vec<u8> {
    let (first, second) = sides_of(name);
    let (is_dtz, has_pawns) = (name.ends_with('z'), name.contains('P'));
    let mut dice = Dice(name.bytes().fold(0, |seed: u64, byte| seed.rotate_left(5) ^ u64::from(byte)));
    let mut file = if is_dtz { vec![0xD7, 0x66, 0x0C, 0xA5] } else { vec![0x71, 0xE8, 0x23, 0x5D] };
    file.push(u8::from(first != second) | u8::from(has_pawns) << 1 | ((first.len() + second.len()) as u8) << 4);
    let mut parts = Vec::new();
    for pawn_file in 0..if has_pawns { 4 } else { 1 } {
        let descriptions = [0, 1].map(|_| describe(first, second, pawn_file, &mut dice));
        file.extend(descriptions[0].0.iter().zip(&descriptions[1].0).map(|(white, black)| white | black << 4));
        let sides = if is_dtz || first == second { 1 } else { 2 };
        parts.extend((0..sides).map(|side| part(descriptions[side].1, side, &mut dice)));
    }
    let pad = |file: &mut Vec<u8>, multiple| file.resize(file.len().next_multiple_of(multiple), 0);
    pad(&mut file, 2);
    file.extend(parts.iter().flat_map(|part| &part.header));
    // Each part's lists have an even length, so the wide ones stay aligned.
    file.extend(parts.iter().flat_map(|part| &part.lists));
    parts.iter().for_each(|part| file.extend_from_slice(&part.signposts));
    parts.iter().for_each(|part| file.extend_from_slice(&part.sizes));
    for part in &parts {
        pad(&mut file, 64);
        file.extend_from_slice(&part.blocks);
    }
    file.extend([0; 16]);
    file
}

fn choose(chosen: usize, among: usize) -> u64 {
    (0..chosen as u64).fold(1, |ways, step| ways * (among as u64).saturating_sub(step) / (step + 1))
}

/// The places of the digits and the codes of the men, in a random order that the format allows; and the positions.
fn describe(first: &str, second: &str, pawn_file: usize, dice: &mut Dice) -> (Vec<u8>, u64) {
    let mut groups = Vec::new();
    for (side, colour) in [(first, 0), (second, 8)] {
        let counts = LETTERS.chars().zip(1u8..).map(|(letter, code)| (code + colour, side.matches(letter).count()));
        groups.extend(counts.filter(|&(_, count)| count > 0));
    }
    let is_pawn = |code: u8| code % 8 == 1;
    groups.sort_by_cached_key(|&(code, count)| match count {
        _ if is_pawn(code) => (0, count, code.into()),
        _ => (1, count.min(2), dice.below(100)),
    });
    let pawn_groups = groups.iter().filter(|&&(code, _)| is_pawn(code)).count();
    let (leaders, mut positions) = match groups.iter().filter(|&&(_, count)| count == 1).count() {
        _ if pawn_groups > 0 => (1, (0..6).map(|rank| choose(groups[0].1 - 1, 47 - 12 * pawn_file - 2 * rank)).sum()),
        2 => (2, 462),
        _ => (3, 31_332),
    };
    let mut placed: usize = groups[..leaders].iter().map(|&(_, count)| count).sum();
    for &(code, count) in &groups[leaders..] {
        positions *= choose(count, if is_pawn(code) { 48 } else { 64 } - placed);
        placed += count;
    }
    let mut digits: Vec<u8> = (0..=(groups.len() - leaders) as u8).collect();
    let mut nibbles: Vec<u8> = (0..pawn_groups.max(1)).map(|_| digits.remove(dice.below(digits.len()))).collect();
    nibbles.extend(groups.iter().flat_map(|&(code, count)| vec![code; count]));
    (nibbles, positions)
}

/// Signposts point anywhere into a few blocks, which keeps even a table of seven men small.
fn random_part(positions: u64, flags: u8, dice: &mut Dice) -> Part {
    let mut part = Part::default();
    let (code_book, symbols) = random_symbols(dice);
    let span_bits = positions.ilog2() / 2;
    let mut starts = vec![0];
    while starts.len() < 8 || starts[starts.len() - 4] < 2 << span_bits {
        let size = write_block(&mut part.blocks, &symbols, dice);
        part.sizes.extend((size as u16 - 1).to_le_bytes());
        starts.push(starts[starts.len() - 1] + size);
    }
    let (half_span, total) = (1 << (span_bits - 1), starts[starts.len() - 1]);
    for _ in 0..positions.div_ceil(1 << span_bits) {
        let middle = half_span + dice.below(total - 2 * half_span);
        let block = starts.partition_point(|&start| start <= middle) - 1;
        part.signposts.extend_from_slice(&(block as u32).to_le_bytes());
        part.signposts.extend_from_slice(&((middle - starts[block]) as u16).to_le_bytes());
    }
    part.header =
        [&[flags, BLOCK_BITS, span_bits as u8, 0], &(starts.len() as u32 - 1).to_le_bytes(), &code_book[..]].concat();
    if flags & 2 != 0 {
        let width = if flags & 16 != 0 { 2 } else { 1 };
        for _ in 0..4 {
            let list = std::iter::once(VALUES as usize).chain((0..VALUES).map(|_| dice.below(1000)));
            part.lists.extend(list.flat_map(|number| number.to_le_bytes().into_iter().take(width)));
        }
    }
    part
}

struct Symbol {
    code: u32,
    length: u8,
    run: usize,
}

/// The end of a part's header, and the symbols that it defines: the values, then pairs of earlier symbols.
fn random_symbols(dice: &mut Dice) -> (Vec<u8>, Vec<Symbol>) {
    let (mut symbols, mut firsts, mut pairs, mut code) = (Vec::<Symbol>::new(), Vec::new(), Vec::new(), 0);
    for (length, count) in CODES {
        firsts.splice(..0, (symbols.len() as u16).to_le_bytes());
        for _ in 0..count {
            let (number, short) = (symbols.len() as u32, symbols.len().min(12));
            let (first, second) =
                if number < VALUES { (number, 0xFFF) } else { (dice.below(short) as u32, dice.below(short) as u32) };
            let run = if number < VALUES { 1 } else { symbols[first as usize].run + symbols[second as usize].run };
            pairs.extend(&(first | second << 12).to_le_bytes()[..3]);
            symbols.push(Symbol { code, length, run });
            code += 1;
        }
        code /= 2;
    }
    let lengths = [CODES[0].0, CODES[CODES.len() - 1].0];
    ([&lengths, &firsts[..], &(symbols.len() as u16).to_le_bytes(), &pairs].concat(), symbols)
}

/// Gives the number of values in it.
fn write_block(blocks: &mut Vec<u8>, symbols: &[Symbol], dice: &mut Dice) -> usize {
    let (mut block, mut at, mut size) = ([0; 1 << BLOCK_BITS], 0, 0);
    while let symbol = &symbols[dice.below(symbols.len())]
        && at + usize::from(symbol.length) <= 8 * block.len()
    {
        for bit in (0..symbol.length).rev() {
            block[at / 8] |= (symbol.code >> bit & 1) as u8 * (128 >> (at % 8));
            at += 1;
        }
        size += symbol.run;
    }
    blocks.extend(block);
    size
}
