//! Each perk, pickup and trick, in a scene that is played once with it and once without.

use std::collections::BTreeSet;

use super::*;
use crate::game::field::item::Item;
use crate::game::mechanics::enemies;

/// A wave with nothing in it but what the scene brings, on a floor with a wall at z = 6.
pub(super) fn stage(perks: &[&str]) -> Match {
    let wall = "[[wall]]\npoints = [[-9, 0, 6], [9, 0, 6]]";
    let mut setup = slab(ModeId::Gauntlet, 30.0, wall);
    let mut tuning = Tuning::clone(&setup.tuning);
    let wave = &mut tuning.gauntlet.as_mut().unwrap().waves[0];
    wave.squads.truncate(1);
    wave.squads[0].after = 60.0;
    setup.run.perks = tuning.named(perks);
    setup.run.latest = setup.run.perks.iter().last();
    assert_eq!(setup.run.perks.iter().count(), perks.len(), "{perks:?}");
    let mut game = Match::new(Setup {
        tuning: Arc::new(tuning),
        ..setup
    })
    .unwrap();
    // The wave waits for as long as this one stands.
    game.dummy("bully", -28.0, -28.0);
    game.put(0, Vec3::ZERO, Vec3::X * 0.01);
    game
}

impl Match {
    pub(super) fn bring(&mut self, who: &str, x: f32, z: f32) -> BodyId {
        let field = &mut self.simulation.field;
        let kind = field.tuning().gauntlet.as_ref().unwrap().enemy(who);
        enemies::bring(field, kind.unwrap(), at(x, z)).unwrap()
    }

    /// An enemy with nobody at its wheel.
    pub(super) fn dummy(&mut self, who: &str, x: f32, z: f32) -> BodyId {
        let id = self.bring(who, x, z);
        self.simulation.field.actor_mut(id).mind = None;
        id
    }

    pub(super) fn charge(&self, car: BodyId) -> f32 {
        self.actors()[car].charge
    }

    pub(super) fn set_charge(&mut self, car: BodyId, charge: f32) {
        self.simulation.field.actor_mut(car).charge = charge;
    }

    /// The player dashes along x into a car, which it gives, with others standing beside the spot.
    fn dash_into_a_crowd(&mut self) -> BodyId {
        let victim = self.dummy("bully", 2.5, 0.0);
        for z in [-2.9, -1.6, 1.6, 2.9] {
            self.dummy("bully", 2.5, z);
        }
        self.command(Command::Select(victim));
        self.command(Command::Dash);
        self.run_until("struck", 1.0);
        victim
    }

    /// The player drives round and round the origin.
    pub(super) fn circle(&mut self, seconds: f32) -> Vec<Event> {
        let mut events = Vec::new();
        for _ in 0..ticks(seconds) {
            let way = crate::physics::direction(self.tick() as f32 * 0.02);
            self.play(&[Command::SteerTo(way * 1.5)]);
            events.extend(self.events());
        }
        events
    }

    /// Sends a car over a trap, and gives what came of it.
    fn spring_trap(&mut self) -> Vec<Event> {
        let Some(&Item { place, .. }) = self.items().first() else {
            return Vec::new();
        };
        self.put(0, at(-9.0, -9.0), Vec3::ZERO);
        self.run(0.4);
        let victim = self.dummy("bully", place.x, place.z - 1.6);
        self.dummy("bully", place.x + 3.0, place.z);
        self.put(victim, place - Vec3::Z * 1.6, Vec3::Z * 5.0);
        self.run(0.5)
    }
}

/// The static on all the enemies.
fn harm_done(game: &Match) -> f32 {
    game.actors()[1..].iter().map(|it| it.charge).sum()
}

fn crowd_harm(game: &mut Match) -> f32 {
    game.dash_into_a_crowd();
    harm_done(game)
}

fn crowd_mending(game: &mut Match) -> f32 {
    game.set_charge(0, 0.6);
    game.dash_into_a_crowd();
    0.6 - game.charge(0)
}

fn crowd_dashes(game: &mut Match) -> f32 {
    game.dash_into_a_crowd();
    game.seen().status().dash
}

fn cushion(game: &mut Match) {
    game.command(Command::Dash);
    game.put(0, at(0.0, 4.5), Vec3::Z * 8.0);
    game.dummy("bully", 3.0, 4.0);
    game.run_until("wall_hit", 0.5);
}

/// The static that the player takes from a ram.
fn rammed(game: &mut Match) -> f32 {
    let rammer = game.dummy("bully", 0.0, -1.1);
    game.put(
        rammer,
        game.body(0).position + at(0.3, -1.0),
        Vec3::Z * 11.0,
    );
    game.run_until("car_hit", 0.2);
    game.charge(0)
}

fn trap_harm(game: &mut Match) -> f32 {
    game.command(Command::Dash);
    game.circle(6.0);
    game.spring_trap();
    harm_done(game)
}

fn ball_harm(game: &mut Match) -> f32 {
    game.dummy("bully", 7.0, 0.0);
    game.dummy("bully", 7.0, 2.0);
    game.command(Command::Dash);
    game.run(0.1);
    game.put(0, at(-9.0, -9.0), Vec3::ZERO);
    game.run(0.6);
    harm_done(game)
}

/// The player knocks out a mite, which has a car beside it.
fn knock_out_a_mite(game: &mut Match) -> BodyId {
    let mite = game.dummy("mite", 1.2, 0.0);
    game.put(0, Vec3::ZERO, Vec3::X * 5.0);
    game.run_until("struck", 0.5);
    game.put(0, at(-9.0, -9.0), Vec3::ZERO);
    game.simulation.field.body_mut(mite).velocity = Vec3::ZERO;
    let place = game.body(mite).position;
    let bystander = game.dummy("bully", place.x, place.z + 1.2);
    game.run_until("knocked_out", 1.0);
    bystander
}

/// A perk, the one that it needs, and a figure that it raises.
type Scene = (&'static str, Option<&'static str>, fn(&mut Match) -> f32);

const PERKS: [Scene; 31] = [
    ("arc", None, crowd_harm),
    ("conductor", Some("arc"), crowd_harm),
    ("thunderclap", Some("arc"), crowd_harm),
    ("dynamo", Some("arc"), crowd_dashes),
    ("big-finish", None, crowd_harm),
    ("big-bang", Some("big-finish"), crowd_harm),
    ("aftershock", Some("big-finish"), crowd_harm),
    ("fresh-air", Some("big-finish"), crowd_mending),
    ("sledgehammer", None, crowd_harm),
    ("oil-leak", None, |game| {
        game.play(&[Command::Dash]);
        game.spring_trap();
        harm_done(game)
    }),
    ("minelayer", None, trap_harm),
    ("bumper-crop", None, trap_harm),
    ("tinkerer", Some("minelayer"), trap_harm),
    ("tripwire", Some("minelayer"), trap_harm),
    ("second-cue-ball", None, ball_harm),
    ("lead-balls", Some("second-cue-ball"), ball_harm),
    ("carom", Some("second-cue-ball"), ball_harm),
    ("rubber-suit", None, |game| 1.0 - rammed(game)),
    ("spare-wheel", None, |game| {
        game.actors()[0].lives.unwrap().into()
    }),
    ("salvage", Some("minelayer"), |game| {
        game.set_charge(0, 0.6);
        trap_harm(game);
        0.6 - game.charge(0)
    }),
    ("live-rail", None, |game| {
        cushion(game);
        harm_done(game)
    }),
    ("cashback", None, |game| {
        cushion(game);
        game.seen().status().dash
    }),
    ("storm-cloud", None, |game| {
        game.dummy("bully", 0.0, 3.0);
        count(&game.circle(7.0), "sparked") as f32
    }),
    ("short-fuse", None, |game| {
        rammed(game);
        harm_done(game)
    }),
    ("shockwave", None, |game| {
        let foe = game.dummy("bully", 2.0, 0.0);
        game.play(&[Command::Brace]);
        game.body(foe).velocity.x
    }),
    ("backfire", None, |game| {
        let foe = game.dummy("bully", -1.5, 0.0);
        game.play(&[Command::Dash]);
        -game.body(foe).velocity.x
    }),
    ("fireworks", None, |game| {
        let bystander = knock_out_a_mite(game);
        game.charge(bystander)
    }),
    ("earth-strap", None, |game| {
        game.set_charge(0, 0.6);
        knock_out_a_mite(game);
        0.6 - game.charge(0)
    }),
    ("break-shot", None, |game| {
        game.dash_into_a_crowd();
        game.actors().iter().filter(|it| it.is_ball()).count() as f32
    }),
    ("turbo", None, |game| {
        game.command(Command::Dash);
        game.run(1.0);
        game.seen().status().dash
    }),
    ("slipstream", None, |game| {
        game.play(&[Command::Dash]);
        game.simulation.field.body_mut(0).velocity = Vec3::ZERO;
        1.0 - rammed(game)
    }),
];

fn ids(role: Use) -> BTreeSet<&'static str> {
    let tuning = Tuning::current();
    tuning
        .each(tuning.all(role))
        .map(|it| it.id.as_str())
        .collect()
}

#[test]
fn every_perk_does_what_it_says() {
    assert_eq!(ids(Use::Perk), PERKS.iter().map(|it| it.0).collect());
    for (perk, needed, scene) in PERKS {
        let without = scene(&mut stage(needed.as_slice()));
        let with = scene(&mut stage(&[needed.as_slice(), &[perk]].concat()));
        assert!(
            with > without + 0.01,
            "{perk}: {with}, and {without} without"
        );
    }
}

/// Each pickup, and a figure that is raised by having just taken it among some cars.
type Find = (&'static str, fn(&mut Match) -> f32);

const PICKUPS: [Find; 8] = [
    ("anvil", |game| game.field.stats(0).mass),
    ("rocket", |game| {
        game.command(Command::SteerTo(at(0.0, -25.0)));
        game.run(2.0);
        game.body(0).speed()
    }),
    ("magnet", |game| -game.body(2).velocity.x),
    ("lightning", |game| harm_done(game)),
    ("bubble", |game| 1.0 - rammed(game)),
    ("spring", |game| {
        let victim = game.dash_into_a_crowd();
        assert!(game.actors()[0].held.is_none());
        game.body(victim).speed()
    }),
    ("oil", |game| {
        game.circle(2.0);
        count(&game.spring_trap(), "tripped") as f32
    }),
    ("bumper", |game| {
        count(&game.spring_trap(), "tripped") as f32
    }),
];

fn lay_pickup(game: &mut Match, id: &str, place: Vec3) {
    let power = game.setup().tuning.named(&[id]).iter().next().unwrap();
    let kind = ItemKind::Pickup(power);
    let pickup = Item {
        kind,
        place,
        radius: 0.5,
        owner: None,
        since: 0,
        until: ticks(20.0),
        push: 0.0,
        amount: 0.0,
    };
    game.simulation.field.state.items.push(pickup);
}

#[test]
fn every_pickup_does_what_it_says() {
    assert_eq!(ids(Use::Pickup), PICKUPS.iter().map(|it| it.0).collect());
    for (pickup, scene) in PICKUPS {
        let [without, with] = [false, true].map(|is_laid| {
            let mut game = stage(&[]);
            game.dummy("bully", 6.0, 0.0);
            game.run(0.5);
            if is_laid {
                lay_pickup(&mut game, pickup, Vec3::ZERO);
            }
            game.step();
            assert_eq!(count(game.events(), "picked_up"), usize::from(is_laid));
            scene(&mut game)
        });
        assert!(
            with > without + 0.01,
            "{pickup}: {with}, and {without} without"
        );
    }
}

#[test]
fn rivals_go_for_pickups_and_none_appear_when_they_are_off() {
    for mode in [ModeId::Knockout, ModeId::Livewire, ModeId::Bumperball] {
        let setup = builtin(mode, mode.arenas().next().unwrap());
        let taken = |setup: Setup| {
            let mut game = Match::new(setup.on_autopilot()).unwrap();
            game.run(45.0);
            game.actors()[1..]
                .iter()
                .map(|it| it.tally.pickups)
                .sum::<u32>()
        };
        assert!(taken(setup.clone().with_pickups()) >= 2, "{mode:?}");
        assert_eq!(taken(setup), 0);
    }
}

#[test]
fn a_brace_keeps_off_a_power() {
    let harm = |commands: &[Command]| {
        let mut game = stage(&[]);
        let zapper = game.dummy("zapper", 2.0, 0.0);
        while game.next_threat(zapper).unwrap().1 > 0.2 {
            game.step();
        }
        game.set_charge(0, 0.0);
        game.play(commands);
        game.run(0.3);
        game.charge(0)
    };
    assert!(harm(&[]) > 0.0 && harm(&[Command::Brace]) == 0.0);
}

#[test]
fn perks_that_go_off_by_themselves_sleep_while_the_car_is_left_alone() {
    let mut game = stage(&["storm-cloud", "minelayer"]);
    game.run(2.5);
    game.simulation.field.state.items.clear();
    game.dummy("bully", 0.0, 2.0);
    assert_eq!(
        (count(&game.run(9.0), "sparked"), game.items().len()),
        (0, 0)
    );
}

#[test]
fn every_perk_at_once_in_a_full_swarm_makes_a_bounded_chain() {
    let mut game = stage(&Vec::from_iter(ids(Use::Perk)));
    for mite in 0..100_u8 {
        game.dummy(
            "mite",
            1.0 + f32::from(mite % 10) * 0.6,
            f32::from(mite / 10) * 0.6 - 3.0,
        );
    }
    let counted = allocation_counter::measure(|| {
        game.simulation
            .obey(Order::Command(SeatId::FIRST, Command::Brace));
        for _ in 0..ticks(3.0) {
            game.simulation.step();
            assert!(count(game.events(), "blast") <= 24);
        }
    });
    assert!(game.actors()[0].tally.knockouts > 50 && counted.count_total == 0);
}

#[test]
fn every_duellists_trick_tells_against_the_player() {
    for event in crate::game::career::events().filter(|it| it.duellist().is_some()) {
        let setup = event.setup(1).unwrap();
        let mut game = Match::new(setup.clone().on_autopilot()).unwrap();
        let tricks = game.actors()[1].powers;
        assert!(tricks.iter().count() == event.trick.len() && game.actors()[0].powers.is_empty());
        // Each trick must change the match, and anything that it throws or lays must be the rival's.
        let events = game.run(90.0);
        for trick in tricks.iter() {
            let mut plain = setup.clone().on_autopilot();
            plain.entrants[0].powers = tricks.iter().filter(|&it| it != trick).collect();
            let without = Match::new(plain).unwrap().run(90.0);
            assert!(events != without, "{}", event.id);
        }
        let is_aimed_wrong = |it: &Event| {
            matches!(
                it,
                Event::Blast { by: 0, .. } | Event::Sparked { car: 1, .. }
            )
        };
        assert!(!events.iter().any(is_aimed_wrong), "{}", event.id);
    }
}
