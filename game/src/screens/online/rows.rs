//! Host and Join, in the duet's menu.

use crate::rules::{Game, MOST_PLAYERS, Plan};
use tierce::app::{Context, Flow};
use tierce::ui::Menu;

/// Returns where the row that was picked leads. `plan` and `seed` are what a host would play.
pub fn list_online_rows(
    menu: &mut Menu,
    context: &mut Context,
    plan: Plan,
    seed: u64,
) -> Option<Flow> {
    menu.hint(
        "Play the duet above online, as player one.\nYou get an address and a code to pass on.",
    );
    if menu.enabled(!plan.has_recorded_partner()).button("Host") {
        return Some(host(context, plan, seed));
    }
    menu.hint("Be player two in a friend's duet online.\nThey choose the mode and both ships.");
    if menu.button("Join") {
        return Some(context.join_run::<Game>());
    }
    None
}

/// The engine makes the setup as it does for the command `host`, from that command's options.
fn host(context: &mut Context, plan: Plan, seed: u64) -> Flow {
    let partner = plan.partner.unwrap_or_default();
    let options = [
        ("mode", plan.mode.name()),
        ("difficulty", plan.difficulty.name()),
        ("ship", plan.ship.name()),
        ("partner", partner.ship.name()),
    ];
    context.host_seeded_run::<Game>(MOST_PLAYERS, &options, seed)
}
