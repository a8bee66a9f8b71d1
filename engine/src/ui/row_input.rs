//! What a player can do to the row under the cursor.

/// What the player did to a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowInput {
    /// Confirmed it, clicked it or tapped it.
    Pick,
    /// Pressed left, or clicked its left arrow.
    Previous,
    /// Pressed right, or clicked its right arrow.
    Next,
}

impl RowInput {
    /// The neighbour of `index` among `count` indices, going round. A pick goes to the next.
    pub fn turn(self, index: usize, count: usize) -> usize {
        let count = count.max(1);
        let index = index % count;
        match self {
            Self::Previous => index.checked_sub(1).unwrap_or(count - 1),
            Self::Next | Self::Pick => (index + 1) % count,
        }
    }

    /// The neighbour of `current` among `items`, going round. One that is not there counts as the
    /// first, and with no items it stays as it is.
    pub fn cycle<T: Clone + PartialEq>(self, current: T, items: &[T]) -> T {
        let index = items.iter().position(|item| *item == current);
        let neighbour = self.turn(index.unwrap_or(0), items.len());
        items.get(neighbour).cloned().unwrap_or(current)
    }
}

/// What a row is told when it is listed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum RowEvent {
    Input(RowInput),
    /// The pointer holds a slider at this share of its track, from 0 to 1.
    Slide(f32),
}
