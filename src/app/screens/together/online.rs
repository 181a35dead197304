//! A round over a network, with the same controls as any match.

use super::away::Away;
use super::round::{self, Round};
use crate::app::model::Model;
use crate::app::screens::hud::controls::PAUSE;
use crate::app::screens::parts;
use crate::app::screens::play::Play;
use crate::app::screens::screen::{Screen, Staging, Transition};
use crate::audio::Sound;
use crate::ui::{Colour, Icon, Id, Interface, Style};

pub struct Online {
    play: Play,
    since_end: f32,
}

impl Online {
    pub fn new(model: &Model) -> Self {
        Self {
            play: Play::new(model),
            since_end: 0.0,
        }
    }
}

impl Screen for Online {
    fn name(&self) -> &'static str {
        "play"
    }

    fn staging(&self) -> Staging {
        Staging::Played
    }

    fn describe(&self, ui: &mut Interface, model: &Model) {
        self.play.describe(ui, model);
        if model
            .together
            .visit
            .as_ref()
            .is_some_and(|it| it.guest.is_stalled())
        {
            let strip = ui.safe.at_most(280.0, 40.0);
            ui.panel(strip);
            let words = ui.words.say("wait-host");
            parts::caption(
                ui,
                strip.inset(7.0),
                Icon::Wifi,
                Colour::ORANGE,
                words,
                Style::bold(17.0),
            );
        }
    }

    fn press(&mut self, id: Id, model: &mut Model) -> Option<Transition> {
        match id {
            PAUSE => Some(self.back(model)),
            _ => self.play.press(id, model),
        }
    }

    fn back(&mut self, model: &mut Model) -> Transition {
        match model.stage.feed.played.is_over() {
            true => Transition::Replace(Box::new(Round)),
            false => Transition::push(Away),
        }
    }

    fn advance(&mut self, dt: f32, model: &mut Model) -> Transition {
        // The player was away for so long that their seat was given up, and has come in afresh.
        let own = super::people::lobby(model).and_then(|it| it.party.player(it.you));
        match own.is_some_and(|it| it.seat.is_none()) {
            true => Transition::Party,
            false => round::after_the_end(&mut self.since_end, dt, model),
        }
    }

    fn sound(&self, id: Id) -> Option<Sound> {
        self.play.sound(id)
    }

    fn prepare(&self, ui: &mut Interface, model: &Model) {
        self.play.prepare(ui, model);
    }
}
