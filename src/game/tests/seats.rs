//! Several people in one match.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::*;

const SEATS: [SeatId; 4] = [SeatId(0), SeatId(1), SeatId(2), SeatId(3)];

/// Four people, and two computers.
pub fn for_four(setup: Setup) -> Setup {
    let seat = |paint| Seat {
        paint,
        ..Seat::default()
    };
    Setup {
        cars: 6,
        seats: (0..4).map(seat).collect(),
        ..setup
    }
}

/// Seeded commands of every kind, about six a second from each seat.
pub struct Thumbs(Pcg32);

impl Thumbs {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    pub fn orders(&mut self, game: &Simulation) -> Vec<Order> {
        let (random, bodies) = (&mut self.0, &game.world().bodies);
        let order = |seat| {
            let body = random.random_range(0..bodies.len() as u32) as usize;
            let offset = at(
                random.random_range(-2.0..2.0),
                random.random_range(-2.0..2.0),
            );
            let command = match random.random_range(0..400_u32) {
                0..9 => Command::SteerTo(bodies[body].position * 0.7 + offset),
                9..13 => Command::Select(body),
                13..15 => Command::Dash,
                15 => Command::Brace,
                16 => Command::Bearing(offset),
                17 => Command::Slow,
                18 => Command::Fast,
                19 if body == 0 && offset.x > 1.0 => Command::Respawn,
                _ => return None,
            };
            Some(Order::Command(seat, command))
        };
        game.setup().seat_ids().filter_map(order).collect()
    }
}

fn four(mode: ModeId, arena: &str) -> Match {
    Match::new(for_four(builtin(mode, arena))).unwrap()
}

#[test]
fn each_seat_drives_its_own_car_and_has_its_own_selection() {
    let mut game = four(ModeId::Knockout, "pier");
    game.apply(Order::Command(SEATS[1], Command::Select(5)));
    game.apply(Order::Command(SEATS[2], Command::SteerTo(Vec3::ZERO)));
    game.apply(Order::Command(SEATS[3], Command::Dash));
    let viewers = SEATS.map(|seat| game.viewer(seat));
    assert_eq!(viewers.map(Viewer::car), [0, 1, 2, 3]);
    assert_eq!(viewers.map(Viewer::selected), [None, Some(5), None, None]);
    assert_eq!(
        viewers.map(Viewer::floor_target),
        [None, None, Some(Vec3::ZERO), None]
    );
    assert_eq!(viewers.map(|it| it.status().dash), [2.0, 2.0, 2.0, 1.0]);
    assert!(
        game.actors()[4..]
            .iter()
            .all(|car| car.paint >= 4 && car.rival.is_some())
    );
}

#[test]
fn knockout_goes_on_until_the_last_person_is_out() {
    let mut game = four(ModeId::Knockout, "pier");
    for car in 0..4 {
        assert!(!game.is_over());
        game.simulation.field.actor_mut(car).lives = Some(1);
        game.put(car, Vec3::new(90.0, -9.0, 0.0), Vec3::ZERO);
        let last = matches!(
            game.run_until("knocked_out", 0.1),
            Event::KnockedOut { last: true, .. }
        );
        assert_eq!(last, car == 3);
    }
    let places = SEATS.map(|seat| game.viewer(seat).scorecard().unwrap().place);
    assert_eq!(places, [6, 5, 4, 3]);
}

#[test]
fn a_goal_wins_for_one_side_and_loses_for_the_other() {
    let setup = Setup {
        cars: 4,
        seconds: Some(1),
        ..for_four(builtin(ModeId::Bumperball, "court"))
    };
    let mut game = Match::new(setup).unwrap();
    let goal = game.viewer(SEATS[1]).status().guide.unwrap().point;
    game.put(4, goal, Vec3::ZERO);
    game.run(1.0);
    let viewers = SEATS.map(|seat| game.viewer(seat));
    assert_eq!(
        viewers.map(|it| it.scorecard().unwrap().won),
        [false, true, false, true]
    );
    let headlines = [0, 1].map(|seat| viewers[seat].status().headline);
    assert_eq!(headlines, [[0, 1], [1, 0]].map(Headline::Goals));
}

#[test]
fn classic_refuses_to_hand_over_a_car_that_another_seat_has() {
    let mut game = four(ModeId::Classic, "rink");
    let hash = game.hash();
    game.apply(Order::Command(SEATS[1], Command::Select(5)));
    assert_eq!(game.hash(), hash);
    game.apply(Order::Command(SEATS[1], Command::Select(0)));
    assert_eq!(SEATS.map(|seat| game.viewer(seat).car()), [5, 0, 3, 2]);
}

#[test]
fn with_only_people_in_the_match_the_livewire_starts_with_any_of_them() {
    let holders = (0..24).map(|seed| {
        let setup = for_four(builtin(ModeId::Livewire, "rink"));
        let game = Match::new(Setup {
            cars: 4,
            seed,
            ..setup
        })
        .unwrap();
        game.actors().iter().position(Actor::is_live).unwrap()
    });
    assert_eq!(std::collections::BTreeSet::from_iter(holders).len(), 4);
}

#[test]
fn a_race_waits_for_every_seat_and_gives_each_its_own_time_and_ghost() {
    let setup = for_four(builtin(ModeId::Stunt, "coaster"));
    let mut game = Match::new(Setup { cars: 4, ..setup }.on_autopilot()).unwrap();
    game.run_until("ended", 90.0);
    let mut cards = SEATS.map(|seat| game.viewer(seat).scorecard().unwrap());
    for (seat, card) in SEATS.into_iter().zip(cards) {
        assert_eq!(game.ghost(seat).unwrap().seconds, card.seconds);
    }
    cards.sort_by_key(|card| card.place);
    assert_eq!(cards.map(|card| card.won), [true, false, false, false]);
    assert!(cards.is_sorted_by(|a, b| a.seconds < b.seconds));
}

#[test]
fn a_match_of_four_is_recorded_and_restored_like_any_other() {
    for mode in ModeId::shared() {
        let (mut game, mut thumbs) = (four(mode, mode.arenas().next().unwrap()), Thumbs::new(1));
        for tick in 0..ticks(8.0) {
            thumbs
                .orders(&game)
                .into_iter()
                .for_each(|it| game.apply(it));
            game.step();
            if tick == ticks(4.0) {
                game = Match::restore(unpacked(&packed(&game.snapshot()))).unwrap();
            }
        }
        assert_eq!(
            Recording::of(&game).verify(),
            Ok((game.tick(), game.hash()))
        );
    }
}

#[test]
fn a_match_needs_a_seat_and_a_car_for_each() {
    let setup = for_four(builtin(ModeId::Knockout, "pier"));
    let crowded = Setup {
        cars: 3,
        ..setup.clone()
    };
    let empty = Setup {
        seats: Vec::new(),
        ..setup
    };
    let errors = [crowded, empty].map(|setup| Match::new(setup).err());
    assert_eq!(errors, [4, 0].map(|seats| Some(SetupError::Seats(seats))));
}
