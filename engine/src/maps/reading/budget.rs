//! Bounds the work that a small file can cause.

use tierce_core::{Error, ErrorKind, Result};

/// An allowance for something that a file can ask for many times over in a few bytes.
pub struct Budget {
    left: u64,
    most: u64,
    things: &'static str,
}

impl Budget {
    pub fn new(most: u64, things: &'static str) -> Self {
        Self {
            left: most,
            most,
            things,
        }
    }

    pub fn spend(&mut self, amount: u64) -> Result<()> {
        if amount > self.left {
            let cause = format!("it has more than {} {}", self.most, self.things);
            return Err(Error::new(ErrorKind::Limit, cause));
        }
        self.left -= amount;
        Ok(())
    }
}
