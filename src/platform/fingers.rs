//! Gives each finger a number of its own. Every device numbers its pointers from zero, and Android
//! reports a gamepad's stick as a pointer that moves without ever having gone down.

use crate::input::Phase;

/// More than any screen tracks. Beyond it, the oldest finger is one whose lifting was never heard.
const MOST: usize = 32;

/// `Key` is a device with its own number for a pointer.
pub struct Fingers<Key> {
    down: Vec<(Key, u64)>,
    numbered: u64,
}

impl<Key> Default for Fingers<Key> {
    fn default() -> Self {
        Self {
            down: Vec::with_capacity(MOST),
            numbered: 0,
        }
    }
}

impl<Key: PartialEq> Fingers<Key> {
    /// The number of the finger that this report is about, if it is about a finger.
    pub fn number(&mut self, key: Key, phase: Phase) -> Option<u64> {
        let known = self.down.iter().position(|(down, _)| *down == key);
        match (known, phase) {
            (Some(index), Phase::Down | Phase::Move) => Some(self.down[index].1),
            (Some(index), Phase::Up | Phase::Cancel) => Some(self.down.remove(index).1),
            (None, Phase::Down) => {
                if self.down.len() == MOST {
                    self.down.remove(0);
                }
                self.numbered += 1;
                self.down.push((key, self.numbered));
                Some(self.numbered)
            }
            (None, _) => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Phase::{Down, Move, Up};
    use super::*;

    #[test]
    fn neither_a_stick_nor_a_pen_moves_the_finger_that_shares_its_number() {
        let mut fingers = Fingers::default();
        for (device, phase, number) in [
            ("screen", Down, Some(1)),
            ("gamepad", Move, None),
            ("pen", Down, Some(2)),
            ("pen", Up, Some(2)),
            ("screen", Move, Some(1)),
            ("screen", Up, Some(1)),
            ("screen", Move, None),
        ] {
            assert_eq!(fingers.number((device, 0), phase), number, "{device}");
        }
    }

    #[test]
    fn fingers_that_are_never_lifted_do_not_pile_up() {
        let mut fingers = Fingers::default();
        let numbers: Vec<_> = (0..1000).map(|key| fingers.number(key, Down)).collect();
        assert_eq!(fingers.down.len(), MOST);
        assert_eq!(fingers.number(999, Down), numbers[999]);
    }
}
