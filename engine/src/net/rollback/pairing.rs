//! Pairs the events of a tick that is run again with those that it had before.
//!
//! Unless a game says more, all events of one variant look alike, and only their order tells them
//! apart. So the two lists are first aligned, as the lines of two texts are for a diff.

/// Lists that differ in more than about 128 events each are not worth the time to align.
const MOST_COMPARISONS: usize = 1 << 14;

/// For each of `new`, the index of its partner in `old`. Of equally good pairs it takes the earliest.
pub fn pair<T>(old: &[T], new: &[T], is_same: impl Fn(&T, &T) -> bool) -> Vec<Option<usize>> {
    let mut partners = vec![None; new.len()];
    let mut common = 0;
    while common < old.len().min(new.len()) && is_same(&old[common], &new[common]) {
        partners[common] = Some(common);
        common += 1;
    }
    let comparisons = (old.len() - common).saturating_mul(new.len() - common);
    if comparisons == 0 {
        return partners;
    }

    let mut unpaired = Vec::from_iter(common..old.len());
    if comparisons <= MOST_COMPARISONS {
        for (old_index, new_index) in align(&old[common..], &new[common..], &is_same) {
            partners[common + new_index] = Some(common + old_index);
            unpaired.retain(|&index| index != common + old_index);
        }
    }
    // What is left may only have changed its order.
    for (partner, item) in partners.iter_mut().zip(new) {
        if partner.is_none()
            && let Some(place) = unpaired.iter().position(|&at| is_same(&old[at], item))
        {
            *partner = Some(unpaired.remove(place));
        }
    }
    partners
}

/// The longest common subsequence, as indices into `old` and `new`.
fn align<T>(old: &[T], new: &[T], is_same: impl Fn(&T, &T) -> bool) -> Vec<(usize, usize)> {
    // `lengths[row][column]` is that of `old[row..]` and `new[column..]`.
    let mut lengths = vec![vec![0_u32; new.len() + 1]; old.len() + 1];
    for row in (0..old.len()).rev() {
        for column in (0..new.len()).rev() {
            lengths[row][column] = if is_same(&old[row], &new[column]) {
                lengths[row + 1][column + 1] + 1
            } else {
                lengths[row + 1][column].max(lengths[row][column + 1])
            };
        }
    }

    let mut pairs = Vec::new();
    let mut row = 0;
    let mut column = 0;
    while row < old.len() && column < new.len() {
        if is_same(&old[row], &new[column]) {
            pairs.push((row, column));
            row += 1;
            column += 1;
        } else if lengths[row + 1][column] >= lengths[row][column + 1] {
            row += 1;
        } else {
            column += 1;
        }
    }
    pairs
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The letters of `new` that find no partner. A capital looks like its small letter.
    fn left_over(old: &str, new: &str) -> String {
        let partners = pair(old.as_bytes(), new.as_bytes(), u8::eq_ignore_ascii_case);
        let mut letters = String::new();
        for (letter, partner) in new.chars().zip(partners) {
            if partner.is_none() {
                letters.push(letter);
            }
        }
        letters
    }

    #[test]
    fn an_added_event_is_told_from_its_like_by_its_neighbours() {
        assert_eq!(left_over("hs", "Shs"), "S");
        assert_eq!(left_over("sh", "shS"), "S");
        assert_eq!(left_over("asbsc", "SasbsHc"), "SH");
    }

    #[test]
    fn events_that_change_their_order_are_still_paired() {
        assert_eq!(left_over("abc", "cbaD"), "D");
    }

    #[test]
    fn lists_too_long_to_align_leave_the_right_number_over() {
        let old = "ab".repeat(200);
        let new = "ba".repeat(201);
        assert_eq!(left_over(&old, &new), "ba");
    }
}
