//! The choice of Endless's seed.

use crate::screens::page::confirm_name;
use crate::screens::seeds::{daily_seed, fresh_seed};
use tierce::app::Context;
use tierce::ui::{Menu, RowInput, TextRules};

/// Every number of this many digits fits a `u64`.
const LONGEST_SEED: usize = 19;

pub fn list_seed(menu: &mut Menu, context: &Context, seed: &mut u64) {
    if let Some(digits) = menu.entered() {
        *seed = digits.replace(' ', "").parse().unwrap_or(*seed);
    }
    let confirm = confirm_name(context);
    menu.hint(format_args!(
        "Left or right: today's or a random one.\n{confirm}: type one."
    ));
    let is_todays = *seed == daily_seed();
    let prefix = if is_todays { "Today's, " } else { "" };
    match menu.stepper("Seed", format_args!("{prefix}{seed}")) {
        Some(RowInput::Pick) => {
            menu.start_entry(&seed.to_string(), TextRules::digits(LONGEST_SEED));
        }
        Some(_) if is_todays => *seed = fresh_seed(),
        Some(_) => *seed = daily_seed(),
        None => {}
    }
}
