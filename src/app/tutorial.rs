//! Five lessons, each passed by doing it.

use crate::game::{Command, Order};
use crate::physics::BodyId;

/// The car that is there to be practised on.
pub const DUMMY: BodyId = 1;
/// Seconds in which to watch what a move did before the next is asked for.
const PRAISE_SECONDS: f32 = 1.6;
/// Seconds between the dummy's attacks while Brace is being learnt.
const ATTACK_INTERVAL: f32 = 3.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub enum Lesson {
    #[default]
    Tap,
    Select,
    Dash,
    Brace,
    Swipe,
}

impl Lesson {
    pub const ALL: [Self; 5] = [
        Self::Tap,
        Self::Select,
        Self::Dash,
        Self::Brace,
        Self::Swipe,
    ];

    pub fn id(self) -> &'static str {
        ["tap", "select", "dash", "brace", "swipe"][self as usize]
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|lesson| lesson.id() == id)
    }

    /// The lesson that giving this command passes.
    pub fn shown_by(command: Command) -> Option<Self> {
        match command {
            Command::SteerTo(_) | Command::Bearing(_) => Some(Self::Tap),
            Command::Select(_) => Some(Self::Select),
            Command::Dash => Some(Self::Dash),
            Command::Brace => Some(Self::Brace),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Tutorial {
    pub lesson: Lesson,
    /// Whether the lesson has been done, and is being praised.
    pub passed: bool,
    /// Seconds since the lesson began or was passed.
    pub age: f32,
}

impl Tutorial {
    /// Takes note of something that the player did, and says whether it passed the lesson.
    pub fn note(&mut self, done: Lesson) -> bool {
        let passes = done == self.lesson && !self.passed;
        if passes {
            (self.passed, self.age) = (true, 0.0);
        }
        passes
    }

    /// Lets time pass, and gives an order for the dummy when one is due.
    pub fn advance(&mut self, dt: f32) -> Option<Order> {
        let attacks_by = |age: f32| (age / ATTACK_INTERVAL).ceil();
        let attack = attacks_by(self.age + dt) > attacks_by(self.age);
        self.age += dt;
        if let Some(&lesson) = Lesson::ALL.get(self.lesson as usize + 1)
            && self.is_praised()
        {
            *self = Self {
                lesson,
                ..Self::default()
            };
            return None;
        }
        (attack && self.lesson == Lesson::Brace && !self.passed).then_some(Order::Provoke)
    }

    pub fn is_over(&self) -> bool {
        self.is_praised() && Lesson::ALL.last() == Some(&self.lesson)
    }

    fn is_praised(&self) -> bool {
        self.passed && self.age >= PRAISE_SECONDS
    }
}
