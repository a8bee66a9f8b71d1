//! Shows made-up scenes in both layouts, and reads what is written.

use super::backing::Backing;
use super::facts::Stakes;
use super::hint::{HintPlace, presence};
use super::label::{LARGE, Label};
use super::overlay::Hud;
use super::strip::STRIP;
use crate::rules::Act;
use crate::scene::{
    Banner, Card, Count, Ledger, Motion, Offer, Player, Room, RunKind, Scene, Source, Undo,
};
use crate::view::frame::centered;
use crate::view::palette::TEXT;
use tierce::app::{Context, Flow, Screen, Store};
use tierce::prelude::*;
use tierce::testing::Harness;

const WIDE: u32 = 640;
const TALL: u32 = 360;

struct Still {
    scene: Scene,
    hud: Hud,
}

impl Screen for Still {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        // This stands for a visit to the options.
        if context.devices().pressed(Key::Tab) {
            let mut bindings = context.bindings::<Act>();
            bindings.rebind(0, Act::Refrain, Key::Space);
            bindings.rebind(0, Act::Up, Key::W);
            context.set_bindings(bindings);
            self.hud.keys.forget_bindings();
        }
        self.hud.keys.refresh(context, &self.scene);
        Ok(Flow::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        centered(canvas, |canvas| {
            self.hud.draw(canvas, &self.scene, Stakes::None, false);
        });
    }
}

/// Shows a scene of rules 2 with one player, after `change` has made it what a test needs.
fn show(width: u32, change: impl FnOnce(&mut Scene)) -> Harness {
    show_on(Hud::new(), width, change)
}

fn show_on(hud: Hud, width: u32, change: impl FnOnce(&mut Scene)) -> Harness {
    let mut scene = lone_ship(vec2(180.0, 420.0));
    scene.progress.round = 2;
    scene.tally.multiplier = 1;
    scene.tally.ledger = Some(Ledger::default());
    change(&mut scene);
    let app = crate::app().layout(Layout::new(width, 480));
    let mut game = Harness::show(app, Store::none(), |_| Ok(Still { scene, hud })).unwrap();
    game.frames(2).unwrap();
    game
}

fn lone_ship(place: Vec2) -> Scene {
    let mut player = Player::default();
    player.ship.motion = Motion::new(place, place);
    Scene {
        players: vec![player],
        ..Scene::default()
    }
}

/// Each `|` in `pieces` stands between two texts that were drawn one after the other.
#[track_caller]
fn assert_shows(game: &Harness, pieces: &str) {
    let text = game.text().replace('\n', "|");
    assert!(text.contains(pieces), "no {pieces:?} in {text}");
}

#[test]
fn a_hint_names_the_keys_of_the_device_in_use_as_they_are_bound_now() {
    let mut game = show(TALL, |scene| scene.hint = "{move}, {refrain} {x}".into());
    assert_shows(&game, "|Arrows|, |X| {x}|");
    game.tap(Pad::A).unwrap();
    assert_shows(&game, "|Stick|, |Pad B| {x}|");
    game.tap(Key::Z).unwrap();
    game.tap(Key::Tab).unwrap();
    assert_shows(&game, "|W Left Down Right|, |Space| {x}|");
    game.use_touch(true);
    game.frame().unwrap();
    assert_shows(&game, "|Stick|, |Refrain| {x}|");
}

#[test]
fn a_duet_is_told_both_players_keys_and_a_lone_pad_is_the_second_players() {
    let mut game = show(WIDE, |scene| {
        scene.players.push(Player::default());
        scene.hint = "{refrain}".into();
    });
    assert_shows(&game, "|Slash or J|");
    game.tap(Pad::A).unwrap();
    assert_shows(&game, "|Slash or Pad B|");
}

#[test]
fn a_hint_leaves_an_edge_where_a_ship_stays_and_not_one_that_it_passes() {
    let mut place = HintPlace::new(&lone_ship(vec2(180.0, 420.0)));
    let mut at_top = lone_ship(vec2(180.0, 60.0));
    at_top.hint_ticks = 100;
    for _ in 0..20 {
        place.tick(&at_top);
    }
    assert!(!place.is_at_bottom);
    for _ in 0..40 {
        place.tick(&at_top);
    }
    assert!(place.is_at_bottom);
}

#[test]
fn a_hint_fades_out_before_its_time_is_up() {
    let presence_with = |hint_ticks_left| {
        let scene = Scene {
            hint_ticks_left,
            ..Scene::default()
        };
        presence(&scene, 400.0)
    };
    assert_eq!(presence_with(None), 1.0);
    assert_eq!(presence_with(Some(200)), 1.0);
    assert!(presence_with(Some(1)) < 0.1);
}

#[test]
fn the_card_waits_for_the_bosss_explosion() {
    for (banner_ticks, is_shown) in [(50, false), (100, true)] {
        let game = show(TALL, |scene| {
            scene.tally.card = Some(Card::default());
            scene.progress.banner = Some(Banner::Clear { ticks: 330 });
            scene.progress.banner_ticks = banner_ticks;
        });
        assert_eq!(game.text().contains("STAGE 2 CLEAR"), is_shown);
    }
}

#[test]
fn nothing_is_cut_from_the_longest_hints() {
    let game = show(WIDE, |scene| scene.hint = "𝄞".repeat(154) + "{fire}");
    assert_shows(&game, &("𝄞".repeat(154) + "[Z]|"));
    let game = show(WIDE, |scene| scene.hint = "{move}".repeat(26));
    assert_shows(&game, &"[Arrows]".repeat(26));
    let game = show(WIDE, |scene| scene.hint = "a\n".repeat(80));
    assert_shows(&game, &"a ".repeat(80));
}

#[test]
fn a_hit_is_offered_to_be_undone_only_if_it_can_be() {
    for is_possible in [true, false] {
        let share_left = 0.5;
        let undo = Undo {
            share_left,
            is_possible,
        };
        let game = show(TALL, |scene| scene.players[0].undo = Some(undo));
        assert_eq!(game.text().contains("X\n undoes it"), is_possible);
    }
}

#[test]
fn the_offer_of_a_continue_names_both_answers_and_what_stays() {
    let game = show(WIDE, |scene| {
        scene.tally.best_score = 1_234_567;
        scene.offer = Some(Offer {
            seconds_left: 7,
            is_listening: true,
        });
    });
    assert_shows(&game, "|7|Z| flies on|X| ends the run|");
    assert_shows(&game, "best, 1,234,567, stays");
}

#[test]
fn the_best_score_outlasts_a_continue() {
    let continued = |scene: &mut Scene| {
        scene.tally.best_score = 5000;
        scene.tally.continues = 1;
    };
    assert_shows(&show(WIDE, continued), "SCORE|0|BEST|5,000|");
    assert_shows(&show(TALL, continued), "1 continue  BEST 5.00K");
}

#[test]
fn the_card_gives_each_mark_its_figure_and_each_source_its_points() {
    let mut ledger = Ledger::default();
    ledger.add(Source::Crossfire, 700_000);
    ledger.add(Source::Fire, 300_000);
    let card = Card {
        ledger,
        misses: 2,
        enemies: Count { done: 9, of: 10 },
        encounters: Count { done: 3, of: 4 },
        best_multiplier: 31,
    };
    let game = show(TALL, |scene| {
        scene.tally.card = Some(card);
        scene.progress.banner = Some(Banner::Clear { ticks: 330 });
        scene.progress.banner_ticks = 270;
    });
    assert_shows(
        &game,
        "Lose no ship|2 misses|Destroy 85% of the enemies|90%|",
    );
    assert_shows(&game, "encounter|3/4|Earn 60% by echoes|70%|");
    assert_shows(&game, "Best multiplier|×31|CROSSFIRE|700,000|");
}

#[test]
fn a_room_shows_its_number_and_its_limits_in_both_layouts() {
    let puzzle = |scene: &mut Scene| {
        scene.progress.kind = RunKind::Puzzle;
        scene.progress.stage_name = "Relay".into();
        scene.room = Some(Room {
            count: 1,
            echoes_left: Some(1),
            seconds_left: Some(12),
        });
    };
    let wide = show(WIDE, puzzle);
    assert_shows(&wide, "PUZZLE|NUMBER 2|Relay|");
    assert_shows(&wide, "ECHOES LEFT|1|SECONDS LEFT|12|");
    assert_shows(&show(TALL, puzzle), "1 echo left  12 s|PUZZLE 2  Relay|");
}

#[test]
fn rules_1_show_a_chain_and_no_ledger() {
    let game = show(WIDE, |scene| scene.tally.ledger = None);
    assert_shows(&game, "CHAIN|×1|");
    assert!(!game.text().contains("BY ECHOES"));
    assert_shows(&show(WIDE, |_| ()), "BY ECHOES|0%|CROSSFIRE|0|");
}

#[test]
fn a_backing_hides_bullets_only_while_no_ship_is_near() {
    let far = Backing::new(&lone_ship(vec2(180.0, 300.0)), STRIP);
    assert!(far.plate > 0.9 && far.writing == 1.0);
    let near = Backing::new(&lone_ship(vec2(180.0, 60.0)), STRIP);
    assert!(near.plate == 0.0 && near.writing < 0.5);
}

#[test]
fn the_largest_score_is_made_small_enough_for_its_panel() {
    struct Measuring;
    impl Screen for Measuring {
        fn update(&mut self, _: &mut Context) -> Result<Flow> {
            Ok(Flow::Stay)
        }

        fn draw(&mut self, canvas: &mut Canvas) {
            let score = "9,223,372,036,854,775,807";
            let room = vec2(116.0, 20.0);
            let style = Label::new(LARGE, TEXT).fitted(canvas, score, room);
            let fits = canvas.measure(score, style).cmple(room).all();
            canvas.text(if fits { "fits" } else { "spills" }, Vec2::ZERO, style);
        }
    }
    let mut game = Harness::show(crate::app(), Store::none(), |_| Ok(Measuring)).unwrap();
    game.frame().unwrap();
    assert_shows(&game, "fits");
}

#[test]
fn online_only_the_player_who_was_hit_is_asked_to_undo_it() {
    for (local_player, is_asked) in [(0, false), (1, true)] {
        let mut hud = Hud::new();
        hud.local_player = Some(local_player);
        let game = show_on(hud, WIDE, |scene| {
            scene.players.push(Player {
                undo: Some(Undo {
                    share_left: 1.0,
                    is_possible: true,
                }),
                ..Player::default()
            });
        });
        assert_eq!(game.text().contains("undoes it"), is_asked);
    }
}
