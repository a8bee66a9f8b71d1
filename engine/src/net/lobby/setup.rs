//! The host's run on its way to a guest. It travels as a replay of no ticks, and so is read with
//! all the care and the limits that a stranger's replay gets.

use crate::storage::Assets;
use tierce_core::input::Action;
use tierce_core::replay::{Header, Label, Playback, Recorder};
use tierce_core::sim::{Run, Simulation};
use tierce_core::{Error, Result};

/// The largest setup that a replay can have, and room for its header.
pub const MAX_BYTES: usize = 17 << 20;
/// A refusal names this many of the files that differ.
const MOST_NAMED_FILES: usize = 3;

pub fn pack<S: Simulation>(run: &Run<S>, label: &Label) -> Result<Vec<u8>> {
    let mut recorder = Recorder::new(run.clone(), label.clone(), None)?;
    recorder.finished_copy(0.0)
}

pub struct HostsRun<S: Simulation> {
    pub run: Run<S>,
    /// With the host's tags, options and sources.
    pub label: Label,
}

/// Fails if this build or these assets are not fit to play it.
pub fn unpack<S: Simulation>(bytes: &[u8], assets: &Assets) -> Result<HostsRun<S>> {
    let playback = Playback::<S>::from_bytes("the host's setup", bytes)?;
    let header = &playback.info().header;
    check_actions::<S>(header)?;
    check_content(header, assets)?;
    Ok(HostsRun {
        run: playback.run().clone(),
        label: header.label(),
    })
}

/// The tick rate and the actions belong to the rules, but may change while their version does not.
pub fn check_tick_rate<S: Simulation>(hosts_rate: (u32, u32)) -> Result<()> {
    if hosts_rate != S::TICK_RATE.ratio() {
        let cause = "the rules differ: they have another tick rate";
        return Err(Error::invalid(cause));
    }
    Ok(())
}

fn check_actions<S: Simulation>(header: &Header) -> Result<()> {
    let actions = S::Action::ALL.iter().map(|action| action.name());
    if !actions.eq(&header.actions) {
        return Err(Error::invalid("the rules differ: they have other actions"));
    }
    Ok(())
}

fn check_content(header: &Header, assets: &Assets) -> Result<()> {
    let differing = assets.changed_or_missing_sources(&header.sources);
    if differing.is_empty() {
        return Ok(());
    }
    let (named, others) = differing.split_at(differing.len().min(MOST_NAMED_FILES));
    let mut cause = format!("the content differs: {}", named.join(", "));
    if !others.is_empty() {
        cause += &format!(" and {} more", others.len());
    }
    Err(Error::invalid(cause))
}
