//! The last few samples of a measurement, and their statistics.

/// A ring of the last `N` samples. Every statistic is zero while it is empty.
#[derive(Clone, Debug)]
pub(crate) struct RecentSamples<const N: usize> {
    ring: [f64; N],
    /// Where the next sample goes.
    next: usize,
    len: usize,
}

impl<const N: usize> RecentSamples<N> {
    pub fn new() -> Self {
        Self {
            ring: [0.0; N],
            next: 0,
            len: 0,
        }
    }

    pub fn push(&mut self, sample: f64) {
        self.ring[self.next] = sample;
        self.next = (self.next + 1) % N;
        self.len = (self.len + 1).min(N);
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_full(&self) -> bool {
        self.len == N
    }

    fn samples(&self) -> &[f64] {
        &self.ring[..self.len]
    }

    pub fn mean(&self) -> f64 {
        if self.len == 0 {
            return 0.0;
        }
        self.samples().iter().sum::<f64>() / self.len as f64
    }

    /// The mean distance from the mean.
    pub fn spread(&self) -> f64 {
        if self.len == 0 {
            return 0.0;
        }
        let mean = self.mean();
        let distances = self.samples().iter().map(|sample| (sample - mean).abs());
        distances.sum::<f64>() / self.len as f64
    }

    /// The sample that `share` of the others are below, from 0 to 1.
    pub fn quantile(&self, share: f64) -> f64 {
        if self.len == 0 {
            return 0.0;
        }
        let rank = (share * (self.len - 1) as f64).round() as usize;
        let mut copy = self.ring;
        let (_, sample, _) = copy[..self.len].select_nth_unstable_by(rank, f64::total_cmp);
        *sample
    }

    pub fn median(&self) -> f64 {
        self.quantile(0.5)
    }
}
