//! An online screen that leaves when the game is over, and forgets to finish its session.

use super::Vault;
use tierce::app::{Context, Flow, OnlineSession, Party, Screen};
use tierce::prelude::*;

struct Blank;

impl View<Vault> for Blank {
    fn draw(&mut self, _: &Run<Vault>, _: &mut Canvas) {}
}

pub struct CarelessScreen {
    session: OnlineSession<Vault, Blank>,
}

impl CarelessScreen {
    pub(super) fn open(context: &mut Context, party: Party<Vault>) -> Result<Self> {
        let session = OnlineSession::start(context, party, Blank)?;
        Ok(Self { session })
    }
}

impl Screen for CarelessScreen {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        self.session.update(context)?;
        if self.session.status().is_over() {
            return Ok(Flow::Pop);
        }
        Ok(Flow::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.session.draw(canvas);
    }
}
