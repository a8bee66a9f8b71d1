//! Running scripts as a game meets them: through emitters, snapshots and cancelling.

use super::common::{document, everywhere, pattern, repeat, top};
use crate::bullets::field::InstructionSet;
use crate::bullets::{Pool, Shot};
use glam::{Vec2, vec2};
use tierce_core::sim::Rng;

/// A spiral of bullets that each turn and fire three more.
const BRANCHING: &str = "<action label='top'><repeat><times>999</times><action>
    <fire><direction type='sequence'>$rand*90</direction><bulletRef label='b'><param>3</param></bulletRef></fire><wait>1</wait>
    </action></repeat></action>
    <bullet label='b'><action><repeat><times>$1</times><action><wait>$rand*9</wait>
    <changeDirection><direction>0</direction><term>5</term></changeDirection><fire><speed>$1</speed><bullet/></fire>
    </action></repeat></action></bullet>";

/// Runs [`BRANCHING`] in a pool that is too small, and returns the pool's last bytes. Each bullet's
/// data is its generation.
fn run_branching(after_each_tick: fn(Pool<u8>) -> Pool<u8>) -> Vec<u8> {
    let patterns = [pattern(&document(BRANCHING))];
    let arena = everywhere().hit_radius(9.0);
    let mut rng = Rng::new(1);
    let mut pool = Pool::<u8>::new(150);
    pool.start(&patterns, 0, Vec2::ZERO, 0.5, 0);
    for tick in 0..300 {
        pool.step_scripted(arena, &patterns, &mut rng, |shot| (1.0, shot.parent + 1));
        pool.cancel(vec2(tick as f32 % 20.0, 5.0), 3.0, |_| ());
        pool = after_each_tick(pool);
    }
    assert!(pool.refused() > 0);
    assert!(pool.iter().any(|bullet| bullet.data == 2));
    postcard::to_stdvec(&pool).unwrap()
}

fn through_bytes_and_json(pool: Pool<u8>) -> Pool<u8> {
    let bytes = postcard::to_stdvec(&pool).unwrap();
    let pool: Pool<u8> = postcard::from_bytes(&bytes).unwrap();
    let json = serde_json::to_string(&pool).unwrap();
    serde_json::from_str(&json).unwrap()
}

#[test]
fn running_scripts_survive_snapshots_and_cancelling() {
    let undisturbed = run_branching(std::convert::identity);
    assert_eq!(run_branching(through_bytes_and_json), undisturbed);
}

#[test]
fn an_emitter_follows_its_enemy_and_stops_with_it() {
    let patterns = [pattern(&document(BRANCHING))];
    let mut pool = Pool::new(9);
    let first = pool.start(&patterns, 0, Vec2::ZERO, 0.0, 1).unwrap();
    let second = pool.start(&patterns, 0, Vec2::ZERO, 0.0, 2).unwrap();
    pool.stop(first);
    assert!(!pool.move_emitter(first, Vec2::ONE));
    assert!(pool.move_emitter(second, vec2(3.0, 4.0)));

    let dress = |shot: Shot<usize>| (1.0, shot.parent + shot.label.len());
    pool.step_scripted(everywhere(), &patterns, &mut Rng::new(1), dress);
    assert_eq!(pool.len(), 1);
    let bullet = pool.iter().next().unwrap();
    assert_eq!(bullet.position, vec2(3.0, 4.0));
    assert_eq!(bullet.data, 3);
}

/// A pool's bytes after each tick, while its bullets wait, turn, speed up and drift side by side.
fn glide_with(instructions: InstructionSet) -> Vec<Vec<u8>> {
    let term = "<term>$rand * 90</term>";
    let turn =
        format!("<changeDirection><direction>$rand * 360</direction>{term}</changeDirection>");
    let speed_up = format!("<changeSpeed><speed>$rand * 4 - 2</speed>{term}</changeSpeed>");
    let drift = format!("<accel><vertical>$rand - 0.5</vertical>{term}</accel>");
    let wait = "<wait>$rand * 40</wait>";
    let course = [wait, &turn, wait, &speed_up, wait, &drift, wait].concat();
    let fire = format!(
        "<fire><direction type='sequence'>45</direction><bullet><action>{course}</action></bullet></fire>"
    );
    let patterns = [pattern(&top(&repeat(
        999,
        &format!("{fire}<wait>1</wait>"),
    )))];

    let mut rng = Rng::new(1);
    let mut pool = Pool::new(1000);
    pool.scratch.instructions = instructions;
    pool.start(&patterns, 0, Vec2::ZERO, 0.5, ());
    let mut states = Vec::new();
    for _ in 0..200 {
        pool.step_scripted(everywhere(), &patterns, &mut rng, |_| (1.0, ()));
        states.push(postcard::to_stdvec(&pool).unwrap());
    }
    assert!(pool.scripts.sleeps.len() > 64);
    states
}

#[test]
fn bullets_glide_alike_in_every_instruction_set() {
    let sets = InstructionSet::all();
    let baseline = glide_with(sets[0]);
    for set in sets {
        assert!(glide_with(set) == baseline, "{set:?}");
    }
}
