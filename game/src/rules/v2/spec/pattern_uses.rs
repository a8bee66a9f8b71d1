//! Where a file names each of its patterns, so that one which is missing can be given a line.

use super::boss::Phase;
use super::room::Room;
use super::stage::Stage;
use super::wave::Wave;

pub struct PatternUse<'a> {
    /// The way to the name, as in a [`Mistake`](super::Mistake).
    pub key: String,
    pub name: &'a str,
}

impl Stage {
    /// The name of every pattern that it fires, with repeats.
    pub fn pattern_names(&self) -> Vec<&str> {
        self.pattern_uses().iter().map(|used| used.name).collect()
    }

    pub fn pattern_uses(&self) -> Vec<PatternUse<'_>> {
        let mut uses = uses_in_waves("opening", &self.opening);
        uses.extend(uses_in_waves("closing", &self.closing));
        for (key, boss) in [("midboss", &self.midboss), ("boss", &self.boss)] {
            for (index, phase) in boss.phases.iter().enumerate() {
                uses.extend(uses_in_phase(&format!("{key}.phases.{index}"), phase));
            }
        }
        uses
    }
}

impl Room {
    /// The name of every pattern that it fires, with repeats.
    pub fn pattern_names(&self) -> Vec<&str> {
        self.pattern_uses().iter().map(|used| used.name).collect()
    }

    pub fn pattern_uses(&self) -> Vec<PatternUse<'_>> {
        uses_in_waves("waves", &self.waves)
    }
}

fn uses_in_waves<'a>(list: &str, waves: &'a [Wave]) -> Vec<PatternUse<'a>> {
    let mut uses = Vec::new();
    for (index, wave) in waves.iter().enumerate() {
        if let Some(name) = &wave.pattern {
            let key = format!("{list}.{index}.pattern");
            uses.push(PatternUse { key, name });
        }
    }
    uses
}

fn uses_in_phase<'a>(phase_key: &str, phase: &'a Phase) -> Vec<PatternUse<'a>> {
    let mut uses = vec![PatternUse {
        key: format!("{phase_key}.core"),
        name: &phase.core,
    }];
    for (index, name) in phase.wings.iter().enumerate() {
        let key = format!("{phase_key}.wings.{index}");
        uses.push(PatternUse { key, name });
    }
    for (index, part) in phase.parts.iter().enumerate() {
        if let Some(name) = &part.pattern {
            let key = format!("{phase_key}.parts.{index}.pattern");
            uses.push(PatternUse { key, name });
        }
    }
    if let Some(name) = &phase.turncoat {
        let key = format!("{phase_key}.turncoat");
        uses.push(PatternUse { key, name });
    }
    uses
}
