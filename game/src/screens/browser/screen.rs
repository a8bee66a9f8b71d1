//! Every saved replay, with its verdict: to watch, or to choose as a partner.

use super::row::{FONT_SIZE, Row, draw_headings};
use crate::screens::lists::{draw_list, is_left, page_turn};
use crate::screens::page::{confirm_name, note};
use crate::screens::playing::{Playing, RecordedPartner};
use crate::screens::shared::Shared;
use crate::screens::theme::{page, play_title_music};
use crate::screens::watching::watch;
use crate::versions::versions;
use crate::view::frame::centered;
use std::cell::Cell;
use std::path::PathBuf;
use std::rc::Rc;
use tierce::app::{Context, Flow, ReplayScan, ScanEvent, Screen};
use tierce::prelude::*;
use tierce::ui::Menu;

const ROWS_A_PAGE: usize = 16;
const ROW_HEIGHT: f32 = 19.0;
const ROW_GAP: f32 = 1.5;

/// Where the browser leaves the replay that was chosen as a partner.
pub type PartnerChoice = Rc<Cell<Option<RecordedPartner>>>;

pub struct Browser {
    shared: Rc<Shared>,
    menu: Menu,
    files: Vec<PathBuf>,
    /// One for each of `files`.
    rows: Vec<Row>,
    /// It fills the rows in, and stops once it is gone.
    scan: Option<ReplayScan>,
    /// If there is one, picking a replay chooses it, and does not show it.
    choice: Option<PartnerChoice>,
}

impl Browser {
    pub fn new(shared: Rc<Shared>, context: &mut Context) -> Self {
        context.wait_for_replays();
        let files = match &shared.library {
            Some(library) => library.files(),
            None => Vec::new(),
        };
        let height = ROWS_A_PAGE as f32 * (ROW_HEIGHT + ROW_GAP);
        let theme = page(Rect::new(4.0, 90.0, 352.0, height));
        Self {
            shared,
            menu: Menu::new(theme.rows(ROW_HEIGHT, ROW_GAP).text_size(FONT_SIZE)),
            rows: files.iter().map(|file| Row::unread(file)).collect(),
            scan: Some(versions().scan(files.clone())),
            files,
            choice: None,
        }
    }

    pub fn for_partner(shared: Rc<Shared>, context: &mut Context, choice: PartnerChoice) -> Self {
        Self {
            choice: Some(choice),
            ..Self::new(shared, context)
        }
    }

    fn fill_rows_in(&mut self, context: &Context) {
        let Some(scan) = &mut self.scan else {
            return;
        };
        for event in scan.poll(context) {
            match event {
                ScanEvent::Read { index, info } => self.rows[index] = Row::read(&info),
                ScanEvent::Verified { index, report } => self.rows[index].note_report(&report),
                _ => {}
            }
        }
    }

    fn open(&mut self, index: usize, context: &mut Context) -> Result<Flow> {
        let file = self.files[index].as_path();
        if let Some(choice) = &self.choice {
            return match RecordedPartner::open(file) {
                Ok(partner) => {
                    choice.set(Some(partner));
                    Ok(Flow::Pop)
                }
                Err(error) => {
                    context.notify(error);
                    Ok(Flow::Stay)
                }
            };
        }
        let flow = watch(&self.shared, context, Some(file), Playing::take_over)?;
        if !matches!(flow, Flow::Stay) {
            // Verifying would take a core from the replay, and from any practice that follows.
            self.scan = None;
        }
        Ok(flow)
    }

    fn list_footer(&mut self, context: &Context) {
        let number = self.menu.cursor() / ROWS_A_PAGE + 1;
        let pages = self.rows.len().div_ceil(ROWS_A_PAGE).max(1);
        let details = self.rows.get(self.menu.cursor()).map_or("", Row::details);
        let confirm = confirm_name(context);
        let does = if self.choice.is_some() {
            "flies with it"
        } else {
            "watches"
        };
        self.menu.footer(format_args!(
            "{details}\nPage {number} of {pages}. {confirm} {does}."
        ));
    }
}

impl Screen for Browser {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        play_title_music(context);
        self.fill_rows_in(context);
        let heading = if self.choice.is_some() {
            "Choose a partner"
        } else {
            "Replays"
        };
        self.menu.begin(context).heading(heading);
        self.list_footer(context);
        if let Some(index) = self.menu.custom_list(self.files.len()) {
            return self.open(index, context);
        }
        if is_left(&self.menu, context, self.files.len()) {
            return Ok(Flow::Pop);
        }
        if let Some(direction) = page_turn(context) {
            self.menu.turn_page(direction);
        }
        Ok(Flow::Stay)
    }

    /// Lists the folder again, since taking a replay over adds another.
    fn resume(&mut self, context: &mut Context) -> Result<()> {
        let chosen = self.files.get(self.menu.cursor()).cloned();
        *self = Self::new(Rc::clone(&self.shared), context);
        if let Some(chosen) = chosen {
            let index = self.files.iter().position(|file| *file == chosen);
            self.menu.set_cursor(index.unwrap_or(0));
        }
        Ok(())
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        draw_list(&mut self.menu, canvas, |canvas, index, y| {
            self.rows[index].draw(canvas, y);
        });
        centered(canvas, |canvas| {
            draw_headings(canvas, 72.0);
            if self.rows.is_empty() {
                note(canvas, "Every run that you play will be here.", 220.0);
            }
        });
    }
}
