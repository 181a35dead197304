//! The computer drivers.

use serde::{Deserialize, Serialize};

use super::field::Field;
use super::modes::Rules;
use super::setup::Driver;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Drivers(Vec<Option<Driver>>);

impl Drivers {
    pub fn new(drivers: Vec<Option<Driver>>) -> Self {
        Self(drivers)
    }

    pub fn drive(&mut self, _field: &mut Field, _rules: &dyn Rules) {}

    pub fn provoke(&mut self) {}

    pub fn fits(&self, field: &Field) -> bool {
        self.0.len() == field.setup.cars
    }
}
