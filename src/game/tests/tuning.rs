//! Rules as data.

use super::*;

fn retuned(setup: Setup, change: impl FnOnce(&mut Tuning)) -> Match {
    let mut tuning = Tuning::clone(&setup.tuning);
    change(&mut tuning);
    let tuning = Arc::new(tuning);
    Match::new(Setup { tuning, ..setup }).unwrap()
}

#[test]
fn a_save_and_a_recording_keep_the_tuning_that_they_were_made_under() {
    let setup = builtin(ModeId::Knockout, "pier").on_autopilot();
    let mut usual = Match::new(setup.clone()).unwrap();
    let mut game = retuned(setup, |tuning| {
        tuning.bodies.standard.cruise = 7.0;
        tuning.hits.knockback = 0.9;
        tuning.roster.truncate(5);
    });
    game.run(5.0);
    let mut restored = Match::restore(unpacked(&packed(&game.snapshot()))).unwrap();
    for (game, seconds) in [(&mut game, 5.0), (&mut restored, 5.0), (&mut usual, 10.0)] {
        game.run(seconds);
    }
    assert!(restored.hash() == game.hash() && usual.hash() != game.hash());
    let recording: Recording = unpacked(&packed(&Recording::of(&game)));
    assert_eq!(recording.verify(), Ok((game.tick(), game.hash())));
}

#[test]
fn a_figure_that_the_rules_could_not_work_with_is_refused_by_name() {
    let text = stored::v1::TUNING.replace("ice_life = 9.0", "ice_life = 0.0");
    let error = Tuning::parse(&text).unwrap_err().to_string();
    assert_eq!(error, "floor: ice_life: 0 is outside 0.01..=60.0");
}

#[test]
fn the_livewire_slows_its_holder_and_leaves_its_own_speed_alone() {
    let game = against(builtin(ModeId::Livewire, "rink"), &[Driver::Idler]);
    let cruise = |car| game.field.stats(car).cruise;
    assert!(game.actors()[1].is_live() && cruise(1) < cruise(0));
    assert_eq!(game.actors()[1].base, game.actors()[0].base);
}

#[test]
fn a_match_with_no_clock_still_ends() {
    let setup = Setup {
        cars: 2,
        entrants: vec![Entrant::nameless(CarClass::Standard, Driver::Idler)],
        ..builtin(ModeId::Knockout, "pier")
    };
    let mut game = retuned(setup, |tuning| {
        tuning.time_limits.clear();
        tuning.knockout.lives = 1;
    });
    game.run(100.0);
    assert_eq!(
        (game.seen().status().clock, game.is_over()),
        (Clock::None, false)
    );
    game.put(1, Vec3::new(90.0, -9.0, 0.0), Vec3::ZERO);
    game.run_until("ended", 0.1);
    assert!(game.seen().scorecard().unwrap().won);
}

#[test]
fn every_rival_is_on_the_roster() {
    for id in RivalId::ALL {
        assert!(Tuning::current().rival(id).is_some(), "{id:?}");
    }
}
