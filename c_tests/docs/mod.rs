//! The manual's examples work, and its links lead somewhere. `docs/maintainers/testing.md` has the rules for a page.

mod page;

use std::fs;
use std::path::Path;
use std::process::Command;

use page::{Block, Page};

use crate::{Linkage, ROOT, build, run};

/// The files that `bindings/test` runs, by the page that shows them.
const HOST_EXAMPLES: &[(&str, &str)] = &[
    ("cpp", "bindings/cpp/example.cpp"),
    ("csharp", "bindings/csharp/Example/Program.cs"),
    ("go", "bindings/go/example/main.go"),
    ("javascript", "bindings/js/test/example.js"),
    ("unity", "bindings/unity/package/Samples~/ThinkInSlices/ChessOpponent.cs"),
];

#[test]
fn each_users_page_opens_with_an_example_that_works() {
    let mut pages = Page::all_in("docs");
    pages.retain(|page| !page.path.ends_with("figures.md"));
    pages.extend(["README.md", "docs/hosts/c.md"].map(|path| Page::read(Path::new(path))));
    for page in &pages {
        match page.blocks.first().map(|block| block.language.as_str()) {
            Some("c") => check_c_program(page),
            Some("console") => check_console(page),
            _ => panic!("{:?} opens with no example that can be run", page.path),
        }
    }
}

fn check_c_program(page: &Page) {
    let name = page.path.with_extension("c").to_string_lossy().replace(['/', '\\'], "-");
    let source = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::write(&source, &page.blocks[0].code).unwrap();
    let printed = run(&mut Command::new(build(&source, Linkage::Static)));
    if let Some(shown) = page.blocks.get(1).filter(|block| block.language == "text") {
        assert_eq!(trimmed_lines(&printed), trimmed_lines(&shown.code), "{:?}", page.path);
    }
}

fn check_console(page: &Page) {
    let (command, shown) = page.blocks[0].code.split_once('\n').unwrap();
    let arguments = command.strip_prefix("$ chess-engine ").unwrap().split(' ');
    let printed = run(Command::new(env!("CARGO_BIN_EXE_chess-engine")).args(arguments));
    assert_eq!(trimmed_lines(&printed), trimmed_lines(shown), "{:?}", page.path);
}

fn trimmed_lines(text: &str) -> Vec<&str> {
    text.lines().map(str::trim).collect()
}

#[test]
fn each_wrappers_page_opens_with_code_from_its_tested_example() {
    for (host, example) in HOST_EXAMPLES {
        let page = Page::read(Path::new(&format!("docs/hosts/{host}.md")));
        let Block { code, .. } = &page.blocks[0];
        let tested = fs::read_to_string(Path::new(ROOT).join(example)).unwrap();
        let shown = trimmed_lines(code);
        let is_there = trimmed_lines(&tested).windows(shown.len()).any(|lines| lines == shown);
        assert!(is_there, "the first block of {:?} is not in {example}", page.path);
    }
}

#[test]
fn every_relative_link_resolves() {
    let mut broken = Vec::new();
    for page in ["", "docs", "docs/hosts", "docs/maintainers"].into_iter().flat_map(Page::all_in) {
        for link in page.links.iter().filter(|link| !link.contains("://")) {
            if !resolves(&page, link) {
                broken.push(format!("{}: {link}", page.path.display()));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}

fn resolves(page: &Page, link: &str) -> bool {
    let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
    let target = if file.is_empty() { page.path.clone() } else { page.path.with_file_name(file) };
    Path::new(ROOT).join(&target).exists()
        && (anchor.is_empty() || Page::read(&target).anchors.iter().any(|known| known == anchor))
}

#[test]
fn a_link_to_a_missing_page_or_heading_does_not_resolve() {
    let page = Page::read(Path::new("docs/hosts/c.md"));
    let links = ["#cmake", "../program.md#the-chess-engine-program", "#absent", "absent.md", "../program.md#cmake"];
    assert_eq!(links.map(|link| resolves(&page, link)), [true, true, false, false, false]);
}
