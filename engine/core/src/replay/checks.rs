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

    #[inline]
    pub fn of(parts: &[u64]) -> Self {
        let mut check = Self {
            whole: 0,
            locator: 0,
        };
        for (index, &part) in parts.iter().enumerate() {
            check.whole ^= part as u32;
            check.locator ^= locator_of(part as u32, index);
        }
        check
    }

    pub fn to_bytes(self) -> [u8; Self::BYTES] {
        let [a, b, c, d] = self.whole.to_le_bytes();
        let [e, f] = self.locator.to_le_bytes();
        [a, b, c, d, e, f]
    }

    pub fn from_bytes(&[a, b, c, d, e, f]: &[u8; Self::BYTES]) -> Self {
        Self {
            whole: u32::from_le_bytes([a, b, c, d]),
            locator: u16::from_le_bytes([e, f]),
        }
    }

    /// Whether the two checks could differ by this part alone, or not at all.
    pub fn agrees_apart_from(self, other: Self, part: usize) -> bool {
        let error = self.whole ^ other.whole;
        locator_of(error, part) == self.locator ^ other.locator
    }

    /// The one part among `suspects` whose change alone explains the difference.
    pub fn culprit(self, other: Self, suspects: &[usize]) -> Option<usize> {
        let mut fitting = suspects.to_vec();
        fitting.retain(|&part| self.agrees_apart_from(other, part));
        match fitting[..] {
            [only] => Some(only),
            _ => None,
        }
    }
}

#[inline]
fn locator_of(hash: u32, part: usize) -> u16 {
    hash.rotate_left(part as u32) as u16
}

/// Each part's history over one chunk.
pub(super) struct Digests(Vec<u32>);

impl Digests {
    pub const BYTES_EACH: usize = 2;

    /// There is one for each part that the header names, however many the state has later.
    pub fn new(parts: usize) -> Self {
        Self(vec![0; parts])
    }

    /// Adds a tick. Parts past the header's go into the last digest.
    #[inline]
    pub fn add(&mut self, parts: &[u64]) {
        /// 2^32 divided by the golden ratio: it carries every bit into the high half.
        const MIXER: u32 = 0x9e37_79b1;
        let last = self.0.len() - 1;
        for (index, &part) in parts.iter().enumerate() {
            let digest = &mut self.0[index.min(last)];
            *digest = digest.wrapping_add(part as u32).wrapping_mul(MIXER);
        }
    }

    /// The digests as the file has them.
    pub fn values(&self) -> impl Iterator<Item = u16> {
        self.0.iter().map(|digest| (digest >> u16::BITS) as u16)
    }

    pub fn reset(&mut self) {
        self.0.fill(0);
    }
}

/// The parts whose digests differ, of the first side's parts.
pub(super) fn differing_digests(first: &[u16], second: &[u16]) -> Vec<usize> {
    let parts = 0..first.len();
    parts
        .filter(|&part| first.get(part) != second.get(part))
        .collect()
}

/// Narrows the parts that differ somewhere in a chunk to the one that differs at its first bad tick,
/// if that tick's two checks tell.
pub(super) fn narrow_down(suspects: Vec<usize>, first: TickCheck, second: TickCheck) -> Vec<usize> {
    match first.culprit(second, &suspects) {
        Some(culprit) => vec![culprit],
        None => suspects,
    }
}
