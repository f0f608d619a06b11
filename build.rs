//! Deflates the catalogues, runs cbindgen, sets link flags, and tells the C tests which target to compile for.

#[cfg(feature = "header")]
#[path = "src/ffi/translate.rs"]
mod translate;

use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    for name in ["TARGET", "HOST"] {
        println!("cargo::rustc-env=BUILD_{name}={}", env::var(name).expect("cargo sets it"));
    }
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "android") {
        // Newer devices load only libraries that are aligned to their 16 KB pages.
        println!("cargo::rustc-link-arg-cdylib=-Wl,-z,max-page-size=16384");
    }
    for language in ["es", "de", "ru"] {
        deflate_catalogue(language).expect("the catalogue can be read, and OUT_DIR can be written");
    }
    #[cfg(feature = "header")]
    write_declarations();
}

/// Writes the names and texts of a language's files into `OUT_DIR`, for `src/coach/messages/built_in.rs`.
fn deflate_catalogue(language: &str) -> std::io::Result<()> {
    const BEST_COMPRESSION: u8 = 10;
    let source = Path::new("src/coach/messages").join(language);
    println!("cargo::rerun-if-changed={}", source.display());
    let mut paths = fs::read_dir(source)?.map(|entry| entry.map(|it| it.path())).collect::<Result<Vec<_>, _>>()?;
    // Every build then gives the same bytes.
    paths.sort();
    let mut files = String::new();
    for path in paths.iter().filter(|path| path.extension().is_some_and(|extension| extension == "ftl")) {
        files += &format!("{}\0{}\0", path.file_stem().unwrap_or_default().display(), fs::read_to_string(path)?);
    }
    let deflated = miniz_oxide::deflate::compress_to_vec(files.as_bytes(), BEST_COMPRESSION);
    let folder = PathBuf::from(env::var("OUT_DIR").expect("cargo sets it"));
    fs::write(
        folder.join(format!("{language}.deflated")),
        [&(files.len() as u32).to_le_bytes()[..], &deflated].concat(),
    )
}

/// Writes `declarations.h` into `OUT_DIR`, for the test that finds a stale `include/chess.h`.
#[cfg(feature = "header")]
fn write_declarations() {
    println!("cargo::rerun-if-changed=src/ffi");
    let folder = PathBuf::from(env::var("OUT_DIR").expect("cargo sets it"));
    let root = translate::Module::read(Path::new("src/ffi/mod.rs"));
    match root.and_then(|root| translate::declarations(&root, &folder)) {
        Ok(text) => fs::write(folder.join("declarations.h"), text).expect("OUT_DIR can be written"),
        // The compiler explains a fault in the source better, so let it run.
        Err(error) => println!("cargo::warning=cbindgen did not run: {error}"),
    }
}
