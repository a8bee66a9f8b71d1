//! Files that a person has edited.

use super::saved::Saved;
use super::store::Store;
use crate::notices::{keep_warnings_on_this_thread, take_warnings};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fs;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Pace {
    #[default]
    Slow,
    VeryFast,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Window {
    width: u16,
    height: Option<u16>,
}

/// It has no `#[serde(default)]`, so a wrong value cannot simply be left out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Comfort {
    music_volume: u8,
    pace: Pace,
    #[serde(default)]
    keys: Vec<String>,
    #[serde(default)]
    window: Window,
    #[serde(default)]
    friends: BTreeMap<String, u64>,
    #[serde(default)]
    monitors: Vec<Window>,
}

impl Saved for Comfort {
    const NAME: &str = "comfort";
    const IS_SETTINGS: bool = true;
}

struct Edited {
    folder: tempfile::TempDir,
    store: Store,
}

impl Edited {
    fn new(text: &str) -> Self {
        keep_warnings_on_this_thread();
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("comfort.toml"), text).unwrap();
        let store = Store::in_folder(&folder);
        Self { folder, store }
    }

    /// Returns the file's new text.
    #[track_caller]
    fn change(&self, change: impl FnOnce(&mut Comfort)) -> String {
        let mut comfort = self.store.load();
        change(&mut comfort);
        self.store.save(&comfort).unwrap();
        assert_eq!(self.store.load::<Comfort>(), comfort);
        self.read("comfort.toml")
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.folder.path().join(name)).unwrap()
    }
}

/// What every file needs.
const LEAST: &str = "music_volume = 1\npace = 'slow'\n";

#[test]
fn saving_keeps_comments_order_spelling_and_unknown_keys() {
    let before = "# Mine.\nPace = 'SLOW'\ncolour = 'red'\nMusic-Volume  = 3 # Quiet.\n\n\
                  [friends] # Best first.\nZoe = 18446744073709551615\nAl = 1 # Moved away.\n";
    let after = "# Mine.\nPace = 'SLOW'\ncolour = 'red'\nMusic-Volume  = 4 # Quiet.\n\n\
                 [friends] # Best first.\nZoe = 18446744073709551615\n# Moved away.\nBo = 2\n";
    for line_end in ["\n", "\r\n"] {
        let text = Edited::new(&before.replace('\n', line_end)).change(|comfort| {
            comfort.music_volume = 4;
            comfort.friends.remove("Al");
            comfort.friends.insert("Bo".into(), 2);
        });
        assert_eq!(text, after.replace('\n', line_end));
    }
}

#[test]
fn a_table_keeps_the_form_in_which_it_was_written() {
    let forms = [
        ("window.width = 5", "window.width = 6\nwindow.height = 7\n"),
        (
            "window = { width = 5, x = 1 }",
            "window = { height = 7, width = 6, x = 1 }\n",
        ),
        ("[Window]\nwidth = 5", "[Window]\nwidth = 6\nheight = 7\n"),
        ("# None.", "\n[window]\nwidth = 6\nheight = 7\n# None.\n"),
    ];
    for (before, after) in forms {
        let text = Edited::new(&format!("{LEAST}{before}")).change(|comfort| {
            comfort.window.width = 6;
            comfort.window.height = Some(7);
        });
        assert_eq!(text, format!("{LEAST}{after}"));
    }
}

#[test]
fn lists_keep_their_comments_when_items_come_and_go() {
    let lists = "keys = [\n  '#', # Odd.\n]\n\
                 [[monitors]]\nwidth = 1\n[[monitors]]\nwidth = 2 # Left.\nmake = 'Acme'\n";
    let text = Edited::new(&format!("{LEAST}{lists}")).change(|comfort| {
        comfort.keys.push("A".into());
        comfort.monitors.remove(0);
        comfort.monitors.push(Window::default());
    });
    let expected = "keys = [ # Odd.\n\"#\", \"A\"]\n\
                    [[monitors]]\nwidth = 2 # Left.\nmake = 'Acme'\n\n[[monitors]]\nwidth = 0\n";
    assert_eq!(text, format!("{LEAST}{expected}"));
}

#[test]
fn fields_and_choices_may_be_spelled_freely_but_the_keys_of_a_map_are_exact() {
    let file =
        Edited::new("Version = 1\n'MUSIC volume' = 3\nPace = 'Very-Fast'\n[Friends]\nBob = 1\n");
    let comfort: Comfort = file.store.load();
    assert_eq!(comfort.music_volume, 3);
    assert_eq!(comfort.pace, Pace::VeryFast);

    let text = file.change(|comfort| {
        comfort.friends.insert("bob".into(), 2);
    });
    assert!(text.ends_with("[Friends]\nBob = 1\nbob = 2\n"), "{text}");
    assert_eq!(take_warnings(), [""; 0]);
}

#[test]
fn a_wrong_setting_costs_only_itself_and_is_reported_once() {
    let text =
        "music_volume = 300\npace = 'brisk'\nkeys = ['A']\n[window]\nwidth = 5\nheight = 'tall'\n";
    let file = Edited::new(text);
    let comfort: Comfort = file.store.load();
    assert_eq!(comfort.keys, ["A"]);
    assert_eq!(comfort.window.width, 5);
    let warnings = take_warnings();
    let expected = [
        ("comfort.toml:1:", "from 0 to 255"),
        ("comfort.toml:2:", "`slow` or `very_fast`"),
        ("comfort.toml:6:", "from 0 to 65535"),
    ];
    assert_eq!(warnings.len(), expected.len(), "{warnings:?}");
    for (warning, (place, allowed)) in warnings.iter().zip(expected) {
        assert!(warning.contains(place), "{warning}");
        assert!(warning.contains(allowed), "{warning}");
    }

    let saved = file.change(|comfort| comfort.window.width = 6);
    assert_eq!(saved, text.replace("= 5", "= 6"));
    assert_eq!(take_warnings(), [""; 0]);
}

#[test]
fn a_save_that_replaces_a_wrong_value_keeps_a_copy_of_the_text() {
    let text = format!("{LEAST}[monitors]\nwidth = 5\n");
    let file = Edited::new(&text);
    file.change(|comfort| comfort.monitors.push(Window::default()));
    assert_eq!(file.read("comfort.old.toml"), text);
}

#[test]
fn an_unknown_key_and_a_repeated_one_are_reported_once() {
    let file = Edited::new(&format!("Pace = 'very_fast'\n{LEAST}musik = 2\n"));
    assert_eq!(file.store.load::<Comfort>().pace, Pace::Slow);
    let warnings = take_warnings().join("\n");
    let repeated = "comfort.toml:1:1: `Pace` is ignored: `pace` is given twice";
    assert!(warnings.contains(repeated), "{warnings}");
    let unknown = "comfort.toml:4:1: `musik` is ignored: the known keys are music_volume, pace";
    assert!(warnings.contains(unknown), "{warnings}");

    file.change(|comfort| comfort.keys.push("A".into()));
    assert_eq!(take_warnings(), [""; 0]);
}

#[test]
fn data_with_a_wrong_value_is_set_aside_whole() {
    #[derive(Default, Serialize, Deserialize)]
    struct Levels(BTreeMap<String, u8>);
    impl Saved for Levels {
        const NAME: &str = "comfort";
    }
    let file = Edited::new("first = 1\nsecond = -1");
    assert!(file.store.load::<Levels>().0.is_empty());
    assert_eq!(file.read("comfort.broken.toml"), "first = 1\nsecond = -1");
}

#[test]
fn a_key_that_the_game_reads_and_no_longer_writes_goes_at_the_next_save() {
    #[derive(Default, Serialize, Deserialize)]
    #[serde(default)]
    struct Purse {
        coins: u32,
        #[serde(skip_serializing)]
        old_coins: u32,
    }
    impl Saved for Purse {
        const NAME: &str = "comfort";
    }

    let edited = Edited::new("coins = 1\nold_coins = 5\n");
    for _start in 0..2 {
        let mut purse: Purse = edited.store.load();
        purse.coins += purse.old_coins;
        edited.store.save(&purse).unwrap();
    }
    assert_eq!(edited.store.load::<Purse>().coins, 6);
    assert_eq!(take_warnings(), [""; 0]);
}

#[test]
fn settings_whose_file_breaks_while_the_game_runs_keep_the_values_in_force() {
    let edited = Edited::new("music_volume = 7\npace = 'slow'\n");
    edited.store.load::<Comfort>();
    fs::write(edited.folder.path().join("comfort.toml"), "pace = 'sl").unwrap();
    edited
        .store
        .change_later(|comfort: &mut Comfort| comfort.pace = Pace::VeryFast);
    assert_eq!(edited.store.load::<Comfort>().music_volume, 7);
    assert_eq!(edited.read("comfort.broken.toml"), "pace = 'sl");
}
