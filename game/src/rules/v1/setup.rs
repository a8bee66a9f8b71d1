//! What a run is started with. Every replay holds a copy.

use super::plan::{Mode, Part, Plan};
use super::stage::Stage;
use serde::{Deserialize, Serialize};
use tierce::bullets::Pattern;
use tierce::{Error, Result};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Setup {
    pub plan: Plan,
    pub stages: Vec<Stage>,
    /// Sorted, and one for each of `patterns`.
    pub names: Vec<String>,
    pub patterns: Vec<Pattern>,
}

impl Setup {
    /// Where the pattern of this name is in `patterns`.
    pub fn pattern_index(&self, name: &str) -> Option<usize> {
        self.names
            .binary_search_by(|known| known.as_str().cmp(name))
            .ok()
    }

    /// Checks all that the rules rely on, since a setup may come from a stranger's replay.
    pub fn check(&self) -> Result<()> {
        if !(1..=99).contains(&self.stages.len()) {
            return Err(Error::invalid("there must be from 1 to 99 stages"));
        }
        for stage in &self.stages {
            stage.check()?;
            for name in stage.pattern_names() {
                if self.pattern_index(name).is_none() {
                    return Err(Error::invalid(format!("the pattern {name:?} is missing")));
                }
            }
        }
        self.check_plan()
    }

    /// Checks that what is to be practised exists.
    pub fn check_plan(&self) -> Result<()> {
        let Mode::Practice { stage, part } = self.plan.mode else {
            return Ok(());
        };
        let Some(stage) = self.stages.get(usize::from(stage)) else {
            let stages = self.stages.len();
            return Err(Error::invalid(format!("there are only {stages} stages")));
        };
        let phases = stage.boss.phases.len();
        if let Part::Phase(phase) = part
            && usize::from(phase) >= phases
        {
            let cause = format!("that stage's boss has only {phases} phases");
            return Err(Error::invalid(cause));
        }
        Ok(())
    }
}
