//! Tells the player of trouble with a save or a replay.

use super::pieces::{COLUMN, caption};
use crate::app::feed::ReplayTrouble;
use crate::app::model::Model;
use crate::app::screens::screen::DISMISS;
use crate::store::Notice;
use crate::ui::{Area, Button, Colour, Icon, Interface, Side, Style, TOUCH};

/// Shows the trouble, if there is any, and says whether it did.
pub fn notice(ui: &mut Interface, model: &Model, area: Area) -> bool {
    let (heading, key) = match (model.stage.replay_trouble, model.saves.notice) {
        (None, None) => return false,
        (Some(ReplayTrouble::Failed), _) => ("button-replay", "notice-replay-failed"),
        (Some(ReplayTrouble::CutShort), _) => ("button-replay", "notice-replay-cut-short"),
        (None, Some(notice)) => (
            "notice-heading",
            match notice {
                Notice::Recovered => "notice-recovered",
                Notice::Damaged => "notice-damaged",
                Notice::NewerVersion => "notice-newer",
                Notice::Unreadable => "notice-unreadable",
                Notice::Refused => "notice-refused",
                Notice::WriteFailed => "notice-write-failed",
            },
        ),
    };
    let area = area.at_most(COLUMN, 170.0);
    ui.panel(area);
    let mut inside = area.inset(12.0);
    let mut bar = inside.slice(Side::Top, TOUCH);
    let dismiss = Button::new(DISMISS, Colour::RED).symbol(Icon::Cross);
    ui.button(dismiss, bar.cut(Side::Right, TOUCH));
    let heading = ui.words.say(heading);
    caption(
        ui,
        bar,
        Icon::Warning,
        Colour::GOLD,
        heading,
        Style::bold(19.0).left(),
    );
    ui.say(key, inside, Style::plain(15.0));
    true
}

/// Closes the one that is showing. A save that could not be opened is tried again.
pub fn dismiss_notice(model: &mut Model) {
    if model.stage.replay_trouble.take().is_none() {
        model.saves.notice = None;
        model.saves.refresh();
    }
}
