//! A host and a guest who have met through the menus, and whose frames run in turn.

use crate::home::Home;
use crate::player::{DUET, FOUR_TICKS, OFFER, Player, TITLE};
use refrain::content::Content;
use refrain::rules::v2::lives::DEAF_TICKS;
use refrain::rules::{Game, Plan};
use std::net::IpAddr;
use std::time::Duration;
use tierce::input::Control;
use tierce::prelude::*;
use tierce::testing::Network;

pub const HOST: usize = 0;
pub const GUEST: usize = 1;
/// Anything that one side does has reached the other after this many frames.
pub const NEWS_FRAMES: u32 = 20;

const ROUND_TRIP: Duration = Duration::from_millis(120);
const LOSS: f32 = 0.05;
/// No test waits for more frames than this.
const MOST_FRAMES: u32 = 1000;

pub struct Pair {
    /// The host, and then the guest.
    pub sides: [Player; 2],
    pub network: Network,
}

impl Pair {
    /// The host leaves the duet's menu as it is.
    pub fn meet(homes: &[Home; 2]) -> Self {
        Self::meet_after(homes[HOST].start(), &homes[GUEST], |host| {
            host.pick(&DUET, "Host");
        })
    }

    /// The host is a game that hosts this plan, whatever its menu says.
    pub fn meet_with_plan(homes: &[Home; 2], plan: Plan) -> Self {
        let app = homes[HOST].app();
        let app = app.load_setup(move |request| Ok(Content::load(request.assets())?.setup(plan)));
        Self::meet_after(homes[HOST].start_app(app), &homes[GUEST], |host| {
            host.pick(&DUET, "Host");
        })
    }

    /// `choose` is given the host in the duet's menu, and ends by picking Host.
    pub fn meet_after(mut host: Player, guests_home: &Home, choose: fn(&mut Player)) -> Self {
        let network = Network::new(1);
        network.set_round_trip(ROUND_TRIP);
        network.set_loss(LOSS);
        let mut guest = guests_home.start();
        let address = host.game.plug_into(&network);
        guest.game.plug_into(&network);

        host.pick(&TITLE, "Duet");
        choose(&mut host);
        join(&mut guest, &host, address);

        let mut pair = Self {
            sides: [host, guest],
            network,
        };
        pair.wait_until(|side| side.shows("SCORE") && !side.shows("Waiting"));
        pair.wait(NEWS_FRAMES);
        pair
    }

    pub fn wait(&mut self, frames: u32) {
        for _ in 0..frames {
            for side in &mut self.sides {
                side.wait(1);
            }
        }
    }

    #[track_caller]
    fn wait_until(&mut self, is_done: impl Fn(&Player) -> bool) {
        for _ in 0..MOST_FRAMES {
            if self.sides.iter().all(&is_done) {
                return;
            }
            self.wait(1);
        }
        let [host, guest] = self.sides.each_ref().map(|side| side.game.text());
        panic!("still waiting; the host sees:\n{host}\nThe guest sees:\n{guest}");
    }

    /// Lets both run until both show `text`. They draw few frames on the way, which is quicker.
    #[track_caller]
    pub fn wait_for(&mut self, text: &str) {
        self.set_frame_cost(FOUR_TICKS);
        self.wait_until(|side| side.shows(text));
        self.set_frame_cost(Duration::ZERO);
        self.wait(2);
    }

    /// Waits until the offer of a continue takes an answer.
    pub fn wait_for_the_offer(&mut self) {
        self.wait_for(OFFER);
        self.wait(u32::from(DEAF_TICKS) + NEWS_FRAMES);
    }

    pub fn set_frame_cost(&mut self, cost: Duration) {
        for side in &mut self.sides {
            side.game.set_frame_cost(cost);
        }
    }

    pub fn hold(&mut self, side: usize, control: impl Into<Control> + Copy, frames: u32) {
        self.sides[side].game.press(control);
        self.wait(frames);
        self.sides[side].game.release(control);
        self.wait(1);
    }

    pub fn tap(&mut self, side: usize, control: impl Into<Control> + Copy) {
        self.hold(side, control, 1);
    }

    pub fn quit(self) {
        for side in self.sides {
            side.quit();
        }
    }
}

/// It is the only word on the host's screen that has dashes in it.
fn join_code(host: &Player) -> String {
    let text = host.game.text();
    let code = text.split_whitespace().find(|word| word.contains('-'));
    code.unwrap_or_else(|| panic!("no code in:\n{text}")).into()
}

/// Takes a guest from the title to the host, whose lobby is open at this address.
pub fn join(guest: &mut Player, host: &Player, address: IpAddr) {
    guest.pick(&TITLE, "Duet");
    guest.pick(&DUET, "Join");
    for text in [address.to_string(), join_code(host)] {
        guest.type_text(&text);
        guest.tap(Key::Enter);
    }
    guest.tap(Key::Enter);
}

/// The newest replay's run, after its last tick.
pub fn last_run(home: &Home) -> Run<Game> {
    let mut playback = home.last_replay();
    playback.seek(u32::MAX).unwrap();
    playback.run().clone()
}
