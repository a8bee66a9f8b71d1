//! Two stores in one folder, as two copies of a game have.

use super::saved::Saved;
use super::store::Store;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Progress {
    level: u32,
    coins: u32,
    times: BTreeMap<String, u32>,
}

impl Saved for Progress {
    const NAME: &str = "progress";
}

#[test]
fn each_copy_saves_only_what_it_has_changed() {
    let folder = tempfile::tempdir().unwrap();
    let first = Store::in_folder(&folder);
    let second = Store::in_folder(&folder);
    let mut of_first: Progress = first.load();
    let mut of_second: Progress = second.load();

    of_first.level = 1;
    of_first.times.insert("cave".into(), 10);
    first.save(&of_first).unwrap();
    of_second.coins = 5;
    of_second.times.insert("hill".into(), 20);
    second.save(&of_second).unwrap();
    of_first.times.remove("cave");
    first.save(&of_first).unwrap();
    of_second.coins = 6;
    second.save(&of_second).unwrap();

    let expected = Progress {
        level: 1,
        coins: 6,
        times: [("hill".into(), 20)].into(),
    };
    assert_eq!(first.load::<Progress>(), expected);
}

#[test]
fn a_save_undoes_the_changes_of_its_own_copy() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::in_folder(&folder);
    let at_first: Progress = store.load();
    store.change_later(|progress: &mut Progress| progress.level = 9);
    store.save(&at_first).unwrap();
    assert_eq!(store.load::<Progress>(), at_first);
}

#[test]
fn changes_that_two_copies_make_at_the_same_moment_all_count() {
    let folder = tempfile::tempdir().unwrap();
    let copies = [(); 2].map(|()| Store::in_folder(&folder).with_background_saves());
    for _ in 0..10 {
        for copy in &copies {
            copy.change_later(|progress: &mut Progress| progress.coins += 1);
        }
        for copy in &copies {
            copy.wait_for_saves();
        }
    }
    assert_eq!(copies[0].load::<Progress>().coins, 20);
}
