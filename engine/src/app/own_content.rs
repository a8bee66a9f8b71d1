//! How a game tells its own levels from changed ones, whatever the type of its setup.

use crate::storage::Assets;
use std::any::Any;
use tierce_core::Result;
use tierce_core::internal::catch_panic;

/// It gives `None` for a setup of another type than the one that it is for.
type Check = Box<dyn Fn(&dyn Any, &Assets) -> Option<Result<bool>> + Send + Sync>;

/// What a game has given to [`App::own_content`](crate::App::own_content).
#[derive(Default)]
pub(crate) struct ContentChecks {
    checks: Vec<Check>,
}

impl ContentChecks {
    pub fn add<Setup: 'static>(
        &mut self,
        is_own: impl Fn(&Setup, &Assets) -> Result<bool> + Send + Sync + 'static,
    ) {
        // A page has no commands, and need not download what only they ask for.
        if cfg!(web) {
            return;
        }
        self.checks.push(Box::new(move |setup, assets| {
            let setup = setup.downcast_ref::<Setup>()?;
            Some(catch_panic(|| is_own(setup, assets)))
        }));
    }

    pub fn append(&mut self, mut others: Self) {
        self.checks.append(&mut others.checks);
    }

    /// It is `None` if no check is for this type of setup, or if that check fails, which is a warning.
    pub fn judge(&self, setup: &dyn Any, assets: &Assets) -> Option<bool> {
        let own_assets = assets.without_mod();
        let own_assets = own_assets.as_ref().unwrap_or(assets);
        let mut checks = self.checks.iter();
        match checks.find_map(|check| check(setup, own_assets))? {
            Ok(is_own) => Some(is_own),
            Err(error) => {
                log::warn!("the setup cannot be compared with the game's own content: {error}");
                None
            }
        }
    }
}
