//! The system's clock. WebAssembly has none, unless the `host-clock` feature imports one from its host.

#[cfg(not(all(target_family = "wasm", feature = "host-clock")))]
pub(super) use std::time::Instant;

#[cfg(all(target_family = "wasm", feature = "host-clock"))]
pub(super) use imported::Instant;

pub(super) const HAS_CLOCK: bool =
    !cfg!(all(target_family = "wasm", target_os = "unknown", not(feature = "host-clock")));

#[cfg(all(target_family = "wasm", feature = "host-clock"))]
mod imported {
    use std::time::Duration;

    #[link(wasm_import_module = "host")]
    unsafe extern "C" {
        safe fn now_us() -> u64;
    }

    #[derive(Clone, Copy)]
    pub struct Instant(Duration);

    impl Instant {
        pub fn now() -> Self {
            Self(Duration::from_micros(now_us()))
        }

        pub fn elapsed(&self) -> Duration {
            Self::now().0.saturating_sub(self.0)
        }
    }
}
