//! Going back and running ticks again, as play over a network must.

use super::seats::{Thumbs, for_four};
use super::*;
use crate::game::field::event::EventId;

/// How far back each tick goes.
const DEPTH: usize = 3;

/// On every tick it guesses, wrongly, that nobody has done anything, then goes back and runs the
/// true orders again. Gives every event that it was told of.
fn rewinding(setup: Setup, orders: &[Vec<Order>], hashes: &[u64]) -> Vec<EventId> {
    let mut game = Simulation::new(setup).unwrap();
    let mut points: Vec<_> = (0..=DEPTH).map(|_| game.save_point()).collect();
    let (mut news, mut told) = (News::new(&game), Vec::new());
    let mut step = |game: &mut Simulation| {
        game.step();
        news.turn_the_page();
        news.gather(game);
        told.extend(news.fresh().iter().map(|event| event.id(game.tick())));
    };
    for (now, &hash) in hashes.iter().enumerate() {
        step(&mut game);
        let from = now.saturating_sub(DEPTH);
        game.load(&points[from % points.len()]);
        for (tick, orders) in orders.iter().enumerate().take(now + 1).skip(from) {
            orders.iter().for_each(|&order| game.obey(order));
            step(&mut game);
            game.save(&mut points[(tick + 1) % (DEPTH + 1)]);
        }
        assert_eq!(game.hash(), hash, "{:?} at tick {now}", game.setup().mode);
    }
    told
}

#[test]
fn every_mode_with_four_seats_reaches_the_straight_hash_when_rewound_on_every_tick() {
    let first_arenas = ModeId::shared().map(|mode| (mode, mode.arenas().next().unwrap()));
    let breaking = [(ModeId::Knockout, "floe"), (ModeId::Livewire, "pier")];
    for (mode, arena) in first_arenas.chain(breaking) {
        let setup = Setup {
            countdown: true,
            // Short enough for all of Knockout's floor to go, and for the end to be crossed too.
            seconds: Some(20),
            ..for_four(builtin(mode, arena))
        };
        let (mut game, mut thumbs) = (Simulation::new(setup.clone()).unwrap(), Thumbs::new(5));
        let (mut orders, mut hashes, mut events) = (Vec::new(), Vec::new(), Vec::new());
        for _ in 0..ticks(24.0) {
            let given = thumbs.orders(&game);
            given.iter().for_each(|&order| game.obey(order));
            game.step();
            orders.push(given);
            hashes.push(game.hash());
            events.extend(game.events().iter().map(|event| event.id(game.tick())));
        }
        assert_eq!(game.is_over(), mode.is_contest());
        let broke = game.world().removed().contains(&true);
        assert!(broke || mode != ModeId::Knockout, "{arena} stayed whole");

        let told = rewinding(setup, &orders, &hashes);
        for id in &events {
            let times = |ids: &[EventId]| ids.iter().filter(|&other| other == id).count();
            // A wrong guess may have told of it a little early.
            let is_it = |it: &EventId| it.is_like(id) && it.tick.abs_diff(id.tick) <= News::DRIFT;
            assert!(
                times(&told) <= times(&events) && told.iter().any(is_it),
                "{id:?}"
            );
        }
    }
}

#[test]
fn a_load_across_a_broken_floor_brings_back_the_drivers_map_of_it() {
    let mut game = Simulation::new(builtin(ModeId::Knockout, "pier").on_autopilot()).unwrap();
    let room = |game: &Simulation| game.field.grid.edge_distance(Vec3::ZERO);
    let (whole, before) = (game.save_point(), room(&game));
    let play = |game: &mut Simulation| {
        (0..ticks(70.0)).for_each(|_| game.step());
        (game.hash(), room(game))
    };
    let (hash, after) = play(&mut game);
    assert!(after < before);
    game.load(&whole);
    assert_eq!(room(&game), before);
    assert_eq!(play(&mut game), (hash, after));
}

#[test]
fn saving_loading_and_stepping_allocate_nothing_from_the_first_tick_to_past_the_end() {
    for mode in ModeId::ALL {
        let setup = Setup {
            cars: if mode.format().can.solo { 1 } else { 8 },
            seconds: Some(12),
            ..builtin(mode, mode.arenas().next().unwrap())
        };
        let mut game = Simulation::new(setup.on_autopilot()).unwrap();
        let mut point = game.save_point();
        let counted = allocation_counter::measure(|| {
            for _ in 0..ticks(13.0) / 30 {
                game.save(&mut point);
                (0..30).for_each(|_| game.step());
                game.load(&point);
                game.obey(Order::Command(SeatId::FIRST, Command::Dash));
                (0..30).for_each(|_| game.step());
                std::hint::black_box(game.hash());
            }
        });
        assert_eq!(counted.count_total, 0, "{mode:?}");
        assert_eq!(game.is_over(), mode.is_contest());
    }
}

#[test]
fn bodies_come_and_go_in_mid_match_and_a_load_undoes_it() {
    let mut game = Simulation::new(builtin(ModeId::Safari, "meadow")).unwrap();
    (0..60).for_each(|_| game.step());
    let (before, hash, first) = (game.save_point(), game.hash(), game.actors().len());
    let place = game.field.grid.safest_place();
    let add = |game: &mut Simulation| game.field.add(Kind::Car(CarClass::Light), 0, place, 0.0);
    let counted = allocation_counter::measure(|| {
        assert_eq!(add(&mut game), Some(first));
        game.field.actor_mut(first).mind = Some(field::control::Mind::new(Driver::Rammer));
        game.obey(Order::Command(SeatId::FIRST, Command::Select(first)));
        game.step();
        assert_eq!(
            [0, first].map(|id| game.actors()[id].target),
            [Some(first), Some(0)]
        );

        // Whoever was after the one that has gone is not after the one that takes its id.
        game.field.remove(first);
        assert_eq!(add(&mut game), Some(first));
        assert_eq!(game.actors()[0].target, None);
        game.field.remove(first);
        (0..ticks(3.0)).for_each(|_| game.step());
        assert!(!game.world().bodies[first].active);

        while add(&mut game).is_some() {}
        assert_eq!(game.actors().len(), game.setup().most_bodies());
        game.load(&before);
    });
    assert_eq!((game.hash(), game.actors().len()), (hash, first));
    assert_eq!(counted.count_total, 0);
}
