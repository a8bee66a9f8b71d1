use super::collection::Entities;
use super::handle::Handle;
use crate::value::{StateHasher, Tree, from_tokens, to_tokens};
use proptest::prelude::*;
use std::collections::BTreeMap;
use twox_hash::XxHash3_64;

/// Slot 0 is in its second generation, and slot 1 is free.
fn reused() -> Entities<u8> {
    let mut entities = Entities::from_iter([5, 6, 7]);
    entities.retain(|_, value| *value == 7);
    entities.insert(8);
    entities
}

fn from_json(json: &str) -> Result<Entities<u8>, String> {
    serde_json::from_str(json).map_err(|error| error.to_string())
}

#[test]
fn the_stored_forms_and_the_hash_never_change() {
    let entities = reused();
    let handle = entities.handles().next().unwrap();
    let state = (entities, handle);

    let dump = concat!(
        r#"[[{"generation": 1, "value": 8}, {"generation": 1, "value": null}, "#,
        r#"{"generation": 0, "value": 7}], "0v1"]"#
    );
    assert_eq!(Tree::of(&state).unwrap().to_string(), dump);
    let packed = [3, 1, 1, 8, 1, 0, 0, 1, 7, 0, 1];
    assert_eq!(postcard::to_stdvec(&state).unwrap(), packed);

    let hashed: [&[u8]; 6] = [
        &[3, 0, 0, 0],
        &[1, 0, 0, 0, 1, 8],
        &[1, 0, 0, 0, 0],
        &[0, 0, 0, 0, 1, 7],
        &[0, 0, 0, 0, 1, 0, 0, 0],
        &[0],
    ];
    let expected = XxHash3_64::oneshot(&hashed.concat());
    assert_eq!(StateHasher::default().hash(&state).unwrap(), [expected]);
}

#[test]
fn a_new_entity_takes_the_lowest_free_slot_and_is_visited_there() {
    let mut entities = reused();
    entities.insert(9);
    let last = entities.insert_with(|handle| handle.slot() as u8);
    assert_eq!(format!("{entities:?}"), "{0v1: 8, 1v1: 9, 2v0: 7, 3v0: 3}");
    assert_eq!(entities.handles().max(), Some(last));
}

#[test]
fn two_entities_change_together_only_if_both_are_there_and_differ() {
    let mut entities = Entities::new();
    let [a, b, c] = [1, 2, 3].map(|value| entities.insert(value));
    let (first, second) = entities.get_pair_mut(b, a).unwrap();
    *first += 10;
    *second += 20;
    assert_eq!([entities[a], entities[b]], [21, 12]);

    entities.remove(c);
    entities.insert(4);
    assert_eq!(entities.get_pair_mut(a, a), None);
    assert_eq!(entities.get_pair_mut(a, c), None);
    assert_eq!(entities.get_pair_mut(c, a), None);
}

#[test]
#[should_panic(expected = "the entity 0v0 is gone")]
fn indexing_with_a_handle_from_before_a_clear_panics_with_its_name() {
    let mut entities = Entities::new();
    let handle = entities.insert(1);
    entities.clear();
    entities.insert(2);
    entities[handle] += 1;
}

#[test]
fn a_slot_whose_generations_run_out_is_never_used_again() {
    let mut entities = from_json(r#"[{"generation": 4294967294, "value": 1}]"#).unwrap();
    entities.clear();
    let mut copy: Entities<u8> = from_tokens(&to_tokens(&entities).unwrap()).unwrap();
    assert_eq!(entities.insert(2).to_string(), "1v0");
    assert_eq!(copy.insert(2).to_string(), "1v0");
    assert_eq!(entities.len(), 1);
}

#[test]
fn damaged_data_is_an_error() {
    let error = from_json(r#"[{"generation": 4294967295, "value": 1}]"#).unwrap_err();
    assert!(error.contains("slot 0 has an entity"), "{error}");
    for text in [r#""3""#, r#""v""#, r#""1v-1""#, r#""4294967296v0""#] {
        let error = serde_json::from_str::<Handle<u8>>(text).unwrap_err();
        assert!(error.to_string().contains("a handle such as"), "{error}");
    }
    let huge_length = [0xff, 0xff, 0xff, 0xff, 0x0f];
    assert!(postcard::from_bytes::<Entities<u8>>(&huge_length).is_err());
}

#[derive(Clone, Copy, Debug)]
enum Change {
    Insert(u8),
    /// Picks among all the handles that were ever given out.
    Remove(usize),
    KeepBelow(u8),
}

fn changes() -> impl Strategy<Value = Vec<Change>> {
    let change = prop_oneof![
        6 => any::<u8>().prop_map(Change::Insert),
        5 => any::<usize>().prop_map(Change::Remove),
        1 => any::<u8>().prop_map(Change::KeepBelow),
    ];
    prop::collection::vec(change, 0..60)
}

proptest! {
    #[test]
    fn it_acts_as_a_map_with_fresh_keys_and_saving_changes_nothing(changes in changes()) {
        let mut entities = Entities::new();
        let mut saved = Entities::new();
        let mut model = BTreeMap::new();
        let mut given = Vec::new();
        for change in changes {
            match change {
                Change::Insert(value) => {
                    let handle = entities.insert(value);
                    prop_assert_eq!(saved.insert(value), handle);
                    prop_assert!(!given.contains(&handle));
                    given.push(handle);
                    model.insert(handle, value);
                }
                Change::Remove(_) if given.is_empty() => {}
                Change::Remove(pick) => {
                    let handle = given[pick % given.len()];
                    prop_assert_eq!(entities.remove(handle), model.remove(&handle));
                    saved.remove(handle);
                }
                Change::KeepBelow(limit) => {
                    entities.retain(|_, value| *value < limit);
                    saved.retain(|_, value| *value < limit);
                    model.retain(|_, value| *value < limit);
                }
            }
            saved = postcard::from_bytes(&postcard::to_stdvec(&saved.clone()).unwrap()).unwrap();
            prop_assert_eq!(&saved, &entities);
            prop_assert_eq!([entities.len(), saved.len()], [model.len(); 2]);
            prop_assert!(entities.handles().eq(model.keys().copied()));
            prop_assert!(entities.values_mut().eq(model.values_mut()));
        }
        for handle in given {
            prop_assert_eq!(entities.get(handle), model.get(&handle));
        }
    }
}
