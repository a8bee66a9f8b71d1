//! The last few samples of a measurement.

/// A ring of the last `N` samples.
#[derive(Clone, Debug)]
pub(super) struct Recent<const N: usize> {
    samples: [f64; N],
    pushed: usize,
}

impl<const N: usize> Recent<N> {
    pub fn new() -> Self {
        Self {
            samples: [0.0; N],
            pushed: 0,
        }
    }

    pub fn push(&mut self, sample: f64) {
        self.samples[self.pushed % N] = sample;
        // Stays below 2N, so it cannot overflow however long a game runs.
        self.pushed = if self.pushed + 1 == 2 * N {
            N
        } else {
            self.pushed + 1
        };
    }

    pub fn len(&self) -> usize {
        self.pushed.min(N)
    }

    pub fn is_full(&self) -> bool {
        self.pushed >= N
    }

    fn samples(&self) -> &[f64] {
        &self.samples[..self.len()]
    }

    /// Zero when there are no samples, as are the other figures.
    pub fn mean(&self) -> f64 {
        self.samples().iter().sum::<f64>() / self.len().max(1) as f64
    }

    /// The mean distance from the mean.
    pub fn spread(&self) -> f64 {
        let mean = self.mean();
        self.samples()
            .iter()
            .map(|sample| (sample - mean).abs())
            .sum::<f64>()
            / self.len().max(1) as f64
    }

    pub fn quantile(&self, share: f64) -> f64 {
        let mut copy = self.samples;
        let filled = &mut copy[..self.len().max(1)];
        let rank = (share * (filled.len() - 1) as f64).round() as usize;
        *filled.select_nth_unstable_by(rank, f64::total_cmp).1
    }
}
