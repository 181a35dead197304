//! A finished match, shown again.

use super::hud::{self, controls};
use super::screen::{Screen, Staging, Transition};
use crate::app::callouts::Callouts;
use crate::app::model::Model;
use crate::app::way::Way;
use crate::audio::Sound;
use crate::ui::{Id, Interface};

pub struct Replay;

impl Replay {
    /// One that cannot start leaves a notice.
    pub fn open(model: &mut Model) -> Transition {
        if !model.stage.start_replay(model.size) {
            model.stage.stop_replay(model.size);
            return Transition::Stay;
        }
        model.callouts = Callouts::default();
        Transition::push(Self)
    }
}

impl Screen for Replay {
    fn name(&self) -> &'static str {
        "replay"
    }

    fn staging(&self) -> Staging {
        Staging::Replayed
    }

    fn describe(&self, ui: &mut Interface, model: &Model) {
        let (mut room, stage) = (ui.safe, &model.stage);
        controls::for_watching(ui, model, &mut room);
        let progress = stage.game().tick() as f32 / stage.feed.played.tick().max(1) as f32;
        hud::describe(ui, model, room, Some(progress));
    }

    fn press(&mut self, id: Id, model: &mut Model) -> Option<Transition> {
        (id == controls::VIEW).then(|| {
            model.turn_view(Way::Next);
            Transition::Stay
        })
    }

    fn back(&mut self, model: &mut Model) -> Transition {
        model.stage.stop_replay(model.size);
        Transition::Pop
    }

    fn sound(&self, id: Id) -> Option<Sound> {
        (id != controls::VIEW).then_some(Sound::Back)
    }
}
