use std::collections::BTreeSet;

use super::*;
use crate::game::career::{self, CareerEvent, Progress, Reward};

fn result(event: &CareerEvent, medal: Medal) -> Scorecard {
    Scorecard {
        won: true,
        drawn: false,
        place: 1,
        score: 0,
        seconds: 1.0,
        measured: Some(event.objective().target(medal)),
        medal: Some(medal),
        tally: Tally::default(),
    }
}

#[test]
fn there_are_thirty_events_and_no_two_share_mode_arena_and_objective() {
    let kinds: BTreeSet<_> = career::events()
        .map(|e| (e.mode, &e.arena, e.objective().measure))
        .collect();
    let ids: BTreeSet<_> = career::events().map(|event| &event.id).collect();
    assert!(kinds.len() >= 30);
    assert_eq!([kinds.len(), ids.len()], [career::events().count(); 2]);
}

#[test]
fn every_event_starts_and_each_medal_asks_more_than_the_last() {
    for event in career::events() {
        Match::new(event.setup(0).unwrap()).unwrap();
        let goal = event.objective();
        assert_eq!(
            goal.targets.map(|value| goal.medal(value)),
            Medal::ALL.map(Some),
            "{}",
            event.id
        );
    }
}

#[test]
fn bronze_alone_opens_every_event_and_wins_every_reward() {
    let mut progress = Progress::default();
    assert!(!progress.has_class(CarClass::Heavy) && progress.has_class(CarClass::Standard));
    assert!(progress.has_paint(FIRST_PAINT) && !progress.is_open(career::events().last().unwrap()));
    for event in career::events() {
        assert_eq!(progress.next_event().unwrap().id, event.id);
        assert!(progress.is_open(event));
        assert_eq!(
            progress.record(event, &result(event, Medal::Bronze)).reward,
            event.reward.as_ref()
        );
        if let Some(Reward::Arena(arena)) = &event.reward {
            assert!(crate::arena::builtin(arena).is_some() && progress.has_arena(arena));
        }
    }
    assert!((0..PAINTS.len() as u8).all(|paint| progress.has_paint(paint)));
}

#[test]
fn every_contest_has_two_arenas_and_one_is_open_from_the_start() {
    for mode in ModeId::ALL {
        assert!(mode.arenas().count() >= 2);
        assert!(
            mode.arenas()
                .any(|arena| Progress::default().has_arena(arena)),
            "{mode:?}"
        );
    }
}

#[test]
fn a_worse_result_takes_nothing_away() {
    let (mut progress, event) = (Progress::default(), career::events().next().unwrap());
    assert_eq!(
        progress
            .record(event, &result(event, Medal::Gold))
            .new_medal,
        Some(Medal::Gold)
    );
    let before = progress.clone();
    let award = progress.record(event, &result(event, Medal::Bronze));
    assert!(award.new_medal.is_none() && !award.new_best && award.reward.is_none());
    assert_eq!(progress, before);
}

#[test]
fn merging_keeps_the_better_of_each_event_either_way_round() {
    let earned = |medals: &[(&str, Medal)]| {
        let mut progress = Progress::default();
        for &(id, medal) in medals {
            let event = career::event(id).unwrap();
            progress.record(event, &result(event, medal));
        }
        progress
    };
    // A lower figure is better in the first, and a higher one in the second.
    let one = earned(&[("test-track", Medal::Gold), ("splash", Medal::Bronze)]);
    let other = earned(&[
        ("test-track", Medal::Bronze),
        ("splash", Medal::Silver),
        ("kick-off", Medal::Gold),
    ]);
    let best = earned(&[
        ("test-track", Medal::Gold),
        ("splash", Medal::Silver),
        ("kick-off", Medal::Gold),
    ]);
    assert_eq!(one.clone().merged(other.clone()), best);
    assert_eq!(other.merged(one), best);
}

#[test]
fn everything_that_the_player_can_meet_has_its_words() {
    let words = include_str!("../../../assets/text/en/game.ftl");
    let check = |kind: &str, id: &str, extra: &str| {
        for key in [
            format!("\n{kind}-{id} ="),
            format!("\n{kind}-{id}{extra} ="),
        ] {
            assert!(words.contains(&key), "{key} is missing");
        }
    };
    ModeId::ALL
        .iter()
        .for_each(|it| check("mode", it.id(), "-goal"));
    crate::arena::BUILTIN_IDS
        .iter()
        .for_each(|id| check("arena", id, "-blurb"));
    RivalId::ALL
        .iter()
        .for_each(|it| check("rival", it.id(), "-blurb"));
    CarClass::ALL
        .iter()
        .for_each(|it| check("class", it.id(), "-blurb"));
    Measure::ALL
        .iter()
        .for_each(|it| check("measure", it.id(), "-target"));
    Difficulty::ALL
        .iter()
        .for_each(|it| check("difficulty", it.id(), ""));
    Bonus::ALL.iter().for_each(|it| check("bonus", it.id(), ""));
    career::events().for_each(|it| check("event", &it.id, "-tip"));
    career::chapters()
        .iter()
        .for_each(|it| check("chapter", &it.id, ""));
}
