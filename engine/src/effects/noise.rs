//! Randomness that is the same whenever a tick is shown, and that no simulation shares.

use tierce_core::sim::Rng;

/// A generator that depends on these numbers alone.
pub(super) fn generator(numbers: &[u32]) -> Rng {
    let mut seed = 0;
    for &number in numbers {
        seed = Rng::new(seed ^ u64::from(number)).bits();
    }
    Rng::new(seed)
}
