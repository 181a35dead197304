//! The trials that set computer drivers against each other.

use super::figures::Share;
use super::referee::{Played, Referee, play};
use crate::cli::findings::Findings;
use crate::game::{
    CarClass, Difficulty, Driver, Entrant, ModeId, Seat, Setup, SetupError, Temperament,
};

/// Matches for each line of each trial's table.
pub const SURVEY_MATCHES: u32 = 72;
pub const LADDER_MATCHES: u32 = 100;
pub const TACTICS_MATCHES: u32 = 300;
pub const IDLING_MATCHES: u32 = 40;

// The targets, in per cent.
const BEATS_THE_LEVEL_BELOW: f32 = 65.0;
const BEATS_AN_IDLER: f32 = 90.0;
const BEATS_A_RAMMER: f32 = 75.0;
const LOSES: f32 = 50.0;
const CLASS_WINS: std::ops::RangeInclusive<f32> = 25.0..=42.0;

fn contests() -> impl Iterator<Item = ModeId> {
    ModeId::shared().filter(|mode| mode.is_contest())
}

/// The item whose turn it is.
pub fn in_turn<T: Copy>(items: &[T], turn: u32) -> T {
    items[turn as usize % items.len()]
}

pub fn planner(difficulty: Difficulty) -> Driver {
    Driver::Planner(Temperament::Tactician, difficulty)
}

/// Every other match, and for each difficulty and class in turn.
fn with_pickups_by_turns(setup: Setup, number: u32) -> Setup {
    if (number + number / 12) % 2 == 1 {
        setup.with_pickups()
    } else {
        setup
    }
}

pub fn survey(referee: &Referee) -> Result<Findings, SetupError> {
    let headings = [
        "mode",
        "arena",
        "shortest",
        "median",
        "longest",
        "first hit",
        "unended",
        "lost",
        "stalls",
    ];
    let mut report = Findings::new("Survey (times in seconds)", &headings);
    let mut all = Vec::new();
    let faults = |played: &[Played]| {
        let unended = played.iter().filter(|game| game.outcome.is_none()).count() as u32;
        [
            unended,
            played.iter().map(|game| game.lost).sum(),
            played.iter().map(|game| game.stalls).sum(),
        ]
    };
    for (mode, arena) in contests().flat_map(|mode| mode.arenas().map(move |arena| (mode, arena))) {
        let played = referee.series(|number, seed| {
            let (difficulty, class) = (
                in_turn(&Difficulty::ALL, number),
                in_turn(&CarClass::ALL, number),
            );
            play(
                Setup {
                    difficulty,
                    seats: vec![Seat {
                        class,
                        ..Seat::default()
                    }],
                    ..with_pickups_by_turns(Setup::builtin(mode, arena, seed)?, number)
                }
                .on_autopilot(),
            )
        })?;
        let lengths = played
            .iter()
            .filter_map(|game| Some(game.outcome.as_ref()?.seconds));
        let [shortest, median, longest] = spread(lengths);
        let [_, contact, _] = spread(played.iter().filter_map(|game| game.first_contact));
        let [unended, lost, stalls] = faults(&played);
        report.row(&[
            &mode.id(),
            &arena,
            &shortest,
            &median,
            &longest,
            &contact,
            &unended,
            &lost,
            &stalls,
        ]);
        all.extend(played);
    }
    let [unended, lost, stalls] = faults(&all);
    let finding = format!(
        "of {} matches, {unended} did not end; {lost} cars were lost and {stalls} stalled",
        all.len()
    );
    report.target(unended + lost + stalls == 0, finding);
    Ok(report)
}

/// The least, the median and the greatest.
fn spread(values: impl Iterator<Item = f32>) -> [String; 3] {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f32::total_cmp);
    [values.first(), values.get(values.len() / 2), values.last()]
        .map(|value| value.map_or("-".into(), |value| format!("{value:.1}")))
}

pub fn idling(referee: &Referee) -> Result<Findings, SetupError> {
    let mut report = Findings::new(
        "Idling (no touch at all, through every difficulty)",
        &["mode", "arena", "wins"],
    );
    let mut all = Vec::new();
    for (mode, arena) in contests().flat_map(|mode| mode.arenas().map(move |arena| (mode, arena))) {
        let wins = referee.series(|number, seed| {
            let difficulty = in_turn(&Difficulty::ALL, number);
            let outcome = play(Setup {
                difficulty,
                ..Setup::builtin(mode, arena, seed)?
            })?
            .outcome;
            Ok(outcome.is_some_and(|end| end.won))
        })?;
        report.row(&[&mode.id(), &arena, &wins.iter().filter(|&&won| won).count()]);
        all.extend(wins);
    }
    let wins: Share = all.into_iter().collect();
    report.target(
        wins.count == 0,
        format!(
            "an idle car wins or finishes {} of {} matches",
            wins.count, wins.of
        ),
    );
    Ok(report)
}

pub fn ladder(referee: &Referee) -> Result<Findings, SetupError> {
    let headings: Vec<_> = ["wins of"]
        .into_iter()
        .chain(contests().map(ModeId::id))
        .chain(["all"])
        .collect();
    let mut report = Findings::new("Ladder (a draw is not a win)", &headings);
    let below = Difficulty::ALL.map(|level| (planner(level), level.id(), BEATS_THE_LEVEL_BELOW));
    let below = [(Driver::Idler, "idle", BEATS_AN_IDLER)]
        .into_iter()
        .chain(below);
    for (level, (lower, lower_name, target)) in Difficulty::ALL.into_iter().zip(below) {
        let shares = contests().map(|mode| duels(referee, mode, planner(level), lower));
        let shares = shares.collect::<Result<Vec<_>, _>>()?;
        let (name, all) = (
            format!("{} over {lower_name}", level.id()),
            shares.iter().copied().sum::<Share>(),
        );
        let mut cells: Vec<&dyn std::fmt::Display> = vec![&name];
        cells.extend(
            shares
                .iter()
                .chain([&all])
                .map(|share| share as &dyn std::fmt::Display),
        );
        report.row(&cells);
        report.target(
            all.percent() >= target,
            format!("{name}: {all} of {}, target {target}%", all.of),
        );
    }
    Ok(report)
}

/// How often `one` beats `other` in standard cars, through the mode's arenas, swapping sides.
pub fn duels(
    referee: &Referee,
    mode: ModeId,
    one: Driver,
    other: Driver,
) -> Result<Share, SetupError> {
    let arenas: Vec<_> = mode.arenas().collect();
    let wins = referee.series(|number, seed| {
        let setup = Setup::builtin(mode, in_turn(&arenas, number / 2), seed)?;
        if setup.cars == 1 {
            // A mode for one is played by each in turn, and the quicker finish wins.
            let time = |driver| {
                let outcome = play(setup.clone().driven_by(driver))?.outcome;
                Ok::<_, SetupError>(
                    outcome
                        .filter(|end| end.won)
                        .map_or(f32::INFINITY, |end| end.seconds),
                )
            };
            return Ok(time(one)? < time(other)?);
        }
        let first = number.is_multiple_of(2);
        let sides = if first { [one, other] } else { [other, one] };
        let cars = if mode == ModeId::Bumperball {
            setup.cars
        } else {
            2
        };
        let drivers = sides
            .into_iter()
            .cycle()
            .take(cars)
            .map(|driver| (CarClass::Standard, driver));
        let outcome = play(seated(setup, drivers))?.outcome;
        Ok(outcome.is_some_and(|end| !end.drawn && end.won == first))
    })?;
    Ok(wins.into_iter().collect())
}

/// The set-up with just these cars, in order.
fn seated(setup: Setup, mut cars: impl Iterator<Item = (CarClass, Driver)>) -> Setup {
    let (class, driver) = cars.next().unwrap_or((CarClass::default(), Driver::Idler));
    let entrants: Vec<_> = cars
        .map(|(class, driver)| Entrant::nameless(class, driver))
        .collect();
    Setup {
        cars: entrants.len() + 1,
        seats: vec![Seat {
            class,
            autopilot: Some(driver),
            ..Seat::default()
        }],
        entrants,
        ..setup
    }
}

pub fn tactics(referee: &Referee) -> Result<Findings, SetupError> {
    let mut report = Findings::new("Tactics in Knockout", &["driver", "against", "wins"]);
    let (expert, normal) = (planner(Difficulty::Expert), planner(Difficulty::Normal));
    let share = duels(referee, ModeId::Knockout, expert, Driver::Rammer)?;
    report.row(&[&"expert planner", &"rammer", &share]);
    report.target(
        share.percent() >= BEATS_A_RAMMER,
        format!("planning beats ramming: {share}, target {BEATS_A_RAMMER}%"),
    );
    for (name, driver) in [
        ("idler", Driver::Idler),
        ("edge hugger", Driver::EdgeHugger),
    ] {
        let share = duels(referee, ModeId::Knockout, driver, normal)?;
        report.row(&[&name, &"normal planner", &share]);
        report.target(
            share.percent() < LOSES,
            format!("the {name} loses: it wins {share}"),
        );
    }
    let arenas: Vec<_> = ModeId::Knockout.arenas().collect();
    let winners = referee.series(|number, seed| {
        let (seat, arena, level) = (number, number / 3, number / 3 / arenas.len() as u32);
        let classes = [0, 1, 2].map(|place| in_turn(&CarClass::ALL, seat + place));
        let driver = planner(in_turn(&Difficulty::ALL, level));
        let setup = Setup::builtin(ModeId::Knockout, in_turn(&arenas, arena), seed)?;
        let cars = classes.into_iter().map(|class| (class, driver));
        Ok(play(seated(setup, cars))?.winner.map(|car| classes[car]))
    })?;
    for class in CarClass::ALL {
        let share: Share = winners
            .iter()
            .map(|&winner| winner == Some(class))
            .collect();
        report.row(&[&format!("{} car", class.id()), &"the other two", &share]);
        let (low, high) = CLASS_WINS.into_inner();
        let finding = format!(
            "the {} class wins {share}, target {low}% to {high}%",
            class.id()
        );
        report.target(CLASS_WINS.contains(&share.percent()), finding);
    }
    Ok(report)
}
