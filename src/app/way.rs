//! Stepping through a list of choices.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Way {
    Previous,
    Next,
}

impl Way {
    pub const fn id(self) -> &'static str {
        match self {
            Self::Previous => "previous",
            Self::Next => "next",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        [Self::Previous, Self::Next]
            .into_iter()
            .find(|way| way.id() == id)
    }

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
