use super::*;
use crate::arena::ZoneRole;

/// The player and one animal (body 1), 3 m apart on open ground, far from the pen.
fn meeting(species: Species) -> Match {
    let zone = |name, x| {
        format!(
            "[[zone]]\nname = \"{name}\"\nmin = [{x}, 0, 16]\nmax = [{}, 2, 19]\n",
            x + 3
        )
    };
    let mut setup = slab(
        ModeId::Safari,
        20.0,
        &(zone("pen", 16) + &zone("exit", -19)),
    );
    Arc::get_mut(&mut setup.arena).unwrap().zone_roles = vec![ZoneRole::Pen, ZoneRole::Exit];
    let mut game = against(
        Setup {
            animals: vec![species],
            ..setup
        },
        &[],
    );
    game.put(0, Vec3::ZERO, Vec3::ZERO);
    game.put(1, at(3.0, 0.0), Vec3::ZERO);
    game
}

fn bump(game: &mut Match) {
    game.command(Command::Select(1));
    game.run_until("car_hit", 5.0);
}

fn gap(game: &Match) -> f32 {
    game.body(0).position.distance(game.body(1).position)
}

#[test]
fn a_monkey_flees_from_a_car_and_bolts_when_bumped() {
    let mut game = meeting(Species::Monkey);
    game.run(1.0);
    assert!(gap(&game) > 3.5);
    bump(&mut game);
    game.run(2.5);
    assert!(gap(&game) > 8.0);
}

#[test]
fn a_lion_minds_its_own_business_until_hit_and_then_hunts() {
    let mut game = meeting(Species::Lion);
    game.run(2.0);
    assert_eq!(game.actors()[1].target, None);
    bump(&mut game);
    game.put(0, at(-10.0, -5.0), Vec3::ZERO);
    assert_eq!(
        game.run_until("struck", 8.0).cars().collect::<Vec<_>>(),
        [1, 0]
    );
}

#[test]
fn a_rhino_signals_and_then_charges_the_place_where_the_car_was() {
    let mut stays = meeting(Species::Rhino);
    stays.run_until("wound_up", 1.0);
    assert_eq!(count(&stays.run(0.8), "dashed"), 0);
    assert_eq!(
        stays.run_until("struck", 1.0).cars().collect::<Vec<_>>(),
        [1, 0]
    );
    let mut dodges = meeting(Species::Rhino);
    dodges.run_until("wound_up", 1.0);
    dodges.command(Command::SteerTo(at(0.0, 4.0)));
    let events = dodges.run(2.0);
    assert_eq!(
        (count(&events, "dashed"), count(&events, "car_hit")),
        (1, 0)
    );
}

#[test]
fn a_camel_can_be_shoved_but_takes_no_notice() {
    let mut game = meeting(Species::Camel);
    bump(&mut game);
    let start = game.body(1).position;
    game.run(1.5);
    let shoved = game.body(1).position.distance(start);
    assert!(shoved > 1.0, "{shoved} m");
    assert!(game.body(1).speed() < 0.8 && game.actors()[1].target.is_none());
}

#[test]
fn a_locust_is_squashed_and_hardly_slows_the_car() {
    let mut game = meeting(Species::Locust);
    game.command(Command::Select(1));
    game.run_until("squashed", 5.0);
    assert!(!game.body(1).active && game.body(0).speed() > 4.0);
}

#[test]
fn the_exit_counts_only_when_every_animal_is_penned() {
    let mut game = meeting(Species::Camel);
    game.put(0, at(-17.5, 17.5), Vec3::ZERO);
    game.run(1.0);
    assert_eq!(
        (game.seen().scorecard(), game.seen().status().headline),
        (None, Headline::Progress { done: 0, of: 1 })
    );
    game.put(1, at(17.5, 17.5), Vec3::ZERO);
    game.run_until("ended", 0.1);
    assert!(game.seen().scorecard().unwrap().won);
}

#[test]
fn a_car_that_has_long_gone_unsteered_takes_the_exit_only_when_it_is_steered_again() {
    let mut game = meeting(Species::Camel);
    game.put(1, at(17.5, 17.5), Vec3::ZERO);
    game.run(2.5);
    game.simulation
        .field
        .put(0, at(-17.5, 17.5), Vec3::ZERO, 1.0);
    assert_eq!(count(&game.run(1.0), "ended"), 0);
    game.command(Command::SteerTo(at(-18.0, 18.0)));
    game.run_until("ended", 0.1);
}
