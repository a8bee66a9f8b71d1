//! Edits that keep the inputs' length, and make them simpler.

use super::editing::{changed, used_channels};
use super::shrinking::Shrinking;
use crate::explore::inputs::Inputs;
use crate::input::{CHANNELS, FULLY_PRESSED, Levels, MAX_ACTIONS, MAX_PLAYERS, RELEASED};
use std::ops::Range;
use tierce_pacing::Result;

/// Drops whatever the whole run can do without: all input, players, the pointer, partial strengths
/// and single channels.
pub(super) fn drop_unused(shrinking: &mut Shrinking) -> Result<()> {
    change_throughout(shrinking, |levels| *levels = Levels::default())?;
    change_throughout(shrinking, |levels| {
        levels.channels[MAX_ACTIONS..].fill(RELEASED)
    })?;
    for player in (0..MAX_PLAYERS).rev() {
        let channels = player * MAX_ACTIONS..(player + 1) * MAX_ACTIONS;
        change_throughout(shrinking, |levels| {
            levels.channels[channels.clone()].fill(RELEASED)
        })?;
    }
    change_throughout(shrinking, |levels| levels.pointer = [0; 2])?;
    change_throughout(shrinking, |levels| press_fully(levels, 0..CHANNELS))?;
    for channel in used_channels(shrinking.best()) {
        change_throughout(shrinking, |levels| levels.channels[channel] = RELEASED)?;
        change_throughout(shrinking, |levels| {
            press_fully(levels, channel..channel + 1)
        })?;
    }
    Ok(())
}

/// Makes every kind of edit once, from the coarsest to the finest.
pub(super) fn calm(shrinking: &mut Shrinking) -> Result<()> {
    drop_unused(shrinking)?;
    release_stretches(shrinking)?;
    for channel in used_channels(shrinking.best()) {
        let read = |levels: &Levels| levels.channels[channel];
        let write = |levels: &mut Levels, level| levels.channels[channel] = level;
        smooth(shrinking, &[RELEASED, FULLY_PRESSED], read, write)?;
    }
    let write = |levels: &mut Levels, pointer| levels.pointer = pointer;
    smooth(shrinking, &[[0; 2]], |levels| levels.pointer, write)
}

fn change_throughout(shrinking: &mut Shrinking, change: impl Fn(&mut Levels)) -> Result<bool> {
    let best = shrinking.best();
    shrinking.attempt(changed(best, 0..best.ticks(), change))
}

fn press_fully(levels: &mut Levels, channels: Range<usize>) {
    for level in &mut levels.channels[channels] {
        if *level != RELEASED {
            *level = FULLY_PRESSED;
        }
    }
}

/// Lets go of everything for a half, then a quarter and so on, down to a few holds.
fn release_stretches(shrinking: &mut Shrinking) -> Result<()> {
    const FEWEST_HOLDS: u32 = 4;

    let mut pieces = 2;
    while pieces * FEWEST_HOLDS <= shrinking.best().holds().len() as u32 {
        let width = shrinking.best().ticks().div_ceil(pieces);
        for piece in 0..pieces {
            if !shrinking.has_budget() {
                return Ok(());
            }
            let ticks = piece * width..(piece + 1) * width;
            let release = |levels: &mut Levels| levels.channels.fill(RELEASED);
            shrinking.attempt(changed(shrinking.best(), ticks, release))?;
        }
        pieces *= 2;
    }
    Ok(())
}

/// A stretch in which one channel, or the pointer, keeps its value.
struct Plateau<T> {
    value: T,
    ticks: Range<u32>,
}

/// Tries to give each plateau the value of a neighbour, or a plain one, or to move it past the next.
fn smooth<T: Copy + PartialEq>(
    shrinking: &mut Shrinking,
    plain_values: &[T],
    read: impl Fn(&Levels) -> T,
    write: impl Fn(&mut Levels, T),
) -> Result<()> {
    let set = |inputs: &Inputs, ticks: Range<u32>, value: T| {
        changed(inputs, ticks, |levels| write(levels, value))
    };
    let mut index = 0;
    'plateaus: while shrinking.has_budget() {
        let plateaus = plateaus_of(shrinking.best(), &read);
        let Some(plateau) = plateaus.get(index) else {
            break;
        };
        let before = plateaus[..index].last();
        let after = plateaus.get(index + 1);
        let neighbours = before.into_iter().chain(after).map(|next| next.value);
        let mut tried = vec![plateau.value];
        for value in neighbours.chain(plain_values.iter().copied()) {
            if tried.contains(&value) {
                continue;
            }
            tried.push(value);
            if shrinking.attempt(set(shrinking.best(), plateau.ticks.clone(), value))? {
                continue 'plateaus;
            }
        }
        // Two presses with a pause between them become a pause and one longer press.
        if let Some(after) = after {
            let middle = plateau.ticks.start + after.ticks.len() as u32;
            let swapped = set(shrinking.best(), plateau.ticks.start..middle, after.value);
            if shrinking.attempt(set(&swapped, middle..after.ticks.end, plateau.value))? {
                continue;
            }
        }
        index += 1;
    }
    Ok(())
}

fn plateaus_of<T: PartialEq>(inputs: &Inputs, read: impl Fn(&Levels) -> T) -> Vec<Plateau<T>> {
    let mut plateaus = Vec::<Plateau<T>>::new();
    let mut start = 0;
    for hold in inputs.holds() {
        let value = read(&hold.levels);
        let end = start + hold.ticks;
        match plateaus.last_mut() {
            Some(last) if last.value == value => last.ticks.end = end,
            _ => plateaus.push(Plateau {
                value,
                ticks: start..end,
            }),
        }
        start = end;
    }
    plateaus
}
