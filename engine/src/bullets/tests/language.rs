use super::*;
use crate::ErrorKind;

fn document(body: &str) -> String {
    format!("<bulletml>\n{body}</bulletml>")
}

/// The target is at (100, 0), so aimed shots fly right. The rank is 0.5.
fn run(source: &str, ticks: u32) -> (Pool, Option<crate::Error>) {
    let (patterns, mut pool) = ([Pattern::new("p.xml", source).unwrap()], Pool::new(200_000));
    pool.start(&patterns, 0, Vec2::ZERO, 0.5, ());
    (0..ticks)
        .for_each(|_| _ = pool.step_with_random(everywhere(), &patterns, || 0.25, |_| (1.0, ())));
    let error = pool.script_error(&patterns);
    (pool, error)
}

fn positions(source: &str, ticks: u32) -> Vec<[i32; 2]> {
    let mut positions: Vec<_> = run(source, ticks)
        .0
        .iter()
        .map(|bullet| bullet.position.round().as_ivec2().to_array())
        .collect();
    positions.sort_unstable();
    positions
}

fn top(actions: &str) -> String {
    document(&format!("<action label='top'>{actions}</action>"))
}

/// Where one bullet with these actions is after it has moved ten times, at first rightwards at 10.
fn steered(actions: &str) -> [i32; 2] {
    positions(
        &top(&format!(
            "<fire><speed>10</speed><bullet>{actions}</bullet></fire>"
        )),
        11,
    )[0]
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
        assert_eq!(
            positions(
                &top(&format!(
                    "<fire><speed>{expression}</speed><bullet/></fire>"
                )),
                2
            ),
            [[value, 0]],
            "{expression}"
        );
    }
}

#[test]
fn the_first_sequence_shot_is_aimed_and_a_repeat_runs_at_least_once() {
    let ring = |times| {
        let fire = "<fire><direction type='sequence'>90</direction><speed type='sequence'>1</speed><bullet/></fire>";
        positions(
            &top(&format!(
                "<repeat><times>{times}</times><action>{fire}</action></repeat>"
            )),
            11,
        )
    };
    assert_eq!(
        (ring("3.9"), ring("-2")),
        (vec![[-30, 0], [0, 20], [10, 0]], vec![[10, 0]])
    );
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
    let change = |what: &str, kind: &str, value: i32, term: u32| {
        let element = if what == "speed" {
            "changeSpeed"
        } else {
            "changeDirection"
        };
        steered(&format!(
            "<action><{element}><{what} type='{kind}'>{value}</{what}><term>{term}</term></{element}></action>"
        ))
    };
    assert_eq!(change("speed", "absolute", 0, 5), [30, 0]);
    assert_eq!(change("speed", "sequence", 1, 2), [117, 0]);
    assert_eq!(change("direction", "relative", 90, 1), [10, 90]);
    let (spin, slow) = (
        "<direction type='sequence'>360</direction>",
        "<speed>0</speed>",
    );
    let both = format!(
        "<changeDirection>{spin}<term>9</term></changeDirection><changeSpeed>{slow}<term>5</term></changeSpeed>"
    );
    assert_eq!(steered(&format!("<action>{both}</action>")), [30, 0]);
    assert_eq!(
        steered(&format!("<action>{}</action>", both.replace("360", "90"))),
        [6, 4]
    );
    // The shorter arc from 90 to 330 passes through 30.
    assert_eq!(change("direction", "absolute", 330, 2), [-25, -78]);
    assert_eq!(
        steered("<action><accel><vertical>4</vertical><term>2</term></accel></action>"),
        [100, 34]
    );
}

#[test]
fn a_sequence_goes_on_from_a_change_of_direction() {
    let turn = "<changeDirection><direction type='absolute'>200</direction><term>9</term></changeDirection>";
    assert_eq!(
        positions(
            &top(&format!(
                "{turn}<fire><direction type='sequence'>70</direction><bullet/></fire>"
            )),
            11
        ),
        [[-10, 0]]
    );
}

#[test]
fn a_bullets_second_action_starts_a_tick_later_unless_the_first_ends_in_a_wait() {
    let stop = "<action><changeSpeed><speed>0</speed><term>0</term></changeSpeed></action>";
    assert_eq!(steered(&format!("<action/>{stop}")), [20, 0]);
    assert_eq!(
        steered(&format!("<action><wait>3</wait></action>{stop}")),
        [40, 0]
    );
}

#[test]
fn horizontal_patterns_turn_absolute_directions_and_swap_the_axes() {
    let accel = "<action><accel><vertical>2</vertical><term>1</term></accel></action>";
    let source = top(&format!(
        "<fire><direction type='absolute'>90</direction><bullet>{accel}</bullet></fire>"
    ));
    assert_eq!(
        positions(
            &source.replace("<bulletml>", "<bulletml type='horizontal'>"),
            11
        ),
        [[18, -10]]
    );
}

#[test]
fn a_vanishing_bullet_fires_from_where_it_was_and_takes_its_script_along() {
    let (pool, _) = run(
        &top(
            "<fire><bullet><action><wait>5</wait><vanish/><fire><bullet/></fire><wait>9</wait></action></bullet></fire>",
        ),
        7,
    );
    assert_eq!(
        (
            pool.iter()
                .map(|bullet| bullet.position.x)
                .collect::<Vec<_>>(),
            pool.scripts.threads.len()
        ),
        (vec![5.0], 0)
    );
}

const BRANCHING: &str = "<action label='top'><repeat><times>999</times><action>
    <fire><direction type='sequence'>$rand*90</direction><bulletRef label='b'><param>3</param></bulletRef></fire><wait>1</wait>
    </action></repeat></action>
    <bullet label='b'><action><repeat><times>$1</times><action><wait>$rand*9</wait>
    <changeDirection><direction>0</direction><term>5</term></changeDirection><fire><speed>$1</speed><bullet/></fire>
    </action></repeat></action></bullet>";

#[test]
fn running_scripts_survive_snapshots_and_cancelling() {
    let patterns = [Pattern::new("p", &document(BRANCHING)).unwrap()];
    let run = |round_trip: bool| {
        let (mut pool, mut rng) = (Pool::<u8>::new(150), Rng::new(1));
        pool.start(&patterns, 0, Vec2::ZERO, 0.5, 0);
        for tick in 0..300 {
            pool.step_scripted(everywhere().hit_radius(9.0), &patterns, &mut rng, |shot| {
                (1.0, shot.parent + 1)
            });
            pool.cancel(vec2(tick as f32 % 20.0, 5.0), 3.0, |_| ());
            if round_trip {
                pool = postcard::from_bytes(&postcard::to_stdvec(&pool).unwrap()).unwrap();
                pool = serde_json::from_str(&serde_json::to_string(&pool).unwrap()).unwrap();
            }
        }
        assert!(pool.refused() > 0 && pool.iter().any(|bullet| bullet.data == 2));
        postcard::to_stdvec(&pool).unwrap()
    };
    assert_eq!(run(true), run(false));
}

#[test]
fn an_emitter_follows_its_enemy_and_stops_with_it() {
    let (patterns, mut pool) = (
        [Pattern::new("p", &document(BRANCHING)).unwrap()],
        Pool::new(9),
    );
    let [first, second] =
        [1, 2].map(|data| pool.start(&patterns, 0, Vec2::ZERO, 0.0, data).unwrap());
    pool.stop(first);
    assert!(!pool.move_emitter(first, Vec2::ONE) && pool.move_emitter(second, vec2(3.0, 4.0)));
    pool.step_scripted(everywhere(), &patterns, &mut Rng::new(1), |shot| {
        (1.0, shot.parent + shot.label.len())
    });
    assert_eq!(
        pool.iter()
            .map(|bullet| (bullet.position, bullet.data))
            .collect::<Vec<_>>(),
        [(vec2(3.0, 4.0), 3)]
    );
}

#[test]
fn runaway_scripts_meet_a_limit_that_names_the_place_but_a_waiting_recursion_does_not() {
    let error = |actions| run(&top(actions), 2000).1.map(|error| error.to_string());
    let spin = error("<repeat><times>999999999</times><action/></repeat>").unwrap();
    assert!(
        spin.starts_with("p.xml:2:") && spin.contains("<wait>"),
        "{spin}"
    );
    assert!(
        error("<actionRef label='top'/>")
            .unwrap()
            .contains("<wait>")
    );
    assert!(
        error("<wait>1</wait><actionRef label='top'/><vanish/>")
            .unwrap()
            .contains("1000 deep")
    );
    assert_eq!(
        error("<wait>1</wait><actionRef label='top'><param>$1+1</param></actionRef>"),
        None
    );
}

#[test]
fn errors_give_the_line_the_column_and_the_cause() {
    for (source, expected) in [
        (top("\n  <wiat/>"), "p.xml:3:3: <wiat> is not an element"),
        (
            top("<speed>1</speed>"),
            "p.xml:2:21: <speed> cannot be inside <action>",
        ),
        (
            top("<fireRef label='x'/>"),
            "p.xml:2:21: no <fire> has the label \"x\"",
        ),
        (
            top("<wait>1 + $rnak</wait>"),
            "p.xml:2:21: <wait> has a bad expression: expected a number",
        ),
        (
            top("<wait>(1</wait>"),
            "p.xml:2:21: <wait> has a bad expression: expected `)` at its end",
        ),
        (
            top("<fire/>"),
            "p.xml:2:21: <fire> needs a <bullet> or <bulletRef>",
        ),
        (
            document("<action label='main'/>"),
            "p.xml:1:1: no action has a label that starts with \"top\"",
        ),
        (top("<wait>"), "p.xml:2:27: it is not well-formed XML"),
    ] {
        let error = Pattern::new("p.xml", &source).unwrap_err().to_string();
        assert!(error.starts_with(expected), "{error}");
    }
}

#[test]
fn deep_nesting_is_refused_without_overflowing_the_stack() {
    let nested = top(&format!(
        "{}{}",
        "<action>".repeat(60_000),
        "</action>".repeat(60_000)
    ));
    assert!(
        Pattern::new("p", &nested)
            .unwrap_err()
            .cause()
            .contains("deep")
    );
    let brackets = top(&format!("<wait>{}1</wait>", "(-".repeat(200_000)));
    assert!(
        Pattern::new("p", &brackets)
            .unwrap_err()
            .cause()
            .contains("longer than 256")
    );
    assert_eq!(
        Pattern::new("p", &" ".repeat(2 << 20)).unwrap_err().kind(),
        ErrorKind::Limit
    );
}

#[test]
fn files_load_as_people_save_them() {
    let body = "<!DOCTYPE bulletml SYSTEM 'bulletml.dtd'>\r\n<!-- 弾幕 -->\r\n<bulletml xmlns='urn:x'><action label='top'>\
                <fire><bullet label='弾'><speed>1<!-- and -->\r\n+1</speed></bullet></fire></action></bulletml>";
    let declared = |encoding| format!("<?xml version=\"1.0\" encoding=\"{encoding}\"?>\r\n{body}");
    let utf16 = format!("\u{feff}{}", declared("UTF-16"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for bytes in [
        format!("\u{feff}{body}").into_bytes(),
        encoding_rs::SHIFT_JIS
            .encode(&declared("Shift_JIS"))
            .0
            .into(),
        utf16,
    ] {
        assert_eq!(
            &*Pattern::from_bytes("p", &bytes).unwrap().program().labels[0],
            "弾"
        );
    }
}
