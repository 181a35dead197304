//! The short cuts that a script may take, and what it may ask about.

use super::App;
use super::stage::Purpose;
use crate::game::career::CareerEvent;
use crate::game::{Command, Event, Match, Recording, Setup, SetupError};
use crate::physics::TICK;
use crate::scene::{Scene, View};

/// Something on screen that can be pressed.
pub struct WidgetInfo<'a> {
    pub id: String,
    pub label: &'a str,
    /// Left, top, width and height in pixels.
    pub rect: [f32; 4],
}

impl App {
    /// Goes straight into a match exactly as it is set up.
    pub fn start(&mut self, setup: Setup) -> Result<(), SetupError> {
        self.cut_to(setup, Purpose::Free)
    }

    /// The same for a career event, locked or not.
    pub fn start_event(
        &mut self,
        event: &'static CareerEvent,
        seed: u64,
    ) -> Result<(), SetupError> {
        self.cut_to(event.setup(seed)?, Purpose::Career(event))
    }

    fn cut_to(&mut self, setup: Setup, purpose: Purpose) -> Result<(), SetupError> {
        self.begin(setup, purpose, None)?;
        self.take_events();
        self.compose(0.0);
        Ok(())
    }

    /// Gives a command at once, whatever the screen.
    pub fn command(&mut self, command: Command) {
        let stage = &mut self.model.stage;
        stage.played.apply(command);
        self.compose(0.0);
    }

    /// Runs exactly this many ticks, with no hit-stop or slow motion between them.
    pub fn run_ticks(&mut self, ticks: u64) {
        for _ in 0..ticks {
            self.follow_fingers(TICK);
            self.tick();
            self.model.stage.clock = Default::default();
            self.pass_time(TICK);
            self.compose(TICK);
        }
    }

    /// Runs the rest of this match's ticks on the calling thread, as a yardstick.
    #[cfg(feature = "bench")]
    pub fn keep_to_one_thread(&mut self) {
        self.model.stage.played.look_ahead(false);
    }

    pub fn screen_name(&self) -> &'static str {
        self.model.screen_name()
    }

    pub fn game(&self) -> &Match {
        self.model.stage.game()
    }

    pub fn scene(&self) -> &Scene {
        &self.model.stage.scene
    }

    pub fn view(&self) -> View {
        self.model.stage.view()
    }

    pub fn widgets(&self) -> impl Iterator<Item = WidgetInfo<'_>> {
        let unit = self.viewport.unit();
        self.ui.widgets().iter().map(move |widget| {
            let (corner, size) = (widget.area.min * unit, widget.area.size() * unit);
            WidgetInfo {
                id: widget.action.to_string(),
                label: &widget.label,
                rect: [corner.x, corner.y, size.x, size.y],
            }
        })
    }

    pub fn labels(&self) -> impl Iterator<Item = &str> {
        self.ui.labels().map(|(text, _)| text)
    }

    pub fn fingers_down(&self) -> usize {
        self.ui.fingers_down() + self.gestures.fingers_down()
    }

    /// From now on, keeps every event for [`Self::take_events`].
    pub fn keep_events(&mut self) {
        self.event_log.get_or_insert_default();
    }

    /// The events since the last call, each with its tick.
    pub fn take_events(&mut self) -> Vec<(u64, Event)> {
        self.event_log
            .as_mut()
            .map(std::mem::take)
            .unwrap_or_default()
    }

    pub fn recording(&self) -> Recording {
        Recording::of(&self.model.stage.played)
    }
}
