//! Generates the C header into `OUT_DIR`, sets link flags, and tells the C tests which target to compile for.

#[cfg(feature = "header")]
#[path = "src/ffi/header/mod.rs"]
mod header;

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
    header::generate(&std::path::Path::new(&env::var("OUT_DIR").expect("cargo sets it")).join("chess.h"));
}
