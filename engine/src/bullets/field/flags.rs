//! Flags: a bit for each bullet, by which a quick pass marks the few that need a closer look.

/// A word of flags has one bit for each of this many bullets. It is as wide as an `f32`, so that
/// the two fill a vector alike.
pub(crate) const FLAGS_PER_WORD: usize = u32::BITS as usize;

/// Each bullet's bit in its word. A table can be loaded as a vector, where a shift by a different
/// amount in each lane is slow or missing.
pub(super) static FLAG_BITS: [u32; FLAGS_PER_WORD] = {
    let mut bits = [0; FLAGS_PER_WORD];
    let mut index = 0;
    while index < FLAGS_PER_WORD {
        bits[index] = 1 << index;
        index += 1;
    }
    bits
};

/// The words for this many bullets, and always at least one, with no flag set.
#[inline]
pub(crate) fn cleared_flags(flags: &mut Vec<u32>, count: usize) -> &mut [u32] {
    let words = count / FLAGS_PER_WORD + 1;
    if flags.len() < words {
        flags.resize(words, 0);
    }
    flags[..words].fill(0);
    &mut flags[..words]
}

/// Sets the flags of the first `count` bullets, in words from [`cleared_flags`].
pub(crate) fn flag_first(flags: &mut [u32], count: usize) {
    let full_words = count / FLAGS_PER_WORD;
    flags[..full_words].fill(u32::MAX);
    flags[full_words] = (1 << (count % FLAGS_PER_WORD)) - 1;
}

/// Goes through the bullets whose flags are set, from the last to the first, so that removing one
/// moves only a bullet that is done. It holds no borrow, so the pool can change between its steps.
pub(crate) struct Flagged {
    /// The index of the word that `bits` is left of.
    word: usize,
    bits: u32,
}

impl Flagged {
    #[inline]
    pub fn among(count: usize) -> Self {
        Self {
            word: count.div_ceil(FLAGS_PER_WORD),
            bits: 0,
        }
    }

    #[inline(always)]
    pub fn next(&mut self, flags: &[u32]) -> Option<usize> {
        while self.bits == 0 {
            self.word = self.word.checked_sub(1)?;
            self.bits = flags[self.word];
        }
        let highest_bit = self.bits.ilog2();
        self.bits ^= 1 << highest_bit;
        Some(self.word * FLAGS_PER_WORD + highest_bit as usize)
    }
}
