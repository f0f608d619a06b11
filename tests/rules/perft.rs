use chess::internals::Cpu;
use chess::rules::MAX_PERFT_DEPTH;
use chess::{ErrorKind, Position};

const KIWIPETE: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

fn assert_counts(position: Position, counts: &[u64]) {
    for cpu in Cpu::available() {
        for (depth, &count) in (1..).zip(counts) {
            assert_eq!(position.with_cpu(cpu).perft(depth), Ok(count), "{position:?} at depth {depth} on {cpu:?}");
        }
    }
}

#[test]
fn the_start_position_has_the_published_counts() {
    assert_counts(Position::start(), &[20, 400, 8902, 197_281, 4_865_609, 119_060_324]);
}

#[test]
fn kiwipete_has_the_published_counts() {
    assert_counts(Position::from_fen(KIWIPETE).unwrap(), &[48, 2039, 97_862, 4_085_603, 193_690_690]);
}

#[test]
fn a_divide_adds_up_to_the_count() {
    let shares = Position::from_fen(KIWIPETE).unwrap().perft_divide(3).unwrap();
    assert_eq!(shares.len(), 48);
    assert_eq!(shares.map(|(_, count)| count).sum::<u64>(), 97_862);
}

#[test]
fn a_depth_past_the_limit_is_refused() {
    assert_eq!(Position::start().perft(MAX_PERFT_DEPTH + 1).unwrap_err().kind(), ErrorKind::LimitExceeded);
}
