//! When the display's refreshes come, worked out from the few that a swap has waited for.

/// A refresh further than this share of a period from where it was expected is another display's.
const MAX_ERROR: f64 = 0.3;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct RefreshGrid {
    first_seen: f64,
    last_seen: f64,
    /// How many periods lie between those two. The more, the less jitter is left in the period.
    periods: f64,
}

impl RefreshGrid {
    pub fn new(first_seen: f64, last_seen: f64, periods: u32) -> Self {
        Self {
            first_seen,
            last_seen,
            periods: periods.into(),
        }
    }

    pub fn period(&self) -> f64 {
        (self.last_seen - self.first_seen) / self.periods
    }

    /// The time of the refresh that comes this many after the last one seen.
    pub fn refresh(&self, later_by: u32) -> f64 {
        self.last_seen + f64::from(later_by) * self.period()
    }

    /// For how many refreshes ahead the error stays under half of a swap's jitter.
    pub fn reach(&self) -> u32 {
        (self.periods / 2.0) as u32
    }

    /// Takes in the time of a refresh. Returns false, and changes nothing, if it does not fit.
    pub fn observe(&mut self, seen: f64) -> bool {
        let periods = (seen - self.last_seen) / self.period();
        if (periods - periods.round()).abs() > MAX_ERROR {
            return false;
        }
        self.periods += periods.round();
        self.last_seen = seen;
        true
    }
}
