//! Runs cbindgen, sets link flags, and tells the C tests which target to compile for.

#[cfg(feature = "header")]
#[path = "src/ffi/translate.rs"]
mod translate;

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    for name in ["TARGET", "HOST"] {
        println!("cargo::rustc-env=BUILD_{name}={}", env::var(name).expect("cargo sets it"));
    }
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "android") {
        // Newer devices load only libraries that are aligned to their 16 KB pages.
        println!("cargo::rustc-link-arg-cdylib=-Wl,-z,max-page-size=16384");
    }
    #[cfg(feature = "header")]
    write_declarations();
}

/// Writes `declarations.h` into `OUT_DIR`, for the test that finds a stale `include/chess.h`.
#[cfg(feature = "header")]
fn write_declarations() {
    use std::path::{Path, PathBuf};

    println!("cargo::rerun-if-changed=src/ffi");
    let folder = PathBuf::from(env::var("OUT_DIR").expect("cargo sets it"));
    let root = translate::Module::read(Path::new("src/ffi/mod.rs"));
    match root.and_then(|root| translate::declarations(&root, &folder)) {
        Ok(text) => std::fs::write(folder.join("declarations.h"), text).expect("OUT_DIR can be written"),
        // The compiler explains a fault in the source better, so let it run.
        Err(error) => println!("cargo::warning=cbindgen did not run: {error}"),
    }
}
