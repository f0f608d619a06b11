//! What the header's comments say, read back so that it can be held against the library.

use std::collections::{BTreeMap, BTreeSet};

pub struct Manual<'a> {
    header: &'a str,
    functions: BTreeMap<&'a str, Function<'a>>,
}

struct Function<'a> {
    /// The end of its comment, from "Fails" on.
    failures: &'a str,
    prototype: &'a str,
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_')
}

fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with(['/', '*'])
}

impl<'a> Manual<'a> {
    pub fn new(header: &'a str) -> Self {
        let mut functions = BTreeMap::new();
        for paragraph in header.split("\n\n") {
            let comment_length =
                paragraph.split_inclusive('\n').take_while(|line| is_comment(line)).map(str::len).sum();
            let (comment, prototype) = paragraph.split_at(comment_length);
            let name = prototype.split_once('(').and_then(|(head, _)| words(head).last());
            if let Some(name) = name.filter(|name| name.starts_with("chess_")) {
                let failures = comment.find(" Fails").map_or("", |start| &comment[start..]);
                functions.insert(name, Function { failures, prototype });
            }
        }
        Self { header, functions }
    }

    /// Whether the preface or the function's own comment says that it can return the status.
    pub fn allows(&self, name: &str, status: &str) -> bool {
        let prototype = self.functions[name].prototype;
        let is_general = match status {
            "CHESS_ERR_NULL_ARGUMENT" | "CHESS_ERR_INVALID_ARGUMENT" => true,
            "CHESS_ERR_STRUCT_SIZE" | "CHESS_ERR_INTERNAL" => true,
            "CHESS_ERR_INVALID_UTF8" | "CHESS_ERR_LIMIT_EXCEEDED" => prototype.contains("const char *"),
            "CHESS_ERR_BUFFER_TOO_SMALL" => prototype.contains("capacity"),
            _ => false,
        };
        is_general || self.listed_statuses(name).contains(status)
    }

    /// The functions that list the status, themselves or through one that they fail as.
    pub fn functions_listing(&self, status: &str) -> BTreeSet<&'a str> {
        self.functions.keys().copied().filter(|name| self.listed_statuses(name).contains(status)).collect()
    }

    /// Those of its own comment, and of each function that it fails "as `chess_other` does".
    fn listed_statuses(&self, name: &str) -> BTreeSet<&'a str> {
        let (mut statuses, mut seen, mut waiting) = (BTreeSet::new(), BTreeSet::new(), vec![name]);
        while let Some(name) = waiting.pop() {
            let failures = self.functions[name].failures;
            statuses.extend(words(failures).filter(|word| word.starts_with("CHESS_ERR_")));
            let (before_does, _) = failures.rsplit_once(" does").unwrap_or_default();
            waiting.extend(words(before_does).filter(|&word| self.functions.contains_key(word) && seen.insert(word)));
        }
        statuses
    }

    /// The names in comments that are not declared. A name that ends in `_` stands for a family of constants.
    pub fn unknown_names(&self) -> BTreeSet<&'a str> {
        let (comments, code): (Vec<_>, Vec<_>) = self.header.lines().partition(|line| is_comment(line));
        let declared: BTreeSet<_> = code.into_iter().flat_map(words).collect();
        let is_declared = |name: &str| {
            declared.contains(name) || name.ends_with('_') && declared.iter().any(|member| member.starts_with(name))
        };
        let is_name = |word: &str| word.starts_with("chess_") || word.starts_with("CHESS_");
        comments.into_iter().flat_map(words).filter(|word| is_name(word) && !is_declared(word)).collect()
    }
}

#[test]
fn a_status_is_allowed_only_where_the_header_gives_it() {
    let manual = Manual::new(
        "/// Unlike `CHESS_ERR_SIDE`.\n/// Fails with `CHESS_ERR_BOARD`.\nChessStatus chess_read(const char *text);\n\n\
         /// Fails as `chess_read` does, or with `CHESS_ERR_BUSY`.\nChessStatus chess_like(void);\n\n\
         /// Fails with `CHESS_ERR_HAND` until `chess_read` or `chess_gone`.\nChessStatus chess_other(void);",
    );
    let statuses = ["BOARD", "BUSY", "HAND", "INVALID_UTF8", "SIDE", "BUFFER_TOO_SMALL"];
    let allowed =
        |name| Vec::from_iter(statuses.into_iter().filter(|end| manual.allows(name, &format!("CHESS_ERR_{end}"))));
    assert_eq!(allowed("chess_read"), ["BOARD", "INVALID_UTF8"]);
    assert_eq!(allowed("chess_like"), ["BOARD", "BUSY"]);
    assert_eq!(allowed("chess_other"), ["HAND"]);
    assert!(manual.unknown_names().contains("chess_gone") && !manual.unknown_names().contains("chess_read"));
}
