//! Menus and the ready screens, used as a player uses them.

use std::cell::RefCell;
use std::rc::Rc;
use tierce::app::{Context, Flow, Screen, Store};
use tierce::audio::{Group, Mixer, Playing};
use tierce::input::{Bindings, Control};
use tierce::prelude::*;
use tierce::testing::Harness;
use tierce::ui::{ControlsScreen, Cue, Menu, OptionsScreen, TextRules, Theme};

actions! {
    enum Act {
        Jump = [Key::Z, Pad::A],
        Dash = [Key::C, Pad::B],
    }
}

#[derive(Clone, serde::Serialize, serde::Deserialize)]
struct Game;

impl Simulation for Game {
    const ID: &str = "menus";
    type Action = Act;
    type Setup = ();
    type Event = ();

    fn new(_: &(), _: u64) -> Result<Self> {
        Ok(Self)
    }

    fn tick(&mut self, _: &mut Tick<Self>) {}
}

fn app() -> App<Game> {
    App::drawing("Menus", |_, _| ())
}

/// A screen that lists whatever a test says.
struct Listed<F> {
    menu: Menu,
    list: F,
}

impl<F: FnMut(&mut Menu) + 'static> Screen for Listed<F> {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        (self.list)(self.menu.begin(context));
        Ok(Flow::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.menu.draw(canvas);
    }
}

/// It has room for five rows, whose text is between x = 112 and x = 388.
fn five_rows() -> Theme {
    let area = Rect::new(100.0, 100.0, 300.0, 100.0);
    let theme = Theme::default().text_size(14.0).rows(20.0, 0.0);
    theme.area(area).hints_at(300.0, 10.0)
}

/// The middle of one of those rows.
fn slot(index: u8) -> Vec2 {
    vec2(250.0, 110.0 + 20.0 * f32::from(index))
}

fn show_in(app: App<Game>, theme: Theme, list: impl FnMut(&mut Menu) + 'static) -> Harness {
    let menu = Menu::new(theme);
    let mut game = Harness::show(app, Store::none(), |_| Ok(Listed { menu, list })).unwrap();
    game.frame().unwrap();
    game
}

fn show(list: impl FnMut(&mut Menu) + 'static) -> Harness {
    show_in(app(), five_rows(), list)
}

/// Numbered buttons. The footer names the last that was picked, or is a dash.
fn numbers(count: usize) -> Harness {
    let mut picked = String::from("-");
    show(move |menu| {
        if let Some(index) = menu.list(0..count) {
            picked = format!("picked {index}");
        }
        menu.footer(&picked);
    })
}

fn tap_all(game: &mut Harness, controls: &[impl Into<Control> + Copy]) {
    for &control in controls {
        game.tap(control).unwrap();
    }
}

/// The text on the screen, with bars between its pieces.
fn shown(game: &Harness) -> String {
    game.text().trim_end().replace('\n', "|")
}

#[track_caller]
fn assert_shows(game: &Harness, text: &str) {
    assert!(shown(game).contains(text), "no {text} in {}", shown(game));
}

#[test]
fn the_cursor_passes_over_labels_and_disabled_rows_and_goes_round() {
    let mut picked = String::new();
    let mut game = show(move |menu| {
        menu.label("Label");
        for (name, is_enabled) in [("a", true), ("b", false), ("c", true)] {
            if menu.enabled(is_enabled).button(name) {
                picked += name;
            }
        }
        menu.footer(&picked);
    });
    tap_all(&mut game, &[Key::Enter, Key::Down, Key::Enter]);
    tap_all(&mut game, &[Pad::DpadDown, Pad::A, Pad::DpadUp, Pad::A]);
    game.click(slot(2)).unwrap();
    game.click(slot(0)).unwrap();
    assert_eq!(shown(&game), "acac|Label|a|b|c");
}

#[test]
fn a_press_in_a_menus_very_first_frame_counts() {
    for (first_key, expected) in [(Key::Enter, "aa"), (Key::Down, "b")] {
        let mut picked = String::new();
        let list = move |menu: &mut Menu| {
            menu.label("Label");
            if let Some(index) = menu.list(["a", "b"]) {
                picked += ["a", "b"][index];
            }
            menu.heading(&picked);
        };
        let menu = Menu::default();
        let mut game = Harness::show(app(), Store::none(), |_| Ok(Listed { menu, list })).unwrap();
        tap_all(&mut game, &[first_key, Key::Enter]);
        assert_eq!(shown(&game), format!("{expected}|Label|a|b"));
    }
}

#[test]
fn a_screen_that_returns_at_a_picked_row_still_shows_all_its_rows() {
    let mut game = show(|menu| {
        if !menu.button("a") {
            menu.button("b");
        }
    });
    game.press(Key::Enter);
    game.frame().unwrap();
    assert_eq!(shown(&game), "a|b");
}

#[test]
fn the_cursor_stays_with_its_row_when_another_appears_above() {
    let mut has_save = false;
    let mut game = show(move |menu| {
        if has_save {
            menu.hint("on continue").button("Continue");
        }
        has_save |= menu.hint("on play").button("Play");
    });
    game.tap(Key::Enter).unwrap();
    assert_eq!(shown(&game), "on play|Continue|Play");
}

#[test]
fn one_tap_picks_the_row_under_it_even_within_one_frame() {
    let mut game = numbers(5);
    game.use_touch(true);
    game.click(slot(3)).unwrap();
    assert_shows(&game, "picked 3");
    game.move_pointer(slot(1));
    game.press(Mouse::Left);
    game.release(Mouse::Left);
    game.move_pointer(slot(4));
    game.frame().unwrap();
    assert_shows(&game, "picked 1");
}

#[test]
fn a_press_that_is_let_go_elsewhere_picks_nothing() {
    let mut game = numbers(5);
    game.drag(slot(1), slot(2)).unwrap();
    game.drag(slot(1), Vec2::ZERO).unwrap();
    game.drag(Vec2::ZERO, slot(1)).unwrap();
    assert_eq!(shown(&game), "-|0|1|2|3|4");
}

#[test]
fn a_moving_mouse_takes_the_cursor_and_a_still_one_leaves_it_to_the_keys() {
    let mut game = numbers(5);
    // The window has opened under the mouse.
    game.move_pointer(slot(4));
    game.frames(40).unwrap();
    game.tap(Key::Enter).unwrap();
    assert_shows(&game, "picked 0");

    game.move_pointer(slot(2));
    game.frame().unwrap();
    game.tap(Key::Down).unwrap();
    game.move_pointer(slot(2) + vec2(1.0, 0.0));
    game.frames(2).unwrap();
    game.tap(Key::Enter).unwrap();
    assert_shows(&game, "picked 3");

    // Going fullscreen moves the picture under the mouse.
    let mut video = game.context().video();
    video.fullscreen = true;
    game.context().set_video(video);
    game.frames(3).unwrap();
    game.move_pointer(slot(0));
    game.frame().unwrap();
    game.tap(Key::Enter).unwrap();
    assert_shows(&game, "picked 3");
}

#[test]
fn a_long_list_scrolls_by_keys() {
    let mut game = numbers(1000);
    tap_all(&mut game, &[Key::Down; 5]);
    assert_eq!(shown(&game), "-|1|2|3|4|5");
    tap_all(&mut game, &[Key::PageDown, Key::Enter]);
    assert_eq!(shown(&game), "picked 10|6|7|8|9|10");
    tap_all(&mut game, &[Key::Home, Key::Up, Key::Enter]);
    assert_eq!(shown(&game), "picked 999|995|996|997|998|999");
}

#[test]
fn a_long_list_scrolls_by_wheel_drag_and_bar_and_none_of_them_picks() {
    let mut game = numbers(1000);
    for _notch in 0..10 {
        game.press(Mouse::WheelDown);
        game.release(Mouse::WheelDown);
    }
    game.frame().unwrap();
    assert_eq!(shown(&game), "-|10|11|12|13|14");
    game.drag(slot(4), slot(1)).unwrap();
    assert_eq!(shown(&game), "-|13|14|15|16|17");
    game.drag(vec2(404.0, 110.0), vec2(404.0, 300.0)).unwrap();
    assert_eq!(shown(&game), "-|995|996|997|998|999");
    game.tap(Key::Enter).unwrap();
    assert_shows(&game, "picked 995");
}

#[test]
fn every_line_of_a_long_text_can_be_reached_by_keys() {
    let mut game = show(|menu| {
        for line in 0..7 {
            menu.label(line);
        }
        menu.button("Back");
    });
    assert_eq!(shown(&game), "0|1|2|3|4");
    tap_all(&mut game, &[Key::Down; 3]);
    assert_eq!(shown(&game), "3|4|5|6|Back");
    tap_all(&mut game, &[Key::Up; 3]);
    assert_eq!(shown(&game), "0|1|2|3|4");
}

#[test]
fn values_change_by_keys_and_by_the_pointer() {
    let mut speed = 0.8_f32;
    let mut is_on = false;
    let mut size = 1;
    let mut game = show(move |menu| {
        menu.slider("Speed", &mut speed, 0.0..=1.0, 0.1);
        menu.toggle("Shake", &mut is_on);
        menu.choice("Size", &mut size, &[(1, "One"), (2, "Two"), (3, "Six")]);
    });
    tap_all(&mut game, &[Key::Right; 3]);
    tap_all(&mut game, &[Key::Left, Key::Down, Key::Enter]);
    tap_all(&mut game, &[Key::Down, Key::Left]);
    assert_eq!(shown(&game), "Speed|0.9|Shake|On|Size|◂ Six ▸");

    // The track is from x = 278 to x = 388, and the left arrow is at x = 333.
    game.drag(vec2(380.0, 110.0), vec2(300.0, 400.0)).unwrap();
    game.click(vec2(120.0, 110.0)).unwrap();
    game.click(slot(1)).unwrap();
    game.click(vec2(333.0, 150.0)).unwrap();
    assert_eq!(shown(&game), "Speed|0.2|Shake|Off|Size|◂ Two ▸");
    game.click(vec2(384.0, 150.0)).unwrap();
    assert_shows(&game, "◂ Six ▸");
}

fn entering(name: &str, longest: usize) -> Harness {
    let mut name = String::from(name);
    let mut game = show(move |menu| {
        menu.text_entry("Name", &mut name, TextRules::new(longest));
    });
    game.tap(Key::Enter).unwrap();
    game
}

#[test]
fn text_is_typed_at_the_caret_and_deleted_by_whole_graphemes() {
    let mut game = entering("old", 4);
    game.type_text("a👨‍👩‍👧🇯🇵e\u{301}xyz").unwrap();
    assert_shows(&game, "Name|a👨‍👩‍👧🇯🇵e\u{301}");
    tap_all(&mut game, &[Key::Backspace, Key::Left, Key::Backspace]);
    game.type_text("b").unwrap();
    tap_all(&mut game, &[Key::Home, Key::Delete, Key::Enter]);
    assert_eq!(shown(&game), "Name|b🇯🇵");
}

#[test]
fn letters_that_are_menu_keys_only_type_even_several_in_a_frame() {
    let mut game = entering("", 8);
    for key in [Key::Z, Key::Space, Key::X] {
        game.press(key);
    }
    game.type_text("z x").unwrap();
    game.frames(3).unwrap();
    game.type_text("!").unwrap();
    game.tap(Key::Enter).unwrap();
    assert_eq!(shown(&game), "Name|z x!");
}

#[test]
fn going_back_leaves_the_text_and_a_click_elsewhere_confirms_it() {
    let mut game = entering("old", 8);
    game.type_text("new").unwrap();
    game.tap(Key::Escape).unwrap();
    assert_eq!(shown(&game), "Name|old");
    game.click(slot(0)).unwrap();
    game.frame().unwrap();
    game.type_text("new").unwrap();
    game.click(Vec2::ZERO).unwrap();
    assert_eq!(shown(&game), "Name|new");
}

#[test]
fn a_pad_alone_enters_a_name() {
    let mut game = entering("", 8);
    tap_all(&mut game, &[Pad::DpadUp, Pad::DpadUp, Pad::DpadRight]);
    tap_all(&mut game, &[Pad::DpadDown, Pad::A]);
    assert_eq!(shown(&game), "Name|B9");
}

#[test]
fn a_long_label_and_value_share_their_row_at_any_logical_size() {
    for (width, height) in [(160, 90), (90, 160), (640, 480), (1920, 1080)] {
        let app = app().layout(Layout::new(width, height));
        let game = show_in(app, Theme::default(), |menu| {
            menu.row("L".repeat(5000), "v".repeat(60));
            menu.row("L".repeat(60), "On");
        });
        let pieces: Vec<&str> = game.text().lines().collect();
        assert!(pieces[..3].iter().all(|piece| piece.ends_with('…')));
        assert_eq!(pieces[3], "On");
        // At three quarters of its size, the widest default row has room for 44 characters.
        let characters = pieces[0].chars().count() + pieces[1].chars().count();
        assert!((16..=44).contains(&characters), "{pieces:?}");
    }
}

#[test]
fn a_theme_hears_of_moves_picks_and_going_back() {
    let cues = Rc::new(RefCell::new(Vec::new()));
    let heard = Rc::clone(&cues);
    let theme = five_rows().sounds(move |_, cue| heard.borrow_mut().push(cue));
    let mut game = show_in(app(), theme, |menu| {
        menu.list(0..2);
    });
    tap_all(&mut game, &[Key::Down, Key::Enter]);
    game.tap(Mouse::Right).unwrap();
    assert_eq!(*cues.borrow(), [Cue::Move, Cue::Confirm, Cue::Back]);
}

/// Opens the options, after the game has set its music to half. The mixer is the game's.
fn options_with_mixer(store: Store) -> (Harness, Mixer) {
    let (audio, mixer) = Audio::with_mixer();
    let make = |context: &mut Context| {
        *context.audio() = audio;
        let at_once = std::time::Duration::ZERO;
        context.audio().set_volume(Group::Music, 0.5, at_once);
        Ok(OptionsScreen::new::<Act>())
    };
    (Harness::show(app(), store, make).unwrap(), mixer)
}

/// By how much a sound in this group is multiplied, in hundredths.
fn loudness(game: &mut Harness, mixer: &mut Mixer, group: Group) -> f32 {
    const LEVEL: f32 = 0.25;
    let sound = Sound::from_samples(Mixer::SAMPLE_RATE, vec![[LEVEL; 2]; 4096]).unwrap();
    let how = Playing::default().group(group);
    game.context().audio().play_with(&sound, how);
    let mut samples = [[0.0; 2]; 5000];
    mixer.mix(&mut samples);
    (samples[3500][0] / LEVEL * 100.0).round()
}

#[test]
fn a_volume_is_applied_at_once_and_at_the_next_start_and_multiplies_the_games_own() {
    let folder = tempfile::tempdir().unwrap();
    let (mut game, mut mixer) = options_with_mixer(Store::in_folder(&folder));
    tap_all(&mut game, &[Key::Down, Key::Down]);
    assert!(!folder.path().join("volumes.toml").exists());
    tap_all(&mut game, &[Key::Left, Key::Left]);
    assert_eq!(loudness(&mut game, &mut mixer, Group::Effects), 64.0);
    game.close().unwrap();

    let (mut game, mut mixer) = options_with_mixer(Store::in_folder(&folder));
    assert_eq!(loudness(&mut game, &mut mixer, Group::Effects), 64.0);
    assert_eq!(loudness(&mut game, &mut mixer, Group::Music), 50.0);
    game.frame().unwrap();
    assert_shows(&game, "Sounds|8|");

    let audio = game.context().audio();
    audio.set_volume(Group::Effects, 0.5, std::time::Duration::ZERO);
    assert_eq!(loudness(&mut game, &mut mixer, Group::Effects), 32.0);
}

#[test]
fn the_options_have_the_games_rows_and_words_and_lead_to_the_controls() {
    let theme = Theme::default().words(|english| match english {
        "Back" => "Zurück",
        "Jump" => "Springen",
        other => other,
    });
    let options = OptionsScreen::new::<Act>().theme(theme).rows(|menu, _| {
        let leaves = menu.button("Own");
        Ok(if leaves { Flow::Quit } else { Flow::Stay })
    });
    let mut game = Harness::show(app(), Store::none(), |_| Ok(options)).unwrap();
    game.tap(Key::Enter).unwrap();
    assert_shows(&game, "Springen|Z / A|");
    tap_all(&mut game, &[Key::Escape, Key::Down, Key::Down, Key::Down]);
    game.tap(Key::Enter).unwrap();
    assert!(game.context().video().fullscreen);
    assert_shows(&game, "Low latency|Off|Own|Zurück");
    tap_all(&mut game, &[Key::End, Key::Up, Key::Enter]);
    assert!(!game.is_running());
}

#[test]
fn no_frame_is_empty_between_a_menu_and_the_one_that_it_pushes() {
    let options = OptionsScreen::new::<Act>();
    let mut game = Harness::show(app(), Store::none(), |_| Ok(options)).unwrap();
    game.frame().unwrap();
    game.press(Key::Enter);
    game.frame().unwrap();
    assert_shows(&game, "Options");
    game.frame().unwrap();
    assert_shows(&game, "Jump|Z / A|");
    assert!(!shown(&game).contains("Options"));
}

/// The second player has Q to jump, and no key to dash.
fn controls_of_two_players() -> Harness {
    let app = app().bindings(Bindings::default().bind(1, Act::Jump, Key::Q));
    Harness::show(app, Store::none(), |_| Ok(ControlsScreen::<Act>::new())).unwrap()
}

#[test]
fn players_exchange_keys_but_not_pad_buttons_and_the_games_defaults_come_back() {
    let mut game = controls_of_two_players();
    tap_all(&mut game, &[Key::Right, Key::Down, Key::Enter, Key::C]);
    assert_shows(&game, "That also changed Dash (Player 1).");
    tap_all(&mut game, &[Pad::A, Pad::B]);
    assert_shows(&game, "Player|◂ 2 ▸|Jump|C / B|Dash|- / A");
    tap_all(&mut game, &[Key::Up, Key::Left]);
    assert_shows(&game, "Player|◂ 1 ▸|Jump|Z / A|Dash|Q / B");

    tap_all(&mut game, &[Key::Up, Key::Up, Key::Enter]);
    let bindings = game.context().bindings::<Act>();
    let expected: [Control; 2] = [Pad::A.into(), Key::Q.into()];
    assert_eq!(bindings.controls(1, Act::Jump), expected);
}

#[test]
fn an_action_is_given_no_key_that_its_row_does_not_show() {
    let dash_after_giving_jump = |key: Key, bindings: Bindings<Act>| {
        let app = app().bindings(bindings.bind(0, Act::Jump, Key::J));
        let screen = ControlsScreen::<Act>::new();
        let mut game = Harness::show(app, Store::none(), |_| Ok(screen)).unwrap();
        tap_all(&mut game, &[Key::Enter, key]);
        let bindings = game.context().bindings::<Act>();
        bindings.controls(0, Act::Dash).to_vec()
    };

    let with_spare = Bindings::default().bind(0, Act::Dash, Key::D);
    let kept: [Control; 2] = [Key::C.into(), Pad::B.into()];
    assert_eq!(dash_after_giving_jump(Key::D, with_spare), kept);

    let exchanged: [Control; 2] = [Pad::B.into(), Key::Z.into()];
    assert_eq!(
        dash_after_giving_jump(Key::C, Bindings::default()),
        exchanged
    );
}

#[test]
fn an_actions_last_key_is_not_taken_for_nothing() {
    let mut game = controls_of_two_players();
    tap_all(&mut game, &[Key::Right, Key::Down, Key::Down]);
    tap_all(&mut game, &[Key::Enter, Key::Q]);
    assert_shows(&game, "First rebind Jump (Player 2).");
    assert_shows(&game, "Jump|Q / A|Dash|- / B");
}

#[test]
fn listening_is_cancelled_by_escape_or_lost_focus_and_a_bound_button_does_nothing_else() {
    let mut game = controls_of_two_players();
    tap_all(&mut game, &[Key::Down, Key::Enter, Key::Escape, Key::Enter]);
    assert_shows(&game, "Jump|Press a key or a button");
    game.lose_focus();
    game.frame().unwrap();
    assert_shows(&game, "Jump|Z / A");
    game.tap(Key::Enter).unwrap();
    game.tap(Mouse::Right).unwrap();
    assert!(game.is_running());
    assert_shows(&game, "Jump|Mouse Right / A");
}
