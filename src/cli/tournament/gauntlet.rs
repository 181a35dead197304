//! The trials of the Gauntlet: how hard is it, do the perks matter, and can anything break it?

use std::collections::BTreeMap;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::ace::Ace;
use super::figures::{Share, median};
use super::person::{self, Habit};
use super::referee::Referee;
use super::trials::{in_turn, planner};
use crate::cli::findings::Findings;
use crate::game::{
    Difficulty, Event, PowerId, Powers, Run, SeatId, Setup, SetupError, Simulation, Tuning, Use,
};
use crate::physics::{TICK, TICK_RATE};

/// Runs for each line of each trial.
pub const RUNS: u32 = 60;
pub const PERK_RUNS: u32 = 24;
pub const SOAK_RUNS: u32 = 1000;
/// The waves, from 0, that a perk is tried on.
const MIDDLE: std::ops::Range<u8> = 5..10;
const PLENTY: u8 = 200;
/// A wave that is still going after this many ticks has stalled.
const LONGEST_WAVE: u32 = 300 * TICK_RATE;
/// More sparks and blasts than this in a tick, or a body faster than this in m/s, has run away.
const MOST_STRIKES: usize = 320;
const FASTEST: f32 = 150.0;
// The targets, in per cent.
const REACHES_A_BOSS: f32 = 50.0;
const PERSON_FINISHES: std::ops::RangeInclusive<f32> = 5.0..=30.0;
const BEST_FINISHES: f32 = 60.0;
const USEFUL: f32 = 5.0;

/// How a perk is picked.
#[derive(Clone, Copy, PartialEq)]
enum Choice {
    /// The one that combines with most of those in hand, or else could with most of the rest.
    Combining,
    Random,
    Nothing,
}

/// How far a run got.
#[derive(Clone, Copy)]
struct Reach {
    run: Run,
    is_won: bool,
}

impl Reach {
    fn waves(self) -> u32 {
        u32::from(self.run.wave) + u32::from(self.is_won)
    }
}

fn choose(game: &Simulation, choice: Choice, dice: &mut Pcg32) -> Option<PowerId> {
    let (tuning, offers) = (&game.setup().tuning, game.offers());
    let partners = |perk: PowerId, among| {
        tuning
            .each(among)
            .filter(|it| it.combines_with(tuning.power(perk)))
            .count()
    };
    match choice {
        Choice::Combining => offers.into_iter().max_by_key(|&it| {
            (
                partners(it, game.setup().run.perks),
                partners(it, tuning.all(Use::Perk)),
            )
        }),
        Choice::Random => offers.choose(dice).copied(),
        Choice::Nothing => None,
    }
}

/// Plays from this wave until the run ends. `play` takes a wave to its end, if it has one.
fn run_from(
    mut setup: Setup,
    choice: Choice,
    mut play: impl FnMut(Setup) -> Result<Simulation, SetupError>,
) -> Result<Reach, SetupError> {
    let mut dice = Pcg32::seed_from_u64(setup.seed);
    loop {
        let game = play(setup)?;
        if !game.has_next_wave() {
            let card = game.viewer(SeatId::FIRST).scorecard();
            return Ok(Reach {
                run: game.run(),
                is_won: card.is_some_and(|it| it.won),
            });
        }
        setup = game.next_wave(choose(&game, choice, &mut dice))?;
    }
}

fn unattended(
    setup: Setup,
    mut watch: impl FnMut(&mut Simulation),
) -> Result<Simulation, SetupError> {
    let mut game = Simulation::new(setup)?;
    while !game.is_over() && game.tick() < LONGEST_WAVE {
        game.step();
        watch(&mut game);
    }
    Ok(game)
}

fn drive_well(setup: Setup) -> Result<Simulation, SetupError> {
    let mut ace = Ace::default();
    unattended(setup, |game| ace.drive(game))
}

fn best_driver(run: Run, choice: Choice, seed: u64) -> Result<Reach, SetupError> {
    run_from(
        Setup::for_run(run, Tuning::current(), seed)?,
        choice,
        drive_well,
    )
}

pub fn difficulty(referee: &Referee) -> Result<Findings, SetupError> {
    let headings = [
        "player",
        "perks",
        "reach wave 5",
        "10",
        "15",
        "finish",
        "mean waves",
        "minutes to finish",
    ];
    let mut report = Findings::new("The Gauntlet", &headings);
    let mut line =
        |player: &str, choice, play: &(dyn Fn(Choice, u64) -> Result<Reach, SetupError> + Sync)| {
            let runs = referee.series(|_, seed| play(choice, seed))?;
            let winning = |waves| runs.iter().map(|it| it.waves() >= waves).collect::<Share>();
            let mean = runs.iter().map(|it| it.waves()).sum::<u32>() as f32 / runs.len() as f32;
            let minutes = median(
                runs.iter()
                    .filter(|it| it.is_won)
                    .map(|it| it.run.ticks as f32 * TICK / 60.0),
            );
            let (perks, finishes) = (
                if choice == Choice::Random {
                    "at random"
                } else {
                    "that combine"
                },
                runs.iter().map(|it| it.is_won).collect::<Share>(),
            );
            report.row(&[
                &player,
                &perks,
                &winning(4),
                &winning(9),
                &winning(14),
                &finishes,
                &format!("{mean:.1}"),
                &format!("{minutes:.1}"),
            ]);
            Ok::<_, SetupError>((winning(4), finishes, mean))
        };
    let by_thumb = |choice, seed| {
        run_from(
            Setup::for_run(Run::default(), Tuning::current(), seed)?,
            choice,
            |it| person::play_out(it, Habit::Aiming),
        )
    };
    let by_driver = |choice, seed| best_driver(Run::default(), choice, seed);
    let (reaches, finishes, _) = line("person", Choice::Combining, &by_thumb)?;
    let (_, best, combining) = line("best driver", Choice::Combining, &by_driver)?;
    let (_, _, random) = line("best driver", Choice::Random, &by_driver)?;
    let (least, most) = PERSON_FINISHES.into_inner();
    for (is_met, finding) in [
        (
            reaches.percent() > REACHES_A_BOSS,
            format!(
                "the person bot reaches the fifth wave in {reaches} of runs, target over {REACHES_A_BOSS}%"
            ),
        ),
        (
            PERSON_FINISHES.contains(&finishes.percent()),
            format!("it finishes in {finishes}, target {least}% to {most}%"),
        ),
        (
            best.percent() > BEST_FINISHES,
            format!("the best driver finishes in {best}, target over {BEST_FINISHES}%"),
        ),
        (
            combining > random,
            format!(
                "it wins {combining:.1} waves with perks that combine, and {random:.1} with perks at random"
            ),
        ),
    ] {
        report.target(is_met, finding);
    }
    Ok(report)
}

/// What the middle of a run costs, on average.
#[derive(Clone, Copy)]
struct Cost {
    lives: f32,
    seconds: f32,
}

/// The best driver plays it with these perks and takes no more, with lives enough to see it through.
fn cost(referee: &Referee, perks: Powers, latest: Option<PowerId>) -> Result<Cost, SetupError> {
    let start = Run {
        wave: MIDDLE.start,
        lives: Some(PLENTY),
        perks,
        latest,
        ..Run::default()
    };
    let runs = referee.series(|_, seed| {
        let mut game = drive_well(Setup::for_run(start, Tuning::current(), seed)?)?;
        for _ in MIDDLE.skip(1) {
            game = drive_well(game.next_wave(None)?)?;
        }
        Ok(game.run())
    })?;
    let mean = |figure: fn(&Run) -> f32| runs.iter().map(figure).sum::<f32>() / runs.len() as f32;
    Ok(Cost {
        lives: mean(|it| f32::from(PLENTY) - f32::from(it.lives.unwrap_or(0))),
        seconds: mean(|it| it.ticks as f32 * TICK),
    })
}

/// The tries in which one perk and a full set of lives see it through the waves after those.
fn wins_alone(referee: &Referee, perk: PowerId) -> Result<usize, SetupError> {
    let start = Run {
        wave: MIDDLE.end,
        perks: Powers::default().with(perk),
        latest: Some(perk),
        ..Run::default()
    };
    let runs = referee.series(|_, seed| best_driver(start, Choice::Nothing, seed))?;
    Ok(runs.iter().filter(|it| it.is_won).count())
}

/// A perk that needs another is given the first that will do, and is judged against that one alone.
pub fn perks(referee: &Referee, is_wanted: impl Fn(&str) -> bool) -> Result<Findings, SetupError> {
    let headings = [
        "perk",
        "with",
        "lives lost",
        "saved",
        "seconds",
        "saved",
        "wins alone",
    ];
    let mut report = Findings::new("Perks, in waves 6 to 10", &headings);
    let (tuning, mut known) = (Tuning::current(), BTreeMap::new());
    let mut measure = |source: Option<PowerId>, perk: Option<PowerId>| {
        let held: Vec<_> = source.into_iter().chain(perk).collect();
        if !known.contains_key(&held) {
            let found = cost(referee, held.iter().copied().collect(), perk)?;
            known.insert(held.clone(), found);
        }
        Ok::<_, SetupError>(known[&held])
    };
    let (mut useful, mut wins) = (Share::default(), 0);
    let all = tuning.all(Use::Perk).iter();
    for id in all.clone().filter(|&it| is_wanted(&tuning.power(it).id)) {
        let perk = tuning.power(id);
        let is_source = |&it: &PowerId| {
            perk.needs()
                .is_some_and(|family| tuning.power(it).makes(family))
                && tuning.power(it).needs().is_none()
        };
        let source = all.clone().find(is_source);
        let (without, with) = (measure(source, None)?, measure(source, Some(id))?);
        let won = wins_alone(referee, id)?;
        let lives = 100.0 * (1.0 - with.lives / without.lives);
        let time = 100.0 * (1.0 - with.seconds / without.seconds);
        report.row(&[
            &perk.id,
            &source.map_or("", |it| &tuning.power(it).id),
            &format!("{:.1}", with.lives),
            &format!("{lives:.0}%"),
            &format!("{:.0}", with.seconds),
            &format!("{time:.0}%"),
            &won,
        ]);
        useful.add(lives.max(time) > USEFUL && lives.min(time) > -USEFUL);
        wins += won;
    }
    let finding = format!(
        "{} of {} perks save over {USEFUL}% of the lives or the time, at no such cost to the other",
        useful.count, useful.of
    );
    report.target(useful.count == useful.of, finding);
    report.target(wins == 0, format!("one perk alone wins in {wins} tries"));
    Ok(report)
}

/// Whole runs by drivers of every level, with perks at random and a handful to start with.
pub fn soak(referee: &Referee) -> Result<Findings, SetupError> {
    let headings = [
        "runs",
        "waves",
        "longest wave, s",
        "most strikes in a tick",
        "fastest, m/s",
    ];
    let mut report = Findings::new("The Gauntlet, with perks and pickups at random", &headings);
    let runs = referee.series(|number, seed| {
        let (tuning, mut dice) = (Tuning::current(), Pcg32::seed_from_u64(!seed));
        let share = dice.random::<f32>().powi(3);
        let perks = tuning
            .all(Use::Perk)
            .iter()
            .filter(|_| dice.random::<f32>() < share)
            .collect();
        let driver = planner(in_turn(&Difficulty::ALL, number));
        let setup = Setup::for_run(
            Run {
                perks,
                ..Run::default()
            },
            tuning,
            seed,
        )?
        .driven_by(driver);
        let mut seen = Extremes::default();
        run_from(setup, Choice::Random, |it| {
            seen.waves += 1;
            unattended(it, |game| seen.watch(game))
        })?;
        Ok(seen)
    })?;
    let count = |is_bad: fn(&Extremes) -> bool| runs.iter().filter(|it| is_bad(it)).count();
    let most = |figure: fn(&Extremes) -> f32| {
        format!("{:.0}", runs.iter().map(figure).fold(0.0, f32::max))
    };
    let waves: u32 = runs.iter().map(|it| it.waves).sum();
    report.row(&[
        &runs.len(),
        &waves,
        &most(|it| it.ticks as f32 * TICK),
        &most(|it| it.strikes as f32),
        &most(|it| it.speed),
    ]);
    let (stalls, broken) = (count(|it| it.ticks >= LONGEST_WAVE), count(|it| it.has_nan));
    let runaways = count(|it| it.strikes > MOST_STRIKES || it.speed > FASTEST);
    report.target(
        stalls + broken + runaways == 0,
        format!("{stalls} runs stalled, {broken} met a NaN and {runaways} ran away"),
    );
    Ok(report)
}

#[derive(Default)]
struct Extremes {
    waves: u32,
    ticks: u32,
    strikes: usize,
    speed: f32,
    has_nan: bool,
}

impl Extremes {
    fn watch(&mut self, game: &Simulation) {
        let strikes = game
            .events()
            .iter()
            .filter(|it| matches!(it, Event::Blast { .. } | Event::Sparked { .. }));
        (self.ticks, self.strikes) = (
            self.ticks.max(game.tick()),
            self.strikes.max(strikes.count()),
        );
        for (body, actor) in game
            .world()
            .bodies
            .iter()
            .zip(game.actors())
            .filter(|it| it.0.active)
        {
            self.speed = self.speed.max(body.speed());
            self.has_nan |= !(body.position + body.velocity + actor.charge).is_finite();
        }
    }
}
