//! The one view of all versions of the rules. It turns the run into a scene after every tick, and
//! draws and sounds only that.

use super::effects::VisualEffects;
use super::field::FieldPainter;
use super::frame::centered;
use super::hud::{Hud, Stakes};
use super::palette::INK;
use crate::saves::Options;
use crate::scene::{FIELD, Scene, Ship, Show};
use crate::sound::Soundtrack;
use tierce::app::Context;
use tierce::prelude::*;

/// Deliberate slowdown starts at this many bullets.
const CROWDED: f64 = 400.0;
/// It is deepest from this many on.
const PACKED: f64 = 1600.0;
/// By what share it then slows the game.
const DEEPEST_SLOWDOWN: f64 = 0.4;

pub struct GameView {
    scene: Scene,
    effects: VisualEffects,
    soundtrack: Soundtrack,
    /// Whether a crowded field slows the game.
    slows_down: bool,
    /// Whether it shows only the field, and makes no sound.
    is_background: bool,
    hud: Hud,
    pub(crate) stakes: Stakes,
    /// The ship of the run that is being raced.
    pub(crate) ghost: Option<Ship>,
}

impl GameView {
    pub fn new() -> Result<Self> {
        Ok(Self {
            scene: Scene::with_room(),
            effects: VisualEffects::new(),
            soundtrack: Soundtrack::new()?,
            slows_down: false,
            is_background: false,
            hud: Hud::new(),
            stakes: Stakes::None,
            ghost: None,
        })
    }

    /// A view of only the field, calm and silent, to stand behind a menu.
    pub(crate) fn background() -> Result<Self> {
        let mut view = Self::new()?;
        view.is_background = true;
        view.effects.calm = true;
        view.effects.has_labels = false;
        Ok(view)
    }

    pub(crate) fn use_options(&mut self, options: &Options) {
        self.effects.calm = options.calm;
        self.slows_down = options.slowdown;
        self.hud.keys.forget_bindings();
    }

    /// Shows a run that is played online, to this player.
    pub fn show_online_to(&mut self, player: usize) {
        self.hud.local_player = Some(player);
        self.hud.keys.name_for_one_person();
        self.soundtrack.expect_corrections();
    }

    /// Brings the names of keys in hints and prompts up to date. Call it in every frame, so that they
    /// follow the device in use. It allocates only in the first call after `use_options`, in which it
    /// reads the bindings again.
    pub(crate) fn name_keys(&mut self, context: &Context) {
        self.hud.keys.refresh(context, &self.scene);
    }

    /// The run, as of its last tick or jump.
    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    fn follow_tick(&mut self, audio: &mut Audio) {
        let scene = &self.scene;
        self.effects.tick(scene);
        if self.is_background {
            return;
        }
        self.hud.tick(scene);
        self.soundtrack.tick(audio, scene);
    }

    fn draw_scene(&mut self, canvas: &mut Canvas) {
        canvas.clear(INK);
        centered(canvas, |canvas| {
            canvas.with_clip(FIELD, |canvas| self.draw_field(canvas));
            if !self.is_background {
                let calm = self.effects.calm;
                self.hud.draw(canvas, &self.scene, self.stakes, calm);
            }
        });
    }

    fn draw_field(&self, canvas: &mut Canvas) {
        let field = FieldPainter {
            scene: &self.scene,
            effects: &self.effects,
            ghost: self.ghost.as_ref(),
            local_player: self.hud.local_player,
        };
        field.draw(canvas);
    }

    fn deliberate_speed(&self) -> f64 {
        if !self.slows_down {
            return 1.0;
        }
        let depth = (self.scene.crowding as f64 - CROWDED) / (PACKED - CROWDED);
        1.0 - DEEPEST_SLOWDOWN * depth.clamp(0.0, 1.0)
    }
}

/// These few lines are all of the view that is compiled for each version.
impl<S: Show> View<S> for GameView {
    fn open(&mut self, context: &mut Context) {
        let options: Options = context.store().load();
        options.apply_volumes(context);
        self.use_options(&options);
        self.name_keys(context);
    }

    fn reset(&mut self, run: &Run<S>) {
        S::fill(run, &mut self.scene);
        self.soundtrack.jump(&self.scene);
        self.effects.clear();
        self.hud.reset(&self.scene);
    }

    fn tick(&mut self, run: &Run<S>, audio: &mut Audio) {
        S::fill(run, &mut self.scene);
        self.follow_tick(audio);
    }

    fn draw(&mut self, _run: &Run<S>, canvas: &mut Canvas) {
        self.draw_scene(canvas);
    }

    fn speed(&self, _run: &Run<S>) -> f64 {
        self.deliberate_speed()
    }
}
