//! Every row of the vectors, which the reference produced.

use std::collections::HashMap;

use chess::internals::Cpu;
use chess::{Game, Notation};

use crate::support::{assert_is_legal_matches_the_list, feen, pmn};

const PERFT: &str = include_str!("vectors/sanki-perft.tsv");
const MOVES: &str = include_str!("vectors/sanki-moves.tsv");
const TRANSITIONS: &str = include_str!("vectors/sanki-transitions.tsv");

fn rows<const COLUMNS: usize>(table: &str, count: usize) -> Vec<[&str; COLUMNS]> {
    let rows: Vec<_> = table.lines().skip(1).map(|row| Vec::from_iter(row.split('\t')).try_into().unwrap()).collect();
    assert_eq!(rows.len(), count);
    rows
}

#[test]
fn perft_counts_hold_on_every_instruction_set() {
    for [text, depth, nodes] in rows(PERFT, 364) {
        for cpu in Cpu::available() {
            let counted = feen(text).with_cpu(cpu).perft(depth.parse().unwrap());
            assert_eq!(counted, Ok(nodes.parse().unwrap()), "{text} at depth {depth} on {cpu:?}");
        }
    }
}

#[test]
fn positions_have_their_moves_and_status() {
    for [text, status, moves] in rows(MOVES, 1500) {
        let position = feen(text);
        assert_eq!(position.to_feen().unwrap(), text);
        let mut listed: Vec<_> = position.legal_moves().iter().map(|&mv| pmn(&position, mv)).collect();
        listed.sort();
        assert_eq!(listed.join(" "), moves, "{text}");
        assert_eq!(Game::new(position).status().name(), status, "{text}");
        assert_eq!([position.is_checkmate(), position.is_stalemate()], [status == "checkmate", status == "stalemate"]);
        assert_is_legal_matches_the_list(&position);
    }
}

#[test]
fn moves_come_in_the_same_order_on_every_instruction_set() {
    for [text, _, _] in rows(MOVES, 1500) {
        let position = feen(text);
        for cpu in Cpu::available() {
            assert_eq!(*position.with_cpu(cpu).legal_moves(), *position.legal_moves(), "{text} on {cpu:?}");
            assert_eq!(position.with_cpu(cpu).to_feen().unwrap(), text, "on {cpu:?}");
        }
    }
}

#[test]
fn every_listed_move_is_read_back_from_every_notation() {
    for [text, _, _] in rows(MOVES, 1500) {
        let position = feen(text);
        for &mv in &position.legal_moves() {
            for notation in [Notation::Uci, Notation::San, Notation::Pmn, Notation::SankiArray] {
                let written = position.format_move(mv, notation).unwrap();
                assert_eq!(position.parse_move(&written), Ok(mv), "{written} in {text}");
            }
        }
    }
}

#[test]
fn moves_lead_to_their_next_position() {
    for [text, written, array, next] in rows(TRANSITIONS, 3000) {
        let position = feen(text);
        let mv = position.parse_move(written).unwrap_or_else(|error| panic!("{written} in {text}: {error}"));
        assert_eq!(position.parse_move(array), Ok(mv), "{array} in {text}");
        assert_eq!(pmn(&position, mv), written, "{text}");
        assert_eq!(position.format_move(mv, Notation::SankiArray).unwrap(), array, "{text}");
        let after = position.play(mv).unwrap();
        assert_eq!(after.to_feen().unwrap(), next, "{written} in {text}");
        assert_eq!(after.key(), feen(next).key(), "{written} in {text}");
    }
}

#[test]
fn positions_with_one_key_have_one_board_and_one_mover() {
    let mut seen = HashMap::new();
    for text in rows(TRANSITIONS, 3000).into_iter().flat_map(|[text, _, _, next]| [text, next]) {
        let [board, _hands, styles] = Vec::from_iter(text.split(' ')).try_into().unwrap();
        assert_eq!(*seen.entry(feen(text).key()).or_insert((board, styles)), (board, styles));
    }
}
