//! A host who lets in more players than a duet has ships for.

use super::pair::{GUEST, HOST, NEWS_FRAMES, join};
use crate::home::{Home, Stage};
use crate::player::{FOUR_TICKS, Player};
use refrain::rules::Game;
use tierce::app::{Context, Flow, Screen};
use tierce::prelude::*;
use tierce::testing::Network;

const THIRD: usize = 2;
/// The test's stage is over long before.
const MOST_FRAMES: u32 = 1000;

/// It takes the title's place.
struct HostForThree;

impl Screen for HostForThree {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        if context.devices().pressed(Key::Enter) {
            return Ok(context.host_run::<Game>(3, &[]));
        }
        Ok(Flow::Stay)
    }

    fn draw(&mut self, _: &mut Canvas) {}
}

fn wait(sides: &mut [Player], frames: u32) {
    for _ in 0..frames {
        for side in &mut *sides {
            side.wait(1);
        }
    }
}

fn meet(homes: &[Home; 3]) -> Vec<Player> {
    let network = Network::new(1);
    let app = homes[HOST].app().title_screen(|_| Ok(HostForThree));
    let mut host = homes[HOST].start_app(app);
    let address = host.game.plug_into(&network);
    host.tap(Key::Enter);

    let mut sides = vec![host];
    for home in &homes[GUEST..] {
        let mut guest = home.start();
        guest.game.plug_into(&network);
        join(&mut guest, &sides[HOST], address);
        sides.push(guest);
        wait(&mut sides, 2 * NEWS_FRAMES);
    }
    sides
}

#[test]
fn a_guest_with_no_ship_watches_to_the_end_and_sets_no_score() {
    let homes = [Stage::Short; 3].map(Home::with);
    let mut sides = meet(&homes);
    sides[THIRD].assert_shows("This run has no ship for you.");
    for key in [Key::Left, Key::X] {
        sides[THIRD].game.press(key);
    }

    // The host flies to below the bosses, and fires until both have fallen.
    sides[HOST].game.press(Key::Right);
    wait(&mut sides, 12);
    sides[HOST].game.release(Key::Right);
    sides[HOST].game.press(Key::Z);
    for side in &mut sides {
        side.game.set_frame_cost(FOUR_TICKS);
    }
    for _ in 0..MOST_FRAMES {
        if sides[THIRD].shows("Watch the replay") {
            break;
        }
        wait(&mut sides, 1);
    }
    sides[THIRD].assert_shows("FINE");

    for side in sides {
        side.quit();
    }
    assert_eq!(homes[GUEST].scores().len(), 1);
    assert!(homes[THIRD].scores().is_empty());
    assert_eq!(homes[THIRD].replays().len(), 1);
}
