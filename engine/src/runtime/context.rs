//! What a screen can see and do.

use super::cursor::CursorRequest;
use super::settings::Settings;
use super::video::Video;
use super::volumes::Volumes;
use crate::audio::Audio;
use crate::input::{
    Action, Bindings, Control, Cursor, Devices, MenuInput, TouchButton, TouchNeeds,
};
#[cfg(online)]
use crate::net::{Network, Udp};
use crate::platform::Platform;
use crate::storage::{Assets, Checkpoints, Store};
use std::any::Any;
use std::rc::Rc;
use std::time::Duration;
use tierce_core::Result;
use tierce_core::replay::Saving;
use tierce_pacing::{Clock, Status};

/// Above this speed, sounds would be a burst of noise.
const FASTEST_AUDIBLE_SPEED: f64 = 2.0;

/// A change of volume is spread over this long, so that it does not click.
const VOLUME_FADE: Duration = Duration::from_millis(30);

/// A stick needs some travel left to be of use.
const LARGEST_DEAD_ZONE: f32 = 0.9;

/// A screen can offer this many touch buttons before a frame allocates.
const USUAL_TOUCH_BUTTONS: usize = 8;

/// What the runtime tells screens about the present frame.
pub(crate) struct FrameInfo {
    /// The first frame is 1.
    pub number: u64,
    /// How many ticks are due.
    pub ticks: u32,
    /// Where the frame lies between the last two ticks.
    pub tick_fraction: f32,
    /// Real time since the last frame.
    pub elapsed: Duration,
    /// The control that a menu should follow in this frame.
    pub menu_control: Option<Control>,
    pub lost_focus: bool,
    pub interrupted: bool,
    /// Whether `elapsed` or `ticks` may hold time for which the program was held still.
    pub is_excused: bool,
    /// Set by whatever may make this frame long on purpose, so that it is no interruption.
    pub is_loading: bool,
    pub pacing: Status,
}

/// What screens ask of the runtime during a frame.
pub(super) struct Requests {
    /// Never negative, infinite or NaN.
    pub speed: f64,
    pub text_input: bool,
    pub cursor: CursorRequest,
    /// Whether the touch pad should have the buttons of play, and not those of a menu.
    pub is_playing: bool,
    pub touch_buttons: Vec<TouchButton>,
    pub notices: Vec<String>,
    /// What the F3 panel says of the network in this frame. It is empty unless the game is online.
    pub network_line: String,
}

/// The engine, as a [`Screen`](crate::app::Screen) sees it during one frame. A test gets one from
/// a [`Harness`](crate::testing::Harness).
pub struct Context {
    pub(crate) frame: FrameInfo,
    pub(super) requests: Requests,
    pub(super) settings: Settings,
    pub(super) devices: Devices,
    audio: Audio,
    assets: Assets,
    clock: Box<dyn Clock>,
    is_page: bool,
    /// Finished recordings that are still on their way to the disk.
    unsaved_replays: Vec<Saving>,
    pub(crate) checkpoints: Checkpoints,
    /// How the game's runs are made. Its type depends on the simulation's, and `play` knows it.
    pub(crate) recipe: Option<Rc<dyn Any>>,
    #[cfg(online)]
    pub(crate) network: Rc<dyn Network>,
}

impl Context {
    /// The keyboard, the mouse and the pads.
    pub fn devices(&self) -> &Devices {
        &self.devices
    }

    /// This frame's step in a menu, if there is one.
    pub fn menu(&self) -> Option<MenuInput> {
        MenuInput::from_control(self.frame.menu_control?)
    }

    /// How many ticks are due in this frame.
    pub fn ticks(&self) -> u32 {
        self.frame.ticks
    }

    /// Real time since the last frame.
    pub fn elapsed(&self) -> Duration {
        self.frame.elapsed
    }

    /// Whether the window has just lost the keyboard or the program was [interrupted](Self::interrupted),
    /// which is when a game should pause.
    pub fn lost_focus(&self) -> bool {
        self.frame.lost_focus || self.frame.interrupted
    }

    /// Whether the program has just been held still for over half a second: the machine slept, the
    /// process was stopped, or the title bar was dragged. A browser's tab that was hidden for any
    /// time counts too. That time is not a [`Session`](crate::app::Session)'s slowdown, whether or
    /// not the game pauses.
    pub fn interrupted(&self) -> bool {
        self.frame.interrupted
    }

    /// Which pacing mode is on, and why.
    pub fn pacing(&self) -> Status {
        self.frame.pacing
    }

    /// Sound and music.
    pub fn audio(&mut self) -> &mut Audio {
        &mut self.audio
    }

    /// The game's files.
    pub fn assets(&self) -> &Assets {
        &self.assets
    }

    /// The player's settings and saves. Under `--autopilot` it is [`Store::none`].
    pub fn store(&self) -> &Store {
        &self.settings.store
    }

    /// Whether there is a [checkpoint](crate::app::Session::save_checkpoint) to go on from.
    pub fn has_checkpoint(&self) -> bool {
        self.checkpoints.is_filled()
    }

    /// Removes the checkpoint, if there is one, as when the game has been won. One that is
    /// damaged or of other rules is renamed instead, with a warning.
    ///
    /// # Errors
    /// If its file cannot be removed.
    pub fn remove_checkpoint(&mut self) -> Result<()> {
        self.checkpoints.remove()
    }

    /// From now on, checkpoints are saved to this slot and found there. Each slot holds one, and
    /// the program starts with slot 1.
    pub fn choose_slot(&mut self, slot: u32) {
        self.checkpoints.choose_slot(slot);
    }

    /// Multiplies the speed of the next frame, for slow motion or fast-forward. It is 1 again unless
    /// this is called in every frame. The product is kept between 0 and 1000, and a factor that is
    /// NaN changes nothing.
    pub fn scale_speed(&mut self, factor: f64) {
        if factor.is_nan() {
            return;
        }
        // Both stay finite, since infinity times zero is NaN.
        let product = self.requests.speed * factor.clamp(0.0, f64::MAX);
        self.requests.speed = product.min(f64::MAX);
    }

    /// Asks for [typed text](Devices::text) in the next frame.
    pub fn want_text(&mut self) {
        self.requests.text_input = true;
    }

    /// Sets the mouse's cursor for this frame. It is the free arrow again unless this is called in
    /// every frame, so no screen leaves the next one without a cursor.
    pub fn set_cursor(&mut self, cursor: Cursor) {
        self.requests.cursor.wanted = cursor;
    }

    /// Puts a button for this control on the [touch pad](Devices::is_touch), for one frame, or
    /// gives a new label to the one that is there. The game's actions have buttons without this.
    pub fn offer_touch_button(&mut self, control: impl Into<Control>, label: &'static str) {
        let control = control.into();
        self.requests
            .touch_buttons
            .push(TouchButton { control, label });
    }

    /// Whether a menu should offer to quit. A page cannot close itself.
    pub fn can_quit(&self) -> bool {
        !self.is_page
    }

    /// Whether a menu should offer [`Video::pacing`] and [`Video::low_latency`]. In a page the
    /// browser decides when frames are drawn.
    pub fn can_choose_pacing(&self) -> bool {
        !self.is_page
    }

    /// Shows a message over the game for a few seconds.
    pub fn notify(&mut self, message: impl std::fmt::Display) {
        self.requests.notices.push(message.to_string());
    }

    /// The display settings in force.
    pub fn video(&self) -> Video {
        self.settings.video
    }

    /// Applies display settings, and saves those that changed.
    pub fn set_video(&mut self, video: Video) {
        self.settings.set_video(video);
    }

    /// The game's bindings as the player has them; for another set of actions, its defaults.
    pub fn bindings<A: Action>(&self) -> Bindings<A> {
        self.settings.bindings()
    }

    /// As [`bindings`](Self::bindings), before the player changed any.
    pub fn default_bindings<A: Action>(&self) -> Bindings<A> {
        self.settings.default_bindings()
    }

    /// Applies bindings, and saves them in `bindings.toml`.
    pub fn set_bindings<A: Action>(&mut self, bindings: Bindings<A>) {
        self.settings.set_bindings(bindings);
    }

    /// Sets the share of a stick's travel that counts as rest, from 0 to 0.9. It starts at 0.22.
    pub fn set_dead_zone(&mut self, share: f32) {
        let share = if share.is_nan() { 0.0 } else { share };
        self.devices.dead_zone = share.clamp(0.0, LARGEST_DEAD_ZONE);
    }

    /// Waits until every finished [`Session`](crate::app::Session)'s replay is whole in its file,
    /// so that it can be opened. It does not wait for the disk to make that permanent.
    pub fn wait_for_replays(&mut self) {
        for replay in &mut self.unsaved_replays {
            warn_of_failure(replay.wait_until_written());
        }
    }
}

/// The engine's own side of a context.
impl Context {
    pub(super) fn new(
        settings: Settings,
        assets: Assets,
        pacing: Status,
        platform: &mut dyn Platform,
    ) -> Self {
        Self {
            frame: FrameInfo {
                number: 0,
                ticks: 0,
                tick_fraction: 1.0,
                elapsed: Duration::ZERO,
                menu_control: None,
                lost_focus: false,
                interrupted: false,
                is_excused: false,
                is_loading: false,
                pacing,
            },
            requests: Requests {
                speed: 1.0,
                text_input: false,
                cursor: CursorRequest::default(),
                is_playing: false,
                touch_buttons: Vec::with_capacity(USUAL_TOUCH_BUTTONS),
                notices: Vec::new(),
                network_line: String::new(),
            },
            checkpoints: Checkpoints::new(settings.store.data_folder()),
            recipe: None,
            #[cfg(online)]
            network: Rc::new(Udp),
            settings,
            devices: Devices::default(),
            audio: platform.open_audio(),
            assets,
            clock: platform.clock(),
            is_page: platform.is_page(),
            unsaved_replays: Vec::new(),
        }
    }

    /// The time by the platform's clock.
    pub(crate) fn now(&self) -> Duration {
        self.clock.now()
    }

    pub(crate) fn volumes(&self) -> Volumes {
        self.settings.volumes
    }

    /// Applies the player's volumes, and saves them.
    pub(crate) fn set_volumes(&mut self, volumes: Volumes) {
        self.store().save_changes_later(self.volumes(), volumes);
        self.settings.volumes = volumes;
        volumes.apply(&mut self.audio, VOLUME_FADE);
    }

    /// Keeps the actions' names on the touch pad for this frame, with a button to pause.
    pub(crate) fn show_play_buttons(&mut self) {
        self.requests.is_playing = true;
    }

    /// Adds a line to the F3 panel for this frame.
    #[cfg(online)]
    pub(crate) fn describe_network(&mut self, statistics: impl std::fmt::Display) {
        self.requests.network_line = format!("\n{statistics}");
    }

    /// Passes on what this frame's screen has asked of the touch pad, and forgets it.
    pub(super) fn arrange_touch_pad(&mut self, platform: &mut dyn Platform) {
        platform.arrange_touch_pad(TouchNeeds {
            bindings: &self.settings.touch_bindings,
            is_playing: self.requests.is_playing,
            offered: &self.requests.touch_buttons,
        });
        self.requests.is_playing = false;
        self.requests.touch_buttons.clear();
    }

    /// Lends the audio to `run_ticks`. In fast-forward no effect starts meanwhile.
    pub(crate) fn with_tick_audio(
        &mut self,
        run_ticks: impl FnOnce(&mut Audio) -> Result<()>,
    ) -> Result<()> {
        self.audio.hushed = self.requests.speed > FASTEST_AUDIBLE_SPEED;
        let result = run_ticks(&mut self.audio);
        self.audio.hushed = false;
        result
    }

    /// Keeps a finished recording until it is on the disk.
    pub(crate) fn keep_until_saved(&mut self, replay: Saving) {
        self.unsaved_replays.push(replay);
    }

    /// Dropping a saved replay warns of any failure.
    pub(super) fn forget_saved_replays(&mut self) {
        self.unsaved_replays.retain(|replay| !replay.is_done());
    }
}

/// The program must not end before all that it has saved is on the disk, even after a panic.
impl Drop for Context {
    fn drop(&mut self) {
        for replay in &mut self.unsaved_replays {
            warn_of_failure(replay.wait());
        }
        self.settings.store.wait_for_saves();
    }
}

fn warn_of_failure(result: Result<()>) {
    if let Err(error) = result {
        log::warn!("{error}");
    }
}
