//! Any run of edits leaves a record as it leaves a plain list of nodes, and the record can be written and read back.

use std::time::Duration;

use arbitrary::Unstructured;
use chess::pgn::{Arrow, Color, Evaluation, Node, NodeId, Record};
use chess::{Army, ErrorKind, Move, Position, Square};

use super::pgn::prints_and_rereads;

/// For each number, the node's parent and its children, or nothing once it is removed.
type Model = Vec<Option<(usize, Vec<usize>)>>;

pub fn pgn_edits(bytes: &[u8]) {
    let mut input = Unstructured::new(bytes);
    let starts = [Position::start(), Position::start_sanki(Army::Ogi, Army::Xiongqi)];
    let mut record = Record::new(*input.choose(&starts).unwrap_or(&starts[0])).unwrap();
    let (mut model, mut earlier): (Model, _) = (vec![Some((0, Vec::new()))], record.clone());
    while !input.is_empty() && model.len() < 300 {
        let [action, number, choice]: [u8; 3] = input.arbitrary().unwrap();
        let id = usize::from(number) % model.len();
        match action % 16 {
            _ if model[id].is_none() => {
                assert_eq!(record.truncate(NodeId(id as u32)).unwrap_err().kind(), ErrorKind::NotFound)
            }
            0..=6 => add(&mut record, &mut model, id, choice),
            7..=11 => rearrange(&mut record, &mut model, id, action % 16 - 7),
            12 => earlier = record.try_clone().unwrap(),
            _ => annotate(&mut record, NodeId(id as u32), choice, &mut input),
        }
        assert_eq!(model_of(&record, model.len()), model);
    }
    prints_and_rereads(&record);

    record.merge(&earlier).unwrap();
    assert!(holds(record.root(), earlier.root()));
    let merged = prints_and_rereads(&record);
    record.merge(&record.clone()).unwrap();
    assert!(record.to_text().unwrap() == merged, "a record has gained from itself");
}

fn model_of(record: &Record, count: usize) -> Model {
    let number = |node: Node<'_>| node.id().0 as usize;
    let describe = |node: Node<'_>| (node.parent().map_or(0, number), node.children().map(number).collect());
    (0..count as u32).map(|id| record.node(NodeId(id)).ok().map(describe)).collect()
}

fn children(model: &mut Model, id: usize) -> &mut Vec<usize> {
    &mut model[id].as_mut().unwrap().1
}

fn add(record: &mut Record, model: &mut Model, id: usize, choice: u8) {
    let position = *record.node(NodeId(id as u32)).unwrap().position();
    // So few of the moves are used that some come twice.
    let mv =
        position.legal_moves().get(usize::from(choice % 6)).copied().filter(|_| choice < 250).unwrap_or(Move::NONE);
    match record.add_move(NodeId(id as u32), mv).map(|added| added.0 as usize) {
        Ok(added) if added == model.len() => {
            children(model, id).push(added);
            model.push(Some((id, Vec::new())));
        }
        Ok(known) => assert!(children(model, id).contains(&known)),
        Err(_) => assert!(mv == Move::NONE && position.is_check()),
    }
}

fn rearrange(record: &mut Record, model: &mut Model, mut id: usize, edit: u8) {
    let edits =
        [Record::truncate, Record::make_main_line, Record::remove_node, Record::promote_node, Record::demote_node];
    let outcome = edits[usize::from(edit)](record, NodeId(id as u32));
    assert_eq!(outcome.is_ok(), id > 0 || edit < 2);
    let mut removed = if edit == 0 { std::mem::take(children(model, id)) } else { Vec::new() };
    while id > 0 && edit > 0 {
        let parent = model[id].as_ref().unwrap().0;
        let siblings = children(model, parent);
        let (rank, last) = (siblings.iter().position(|&sibling| sibling == id).unwrap(), siblings.len() - 1);
        match edit {
            1 => siblings[..=rank].rotate_right(1),
            2 => removed.push(siblings.remove(rank)),
            3 => siblings.swap(rank, rank.saturating_sub(1)),
            _ => siblings.swap(rank, last.min(rank + 1)),
        }
        id = if edit == 1 { parent } else { 0 };
    }
    while let Some(id) = removed.pop() {
        removed.extend(model[id].take().unwrap().1);
    }
}

/// Sets one note, which must read back, and must leave the others as they were.
fn annotate(record: &mut Record, id: NodeId, choice: u8, input: &mut Unstructured<'_>) {
    let notes = |node: Node<'_>| {
        (node.text(), node.arrows().collect::<Vec<_>>(), node.evaluation(), node.clock(), node.elapsed())
    };
    let mut expected = notes(record.node(id).unwrap());
    let value: u32 = input.arbitrary().unwrap();
    let pieces =
        ["[%", "clk 1", "]", "[", " ", "}", "{", "é", "\n", "%", "eval #1]", "[Event \"", "1-0", "&#125;", "a", ";"];
    let text: String = (0..choice / 32).map(|index| pieces[(value >> (4 * index)) as usize % 16]).collect();
    let time = Duration::from_millis(value.into());
    match choice % 7 {
        0 => {
            record.set_text(id, &text).unwrap();
            expected.0 = text.trim().into();
        }
        1 => {
            let [from, to, ..] = value.to_le_bytes().map(|byte| Square::new(byte % 64).unwrap());
            expected.1 = vec![Arrow { from, to, color: Color::Yellow }];
            record.set_arrows(id, &expected.1).unwrap();
        }
        2 => record
            .set_evaluation(id, *expected.2.insert(Evaluation { score_cp: value as i32, mate_in: 0, depth: value % 3 }))
            .unwrap(),
        3 => record.set_clock(id, *expected.3.insert(time)).unwrap(),
        4 => record.set_elapsed(id, *expected.4.insert(time)).unwrap(),
        5 => drop(record.set_comment_before(id, &text)),
        _ => drop(record.set_nags(id, &value.to_le_bytes())),
    }
    assert_eq!(notes(record.node(id).unwrap()), expected);
}

/// Whether every line, NAG and arrow after `theirs` is also after `ours`.
fn holds(ours: Node<'_>, theirs: Node<'_>) -> bool {
    theirs.nags().iter().all(|nag| ours.nags().contains(nag))
        && theirs.arrows().all(|arrow| ours.arrows().any(|own| own == arrow))
        && theirs.children().all(|child| ours.children().any(|own| own.played() == child.played() && holds(own, child)))
}
