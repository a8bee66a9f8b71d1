//! A whole game on the null back end.

#[cfg(online)]
use super::network::Network;
use crate::app::{App, PlayOptions};
use crate::input::{Control, Mouse, Pad};
use crate::notices::keep_warnings_on_this_thread;
use crate::platform::{NullEvent, NullPlatform};
use crate::runtime::{Context, MakeScreen, Runtime, RuntimeConfig, Screen};
use crate::storage::Store;
use std::time::Duration;
use tierce_core::math::Vec2;
use tierce_core::sim::Simulation;
use tierce_core::{Error, ErrorKind, Result};

/// The pacer turns vsync on after its first frame, and its second has no tick.
const UNEVEN_FIRST_FRAMES: u32 = 2;

/// Runs a game's screens with no window, no speaker and no real time.
///
/// A test presses controls, runs frames, and then looks at the [text](Self::text) on the screen or
/// at the files in the store. Frames are the real ones, paced by a simulated clock, so each has one
/// tick unless the game changes its speed or frames are [made slow](Self::set_frame_cost).
///
/// Methods that run frames return any error of a screen, which ends the program. Once it has
/// ended, they do nothing. Unless the test has set a logger of its own, warnings are printed, and
/// those from the test's own thread and from its store are also drawn as notices, as in a window.
///
/// ```
/// # use tierce::prelude::*;
/// use tierce::app::Store;
/// use tierce::testing::Harness;
/// # #[derive(Clone, serde::Serialize, serde::Deserialize)]
/// # struct Game(u32);
/// # impl Simulation for Game {
/// #     const ID: &str = "game";
/// #     type Action = Button;
/// #     type Setup = ();
/// #     type Event = ();
/// #     fn new(_: &(), _: u64) -> Result<Self> { Ok(Self(0)) }
/// #     fn tick(&mut self, _: &mut Tick<Self>) {}
/// # }
/// # fn app() -> App<Game> { App::drawing("Game", |_, _| ()) }
///
/// let mut game = Harness::start(app(), Store::none())?;
/// game.frames(60)?;
/// game.tap(Key::Escape)?;
/// assert!(game.text().contains("Paused"));
/// # Ok::<(), tierce::Error>(())
/// ```
pub struct Harness {
    runtime: Runtime,
    platform: NullPlatform,
    #[cfg(online)]
    network: Network,
}

impl Harness {
    /// Starts the game as it starts with no command: at its title screen, or playing if it has none.
    ///
    /// # Errors
    /// If the first screen cannot be made.
    pub fn start<S: Simulation>(mut app: App<S>, store: Store) -> Result<Self> {
        match app.launcher.title_screen.take() {
            Some(title_screen) => Self::show_boxed(app, store, title_screen),
            None => Self::play_with(app, store, PlayOptions::default()),
        }
    }

    /// Starts the game as `play --seed` does, with the names and values of some of the game's own
    /// [options](App::option).
    ///
    /// # Errors
    /// If the game has no such option, or the setup or the screen cannot be made.
    pub fn play<S: Simulation>(
        app: App<S>,
        store: Store,
        seed: u64,
        options: &[(&str, &str)],
    ) -> Result<Self> {
        let mut play_options = PlayOptions {
            seed: Some(seed),
            ..PlayOptions::default()
        };
        for &(name, value) in options {
            if !app.options.iter().any(|option| option.name == name) {
                return Err(Error::invalid(format!("the game has no option {name:?}")));
            }
            play_options.game_options.insert(name.into(), value.into());
        }
        Self::play_with(app, store, play_options)
    }

    /// Shows any one screen, with the game's layout, assets and bindings.
    ///
    /// # Errors
    /// If `make` fails.
    pub fn show<S: Simulation, T: Screen>(
        app: App<S>,
        store: Store,
        make: impl FnOnce(&mut Context) -> Result<T> + 'static,
    ) -> Result<Self> {
        Self::show_boxed(app, store, Box::new(|context| Ok(Box::new(make(context)?))))
    }

    fn show_boxed<S: Simulation>(app: App<S>, store: Store, screen: MakeScreen) -> Result<Self> {
        keep_warnings_on_this_thread();
        let (game, launcher) = app.into_parts();
        Self::new(launcher.runtime_config(&game, store), screen)
    }

    fn play_with<S: Simulation>(app: App<S>, store: Store, options: PlayOptions) -> Result<Self> {
        keep_warnings_on_this_thread();
        let (game, mut launcher) = app.into_parts();
        let new_run = launcher.new_run(&game.assets, &options)?;
        let config = launcher.runtime_config(&game, store);
        Self::new(config, launcher.into_play_screen(new_run, options))
    }

    fn new(config: RuntimeConfig, screen: MakeScreen) -> Result<Self> {
        #[cfg(online)]
        let network = Network::new(0);
        #[cfg(online)]
        let config = config.on_network(network.0.add_machine());
        let mut platform = NullPlatform::new(config.layout, config.pacing.tick_rate);
        let mut runtime = Runtime::new(config, &mut platform, screen)?;
        runtime.canvas.text_log = Some(String::new());
        for _ in 0..UNEVEN_FIRST_FRAMES {
            runtime.empty_frame(&mut platform);
        }
        Ok(Self {
            runtime,
            platform,
            #[cfg(online)]
            network,
        })
    }

    /// Gives the game a machine on this network, for what it hosts or joins from now on, and returns
    /// that machine's address. Until then it is alone on a simulated network of its own.
    #[cfg(online)]
    pub fn plug_into(&mut self, network: &Network) -> std::net::IpAddr {
        let machine = network.0.add_machine();
        let address = machine.ip();
        self.runtime.context.network = std::rc::Rc::new(machine);
        self.network = network.clone();
        address
    }

    /// Holds a control from the next frame on. A pad's control is the first pad's.
    pub fn press(&mut self, control: impl Into<Control>) {
        self.platform.events.push(NullEvent::Press(control.into()));
    }

    /// Lets go of a control in the next frame.
    pub fn release(&mut self, control: impl Into<Control>) {
        self.platform
            .events
            .push(NullEvent::Release(control.into()));
    }

    /// Sets how many pads are [plugged in](crate::input::Devices::pads), from the next frame on.
    pub fn set_pad_count(&mut self, count: usize) {
        self.platform.events.push(NullEvent::SetPadCount(count));
    }

    /// Moves a control of a pad, which is counted from 0, in the next frame. At the level 1 it is
    /// held, and at 0 it is let go.
    pub fn move_on_pad(&mut self, pad: usize, control: Pad, level: f32) {
        self.platform.events.push(NullEvent::MoveOnPad {
            pad,
            control,
            level,
        });
    }

    /// Runs one frame with the control held, and one with it released.
    pub fn tap(&mut self, control: impl Into<Control>) -> Result<()> {
        let control = control.into();
        self.press(control);
        self.frame()?;
        self.release(control);
        self.frame()
    }

    /// Runs one frame in which this text is typed. As in a window, it arrives only if the frame
    /// before [asked for text](Context::want_text). No key is pressed by it.
    pub fn type_text(&mut self, text: &str) -> Result<()> {
        self.platform.events.push(NullEvent::Type(text.into()));
        self.frame()
    }

    /// Moves the mouse in the next frame, to these logical coordinates.
    pub fn move_pointer(&mut self, position: Vec2) {
        self.platform.events.push(NullEvent::MovePointer(position));
    }

    /// Moves the mouse, or puts a finger down, at these logical coordinates, and [taps](Self::tap)
    /// the left button.
    pub fn click(&mut self, position: Vec2) -> Result<()> {
        self.move_pointer(position);
        self.tap(Mouse::Left)
    }

    /// Runs three frames: the left button goes down at `from`, moves to `to`, and comes up.
    pub fn drag(&mut self, from: Vec2, to: Vec2) -> Result<()> {
        self.move_pointer(from);
        self.press(Mouse::Left);
        self.frame()?;
        self.move_pointer(to);
        self.frame()?;
        self.release(Mouse::Left);
        self.frame()
    }

    /// Sets whether the player is [playing by touch](crate::input::Devices::is_touch), from the
    /// next frame on.
    pub fn use_touch(&mut self, on: bool) {
        self.platform.events.push(NullEvent::UseTouch(on));
    }

    /// Takes the keyboard away from the window in the next frame.
    pub fn lose_focus(&mut self) {
        self.platform.events.push(NullEvent::LoseFocus);
    }

    /// Holds the program still for this much simulated time before the next frame's update, as a
    /// drag of the title bar does. More than half a second is an [interruption](Context::interrupted).
    pub fn interrupt(&mut self, time: Duration) {
        self.platform.events.push(NullEvent::Interrupt(time));
    }

    /// Makes each frame from now on take this much simulated time, as on a slow machine. If that is
    /// suddenly over half a second, the first such frame is an [interruption](Context::interrupted).
    pub fn set_frame_cost(&mut self, cost: Duration) {
        self.platform.frame_cost = cost;
    }

    /// Runs one frame.
    pub fn frame(&mut self) -> Result<()> {
        #[cfg(online)]
        self.network.0.advance_to(self.runtime.context.now());
        self.runtime.frame(&mut self.platform)?;
        if self.is_running() {
            // So the notice of a failed save comes in the same frame however the threads run.
            self.runtime.context.store().wait_for_changes();
            self.runtime.show_notices();
        }
        Ok(())
    }

    /// Runs this many frames.
    pub fn frames(&mut self, count: u32) -> Result<()> {
        for _ in 0..count {
            self.frame()?;
        }
        Ok(())
    }

    /// Runs frames until `is_done` says so.
    ///
    /// # Errors
    /// If it has not after `most_frames`. The error holds the text on the screen.
    pub fn run_until(
        &mut self,
        most_frames: u32,
        mut is_done: impl FnMut(&mut Self) -> bool,
    ) -> Result<()> {
        let mut frames = 0;
        while !is_done(self) {
            if frames == most_frames {
                let cause = format!(
                    "still waiting after {frames} frames; the screen says:\n{}",
                    self.text()
                );
                return Err(Error::new(ErrorKind::Limit, cause));
            }
            self.frame()?;
            frames += 1;
        }
        Ok(())
    }

    /// Whether a screen is left.
    pub fn is_running(&self) -> bool {
        self.runtime.is_running()
    }

    /// All the text that the last frame drew, in order, with a newline after each piece.
    pub fn text(&self) -> &str {
        self.runtime.canvas.text_log.as_deref().unwrap_or_default()
    }

    /// What the screens see. Its [store](Context::store) has all that they have saved so far.
    pub fn context(&mut self) -> &mut Context {
        &mut self.runtime.context
    }

    /// Closes the window, and waits until all that was saved is in its file.
    ///
    /// # Errors
    /// If a screen fails to close.
    pub fn close(mut self) -> Result<()> {
        self.runtime.close()
    }
}
