//! A replay shows what was played, or says why it does not.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use super::*;
use crate::game::{Command, Order, SeatId, View};
use crate::input::{self, Pick};

#[test]
fn random_touches_in_every_view_replay_to_the_same_hash() {
    let pixel = || (0.0..1080.0_f32, 0.0..2400.0_f32).prop_map(Vec2::from);
    // Where a finger lands and lifts, and for how many frames it is down.
    let strokes = prop::collection::vec((pixel(), pixel(), prop_oneof![1..4, 12..30]), 8);
    let matches = (prop::sample::select(&ModeId::ALL), strokes);
    let mut runner = TestRunner::new(Config {
        cases: 24,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    });
    let (app, skies) = (std::cell::RefCell::new(launch()), std::cell::Cell::new(0));
    let verdict = runner.run(&matches, |(mode, strokes)| {
        let app = &mut *app.borrow_mut();
        app.start_mode(mode);
        for view in View::ALL {
            app.model.stage.scene.rig_mut().set_view(view);
            app.wait(0.5);
            for &(from, to, frames) in &strokes {
                let under = input::pick_surface(from, &app.scene().camera(), app.game());
                skies.set(skies.get() + u32::from(matches!(under, Pick::Sky(_))));
                app.finger(0, Phase::Down, from);
                // A quick touch stays put, and so is a tap.
                let to = if frames < 4 { from } else { to };
                for frame in 1..=frames {
                    app.advance(FRAME);
                    app.finger(0, Phase::Move, from.lerp(to, frame as f32 / frames as f32));
                }
                app.finger(0, Phase::Up, to);
                if app.screen_name() == "paused" {
                    app.press("resume");
                }
            }
        }
        let game = &app.model.stage.feed.played;
        prop_assert_eq!(app.recording().verify(), Ok((game.tick(), game.hash())));
        Ok(())
    });
    verdict.unwrap();
    assert!(skies.get() > 50, "{} touches on the sky", skies.get());
}

fn short_livewire() -> App {
    let mut app = launch();
    let setup = Setup::builtin(ModeId::Livewire, "rink", 0).unwrap();
    app.start(Setup {
        seconds: Some(3),
        ..setup
    })
    .unwrap();
    app
}

#[test]
fn a_replay_that_diverges_says_so_on_screen() {
    let mut app = short_livewire();
    app.model.stage.feed.played.disturb();
    app.play_out();
    app.press("replay");
    app.wait(1.5);
    assert!(app.screen_name() == "result" && app.shows("did not match"));
    app.press("dismiss");
    assert!(!app.shows("did not match"));
}

#[test]
fn a_replay_that_was_cut_short_says_so_on_screen() {
    let mut app = short_livewire();
    app.wait(1.0);
    for _ in 0..100_000 {
        app.model
            .stage
            .feed
            .played
            .apply(Order::Command(SeatId::FIRST, Command::Slow));
    }
    app.play_out();
    app.press("replay");
    app.wait(1.5);
    assert!(app.screen_name() == "result" && app.shows("ran out of room"));
}

#[test]
fn a_match_that_ends_while_paused_goes_to_its_result_when_resumed() {
    let mut app = short_livewire();
    app.press("pause");
    app.run_ticks(400);
    app.press("resume");
    app.wait(2.0);
    assert_eq!(app.screen_name(), "result");
}
