//! Writes `chess.h`.
//!
//! cbindgen translates the declarations, and they are then put in the order and under the titles of their sources.

mod declarations;
mod outline;

use std::fs;

use declarations::Declarations;
use outline::Section;

use crate::translate::{self, Module, Result};

const WIDTH: usize = 120;

pub struct Header {
    pub text: String,
    /// The names that it declares.
    pub order: Vec<String>,
}

impl Header {
    pub fn new(root: &Module) -> Result<Self> {
        let mut declarations = Declarations::new(&translate::declarations(root, tempfile::tempdir()?.path())?);
        let text = manual(&fs::read_to_string("src/ffi/preface.h")?, &outline::sections(root)?, &mut declarations);
        Ok(Self { text, order: declarations.taken })
    }
}

fn manual(preface: &str, chapters: &[Section], declarations: &mut Declarations) -> String {
    let contents: String = chapters.iter().map(|chapter| contents(chapter, 1)).collect();
    let body: String = chapters.iter().map(|chapter| section(chapter, 1, declarations)).collect();
    let forward = declarations.forward();
    format!(
        r#"{preface}
// Contents
//
{contents}
#ifndef CHESS_H
#define CHESS_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {{
#endif
{forward}{body}
#ifdef __cplusplus
}}
#endif

#endif
"#
    )
}

fn contents(section: &Section, depth: usize) -> String {
    let below: String = section.children.iter().map(|child| contents(child, depth + 1)).collect();
    format!("// {}{}\n{below}", "    ".repeat(depth - 1), section.title)
}

fn section(source: &Section, depth: usize, declarations: &mut Declarations) -> String {
    let mut text = if depth == 1 {
        let rule = "=".repeat(WIDTH - 3);
        format!("\n// {rule}\n// {}\n// {rule}\n", source.title)
    } else {
        format!("\n{:-<WIDTH$}\n", format!("// --- {} ", source.title))
    };
    for line in &source.introduction {
        text += &format!("//{line}\n");
    }
    for item in &source.items {
        let declaration = declarations.take(&item.name);
        if !declaration.is_empty() && !item.joins_previous {
            text += "\n";
        }
        text += &declaration;
    }
    for child in &source.children {
        text += &section(child, depth + 1, declarations);
    }
    text
}
