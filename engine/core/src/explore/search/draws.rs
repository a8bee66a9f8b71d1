//! Random choices that favour some options.

use crate::rng::Rng;

/// The chance that [`sharp_rank`] takes the better of two ranks.
const SHARPNESS: f32 = 0.85;

/// A random rank below `count`. Rank 0 is as likely as ranks 1 and 2 together, as those from 3 to 6,
/// and so on.
pub(super) fn early_rank(count: usize, rng: &mut Rng) -> usize {
    let count = count as u32;
    let first = 1 << rng.below(count.ilog2() + 1);
    let width = u32::min(first, count + 1 - first);
    (first + rng.below(width) - 1) as usize
}

/// As [`early_rank`], with more weight on the very first.
pub(super) fn sharp_rank(count: usize, rng: &mut Rng) -> usize {
    let rank = early_rank(count, rng);
    if rng.chance(SHARPNESS) {
        rank.min(early_rank(count, rng))
    } else {
        rank
    }
}

/// One of the options, each as likely as its share says.
pub(super) fn by_share<T: Copy>(
    options: impl Iterator<Item = T> + Clone,
    share: fn(T) -> f32,
    rng: &mut Rng,
) -> Option<T> {
    let total: f32 = options.clone().map(share).sum();
    let mut left = rng.unit() * total;
    let mut chosen = None;
    for option in options {
        chosen = Some(option);
        left -= share(option);
        if left < 0.0 {
            break;
        }
    }
    chosen
}
