//! Eight 64-bit numbers in AVX2's registers, and the operations that XXH3 needs on them.
//!
//! Everything here is always inlined, so that it is compiled with its caller's instruction set.

use std::arch::x86_64::{
    __m256i, _mm256_add_epi64, _mm256_mul_epu32, _mm256_shuffle_epi32, _mm256_slli_epi64,
    _mm256_srli_epi64, _mm256_xor_si256,
};
use std::mem::transmute;

/// Proof that this CPU has AVX2. It is the only source of [`Lanes`].
#[derive(Clone, Copy)]
pub(super) struct Avx2(());

impl Avx2 {
    #[inline]
    pub fn detect() -> Option<Self> {
        is_x86_feature_detected!("avx2").then_some(Self(()))
    }

    #[inline(always)]
    pub fn bytes(self, bytes: &[u8; 64]) -> Lanes {
        // SAFETY: both types are 64 bytes in which any bits are valid.
        Lanes(unsafe { transmute::<[u8; 64], [__m256i; 2]>(*bytes) })
    }

    #[inline(always)]
    pub fn numbers(self, numbers: [u64; 8]) -> Lanes {
        // SAFETY: as above.
        Lanes(unsafe { transmute::<[u64; 8], [__m256i; 2]>(numbers) })
    }
}

#[derive(Clone, Copy)]
pub(super) struct Lanes([__m256i; 2]);

/// Applies an instruction to both halves of its operands.
macro_rules! on_both_halves {
    ($instruction:expr, $($operand:ident),+) => {
        // SAFETY: there are `Lanes` only on a CPU that has AVX2.
        unsafe { Lanes([$instruction($($operand.0[0]),+), $instruction($($operand.0[1]),+)]) }
    };
}

impl Lanes {
    #[inline(always)]
    pub fn to_numbers(self) -> [u64; 8] {
        // SAFETY: both types are 64 bytes in which any bits are valid.
        unsafe { transmute::<[__m256i; 2], [u64; 8]>(self.0) }
    }

    /// It wraps around.
    #[inline(always)]
    pub fn add(self, other: Self) -> Self {
        on_both_halves!(_mm256_add_epi64, self, other)
    }

    #[inline(always)]
    pub fn xor(self, other: Self) -> Self {
        on_both_halves!(_mm256_xor_si256, self, other)
    }

    /// The whole products of the numbers' low 32 bits.
    #[inline(always)]
    pub fn multiply_low(self, other: Self) -> Self {
        on_both_halves!(_mm256_mul_epu32, self, other)
    }

    #[inline(always)]
    pub fn shift_left<const BITS: i32>(self) -> Self {
        on_both_halves!(_mm256_slli_epi64::<BITS>, self)
    }

    #[inline(always)]
    pub fn shift_right<const BITS: i32>(self) -> Self {
        on_both_halves!(_mm256_srli_epi64::<BITS>, self)
    }

    /// Exchanges the first number with the second, the third with the fourth, and so on.
    #[inline(always)]
    pub fn swap_neighbours(self) -> Self {
        /// The new order of the four 32-bit pieces in two numbers.
        const ORDER: i32 = 0b01_00_11_10;
        on_both_halves!(_mm256_shuffle_epi32::<ORDER>, self)
    }
}
