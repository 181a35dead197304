use super::*;
use crate::physics::TOP_SPEED;

fn alone() -> Match {
    against(slab(ModeId::Classic, 400.0, ""), &[])
}

#[test]
fn the_rink_starts_with_green_red_blue_and_the_players_yellow() {
    let game = Match::new(builtin(ModeId::Classic, "rink")).unwrap();
    let paints: Vec<_> = game
        .actors()
        .iter()
        .map(|car| PAINTS[usize::from(car.paint)])
        .collect();
    assert_eq!(paints, ["green", "red", "blue", "yellow"]);
    assert_eq!(game.seen().car(), 3);
    assert!(game.body(0).velocity.distance(at(1.5, 1.5)) < 0.01);
    assert!(game.body(3).velocity.distance(at(2.0, -1.0)) < 0.01);
}

#[test]
fn a_tapped_car_drives_through_the_point_and_keeps_its_speed() {
    let mut game = alone();
    game.put(0, Vec3::ZERO, at(4.0, 0.0));
    game.play(&[Command::SteerTo(at(-2.0, 3.0))]);
    let mut nearest = f32::MAX;
    for _ in 0..ticks(3.0) {
        game.step();
        nearest = nearest.min(game.body(0).position.distance(at(-2.0, 3.0)));
        assert!((game.body(0).speed() - 4.0).abs() < 0.05);
    }
    assert!(nearest < 0.1, "missed by {nearest} m");
    assert!(game.body(0).position.distance(at(-2.0, 3.0)) > 4.0);
}

#[test]
fn slow_and_fast_set_a_speed_that_is_kept_and_has_a_top() {
    let mut game = alone();
    game.put(0, Vec3::ZERO, at(4.0, 0.0));
    game.play(&[Command::Slow]);
    game.run(3.0);
    assert!((game.body(0).speed() - 3.6).abs() < 0.01);
    game.play(&[Command::Fast; 40]);
    game.run(1.0);
    assert!((game.body(0).speed() - TOP_SPEED).abs() < 0.01);
}

#[test]
fn a_stalled_car_sets_off_on_any_heading_and_works_up_to_speed() {
    let mut quadrants = [false; 4];
    for seed in 0..24 {
        let mut game = against(
            Setup {
                seed,
                ..slab(ModeId::Classic, 50.0, "")
            },
            &[],
        );
        game.put(0, Vec3::ZERO, Vec3::ZERO);
        game.run(4.0);
        let velocity = game.body(0).velocity;
        assert!((velocity.length() - 4.0).abs() < 0.05);
        quadrants[usize::from(velocity.x > 0.0) * 2 + usize::from(velocity.z > 0.0)] = true;
    }
    assert_eq!(quadrants, [true; 4]);
}

#[test]
fn a_coasting_car_has_no_motor_and_no_stall_kick_in_any_mode() {
    for mode in ModeId::shared() {
        let mut game = against(
            builtin(mode, mode.arenas().next().unwrap()),
            &[Driver::Rammer],
        );
        let position = game.body(1).position;
        let parked = Placement {
            car: 1,
            position,
            velocity: Vec3::ZERO,
            mass: Some(5.0),
            coast: true,
        };
        game.apply(Order::Place(parked));
        game.run(0.2);
        assert!(game.body(1).speed() < 0.01, "{mode:?}");
        assert_eq!(game.body(1).mass, 5.0);
    }
}

#[test]
fn taking_a_car_over_moves_the_buttons_to_it() {
    let mut game = Match::new(builtin(ModeId::Classic, "rink")).unwrap();
    let before = game.body(1).speed();
    game.command(Command::Select(1));
    game.command(Command::Fast);
    assert_eq!((game.seen().car(), game.seen().selected()), (1, Some(1)));
    assert!((game.seen().status().speed - before * 1.1).abs() < 1e-4);
}

#[test]
fn a_car_that_falls_starts_again() {
    let mut game = against(slab(ModeId::Classic, 3.0, ""), &[]);
    game.run_until("fell", 8.0);
    assert!(game.body(0).active && game.body(0).position.length() < 0.1);
}

#[test]
fn a_computer_car_turns_away_from_a_wall_that_it_is_pressed_against() {
    let mut game = against(builtin(ModeId::Classic, "rink"), &[Driver::Idler]);
    game.put(0, at(4.55, 0.0), at(0.3, 0.0));
    game.run(1.0);
    assert!(game.body(0).position.distance(at(4.55, 0.0)) > 0.5);
}

#[test]
fn the_crowd_goes_to_a_thousand_and_no_further() {
    let crowd = |cars| {
        Match::new(Setup {
            cars,
            ..builtin(ModeId::Classic, "rink")
        })
    };
    let mut game = crowd(MAX_CARS).unwrap();
    assert_eq!(count(&game.run(1.0), "fell"), 0);
    assert!(game.bounces() > 0);
    assert_eq!(
        game.actors()
            .iter()
            .filter(|car| car.paint == FIRST_PAINT)
            .count(),
        1
    );
    assert_eq!(crowd(0).err(), Some(SetupError::Cars(0)));
    assert_eq!(
        crowd(MAX_CARS + 1).err(),
        Some(SetupError::Cars(MAX_CARS + 1))
    );
}

#[test]
fn a_tap_beyond_a_wall_gives_one_bounce_and_not_a_battering() {
    for command in [Command::SteerTo(at(9.0, 0.0)), Command::Bearing(Vec3::X)] {
        let mut game = against(builtin(ModeId::Classic, "rink"), &[]);
        game.put(0, at(3.0, 0.0), at(0.0, 4.0));
        game.command(command);
        assert_eq!(count(&game.run(2.0), "wall_hit"), 1);
        assert!(game.body(0).position.x < 0.0);
    }
}
