//! Six bytes a tick that both detect a divergence and say which part of the state it is in.
//!
//! A hash of every part for every tick would be too large. Instead `whole` is the XOR of the
//! parts' hashes, and `locator` the XOR of the same hashes, each rotated by its part's index. When
//! one part differs, `whole` gives the error and `locator` shows how far it was rotated. When
//! several do, a digest of each part over the whole chunk names them.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct TickCheck {
    whole: u32,
    locator: u16,
}

impl TickCheck {
    pub const BYTES: usize = 6;

    pub fn of(parts: &[u64]) -> Self {
        let mut check = Self {
            whole: 0,
            locator: 0,
        };
        for (&part, index) in parts.iter().zip(0..) {
            check.whole ^= part as u32;
            check.locator ^= (part as u32).rotate_left(index) as u16;
        }
        check
    }

    pub fn to_bytes(self) -> [u8; Self::BYTES] {
        let ([a, b, c, d], [e, f]) = (self.whole.to_le_bytes(), self.locator.to_le_bytes());
        [a, b, c, d, e, f]
    }

    pub fn from_bytes(&[a, b, c, d, e, f]: &[u8; Self::BYTES]) -> Self {
        Self {
            whole: u32::from_le_bytes([a, b, c, d]),
            locator: u16::from_le_bytes([e, f]),
        }
    }

    /// The one part among `suspects` whose change alone explains the difference.
    pub fn culprit(self, other: Self, suspects: &[usize]) -> Option<usize> {
        let (error, locator) = (self.whole ^ other.whole, self.locator ^ other.locator);
        let mut fitting = suspects
            .iter()
            .filter(|&&index| error.rotate_left(index as u32) as u16 == locator);
        fitting.next().copied().filter(|_| fitting.next().is_none())
    }
}

/// Each part's history over one chunk.
#[derive(Clone, Debug, Default)]
pub(super) struct Digests(Vec<u32>);

impl Digests {
    pub fn add(&mut self, parts: &[u64]) {
        /// 2^32 divided by the golden ratio: it carries every bit into the high half.
        const MIXER: u32 = 0x9e37_79b1;
        self.0.resize(parts.len(), 0);
        for (digest, &part) in self.0.iter_mut().zip(parts) {
            *digest = digest.wrapping_add(part as u32).wrapping_mul(MIXER);
        }
    }

    /// The digests so far, which start afresh.
    pub fn take(&mut self) -> impl Iterator<Item = u16> {
        self.0.drain(..).map(|digest| (digest >> 16) as u16)
    }
}
