//! No modules import each other, directly or by way of others.

use std::collections::BTreeSet;

use crate::imports::{Graph, Names, graph, graph_of, read_crate};

fn reachable<'a>(graph: &'a Graph, from: &Names) -> BTreeSet<&'a Names> {
    let (mut reached, mut open) = (BTreeSet::new(), Vec::from_iter(&graph[from]));
    while let Some(module) = open.pop() {
        if reached.insert(module) {
            open.extend(&graph[module]);
        }
    }
    reached
}

/// Every import that lies on a circle.
fn circular_imports(graph: &Graph) -> Vec<String> {
    let imports = graph.iter().flat_map(|(module, imports)| imports.iter().map(move |import| (module, import)));
    let circular = imports.filter(|(module, import)| reachable(graph, import).contains(module));
    circular.map(|(module, import)| format!("{} -> {}", module.join("/"), import.join("/"))).collect()
}

#[test]
fn no_modules_import_each_other() {
    for root in ["src/lib.rs", "src/bin/chess-engine/main.rs"] {
        let faults = circular_imports(&graph(&read_crate(root)));
        assert!(faults.is_empty(), "{root}: {faults:#?}");
    }
}

#[test]
fn a_circle_is_seen_through_re_exports_and_other_modules() {
    let circles = |c| {
        let root = "pub use a::A;\npub(crate) use b::{B as Bee, C};";
        circular_imports(&graph_of(&[("", root), ("a", "use super::Bee;"), ("b", "fn f() { c::f() }"), ("b/c", c)]))
    };
    assert_eq!(circles("use crate::{A, b::{self}};"), ["a -> b", "b -> b/c", "b/c -> a", "b/c -> b"]);
    assert!(circles("pub mod inline {\n use super::*;\n}").is_empty());
    assert!(circles("use std::fmt;\nmod tests {\n use crate::A;\n}").is_empty());
}
