use super::Looker;
use crate::value::{Leaf, LeafKind};
use glam::{Vec2, vec2};
use serde::Serialize;

#[derive(Clone, Serialize)]
struct Cave {
    miner_x: i32,
    miner_y: i32,
    lamp: Vec2,
    key: Option<u8>,
    bats: Vec<u32>,
    rocks: Vec<u8>,
}

fn cave() -> Cave {
    Cave {
        miner_x: 3,
        miner_y: 4,
        lamp: vec2(0.5, 1.5),
        key: None,
        bats: vec![],
        rocks: vec![1; 100],
    }
}

/// The path and kind of each leaf of `later`, after a first look at the untouched cave.
fn look_at(later: &Cave) -> Vec<(String, Leaf)> {
    let mut looker = Looker::default();
    looker.look(&cave());
    looker.note_paths();
    looker.look(later);
    let paths = looker.take_paths();
    let with_path = |leaf: &Leaf| (paths[&leaf.shape].general.clone(), *leaf);
    looker.leaves().iter().map(with_path).collect()
}

fn leaves_at(path: &str, kind: LeafKind, later: &Cave) -> Vec<Leaf> {
    let mut leaves = Vec::new();
    for (leafs_path, leaf) in look_at(later) {
        if leafs_path == path && leaf.kind == kind {
            leaves.push(leaf);
        }
    }
    leaves
}

#[test]
fn coordinates_are_joined_into_points() {
    let miner = leaves_at("miner_x, miner_y", LeafKind::IntegerPoint, &cave());
    assert_eq!(miner[0].numbers, [3.0, 4.0]);
    let lamp = leaves_at("lamp", LeafKind::FloatPoint, &cave());
    assert_eq!(lamp[0].numbers, [0.5, 1.5]);
}

#[test]
fn an_option_gives_its_presence_and_then_its_value() {
    assert_eq!(
        leaves_at("key", LeafKind::Variant, &cave())[0].variant,
        "None"
    );
    let mut later = cave();
    later.key = Some(7);
    assert_eq!(
        leaves_at("key", LeafKind::Variant, &later)[0].variant,
        "Some"
    );
    assert_eq!(leaves_at("key", LeafKind::Integer, &later)[0].bits, 7);
}

#[test]
fn items_that_come_and_go_share_a_shape_but_for_the_first() {
    let mut later = cave();
    later.bats = vec![10, 20, 30];
    let bats = leaves_at("bats[]", LeafKind::Integer, &later);
    assert_ne!(bats[0].shape, bats[1].shape);
    assert_eq!(bats[1].shape, bats[2].shape);
    assert_ne!(bats[1].id, bats[2].id);
}

#[test]
fn a_long_list_gives_only_the_few_items_that_have_changed() {
    let untouched = look_at(&cave()).len();
    let mut later = cave();
    later.rocks[..2].fill(0);
    assert_eq!(look_at(&later).len(), untouched + 2);
    assert_eq!(leaves_at("rocks", LeafKind::Changes, &later)[0].bits, 2);

    later.rocks[..50].fill(0);
    assert_eq!(look_at(&later).len(), untouched);
    assert_eq!(leaves_at("rocks", LeafKind::Changes, &later)[0].bits, 50);
}
