//! The stack of screens, of which only the top one is updated and drawn.

use super::context::Context;
use super::screen::{Flow, Screen};
use crate::graphics::Canvas;
use tierce_core::Result;

pub(super) struct ScreenStack {
    screens: Vec<Box<dyn Screen>>,
}

impl ScreenStack {
    pub fn new(first: Box<dyn Screen>) -> Self {
        Self {
            screens: vec![first],
        }
    }

    pub fn is_empty(&self) -> bool {
        self.screens.is_empty()
    }

    /// Updates the top screen, and goes where it says.
    pub fn update(&mut self, context: &mut Context) -> Result<()> {
        let Some(top) = self.screens.last_mut() else {
            return Ok(());
        };
        let flow = top.update(context)?;
        if !matches!(flow, Flow::Stay) {
            context.frame.is_loading = true;
        }
        match flow {
            Flow::Stay => {}
            Flow::Push(next) => self.screens.push(next),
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
        if let Some(top) = self.screens.last_mut() {
            top.draw(canvas);
        }
    }

    /// Closes every screen from the top down, even after one fails, and returns the first error.
    pub fn close_all(&mut self, context: &mut Context) -> Result<()> {
        let mut result = Ok(());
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
