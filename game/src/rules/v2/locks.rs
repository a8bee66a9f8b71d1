//! Opens and shuts the groups of locks.

use super::craft::MOST_CRAFT;
use super::event::{Event, Events};
use super::foe::Foe;

/// A lock that is left alone in its group still takes this many craft.
const FEWEST_STRIKERS: usize = 2;

/// Opens each group of locks whose every lock is being struck, by as many craft as it has locks.
pub fn open_groups(foes: &mut [Foe], events: &mut dyn Events) {
    for index in 0..foes.len() {
        let Some(mut lock) = foes[index].guard.lock else {
            continue;
        };
        let was_open = lock.is_open;
        lock.is_open = is_group_held(foes, lock.group);
        foes[index].guard.lock = Some(lock);
        if lock.is_open && !was_open {
            events.emit(Event::Unlocked(foes[index].position));
        }
    }
}

fn is_group_held(foes: &[Foe], group: u32) -> bool {
    let mut locks = 0;
    let mut is_striking = [false; MOST_CRAFT];
    for foe in foes {
        if foe.guard.lock_group() != Some(group) {
            continue;
        }
        if !foe.is_being_struck() {
            return false;
        }
        locks += 1;
        for striker in foe.strikers() {
            is_striking[striker.index()] = true;
        }
    }
    is_striking.iter().filter(|&&is| is).count() >= locks.max(FEWEST_STRIKERS)
}
