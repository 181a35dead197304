//! Which fingers are on which widgets, and when each widget fires.

use std::rc::Rc;

use glam::Vec2;

use super::Area;

/// Seconds that a repeating button is held before it starts, and between repeats.
const REPEAT_DELAY: f32 = 0.3;
const REPEAT_INTERVAL: f32 = 0.12;
/// Layout units that a finger may stray beyond a widget and still be on it.
const STRAY: f32 = 12.0;
/// Seconds that a released button wobbles for, and how fast, in radians a second.
const REBOUND_SECONDS: f32 = 0.35;
const REBOUND_RATE: f32 = 26.0;
const MAX_FINGERS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trigger {
    /// As the finger lifts, so that sliding off or a cancelled touch does nothing.
    Release,
    /// As the finger lands, for moves that are a matter of timing.
    Contact,
    /// As the finger lifts, or again and again while it is held.
    Repeat,
}

/// Something on screen that can be pressed to ask for an `A`.
pub struct Widget<A> {
    pub action: A,
    pub label: Rc<str>,
    pub area: Area,
    pub(super) trigger: Trigger,
}

struct Press<A> {
    finger: u64,
    action: A,
    area: Area,
    trigger: Trigger,
    inside: bool,
    fired: bool,
    until_repeat: f32,
}

pub(super) struct Presses<A> {
    held: Vec<Press<A>>,
    /// The latest button let go, and the seconds since.
    released: Option<(A, f32)>,
}

impl<A: Copy + PartialEq> Presses<A> {
    pub fn new() -> Self {
        Self {
            held: Vec::with_capacity(MAX_FINGERS),
            released: None,
        }
    }

    pub fn land(&mut self, finger: u64, widget: &Widget<A>) -> Option<A> {
        let fired = widget.trigger == Trigger::Contact;
        if self.held.len() == MAX_FINGERS {
            self.held.remove(0);
        }
        self.held.push(Press {
            finger,
            action: widget.action,
            area: widget.area,
            trigger: widget.trigger,
            inside: true,
            fired,
            until_repeat: REPEAT_DELAY,
        });
        fired.then_some(widget.action)
    }

    /// Follows a finger, and says whether it began on a widget.
    pub fn slide(&mut self, finger: u64, point: Vec2) -> bool {
        let press = self.held.iter_mut().find(|press| press.finger == finger);
        let follow = |press: &mut Press<A>| press.inside = press.area.inset(-STRAY).contains(point);
        press.map(follow).is_some()
    }

    /// Forgets a finger, and gives the action that lifting it asks for.
    pub fn lift(&mut self, finger: u64) -> Option<A> {
        let index = self.held.iter().position(|press| press.finger == finger)?;
        let press = self.held.remove(index);
        self.released = press.inside.then_some((press.action, 0.0));
        (press.inside && !press.fired).then_some(press.action)
    }

    /// Lets time pass, and gives the action of a held button that is due to repeat.
    pub fn advance(&mut self, dt: f32) -> Option<A> {
        let aged = self.released.map(|(action, age)| (action, age + dt));
        self.released = aged.filter(|&(_, age)| age < REBOUND_SECONDS);
        let mut due = None;
        for press in &mut self.held {
            if press.trigger == Trigger::Repeat && press.inside {
                press.until_repeat -= dt;
                if press.until_repeat <= 0.0 && due.is_none() {
                    press.until_repeat = (press.until_repeat + REPEAT_INTERVAL).max(0.0);
                    press.fired = true;
                    due = Some(press.action);
                }
            }
        }
        due
    }

    /// 1 while a button is held, then a dying wobble about 0.
    pub fn squash(&self, action: A) -> f32 {
        let holds = |press: &Press<A>| press.action == action && press.inside;
        match self.released {
            _ if self.held.iter().any(holds) => 1.0,
            Some((released, age)) if released == action => {
                (1.0 - age / REBOUND_SECONDS).powi(2) * (age * REBOUND_RATE).cos()
            }
            _ => 0.0,
        }
    }

    /// Forgets the fingers whose widgets have gone from the screen.
    pub fn keep_to(&mut self, widgets: &[Widget<A>]) {
        let shown = |press: &Press<A>| widgets.iter().any(|widget| widget.action == press.action);
        self.held.retain(shown);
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

    fn pressed(trigger: Trigger) -> (Presses<char>, Option<char>) {
        let widget = Widget {
            action: 'a',
            label: "".into(),
            area: Area::square(Vec2::ZERO, 48.0),
            trigger,
        };
        let mut presses = Presses::new();
        let fired = presses.land(7, &widget);
        (presses, fired)
    }

    #[test]
    fn a_button_fires_once_and_not_at_all_if_the_finger_slides_off() {
        let (mut presses, on_contact) = pressed(Trigger::Release);
        assert_eq!((on_contact, presses.lift(7)), (None, Some('a')));
        let (mut presses, on_contact) = pressed(Trigger::Contact);
        assert_eq!((on_contact, presses.lift(7)), (Some('a'), None));
        let (mut presses, _) = pressed(Trigger::Release);
        assert!(presses.slide(7, Vec2::splat(100.0)));
        assert_eq!(presses.lift(7), None);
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
