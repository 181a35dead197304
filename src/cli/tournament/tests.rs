//! A short seeded tournament. `sparkrink tournament` is the full one.

use super::finger::{self, Hand};
use super::referee::{Referee, play};
use super::trials;
use crate::game::{self, Medal};

#[test]
fn every_contest_in_every_arena_ends_with_no_car_lost_or_stalled() {
    let report = trials::survey(&Referee::new(2, 0)).unwrap();
    assert_eq!(report.missed(), 0, "{report}");
}

#[test]
fn each_difficulty_beats_the_one_below() {
    let report = trials::ladder(&Referee::new(4, 0)).unwrap();
    assert_eq!(report.missed(), 0, "{report}");
}

#[test]
fn one_finger_earns_a_medal_in_the_first_event_of_each_mode() {
    for mode in game::ModeId::ALL
        .into_iter()
        .filter(|mode| mode.is_contest())
    {
        let event = game::career::events()
            .find(|event| event.mode == mode)
            .unwrap();
        let medal = |seed| {
            finger::play(event, Hand::Skilled, seed)
                .unwrap()
                .unwrap()
                .medal
        };
        assert!(
            (0..3).any(|seed| medal(seed) >= Some(Medal::Bronze)),
            "{}",
            event.id
        );
    }
}

#[test]
fn idling_earns_no_medal_in_any_event() {
    for event in game::career::events() {
        let outcome = play(event.setup(0).unwrap()).unwrap().outcome.unwrap();
        assert_eq!(outcome.medal, None, "{}", event.id);
    }
}
