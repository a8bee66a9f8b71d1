//! The loop: wait, poll, update, draw, present.

use super::{
    Assets, Context, Flow, Screen, Store, Video, frame_log::FrameLog, notices, overlay::Overlay,
};
use crate::graphics::{Canvas, Layout};
use crate::input::{Devices, Key, MenuReader};
use crate::pacing::{FrameTiming, Options, Pacer};
use crate::platform::{Cover, Window};
use crate::{Error, Result};
use std::{any::Any, path::PathBuf, sync::Arc, thread::JoinHandle, time::Duration};

/// What a window is opened with.
pub(super) struct Stage {
    pub title: String,
    pub layout: Layout,
    pub assets: Arc<Assets>,
    pub store: Store,
    pub bindings: Box<dyn Any>,
    pub video: Video,
    /// The tick rate and the catch-up limit. The rest comes from `video`.
    pub pacing: Options,
    pub exclusive: bool,
    pub speed: f64,
    pub frame_log: Option<PathBuf>,
}

pub(super) struct Frames {
    pub context: Context,
    screens: Vec<Box<dyn Screen>>,
    pub window: Window,
    canvas: Canvas,
    pacer: Pacer,
    menu: MenuReader,
    overlay: Overlay,
    log: FrameLog,
    screenshot: Option<JoinHandle<String>>,
    /// The settings that the window and the pacer have now.
    applied: Video,
    layout: Layout,
    pacing: Options,
    exclusive: bool,
    speed: f64,
}

fn cover(video: Video, exclusive: bool, pacing: Options) -> Cover {
    match (video.fullscreen, exclusive) {
        (false, _) => Cover::Windowed,
        (true, false) => Cover::Desktop,
        (true, true) => Cover::Exclusive(pacing.rate().hz()),
    }
}

fn pacer(video: Video, pacing: Options) -> Pacer {
    Pacer::new(pacing.policy(video.pacing).low_latency(video.low_latency))
}

impl Frames {
    pub fn open(stage: Stage) -> Result<Self> {
        let Stage {
            title,
            layout,
            assets,
            store,
            bindings,
            video,
            pacing,
            exclusive,
            speed,
            frame_log,
        } = stage;
        let mut window = Window::open(
            &title,
            layout.turned_more(video.turns),
            cover(video, exclusive, pacing),
        )?;
        let (log, pacer) = (
            FrameLog::create(frame_log.as_deref())?,
            pacer(video, pacing),
        );
        let context = Context {
            devices: Devices::default(),
            menu: None,
            audio: window.open_audio(),
            assets,
            store,
            bindings,
            video,
            status: pacer.status(),
            ticks: 0,
            blend: 1.0,
            frame_number: 0,
            elapsed: Duration::ZERO,
            lost_focus: false,
            speed: 1.0,
            wants_text: false,
            notices: Vec::new(),
            savings: Vec::new(),
        };
        let (mut canvas, menu, overlay) = (
            Canvas::new(),
            MenuReader::default(),
            Overlay::new(pacing.rate()),
        );
        canvas.software = window.is_software();
        let (screens, screenshot, applied) = (Vec::new(), None, video);
        Ok(Self {
            context,
            screens,
            window,
            canvas,
            pacer,
            menu,
            overlay,
            log,
            screenshot,
            applied,
            layout,
            pacing,
            exclusive,
            speed,
        })
    }

    /// Runs until the last screen has left, or until `go_on` returns false after a frame.
    pub fn run(
        &mut self,
        first: Box<dyn Screen>,
        mut go_on: impl FnMut(FrameTiming) -> bool,
    ) -> Result<()> {
        self.screens.push(first);
        let mut frames = || {
            while self.frame()?.is_some_and(&mut go_on) {}
            Ok(())
        };
        let mut result = frames();
        while let Some(mut screen) = self.screens.pop() {
            result = result.and(screen.close(&mut self.context));
        }
        self.screenshot.take().map(JoinHandle::join);
        result
    }

    /// `None` when it is time to leave.
    fn frame(&mut self) -> Result<Option<FrameTiming>> {
        let frame = self.pacer.begin();
        self.context.ticks = frame.ticks;
        self.context.blend = frame.blend;
        let layout = self.layout.turned_more(self.applied.turns);
        if !self.poll(layout) || !self.update()? {
            return Ok(None);
        }
        let (screen, status) = (self.screens.last_mut(), self.context.status);
        self.canvas.tick_fraction = self.context.blend;
        self.canvas.frame(layout, self.window.pixels(), |canvas| {
            screen.into_iter().for_each(|screen| screen.draw(canvas));
            self.overlay.draw(canvas, status);
        })?;
        self.window.render(&self.canvas)?;
        if self.context.devices.pressed(Key::F12) && self.screenshot.is_none() {
            self.save_screenshot()?;
        }
        self.window
            .finish_swaps(self.applied.low_latency && status.mode == crate::pacing::Mode::Vsync);
        let timing = self.pacer.present(&mut self.window);
        self.after(timing)?;
        Ok(Some(timing))
    }

    /// Returns false if the window was closed.
    fn poll(&mut self, layout: Layout) -> bool {
        let context = &mut self.context;
        self.window
            .want_text(std::mem::take(&mut context.wants_text));
        let happenings = self.window.poll(&mut context.devices, layout);
        context.menu = self.menu.read(&context.devices, context.elapsed);
        (context.lost_focus, context.speed) = (happenings.lost_focus, self.speed);
        context.frame_number += 1;
        context.audio.next_frame();
        self.overlay.shown ^= context.devices.pressed(Key::F3);
        if happenings.alt_enter {
            context.set_video(Video {
                fullscreen: !context.video.fullscreen,
                ..context.video
            });
        }
        if happenings.moved {
            self.pacer.recheck();
        }
        !happenings.quit
    }

    /// Returns false if no screen is left to draw.
    fn update(&mut self) -> Result<bool> {
        let (screens, context) = (&mut self.screens, &mut self.context);
        let Some(top) = screens.last_mut() else {
            return Ok(false);
        };
        let (leaves, next) = match top.update(context)? {
            Flow::Stay => (false, None),
            Flow::Push(next) => (false, Some(next)),
            Flow::Replace(next) => (true, Some(next)),
            Flow::Pop => (true, None),
            Flow::Quit => return Ok(false),
        };
        screens
            .pop_if(|_| leaves)
            .map_or(Ok(()), |mut left| left.close(context))?;
        if leaves && next.is_none() {
            screens
                .last_mut()
                .map_or(Ok(()), |below| below.resume(context))?;
        }
        screens.extend(next);
        Ok(!screens.is_empty())
    }

    /// All that can wait until the frame is out.
    fn after(&mut self, timing: FrameTiming) -> Result<()> {
        let context = &mut self.context;
        (context.elapsed, context.status) = (timing.interval, self.pacer.status());
        context.notices.extend(
            self.screenshot
                .take_if(|thread| thread.is_finished())
                .and_then(|thread| thread.join().ok()),
        );
        context.savings.retain(|saving| !saving.is_done());
        self.log.record(timing, context.status);
        self.overlay
            .record(timing, context.notices.drain(..).chain(notices::take()));
        if context
            .frame_number
            .is_multiple_of(super::watched::LOOK_EVERY)
        {
            context.assets.reload();
        }
        let (old, new) = (
            std::mem::replace(&mut self.applied, context.video),
            context.video,
        );
        if old.fullscreen != new.fullscreen {
            self.window.cover(cover(new, self.exclusive, self.pacing));
        }
        if (old.pacing, old.low_latency) != (new.pacing, new.low_latency) {
            self.pacer = pacer(new, self.pacing);
        }
        self.pacer.set_speed(context.speed.clamp(0.0, 1000.0))
    }

    fn save_screenshot(&mut self) -> Result<()> {
        let folder = self
            .context
            .store
            .data_folder()
            .map_or_else(|| ".".into(), |data| data.join("screenshots"));
        let image = self.window.read()?;
        self.screenshot = Some(std::thread::spawn(move || {
            let name = jiff::Timestamp::now()
                .strftime("%Y-%m-%d-%H%M%S.png")
                .to_string();
            let path = super::store::unused_path(&folder.join(name));
            let saved = std::fs::create_dir_all(&folder)
                .map_err(Error::io(&folder))
                .and_then(|()| image.save_png(&path));
            saved.map_or_else(
                |error| error.to_string(),
                |()| format!("Saved {}", path.display()),
            )
        }));
        Ok(())
    }
}
