//! Tokens that only detection can make, so that holding one proves that the processor has the instructions.

/// Proof of AVX2, BMI1, BMI2, LZCNT and POPCNT.
#[derive(Clone, Copy, Debug)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Self(()))
    }
}

/// Proof of all that [`Avx2`] proves, and of AVX-512 with BW, VBMI2 and VPOPCNTDQ.
#[derive(Clone, Copy, Debug)]
pub struct Avx512 {
    pub(crate) avx2: Avx2,
    _detected: (),
}

impl Avx512 {
    pub fn detect() -> Option<Self> {
        let avx2 = Avx2::detect()?;
        // `benches/run` builds a library without it, to time the AVX2 path.
        (cfg!(not(without_avx512))
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512vbmi2")
            && is_x86_feature_detected!("avx512vpopcntdq"))
        .then_some(Self { avx2, _detected: () })
    }
}
