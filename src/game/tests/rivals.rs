use super::*;

/// Car 1 has the temperament. Car 2 is nearest to it, car 3 further off, and the player far away.
fn scene(temperament: Temperament) -> Match {
    let driver = Driver::Planner(temperament, Difficulty::Expert);
    let mut game = against(
        slab(ModeId::Knockout, 30.0, ""),
        &[driver, Driver::Idler, Driver::Idler],
    );
    for (car, place) in [at(-25.0, -25.0), at(0.0, 0.0), at(4.5, 0.0), at(-7.0, 0.0)]
        .into_iter()
        .enumerate()
    {
        game.put(car, place, Vec3::NEG_X * 0.01);
    }
    game
}

fn first_victim(mut game: Match) -> BodyId {
    game.run_until("struck", 8.0).cars().nth(1).unwrap()
}

#[test]
fn a_brawler_goes_for_the_nearest_car_whatever_else_is_on_offer() {
    let mut game = scene(Temperament::Brawler);
    (
        game.simulation.field.actor_mut(3).score,
        game.simulation.field.actor_mut(3).charge,
    ) = (500, 1.0);
    assert_eq!(first_victim(game), 2);
}

#[test]
fn an_avenger_passes_a_nearer_car_to_get_at_the_one_that_hit_it() {
    let mut game = scene(Temperament::Avenger);
    game.simulation.field.actor_mut(1).control.blame =
        Some(field::control::Blame { by: 3, tick: 0 });
    assert_eq!(
        (
            first_victim(game),
            first_victim(scene(Temperament::Avenger))
        ),
        (3, 2)
    );
}

#[test]
fn a_challenger_goes_for_the_leader() {
    let mut game = scene(Temperament::Challenger);
    game.simulation.field.actor_mut(3).score = 500;
    assert_eq!(first_victim(game), 3);
}

#[test]
fn a_vulture_goes_for_the_most_static() {
    let mut game = scene(Temperament::Vulture);
    game.simulation.field.actor_mut(3).charge = 0.8;
    assert_eq!(first_victim(game), 3);
}

#[test]
fn a_sneak_goes_round_a_car_that_faces_it_and_hits_it_from_behind() {
    let mut game = scene(Temperament::Sneak);
    game.run_until("struck", 8.0);
    assert!(game.bonuses().contains(&Bonus::Rear));
}

#[test]
fn a_guard_holds_the_middle_and_parries_what_comes() {
    let mut game = scene(Temperament::Guard);
    assert_eq!(count(&game.run(4.0), "struck"), 0);
    assert!(game.body(1).position.length() < 3.0);
    let guard = Driver::Planner(Temperament::Guard, Difficulty::Hard);
    let mut game = against(slab(ModeId::Knockout, 12.0, ""), &[guard, Driver::Rammer]);
    game.put(0, at(11.0, 11.0), Vec3::ZERO);
    assert_eq!(game.run_until("parried", 30.0).cars().next(), Some(1));
}

#[test]
fn a_tactician_gets_inside_its_victim_and_hits_it_towards_the_edge() {
    let tactician = Driver::Planner(Temperament::Tactician, Difficulty::Expert);
    let mut game = against(slab(ModeId::Knockout, 8.0, ""), &[tactician]);
    game.put(0, at(5.0, 0.0), Vec3::ZERO);
    game.put(1, at(6.0, 4.5), Vec3::ZERO);
    let Event::Struck { direction, .. } = game.run_until("struck", 6.0) else {
        unreachable!()
    };
    assert!(direction.x > 0.4, "{direction}");
}

#[test]
fn a_rival_finds_its_way_round_a_wall_and_a_hole() {
    let obstacles = "[[box]]\nmin = [2, 0, -5]\nmax = [2.3, 1, 8]\n\
                     [[box]]\nmin = [8, -1, -8]\nmax = [14, 0, -5]\n[[box]]\nmin = [11, -1, -5]\nmax = [14, 0, 8]";
    let rival = Driver::Planner(Temperament::Brawler, Difficulty::Hard);
    let mut setup = slab(ModeId::Livewire, 8.0, obstacles);
    // Dawdling is a blunder made on purpose, and may come on the bridge.
    Arc::make_mut(&mut setup.tuning).skills[Difficulty::Hard as usize].dawdling = 0.0;
    let mut game = against(setup, &[rival]);
    for (car, live) in [(0, true), (1, false)] {
        let modifiers = &mut game.simulation.field.actor_mut(car).modifiers;
        modifiers.set(setup::kinds::Modifier::Livewire, live);
    }
    game.put(0, at(12.5, 3.0), Vec3::ZERO);
    game.put(1, at(-2.0, 3.0), Vec3::ZERO);
    game.run_until("struck", 20.0);
    assert_eq!(game.actors()[1].tally.falls, 0);
}

#[test]
fn rivals_wind_up_before_every_dash_and_at_most_two_go_for_the_player() {
    let mut game = Match::new(Setup {
        cars: 8,
        difficulty: Difficulty::Expert,
        ..builtin(ModeId::Livewire, "rink")
    })
    .unwrap();
    let (mut wound_up, mut dashes, mut most) = ([None; 8], 0, 0);
    for _ in 0..ticks(55.0) {
        let holder = game
            .actors()
            .iter()
            .position(|car| car.is_live() && car.rival.is_some());
        game.play(holder.map(Command::Select).as_slice());
        for event in game.events() {
            match *event {
                Event::WoundUp { car } => wound_up[car] = Some(game.tick()),
                Event::Dashed { car } => {
                    assert!(game.tick() - wound_up[car].take().unwrap() >= ticks(0.4));
                    dashes += 1;
                }
                _ => {}
            }
        }
        most = most.max(
            game.actors()
                .iter()
                .filter(|car| car.target == Some(0))
                .count(),
        );
    }
    assert!(dashes > 10);
    assert_eq!(most, 2);
}

#[test]
fn the_dummy_sits_still_until_provoked_and_then_dashes_at_the_player() {
    let mut game = Match::new(Setup::practice().unwrap()).unwrap();
    let start = game.body(1).position;
    game.run(3.0);
    assert!(game.body(1).position.distance(start) < 0.01);
    for _ in 0..3 {
        game.apply(Order::Provoke);
        game.run_until("wound_up", 6.0);
        game.run_until("dashed", 0.6);
        assert_eq!(
            game.run_until("struck", 1.0).cars().collect::<Vec<_>>(),
            [1, 0]
        );
    }
    game.run(100.0);
    assert!(game.seen().scorecard().is_none());
}

#[test]
fn a_rival_passes_a_nearer_car_to_punish_one_that_stays_put() {
    let mut game = scene(Temperament::Tactician);
    game.put(0, at(0.0, 9.0), Vec3::ZERO);
    for step in 0..8_u8 {
        let shift = at(0.0, -2.0 * f32::from(step % 2));
        game.put(1, Vec3::ZERO, Vec3::ZERO);
        game.put(2, at(7.0, 0.0) + shift, Vec3::ZERO);
        game.put(3, at(-7.0, 0.0) + shift, Vec3::ZERO);
        game.run(0.5);
    }
    assert_eq!(game.actors()[1].mind.unwrap().quarry, Some(0));
}

#[test]
fn only_the_higher_levels_look_for_bank_shots() {
    let banks = Difficulty::ALL.map(|difficulty| {
        let mut game = Match::new(Setup {
            difficulty,
            ..builtin(ModeId::Livewire, "rink")
        })
        .unwrap();
        count(&game.run(60.0), "cushioned")
    });
    assert!(
        banks[0] == 0 && banks[1] < banks[2] && banks[1] < banks[3],
        "{banks:?}"
    );
}
