//! Generates the C header into `OUT_DIR`, sets link flags, and tells the C tests which target to compile for.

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
    generate_header();
}

#[cfg(feature = "header")]
fn generate_header() {
    println!("cargo::rerun-if-changed=src/ffi");
    let mut config = cbindgen::Config::from_file("src/ffi/cbindgen.toml").expect("the cbindgen settings are valid");
    config.header = Some(std::fs::read_to_string("src/ffi/preface.h").expect("the header has a preface"));
    let header = std::path::Path::new(&env::var("OUT_DIR").expect("cargo sets it")).join("chess.h");
    match cbindgen::Builder::new().with_config(config).with_src("src/ffi/mod.rs").generate() {
        Ok(bindings) => drop(bindings.write_to_file(header)),
        // The compiler explains a syntax error better, so let it run.
        Err(cbindgen::Error::ParseSyntaxError { .. }) => println!("cargo::warning=src/ffi does not parse"),
        Err(error) => panic!("cannot generate the header: {error}"),
    }
}
