//! What `info` and `verify` say that a replay's setup really is.

use serde::Serialize;
use std::collections::BTreeMap;

/// It is worked out from the setup alone.
#[derive(Serialize)]
pub(super) struct SetupFacts {
    pub tags: BTreeMap<String, String>,
    /// `None` if the game does not say what its own content is.
    pub own_content: Option<bool>,
}

impl SetupFacts {
    /// The facts in one line, unless there are none.
    pub fn to_text(&self) -> Option<String> {
        let mut facts = Vec::new();
        for (name, value) in &self.tags {
            facts.push(format!("{name} = {value}"));
        }
        match self.own_content {
            Some(true) => facts.push("the game's own content".into()),
            Some(false) => facts.push("NOT the game's own content".into()),
            None => {}
        }
        if facts.is_empty() {
            return None;
        }
        Some(facts.join(", "))
    }
}
