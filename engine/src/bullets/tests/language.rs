//! What each part of BulletML does.

use super::common::{document, pattern, positions, repeat, run, top};

/// Where one bullet with these actions is after it has moved ten times, at first rightwards at 10.
fn steered(actions: &str) -> [i32; 2] {
    let fire = format!("<fire><speed>10</speed><bullet>{actions}</bullet></fire>");
    positions(&top(&fire), 11)[0]
}

fn steered_by(commands: &str) -> [i32; 2] {
    steered(&format!("<action>{commands}</action>"))
}

fn change_speed(kind: &str, value: i32, term: u32) -> String {
    format!("<changeSpeed><speed type='{kind}'>{value}</speed><term>{term}</term></changeSpeed>")
}

fn change_direction(kind: &str, value: i32, term: u32) -> String {
    let direction = format!("<direction type='{kind}'>{value}</direction>");
    format!("<changeDirection>{direction}<term>{term}</term></changeDirection>")
}

fn fire_towards(degrees: i32) -> String {
    format!("<fire><direction type='absolute'>{degrees}</direction><bullet/></fire>")
}

#[test]
fn expressions_follow_precedence_and_a_missing_parameter_is_one() {
    for (expression, value) in [
        ("1+2*3", 7),
        ("2*-(1\n+ 2)", -6),
        ("17%5", 2),
        ("$rank*8+$rand*8", 6),
        ("$3+.5*2", 2),
        ("1/0", 0),
        ("9-3-2", 4),
    ] {
        let fire = format!("<fire><speed>{expression}</speed><bullet/></fire>");
        assert_eq!(positions(&top(&fire), 2), [[value, 0]], "{expression}");
    }
}

#[test]
fn the_first_sequence_shot_is_aimed_and_a_repeat_runs_at_least_once() {
    let fire = "<fire><direction type='sequence'>90</direction>
                <speed type='sequence'>1</speed><bullet/></fire>";
    let three = positions(&top(&repeat("3.9", fire)), 11);
    assert_eq!(three, [[-30, 0], [0, 20], [10, 0]]);
    assert_eq!(positions(&top(&repeat("-2", fire)), 11), [[10, 0]]);
}

#[test]
fn tops_run_in_parallel_waits_are_truncated_and_a_bullets_own_values_win() {
    let source = document(
        "<action label='top1'><wait>2.9</wait><wait>0</wait><fireRef label='f'><param>180</param></fireRef></action>
         <action label='top2'><fireRef label='f'><param>0</param></fireRef></action>
         <fire label='f'><direction>33</direction><bulletRef label='b'><param>$1</param></bulletRef></fire>
         <bullet label='b'/> <bullet label='b'><direction type='absolute'>$1</direction></bullet>",
    );
    assert_eq!(positions(&source, 11), [[0, -10], [0, 8]]);
}

#[test]
fn changes_start_on_the_next_tick_and_are_linear() {
    assert_eq!(steered_by(&change_speed("absolute", 0, 5)), [30, 0]);
    assert_eq!(steered_by(&change_speed("sequence", 1, 2)), [117, 0]);
    assert_eq!(steered_by(&change_direction("relative", 90, 1)), [10, 90]);
    let accel = "<accel><vertical>4</vertical><term>2</term></accel>";
    assert_eq!(steered_by(accel), [100, 34]);
}

#[test]
fn a_bullet_can_turn_and_slow_down_at_once() {
    let slow_down = change_speed("absolute", 0, 5);
    let whole_turns = change_direction("sequence", 360, 9);
    assert_eq!(steered_by(&(whole_turns + &slow_down)), [30, 0]);
    let quarter_turns = change_direction("sequence", 90, 9);
    assert_eq!(steered_by(&(quarter_turns + &slow_down)), [6, 4]);
}

#[test]
fn a_turn_takes_the_shorter_arc() {
    // From 90 to 330, that passes through 30.
    let turn = change_direction("absolute", 330, 2);
    assert_eq!(steered_by(&turn), [-25, -78]);
}

#[test]
fn a_sequence_goes_on_from_a_change_of_direction() {
    let turn = change_direction("absolute", 200, 9);
    let fire = "<fire><direction type='sequence'>70</direction><bullet/></fire>";
    assert_eq!(positions(&top(&(turn + fire)), 11), [[-10, 0]]);
}

#[test]
fn a_bullets_second_action_starts_a_tick_later_unless_the_first_ends_in_a_wait() {
    let stop = format!("<action>{}</action>", change_speed("absolute", 0, 0));
    assert_eq!(steered(&format!("<action/>{stop}")), [20, 0]);
    let wait = "<action><wait>3</wait></action>";
    assert_eq!(steered(&format!("{wait}{stop}")), [40, 0]);
}

#[test]
fn horizontal_patterns_turn_absolute_directions_and_swap_the_axes() {
    let source = top("<fire><direction type='absolute'>90</direction><bullet>
        <action><accel><vertical>2</vertical><term>1</term></accel></action></bullet></fire>");
    // libBulletML takes the misspelt one too.
    for root in [
        "<bulletml type='horizontal'>",
        "<bulletml typ='horizontal'>",
    ] {
        let horizontal = source.replace("<bulletml>", root);
        assert_eq!(positions(&horizontal, 11), [[18, -10]], "{root}");
    }
}

#[test]
fn a_vanishing_bullet_fires_from_where_it_was_and_takes_its_script_along() {
    let source = top("<fire><bullet><action>
        <wait>5</wait><vanish/><fire><bullet/></fire><wait>9</wait>
        </action></bullet></fire>");
    let pool = run(&pattern(&source), 7);
    let xs: Vec<f32> = pool.iter().map(|bullet| bullet.position.x).collect();
    assert_eq!(xs, [5.0]);
    assert!(pool.scripts.threads.is_empty());
}

// The positions in the tests below are libBulletML's.

#[test]
fn a_repeat_runs_all_its_actions_from_the_first_that_is_written_in_place() {
    let up = format!("<action>{}<wait>3</wait></action>", fire_towards(0));
    let right = format!("<action>{}</action>", fire_towards(90));
    let right_by_label = "<actionRef label='right'/>";
    let twice = |actions: &str| {
        let source = document(&format!(
            "<action label='top'><repeat><times>2</times>{actions}</repeat></action>
             <action label='right'>{}</action>",
            fire_towards(90)
        ));
        positions(&source, 60)
    };

    let both = [[0, -59], [0, -56], [53, 0], [56, 0]];
    assert_eq!(twice(&format!("{up}{right}")), both);
    assert_eq!(twice(&format!("{up}{right_by_label}")), both);
    assert_eq!(twice(&right_by_label.repeat(2)), [[59, 0]; 4]);
    assert_eq!(twice(&format!("{right_by_label}{up}")), both[..2]);
}

#[test]
fn a_fire_fires_all_its_bullets_and_each_goes_on_from_the_one_before() {
    let source = document(
        "<action label='top'><fire><speed>2</speed>
           <bullet><direction type='absolute'>90</direction></bullet>
           <bullet><speed>3</speed></bullet>
           <bulletRef label='b'/>
         </fire></action>
         <bullet label='b'><direction type='sequence'>90</direction></bullet>",
    );
    assert_eq!(positions(&source, 60), [[0, 177], [118, 0], [177, 0]]);
}

#[test]
fn of_two_speeds_the_first_counts() {
    let source = top("<fire><speed>4</speed><speed>1</speed><bullet/></fire>");
    assert_eq!(positions(&source, 11), [[40, 0]]);
}
