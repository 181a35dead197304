//! Which fingers are on which widgets, and when each widget fires.

use glam::Vec2;

use super::Area;
use super::tree::{Id, Trigger, Widget};

/// Seconds that a repeating button is held before it starts, and between repeats.
const REPEAT_DELAY: f32 = 0.3;
const REPEAT_INTERVAL: f32 = 0.12;
/// Layout units that a finger may stray beyond a widget and still be on it.
const STRAY: f32 = 12.0;
/// Seconds that a released button wobbles for, and how fast, in radians a second.
const REBOUND_SECONDS: f32 = 0.35;
const REBOUND_RATE: f32 = 26.0;
/// A stick is pulled once its finger has moved this many layout units, which no tap does...
const PULL: f32 = 20.0;
/// ...and points nowhere within this many of its middle.
const STICK_REST: f32 = 26.0;
/// A slider follows a finger that has moved this many.
const SLIDE: f32 = 10.0;
/// A pad's finger points nowhere within the first of these from its anchor, and tows the anchor
/// behind it at the second, so that turning back takes effect at once.
const PAD_REACH: [f32; 2] = [7.0, 30.0];
const MAX_FINGERS: usize = 16;

struct Press {
    finger: u64,
    id: Id,
    area: Area,
    trigger: Trigger,
    inside: bool,
    fired: bool,
    until_repeat: f32,
    landed: Vec2,
    /// From a stick's middle to the finger, once it has been pulled.
    pull: Option<Vec2>,
}

impl Press {
    fn follow(&mut self, point: Vec2) {
        if self.trigger == Trigger::Pad {
            let drag = (point - self.landed).clamp_length_max(PAD_REACH[1]);
            self.landed = point - drag;
            self.pull = Some(drag)
                .filter(|it| it.length() >= PAD_REACH[0])
                .or(self.pull);
            return;
        }
        if matches!(self.trigger, Trigger::Slider | Trigger::Scrub) {
            if self.pull.is_some() || point.distance(self.landed) >= SLIDE {
                (self.pull, self.fired) = (Some(point - self.area.centre()), true);
            }
            return;
        }
        if self.trigger != Trigger::Stick {
            self.inside = self.area.inset(-STRAY).contains(point);
            return;
        }
        let pull = point - self.area.centre();
        if self.pull.is_some() || point.distance(self.landed) >= PULL && pull.length() > STICK_REST
        {
            (self.pull, self.fired) = (Some(pull), true);
        }
    }
}

pub(super) struct Presses {
    held: Vec<Press>,
    /// The latest button let go, and the seconds since.
    released: Option<(Id, f32)>,
}

impl Presses {
    pub fn new() -> Self {
        Self {
            held: Vec::with_capacity(MAX_FINGERS),
            released: None,
        }
    }

    pub fn land(&mut self, finger: u64, widget: &Widget, point: Vec2) -> Option<Id> {
        let (id, area) = widget.target()?;
        let fired = widget.trigger == Trigger::Contact;
        let is_scrub = widget.trigger == Trigger::Scrub;
        if self.held.len() == MAX_FINGERS {
            self.held.remove(0);
        }
        self.held.push(Press {
            finger,
            id,
            area,
            trigger: widget.trigger,
            inside: true,
            fired: fired || is_scrub,
            until_repeat: REPEAT_DELAY,
            landed: point,
            pull: is_scrub.then(|| point - area.centre()),
        });
        fired.then_some(id)
    }

    /// Follows a finger, and says whether it began on a widget.
    pub fn slide(&mut self, finger: u64, point: Vec2) -> bool {
        let press = self.held.iter_mut().find(|press| press.finger == finger);
        press.map(|press| press.follow(point)).is_some()
    }

    /// The way that a stick points, as the layout units from its middle to the finger.
    pub fn pull(&self, id: Id) -> Option<Vec2> {
        self.drag(id).filter(|pull| pull.length() > STICK_REST)
    }

    pub fn drag(&self, id: Id) -> Option<Vec2> {
        self.held
            .iter()
            .filter(|it| it.id == id)
            .find_map(|it| it.pull)
    }

    /// Where the finger on a slider is, once it has slid.
    pub fn slid_to(&self, id: Id) -> Option<Vec2> {
        self.held
            .iter()
            .filter(|it| it.id == id)
            .find_map(|it| Some(it.area.centre() + it.pull?))
    }

    /// Forgets a finger, and gives the widget that lifting it fires.
    pub fn lift(&mut self, finger: u64) -> Option<Id> {
        let index = self.held.iter().position(|press| press.finger == finger)?;
        let press = self.held.remove(index);
        self.released = press.inside.then_some((press.id, 0.0));
        (press.inside && !press.fired && press.trigger != Trigger::Pad).then_some(press.id)
    }

    /// Lets time pass, and gives a held button that is due to repeat.
    pub fn advance(&mut self, dt: f32) -> Option<Id> {
        let aged = self.released.map(|(id, age)| (id, age + dt));
        self.released = aged.filter(|&(_, age)| age < REBOUND_SECONDS);
        let mut due = None;
        for press in &mut self.held {
            if press.trigger == Trigger::Repeat && press.inside {
                press.until_repeat -= dt;
                if press.until_repeat <= 0.0 && due.is_none() {
                    press.until_repeat = (press.until_repeat + REPEAT_INTERVAL).max(0.0);
                    press.fired = true;
                    due = Some(press.id);
                }
            }
        }
        due
    }

    /// 1 while a button is held, then a dying wobble about 0.
    pub fn squash(&self, id: Id) -> f32 {
        let holds = |press: &Press| press.id == id && press.inside;
        match self.released {
            _ if self.held.iter().any(holds) => 1.0,
            Some((released, age)) if released == id => {
                (1.0 - age / REBOUND_SECONDS).powi(2) * (age * REBOUND_RATE).cos()
            }
            _ => 0.0,
        }
    }

    /// Forgets the fingers whose widgets have gone from the screen.
    pub fn keep_to(&mut self, widgets: &[Widget]) {
        let shown = |press: &Press| widgets.iter().any(|widget| widget.id == Some(press.id));
        self.held.retain(shown);
    }

    /// Lets go of whatever this finger holds, without firing it.
    pub fn cancel(&mut self, finger: u64) {
        self.held.retain(|press| press.finger != finger);
    }

    pub fn holds(&self, finger: u64) -> bool {
        self.held.iter().any(|press| press.finger == finger)
    }

    pub fn clear(&mut self) {
        self.held.clear();
    }

    pub fn count(&self) -> usize {
        self.held.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::Role;

    const ID: Id = Id::new("a");

    fn pressed(trigger: Trigger) -> (Presses, Option<Id>) {
        let widget = Widget {
            trigger,
            ..Widget::new(Some(ID), Role::Button, 0..0, Area::square(Vec2::ZERO, 48.0))
        };
        let mut presses = Presses::new();
        let fired = presses.land(7, &widget, Vec2::ZERO);
        (presses, fired)
    }

    #[test]
    fn a_button_fires_once_and_not_at_all_if_the_finger_slides_off() {
        let (mut presses, on_contact) = pressed(Trigger::Release);
        assert_eq!((on_contact, presses.lift(7)), (None, Some(ID)));
        let (mut presses, on_contact) = pressed(Trigger::Contact);
        assert_eq!((on_contact, presses.lift(7)), (Some(ID), None));
        let (mut presses, _) = pressed(Trigger::Release);
        assert!(presses.slide(7, Vec2::splat(100.0)));
        assert_eq!(presses.lift(7), None);
    }

    #[test]
    fn a_stick_fires_if_it_is_tapped_but_not_once_it_has_been_pulled_or_put_back() {
        let (mut presses, on_contact) = pressed(Trigger::Stick);
        presses.slide(7, Vec2::X * 15.0);
        assert_eq!(
            (on_contact, presses.pull(ID), presses.lift(7)),
            (None, None, Some(ID))
        );

        let (mut presses, _) = pressed(Trigger::Stick);
        presses.slide(7, Vec2::X * 200.0);
        assert_eq!(presses.pull(ID), Some(Vec2::X * 200.0));
        presses.slide(7, Vec2::X * 10.0);
        assert_eq!((presses.pull(ID), presses.lift(7)), (None, None));
    }

    #[test]
    fn a_held_button_repeats_as_often_at_any_frame_rate() {
        for rate in [30, 60, 144] {
            let (mut presses, _) = pressed(Trigger::Repeat);
            let repeats = (0..rate).filter_map(|_| presses.advance(1.0 / rate as f32));
            assert_eq!(repeats.count(), 6, "at {rate} frames a second");
            assert_eq!(presses.lift(7), None);
        }
    }
}
