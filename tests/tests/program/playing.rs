//! Playing and watching by the keyboard, from the keys to the files that they leave.

use crate::desk::{Desk, OPTIONS, REPLAYS, SCORES, VIDEO, assert_contains};
use crate::process::wait_until;
use refrain::rules::{Act, Game};
use tierce::graphics::{Color, Image};
use tierce::input::Action;
use tierce::replay::{Info, Playback, Verdict, verify};
use tierce::sim::Ending;

/// Keys that pause a game and choose a row of its menu.
const START_AGAIN: &str = "Escape Down Return";
const OPEN_OPTIONS: &str = "Escape Down Down Return";

fn saved_scores(desk: &Desk) -> Vec<toml::Value> {
    desk.read_toml(SCORES)["score"].as_array().unwrap().clone()
}

#[test]
#[ignore = "needs what `tests/run` installs"]
fn real_keys_play_a_stage_and_the_recording_verifies() {
    let desk = Desk::of_returning_player();
    // Such a run sets no score, so leaving it asks for no name.
    let mut game = desk.start("play --seed 1 --invulnerable true --player Guest --record k.replay");
    desk.xdotool("keydown z keydown Left");
    desk.wait_for_ticks("k.replay", 60);
    // X goes down and up within one frame, and must still count.
    desk.xdotool("keyup Left keydown Shift_L keydown Right key --delay 0 x");
    desk.wait_for_ticks("k.replay", 200);
    desk.xdotool("keyup Shift_L keyup Right keyup z");
    // Pause, and leave.
    desk.keys_in_turn("Escape Up");
    desk.keys("Return");
    assert_eq!(game.status(), 0);

    let file = desk.path("k.replay");
    assert!(desk.run(0, "verify k.replay").starts_with("k.replay: ok"));
    assert_eq!(Info::read(&file).unwrap().header.player, "Guest");

    let mut playback = Playback::<Game>::open(file).unwrap();
    let mut presses = Vec::new();
    let mut ship_xs = Vec::new();
    while playback.step().unwrap() {
        let run = playback.run();
        for &act in Act::ALL {
            if run.input().pressed(act) {
                presses.push(act);
            }
        }
        ship_xs.push(run.state().players[0].ship.position.x);
    }
    presses.sort_by_key(|act| act.index());
    assert_eq!(
        presses,
        [Act::Left, Act::Right, Act::Fire, Act::Focus, Act::Refrain]
    );
    let leftmost = ship_xs
        .iter()
        .copied()
        .fold(f32::MAX, tierce::sim::math::min);
    assert!(leftmost < 100.0);
    assert!(*ship_xs.last().unwrap() > leftmost);
}

fn is_gold(color: Color) -> bool {
    let [red, green, blue, _] = color.to_bytes();
    red > 160 && green > 130 && blue < 110
}

/// The result takes no keys while it fades in. After that it names the high score, in gold.
fn shows_a_high_score(image: &Image) -> bool {
    let has_gold = |x| (127..143).any(|y| is_gold(image.pixel(x, y)));
    // The line is far wider than any gold bullet that might lie there.
    (250..390).filter(|&x| has_gold(x)).count() > 50
}

#[test]
#[ignore = "needs what `tests/run` installs"]
fn from_the_title_through_a_pause_and_a_game_over_to_the_replay_in_the_browser() {
    let desk = Desk::with_display();
    let mut game = desk.start("--speed 3");

    // Arcade, on Virtuoso, in place of the lesson that a first game offers.
    desk.keys_in_turn("Down Return Down Left Up Return");
    desk.wait_for_text(OPTIONS, "has_met_lesson = true");

    // Turn the music down, and go on.
    desk.keys_in_turn(OPEN_OPTIONS);
    desk.keys_in_turn("Down Down Left");
    desk.wait_for_text(OPTIONS, "music = 6");
    desk.keys_in_turn("Escape Escape");

    // The ship stands still until it loses, and the offer of a continue runs out.
    desk.wait_for_text(SCORES, "virtuoso");
    wait_until("the result", || shows_a_high_score(&desk.screenshot()));

    desk.keys_in_turn("a d a Return");
    desk.wait_for_text(SCORES, r#"name = "ada""#);

    // Leave, open the browser, and watch its first replay.
    desk.keys_in_turn("Up Up Return Down Down Down Down Down Return Return");
    // Taking the replay over shows that the browser found it and opened the viewer.
    desk.keys_in_turn("Home t");
    desk.wait_for_replays(2);
    game.signal("TERM");
    assert_eq!(game.status(), 0);

    let replays = desk.files(REPLAYS);
    let played = verify::<Game>(&replays[0]);
    let taken_over = verify::<Game>(&replays[1]);
    assert_eq!(played.verdict, Verdict::Ok);
    assert_eq!(taken_over.verdict, Verdict::Ok);
    assert_eq!(taken_over.info.unwrap().header.tags["practice"], "true");

    let scores = saved_scores(&desk);
    let result = played.result.unwrap();
    assert_eq!(scores.len(), 1, "practice sets no score");
    assert_eq!(scores[0]["points"].as_integer(), Some(result.score));
    assert_eq!(result.ending, Some(Ending::Lost));
    assert!(replays[0].ends_with(scores[0]["replay"].as_str().unwrap()));
}

/// Whether a kill here falls inside a save is chance. The tests in `saving.rs` make sure of it.
#[test]
#[ignore = "needs what `tests/run` installs"]
fn scores_and_options_outlive_a_killed_game() {
    let desk = Desk::of_returning_player();
    let old_score = "[[score]]
        endless = false
        difficulty = 'easy'
        name = 'Zoë'
        points = 1
        reached = 1
        won = false
        slowdown = 0.0";
    desk.write(SCORES, old_score);

    let game = desk.start("play --seed 1 --difficulty easy --speed 3 --record a.replay");
    desk.xdotool("keydown z");
    desk.wait_for_ticks("a.replay", 400);
    desk.xdotool("keyup z");

    // Starting again saves a score. Each look at the file meanwhile must find it whole.
    desk.keys_in_turn(START_AGAIN);
    wait_until("a score", || saved_scores(&desk).len() > 1);

    // Each change of an option saves them all, so the kill falls among saves.
    desk.keys_in_turn(OPEN_OPTIONS);
    desk.keys_in_turn("Up Up Right");
    desk.wait_for_text(OPTIONS, "calm");
    desk.xdotool("key --delay 17 --repeat 9 Right");
    game.kill();

    let options = desk.read_toml(OPTIONS);
    assert_eq!(options["has_met_lesson"].as_bool(), Some(true));
    assert_eq!(saved_scores(&desk).len(), 2);
    assert_contains(&desk.read(SCORES), "Zoë");
}

#[test]
#[ignore = "needs what `tests/run` installs"]
fn a_rebound_key_and_a_turned_screen_hold_after_a_restart() {
    let desk = Desk::of_returning_player();
    let game = desk.start("");
    // The options, and in them the keys.
    desk.keys_in_turn("Up Up Up Return Down Return");
    // Bind Fire to Q, and go back.
    desk.keys_in_turn("Down Down Down Down Down Return q Escape");
    // Turn the screen.
    desk.keys_in_turn("Down Down Down Down Right");
    desk.wait_for_text(VIDEO, "turns = 1");
    game.kill();

    let _game = desk.start("play --record q.replay");
    desk.xdotool("keydown q");
    desk.wait_for_ticks("q.replay", 60);
    let mut playback = Playback::<Game>::open(desk.path("q.replay")).unwrap();
    playback.seek(u32::MAX).unwrap();
    assert!(playback.run().input().held(Act::Fire));

    // On its side, the ship that was at the bottom is on the left.
    wait_until("the ship", || {
        desk.screenshot().pixel(60, 180) == Color::WHITE
    });
}

/// The picture without its top part, where the messages about earlier screenshots are.
fn pixels_below_the_messages(image: &Image) -> Vec<Color> {
    let mut pixels = Vec::new();
    for y in 160..480 {
        for x in 0..640 {
            pixels.push(image.pixel(x, y));
        }
    }
    pixels
}

#[test]
#[ignore = "needs what `tests/run` installs"]
fn a_killed_game_leaves_a_truncated_replay_that_the_viewer_plays_and_steps_through() {
    let desk = Desk::of_returning_player();
    let game = desk.start("play --stage 1 --part 1 --record killed.replay");
    desk.wait_for_ticks("killed.replay", 150);
    game.kill();
    assert_contains(&desk.run(4, "verify killed.replay"), "truncated");

    let mut viewer = desk.start("watch killed.replay");
    let picture_after = |keys| {
        desk.keys_in_turn(keys);
        pixels_below_the_messages(&desk.screenshot())
    };
    // Pause, hide the help, and go to the tick before the last.
    let first = picture_after("space h End Left");
    let a_tick_earlier = picture_after("Left");
    let back_again = picture_after("Right Right Left");
    assert!(first != a_tick_earlier);
    assert!(first == back_again);

    desk.keys("Escape");
    assert_eq!(viewer.status(), 0);
}
