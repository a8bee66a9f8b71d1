//! Where a value lies in a state, as the hashes that a [`Leaf`](crate::value::Leaf) has.

use crate::value::leaf::mix;

// Steps in a path that are no field or index. Each is unlike any index.
const ANY_ITEM: u64 = u64::MAX;
pub(super) const LENGTH: u64 = u64::MAX - 1;
pub(super) const PRESENCE: u64 = u64::MAX - 2;
pub(super) const CONTENTS: u64 = u64::MAX - 3;
pub(super) const CHANGES: u64 = u64::MAX - 4;
pub(super) const CHANGED_ITEM: u64 = u64::MAX - 5;

#[derive(Clone, Copy, Default)]
pub(super) struct Address {
    pub id: u64,
    pub shape: u64,
    pub list: u64,
}

impl Address {
    #[inline]
    pub fn child(self, step: u64) -> Self {
        Self {
            id: mix(self.id, step),
            shape: mix(self.shape, step),
            list: self.list,
        }
    }

    pub fn first_item(self) -> Self {
        let list = mix(self.shape, LENGTH);
        Self {
            list,
            ..self.child(0)
        }
    }

    /// An item of a list or map whose items come and go.
    pub fn any_item(self, index_or_key: u64) -> Self {
        Self {
            id: mix(self.id, index_or_key),
            shape: mix(self.shape, ANY_ITEM),
            list: mix(self.shape, LENGTH),
        }
    }
}

#[inline]
pub(super) fn name_hash(name: &str) -> u64 {
    let mut hash = name.len() as u64;
    for byte in name.bytes() {
        hash = hash.rotate_left(7) ^ u64::from(byte);
    }
    hash
}
