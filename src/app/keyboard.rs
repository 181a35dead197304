//! Driving by key. The arrows steer, and every other key is a finger on its button, so it squashes,
//! repeats and aims as that button does.

use glam::{Vec2, Vec3};

use super::App;
use super::screens::{DASH, Staging, buttons_under};
use crate::game::Command;
use crate::input::{self, HeldKeys, Key, Phase, Touch};

/// The keys' fingers are numbered from here, which no system reaches.
const FIRST_FINGER: u64 = 0x6b65_7973 << 32;
/// Seconds for which Dash is held before it aims.
const AIM_DELAY: f32 = 0.22;
/// Radians a second at which an arrow turns the aim: at first, so that a tap is a nudge, and once it
/// has been held for the given seconds.
const AIM_TURN: [f32; 2] = [0.35, 3.0];
const AIM_RAMP: f32 = 0.5;
/// How far the finger pulls Dash, in layout units.
const PULL: f32 = 58.0;
/// Seconds between orders while the picture turns under a held arrow. Each is recorded.
const STEER_INTERVAL: f32 = 1.0 / 30.0;
/// The cosine of a change of course that is too small to be worth an order: half a degree.
const SAME_WAY: f32 = 0.99996;

#[derive(Default)]
pub struct Keyboard {
    held: HeldKeys,
    /// The course last ordered, for as long as an arrow is held, and the seconds since.
    steering: Option<(Vec3, f32)>,
    /// Seconds for which Dash has been held, and for which an arrow has been turning its aim.
    dash_age: f32,
    turning: f32,
    /// On the screen.
    aim: Option<Vec2>,
}

impl Keyboard {
    /// No release will be heard for a key that is held as the game loses the focus.
    pub fn let_go(&mut self) {
        self.held = HeldKeys::default();
    }
}

impl App {
    pub(super) fn key(&mut self, key: Key, is_down: bool) {
        self.model.has_keyboard |= is_down;
        if !self.keyboard.held.set(key, is_down) {
            return;
        }
        if key == Key::Main {
            (self.keyboard.dash_age, self.keyboard.aim) = (0.0, None);
        }
        match (key, is_down) {
            (Key::Pause, true) if self.staging() == Staging::Frozen || self.takes_keys() => {
                self.back();
                self.compose(0.0);
            }
            _ if !self.takes_keys() => {}
            (_, true) => self.press_button_under(key),
            // Unlike a thumb, a key does not move as it lifts.
            (_, false) => {
                if let Some(id) = self.lift(finger_of(key)) {
                    self.fire(id);
                }
            }
        }
        if is_down {
            // An arrow that is up again before the next frame still counts.
            self.follow_keys(0.0);
        }
    }

    /// Whether keys work the match. Elsewhere a host may use them for the menus.
    pub fn takes_keys(&self) -> bool {
        self.staging().shows_a_match()
    }

    /// Steers or aims with the keys that are held.
    pub(super) fn follow_keys(&mut self, dt: f32) {
        if self.staging() != Staging::Played {
            self.keyboard.steering = None;
            return;
        }
        let is_on_dash = self.ui.is_held_by(finger_of(Key::Main)) && self.model.stage.aim.is_some();
        self.keyboard.dash_age += dt;
        if is_on_dash && self.keyboard.dash_age > AIM_DELAY {
            self.turn_aim(dt);
        } else {
            self.steer(dt);
        }
    }

    fn steer(&mut self, dt: f32) {
        let Some(pull) = self.keyboard.held.way() else {
            // The turn ends with the key, or a tap from behind the car would make a right angle.
            if self.keyboard.steering.take().is_some() {
                self.model.drive(Command::Bearing(self.heading()));
            }
            return;
        };
        self.guard.note_play();
        let way = input::way_on_floor(pull, &self.scene().camera(), self.car_in_picture());
        match &mut self.keyboard.steering {
            Some((_, age)) if *age + dt < STEER_INTERVAL => *age += dt,
            // A hit can change the car's course, so even the same one is ordered again in the end.
            Some((last, age)) if last.dot(way) > SAME_WAY && *age < 4.0 * STEER_INTERVAL => {
                *age += dt
            }
            steering => {
                *steering = Some((way, 0.0));
                self.model.drive(Command::Bearing(way));
            }
        }
    }

    fn turn_aim(&mut self, dt: f32) {
        let ahead = input::way_on_screen(
            self.heading(),
            &self.scene().camera(),
            self.car_in_picture(),
        );
        let (wanted, keyboard) = (self.keyboard.held.way(), &mut self.keyboard);
        let first = wanted.unwrap_or(ahead.normalize_or(Vec2::NEG_Y));
        let aim = keyboard.aim.get_or_insert(first);
        keyboard.turning = wanted.map_or(0.0, |_| keyboard.turning + dt);
        let ramp = (keyboard.turning / AIM_RAMP).min(1.0).powi(2);
        let rate = AIM_TURN[0] + (AIM_TURN[1] - AIM_TURN[0]) * ramp;
        *aim = aim.rotate_towards(wanted.unwrap_or(*aim), rate * dt);
        keyboard.steering = None;
        let pull = *aim * PULL;
        if let Some(dash) = self.ui.widget(DASH) {
            let pixel = (dash.area.centre() + pull) * self.viewport.unit();
            self.ui.slide(finger_of(Key::Main), pixel);
        }
    }

    fn press_button_under(&mut self, key: Key) {
        if let Some(button) = buttons_under(key).find_map(|id| self.ui.widget(id)) {
            let position = button.area.centre() * self.viewport.unit();
            self.touch(Touch {
                id: finger_of(key),
                phase: Phase::Down,
                position,
            });
        }
    }

    fn heading(&self) -> Vec3 {
        let game = self.game();
        let forward = game.world().bodies[game.car()].forward;
        forward.with_y(0.0).normalize_or(Vec3::Z)
    }
}

fn finger_of(key: Key) -> u64 {
    FIRST_FINGER + key as u64
}
