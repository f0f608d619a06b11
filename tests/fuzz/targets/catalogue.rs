#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| libchess_fuzz::invariants::catalogue(bytes));
