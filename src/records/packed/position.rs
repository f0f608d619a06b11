//! A position as its occupied squares and four bits for each piece.

use super::{VERSION, check_byte, fault, read_tag, require_intact};
use crate::board::{Army, Bitboard, Piece, Role, Side, Square};
use crate::error::Result;
use crate::rules::{Position, Rules, Setup};

/// The most bytes in any packed position. One of chess or Chess960 with up to 32 pieces has at most 32.
pub const MAX_PACKED_POSITION_LENGTH: usize = 64;

// These orders are the format's, whatever becomes of the enumerations.
const RULES: [Rules; 3] = [Rules::Fide, Rules::Chess960, Rules::Sanki];
const ARMIES: [Army; 3] = [Army::Chess, Army::Ogi, Army::Xiongqi];
/// White's have the codes 0 to 5, and Black's 6 to 11. The first five are also the order of a hand.
const ROLES: [Role; 6] = [Role::Foot, Role::Knight, Role::Bishop, Role::Rook, Role::Chief, Role::Royal];
const HELD_ROLES: usize = 5;
const CASTLING_ROOK: u8 = 12;
const EN_PASSANT_VICTIM: u8 = 13;
/// White's, and Black's is the next.
const TOKIN: u8 = 14;
/// The half-move clock has the low bits of its three bytes, and the file of a double step the rest.
const CLOCK_BITS: u32 = 20;

fn code_in<T: PartialEq>(order: &[T], value: T) -> u8 {
    order.iter().position(|listed| *listed == value).expect("the format has a code for it") as u8
}

impl Position {
    /// The whole position in a few bytes, which every later release reads.
    ///
    /// Without their last 7, the bytes are equal for positions that differ only in their counters, or in a double step
    /// that cannot be captured. So they are an exact key for a database.
    ///
    /// ```
    /// use chess::Position;
    ///
    /// let packed = Position::start().pack();
    /// assert_eq!(packed.len(), 32);
    /// assert_eq!(Position::from_packed(&packed)?, Position::start());
    /// # Ok::<(), chess::Error>(())
    /// ```
    pub fn pack(&self) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(MAX_PACKED_POSITION_LENGTH);
        bytes.push(VERSION << 4 | code_in(&RULES, self.rules) << 1 | self.side as u8);
        bytes.extend(self.board.occupied().0.to_le_bytes());
        let victim = self.legal_en_passant_square().map(|skipped| skipped.offset(-self.side.forward()));
        let mut codes = self.board.occupied().into_iter().map(|square| self.piece_code(square, victim));
        while let Some(low) = codes.next() {
            bytes.push(low | codes.next().unwrap_or(0) << 4);
        }
        if self.rules == Rules::Sanki {
            bytes.push(code_in(&ARMIES, self.armies[0]) | code_in(&ARMIES, self.armies[1]) << 4);
            for side in Side::ALL {
                bytes.push((self.unmoved & Bitboard::own_rank(side, 1)).files().0 as u8);
                bytes.extend(ROLES[..HELD_ROLES].iter().map(|&role| self.hands[side][role as usize]));
            }
        }
        let double_step = self.skipped.map_or(0, |square| u32::from(square.file()) + 1);
        for number in [double_step << CLOCK_BITS | self.halfmove_clock, self.plies] {
            bytes.extend(&number.to_le_bytes()[..3]);
        }
        bytes.push(check_byte(&bytes));
        bytes
    }

    fn piece_code(&self, square: Square, victim: Option<Square>) -> u8 {
        let side = if self.board.sides[Side::Black].contains(square) { Side::Black } else { Side::White };
        match self.board.role_on(square) {
            _ if victim == Some(square) => EN_PASSANT_VICTIM,
            _ if self.castling_rooks(side).contains(square) => CASTLING_ROOK,
            Role::Tokin => TOKIN + side as u8,
            role => code_in(&ROLES, role) + side as u8 * ROLES.len() as u8,
        }
    }

    /// Reads what [`Self::pack`] wrote. Zeros may follow it, as in a field of fixed width.
    pub fn from_packed(bytes: &[u8]) -> Result<Self> {
        let flags = read_tag(bytes, false)?;
        if bytes.len() > MAX_PACKED_POSITION_LENGTH {
            let message = format!("a packed position has at most {MAX_PACKED_POSITION_LENGTH} bytes");
            return Err(fault(MAX_PACKED_POSITION_LENGTH, message));
        }
        require_intact(bytes)?;
        let damaged = |cause: &dyn std::fmt::Display| fault(0, format!("the packed position is damaged: {cause}"));
        let (setup, clock, plies) =
            describe(flags, &bytes[1..]).ok_or_else(|| damaged(&"it is cut, or has no meaning"))?;
        let position = setup.build().and_then(|built| built.with_counters(clock, plies));
        let position = position.map_err(|error| damaged(&error))?;
        // A position has one spelling, so this finds every field that contradicts another.
        match bytes.strip_prefix(position.pack().as_slice()) {
            Some(padding) if padding.iter().all(|&byte| byte == 0) => Ok(position),
            _ => Err(damaged(&"its fields contradict each other")),
        }
    }
}

/// What the bytes after the first say, unchecked, with the half-move clock and the plies.
fn describe(flags: u8, mut bytes: &[u8]) -> Option<(Setup, u32, u32)> {
    let mut setup = Setup::empty(*RULES.get(usize::from(flags >> 1))?, [Army::Chess; 2]);
    setup.side_to_move = Side::ALL[usize::from(flags & 1)];
    let occupied = Bitboard(u64::from_le_bytes(take(&mut bytes)?));
    let codes = bytes.split_off(..occupied.len().div_ceil(2) as usize)?;
    if setup.rules == Rules::Sanki {
        describe_sanki(&mut setup, &mut bytes)?;
    }
    for (square, code) in occupied.into_iter().zip(codes.iter().flat_map(|pair| [pair & 15, pair >> 4])) {
        let (side, role) = match code {
            CASTLING_ROOK => (Side::ALL[usize::from(square.rank() / 4)], Role::Rook),
            EN_PASSANT_VICTIM => (!setup.side_to_move, Role::Foot),
            TOKIN.. => (Side::ALL[usize::from(code - TOKIN)], Role::Tokin),
            _ => (Side::ALL[usize::from(code) / ROLES.len()], ROLES[usize::from(code) % ROLES.len()]),
        };
        setup.squares[square.index()] = Some(Piece { side, kind: setup.armies[side].kind(role) });
        setup.castling_rooks |= square.bit().when(code == CASTLING_ROOK);
    }
    let mut number = || take(&mut bytes).map(|[low, middle, high]| u32::from_le_bytes([low, middle, high, 0]));
    let (clock_and_file, plies) = (number()?, number()?);
    if let Some(file) = ((clock_and_file >> CLOCK_BITS) as u8).checked_sub(1) {
        setup.en_passant = Some(Square::from_file_rank(file, 5)?.relative_to(setup.side_to_move));
    }
    Some((setup, clock_and_file % (1 << CLOCK_BITS), plies))
}

fn describe_sanki(setup: &mut Setup, bytes: &mut &[u8]) -> Option<()> {
    let [armies] = take(bytes)?;
    setup.armies = [*ARMIES.get(usize::from(armies & 15))?, *ARMIES.get(usize::from(armies >> 4))?];
    setup.double_steps = Bitboard::EMPTY;
    for side in Side::ALL {
        let [files, hand @ ..]: [u8; 1 + HELD_ROLES] = take(bytes)?;
        setup.double_steps |= Bitboard(files.into()).files() & Bitboard::own_rank(side, 1);
        // Ōgi converts what it takes, and the others keep it as it was.
        let army = if setup.armies[side] == Army::Ogi { Army::Ogi } else { setup.armies[!side] };
        for (role, count) in ROLES.into_iter().zip(hand) {
            setup.hands[side][army.kind(role) as usize - 1] = count;
        }
    }
    Some(())
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Option<[u8; N]> {
    bytes.split_off(..N)?.try_into().ok()
}
