//! A layer imports only from those before it.

use crate::imports::{Graph, graph, graph_of, read_crate};

const LAYERS: [&str; 14] = [
    "error", "memory", "sort", "board", "rules", "notation", "game", "records", "endgames", "eval", "search", "bot",
    "coach", "ffi",
];

fn imports_against_the_order(graph: &Graph) -> Vec<String> {
    let layer = |name: &String| LAYERS.iter().position(|layer| layer == name).expect("every file is in a layer");
    let mut found = Vec::new();
    for (module, imports) in graph.iter().filter(|(module, _)| !module.is_empty()) {
        let own = layer(&module[0]);
        let later = imports.iter().filter(|import| import.first().is_some_and(|name| layer(name) > own));
        found.extend(later.map(|import| format!("{} -> {}", module.join("/"), import.join("/"))));
    }
    found
}

#[test]
fn no_layer_imports_from_a_later_one() {
    let faults = imports_against_the_order(&graph(&read_crate("src/lib.rs")));
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_way_of_reaching_a_later_layer_is_seen() {
    let faults = |line| {
        let files = [("", "pub use bot::Limits;"), ("bot", ""), ("rules", ""), ("game", ""), ("game/clock", line)];
        imports_against_the_order(&graph_of(&files))
    };
    for line in
        ["use crate::bot::Limits;", "use crate::{bot, rules};", "crate::Limits::nodes(1)", "use super::super::bot;"]
    {
        assert_eq!(faults(line), ["game/clock -> bot"], "{line}");
    }
    assert!(faults("use crate::rules::Position;\nuse super::Game; // Not crate::bot.").is_empty());
}
