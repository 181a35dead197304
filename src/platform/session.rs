//! The app and its GPU, on any window.

use std::rc::Rc;
use std::sync::Arc;

use chrono::NaiveDate;

use super::gpu_guard::GpuGuard;
use super::gpu_keeper::GpuKeeper;
use super::worker::Worker;
use crate::app::{App, Input, Interval, Launch};
use crate::input::{Phase, Touch};
use crate::render::{Display, RenderError, Window};
use crate::ui::Viewport;

/// Android takes a hidden window away, and Linux follows it so that the same path runs on a desk.
/// Apple's systems keep theirs, and there each new surface would leave its layer behind for good.
const DROPS_SURFACE: bool = !cfg!(target_vendor = "apple");

#[cfg(not(target_os = "ios"))]
pub fn today() -> NaiveDate {
    chrono::Local::now().date_naive()
}

/// chrono looks for the zone's file, which an app may not be able to read, and then falls back to UTC.
#[cfg(target_os = "ios")]
pub fn today() -> NaiveDate {
    let offset = objc2_foundation::NSTimeZone::localTimeZone().secondsFromGMT();
    (chrono::Utc::now() + chrono::TimeDelta::seconds(offset as i64)).date_naive()
}

pub struct Session {
    pub app: App,
    gpu: GpuKeeper<Display, RenderError>,
    guard: GpuGuard,
    /// Its jobs share the window, so it comes before it and ends first: Apple's systems let only
    /// this thread close a window.
    compiler: Rc<Worker>,
    window: Arc<dyn Window>,
    /// Whether the surface has yet to show a frame.
    is_blank: bool,
}

impl Session {
    /// The keeper asks after `compiler` at every refresh, so it need announce nothing.
    pub fn open(launch: Launch, window: Arc<dyn Window>, compiler: Worker) -> Self {
        let storage = launch.storage.clone();
        let app = App::new(launch);
        let (guard, choice) = GpuGuard::begin(storage, app.settings().gles);
        Self {
            app,
            gpu: GpuKeeper::new(choice),
            guard,
            compiler: Rc::new(compiler),
            window,
            is_blank: true,
        }
    }

    /// Passes input to the app. On Android this must be done with the window, and with the disk,
    /// by the time that it returns from a suspension.
    pub fn handle(&mut self, input: Input) {
        let is_waking = matches!(
            input,
            Input::Resume
                | Input::FocusGained
                | Input::Key { .. }
                | Input::Touch(Touch {
                    phase: Phase::Down,
                    ..
                })
        );
        if is_waking {
            self.check_the_date();
        }
        self.app.handle(input);
        match input {
            Input::Suspend => {
                if DROPS_SURFACE && let Some(display) = self.gpu.interrupt() {
                    display.release_surface();
                }
                self.guard.stand_down();
                log::debug!("hidden");
            }
            Input::Resume => {
                self.gpu.forgive();
                self.is_blank = true;
            }
            _ => {}
        }
    }

    /// A menu that is left open over midnight turns the page when it is next used.
    pub fn check_the_date(&mut self) {
        if !self.app.shows_a_match() && today() != self.app.today() {
            self.app.handle(Input::Date(today()));
        }
    }

    /// Lets go of a GPU that the host knows to be lost. The next frame opens another.
    #[cfg(browser)]
    pub fn lose_gpu(&mut self) {
        self.gpu.close();
    }

    /// Blocks until a frame can be drawn without waiting. It is `false` if none can be for now.
    pub fn wait_for_room(&mut self, viewport: Viewport) -> Result<bool, RenderError> {
        if viewport.size.min_element() == 0 {
            return Ok(false);
        }
        let open = |choice| {
            self.guard.stand_to();
            let (window, compiler) = (self.window.clone(), self.compiler.clone());
            let level_on = self.app.level_on_any_gpu();
            async move {
                let elsewhere = async |job| compiler.run(job).result().await;
                let display = Display::open(window, viewport, choice, level_on, elsewhere).await?;
                log::info!("drawing with {}", display.description());
                Ok(display)
            }
        };
        let Some(display) = self.gpu.poll(open)? else {
            return Ok(false);
        };
        if viewport != self.app.viewport() {
            self.app.handle(Input::Resize(viewport));
        }
        if self.is_blank {
            self.app.meet_gpu(&display.gpu_name());
        }
        let acquired = display.acquire(&viewport, self.app.level());
        acquired.or_else(|error| self.gpu.fail(error).map(|()| false))
    }

    /// Draws the app as it is, and says whether that was shown.
    pub fn draw(&mut self, interval: Interval) -> Result<bool, RenderError> {
        let Some(display) = self.gpu.ready() else {
            return Ok(false);
        };
        let drawn = display.draw(&self.app.frame());
        let Some(stats) = drawn.or_else(|error| self.gpu.fail(error).map(|()| None))? else {
            return Ok(false);
        };
        self.gpu.frame_shown();
        self.guard.frame_shown();
        if std::mem::take(&mut self.is_blank) {
            log::debug!("shown");
        }
        self.app.report(stats, interval);
        Ok(true)
    }
}
