use super::*;

fn push_over_the_edge(game: &mut Match, car: BodyId) -> Event {
    game.put(car, Vec3::new(90.0, -0.5, 0.0), Vec3::NEG_Y * 5.0);
    game.run_until("knocked_out", 2.0)
}

#[test]
fn a_countdown_holds_the_cars_and_the_clock() {
    let mut game = Match::new(Setup {
        countdown: true,
        ..builtin(ModeId::Knockout, "pier")
    })
    .unwrap();
    game.play(&[Command::Bearing(Vec3::X), Command::Dash]);
    assert_eq!(
        game.events().first(),
        Some(&Event::Countdown { seconds: 3 })
    );
    assert_eq!(count(&game.run(2.9), "countdown"), 2);
    assert!(game.world().bodies.iter().all(|body| body.speed() == 0.0));
    assert_eq!(
        (game.seen().status().countdown, game.seen().status().clock),
        (Some(1), Clock::Left(90.0))
    );
    game.run(0.5);
    assert!(game.body(0).speed() > 1.0);
}

#[test]
fn knockout_ends_with_the_third_life_and_its_result_then_stands() {
    let mut game = against(builtin(ModeId::Knockout, "pier"), &[Driver::Idler]);
    for _ in 0..2 {
        assert!(matches!(
            push_over_the_edge(&mut game, 1),
            Event::KnockedOut { last: false, .. }
        ));
        game.run_until("respawned", 2.0);
    }
    assert!(matches!(
        push_over_the_edge(&mut game, 1),
        Event::KnockedOut { last: true, .. }
    ));
    let outcome = game.seen().scorecard().unwrap();
    assert!(outcome.won && game.standings() == [0, 1]);
    push_over_the_edge(&mut game, 0);
    assert_eq!(
        (game.seen().scorecard(), game.actors()[0].lives),
        (Some(outcome), Some(3))
    );
}

#[test]
fn only_a_hard_hit_steals_the_livewire() {
    let steals = |speed: f32| {
        let mut game = against(slab(ModeId::Livewire, 20.0, ""), &[Driver::Idler]);
        game.put(0, Vec3::ZERO, Vec3::X * speed);
        game.put(1, at(1.0, 0.0), Vec3::ZERO);
        assert_eq!(count(&game.run(0.3), "car_hit"), 1);
        game.actors()[0].is_live()
    };
    assert_eq!([steals(2.5), steals(5.0)], [false, true]);
}

#[test]
fn a_goal_counts_once_and_is_followed_by_a_kick_off() {
    for arena in ModeId::Bumperball.arenas() {
        let mut game = against(builtin(ModeId::Bumperball, arena), &[Driver::Idler; 3]);
        let (spot, goal) = (
            game.body(4).position,
            game.seen().status().guide.unwrap().point,
        );
        let way = (goal - spot).normalize();
        game.put(4, goal - way * 1.5, way * 5.0);
        assert!(
            matches!(game.run_until("goal", 2.0), Event::Goal { team: 0, .. }),
            "{arena}"
        );
        game.run_until("respawned", 2.0);
        assert_eq!(
            (game.body(4).position, game.seen().status().headline),
            (spot, Headline::Goals([1, 0]))
        );
    }
}

#[test]
fn no_goal_counts_for_a_side_whose_player_has_done_nothing() {
    let mut game = against(builtin(ModeId::Bumperball, "court"), &[Driver::Idler; 3]);
    let goal = game.seen().status().guide.unwrap().point;
    let way = (goal - game.body(4).position).normalize();
    game.simulation
        .field
        .put(4, goal - way * 1.5, way * 5.0, 1.0);
    game.run(0.1);
    game.run_until("respawned", 3.0);
    assert_eq!(game.seen().status().headline, Headline::Goals([0, 0]));
}

#[test]
fn a_goal_is_a_cars_own_only_if_it_was_steered_shortly_before_its_touch() {
    let scorer = |seconds_since_steering| {
        let mut game = against(builtin(ModeId::Bumperball, "court"), &[Driver::Idler; 3]);
        let goal = game.seen().status().guide.unwrap().point;
        let way = (goal - game.body(4).position).normalize();
        game.play(&[Command::Bearing(way)]);
        game.play(&[Command::Brace]);
        game.run(seconds_since_steering);
        let field = &mut game.simulation.field;
        field.put(4, goal - way * 2.0, Vec3::ZERO, 1.0);
        field.put(0, goal - way * 3.6, way * 9.0, 1.0);
        match game.run_until("goal", 2.0) {
            Event::Goal { team: 0, by, .. } => by,
            other => panic!("{other:?}"),
        }
    };
    assert_eq!([scorer(1.0), scorer(2.5)], [Some(0), None]);
}

#[test]
fn a_stunt_car_goes_back_to_its_last_checkpoint_and_leaves_a_ghost_of_its_run() {
    let setup = Setup {
        difficulty: Difficulty::Expert,
        seconds: Some(60),
        ..builtin(ModeId::Stunt, "coaster")
    };
    let mut game = Match::new(setup.on_autopilot()).unwrap();
    game.run_until("checkpoint", 30.0);
    let checkpoint = game.body(0).position;
    game.run(1.0);
    let (seconds, seen) = (time::seconds(game.tick()), game.body(0).position);
    game.run(0.2);
    game.command(Command::Respawn);
    assert!(
        game.body(0).position.distance(checkpoint) < 4.0 && game.ghost(SeatId::FIRST).is_none()
    );
    game.run_until("ended", 120.0);
    assert!(game.seen().scorecard().unwrap().won);
    let ghost = game.ghost(SeatId::FIRST).unwrap();
    assert_eq!(ghost.seconds, game.seen().scorecard().unwrap().seconds);
    assert!(ghost.pose_at(seconds).unwrap().position.distance(seen) < 0.05);
    assert_eq!(ghost.pose_at(f32::INFINITY), None);
}

#[test]
fn checkpoints_count_only_in_order() {
    let mut game = Match::new(builtin(ModeId::Stunt, "coaster")).unwrap();
    let (_, finish) = game
        .field
        .zones(crate::arena::ZoneRole::Checkpoint)
        .last()
        .unwrap();
    game.put(0, finish.centre(), Vec3::ZERO);
    assert_eq!(count(&game.run(0.1), "checkpoint"), 0);
}

#[test]
fn an_arena_that_does_not_suit_the_mode_is_refused_with_those_that_it_does() {
    let error = Match::new(builtin(ModeId::Safari, "pier"))
        .err()
        .unwrap()
        .to_string();
    assert!(
        error.contains("safari") && error.contains("knockout"),
        "{error}"
    );
}

#[test]
fn a_racer_drives_on_past_a_point_beyond_the_rail_and_loses_pace_on_it() {
    let speed_after = |point| {
        let mut game = Match::new(builtin(ModeId::Stunt, "coaster")).unwrap();
        game.command(Command::SteerTo(point));
        while game.body(0).position.z < 8.0 {
            game.step();
            assert!(game.tick() < ticks(4.0) && game.body(0).velocity.z > 0.0);
        }
        game.body(0).speed()
    };
    assert!(speed_after(at(4.0, 7.0)) < speed_after(at(0.0, 7.0)) - 1.0);
}
