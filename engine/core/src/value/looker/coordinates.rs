//! Tells by their names whether two fields are one point.

/// Whether two fields in a row are named like `x` and `y`, `ship_x` and `ship_y`, or `row` and `col`.
pub(super) fn are_coordinates(first: &str, second: &str) -> bool {
    let pairs = [("x", "y"), ("row", "col"), ("row", "column")];
    for (one, other) in pairs {
        if is_pair(first, second, one, other) || is_pair(first, second, other, one) {
            return true;
        }
    }
    false
}

#[inline(always)]
fn is_pair(first: &str, second: &str, first_ending: &str, second_ending: &str) -> bool {
    let stem = first.strip_suffix(first_ending);
    stem.is_some() && stem == second.strip_suffix(second_ending)
}
