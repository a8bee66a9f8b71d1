//! Loads the stages and the patterns that they name.

use crate::rules::{Plan, Setup, Stage};
use std::collections::BTreeMap;
use tierce::bullets::Pattern;
use tierce::prelude::*;

pub struct Content {
    pub stages: Vec<Stage>,
    patterns: BTreeMap<String, Pattern>,
}

impl Content {
    pub fn load(assets: &Assets) -> Result<Self> {
        let mut content = Self {
            stages: Vec::new(),
            patterns: BTreeMap::new(),
        };
        for path in assets.list("stages") {
            if path.ends_with(".toml") {
                content.add_stage(assets, &path)?;
            }
        }
        Ok(content)
    }

    fn add_stage(&mut self, assets: &Assets, path: &str) -> Result<()> {
        let stage: Stage = assets.toml(path)?;
        stage.check().map_err(|error| error.in_file(path))?;
        for name in stage.pattern_names() {
            if !self.patterns.contains_key(name) {
                let pattern = assets.pattern(&format!("patterns/{name}.xml"))?;
                self.patterns.insert(name.to_owned(), pattern);
            }
        }
        self.stages.push(stage);
        Ok(())
    }

    pub fn setup(&self, plan: Plan) -> Setup {
        Setup {
            plan,
            stages: self.stages.clone(),
            names: self.patterns.keys().cloned().collect(),
            patterns: self.patterns.values().cloned().collect(),
        }
    }
}
