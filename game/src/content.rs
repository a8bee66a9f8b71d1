//! Loads the stages and the patterns that they name.

use crate::rules::{Plan, Setup, Stage};
use std::collections::BTreeMap;
use tierce::{bullets::Pattern, prelude::*};

pub struct Content {
    pub stages: Vec<Stage>,
    patterns: BTreeMap<String, Pattern>,
}

impl Content {
    pub fn load(assets: &Assets) -> Result<Self> {
        let (mut stages, mut patterns) = (Vec::new(), BTreeMap::new());
        for path in assets
            .list("stages")
            .iter()
            .filter(|path| path.ends_with(".toml"))
        {
            let stage: Stage = assets.toml(path)?;
            stage.check().map_err(|error| error.in_file(path))?;
            for name in stage.pattern_names() {
                if !patterns.contains_key(name) {
                    patterns.insert(
                        name.to_owned(),
                        assets.pattern(&format!("patterns/{name}.xml"))?,
                    );
                }
            }
            stages.push(stage);
        }
        Ok(Self { stages, patterns })
    }

    pub fn setup(&self, plan: Plan) -> Setup {
        let (names, patterns) = self.patterns.clone().into_iter().unzip();
        Setup {
            plan,
            stages: self.stages.clone(),
            names,
            patterns,
        }
    }
}
