//! The built-in catalogues against the declared messages.

use std::collections::{BTreeMap, BTreeSet};

use chess::Side;
use chess::coach::Catalogue;
use chess::coach::messages::{ArgumentKind, MessageKind};

use crate::TEXT_SIZE;

fn catalogues() -> impl Iterator<Item = (&'static str, Catalogue)> {
    Catalogue::LANGUAGES.into_iter().map(|code| (code, Catalogue::new(code).unwrap()))
}

/// The text of each entry by its id. It is read here without the library's help.
fn entries(code: &str, source: &str) -> BTreeMap<String, String> {
    let (mut entries, mut id) = (BTreeMap::<String, String>::new(), "");
    for mut line in source.lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
        if !line.starts_with([' ', '}']) {
            (id, line) = line.split_once(" =").unwrap_or_else(|| panic!("{code}: {line}"));
            assert!(!entries.contains_key(id), "{code} has {id} twice");
        }
        *entries.entry(id.into()).or_default() += &format!("{line}\n");
    }
    entries
}

/// The words that follow a sign, such as `$`.
fn names_after<'a>(text: &'a str, sign: &'a str) -> impl Iterator<Item = &'a str> {
    let is_end = |it: char| !it.is_ascii_alphanumeric() && !"-_".contains(it);
    text.split(sign).skip(1).filter_map(move |rest| rest.trim_start().split(is_end).next())
}

/// An entry and all that it refers to.
fn reached<'a>(entries: &'a BTreeMap<String, String>, id: &'a str, all: &mut BTreeSet<&'a str>) {
    if entries.contains_key(id) && all.insert(id) {
        names_after(&entries[id], "{").for_each(|other| reached(entries, other, all));
    }
}

#[test]
fn every_catalogue_has_the_declared_messages_and_arguments_and_no_others() {
    let mut faults = Vec::new();
    let ids: BTreeSet<_> = MessageKind::all().map(|kind| kind.id).collect();
    assert_eq!(ids.len(), MessageKind::all().count(), "an id is declared twice");
    let english = entries("en", &Catalogue::default().source().unwrap());
    let variables = |entries: &BTreeMap<String, String>, id: &str| {
        let mut parts = BTreeSet::new();
        reached(entries, id, &mut parts);
        BTreeSet::from_iter(parts.iter().flat_map(|&id| names_after(&entries[id], "$")).map(String::from))
    };
    for (code, catalogue) in catalogues() {
        let (entries, mut used) = (entries(code, &catalogue.source().unwrap()), BTreeSet::new());
        for kind in MessageKind::all() {
            if !entries.contains_key(kind.id) {
                faults.push(format!("{code} lacks {}", kind.id));
                continue;
            }
            let (found, mut wanted) = (variables(&entries, kind.id), variables(&english, kind.id));
            for name in found.iter().filter(|&name| kind.parameters.iter().all(|it| it.name != name)) {
                faults.push(format!("{code}: {} has no argument ${name}", kind.id));
            }
            // One language may be impersonal where another names the side.
            let is_side =
                |name: &str| kind.parameters.iter().any(|it| it.name == name && it.kind == ArgumentKind::Side);
            wanted.retain(|name| !is_side(name));
            faults.extend(wanted.difference(&found).map(|name| format!("{code}: {} lacks ${name}", kind.id)));
        }
        let is_grammar =
            |id: &&String| english.contains_key(*id) && (id.starts_with("piece-") || id.starts_with("form-"));
        for id in ids.iter().copied().chain(entries.keys().filter(is_grammar).map(String::as_str)) {
            reached(&entries, id, &mut used);
        }
        let unused = entries.keys().filter(|id| !used.contains(id.as_str()));
        faults.extend(unused.map(|id| format!("{code}: {id} is neither declared nor used")));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

/// Records store reviews by these ids and arguments, and hosts' catalogues word them.
#[test]
fn no_message_loses_its_id_or_changes_its_arguments() {
    let declared: BTreeMap<_, _> = MessageKind::all().map(|kind| (kind.id, kind.parameters)).collect();
    for line in include_str!("saved/messages-1.txt").lines() {
        let mut words = line.split(' ');
        let parameters = declared.get(words.next().unwrap()).unwrap_or_else(|| panic!("{line} is gone"));
        let frozen: Vec<Vec<&str>> = words.map(|word| word.split(':').collect()).collect();
        assert_eq!(frozen.len(), parameters.len(), "{line}");
        for (frozen, parameter) in frozen.iter().zip(*parameters) {
            assert_eq!(frozen[..2], [parameter.name, &format!("{:?}", parameter.kind)], "{line}");
            assert!(frozen[2..].iter().all(|keyword| parameter.keywords.contains(keyword)), "{line}");
        }
    }
}

#[test]
fn every_message_is_worded_for_every_piece_and_learner() {
    let mut faults = BTreeMap::new();
    for (code, catalogue) in catalogues() {
        for kind in MessageKind::all() {
            for number in 0..if kind.parameters.is_empty() { 1 } else { MessageKind::EXAMPLES } {
                // Each piece has an example for each side, so each is worded as the learner's and as the opponent's.
                for you in [None, Some(Side::White)] {
                    let is_clean = |text: &str| {
                        !text.is_empty()
                            && !text.contains(['{', '}', '$', '\n', '\u{2068}', '\u{2069}', '\u{FDD0}'])
                            && ["  ", " .", " ,", " :", " de el ", " a el "].iter().all(|slip| !text.contains(slip))
                    };
                    match catalogue.try_text(&kind.example(number), you) {
                        Ok(text) if is_clean(&text) => {}
                        Ok(fault) | Err(fault) => drop(faults.insert((code, kind.id), fault)),
                    }
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

/// A hint and a risk are one message. A tactical reason is at most two and a short third, and any other is one and a
/// short second. `verdict` and `comment` check the whole reasons of all the other tests.
#[test]
fn english_fits_the_text_fields_of_the_c_structs() {
    let (english, mut too_long) = (Catalogue::default(), BTreeSet::new());
    let is_in_a_field =
        |id: &str| !["illegal-", "fault-", "story-", "report-"].iter().any(|topic| id.starts_with(topic));
    for kind in MessageKind::all().filter(|kind| is_in_a_field(kind.id)) {
        let room = if kind.id.starts_with("reason-") { (TEXT_SIZE - 32) / 2 } else { TEXT_SIZE - 100 };
        let texts = (0..MessageKind::EXAMPLES).map(|number| english.text(&[kind.example(number)], None));
        too_long.extend(texts.max_by_key(String::len).filter(|text| text.len() >= room));
    }
    assert!(too_long.is_empty(), "{too_long:#?}");
}

#[test]
fn a_language_can_go_into_a_record_in_its_own_code_page() {
    for (label, codes) in [("windows-1252", &["en", "es", "de"][..]), ("windows-1251", &["en", "ru"])] {
        let encoding: chess::pgn::Encoding = label.parse().unwrap();
        let fitting = catalogues().filter(|(_, it)| it.lines().all(|line| encoding.encode(line).unwrap().is_some()));
        assert_eq!(Vec::from_iter(fitting.map(|(code, _)| code)), codes);
    }
}
