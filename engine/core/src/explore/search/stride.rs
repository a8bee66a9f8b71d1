//! How often the search looks at the state. The *stride* is the ticks from one look to the next.
//!
//! Looking, saving and judging cost more than a tick does. For a small game that is no matter, since
//! it is all cheap and the budget counts ticks. A large game has a long stride, with holds and jobs
//! in proportion, so that most of the time goes to the game. The stride follows from sizes alone,
//! since a clock would make the findings differ from run to run.

/// The stride of a small game. It sees most steps of a character who moves from tile to tile.
pub(super) const SHORTEST_STRIDE: u32 = 4;
/// Up to this stride, a look follows every hold too, and every new place is kept.
pub(super) const CLOSE_STRIDE: u32 = 8;
/// A game's grids make its stride no longer than this, which is about three seconds.
const LONGEST_STRIDE_BY_GRIDS: u32 = 192;
const LONGEST_STRIDE: u32 = 256;
/// A state has a tick of stride for every so many of its bytes.
const BYTES_PER_TICK: usize = 256;
/// The unit of a game's load, which is a usual state's bytes times the number of grids.
const UNIT_OF_LOAD: f32 = 8000.0;

/// The stride that a game has at least. It is the square of the load, so that a small game is not
/// held back by a map or by a few particles.
pub(super) fn of_game(state_bytes: usize, grids: usize) -> u32 {
    let load = (state_bytes * grids) as f32 / UNIT_OF_LOAD;
    let stride = (load * load) as u32;
    stride.clamp(SHORTEST_STRIDE, LONGEST_STRIDE_BY_GRIDS)
}

/// The stride from a state of this size.
pub(super) fn of_state(bytes: usize, of_game: u32) -> u32 {
    let by_size = (bytes / BYTES_PER_TICK).min(LONGEST_STRIDE as usize);
    of_game.max(by_size as u32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_game_with_a_map_is_looked_at_closely() {
        assert_eq!(of_state(1200, of_game(1200, 12)), SHORTEST_STRIDE);
    }

    #[test]
    fn a_stride_grows_with_the_grids_and_with_the_state_up_to_a_limit() {
        assert_eq!(of_game(3000, 30), 126);
        assert_eq!(of_game(1 << 20, 30), LONGEST_STRIDE_BY_GRIDS);
        assert_eq!(of_state(8192, SHORTEST_STRIDE), 32);
        assert_eq!(of_state(1 << 30, SHORTEST_STRIDE), LONGEST_STRIDE);
    }
}
