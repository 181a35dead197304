//! The Gauntlet's enemies, and the way from one wave to the next.

use super::powers::stage;
use super::*;
use crate::game::mechanics::harm;

fn living(game: &Match, who: &str) -> usize {
    let is_one =
        |&id: &BodyId| game.enemy(id).is_some_and(|it| it.id == who) && game.actors()[id].in_play();
    (0..game.actors().len()).filter(is_one).count()
}

fn burst(game: &mut Match, car: BodyId) {
    game.set_charge(car, 1.0);
    game.run_until("knocked_out", 0.1);
}

/// Runs until the next blast, and gives the player's velocity along x.
fn after_a_blast(game: &mut Match) -> f32 {
    game.run_until("blast", 7.0);
    game.body(0).velocity.x
}

/// Each enemy starts at x = 2.5, and its scene says whether it has done what it is known for.
type Scene = (&'static str, fn(&mut Match, BodyId) -> bool);

const ENEMIES: [Scene; 11] = [
    ("mite", |game, mite| {
        game.run_until("struck", 3.0);
        let is_stung = game.charge(0) > 0.0 && game.actors()[0].stance != Stance::Stunned;
        game.put(mite, game.body(0).position + Vec3::X * 1.5, Vec3::ZERO);
        game.put(0, game.body(0).position, Vec3::X);
        game.command(Command::Dash);
        game.run_until("struck", 0.3);
        is_stung && game.body(0).speed() > 9.0 && count(&game.run(1.0), "overloaded") == 1
    }),
    ("bully", |game, _| {
        let events = game.run(8.0);
        count(&events, "dashed") > 0 && game.charge(0) > 0.1
    }),
    ("popper", |game, popper| {
        let other = game.dummy("bully", 2.5, 1.5);
        burst(game, popper);
        game.charge(other) > 0.0 && game.charge(0) > 0.0
    }),
    ("bulwark", |game, bulwark| {
        let mut parries = 0;
        for _ in 0..8 {
            game.put(0, at(-4.0, 0.0), Vec3::X);
            game.put(bulwark, Vec3::ZERO, Vec3::NEG_X * 0.01);
            for car in [0, bulwark] {
                game.set_charge(car, 0.0);
            }
            game.command(Command::Select(bulwark));
            parries += count(&game.run(2.0), "parried");
        }
        parries > 0
    }),
    ("slick", |game, _| {
        game.run(3.0);
        game.items().iter().any(|it| it.kind == ItemKind::Oil)
    }),
    ("zapper", |game, zapper| {
        let is_sparked = count(&game.run(9.0), "sparked") > 0;
        game.simulation.field.actor_mut(zapper).mind = None;
        game.put(zapper, game.body(0).position + Vec3::X * 2.0, Vec3::ZERO);
        !is_sparked && count(&game.run(5.0), "sparked") > 0
    }),
    ("nester", |game, nester| {
        burst(game, nester);
        living(game, "mite") >= 5
    }),
    ("sharp", |game, sharp| {
        (0..ticks(15.0)).any(|_| {
            game.step();
            game.actors()[sharp].cushions().is_some()
        })
    }),
    ("queen", |game, queen| {
        burst(game, queen);
        game.run(7.0);
        living(game, "mite") >= 5 && living(game, "queen") == 1
    }),
    ("juggernaut", |game, boss| {
        game.simulation.field.actor_mut(boss).mind = None;
        after_a_blast(game) < -3.0
    }),
    ("ringmaster", |game, boss| {
        game.simulation.field.actor_mut(boss).mind = None;
        let is_pulled = after_a_blast(game) > 2.0;
        game.run(3.0);
        is_pulled && game.items().iter().any(|it| it.kind == ItemKind::Mine)
    }),
];

#[test]
fn every_enemy_does_what_it_is_known_for() {
    let gauntlet = Tuning::current().gauntlet.as_ref().unwrap();
    assert!(
        gauntlet
            .enemies
            .iter()
            .map(|it| &it.id)
            .eq(ENEMIES.map(|it| it.0))
    );
    for (who, scene) in ENEMIES {
        let mut game = stage(&[]);
        let enemy = game.bring(who, 2.5, 0.0);
        assert!(scene(&mut game, enemy), "{who}");
    }
}

#[test]
fn every_fifth_wave_has_a_boss_and_every_wave_suits_its_arenas() {
    let gauntlet = Tuning::current().gauntlet.as_ref().unwrap();
    assert_eq!(gauntlet.waves.len(), 15);
    for (index, wave) in gauntlet.waves.iter().enumerate() {
        assert_eq!(gauntlet.boss_of(wave).is_some(), index % 5 == 4);
        assert!(
            wave.squads
                .iter()
                .all(|it| gauntlet.enemy(&it.who).is_some())
        );
        assert!(
            wave.arenas
                .iter()
                .all(|id| ModeId::Gauntlet.arenas().any(|it| it == id))
        );
    }
}

#[test]
fn a_fall_costs_static_and_a_life_only_once_the_car_is_full() {
    let mut game = stage(&[]);
    let lives = game.actors()[0].lives.unwrap();
    let mut fall = |charge| {
        game.set_charge(0, charge);
        game.put(0, Vec3::new(50.0, -5.0, 0.0), Vec3::ZERO);
        game.run(2.0);
        (game.actors()[0].lives.unwrap(), game.charge(0))
    };
    let rules = Tuning::current().gauntlet.as_ref().unwrap();
    let price = rules.fall * rules.waves[0].ferocity;
    assert_eq!([fall(0.0), fall(0.9)], [(lives, price), (lives - 1, 0.0)]);
}

#[test]
fn a_storm_ends_a_wave_in_which_nobody_fights() {
    let mut game = stage(&[]);
    game.run_until("storm", 60.0);
    game.run_until("overloaded", 40.0);
}

#[test]
fn a_won_wave_offers_three_useful_perks_and_hands_on_the_run() {
    let tuning = Tuning::current();
    let setup = Setup::for_run(Run::default(), tuning, 3).unwrap();
    let mut game = Match::new(setup.on_autopilot()).unwrap();
    game.run_until("ended", 90.0);
    let offers = game.offers();
    assert!(game.has_next_wave() && offers.len() == 3);
    assert!(offers.iter().all(|&it| tuning.power(it).needs().is_none()));
    let next = Match::new(game.next_wave(Some(offers[1])).unwrap()).unwrap();
    let (before, after) = (&game.actors()[0], &next.actors()[0]);
    assert!(next.setup().run.wave == 1 && after.powers.iter().eq([offers[1]]));
    assert!(after.score == before.score && after.score > 0 && after.lives >= before.lives);
}

#[test]
fn a_busy_wave_is_restored_and_replayed_exactly() {
    let tuning = Tuning::current();
    let perks = tuning.named(&["arc", "minelayer", "second-cue-ball", "fireworks"]);
    let run = Run {
        wave: 13,
        perks,
        ..Run::default()
    };
    let mut game = Match::new(Setup::for_run(run, tuning, 1).unwrap().on_autopilot()).unwrap();
    game.run(8.0);
    assert!(game.actors().len() > 60 && !game.items().is_empty());
    let mut copy = Match::restore(unpacked(&packed(&game.snapshot()))).unwrap();
    assert_eq!(copy.run(6.0), game.run(6.0));
    let recording: Recording = unpacked(&packed(&Recording::of(&game)));
    assert_eq!(recording.verify(), Ok((copy.tick(), copy.hash())));
}

#[test]
fn blasts_that_land_together_throw_nothing_past_the_top_speed() {
    let mut game = stage(&[]);
    let foe = game.dummy("bully", 5.0, -5.0);
    for _ in 0..20 {
        harm::throw(&mut game.simulation.field, foe, Vec3::X * 15.0, 0.0, 1.0);
    }
    game.step();
    let top_speed = Tuning::current().gauntlet.as_ref().unwrap().top_speed;
    assert!((game.body(foe).speed() - top_speed).abs() < 0.01);
}
