//! The stack of screens, of which only the top one is updated and drawn.
//!
//! A page can also *hold* the game's screens while the player uses the page itself, or show a
//! *guest*, a screen that the game did not ask for, over them. Either way the top one has a last frame
//! in which it has lost the focus, so that it pauses, and is then left alone.

use super::context::Context;
use super::screen::{Flow, Screen};
use crate::audio::Music;
use crate::graphics::{Canvas, Color, Layout};
use std::time::Duration;
use tierce_core::Result;

/// How long the game's music takes to come back after a guest.
const MUSIC_FADE: Duration = Duration::from_millis(300);

pub(crate) struct ScreenStack {
    screens: Vec<Box<dyn Screen>>,
    guest: Option<Guest>,
    is_held: bool,
    /// Whether the top screen has had its last frame before a guest or a hold.
    is_paused: bool,
    /// Whether the top screen was pushed in this frame, and so has had no update.
    is_just_pushed: bool,
}

struct Guest {
    screen: Box<dyn Screen>,
    layout: Layout,
    /// What was playing before the first guest came.
    games_music: Option<Music>,
}

impl ScreenStack {
    pub fn new(first: Box<dyn Screen>) -> Self {
        Self {
            screens: vec![first],
            guest: None,
            is_held: false,
            is_paused: false,
            is_just_pushed: false,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.screens.is_empty()
    }

    /// The layout that a guest has in place of the game's.
    pub fn guest_layout(&self) -> Option<Layout> {
        Some(self.guest.as_ref()?.layout)
    }

    pub fn update(&mut self, context: &mut Context) -> Result<()> {
        self.is_just_pushed = false;
        let is_set_aside = self.is_held || self.guest.is_some();
        if !is_set_aside {
            self.is_paused = false;
            self.update_top(context)
        } else if !self.is_paused {
            self.is_paused = true;
            context.frame.lost_focus = true;
            self.update_top(context)
        } else if !self.is_held {
            self.update_guest(context)
        } else {
            Ok(())
        }
    }

    /// A guest leads nowhere but back to the game.
    fn update_guest(&mut self, context: &mut Context) -> Result<()> {
        if let Some(guest) = &mut self.guest
            && !matches!(guest.screen.update(context)?, Flow::Stay)
        {
            self.dismiss_guest(context)?;
        }
        Ok(())
    }

    /// Goes back to the game's screens, if a guest is over them.
    pub fn dismiss_guest(&mut self, context: &mut Context) -> Result<()> {
        let Some(mut guest) = self.guest.take() else {
            return Ok(());
        };
        context.frame.is_loading = true;
        guest.screen.close(context)?;
        let music = guest.games_music.as_ref();
        context.audio().music(music, MUSIC_FADE);
        match self.screens.last_mut() {
            Some(top) => top.resume(context),
            None => Ok(()),
        }
    }

    /// Updates the top screen, and goes where it says.
    fn update_top(&mut self, context: &mut Context) -> Result<()> {
        let Some(top) = self.screens.last_mut() else {
            return Ok(());
        };
        let flow = top.update(context)?;
        if !matches!(flow, Flow::Stay) {
            context.frame.is_loading = true;
        }
        match flow {
            Flow::Stay => {}
            Flow::Push(next) => {
                self.screens.push(next);
                self.is_just_pushed = true;
            }
            Flow::Replace(next) => {
                self.close_top(context)?;
                self.screens.push(next);
            }
            Flow::Pop => {
                self.close_top(context)?;
                if let Some(below) = self.screens.last_mut() {
                    below.resume(context)?;
                }
            }
            Flow::Quit => self.close_all(context)?,
        }
        Ok(())
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        if let Some(guest) = &mut self.guest {
            guest.screen.draw(canvas);
        } else if let Some(top) = self.screens.last_mut() {
            top.draw(canvas);
        }
        // A frame with an empty menu would be a flicker, so the last screen stays for that frame.
        if self.is_just_pushed
            && canvas.lacks_menu_rows
            && let [.., below, _] = self.screens.as_mut_slice()
        {
            canvas.clear(Color::BLACK);
            below.draw(canvas);
        }
    }

    /// Closes every screen from the top down, even after one fails, and returns the first error.
    pub fn close_all(&mut self, context: &mut Context) -> Result<()> {
        let mut result = match self.guest.take() {
            Some(mut guest) => guest.screen.close(context),
            None => Ok(()),
        };
        while !self.is_empty() {
            let closed = self.close_top(context);
            result = result.and(closed);
        }
        result
    }

    fn close_top(&mut self, context: &mut Context) -> Result<()> {
        match self.screens.pop() {
            Some(mut top) => top.close(context),
            None => Ok(()),
        }
    }
}

#[cfg_attr(not(web), allow(dead_code, reason = "only a page does these"))]
impl ScreenStack {
    /// While it is held no screen is updated, and the top one is still drawn.
    pub fn set_held(&mut self, is_held: bool) {
        self.is_held = is_held;
    }

    /// Shows a screen over the game's, in place of any guest that is there.
    pub fn show_guest(
        &mut self,
        screen: Box<dyn Screen>,
        layout: Layout,
        context: &mut Context,
    ) -> Result<()> {
        context.frame.is_loading = true;
        let games_music = match self.guest.take() {
            Some(mut earlier) => {
                earlier.screen.close(context)?;
                earlier.games_music
            }
            None => context.audio().current_music(),
        };
        self.guest = Some(Guest {
            screen,
            layout,
            games_music,
        });
        Ok(())
    }
}
