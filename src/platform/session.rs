//! The app, its window and its GPU: all that exists from the first `resumed` onwards.

use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use glam::UVec2;
use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

use super::frames::Screen;
use super::gpu_guard::GpuGuard;
use super::gpu_keeper::GpuKeeper;
use super::system::{Failure, Plan, System};
use super::worker::Worker;
use crate::app::{App, Input, Interval, Launch, Pace};
use crate::disk;
use crate::render::{Display, GpuChoice, Level, RenderError};

/// Android takes a hidden window away, and Linux follows it so that the same path runs on a desk.
/// Apple's systems keep theirs, and there each new surface would leave its layer behind for good.
const DROPS_SURFACE: bool = !cfg!(target_vendor = "apple");

pub struct Session {
    pub app: App,
    gpu: GpuKeeper<Display, RenderError>,
    guard: GpuGuard,
    /// Its jobs share the window, so it comes before it and ends first: Apple's systems let only
    /// this thread close a window.
    compiler: Rc<Worker>,
    window: Arc<Window>,
    /// Whether the surface has yet to show a frame.
    is_blank: bool,
}

/// A session with the system that it runs on.
pub struct Hosted<'a, S> {
    pub session: &'a mut Session,
    pub system: &'a mut S,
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
            // The keeper asks after it at every refresh, so it need announce nothing.
            compiler: Rc::new(Worker::start("shaders", || ())),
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

    /// The time between the refreshes of the window's monitor, where winit knows it.
    pub fn monitor_period(&self) -> Option<Duration> {
        let millihertz = self.window.current_monitor()?.refresh_rate_millihertz()?;
        Duration::from_secs(1000).checked_div(millihertz)
    }
}

impl<S: System> Screen for Hosted<'_, S> {
    fn pace(&self) -> Pace {
        match self.system.is_scripted() {
            true => Pace::Display,
            false => self.session.app.pace(),
        }
    }

    fn wait_for_room(&mut self) -> Result<bool, Failure> {
        let session = &mut *self.session;
        let viewport = self.system.viewport(&session.window);
        if viewport.size.min_element() == 0 {
            return Ok(false);
        }
        let open = |choice| {
            session.guard.stand_to();
            let (window, compiler) = (session.window.clone(), session.compiler.clone());
            open_display(
                window,
                viewport.size,
                choice,
                session.app.level_on_any_gpu(),
                compiler,
            )
        };
        let Some(display) = session.gpu.poll(open)? else {
            return Ok(false);
        };
        if viewport != session.app.viewport() {
            session.app.handle(Input::Resize(viewport));
        }
        if session.is_blank {
            session.app.meet_gpu(&display.gpu_name());
        }
        let acquired = display.acquire(viewport.size, session.app.level());
        Ok(acquired.or_else(|error| session.gpu.fail(error).map(|()| false))?)
    }

    fn draw(&mut self, interval: Interval) -> Result<bool, Failure> {
        let session = &mut *self.session;
        let Some(display) = session.gpu.ready() else {
            return Ok(false);
        };
        self.system
            .advance(&mut session.app, interval.actual.into())?;
        let drawn = display.draw(&session.app.frame());
        let Some(stats) = drawn.or_else(|error| session.gpu.fail(error).map(|()| None))? else {
            return Ok(false);
        };
        session.gpu.frame_shown();
        session.guard.frame_shown();
        if std::mem::take(&mut session.is_blank) {
            log::debug!("shown");
        }
        session.app.report(stats, interval);
        Ok(true)
    }
}

async fn open_display(
    window: Arc<Window>,
    size: UVec2,
    choice: GpuChoice,
    level_on: impl Fn(&str) -> Level,
    compiler: Rc<Worker>,
) -> Result<Display, RenderError> {
    let elsewhere = async |job| compiler.run(job).result().await;
    let display = Display::open(window, size, choice, level_on, elsewhere).await?;
    log::info!("drawing with {}", display.description());
    Ok(display)
}
