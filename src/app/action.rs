//! Everything that a button can ask for. An action's name is its widget's id.

use std::fmt;

use super::settings::Switch;
use crate::game::{ModeId, PAINTS};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    // In a match.
    Slow,
    Fast,
    Dash,
    Brace,
    Respawn,
    View,
    Pause,
    Skip,
    // Around a match.
    Resume,
    Retry,
    Next,
    Replay,
    Quit,
    // In the menus.
    Play,
    Classic,
    Career,
    QuickPlay,
    Garage,
    Settings,
    Tutorial,
    Start,
    Back,
    Dismiss,
    Event(&'static str),
    Mode(ModeId),
    Paint(u8),
    Flip(Switch),
    Turn(Dial, Way),
}

/// A choice that is stepped through with a pair of arrows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dial {
    Chapter,
    Arena,
    Difficulty,
    Crowd,
    Car,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Way {
    Previous,
    Next,
}

impl Way {
    /// The neighbour of `current` in a list that wraps round.
    pub fn turn<T: Copy + PartialEq>(self, current: T, list: &[T]) -> T {
        let Some(index) = list.iter().position(|&item| item == current) else {
            return list.first().copied().unwrap_or(current);
        };
        match self {
            Self::Previous => list[(index + list.len() - 1) % list.len()],
            Self::Next => list[(index + 1) % list.len()],
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let id = match *self {
            Self::Slow => "slow",
            Self::Fast => "fast",
            Self::Dash => "dash",
            Self::Brace => "brace",
            Self::Respawn => "respawn",
            Self::View => "view",
            Self::Pause => "pause",
            Self::Skip => "skip",
            Self::Resume => "resume",
            Self::Retry => "retry",
            Self::Next => "next",
            Self::Replay => "replay",
            Self::Quit => "quit",
            Self::Play => "play",
            Self::Classic => "classic",
            Self::Career => "career",
            Self::QuickPlay => "quick-play",
            Self::Garage => "garage",
            Self::Settings => "settings",
            Self::Tutorial => "tutorial",
            Self::Start => "start",
            Self::Back => "back",
            Self::Dismiss => "dismiss",
            Self::Flip(switch) => switch.id(),
            Self::Event(id) => return write!(f, "event-{id}"),
            Self::Mode(mode) => return write!(f, "mode-{}", mode.id()),
            Self::Paint(paint) => return write!(f, "paint-{}", PAINTS[usize::from(paint)]),
            Self::Turn(dial, way) => {
                f.write_str(match way {
                    Way::Previous => "previous-",
                    Way::Next => "next-",
                })?;
                match dial {
                    Dial::Chapter => "chapter",
                    Dial::Arena => "arena",
                    Dial::Difficulty => "difficulty",
                    Dial::Crowd => "crowd",
                    Dial::Car => "car",
                }
            }
        };
        f.write_str(id)
    }
}
