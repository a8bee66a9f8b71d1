//! Shows the replays that the player opens through the page, over whatever the game is showing.
//!
//! The page only notes what the player wants, and each frame begins by asking for that. So a
//! stranger's file is opened within a frame, where the page is ready for a crash.

use crate::app::Game;
use crate::graphics::Canvas;
use crate::play::VerifyingViewer;
use crate::runtime::{Context, Flow, Runtime, Screen};
use std::path::Path;
use tierce_core::internal::Printable;
use tierce_core::replay::Report;
use tierce_core::{Error, Result};

mod script {
    use wasm_bindgen::prelude::wasm_bindgen;

    #[wasm_bindgen(raw_module = "./tierce/replay-list.js")]
    extern "C" {
        #[wasm_bindgen(js_name = isListOpen)]
        pub fn is_list_open() -> bool;
    }

    #[wasm_bindgen(raw_module = "./tierce/viewer.js")]
    extern "C" {
        /// The path of a replay to open. Answer with `accept_replay` or `refuse_replay`.
        #[wasm_bindgen(js_name = takeReplay)]
        pub fn take_replay() -> Option<String>;

        #[wasm_bindgen(js_name = acceptReplay)]
        pub fn accept_replay(player: &str);

        #[wasm_bindgen(js_name = refuseReplay)]
        pub fn refuse_replay(cause: &str);

        #[wasm_bindgen(js_name = showVerdict)]
        pub fn show_verdict(verdict: &str, text: &str);

        #[wasm_bindgen(js_name = showPlaybackError)]
        pub fn show_playback_error(cause: &str);

        #[wasm_bindgen(js_name = wantsToLeave)]
        pub fn wants_to_leave() -> bool;

        #[wasm_bindgen(js_name = endViewing)]
        pub fn end_viewing();
    }
}

pub(super) fn follow_requests(game: &Game, runtime: &mut Runtime) -> Result<()> {
    runtime.screens.set_held(script::is_list_open());
    if script::wants_to_leave() {
        runtime.screens.dismiss_guest(&mut runtime.context)?;
    }
    match script::take_replay() {
        Some(file) => open(game, Path::new(&file), runtime),
        None => Ok(()),
    }
}

/// A file that cannot be opened leaves the screens as they are.
fn open(game: &Game, file: &Path, runtime: &mut Runtime) -> Result<()> {
    let context = &mut runtime.context;
    context.frame.is_loading = true;
    let rules = game.rules_for(file);
    let viewer = match rules.ruleset.verifying_viewer(file, context) {
        Ok(viewer) => viewer,
        Err(error) => {
            script::refuse_replay(&cause_of(&error, file));
            return Ok(());
        }
    };
    let player = Printable(&viewer.info().header.player).to_string();
    let screen = OpenedReplay {
        viewer,
        speed: rules.ruleset.tick_rate().hz() / game.current.ruleset.tick_rate().hz(),
        has_shown_verdict: false,
    };
    let screens = &mut runtime.screens;
    screens.show_guest(Box::new(screen), rules.layout, context)?;
    script::accept_replay(&player);
    Ok(())
}

/// Leaves out the replay's path, which is the page's own invention.
fn cause_of(error: &Error, replay: &Path) -> String {
    let text = Printable(error).to_string();
    let prefix = format!("{}: ", replay.display());
    text.strip_prefix(&prefix).unwrap_or(&text).to_owned()
}

/// The viewer as a screen that keeps the page informed.
struct OpenedReplay {
    viewer: VerifyingViewer,
    /// Frames are paced for today's rules, and older ones may have another tick rate.
    speed: f64,
    has_shown_verdict: bool,
}

impl Screen for OpenedReplay {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        let flow = match self.viewer.update(context) {
            Ok(flow) => flow,
            // The replay ends, and the game does not.
            Err(error) => {
                script::show_playback_error(&Printable(error.cause()).to_string());
                Flow::Pop
            }
        };
        if matches!(flow, Flow::Stay) {
            context.scale_speed(self.speed);
        }
        if !self.has_shown_verdict
            && let Some(report) = self.viewer.report()
        {
            script::show_verdict(&report.verdict.to_string(), &verdict_text(report));
            self.has_shown_verdict = true;
        }
        Ok(flow)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.viewer.draw(canvas);
    }

    fn close(&mut self, _: &mut Context) -> Result<()> {
        script::end_viewing();
        Ok(())
    }
}

/// What a player needs of a report. The result is the one that verifying found.
fn verdict_text(report: &Report) -> String {
    let verdict = report.verdict;
    match (report.fault_tick.or(report.first_bad_tick), report.result) {
        (Some(tick), _) => format!("{verdict} at tick {tick} of {}", report.ticks),
        (None, Some(result)) => format!("{verdict}: {result}"),
        (None, None) => verdict.to_string(),
    }
}
