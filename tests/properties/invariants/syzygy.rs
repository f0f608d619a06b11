//! An input that starts as a table does is read as one, so real tables serve as seeds. Any other is a list of changes
//! to a table that the tests write, so noise too gets past the header.

#[path = "../../endgames/placements.rs"]
mod placements;
#[path = "../../endgames/writer.rs"]
mod writer;

use std::sync::LazyLock;

use chess::endgames::{Tablebase, Wdl};

use self::placements::random_positions;
use self::writer::{random_table, uniform_table};
use super::accepted;

const WRITTEN: [&str; 8] =
    ["KRvK.rtbw", "KRvK.rtbz", "KPvK.rtbw", "KPvK.rtbz", "KPvKP.rtbw", "KPvKP.rtbz", "KNNvK.rtbw", "KNNNvKBB.rtbz"];

static WRITTEN_TABLES: LazyLock<[Vec<u8>; 8]> = LazyLock::new(|| WRITTEN.map(random_table));

/// The name of the table that has this header, if it names men.
fn name_in_header(bytes: &[u8]) -> Option<String> {
    let (extension, rest) = match bytes {
        [0x71, 0xE8, 0x23, 0x5D, rest @ ..] => ("rtbw", rest),
        [0xD7, 0x66, 0x0C, 0xA5, rest @ ..] => ("rtbz", rest),
        _ => return None,
    };
    let count = usize::from(rest.first()? >> 4);
    // One more byte comes first if both sides have pawns.
    [2, 3].into_iter().rev().find_map(|start| {
        let codes: Vec<u8> = rest.get(start..start + count)?.iter().map(|byte| byte & 15).collect();
        let side = |colour: u8| -> String {
            let letters = "KQRBNP".chars().zip((1..=6).rev());
            letters
                .flat_map(|(letter, code)| codes.iter().filter(move |&&it| it == code + colour).map(move |_| letter))
                .collect()
        };
        let name = format!("{}v{}.{extension}", side(0), side(8));
        let fits = name.len() == count + 6 && (start == 3) == (codes.contains(&1) && codes.contains(&9));
        (fits && Tablebase::new().add(&name, [0; 80]).is_ok()).then_some(name)
    })
}

fn changed_table(input: &[u8]) -> Option<(String, Vec<u8>)> {
    let (&choice, changes) = input.split_first()?;
    let which = usize::from(choice) % WRITTEN.len();
    let mut bytes = WRITTEN_TABLES[which].clone();
    for &[low, high, reach, value] in changes.as_chunks().0.iter().take(1 << (choice >> 5)) {
        let at = usize::from(u16::from_le_bytes([low, high])) % bytes.len().min(64 << (reach % 12));
        bytes[at] = value;
    }
    Some((WRITTEN[which].into(), bytes))
}

pub fn syzygy(input: &[u8]) {
    let as_given = name_in_header(input).map(|name| (name, input.to_vec()));
    let Some((name, mut bytes)) = as_given.or_else(|| changed_table(input)) else { return };
    let seed = bytes.iter().take(4096).fold(0u64, |seed, &byte| seed.rotate_left(5) ^ u64::from(byte));
    bytes.resize(bytes.len().saturating_sub(16).next_multiple_of(64) + 16, 0);

    // Its companion never says draw, so that distances are looked up. Captures and promotions find no table.
    let (ending, mut tablebase) = (&name[..name.len() - 5], Tablebase::new());
    let result = [Wdl::Win, Wdl::Loss, Wdl::CursedWin, Wdl::BlessedLoss][seed as usize % 4];
    for companion in [format!("{ending}.rtbw"), format!("{ending}.rtbz")] {
        tablebase.add(&companion, uniform_table(&companion, [result, -result])).unwrap();
    }
    if accepted(tablebase.add(&name, bytes), 0).is_none() {
        return;
    }

    let (first, second) = ending.split_once('v').unwrap();
    let (first, second) = if seed & 4 == 0 { (first, second) } else { (second, first) };
    let letters = first.to_owned() + &second.to_lowercase();
    for (number, position) in random_positions(&letters, seed).take(24).enumerate() {
        let wdl = accepted(tablebase.wdl(&position), 0);
        if let Some(probe) = accepted(tablebase.probe(&position), 0) {
            assert!(Some(probe.wdl) == wdl && probe.dtz.signum() == (probe.wdl as i32).signum(), "{probe:?}");
        }
        if number < 2
            && let Some(ranked) = accepted(tablebase.rank_moves(&position), 0)
        {
            assert!(ranked.len() == position.legal_moves().len() && ranked.iter().all(|it| position.is_legal(it.mv)));
            assert!(ranked.is_sorted_by(|better, worse| better.result >= worse.result));
        }
    }
}
