//! The window of a build that has none.

use super::{Cover, Happenings};
use crate::graphics::{Canvas, Image, Layout};
use crate::{Error, ErrorKind, Result, audio::Audio, input::Devices, pacing::Display};

pub(crate) enum Window {}

impl Window {
    pub fn open(_: &str, _: Layout, _: Cover) -> Result<Self> {
        Self::hidden()
    }

    pub fn hidden() -> Result<Self> {
        let cause = "this build cannot draw; use --headless, or build with the `window` feature";
        Err(Error::new(ErrorKind::Platform, cause))
    }

    pub fn pixels(&self) -> [u32; 2] {
        match *self {}
    }

    pub fn describe(&self) -> String {
        match *self {}
    }

    pub fn is_software(&self) -> bool {
        match *self {}
    }

    pub fn poll(&mut self, _: &mut Devices, _: Layout) -> Happenings {
        match *self {}
    }

    pub fn cover(&mut self, _: Cover) {}

    pub fn want_text(&mut self, _: bool) {}

    pub fn finish_swaps(&mut self, _: bool) {}

    pub fn open_audio(&mut self) -> Audio {
        match *self {}
    }

    pub fn render(&mut self, _: &Canvas) -> Result<()> {
        match *self {}
    }

    pub fn read(&mut self) -> Result<Image> {
        match *self {}
    }
}

impl Display for Window {
    fn set_vsync(&mut self, _: bool) -> bool {
        match *self {}
    }

    fn reported_hz(&mut self) -> Option<f64> {
        match *self {}
    }

    fn swap(&mut self) {}
}

pub(crate) fn alert(_: &str, _: &str) {}
