//! A short seeded tournament. `sparkrink tournament` is the full one.

use super::person::{self, Habit};
use super::referee::{Referee, play};
use super::{Options, Trial, gauntlet, run, skill, tables, trials};
use crate::game::{self, Difficulty, Driver, Medal, ModeId};

#[test]
fn every_contest_in_every_arena_ends_with_no_car_lost_or_stalled() {
    let (options, mut out) = (
        Options {
            trials: vec![Trial::Survey],
            matches: Some(2),
            seed: 0,
            event: Vec::new(),
            perk: Vec::new(),
        },
        Vec::new(),
    );
    let verdict = run(&options, &mut out);
    let report = String::from_utf8(out).unwrap();
    assert!(
        verdict.is_ok() && report.contains("0 cars were lost and 0 stalled"),
        "{report}"
    );
}

#[test]
fn each_difficulty_beats_the_one_below() {
    let report = trials::ladder(&Referee::new(4, 0)).unwrap();
    assert_eq!(report.missed(), 0, "{report}");
}

#[test]
fn in_knockout_planning_beats_ramming_idling_and_hugging_the_edge() {
    let planner = trials::planner(Difficulty::Expert);
    for other in [Driver::Rammer, Driver::Idler, Driver::EdgeHugger] {
        let wins = trials::duels(&Referee::new(12, 0), ModeId::Knockout, planner, other).unwrap();
        assert!(wins.percent() >= 75.0, "{other:?}: {wins}");
    }
}

#[test]
fn the_person_bot_earns_a_medal_in_the_first_event_of_each_mode() {
    for mode in ModeId::shared().filter(|mode| mode.is_contest()) {
        let event = game::career::events()
            .find(|event| event.mode == mode)
            .unwrap();
        let medal = |seed| {
            person::play(event.setup(seed).unwrap(), Habit::Aiming)
                .unwrap()
                .outcome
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

#[test]
fn an_idle_car_wins_no_mode_and_finishes_no_course() {
    let report = trials::idling(&Referee::new(2, 0)).unwrap();
    assert_eq!(report.missed(), 0, "{report}");
}

#[test]
fn a_shot_made_by_touch_first_meets_the_car_that_its_guide_showed() {
    let guides = skill::true_guides(&Referee::new(8, 0)).unwrap();
    assert!(guides.of > 20 && guides.count == guides.of, "{guides:?}");
}

#[test]
fn every_table_forgives_a_slip_yields_to_real_touches_and_not_to_luck() {
    let is_searched =
        |it: &crate::arena::tables::Table| ["one-each", "zigzag", "leapfrog"].contains(&it.id);
    let report = tables::tables(&Referee::new(600, 0), is_searched).unwrap();
    assert_eq!(report.missed(), 0, "{report}");
}

#[test]
fn ten_weeks_of_daily_tables_can_be_cleared() {
    let report = tables::days(&Referee::new(70, 0)).unwrap();
    assert_eq!(report.missed(), 0, "{report}");
}

#[test]
fn a_few_runs_of_the_gauntlet_are_as_hard_as_they_should_be() {
    // Ten runs give a share only roughly. After a change, trust the full trial over these seeds.
    let report = gauntlet::difficulty(&Referee::new(10, 10)).unwrap();
    assert_eq!(report.missed(), 0, "{report}");
}

#[test]
fn a_perk_of_each_family_is_useful_and_does_not_win_alone() {
    let is_tried = |id: &str| ["arc", "big-finish", "minelayer", "second-cue-ball"].contains(&id);
    let report = gauntlet::perks(&Referee::new(8, 0), is_tried).unwrap();
    assert_eq!(report.missed(), 0, "{report}");
}

#[test]
fn runs_with_random_perks_and_pickups_neither_stall_nor_run_away() {
    let report = gauntlet::soak(&Referee::new(8, 0)).unwrap();
    assert_eq!(report.missed(), 0, "{report}");
}

#[test]
fn one_pass_through_the_career_by_the_person_bot_is_long_enough() {
    let events = Vec::from_iter(game::career::events());
    let seconds = Referee::new(events.len() as u32, 0).series(|number, seed| {
        let notes = person::play(events[number as usize].setup(seed)?, Habit::Aiming)?;
        Ok(notes.outcome.unwrap().seconds)
    });
    let minutes = seconds.unwrap().iter().sum::<f32>() / 60.0;
    assert!(minutes >= super::career::MINUTES, "{minutes}");
}
