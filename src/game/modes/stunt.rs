//! Stunt.

use serde::{Deserialize, Serialize};

use super::{Format, Handling, Rules};
use crate::game::field::Field;
use crate::game::setup::SetupError;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::game) struct Stunt;

impl Stunt {
    pub const FORMAT: Format = Format {
        cars: 1,
        seconds: Some(120),
        handling: Handling::Race,
    };

    pub fn begin(_field: &mut Field) -> Result<Self, SetupError> {
        Ok(Self)
    }
}

impl Rules for Stunt {
    fn tick(&mut self, _field: &mut Field) {}
}
