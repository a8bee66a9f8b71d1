//! A progress bar, shown only on a terminal.

/// On wasm it does nothing, since `indicatif` would make the module need a browser's clock.
pub(super) struct Progress(#[cfg(not(target_family = "wasm"))] indicatif::ProgressBar);

#[cfg(not(target_family = "wasm"))]
impl Progress {
    pub fn new(steps: u64) -> Self {
        use indicatif::{ProgressBar, ProgressStyle};
        let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%, {eta} left");
        let style = style.expect("the template is valid");
        Self(ProgressBar::new(steps).with_style(style))
    }

    pub fn advance(&self, steps: u64) {
        self.0.inc(steps);
    }

    /// Hides the bar while something is printed.
    pub fn hide_during<T>(&self, print: impl FnOnce() -> T) -> T {
        self.0.suspend(print)
    }

    pub fn finish(&self) {
        self.0.finish_and_clear();
    }
}

#[cfg(target_family = "wasm")]
impl Progress {
    pub fn new(_steps: u64) -> Self {
        Self()
    }

    pub fn advance(&self, _steps: u64) {}

    pub fn hide_during<T>(&self, print: impl FnOnce() -> T) -> T {
        print()
    }

    pub fn finish(&self) {}
}
