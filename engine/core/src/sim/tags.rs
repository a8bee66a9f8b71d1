//! What a setup says about a run, in a few words.

use std::collections::BTreeMap;

/// The tags that follow from a setup, such as its mode and its difficulty. See
/// [`Simulation::tags`](super::Simulation::tags).
///
/// ```
/// # use tierce_core::sim::Tags;
/// let tags = Tags::new().with("difficulty", "Hard").without("partner");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags {
    /// `None` stands for a tag that the run must not have.
    decided: BTreeMap<String, Option<String>>,
}

impl Tags {
    /// Tags that decide nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Says that the run has this tag, with this value.
    #[must_use]
    pub fn with(mut self, name: impl Into<String>, value: impl Into<String>) -> Self {
        self.decided.insert(name.into(), Some(value.into()));
        self
    }

    /// Says that the run has no such tag, as a run for one player has no partner.
    #[must_use]
    pub fn without(mut self, name: impl Into<String>) -> Self {
        self.decided.insert(name.into(), None);
        self
    }

    /// Whether the setup decides this tag, be it by giving it a value or by ruling it out.
    #[doc(hidden)]
    pub fn decides(&self, name: &str) -> bool {
        self.decided.contains_key(name)
    }

    /// The value that the setup gives this tag, if it gives one.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.decided.get(name)?.as_deref()
    }

    /// The names and values of the tags that the run has.
    pub fn to_map(&self) -> BTreeMap<String, String> {
        self.over(BTreeMap::new())
    }

    /// Puts these tags in the place of any claims about them, and keeps the other claims.
    pub(crate) fn over(&self, mut claims: BTreeMap<String, String>) -> BTreeMap<String, String> {
        for (name, value) in &self.decided {
            match value {
                Some(value) => claims.insert(name.clone(), value.clone()),
                None => claims.remove(name),
            };
        }
        claims
    }

    /// Whether the setup contradicts the claim that this tag has this value.
    #[doc(hidden)]
    pub fn contradicts(&self, name: &str, claim: &str) -> bool {
        self.decides(name) && self.get(name) != Some(claim)
    }
}

/// As `difficulty = Hard, mode = Arcade`.
impl std::fmt::Display for Tags {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut separator = "";
        for (name, value) in self.to_map() {
            write!(f, "{separator}{name} = {value}")?;
            separator = ", ";
        }
        Ok(())
    }
}
