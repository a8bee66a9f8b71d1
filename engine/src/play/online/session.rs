//! A run that is played online: this player's devices, the other players' inputs, and a view.

use super::menu_press::MenuPress;
use crate::audio::Audio;
use crate::graphics::Canvas;
use crate::input::Input;
use crate::net::{Audience, OnlineStatus, Peer};
use crate::notices::print_warning;
use crate::play::crashes::crash_folder_in;
use crate::play::party::{Party, StatusSlot, evidence_folder_in};
use crate::play::player_input::PlayerInput;
use crate::play::recent_runs::record_recent_run;
use crate::play::view::View;
use crate::runtime::Context;
use tierce_core::Result;
use tierce_core::input::{Action, MAX_PLAYERS};
use tierce_core::sim::{InputSource, Run, Simulation};

/// A run that is played online, with its recording and its view.
///
/// It is for a [screen of your own](crate::App::online_screen); the engine has a ready one. Call
/// [`update`](Self::update) in every frame, also during a [pause](Self::set_paused), and show the
/// [`status`](Self::status). The others give up on a session that is not updated for eight seconds,
/// so open no other screen over it. A lost connection or a desync is also printed in the terminal.
///
/// Every control that any local player is bound to steers this player. The view's
/// [`speed`](View::speed) is not used, since all must play at the same one.
pub struct OnlineSession<S: Simulation, V> {
    peer: Peer<S>,
    view: V,
    devices: PlayerInput<S>,
    /// If there is one, it plays in the player's place.
    autopilot: Option<Box<dyn InputSource<S>>>,
    last_status: Option<StatusSlot>,
    menu_press: MenuPress,
    is_paused: bool,
    /// A scripted game leaves at once, and the command line then prints why.
    should_print_failure: bool,
    /// As of the last frame in which ticks ran, so that a picture that waits stands still.
    tick_fraction: f32,
}

impl<S: Simulation, V: View<S>> OnlineSession<S, V> {
    /// Starts to play. The first tick runs once everyone has.
    ///
    /// # Errors
    /// As [`Recorder::new`](crate::replay::Recorder::new).
    pub fn start(context: &mut Context, party: Party<S>, mut view: V) -> Result<Self> {
        let is_scripted = party.is_scripted();
        let Party { start, mut seat } = party;
        let store = context.store();
        let mut options = seat.take_options();
        if options.destination.is_none() {
            options.destination = record_recent_run(store, S::ID);
        }
        options.crash_folder = options.crash_folder.or(crash_folder_in(store));
        options.evidence_folder = options.evidence_folder.or(evidence_folder_in(store));

        let peer = Peer::new(start, options)?;
        view.reset(peer.run());
        let mut devices = PlayerInput::new();
        devices.set_player_count(MAX_PLAYERS);
        context.frame.is_loading = true;
        Ok(Self {
            peer,
            view,
            devices,
            autopilot: seat.autopilot,
            should_print_failure: !is_scripted || seat.last_status.is_none(),
            last_status: seat.last_status,
            menu_press: MenuPress::new(context),
            is_paused: false,
            tick_fraction: 1.0,
        })
    }

    /// The run as it is shown. Its last few ticks rest on guesses, and may yet change. When the
    /// status is [`Finished`](OnlineStatus::Finished), none does.
    pub fn run(&self) -> &Run<S> {
        self.peer.run()
    }

    /// The run as far as everyone's input is known, which is what the replay holds. It has no
    /// [events](Run::events). Take a score or an ending from this one.
    pub fn confirmed_run(&self) -> &Run<S> {
        self.peer.confirmed_run()
    }

    /// The view.
    pub fn view_mut(&mut self) -> &mut V {
        &mut self.view
    }

    /// The player who sits here, counted from 0. The host is player 0.
    ///
    /// A guest's number is the host's to give. It can be as high as 3 even if the setup has fewer
    /// players, so check it before you use it as an index.
    pub fn player(&self) -> usize {
        self.peer.player()
    }

    /// How the game stands.
    pub fn status(&self) -> OnlineStatus {
        self.peer.status()
    }

    /// By what share play has been slower than the tick rate, from 0 to 1, as the replay will say.
    /// Another player's short hitches count. A pause does not, nor a wait of over half a second.
    pub fn slowdown(&self) -> f64 {
        self.peer.slowdown()
    }

    /// Pauses the game for everyone, or lets it go on.
    pub fn set_paused(&mut self, is_paused: bool) {
        self.is_paused = is_paused;
        self.peer.set_paused(is_paused);
    }

    /// Talks to the others, and runs this frame's ticks.
    ///
    /// # Errors
    /// If the game panics, or its state cannot be hashed. Trouble with the network is in the
    /// [`status`](Self::status).
    pub fn update(&mut self, context: &mut Context) -> Result<()> {
        self.update_with(context, |_, input| Ok(input))
    }

    /// As [`update`](Self::update), with a function that may change this player's input before it
    /// is sent. It is given the shown run, and an input that answers for this player.
    ///
    /// # Errors
    /// As [`update`](Self::update), or if `amend` fails.
    pub fn update_with(
        &mut self,
        context: &mut Context,
        mut amend: impl FnMut(&Run<S>, Input<S::Action>) -> Result<Input<S::Action>>,
    ) -> Result<()> {
        // What is tapped while the game stands still must not be played when it goes on.
        if self.is_paused || self.status() != OnlineStatus::Playing {
            self.devices.restart(context);
        } else {
            self.devices.update(context);
        }
        let is_menu_press = self.menu_press.lasts(context);
        let player = self.player();
        let mut source = |run: &Run<S>| {
            let input = match &mut self.autopilot {
                Some(autopilot) => autopilot.next_input(run).player(player),
                None => {
                    let mut held = self.devices.next_input(run);
                    if is_menu_press {
                        held = Input::default().with_pointer(held.pointer());
                    }
                    gathered_for(player, held)
                }
            };
            amend(run, input)
        };
        let now = context.now();
        let frames = context.ticks();
        context.with_tick_audio(|audio| {
            let view = &mut self.view;
            let mut audience = ViewWithAudio { view, audio };
            self.peer.update(now, frames, &mut source, &mut audience)
        })?;
        self.tell_runtime(context);
        Ok(())
    }

    fn tell_runtime(&mut self, context: &mut Context) {
        let status = self.status();
        if status == OnlineStatus::Playing {
            self.tick_fraction = context.frame.tick_fraction;
            context.show_play_buttons();
            if let Some(cursor) = self.view.cursor(self.peer.run()) {
                context.set_cursor(cursor);
            }
        }
        if !status.is_over() {
            context.scale_speed(self.peer.speed());
            context.describe_network(self.peer.statistics());
        } else if status != OnlineStatus::Finished && self.should_print_failure {
            self.should_print_failure = false;
            print_warning(&status);
        }
    }

    /// Draws the run with its view.
    pub fn draw(&mut self, canvas: &mut Canvas) {
        let frame_fraction = canvas.tick_fraction;
        canvas.tick_fraction = self.tick_fraction;
        self.view.draw(self.peer.run(), canvas);
        canvas.tick_fraction = frame_fraction;
    }

    /// Leaves the game unless it is over, and completes the recording without waiting for the disk.
    /// A session that is dropped unfinished leaves a `truncated` replay. A second call does nothing.
    ///
    /// # Errors
    /// If the state cannot be hashed.
    pub fn finish(&mut self, context: &mut Context) -> Result<()> {
        self.leave_last_status();
        if let Some(saving) = self.peer.finish()? {
            context.keep_until_saved(saving);
        }
        Ok(())
    }
}

impl<S: Simulation, V> OnlineSession<S, V> {
    /// Only the first call counts, since leaving the game changes the status.
    fn leave_last_status(&mut self) {
        if let Some(slot) = self.last_status.take() {
            slot.replace(Some(self.peer.status()));
        }
    }
}

/// The exit status is right even if a game's own screen never calls `finish`.
impl<S: Simulation, V> Drop for OnlineSession<S, V> {
    fn drop(&mut self) {
        self.leave_last_status();
    }
}

/// Gives one player all that any player holds in this input.
fn gathered_for<A: Action>(player: usize, input: Input<A>) -> Input<A> {
    let mut gathered = Input::default().with_pointer(input.pointer());
    gathered = gathered.player(player);
    for &action in A::ALL {
        let mut strength = 0.0_f32;
        for local_player in 0..MAX_PLAYERS {
            strength = strength.max(input.player(local_player).strength(action));
        }
        gathered = gathered.with_strength(action, strength);
    }
    gathered
}

struct ViewWithAudio<'a, V> {
    view: &'a mut V,
    audio: &'a mut Audio,
}

impl<S: Simulation, V: View<S>> Audience<S> for ViewWithAudio<'_, V> {
    fn tick(&mut self, run: &Run<S>) {
        self.view.tick(run, self.audio);
    }

    fn reset(&mut self, run: &Run<S>) {
        self.view.reset(run);
    }
}
