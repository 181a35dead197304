//! Says why something could not be done.

use super::parts;
use super::screen::{Screen, Staging, Transition};
use crate::app::model::Model;
use crate::ui::{Colour, Id, Interface};

/// The keys of its heading and of its text.
pub struct Message(&'static str, &'static str);

impl Message {
    pub fn open(heading: &'static str, text: &'static str) -> Transition {
        Transition::push(Self(heading, text))
    }
}

impl Screen for Message {
    fn name(&self) -> &'static str {
        "message"
    }

    fn staging(&self) -> Staging {
        Staging::Frozen
    }

    fn describe(&self, ui: &mut Interface, _model: &Model) {
        let (_, body) = parts::page(ui, self.0, Colour::BRONZE);
        parts::explain(ui, self.1, body);
    }

    fn press(&mut self, id: Id, _model: &mut Model) -> Option<Transition> {
        (id == parts::UNDERSTOOD).then_some(Transition::Pop)
    }
}
