//! The part of the build script that writes `chess.h`. It is no part of the library.
//!
//! cbindgen translates the declarations, and they are then put in the order and under the titles of their sources.

mod declarations;
mod outline;

use std::fs;
use std::path::Path;

use declarations::Declarations;
use outline::Section;

const ROOT: &str = "src/ffi/mod.rs";
const WIDTH: usize = 120;

pub fn generate(destination: &Path) {
    println!("cargo::rerun-if-changed=src/ffi");
    let config = cbindgen::Config::from_file("src/ffi/cbindgen.toml").expect("the cbindgen settings are valid");
    match cbindgen::Builder::new().with_config(config).with_src(ROOT).generate() {
        Ok(bindings) => {
            let header = manual(&outline::chapters(Path::new(ROOT)), Declarations::new(&bindings));
            fs::write(destination, header).expect("OUT_DIR can be written");
        }
        // The compiler explains a syntax error better, so let it run.
        Err(cbindgen::Error::ParseSyntaxError { .. }) => println!("cargo::warning=src/ffi does not parse"),
        Err(error) => panic!("cannot generate the header: {error}"),
    }
}

fn manual(chapters: &[Section], mut declarations: Declarations) -> String {
    let preface = fs::read_to_string("src/ffi/preface.h").expect("the header has a preface");
    let contents: String = chapters.iter().map(|chapter| contents(chapter, 1)).collect();
    let body: String = chapters.iter().map(|chapter| section(chapter, 1, &mut declarations)).collect();
    let forward = declarations.finish();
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
