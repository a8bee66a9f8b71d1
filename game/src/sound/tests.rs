//! A run's soundtrack, as it comes out of the mixer.

use super::Soundtrack;
use super::pieces::Theme;
use crate::rules::Look;
use crate::scene::{
    Banner, Boss, Echo, Event, FIELD, Figure, Guard, Motion, Offer, Player, RunKind, Scene,
    ShipKind, Weapon,
};
use std::time::Duration;
use tierce::audio::{Group, Mixer};
use tierce::prelude::*;

pub type Frames = Vec<[f32; 2]>;

const FRAMES_PER_TICK: usize = Mixer::SAMPLE_RATE as usize / 60;

pub fn peak(frames: &[[f32; 2]]) -> f32 {
    let levels = frames.as_flattened().iter().map(|sample| sample.abs());
    levels.fold(0.0, f32::max)
}

/// The root of the mean square.
pub fn loudness(frames: &[[f32; 2]]) -> f32 {
    let samples = frames.as_flattened();
    let energy: f64 = samples
        .iter()
        .map(|&sample| f64::from(sample * sample))
        .sum();
    (energy / samples.len() as f64).sqrt() as f32
}

/// What the first has that the second has not.
fn difference(first: &[[f32; 2]], second: &[[f32; 2]]) -> Frames {
    let pairs = first.iter().zip(second);
    pairs
        .map(|(ours, theirs)| [ours[0] - theirs[0], ours[1] - theirs[1]])
        .collect()
}

struct Listener {
    audio: Audio,
    mixer: Mixer,
    soundtrack: Soundtrack,
    scene: Scene,
}

impl Listener {
    fn new() -> Self {
        let (audio, mixer) = Audio::with_mixer();
        Self {
            audio,
            mixer,
            soundtrack: Soundtrack::new().unwrap(),
            scene: Scene {
                players: vec![Player::default(); 2],
                ..Scene::default()
            },
        }
    }

    fn without_music() -> Self {
        let mut listener = Self::new();
        listener.audio.set_volume(Group::Music, 0.0, Duration::ZERO);
        listener.play(1);
        listener
    }

    fn play(&mut self, ticks: usize) -> Frames {
        let mut frames = Vec::new();
        for _ in 0..ticks {
            self.audio.next_frame();
            self.soundtrack.tick(&mut self.audio, &self.scene);
            frames.extend(self.wait(1));
        }
        frames
    }

    /// Lets the time of some ticks pass without them.
    fn wait(&mut self, ticks: usize) -> Frames {
        let mut frames = vec![[0.0; 2]; ticks * FRAMES_PER_TICK];
        self.mixer.mix(&mut frames);
        frames
    }
}

#[test]
fn a_voice_is_heard_while_its_echo_is_out_and_only_then() {
    let plain = Listener::new().play(210);
    let mut listener = Listener::new();
    let mut heard = listener.play(30);
    listener.scene.players[0].echoes[0] = Some(Echo::default());
    heard.extend(listener.play(60));
    listener.scene.players[0].echoes[0] = None;
    heard.extend(listener.play(120));

    let voice = difference(&heard, &plain);
    let between =
        |first: usize, last: usize| &voice[first * FRAMES_PER_TICK..last * FRAMES_PER_TICK];
    assert_eq!(peak(between(0, 30)), 0.0);
    assert!(loudness(between(30, 34)) < loudness(between(55, 90)) / 3.0);
    for tick in (50..90).step_by(10) {
        assert!(loudness(between(tick, tick + 10)) > 0.015, "tick {tick}");
    }
    // By then it has died away in the hall too.
    assert!(peak(between(180, 210)) < 0.0005);
}

#[test]
fn each_place_each_ship_and_a_turned_echo_sound_different() {
    let hear = |player: usize, place: usize, kind, is_turned| {
        let mut listener = Listener::new();
        listener.scene.players[player].ship.kind = kind;
        listener.scene.players[player].echoes[place] = Some(Echo {
            is_turned,
            ..Echo::default()
        });
        listener.play(30)
    };
    let mut heard = vec![
        Listener::new().play(30),
        hear(0, 0, ShipKind::Canon, true),
        hear(0, 0, ShipKind::Retrograde, false),
        hear(0, 0, ShipKind::Inversion, false),
    ];
    for seat in 0..6 {
        heard.push(hear(seat / 3, seat % 3, ShipKind::Canon, false));
    }
    for (index, one) in heard.iter().enumerate() {
        for other in &heard[..index] {
            assert!(loudness(&difference(one, other)) > 0.005, "{index}");
        }
    }
}

#[test]
fn music_is_muffled_while_no_ticks_come_unless_the_run_is_over() {
    for (ending, is_muffled) in [(None, true), (Some(Ending::Won), false)] {
        let [mut paused, mut running] = [Listener::new(), Listener::new()];
        for listener in [&mut paused, &mut running] {
            listener.scene.tally.ending = ending;
            listener.play(1);
        }
        paused.wait(45);
        running.play(45);
        let share = loudness(&paused.wait(15)) / loudness(&running.play(15));
        assert_eq!(share < 0.6, is_muffled, "{share}");

        paused.play(25);
        running.play(25);
        assert_eq!(paused.play(1), running.play(1));
    }
}

fn boss(figure: Figure) -> Boss {
    Boss {
        figure,
        motion: Motion::default(),
        radius: 30.0,
        shape: 0,
        is_major: true,
        wing: None,
        flash: 0.0,
        guard: Guard::default(),
        is_sealed: false,
        phase: 0,
        phases_left: 1,
        phase_ticks: 0,
        seconds_left: 30,
        health: 1.0,
        rest: None,
    }
}

#[test]
fn the_theme_follows_the_run() {
    let mut scene = Scene::default();
    scene.progress.theme = 2;
    assert_eq!(Theme::of_scene(&scene), Theme::Nocturne);
    scene.boss = Some(boss(Figure::Lullaby));
    assert_eq!(Theme::of_scene(&scene), Theme::Lullaby);
    scene.boss = Some(boss(Figure::Rosette));
    assert_eq!(Theme::of_scene(&scene), Theme::Rosette);
    scene.boss = None;
    scene.progress.banner = Some(Banner::Warning);
    assert_eq!(Theme::of_scene(&scene), Theme::Warning);
    scene.progress.banner = Some(Banner::Clear { ticks: 330 });
    assert_eq!(Theme::of_scene(&scene), Theme::Clear);
    scene.tally.ending = Some(Ending::Lost);
    assert_eq!(Theme::of_scene(&scene), Theme::Lament);
    scene.progress.kind = RunKind::Puzzle;
    assert_eq!(Theme::of_scene(&scene), Theme::Study);
    scene.offer = Some(Offer {
        seconds_left: 9,
        is_listening: true,
    });
    assert_eq!(Theme::of_scene(&scene), Theme::Offer);
}

#[test]
fn a_seek_changes_the_theme_with_no_tick() {
    let [mut sought, mut left] = [Listener::new(), Listener::new()];
    sought.play(1);
    left.play(1);
    sought.soundtrack.jump(&sought.scene);
    assert_eq!(sought.wait(5), left.wait(5));
    sought.scene.progress.theme = 3;
    sought.soundtrack.jump(&sought.scene);
    assert_ne!(sought.wait(5), left.wait(5));
}

/// The events that a dense scene can have on every tick.
fn frequent_events() -> Vec<Event> {
    let place = FIELD.center();
    let player = 0;
    vec![
        Event::Fired(Weapon::Wide),
        Event::Fired(Weapon::Laser),
        Event::EnemyFired(Look::RICE),
        Event::Struck(place),
        Event::Deflected(place),
        Event::Crossfire {
            place,
            from: [place; 2],
        },
        Event::MultiplierRose,
        Event::Grazed { place, player },
        Event::EchoGrazed { place, player },
        Event::Absorbed { place, player },
        Event::Cleared(place),
    ]
}

#[test]
fn a_storm_of_small_events_is_quieter_than_the_music_and_a_miss_stands_out_of_it() {
    let mut listener = Listener::without_music();
    listener.scene.events = frequent_events().repeat(20);
    let storm = listener.play(60);
    let mut plain = Listener::new();
    // By then the introduction is over.
    plain.play(200);
    let music = plain.play(60);
    assert!(loudness(&storm) < 0.75 * loudness(&music));

    listener.scene.events = vec![Event::Missed(FIELD.center())];
    let mut miss = listener.play(1);
    miss.extend(listener.wait(10));
    assert!(loudness(&miss) > 3.0 * loudness(&storm));
}

#[test]
fn each_frequent_event_is_heard_alone() {
    for event in frequent_events() {
        let mut listener = Listener::without_music();
        listener.scene.events.push(event);
        assert!(peak(&listener.play(3)) > 0.01, "{event:?}");
    }
}

#[test]
fn online_the_music_plays_through_a_guessed_offer_and_follows_one_that_stands() {
    let music_with_offer_for = |ticks: usize| {
        let mut listener = Listener::new();
        listener.soundtrack.expect_corrections();
        listener.play(5);
        listener.scene.offer = Some(Offer {
            seconds_left: 10,
            is_listening: false,
        });
        listener.play(ticks);
        listener.scene.offer = None;
        listener.play(30 - ticks);
        listener.play(20)
    };
    let unbroken = music_with_offer_for(0);
    assert!(music_with_offer_for(12) == unbroken);
    assert!(music_with_offer_for(30) != unbroken);
}
