use ciborium::cbor;

use super::*;

/// Ticks with a finger that circles without ever lifting, and presses Dash now and then.
fn drag(game: &mut Match, seconds: f32) {
    for _ in 0..ticks(seconds) {
        game.command(Command::SteerTo(
            crate::physics::direction(game.tick() as f32 * 0.013) * 4.3,
        ));
        game.play(
            game.tick()
                .is_multiple_of(40)
                .then_some(Command::Dash)
                .as_slice(),
        );
    }
}

fn every_mode() -> impl Iterator<Item = Match> {
    let game = |mode: ModeId| {
        Match::new(Setup {
            countdown: true,
            ..builtin(mode, mode.arenas().next().unwrap())
        })
    };
    ModeId::ALL.into_iter().map(move |mode| game(mode).unwrap())
}

#[test]
fn a_recording_of_any_mode_plays_back_to_the_same_hash() {
    for mut game in every_mode() {
        drag(&mut game, 9.3);
        game.command(Command::Brace);
        let recording: Recording = unpacked(&packed(&Recording::of(&game)));
        assert_eq!(recording.verify(), Ok((game.tick(), game.hash())));
    }
}

#[test]
fn ninety_seconds_of_dragging_fit_in_64_kb() {
    let mut game = against(builtin(ModeId::Knockout, "pier"), &[Driver::Idler]);
    drag(&mut game, 90.0);
    let size = packed(&Recording::of(&game)).len();
    assert!(size <= 64_000, "{size} bytes");
}

#[test]
fn a_replay_names_the_first_checkpoint_that_diverges() {
    let mut game = Match::new(builtin(ModeId::Classic, "rink")).unwrap();
    game.run(2.5);
    game.disturb();
    game.run(2.5);
    assert_eq!(
        Recording::of(&game).verify(),
        Err(ReplayError::Diverged { tick: 360 })
    );
}

#[test]
fn a_recording_from_other_physics_shows_its_result_and_says_why_it_cannot_play() {
    let mut game = Match::new(Setup {
        seconds: Some(1),
        ..builtin(ModeId::Livewire, "rink")
    })
    .unwrap();
    game.run(1.0);
    let summary = Recording::of(&game).summary;
    let stored = cbor!({ "summary" => summary, "simulation" => 99 });
    let recording: Recording = unpacked(&packed(&stored.unwrap()));
    assert_eq!(
        recording.summary.result.map(|result| result.won),
        Some(false)
    );
    assert_eq!(recording.verify(), Err(ReplayError::OtherPhysics(99)));
}

#[test]
fn ten_minutes_of_dragging_are_recorded_whole() {
    let mut game = against(slab(ModeId::Classic, 900.0, ""), &[]);
    for tick in 0..ticks(600.0) {
        // A point this far off takes more bytes than any in a real arena.
        game.play(&[Command::SteerTo(
            Vec3::new(99.0, 9.0, -99.0) + (tick % 7) as f32,
        )]);
    }
    assert!(!Recording::of(&game).summary.cut_short);
}

#[test]
fn free_play_that_outlasts_the_journal_still_verifies_up_to_there() {
    let mut game = Match::new(builtin(ModeId::Classic, "rink")).unwrap();
    for _ in 0..150 {
        game.play(&[Command::Slow; 1000]);
    }
    assert!(Recording::of(&game).summary.cut_short);
    let (tick, _) = Recording::of(&game).verify().unwrap();
    assert!(0 < tick && tick < game.tick());
}

#[test]
fn a_restored_match_goes_on_exactly_as_the_original_does() {
    for mut game in
        every_mode().chain([Match::new(builtin(ModeId::Knockout, "floe").on_autopilot()).unwrap()])
    {
        game.run(25.0);
        let mut copy = Match::restore(unpacked(&packed(&game.snapshot()))).unwrap();
        assert_eq!(copy.hash(), game.hash());
        drag(&mut game, 5.0);
        drag(&mut copy, 5.0);
        assert_eq!(copy.hash(), game.hash(), "{:?}", game.setup().mode);
        assert!(packed(&copy.snapshot()) == packed(&game.snapshot()));
    }
}

#[test]
fn a_snapshot_that_does_not_fit_its_arena_is_refused() {
    let spoilers: [fn(&mut field::state::State); 7] = [
        |state| state.seats[0].car = 9,
        |state| state.seats.clear(),
        |state| state.actors.truncate(2),
        |state| state.actors[0].base.recharge = 0.0,
        |state| state.actors[1].target = Some(99),
        |state| state.world.bodies[0].velocity.x = f32::NAN,
        |state| state.blocks.clear(),
    ];
    for spoil in spoilers {
        let mut game = Match::new(builtin(ModeId::Knockout, "pier")).unwrap();
        spoil(&mut game.simulation.field.state);
        assert!(Match::restore(game.snapshot()).is_err());
    }
}

#[test]
fn senseless_commands_are_ignored() {
    for mut game in every_mode() {
        let nowhere = Placement {
            car: 0,
            position: Vec3::NAN,
            velocity: Vec3::ZERO,
            mass: None,
            coast: false,
        };
        let weightless = Placement {
            position: Vec3::ZERO,
            mass: Some(0.0),
            ..nowhere
        };
        let nobody = Placement {
            car: usize::MAX,
            mass: None,
            ..weightless
        };
        for placement in [nowhere, weightless, nobody] {
            game.apply(Order::Place(placement));
        }
        game.apply(Order::Command(SeatId(1), Command::Dash));
        for command in [
            Command::Select(usize::MAX),
            Command::Bearing(Vec3::Y),
            Command::SteerTo(Vec3::NAN),
            Command::SteerTo(Vec3::INFINITY),
        ] {
            game.command(command);
            game.run(1.0);
        }
        assert!(
            game.world()
                .bodies
                .iter()
                .all(|body| body.position.is_finite() && body.mass > 0.0)
        );
    }
}
