//! The numbers, moves and short comments that nearly all PGN is made of, in one loop.
//!
//! It stops before anything else, and the lexer goes on from there. So it only has to agree with the lexer on what it
//! takes, and it reports no fault.

use super::Draft;
use crate::board::cpu::dispatch_to_avx2;
use crate::game::MAX_GAME_PLIES;
use crate::records::pgn::read::blocks::find_near;
use crate::records::pgn::record::Place;
use crate::rules::{Rules, Wing};

/// Room for a space, a number, its dots, a space, and eight bytes of the move and what follows it.
const WINDOW: usize = 32;
const EACH_BYTE: u64 = u64::MAX / 255;

const ENDS_MOVE: [bool; 256] = {
    let (mut ends, mut byte) = ([false; 256], 0);
    while byte < 256 {
        ends[byte] = matches!(byte as u8, b' ' | b'\n' | b'\r' | b')' | b'!' | b'?');
        byte += 1;
    }
    ends
};

#[inline(always)]
fn is_space(byte: u8) -> bool {
    (byte == b' ') | (byte == b'\n')
}

#[inline(always)]
fn eight_bytes(window: &[u8; WINDOW], at: usize) -> u64 {
    u64::from_le_bytes(*window[at % 16..].first_chunk().unwrap_or(&[0; 8]))
}

/// How many of eight bytes come before the first that is below `'0'` or not ASCII.
#[inline(always)]
fn word_length(bytes: u64) -> u32 {
    ((bytes.wrapping_sub(EACH_BYTE * u64::from(b'0')) | bytes) & EACH_BYTE << 7).trailing_zeros() / 8
}

/// The wing and the length of a castling that eight bytes begin with.
#[inline(always)]
fn read_castling(bytes: u64) -> Option<(Wing, u32)> {
    const LONG: u64 = u64::from_le_bytes(*b"O-O-O\0\0\0");
    let begins_with = |length: u32| (bytes ^ LONG) << (64 - 8 * length) == 0;
    if !begins_with(3) {
        return None;
    }
    Some(if begins_with(5) { (Wing::Queen, 5) } else { (Wing::King, 3) })
}

/// Where the move begins in a window that begins with a space, and the line ends before it. There is none after a
/// number that needs a closer look: move 1 may begin a game.
#[inline(always)]
fn pass_number(window: &[u8; WINDOW]) -> Option<(usize, u64)> {
    let line_ends = u64::from(window[0] == b'\n');
    let digits = match window[1..] {
        [b'A'..=b'h', ..] => return Some((1, line_ends)),
        [b'1'..=b'9', b'0'..=b'9', b'.', ..] => 2,
        [b'2'..=b'9', b'.', ..] => 1,
        [b'1'..=b'9', b'0'..=b'9', b'0'..=b'9', b'.', ..] => 3,
        _ => return None,
    };
    let end = if window[digits + 2..].starts_with(b"..") { digits + 4 } else { digits + 2 };
    Some((end + usize::from(is_space(window[end])), line_ends + u64::from(window[end] == b'\n')))
}

impl Draft {
    /// Takes the plain moves and comments that `text` begins with. It gives their length, the line ends among them,
    /// and the number of moves.
    #[inline]
    pub fn take_plain_moves(&mut self, text: &[u8]) -> (usize, u64, usize) {
        let is_settled = !self.line.replaces_last
            && self.comments.len() == self.line.comments_from
            && self.early_nags.is_empty()
            && self.prose.is_none()
            && self.held.is_none()
            && self.lost_depth.is_none();
        if !is_settled || self.options.letters.is_some() || self.line.position.rules() == Rules::Sanki {
            return (0, 0, 0);
        }
        match (self.keeps_tree(), self.line.position.cpu) {
            (true, cpu) => dispatch_to_avx2!(cpu, |_kernels| self.run::<true>(text)),
            (false, cpu) => dispatch_to_avx2!(cpu, |_kernels| self.run::<false>(text)),
        }
    }

    #[inline(always)]
    fn run<const KEEPS_TREE: bool>(&mut self, text: &[u8]) -> (usize, u64, usize) {
        let (mut rest, mut line_ends, moves_before) = (text, 0, self.moves.len());
        let most_moves = self.moves.capacity().min(moves_before + MAX_GAME_PLIES - self.line.plies);
        while let Some(window) = rest.first_chunk::<WINDOW>()
            && is_space(window[0])
        {
            if window[1] == b'{' {
                let is_syntax = |byte| (byte == b'}') | (byte == b'{') | (byte == b'&') | (byte <= b'\r');
                let Some(length) = find_near::<32>(&rest[2..], is_syntax).filter(|&at| rest[2 + at] == b'}') else {
                    break;
                };
                let (record, last, comment) = (&mut self.record, self.line.last, &rest[2..2 + length]);
                if KEEPS_TREE
                    && (record.has_comment(last)
                        || record.append_comment(last, Place::After, comment.trim_ascii()).is_err())
                {
                    break;
                }
                (rest, line_ends) = (&rest[length + 3..], line_ends + u64::from(window[0] == b'\n'));
                continue;
            }
            let Some((start, line_ends_before)) = pass_number(window) else { break };
            let word = eight_bytes(window, start);
            let castling = read_castling(word);
            let length = castling.map_or(word_length(word), |(_, length)| length);
            let [sign, after_sign, ..] = word.wrapping_shr(8 * length).to_le_bytes();
            let has_sign = (sign == b'+') | (sign == b'#');
            if !ENDS_MOVE[usize::from(if has_sign { after_sign } else { sign })] || self.moves.len() >= most_moves {
                break;
            }
            let line = &mut self.line;
            let mv = match castling {
                Some((wing, _)) => line.position.legal_castling(wing),
                None => line.position.read_plain_san(word, length),
            };
            let Some(mv) = mv else { break };
            if KEEPS_TREE {
                let after = line.position.after(mv);
                let Ok(node) = self.record.push(line.last, mv, &after) else { break };
                (line.position, line.last) = (after, node);
            } else {
                line.position.advance_in_chess(mv);
            }
            self.moves.push(mv);
            (rest, line_ends) =
                (&rest[start + length as usize + usize::from(has_sign)..], line_ends + line_ends_before);
        }
        let plies = self.moves.len() - moves_before;
        (self.line.plies, self.number) = (self.line.plies + plies, self.number.filter(|_| plies == 0));
        (text.len() - rest.len(), line_ends, plies)
    }
}
