//! Times as a clock shows them.

use std::fmt::{self, Display};

/// Seconds shown as minutes and seconds.
pub enum Time {
    Whole(f32),
    Tenths(f32),
}

impl Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (Self::Whole(seconds) | Self::Tenths(seconds)) = self;
        let tenths = (seconds * 10.0) as u32;
        write!(f, "{}:{:02}", tenths / 600, tenths / 10 % 60)?;
        match self {
            Self::Whole(_) => Ok(()),
            Self::Tenths(_) => write!(f, ".{}", tenths % 10),
        }
    }
}
