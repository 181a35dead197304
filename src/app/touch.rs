//! Routes each finger: to the widget that it lands on, or else to the scene as a gesture.

use super::App;
use super::action::Way;
use super::screens::Screen;
use super::stage::Purpose;
use super::tutorial::Lesson;
use crate::audio::Sound;
use crate::game::Command;
use crate::input::{self, Gesture, Phase, Pick, Swipe, Touch};
use crate::scene::View;

impl App {
    pub(super) fn touch(&mut self, mut touch: Touch) {
        if !touch.position.is_finite() {
            touch.phase = Phase::Cancel;
        }
        let on_widget = match touch.phase {
            Phase::Down => self.ui.land(touch.id, touch.position),
            Phase::Move => self.ui.slide(touch.id, touch.position).then_some(None),
            Phase::Up => self
                .ui
                .slide(touch.id, touch.position)
                .then(|| self.ui.lift(touch.id)),
            Phase::Cancel => self.ui.lift(touch.id).map(|_| None),
        };
        if on_widget.is_some() || !self.model.screen.shows_a_match() {
            // The scene must not go on following a finger whose id has been used again.
            touch.phase = Phase::Cancel;
        }
        let (stage, scale) = (&self.model.stage, self.viewport.scale);
        let pick = |pixel| input::pick(pixel, scale, &stage.scene, stage.game());
        if let Some(gesture) = self.gestures.touch(touch, scale, pick) {
            self.gesture(gesture);
        }
        if let Some(action) = on_widget.flatten() {
            self.act(action);
        }
    }

    /// Repeats a held button, and steers towards a held finger.
    pub(super) fn follow_fingers(&mut self, dt: f32) {
        if let Some(action) = self.ui.advance(dt) {
            self.act(action);
        }
        if let Some(pixel) = self.gestures.advance(dt) {
            let stage = &self.model.stage;
            self.drive(input::pick_surface(pixel, &stage.scene.camera(), stage.game()).command());
        }
    }

    pub(super) fn forget_fingers(&mut self) {
        self.ui.forget_fingers();
        self.gestures.clear();
    }

    fn gesture(&mut self, gesture: Gesture) {
        let stage = &mut self.model.stage;
        match gesture {
            Gesture::Swipe(Swipe::Next) => self.turn_view(Way::Next),
            Gesture::Swipe(Swipe::Previous) => self.turn_view(Way::Previous),
            _ if self.model.screen != Screen::Play => {}
            Gesture::Touched(pixel) => {
                let surface = input::pick_surface(pixel, &stage.scene.camera(), stage.game());
                if let Pick::Floor(point) = surface {
                    stage.scene.ripple(point);
                }
            }
            Gesture::Tap(pick) => {
                self.feedback.play(match pick {
                    Pick::Car(_) => Sound::Select,
                    Pick::Floor(_) | Pick::Sky(_) => Sound::Tap,
                });
                self.drive(pick.command());
            }
        }
    }

    /// Gives the player's car a command, if it is being driven.
    pub(super) fn drive(&mut self, command: Command) {
        if self.model.screen == Screen::Play {
            self.model.stage.played.apply(command);
            if let Some(deed) = Lesson::shown_by(command) {
                self.witness(deed);
            }
        }
    }

    pub(super) fn turn_view(&mut self, way: Way) {
        let view = way.turn(self.view(), &View::ALL);
        self.model.stage.scene.rig_mut().set_view(view);
        self.model.callouts.view_age = Some(0.0);
        self.feedback.play(Sound::Swipe);
        self.witness(Lesson::Swipe);
    }

    fn witness(&mut self, deed: Lesson) {
        if let Purpose::Tutorial(tutorial) = &mut self.model.stage.purpose
            && tutorial.witness(deed)
        {
            self.feedback.play(Sound::Checkpoint);
        }
    }
}
