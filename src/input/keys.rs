//! The keys that drive, and the way that the held ones point.

use glam::Vec2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Up,
    Down,
    Left,
    Right,
    /// The button under the thumb: Dash, or Fast.
    Main,
    /// Its neighbour: Brace, or Slow.
    Second,
    /// Stands for a tap on a body.
    Lock,
    View,
    Respawn,
    Pause,
    /// Any other, which shows only that there is a keyboard.
    Other,
}

/// By place, so that WASD keeps its shape in any layout. The names are the W3C's.
const CODES: [(&str, Key); 15] = [
    ("ArrowUp", Key::Up),
    ("ArrowDown", Key::Down),
    ("ArrowLeft", Key::Left),
    ("ArrowRight", Key::Right),
    ("KeyW", Key::Up),
    ("KeyS", Key::Down),
    ("KeyA", Key::Left),
    ("KeyD", Key::Right),
    ("Space", Key::Main),
    ("ShiftLeft", Key::Second),
    ("ShiftRight", Key::Second),
    ("KeyE", Key::Lock),
    ("KeyV", Key::View),
    ("KeyR", Key::Respawn),
    ("KeyP", Key::Pause),
];

const ARROWS: [(Key, Vec2); 4] = [
    (Key::Up, Vec2::NEG_Y),
    (Key::Down, Vec2::Y),
    (Key::Left, Vec2::NEG_X),
    (Key::Right, Vec2::X),
];

impl Key {
    pub fn of(code: &str) -> Option<Self> {
        CODES.iter().find(|it| it.0 == code).map(|it| it.1)
    }

    pub fn codes() -> impl Iterator<Item = &'static str> {
        CODES.iter().map(|it| it.0)
    }
}

#[derive(Clone, Copy, Default)]
pub struct HeldKeys(u16);

impl HeldKeys {
    /// Says whether that is a change, which a key that repeats is not.
    pub fn set(&mut self, key: Key, is_down: bool) -> bool {
        let changes = self.holds(key) != is_down;
        self.0 ^= u16::from(changes) << key as u16;
        changes
    }

    pub fn holds(self, key: Key) -> bool {
        self.0 >> key as u16 & 1 == 1
    }

    /// The direction on the screen that the arrows make between them.
    pub fn way(self) -> Option<Vec2> {
        let held = ARROWS.iter().filter(|(key, _)| self.holds(*key));
        held.map(|(_, way)| way).sum::<Vec2>().try_normalize()
    }
}
