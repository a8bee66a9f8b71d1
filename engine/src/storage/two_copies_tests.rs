//! Two stores in one folder, as two copies of a game have.

use super::saved::Saved;
use super::store::Store;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Choices {
    level: u32,
    coins: u32,
    times: BTreeMap<String, u32>,
}

impl Saved for Choices {
    const NAME: &str = "choices";
    const IS_SETTINGS: bool = true;
}

#[test]
fn each_copy_saves_only_what_it_has_changed() {
    let folder = tempfile::tempdir().unwrap();
    let first = Store::in_folder(&folder);
    let second = Store::in_folder(&folder);
    let mut of_first: Choices = first.load();
    let mut of_second: Choices = second.load();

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

    let expected = Choices {
        level: 1,
        coins: 6,
        times: [("hill".into(), 20)].into(),
    };
    assert_eq!(first.load::<Choices>(), expected);
}

#[test]
fn a_save_undoes_the_changes_of_its_own_copy() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::in_folder(&folder);
    let at_first: Choices = store.load();
    store.change_later(|choices: &mut Choices| choices.level = 9);
    store.save(&at_first).unwrap();
    assert_eq!(store.load::<Choices>(), at_first);
}

#[test]
fn changes_that_two_copies_make_at_the_same_moment_all_count() {
    let folder = tempfile::tempdir().unwrap();
    let copies = [(); 2].map(|()| Store::in_folder(&folder).with_background_saves());
    for _ in 0..10 {
        for copy in &copies {
            copy.change_later(|choices: &mut Choices| choices.coins += 1);
        }
        for copy in &copies {
            copy.wait_for_saves();
        }
    }
    assert_eq!(copies[0].load::<Choices>().coins, 20);
}

#[test]
fn progress_is_saved_whole_and_never_mixed_with_another_copys() {
    #[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
    struct Hero {
        gold: u32,
        swords: u32,
    }
    impl Saved for Hero {
        const NAME: &str = "hero";
    }

    let folder = tempfile::tempdir().unwrap();
    let [buyer, earner] = [(); 2].map(|()| Store::in_folder(&folder));
    let mut rich: Hero = earner.load();
    buyer.save(&Hero { gold: 0, swords: 1 }).unwrap();
    rich.gold = 9;
    earner.save(&rich).unwrap();
    assert_eq!(buyer.load::<Hero>(), rich);
}
