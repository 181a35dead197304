//! The rules of Trick Shots, and what is kept of them.

use std::collections::BTreeSet;

use chrono::NaiveDate;

use super::*;
use crate::arena::tables;
use crate::game::career::{self, Day, Progress};
use crate::game::tables::daily;
use crate::physics;

fn table(id: &str) -> Match {
    let mut game = Match::new(builtin(ModeId::Trickshot, id)).unwrap();
    game.step();
    game
}

impl Match {
    fn table(&self) -> TableState {
        self.seen().table_state().unwrap()
    }

    /// Makes a shot, and gives what happened until all was still.
    fn strike(&mut self, way: Vec3, power: f32) -> Vec<Event> {
        self.command(Command::Bearing(way));
        self.command(Command::Strike(power));
        let mut events = Vec::new();
        while self.table().is_rolling {
            events.extend(self.run(physics::TICK));
        }
        events
    }

    fn follow_hint(&mut self) {
        self.strike(self.body(0).forward, self.table().hint.unwrap());
    }
}

#[test]
fn there_are_sixty_tables_in_six_sets_and_each_has_its_own_id_and_words() {
    let words = include_str!("../../../assets/text/en/tables.ftl");
    assert!(tables::sets().len() >= 6 && tables::all().count() >= 60);
    let mut ids: BTreeSet<_> = career::events().map(|it| it.id.as_str()).collect();
    ids.extend(crate::arena::BUILTIN_IDS);
    for it in tables::all() {
        assert!(
            ids.insert(it.id) && !it.arena().solution.is_empty(),
            "{}",
            it.id
        );
        assert!(words.contains(&format!(
            "table-{} = {}\ntable-{0}-tip =",
            it.id,
            it.arena().name
        )));
        let (first, start) = (it.arena().solution[0], it.arena().spawns[0]);
        let agreement = physics::direction(first.heading).dot(physics::direction(start.heading));
        assert!(agreement < 0.998, "{} starts lined up", it.id);
    }
}

#[test]
fn par_earns_gold_and_each_shot_over_it_one_medal_less() {
    for (wasted, medal) in [Medal::Gold, Medal::Silver, Medal::Bronze]
        .into_iter()
        .enumerate()
    {
        let mut game = table("sitter");
        (0..wasted).for_each(|_| drop(game.strike(Vec3::Z, 0.02)));
        assert_eq!(count(&game.strike(Vec3::Z, 0.5), "pocketed"), 1);
        let card = game.seen().scorecard().unwrap();
        assert_eq!(
            (card.medal, card.measured, card.score),
            (Some(medal), Some(wasted as u32 + 1), 200)
        );
    }
}

#[test]
fn a_table_that_has_run_out_of_shots_waits_for_one_to_be_taken_back() {
    let mut game = table("sitter");
    (0..4).for_each(|_| drop(game.strike(Vec3::X, 0.02)));
    assert!(!game.is_over() && !game.table().can_strike && game.table().shots == 3);
    game.command(Command::Undo);
    assert!(game.table().can_strike && game.table().shots == 2);
    game.command(Command::Respawn);
    assert_eq!(
        (
            game.table().shots,
            game.table().strokes,
            game.table().can_undo
        ),
        (0, 3, false)
    );
}

#[test]
fn undo_brings_back_the_cars_the_aim_and_the_power_even_in_mid_shot() {
    let mut game = table("one-each");
    let first = game.arena().solution[0];
    let places = |game: &Match| {
        Vec::from_iter(
            game.world()
                .bodies
                .iter()
                .map(|it| (it.position, it.active)),
        )
    };
    let (before, way) = (places(&game), physics::direction(first.heading));
    game.strike(way, first.power);
    assert_eq!(game.table().sunk, 1);
    game.command(Command::Undo);
    assert!(places(&game) == before && game.body(0).forward.distance(way) < 1e-3);
    assert!((game.table().tried.unwrap() - first.power).abs() < 1e-3);
    game.command(Command::Strike(0.5));
    game.run(0.3);
    game.command(Command::Undo);
    assert!(places(&game) == before && game.table().sunk == 0 && !game.table().is_rolling);
}

#[test]
fn sinking_oneself_or_a_friend_costs_a_shot_and_the_car_comes_back() {
    let mut game = table("swiss-cheese");
    let start = game.body(0).position;
    assert_eq!(count(&game.strike(Vec3::Z, 0.4), "fouled"), 1);
    assert!(game.table().shots == 2 && game.body(0).position == start && game.body(0).active);

    let mut game = table("pass-it-on");
    game.put(1, at(0.0, 4.2), Vec3::ZERO);
    game.run_until("fouled", 0.1);
    game.run(0.1);
    assert_eq!(
        (game.table().shots, game.body(1).position),
        (1, at(0.0, -1.2))
    );
}

#[test]
fn a_hint_goes_back_to_where_the_solution_was_left_and_costs_the_gold() {
    let mut game = table("one-each");
    game.strike(Vec3::NEG_Z, 0.2);
    game.command(Command::Hint);
    assert_eq!(game.table().shots, 0);
    game.follow_hint();
    game.strike(Vec3::NEG_Z, 0.2);
    assert_eq!(game.table().hint, None);
    game.command(Command::Hint);
    assert_eq!((game.table().shots, game.table().sunk), (1, 1));
    game.follow_hint();
    assert_eq!(game.seen().scorecard().unwrap().medal, Some(Medal::Silver));
    assert_eq!(game.seen().shortfall(), Some(Proviso::Unaided));
    assert_eq!(
        Recording::of(&game).verify(),
        Ok((game.tick(), game.hash()))
    );
}

#[test]
fn a_table_saved_in_mid_shot_goes_on_and_can_still_be_undone() {
    let mut game = table("third-wheel");
    game.command(Command::Strike(0.9));
    game.run(0.4);
    let mut copy = Match::restore(unpacked(&packed(&game.snapshot()))).unwrap();
    for game in [&mut game, &mut copy] {
        game.run(6.0);
        game.play(&[Command::Undo]);
    }
    assert_eq!((copy.hash(), copy.table().shots), (game.hash(), 0));
}

#[test]
fn a_shot_that_would_never_stop_is_stopped() {
    let more = "[[spawn]]\nat = [0, 0, 4]\n[[bumper]]\nat = [2, 0, 0]\nradius = 1\n[[bumper]]\nat = [-2, 0, 0]\nradius = 1";
    let mut game = Match::new(slab(ModeId::Trickshot, 6.0, more)).unwrap();
    assert!(count(&game.strike(Vec3::X, 0.5), "bumper_hit") > 50);
    assert!(game.table().can_strike);
}

#[test]
fn the_guide_on_a_table_shows_the_first_car_and_only_the_start_of_what_follows() {
    let mut game = table("heavy-going");
    game.command(Command::Select(1));
    let mut forecaster = Forecaster::new(&game);
    forecaster.foresee_strike(
        &game,
        SeatId::FIRST,
        Order::Command(SeatId::FIRST, Command::Strike(1.0)),
    );
    let Forecast {
        target,
        flight,
        sinks,
        ..
    } = forecaster.forecast();
    assert_eq!((*target, *sinks), (Some(1), false));
    assert!((1.5..1.8).contains(&flight[0].distance(*flight.last().unwrap())));
}

fn date(day: u32) -> NaiveDate {
    NaiveDate::from_ymd_opt(2027, 2, 27).unwrap() + chrono::Days::new(day.into())
}

/// Players compare their results, so a day's table must not change between machines or versions.
#[test]
fn a_days_table_is_always_the_same() {
    let digests = [0, 1, 2].map(|day| base::digest::of_text(&daily::table(date(day)).source));
    assert!(
        digests
            == [
                0xb294_2ae4_91be_7ced,
                0x957d_c1ba_8390_ffd2,
                0x2eaf_a2dd_71dd_c859
            ],
        "{digests:#x?}"
    );
}

#[test]
fn missing_a_day_takes_nothing_away_but_the_streak() {
    let day = |medal, strokes| Day {
        shots: 2,
        par: 2,
        strokes,
        medal,
    };
    let mut results = Progress::default().tables;
    for number in [0, 1, 2, 4] {
        assert!(results.record_day(date(number), day(Medal::Silver, 9)));
    }
    assert_eq!(
        [2, 3, 4, 5, 6].map(|it| results.streak(date(it))),
        [3, 3, 1, 1, 0]
    );
    assert!(
        !results.record_day(date(0), day(Medal::Silver, 2))
            && results.day(date(0)).unwrap().strokes == 9
    );
    assert!(results.record_day(date(0), day(Medal::Gold, 12)));
}

#[test]
fn clearing_half_of_each_set_opens_them_all_and_merging_loses_nothing() {
    let mut progress = Progress::default();
    for (index, set) in tables::sets().iter().enumerate() {
        assert!(progress.tables.is_open(&set.tables[0]));
        let opened = set.tables[..5]
            .iter()
            .filter_map(|it| progress.record_table(it, Medal::Bronze).set);
        assert!(opened.eq(tables::sets().get(index + 1).map(|it| it.id)));
    }
    let (mut other, first) = (Progress::default(), tables::all().next().unwrap());
    other.record_table(first, Medal::Gold);
    let both = progress.clone().merged(other.clone());
    assert_eq!(
        (both.tables.cleared(), both.tables.medal(first)),
        (30, Some(Medal::Gold))
    );
    assert_eq!(both, other.merged(progress));
}
