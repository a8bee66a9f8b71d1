//! The vector instructions that a sweep may use.

/// A set of instructions that this CPU is known to have. Only this file makes one, which is what
/// makes it sound to run the code for it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct InstructionSet(Kind);

#[derive(Clone, Copy, Debug)]
pub(super) enum Kind {
    /// What every CPU of the target has, such as SSE2 or NEON.
    Baseline,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
}

impl InstructionSet {
    pub fn fastest() -> Self {
        #[cfg(target_arch = "x86_64")]
        {
            // CPUs whose AVX-512 lacks VBMI2 are the early ones, which lower their clock to run it.
            if is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("avx512vbmi2") {
                return Self(Kind::Avx512);
            }
            if is_x86_feature_detected!("avx2") {
                return Self(Kind::Avx2);
            }
        }
        Self(Kind::Baseline)
    }

    /// All that this CPU has, with the baseline first.
    #[cfg(test)]
    pub fn all() -> Vec<Self> {
        let candidates = [
            (Kind::Baseline, true),
            #[cfg(target_arch = "x86_64")]
            (Kind::Avx2, is_x86_feature_detected!("avx2")),
            #[cfg(target_arch = "x86_64")]
            (Kind::Avx512, is_x86_feature_detected!("avx512f")),
        ];
        let mut sets = Vec::new();
        for (kind, is_present) in candidates {
            if is_present {
                sets.push(Self(kind));
            }
        }
        sets
    }

    /// Every CPU with AVX-512 has AVX2 too.
    #[cfg(target_arch = "x86_64")]
    #[inline]
    pub fn has_avx2(self) -> bool {
        !matches!(self.0, Kind::Baseline)
    }

    pub(super) fn kind(self) -> Kind {
        self.0
    }
}
