//! The ready screen of options. Each is applied and saved as it is changed.

use super::controls::ControlsScreen;
use super::menu::Menu;
use super::row_input::RowInput;
use super::theme::Theme;
use crate::graphics::Canvas;
use crate::input::Action;
use crate::runtime::{Context, FULL_VOLUME, Flow, Screen};
use tierce_core::Result;
use tierce_pacing::Policy;

const QUARTER_TURNS: u8 = 4;

/// Lists some rows, and says where to go.
type ListRows = Box<dyn FnMut(&mut Menu, &mut Context) -> Result<Flow>>;

/// A screen with the way to the [controls](ControlsScreen), the volumes of music and sounds, and
/// the display settings that mean something on this platform.
///
/// The volumes are saved in `volumes.toml`, and applied whenever the game starts. Each is
/// multiplied by [the game's own](crate::audio::Audio::set_volume).
///
/// ```
/// use tierce::app::Flow;
/// use tierce::prelude::*;
/// use tierce::ui::OptionsScreen;
///
/// let mut shake = true;
/// let options = OptionsScreen::new::<Button>().rows(move |menu, _context| {
///     menu.toggle("Screen shake", &mut shake);
///     Ok(Flow::Stay)
/// });
/// let flow = Flow::push(options);
/// ```
pub struct OptionsScreen {
    menu: Menu,
    open_controls: fn(Theme) -> Flow,
    first_rows: ListRows,
    volume_rows: ListRows,
    last_rows: ListRows,
    /// Decided in the first frame, so that the row does not go from under the cursor.
    offers_rotation: Option<bool>,
}

impl OptionsScreen {
    /// For a game whose [actions](crate::Simulation::Action) are `A`.
    pub fn new<A: Action>() -> Self {
        Self {
            menu: Menu::default(),
            open_controls: |theme| Flow::push(ControlsScreen::<A>::new().theme(theme)),
            first_rows: Box::new(|_, _| Ok(Flow::Stay)),
            volume_rows: Box::new(list_volumes),
            last_rows: Box::new(|_, _| Ok(Flow::Stay)),
            offers_rotation: None,
        }
    }

    /// Chooses its look and its backdrop, and those of the screen of controls.
    #[must_use]
    pub fn theme(mut self, theme: Theme) -> Self {
        self.menu = Menu::new(theme);
        self
    }

    /// Adds the game's own rows, below the engine's and above Back. `list` is called in each
    /// update, and returns [`Flow::Stay`] unless a row leads somewhere.
    #[must_use]
    pub fn rows(
        mut self,
        list: impl FnMut(&mut Menu, &mut Context) -> Result<Flow> + 'static,
    ) -> Self {
        self.last_rows = Box::new(list);
        self
    }

    /// As [`rows`](Self::rows), at the top.
    #[must_use]
    pub fn first_rows(
        mut self,
        list: impl FnMut(&mut Menu, &mut Context) -> Result<Flow> + 'static,
    ) -> Self {
        self.first_rows = Box::new(list);
        self
    }

    /// As [`rows`](Self::rows), in place of the volumes, for a game that keeps its own or has no
    /// sound.
    #[must_use]
    pub fn volume_rows(
        mut self,
        list: impl FnMut(&mut Menu, &mut Context) -> Result<Flow> + 'static,
    ) -> Self {
        self.volume_rows = Box::new(list);
        self
    }

    fn list_display_settings(&mut self, context: &mut Context) {
        let mut video = context.video();
        let is_touch = context.devices().is_touch();
        let menu = &mut self.menu;
        if !is_touch {
            menu.hint(menu.theme.word("Alt+Enter does this anywhere."));
        }
        menu.toggle(menu.theme.word("Fullscreen"), &mut video.fullscreen);

        // The touch pad does not turn with the picture, but a turn must be there to undo.
        let can_turn = !is_touch || video.turns != 0;
        if *self.offers_rotation.get_or_insert(can_turn) {
            let degrees = u32::from(video.turns % QUARTER_TURNS) * 90;
            menu.hint(menu.theme.word("For a monitor on its side."));
            if let Some(input) = menu.row(menu.theme.word("Rotation"), format_args!("{degrees}°"))
            {
                video.turns = input.turn(video.turns.into(), QUARTER_TURNS.into()) as u8;
            }
        }
        if context.can_choose_pacing() {
            let now_on = menu.theme.word("Now on");
            menu.hint(format_args!("{now_on} {}.", context.pacing()));
            if let Some(input) = menu.stepper(menu.theme.word("Pacing"), video.pacing) {
                video.pacing = input.cycle(video.pacing, Policy::ALL);
            }
            let hint = "Under vsync, reads the controls as late as it can.";
            menu.hint(menu.theme.word(hint));
            menu.toggle(menu.theme.word("Low latency"), &mut video.low_latency);
        }
        if video != context.video() {
            context.set_video(video);
        }
    }
}

fn list_volumes(menu: &mut Menu, context: &mut Context) -> Result<Flow> {
    let mut volumes = context.volumes();
    for (label, volume) in [
        ("Music", &mut volumes.music),
        ("Sounds", &mut volumes.effects),
    ] {
        let mut level = volume.unwrap_or(FULL_VOLUME);
        if menu.slider(menu.theme.word(label), &mut level, 0..=FULL_VOLUME, 1) {
            *volume = Some(level);
        }
    }
    if volumes != context.volumes() {
        context.set_volumes(volumes);
    }
    Ok(Flow::Stay)
}

impl Screen for OptionsScreen {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        let menu = self.menu.begin(context);
        menu.heading(menu.theme.word("Options"));
        let first_flow = (self.first_rows)(menu, context)?;
        if menu.row(menu.theme.word("Keys and pad"), "▸") == Some(RowInput::Pick) {
            return Ok((self.open_controls)(menu.theme.clone()));
        }
        let volume_flow = (self.volume_rows)(menu, context)?;
        self.list_display_settings(context);
        let menu = &mut self.menu;
        let last_flow = (self.last_rows)(menu, context)?;
        if menu.button(menu.theme.word("Back")) || menu.went_back() {
            return Ok(Flow::Pop);
        }
        for flow in [first_flow, volume_flow, last_flow] {
            if !matches!(flow, Flow::Stay) {
                return Ok(flow);
            }
        }
        Ok(Flow::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.menu.draw(canvas);
    }
}
