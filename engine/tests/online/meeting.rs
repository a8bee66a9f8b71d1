//! The host's lobby and the guest's form.

use crate::game::{Tally, app};
use crate::players::{GUEST, HOST, Invitation, Players, SECOND};
use std::time::Duration;
use tierce::app::Flow;
use tierce::prelude::*;
use tierce::ui::Theme;

const LONG_ADDRESS: &str = "[2001:db8:aaaa:bbbb:cccc:dddd:eeee:ffff]:17373";

#[test]
fn three_players_meet_by_keys_and_each_is_told_which_they_are() {
    let mut players = Players::new(3, app);
    let invitation = players.host();
    assert_eq!(invitation.address, "192.0.2.1:7373");
    players.assert_shows(HOST, "Waiting for 2 more players");

    players.join(GUEST, &invitation);
    players.wait_for(HOST, "A player at 192.0.2.2 has joined");
    players.wait_for(GUEST, "Waiting for 1 more player");

    players.join(2, &invitation);
    for player in 0..3 {
        players.wait_for(player, &format!("You are player {}", player + 1));
        players.assert_shows(player, "steps=[0, 0, 0]");
    }
    players.frames(4 * SECOND);
    assert!(!players.shows(HOST, "You are"));
}

#[test]
fn a_wrong_code_leads_back_to_the_form_where_it_can_be_put_right() {
    let mut players = Players::new(2, app);
    let invitation = players.host();
    let mistaken = Invitation {
        address: invitation.address.clone(),
        code: "sesame".into(),
    };
    players.join(GUEST, &mistaken);
    players.wait_for(GUEST, "the join code is wrong");
    players.assert_shows(HOST, "192.0.2.2 was refused");

    players.tap(GUEST, Key::Up);
    players.tap(GUEST, Key::Enter);
    players.enter(GUEST, &invitation.code.to_uppercase());
    players.tap(GUEST, Key::Enter);
    players.wait_for(GUEST, "You are player 2");
}

#[test]
fn a_host_that_does_not_answer_is_given_up_and_its_address_is_remembered() {
    let mut players = Players::new(2, app);
    let invitation = players.host();
    players.tap(HOST, Key::Escape);
    players.assert_shows(HOST, "Tally");

    players.join(GUEST, &invitation);
    // A double press must not cancel the call.
    players.tap(GUEST, Key::Enter);
    players.assert_shows(GUEST, "Calling 192.0.2.1:7373");
    players.wait_for(GUEST, "no answer in 8 seconds");

    players.tap(GUEST, Key::Escape);
    players.open_form(GUEST);
    players.assert_shows(GUEST, &invitation.address);
    assert!(!players.shows(GUEST, &invitation.code));
}

#[test]
fn a_guest_who_cancels_gives_up_the_seat() {
    let mut players = Players::new(3, app);
    let invitation = players.host();
    players.join(GUEST, &invitation);
    players.wait_for(HOST, "Waiting for 1 more player");
    players.tap(GUEST, Key::Escape);
    players.assert_shows(GUEST, "Type or paste the address");
    players.wait_for(HOST, "has left");
    players.assert_shows(HOST, "Waiting for 2 more players");
}

#[test]
fn a_port_in_use_is_passed_over() {
    let mut players = Players::new(2, app);
    let _other_lobby = players.games[HOST].context().host_run::<Tally>(2, &[]);
    let invitation = players.host();
    assert_eq!(invitation.address, "192.0.2.1:7374");
    players.assert_shows(HOST, "The usual port is in use");
    players.join(GUEST, &invitation);
    players.wait_for(GUEST, "You are player 2");
}

#[test]
fn a_run_that_cannot_be_hosted_is_a_warning() {
    let mut players = Players::new(1, app);
    let flow = players.games[HOST].context().host_run::<Tally>(5, &[]);
    assert!(matches!(flow, Flow::Stay));
    players.wait_for(HOST, "2 to 4 players, not 5");

    let mut lobbies = Vec::new();
    for _ in 0..20 {
        lobbies.push(players.games[HOST].context().host_run::<Tally>(2, &[]));
    }
    players.wait_for(HOST, "port 7373 is in use");
}

#[test]
fn a_long_address_is_whole_while_it_is_typed_even_in_a_small_window() {
    let small = || {
        let theme = |_: &_| Ok(Theme::default().bracket_caret());
        app().layout(Layout::new(320, 180)).pause_theme(theme)
    };
    let mut players = Players::new(1, small);
    players.open_form(HOST);
    players.type_text(HOST, LONG_ADDRESS);
    assert_eq!(players.line_after(HOST, "Join"), LONG_ADDRESS);
    assert_eq!(players.line_after(HOST, "Address"), LONG_ADDRESS);
    players.assert_shows(HOST, "Back");
}

#[test]
fn a_pad_can_fill_in_the_form() {
    let mut players = Players::new(1, app);
    players.open_form(HOST);
    for control in [Pad::DpadUp, Pad::DpadRight, Pad::DpadDown, Pad::A] {
        players.tap(HOST, control);
    }
    players.tap(HOST, Pad::DpadUp);
    players.tap(HOST, Pad::A);
    players.assert_shows(HOST, "Address\n0.\nCode\na\n");
    players.tap(HOST, Pad::A);
    players.assert_shows(HOST, "cannot join 0.:");
}

#[test]
fn each_player_chooses_a_delay_which_is_remembered() {
    let mut players = Players::new(2, app);
    players.network.set_round_trip(Duration::from_millis(30));
    let invitation = players.host();
    for key in [Key::Left, Key::Right, Key::Right, Key::Enter, Key::Right] {
        players.tap(HOST, key);
    }
    players.fill_in_form(GUEST, &invitation);
    for key in [Key::Down, Key::Right, Key::Up, Key::Enter] {
        players.tap(GUEST, key);
    }
    players.wait_for(HOST, "ticks\n30\n");

    players.hold(HOST, Key::D, 10);
    players.assert_shows(HOST, "steps=[8, 0]");
    players.frames(SECOND);
    players.games[GUEST].press(Key::D);
    players.frames(10);
    players.assert_shows(GUEST, "steps=[10, 9]");

    for key in [Key::Escape, Key::Down, Key::Enter, Key::Enter] {
        players.tap(HOST, key);
    }
    assert_eq!(players.line_after(HOST, "Input delay"), "◂ 3 ▸");
}

#[test]
fn the_lobby_has_a_theme_of_its_own_and_all_words_can_be_changed() {
    fn german(english: &str) -> &str {
        match english {
            "Waiting for 1 more player" => "Einer fehlt noch",
            "You are player 2" => "Du bist Spieler 2",
            other => other,
        }
    }
    fn draw_backdrop(canvas: &mut Canvas, _seconds: f32) {
        canvas.text("stars", Vec2::ZERO, TextStyle::new(10.0));
    }
    let themed = || {
        app()
            .pause_theme(|_| Ok(Theme::default().words(german)))
            .lobby_theme(|_| Ok(Theme::default().words(german).backdrop(draw_backdrop)))
    };
    let mut players = Players::new(2, themed);
    let invitation = players.host();
    players.assert_shows(HOST, "stars");
    players.assert_shows(HOST, "Einer fehlt noch");
    players.fill_in_form(GUEST, &invitation);
    players.assert_shows(GUEST, "stars");
    players.tap(GUEST, Key::Enter);
    players.wait_for(GUEST, "Du bist Spieler 2");
    assert!(!players.shows(GUEST, "stars"));
}
