//! The trials of skill: is the guide true, does aiming pay, and is a harder level harder?

use std::cmp::Reverse;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::figures::Share;
use super::person::thumb::{FRAME_RATE, Thumb};
use super::person::{self, Habit, Notes};
use super::referee::Referee;
use super::trials::in_turn;
use crate::cli::findings::Findings;
use crate::game::{
    CarClass, Difficulty, Driver, Entrant, Event, ModeId, Order, Placement, Setup, SetupError,
};
use crate::physics;

/// Matches for each line of the aiming trial.
pub const AIMING_MATCHES: u32 = 120;
/// Matches at each level. With these, chance moves the step between two levels by about 0.1 places.
pub const DIFFICULTY_MATCHES: u32 = 600;
/// The still tables in one match of the guide's trial, and the places that their cars are drawn from.
const TABLES: u32 = 12;
const PLACES: usize = 24;
// The targets, in per cent and in places.
const TRUE_GUIDES: f32 = 99.0;
const AIMING_WINS: f32 = 65.0;
const BANK_SHOTS: f32 = 10.0;
const PLACES_A_LEVEL: f32 = 0.5;

fn knockout(number: u32, seed: u64, difficulty: Difficulty) -> Result<Setup, SetupError> {
    let arenas: Vec<_> = ModeId::Knockout.arenas().collect();
    Ok(Setup {
        difficulty,
        ..Setup::builtin(ModeId::Knockout, in_turn(&arenas, number), seed)?
    })
}

fn mean_place(notes: &[Notes]) -> f32 {
    let places = notes.iter().filter_map(|it| it.outcome).map(|it| it.place);
    places.sum::<u32>() as f32 / notes.len() as f32
}

pub fn aiming(referee: &Referee) -> Result<Findings, SetupError> {
    let mut report = Findings::new(
        "Aiming in Knockout, on Normal",
        &["dashes", "mean place", "hits", "bank shots"],
    );
    let mut series = |name: &str, habit| {
        let notes = referee.series(|number, seed| {
            person::play(knockout(number, seed, Difficulty::Normal)?, habit)
        })?;
        let banks: Share = notes.iter().map(|it| it.banks).sum();
        report.row(&[
            &name,
            &format!("{:.2}", mean_place(&notes)),
            &banks.of,
            &banks,
        ]);
        Ok::<_, SetupError>((notes, banks))
    };
    let ((aimed, banks), (quick, _)) = (
        series("aimed", Habit::Aiming)?,
        series("quick", Habit::Quick)?,
    );
    let merit = |notes: &Notes| notes.outcome.map(|it| (Reverse(it.place), it.score));
    let wins: Share = aimed
        .iter()
        .zip(&quick)
        .map(|(aimed, quick)| merit(aimed) > merit(quick))
        .collect();
    let guides = true_guides(referee)?;
    for (share, least, what) in [
        (wins, AIMING_WINS, "seeds go better with aimed dashes"),
        (banks, BANK_SHOTS, "hits are aimed bank shots"),
        (
            guides,
            TRUE_GUIDES,
            "shots at still cars first touch what the guide showed",
        ),
    ] {
        let finding = format!(
            "{:.1}% of {} {what}, target {least}%",
            share.percent(),
            share.of
        );
        report.target(share.percent() >= least, finding);
    }
    Ok(report)
}

/// Shoots in any direction on still tables. A shot counts if it touches a car, or was shown to.
pub fn true_guides(referee: &Referee) -> Result<Share, SetupError> {
    let brawls = [ModeId::Knockout, ModeId::Livewire].into_iter();
    let tables: Vec<_> = brawls
        .flat_map(|mode| mode.arenas().map(move |arena| (mode, arena)))
        .collect();
    let shares = referee.series(|number, seed| {
        let (mode, arena) = in_turn(&tables, number);
        let entrants = vec![Entrant::nameless(CarClass::Standard, Driver::Idler); 5];
        let setup = Setup {
            entrants,
            ..Setup::builtin(mode, arena, seed)?
        };
        let mut places = setup
            .arena
            .starts(PLACES)
            .unwrap_or_else(|_| setup.arena.spawns.clone());
        let (mut thumb, cars) = (Thumb::new(seed), setup.cars);
        thumb.app.start(setup)?;
        let shots = (0..TABLES).filter_map(|_| {
            places.shuffle(&mut thumb.dice);
            for (car, place) in places.iter().take(cars).enumerate() {
                let velocity = glam::Vec3::ZERO;
                thumb.app.order(Order::Place(Placement {
                    car,
                    position: place.position,
                    velocity,
                    mass: None,
                    coast: false,
                }));
            }
            shoot_anywhere(&mut thumb)
        });
        Ok(shots.collect::<Share>())
    })?;
    Ok(shares.into_iter().sum())
}

/// Whether the guide was true, if the shot was made and counts.
fn shoot_anywhere(thumb: &mut Thumb) -> Option<bool> {
    thumb.wait(FRAME_RATE);
    let (dash, heading) = (
        thumb.button("dash")?,
        thumb.dice.random_range(0.0..std::f32::consts::TAU),
    );
    thumb.land(dash);
    thumb.slide(thumb.pulled(dash, physics::direction(heading)));
    thumb.wait(3);
    let shown = thumb
        .app
        .forecast()
        .filter(|_| thumb.app.game().can_dash())
        .map(|it| it.target);
    thumb.app.take_events();
    thumb.lift();
    let own = thumb.app.game().car();
    while thumb.app.game().actors()[own].cushions().is_some() && !thumb.app.game().is_over() {
        thumb.app.run_ticks(1);
    }
    let touched = thumb
        .app
        .take_events()
        .into_iter()
        .find_map(|(_, event)| match event {
            Event::Physics(physics::Event::Hit { bodies, .. }) if bodies.contains(&own) => {
                Some(bodies[0] + bodies[1] - own)
            }
            _ => None,
        });
    thumb.wait(FRAME_RATE);
    shown?.or(touched).map(|_| shown == Some(touched))
}

pub fn difficulty(referee: &Referee) -> Result<Findings, SetupError> {
    let mut report = Findings::new(
        "Difficulty in Knockout",
        &["level", "mean place of six", "wins"],
    );
    let mut below = None;
    for level in Difficulty::ALL {
        let notes = referee
            .series(|number, seed| person::play(knockout(number, seed, level)?, Habit::Aiming))?;
        let wins: Share = notes
            .iter()
            .map(|it| it.outcome.is_some_and(|end| end.won))
            .collect();
        let place = mean_place(&notes);
        report.row(&[&level.id(), &format!("{place:.2}"), &wins]);
        if let Some(step) = below.replace(place).map(|below| place - below) {
            let finding = format!(
                "{} costs {step:.2} places, target {PLACES_A_LEVEL}",
                level.id()
            );
            report.target(step >= PLACES_A_LEVEL, finding);
        }
    }
    Ok(report)
}
