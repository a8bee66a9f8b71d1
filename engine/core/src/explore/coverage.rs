//! What a search saw of the state, as a table to print and as places to draw.

use super::search::{self, FieldCoverage, Seen};
use crate::printable::Printable;
use std::fmt;

/// A longer path pushes its own row out, and not the whole column.
const WIDEST_PATH: usize = 40;

/// Numbers are printed with this many significant digits, which hides the noise of an `f32`.
const DIGITS: usize = 5;

/// What a search saw of the state. It prints as a table, with a line for each field: the range of a
/// number or a length, and the variants of an enum that were and were not met.
#[derive(Clone, Debug)]
pub struct Coverage {
    fields: Vec<FieldCoverage>,
    places: Vec<Places>,
}

/// Where one point of the state was seen.
#[derive(Clone, Debug)]
pub struct Places {
    /// The point's path in the state.
    pub path: String,
    /// The width and the height of the squares into which the plane is divided.
    pub square: [f64; 2],
    /// Each square that it was seen in.
    pub visits: Vec<Visit>,
}

/// How often a point was seen in one square.
#[derive(Clone, Copy, Debug)]
pub struct Visit {
    /// The square's column and row. The square `[0, 0]` begins at the origin.
    pub square: [i32; 2],
    /// How often.
    pub count: u32,
}

impl Coverage {
    pub(super) fn new(seen: search::Coverage) -> Self {
        let mut places = Vec::new();
        for point in seen.places {
            let mut visits = Vec::new();
            for (column, row, count) in point.counts {
                let square = [column, row];
                visits.push(Visit { square, count });
            }
            if !visits.is_empty() {
                places.push(Places {
                    path: point.path,
                    square: point.square,
                    visits,
                });
            }
        }
        let fields = seen.fields;
        Self { fields, places }
    }
}

/// The points that the players steer most directly. Each has been seen somewhere.
pub fn places_of(coverage: &Coverage) -> &[Places] {
    &coverage.places
}

impl fmt::Display for Coverage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lengths = self.fields.iter().map(|field| field.path.chars().count());
        let width = lengths.max().unwrap_or(0).min(WIDEST_PATH);
        for (index, field) in self.fields.iter().enumerate() {
            if index > 0 {
                writeln!(f)?;
            }
            let path = Printable(&field.path).to_string();
            write!(f, "  {path:width$}  {}", Printable(describe_field(field)))?;
            if field.is_ignored {
                write!(f, " (ignored)")?;
            }
        }
        Ok(())
    }
}

fn describe_field(field: &FieldCoverage) -> String {
    let has_range = match field.seen {
        Seen::Numbers([least, greatest]) | Seen::Points([[least, greatest], _]) => {
            least <= greatest
        }
        _ => true,
    };
    if !has_range {
        "never finite".into()
    } else if field.was_always_finite {
        describe(&field.seen)
    } else {
        format!("{}; also not finite", describe(&field.seen))
    }
}

fn describe(seen: &Seen) -> String {
    match seen {
        Seen::Numbers(numbers) => range(*numbers),
        Seen::Points([x, y]) => format!("x {}, y {}", range(*x), range(*y)),
        Seen::Lengths(lengths) => format!("length {}", range(lengths.map(|length| length as f64))),
        Seen::Variants { met, never_met } if never_met.is_empty() => met.join(", "),
        Seen::Variants { met, never_met } => {
            format!("{}; never {}", met.join(", "), never_met.join(", "))
        }
    }
}

fn range([least, greatest]: [f64; 2]) -> String {
    if least == greatest {
        return format!("always {}", short_number(least));
    }
    format!("{} to {}", short_number(least), short_number(greatest))
}

/// A whole number of up to twelve digits is exact, and any other is rounded.
pub fn short_number(number: f64) -> String {
    if number.fract() == 0.0 && number.abs() < 1e12 {
        return (number as i64).to_string();
    }
    let scientific = format!("{number:.0$e}", DIGITS - 1);
    let rounded = scientific.parse().unwrap_or(number);
    if (1e-4..1e12).contains(&number.abs()) {
        rounded.to_string()
    } else {
        format!("{rounded:e}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_field_gets_a_line_with_its_range_or_its_variants() {
        let field = |path: &str, seen| FieldCoverage {
            was_always_finite: true,
            path: path.into(),
            seen,
            is_ignored: path == "rng",
        };
        let variants = Seen::Variants {
            met: vec!["Shut".into(), "Ajar".into()],
            never_met: vec!["Open".into()],
        };
        let fields = vec![
            field("rng", Seen::Numbers([0.0, u64::MAX as f64])),
            field("hero", Seen::Points([[-0.0, 1.1_f32.into()], [7.0, 7.0]])),
            field("keys", Seen::Lengths([0, 1_234_567])),
            field("door", variants),
        ];
        let places = Vec::new();
        let table = Coverage { fields, places }.to_string();
        let lines = [
            "  rng   0 to 1.8447e19 (ignored)",
            "  hero  x 0 to 1.1, y always 7",
            "  keys  length 0 to 1234567",
            "  door  Shut, Ajar; never Open",
        ];
        assert_eq!(table, lines.join("\n"));
    }
}
