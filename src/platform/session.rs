//! The app, its window and its GPU: all that exists from the first `resumed` onwards.

use std::sync::Arc;

use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

use super::gpu_guard::GpuGuard;
use super::gpu_keeper::GpuKeeper;
use super::system::{Failure, Plan, System};
use crate::app::{App, Input, Interval, Launch};
use crate::disk;
use crate::render::{Display, GpuChoice, RenderError};

/// Android takes a hidden window away, and Linux follows it so that the same path runs on a desk.
/// Apple's systems keep theirs, and there each new surface would leave its layer behind for good.
const DROPS_SURFACE: bool = !cfg!(target_vendor = "apple");

pub struct Session {
    pub app: App,
    gpu: GpuKeeper<Display, RenderError>,
    guard: GpuGuard,
    window: Arc<Window>,
    /// Whether the surface has yet to show a frame.
    is_blank: bool,
}

impl Session {
    pub fn open(
        event_loop: &ActiveEventLoop,
        system: &mut impl System,
        plan: &Plan,
    ) -> Result<Self, Failure> {
        let window = event_loop
            .create_window(system.window_attributes(event_loop))
            .map_err(|error| format!("cannot open a window: {error}"))?;
        let window = Arc::new(window);
        system.window_created(&window);
        let storage = disk::storage(plan.data_folder.clone());
        let app = App::new(Launch {
            viewport: system.viewport(&window),
            seed: plan.seed,
            storage: storage.clone(),
            host: plan.host,
        });
        let (guard, choice) = GpuGuard::begin(storage, app.settings().gles);
        Ok(Self {
            app,
            gpu: GpuKeeper::new(choice),
            guard,
            window,
            is_blank: true,
        })
    }

    /// Passes input to the app. On Android this must be done with the window, and with the disk,
    /// by the time that it returns from a suspension.
    pub fn handle(&mut self, input: Input) {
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

    /// Runs and draws one frame, and says whether it must be drawn again.
    pub fn frame(&mut self, system: &mut impl System, seconds: f64) -> Result<bool, Failure> {
        let viewport = system.viewport(&self.window);
        if viewport.size.min_element() == 0 {
            return Ok(false);
        }
        let open = |choice| {
            self.guard.stand_to();
            open_display(self.window.clone(), choice)
        };
        let Some(display) = self.gpu.poll(open)? else {
            return Ok(true);
        };
        if viewport != self.app.viewport() {
            self.app.handle(Input::Resize(viewport));
        }
        system.advance(&mut self.app, seconds)?;
        let drawn = display.draw(&self.app.frame(), viewport.size);
        let Some(stats) = drawn.or_else(|error| self.gpu.fail(error).map(|()| None))? else {
            return Ok(true);
        };
        self.gpu.forgive();
        self.guard.frame_shown();
        if std::mem::take(&mut self.is_blank) {
            log::debug!("shown");
        }
        let interval = Interval {
            actual: seconds as f32,
            intended: 1.0 / 60.0,
        };
        self.app.report(stats, interval);
        Ok(false)
    }
}

async fn open_display(window: Arc<Window>, choice: GpuChoice) -> Result<Display, RenderError> {
    let display = Display::open(window, choice).await?;
    log::info!("drawing with {}", display.description());
    Ok(display)
}
