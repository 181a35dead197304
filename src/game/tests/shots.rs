//! The aimed dash and its guide.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::*;

/// A cushion along z = 2.
const CUSHION: &str = "[[box]]\nmin = [-9, 0, 2]\nmax = [9, 0.6, 2.5]";
/// From the origin, it comes off that cushion and arrives at the mark.
const BANK: Vec3 = Vec3::new(2.0, 0.0, 2.0 - 0.457);
const MARK: Vec3 = Vec3::new(4.0, 0.0, 0.0);

/// The player at the origin, and car 1 at the mark.
fn table(half: f32) -> Match {
    let mut game = against(slab(ModeId::Knockout, half, CUSHION), &[Driver::Idler]);
    game.put(0, Vec3::ZERO, Vec3::X * 0.01);
    game.put(1, MARK, Vec3::Z * 0.01);
    game
}

fn foreseen(game: &Match, way: Vec3) -> Forecaster {
    let mut forecaster = Forecaster::new(game);
    let shot = Match::as_obeyed(Order::Command(SeatId::FIRST, Command::Shoot(way)));
    forecaster.foresee(game, SeatId::FIRST, shot);
    forecaster
}

#[test]
fn an_aimed_dash_hits_harder_than_a_quick_one_and_a_bank_shot_harder_still() {
    let [quick, aimed, banked] = [Command::Dash, Command::Shoot(Vec3::X), Command::Shoot(BANK)]
        .map(|command| {
            let mut game = table(40.0);
            game.command(command);
            game.run_until("struck", 1.0);
            game.body(1).speed()
        });
    assert!(
        aimed > quick * 1.3 && banked > aimed * 1.2,
        "{quick}, {aimed}, {banked}"
    );
}

#[test]
fn a_shot_that_lands_sheds_static_and_a_bank_shot_sheds_it_all_and_costs_no_dash() {
    let [aimed, banked] = [Vec3::X, BANK].map(|way| {
        let mut game = table(40.0);
        game.simulation.field.actor_mut(0).charge = 0.8;
        game.command(Command::Shoot(way));
        game.run_until("struck", 1.0);
        (
            game.actors()[0].charge,
            game.seen().status().dash,
            game.bonuses(),
        )
    });
    assert!(aimed.0 > 0.0 && aimed.0 < 0.4 && aimed.1 < 1.5, "{aimed:?}");
    assert_eq!(banked, (0.0, 2.0, vec![Bonus::Hit, Bonus::Bank]));
}

#[test]
fn a_shot_that_misses_never_costs_a_life() {
    for half in [4.5, 7.0, 7.8, 8.5, 10.0] {
        let mut game = table(half);
        let teeters = foreseen(&game, Vec3::NEG_Z).forecast().teeters;
        game.command(Command::Shoot(Vec3::NEG_Z));
        assert_eq!(count(&game.run(3.0), "knocked_out"), 0, "{half}");
        assert_eq!(teeters, half < 8.0, "{half}");
    }
}

#[test]
fn the_guide_shows_the_cushion_the_contact_and_the_fall_and_changes_nothing() {
    let mut game = table(6.0);
    let (hash, forecaster) = (game.hash(), foreseen(&game, BANK));
    let guide = forecaster.forecast();
    assert_eq!(
        (game.hash(), guide.target, guide.sinks),
        (hash, Some(1), true)
    );
    assert!(guide.cushions.len() == 1 && guide.cushions[0].distance(BANK) < 0.2);

    game.command(Command::Shoot(BANK));
    game.run_until("struck", 1.0);
    assert!(game.body(0).position.distance(*guide.path.last().unwrap()) < 0.1);
    assert!(
        game.body(1)
            .velocity
            .angle_between(guide.flight[1] - guide.flight[0])
            < 0.06
    );
    game.run_until("knocked_out", 2.0);
}

#[test]
fn a_shot_ends_at_a_car_that_a_script_has_set_coasting() {
    let mut game = table(40.0);
    let (position, velocity) = (MARK, Vec3::ZERO);
    game.apply(Order::Place(Placement {
        car: 1,
        position,
        velocity,
        mass: None,
        coast: true,
    }));
    assert_eq!(foreseen(&game, Vec3::X).forecast().target, Some(1));
    game.command(Command::Shoot(Vec3::X));
    game.run_until("car_hit", 1.0);
    assert_eq!(game.actors()[0].cushions(), None);
}

#[test]
fn shots_in_any_direction_are_recorded_restored_and_rolled_back() {
    let mut random = Pcg32::seed_from_u64(3);
    let mut game = Match::new(builtin(ModeId::Livewire, "pinball")).unwrap();
    let mut cushions = 0;
    for _ in 0..20 {
        game.command(Command::Shoot(crate::physics::direction(
            random.random_range(0.0..6.3),
        )));
        cushions += count(&game.run(0.2), "cushioned");
        let mut twin = game.twin();
        game = Match::restore(unpacked(&packed(&game.snapshot()))).unwrap();
        cushions += count(&game.run(2.0), "cushioned");
        (0..ticks(2.0)).for_each(|_| twin.step());
        assert_eq!(twin.hash(), game.hash());
    }
    assert!(cushions > 10);
    assert_eq!(
        Recording::of(&game).verify(),
        Ok((game.tick(), game.hash()))
    );
}

#[test]
fn a_match_from_before_the_aimed_dash_has_none() {
    let tuning = Arc::new(Tuning::parse(stored::v1::TUNING).unwrap());
    let mut game = against(
        Setup {
            tuning,
            ..slab(ModeId::Knockout, 9.0, "")
        },
        &[Driver::Idler],
    );
    game.command(Command::Shoot(Vec3::X));
    assert_eq!(count(&game.run(1.0), "dashed"), 0);
}

#[test]
fn a_brace_in_a_panic_stops_a_shot_short_of_the_edge() {
    let mut game = table(5.0);
    game.command(Command::Shoot(Vec3::NEG_Z));
    game.run(0.3);
    game.command(Command::Brace);
    assert_eq!(count(&game.run(3.0), "knocked_out"), 0);
}
