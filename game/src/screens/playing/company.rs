//! The earlier run that flies beside the player, if there is one.

use super::ghost::Ghost;
use super::partner::RecordedPartner;

#[derive(Default)]
pub enum Company {
    #[default]
    None,
    Ghost(Box<Ghost>),
    Partner(RecordedPartner),
}

impl Company {
    /// The seed that it flew on. On the same one it meets what it met then.
    pub fn seed(&self) -> Option<u64> {
        match self {
            Self::None => None,
            Self::Ghost(ghost) => Some(ghost.seed()),
            Self::Partner(partner) => Some(partner.seed()),
        }
    }
}

impl From<Option<RecordedPartner>> for Company {
    fn from(partner: Option<RecordedPartner>) -> Self {
        partner.map_or(Self::None, Self::Partner)
    }
}
