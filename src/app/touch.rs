//! Routes each finger: to the widget that it lands on, or else to the scene as a gesture.

use glam::{Vec2, Vec3};

use super::App;
use super::drafting::Drafting;
use super::screens::{DASH, POWER, Staging, Transition, pulled_power};
use super::way::Way;
use crate::audio::Sound;
use crate::game::Command;
use crate::input::{self, Gesture, Phase, Pick, Swipe, Touch};
use crate::ui::Id;

/// The strength of the pulse under a finger as a button fires.
const PRESS_PULSE: f32 = 0.2;

impl App {
    pub(super) fn touch(&mut self, mut touch: Touch) {
        let is_unmeant =
            touch.phase == Phase::Down && !self.guard.admits(touch.position / self.viewport.scale);
        if !touch.position.is_finite() || is_unmeant {
            touch.phase = Phase::Cancel;
        }
        let on_widget = match touch.phase {
            Phase::Down => self.ui.land(touch.id, touch.position),
            Phase::Move => self.ui.slide(touch.id, touch.position).then_some(None),
            Phase::Up => self
                .ui
                .slide(touch.id, touch.position)
                .then(|| self.lift(touch.id)),
            Phase::Cancel => self.ui.lift(touch.id).map(|_| None),
        };
        let mut beside = Touch {
            position: self.ui.locate(touch.position),
            ..touch
        };
        if on_widget.is_some() {
            beside.phase = Phase::Cancel;
        }
        self.screens
            .top_mut()
            .touch(beside, &self.ui, &mut self.model);
        if on_widget.is_some() || !self.staging().shows_a_match() || self.game().is_shared() {
            // The scene must not go on following a finger whose id has been used again.
            touch.phase = Phase::Cancel;
        } else {
            self.guard.note_play();
        }
        let (stage, scale) = (&self.model.stage, self.viewport.scale);
        let pick = |pixel| input::pick(pixel, scale, &stage.scene, &stage.trail, stage.game());
        if let Some(gesture) = self.gestures.touch(touch, scale, pick) {
            self.gesture(gesture);
        }
        if let Some(id) = on_widget.flatten() {
            self.fire(id);
        }
    }

    /// Takes a finger off its widget, and gives the widget if that fires. Letting go of a pulled
    /// Dash button, or of a table's power, makes the shot.
    pub(super) fn lift(&mut self, finger: u64) -> Option<Id> {
        let aimed = self.aimed_way();
        let pulled = pulled_power(&self.ui, &self.model);
        let fired = self.ui.lift(finger);
        if let Some(power) = pulled.filter(|_| self.ui.slid_to(POWER).is_none()) {
            self.model.drive(Command::Strike(power));
        }
        if let Some(way) = aimed.filter(|_| self.ui.pull(DASH).is_none()) {
            if !self.game().can_dash() {
                self.model.feedback.play(Sound::Denied);
            }
            let aim = self.model.stage.aim.as_ref();
            self.model
                .drive(Command::Shoot(aim.map_or(way, |it| it.released(way))));
        }
        fired
    }

    /// The way on the floor that the Dash button is being pulled.
    pub(super) fn aimed_way(&self) -> Option<Vec3> {
        let pull = self.ui.pull(DASH).filter(|_| !self.game().is_over())?;
        Some(input::way_on_floor(
            pull,
            &self.scene().camera(),
            self.car_in_picture(),
        ))
    }

    /// Where the player's car is drawn.
    pub(super) fn car_in_picture(&self) -> Vec3 {
        self.scene().poses()[self.game().car()].position
    }

    /// Repeats a held button, and steers towards a held finger.
    pub(super) fn follow_fingers(&mut self, dt: f32) {
        if let Some(id) = self.ui.advance(dt) {
            self.fire(id);
        }
        if let Some(pixel) = self.gestures.advance(dt)
            && self.staging() == Staging::Played
        {
            self.steer_to(pixel);
        }
        self.model.stage.pull(pulled_power(&self.ui, &self.model));
        self.follow_keys(dt);
        self.follow_pads();
        self.model.stage.point(self.aimed_way());
    }

    fn steer_to(&mut self, pixel: Vec2) {
        let surface = input::pick_surface(pixel, &self.scene().camera(), self.game());
        self.model.drive(surface.command());
    }

    pub(super) fn forget_fingers(&mut self) {
        self.ui.forget_fingers();
        self.gestures.clear();
        self.model.draft(Drafting::let_go);
        self.model.stage.point(None);
        self.model.stage.pull(None);
    }

    /// Does what a widget is for.
    pub(super) fn fire(&mut self, id: Id) {
        let feedback = &mut self.model.feedback;
        if !self.ui.widget(id).is_some_and(|widget| widget.enabled) {
            return feedback.play(Sound::Denied);
        }
        if let Some(sound) = self.screens.top().sound(id) {
            feedback.play(sound);
            feedback.pulse(PRESS_PULSE);
        }
        self.model.saves.retry_settings();
        let transition = self.screens.press(id, &mut self.model);
        if matches!(transition, Transition::Stay) && self.staging() == Staging::Played {
            self.guard.note_play();
        }
        self.follow(transition, true);
        if self.staging() != Staging::Played || self.ui.age == 0.0 {
            // A second finger must not find the buttons of a screen that has gone.
            self.compose(0.0);
        }
    }

    pub(super) fn gesture(&mut self, gesture: Gesture) {
        let (staging, model) = (self.staging(), &mut self.model);
        let stage = &mut model.stage;
        match gesture {
            Gesture::Swipe(Swipe::Next) => model.turn_view(Way::Next),
            Gesture::Swipe(Swipe::Previous) => model.turn_view(Way::Previous),
            Gesture::Tap(Pick::Car(car))
                if staging == Staging::Replayed && car < stage.game().setup().cars =>
            {
                stage.follow(car)
            }
            _ if staging != Staging::Played => {}
            Gesture::Touched(pixel) => {
                let surface = input::pick_surface(pixel, &stage.scene.camera(), stage.game());
                if let Pick::Floor(point) = surface {
                    stage.scene.ripple(point);
                }
            }
            Gesture::Dropped(pixel) => self.steer_to(pixel),
            Gesture::Tap(pick) => {
                model.feedback.play(match pick {
                    Pick::Car(_) => Sound::Select,
                    Pick::Floor(_) | Pick::Sky(_) => Sound::Tap,
                });
                model.drive(pick.command());
            }
        }
    }
}
