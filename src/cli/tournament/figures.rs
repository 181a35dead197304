//! The figures that trials report.

use std::fmt::{self, Display};

/// So many out of so many.
#[derive(Clone, Copy, Debug, Default)]
pub struct Share {
    pub count: usize,
    pub of: usize,
}

impl Share {
    pub fn add(&mut self, yes: bool) {
        self.count += usize::from(yes);
        self.of += 1;
    }

    pub fn percent(self) -> f32 {
        100.0 * self.count as f32 / self.of.max(1) as f32
    }
}

impl FromIterator<bool> for Share {
    fn from_iter<I: IntoIterator<Item = bool>>(trials: I) -> Self {
        trials
            .into_iter()
            .map(|yes| Self {
                count: yes.into(),
                of: 1,
            })
            .sum()
    }
}

impl std::iter::Sum for Share {
    fn sum<I: Iterator<Item = Self>>(shares: I) -> Self {
        shares.fold(Self::default(), |sum, share| Self {
            count: sum.count + share.count,
            of: sum.of + share.of,
        })
    }
}

impl Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.of {
            0 => f.write_str("-"),
            _ => write!(f, "{:.0}%", self.percent()),
        }
    }
}

pub fn median(values: impl Iterator<Item = f32>) -> f32 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f32::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(0.0)
}
