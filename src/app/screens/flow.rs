//! The ways into and out of a match, which several screens offer.

use super::screen::Transition;
use crate::app::model::Model;
use crate::app::stage::Purpose;
use crate::app::tutorial::Tutorial;
use crate::audio::Sound;
use crate::game::career::CareerEvent;
use crate::game::{Setup, SetupError, Tuning, View};

/// Goes into play in the player's own car, after a countdown.
pub fn enter(
    model: &mut Model,
    setup: Result<Setup, SetupError>,
    purpose: Purpose,
    view: Option<View>,
) -> Transition {
    let car = model.saves.settings.car;
    let entered = setup.and_then(|mut setup| {
        setup.countdown = !setup.practice;
        if let Some(seat) = setup.seats.first_mut() {
            (seat.class, seat.paint) = (car.class, car.paint);
        }
        model.begin(setup, purpose, view)
    });
    match entered {
        Ok(()) => Transition::Play,
        Err(error) => {
            log::error!("the match cannot start: {error}");
            model.feedback.play(Sound::Denied);
            Transition::Stay
        }
    }
}

pub fn play_event(model: &mut Model, event: &'static CareerEvent) -> Transition {
    let setup = event.setup(model.next_seed());
    enter(model, setup, Purpose::Career(event), None)
}

pub fn start_tutorial(model: &mut Model) -> Transition {
    let purpose = Purpose::Tutorial(Tutorial::default());
    enter(model, Setup::practice(), purpose, None)
}

/// The same match with a new seed, and by today's tuning if it was paused under an older one.
pub fn retry(model: &mut Model) -> Transition {
    let (seed, stage) = (model.next_seed(), &model.stage);
    if stage.tutorial().is_some() {
        return start_tutorial(model);
    }
    let setup = Setup {
        seed,
        tuning: Tuning::current().clone(),
        ..stage.game().setup().clone()
    };
    let (purpose, view) = (stage.purpose, stage.view());
    let transition = enter(model, Ok(setup), purpose, Some(view));
    model.stage.hurry();
    transition
}

pub fn quit(model: &Model) -> Transition {
    Transition::Menus(model.stage.event())
}

pub fn offer_next_event(model: &Model) -> Transition {
    model
        .next_event()
        .map_or_else(|| quit(model), Transition::Brief)
}
