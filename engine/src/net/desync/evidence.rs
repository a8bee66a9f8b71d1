//! What an inquest has found, in words and as files.

use crate::storage::unused_path;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use serde::Serialize;
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};
use tierce_core::internal::host::calendar_time;
use tierce_core::internal::{Printable, Tree};
use tierce_core::replay::EXTENSION;
use tierce_core::sim::Difference;
use tierce_core::{Error, Result};

/// zlib's usual balance of size and time.
const COMPRESSION_LEVEL: u8 = 6;
/// Another peer's dump may be twice as long as ours, and this much more. One tick changes less.
const DUMP_SLACK_BYTES: usize = 1 << 20;
/// A message names this many of the differences, and the saved report this many.
const TOLD_DIFFERENCES: usize = 3;
const REPORTED_DIFFERENCES: usize = 100;
/// A difference in a message is cut to this many characters, since a key may be another peer's text.
const LONGEST_DIFFERENCE: usize = 200;

/// Our own state, as `dump` prints it.
pub struct Dump {
    json: String,
    pub packed: Vec<u8>,
}

impl Dump {
    pub fn of(state: &impl Serialize) -> Option<Self> {
        let json = Tree::of(state).ok()?.to_string();
        let packed = compress_to_vec_zlib(json.as_bytes(), COMPRESSION_LEVEL);
        Some(Self { json, packed })
    }

    /// The limit for another peer's dump of the same tick, packed or not.
    pub fn most_bytes_of_another(&self) -> usize {
        2 * self.json.len() + DUMP_SLACK_BYTES
    }
}

/// One player's side of a finding.
struct Side {
    player: usize,
    state: Option<Tree>,
}

/// How one other peer's run differs from ours.
pub struct Finding {
    tick: u32,
    ours: Side,
    theirs: Side,
    /// The value of the player with the lower number comes first, so both sides say the same.
    differences: Vec<Difference>,
}

impl Finding {
    pub fn new(tick: u32, local_player: usize, other_player: usize) -> Self {
        let side = |player| Side {
            player,
            state: None,
        };
        Self {
            tick,
            ours: side(local_player),
            theirs: side(other_player),
            differences: Vec::new(),
        }
    }

    /// Both are read back from JSON, so that equal numbers are written alike.
    pub fn compare(&mut self, ours: Dump, theirs_packed: Option<&[u8]>) {
        let limit = ours.most_bytes_of_another();
        self.ours.state = serde_json::from_str(&ours.json).ok();
        if let Some(packed) = theirs_packed
            && let Ok(json) = decompress_to_vec_zlib_with_limit(packed, limit)
        {
            self.theirs.state = serde_json::from_slice(&json).ok();
        }
        let [first, second] = self.sides();
        if let Some(first) = &first.state
            && let Some(second) = &second.state
        {
            self.differences = first.differences(second, REPORTED_DIFFERENCES);
        }
    }

    pub fn tick(&self) -> u32 {
        self.tick
    }

    fn sides(&self) -> [&Side; 2] {
        let mut sides = [&self.ours, &self.theirs];
        sides.sort_by_key(|side| side.player);
        sides
    }

    fn headline(&self) -> String {
        let [first, second] = self.sides();
        format!(
            "Desync at tick {} between players {} and {}",
            self.tick,
            first.player + 1,
            second.player + 1
        )
    }

    /// One line, with the tick and the first fields.
    pub fn sentence(&self) -> String {
        let headline = self.headline();
        if self.ours.state.is_none() || self.theirs.state.is_none() {
            return format!("{headline}; the field is unknown, since a state did not arrive");
        }
        if self.differences.is_empty() {
            return format!("{headline}, in something that is hashed and that no dump shows");
        }
        let mut fields = Vec::new();
        for difference in self.differences.iter().take(TOLD_DIFFERENCES) {
            let text = Printable(difference).to_string();
            fields.push(String::from_iter(text.chars().take(LONGEST_DIFFERENCE)));
        }
        format!("{headline}, in {}", fields.join("; "))
    }

    /// Saves the findings and the replay in a new folder within `parent`, and returns that. No name
    /// has anything in it that another peer chose.
    pub fn save_all(findings: &[Self], replay: Option<&[u8]>, parent: &Path) -> Result<PathBuf> {
        let folder = new_folder(parent)?;
        let mut report = String::new();
        for finding in findings {
            finding.save_states(&folder)?;
            let _ = writeln!(report, "{}", finding.headline());
            for difference in &finding.differences {
                let _ = writeln!(report, "  {}", Printable(difference));
            }
        }
        write_file(&folder.join("report.txt"), report.as_bytes())?;
        if let Some(replay) = replay {
            write_file(&folder.join(format!("run.{EXTENSION}")), replay)?;
        }
        Ok(folder)
    }

    fn save_states(&self, folder: &Path) -> Result<()> {
        for side in self.sides() {
            if let Some(state) = &side.state {
                let name = format!("player-{}-tick-{}.json", side.player + 1, self.tick);
                write_file(&folder.join(name), format!("{state}\n").as_bytes())?;
            }
        }
        Ok(())
    }
}

/// Two peers on one machine may want the same name at the same moment.
fn new_folder(parent: &Path) -> Result<PathBuf> {
    fs::create_dir_all(parent).map_err(Error::io(parent))?;
    let seconds = calendar_time().as_secs();
    let name = format!("desync-{seconds}-{}", std::process::id());
    let folder = unused_path(&parent.join(name));
    fs::create_dir(&folder).map_err(Error::io(&folder))?;
    Ok(folder)
}

fn write_file(path: &Path, bytes: &[u8]) -> Result<()> {
    fs::write(path, bytes).map_err(Error::io(path))
}
