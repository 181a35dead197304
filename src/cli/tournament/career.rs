//! The trial of the career: can a thumb finish it, and can nothing but skill?

use super::figures::Share;
use super::person::{self, Habit};
use super::referee::{Referee, play};
use crate::cli::findings::Findings;
use crate::game::career::{self, CareerEvent};
use crate::game::{Difficulty, Measure, Medal, Scorecard, Setup, SetupError};

/// Tries that each player has at each event.
pub const TRIES: u32 = 20;
/// The later chapters are this one and those after it.
const FIRST_LATER_CHAPTER: &str = "wild-side";
/// The least play in one pass, with no retries, countdowns or menus.
pub const MINUTES: f32 = 75.0;
// The targets, in per cent of tries.
const BRONZE: f32 = 40.0;
const LATE_GOLD: f32 = 15.0;
const LUCK: f32 = 20.0;
/// An event with one of these measures is about a skill.
const SKILLS: [Measure; 5] = [
    Measure::Parries,
    Measure::RearShots,
    Measure::CushionShots,
    Measure::DownhillShots,
    Measure::Bumpers,
];

/// One player's tries at one event.
struct Tries(Vec<Option<Scorecard>>);

impl Tries {
    /// The share that earned this medal or a better one.
    fn earning(&self, medal: Medal) -> Share {
        self.0
            .iter()
            .map(|end| end.is_some_and(|end| end.medal >= Some(medal)))
            .collect()
    }

    fn mean_seconds(&self) -> f32 {
        self.0.iter().flatten().map(|it| it.seconds).sum::<f32>() / self.0.len() as f32
    }

    /// The quartiles, worst first. A task left unfinished is the worst of all.
    fn spread(&self, measure: Measure) -> String {
        let sign = if measure.lower_is_better() { -1 } else { 1 };
        let mut values: Vec<_> = self.0.iter().map(|end| end.as_ref()?.measured).collect();
        values.sort_by_key(|value| value.map(|value| sign * i64::from(value)));
        let quartile =
            |n: usize| values[n * values.len() / 4].map_or("-".into(), |it| it.to_string());
        [1, 2, 3].map(quartile).join("/")
    }
}

/// Everybody's tries at one event.
struct Line {
    event: &'static CareerEvent,
    person: Tries,
    best: Tries,
    parking: Tries,
    spamming: Tries,
    only_dash: Tries,
    random: Tries,
    idle: Tries,
}

impl Line {
    fn play(referee: &Referee, event: &'static CareerEvent) -> Result<Self, SetupError> {
        let by = |habit| {
            referee
                .series(|_, seed| Ok(person::play(event.setup(seed)?, habit)?.outcome))
                .map(Tries)
        };
        let unattended = |change: fn(Setup) -> Setup| {
            referee
                .series(|_, seed| Ok(play(change(event.setup(seed)?))?.outcome))
                .map(Tries)
        };
        Ok(Self {
            event,
            person: by(Habit::Aiming)?,
            best: unattended(|setup| {
                Setup {
                    difficulty: Difficulty::Expert,
                    ..setup
                }
                .on_autopilot()
            })?,
            parking: by(Habit::Parking)?,
            spamming: by(Habit::Spamming)?,
            only_dash: by(Habit::OnlyDash)?,
            random: by(Habit::Random)?,
            idle: unattended(|setup| setup)?,
        })
    }

    fn is_late(&self) -> bool {
        let later = career::chapters()
            .iter()
            .skip_while(|it| it.id != FIRST_LATER_CHAPTER);
        later
            .flat_map(|chapter| &chapter.events)
            .any(|it| it.id == self.event.id)
    }
}

pub fn career(
    referee: &Referee,
    events: impl Iterator<Item = &'static CareerEvent>,
) -> Result<Findings, SetupError> {
    let headings = [
        "event",
        "measure",
        "medals",
        "seconds",
        "person",
        "bronze",
        "gold",
        "best",
        "gold",
        "parking",
        "spamming",
        "only Dash",
        "random",
    ];
    let mut report = Findings::new(
        "Career (quartiles, and the share of tries that earn bronze or gold)",
        &headings,
    );
    let lines = events
        .map(|event| Line::play(referee, event))
        .collect::<Result<Vec<_>, _>>()?;
    for line in &lines {
        let goal = line.event.objective();
        let both = |tries: &Tries| {
            format!(
                "{} {}",
                tries.earning(Medal::Bronze),
                tries.earning(Medal::Gold)
            )
        };
        report.row(&[
            &line.event.id,
            &goal.measure.id(),
            &goal.targets.map(|target| target.to_string()).join("/"),
            &format!("{:.0}", line.person.mean_seconds()),
            &line.person.spread(goal.measure),
            &line.person.earning(Medal::Bronze),
            &line.person.earning(Medal::Gold),
            &line.best.spread(goal.measure),
            &line.best.earning(Medal::Gold),
            &both(&line.parking),
            &both(&line.spamming),
            &line.only_dash.earning(Medal::Bronze),
            &line.random.earning(Medal::Bronze),
        ]);
    }
    judge_players(&mut report, &lines);
    judge_short_cuts(&mut report, &lines);
    if lines.len() == career::events().count() {
        let minutes = lines.iter().map(|it| it.person.mean_seconds()).sum::<f32>() / 60.0;
        let finding = format!(
            "one pass through {} events takes the person bot {minutes:.1} minutes, target {MINUTES}",
            lines.len()
        );
        report.target(minutes >= MINUTES, finding);
    }
    Ok(report)
}

fn total(lines: &[Line], tries: fn(&Line) -> &Tries, medal: Medal) -> Share {
    lines.iter().map(|line| tries(line).earning(medal)).sum()
}

fn judge_players(report: &mut Findings, lines: &[Line]) {
    let bronzes = lines
        .iter()
        .map(|line| line.person.earning(Medal::Bronze).percent());
    let (least, all) = (
        bronzes.fold(100.0, f32::min),
        total(lines, |it| &it.person, Medal::Bronze),
    );
    let finding = format!(
        "the person bot earns bronze in {all} of tries, and {least:.0}% in its worst event, target {BRONZE}%"
    );
    report.target(least >= BRONZE, finding);

    let late = lines.iter().filter(|line| line.is_late());
    let golds: Share = late.map(|line| line.person.earning(Medal::Gold)).sum();
    let finding = format!(
        "it earns gold in {golds} of tries in the later chapters, target under {LATE_GOLD}%"
    );
    report.target(golds.percent() < LATE_GOLD, finding);

    let is_possible = |line: &Line| {
        [&line.best, &line.person]
            .iter()
            .any(|it| it.earning(Medal::Gold).count > 0)
    };
    let possible: Share = lines.iter().map(is_possible).collect();
    let finding = format!(
        "it or the best driver earns gold in {} of {} events",
        possible.count, possible.of
    );
    report.target(possible.count == possible.of, finding);
}

fn judge_short_cuts(report: &mut Findings, lines: &[Line]) {
    let about_skill = lines
        .iter()
        .filter(|line| SKILLS.contains(&line.event.objective().measure));
    for (what, share) in [
        (
            "idling earns a medal",
            total(lines, |it| &it.idle, Medal::Bronze),
        ),
        (
            "pressing only Dash earns a medal",
            total(lines, |it| &it.only_dash, Medal::Bronze),
        ),
        (
            "parking and bracing earns gold",
            total(lines, |it| &it.parking, Medal::Gold),
        ),
        (
            "lock and Dash earns gold for a skill",
            about_skill.map(|it| it.spamming.earning(Medal::Gold)).sum(),
        ),
    ] {
        report.target(
            share.count == 0,
            format!("{what} in {} of {} tries", share.count, share.of),
        );
    }
    let (parked, active) = (
        total(lines, |it| &it.parking, Medal::Bronze).count,
        total(lines, |it| &it.person, Medal::Bronze).count,
    );
    let finding = format!(
        "parking and bracing earns {parked} medals to active play's {active}, target under half"
    );
    report.target(2 * parked < active, finding);

    let random = total(lines, |it| &it.random, Medal::Bronze);
    let finding =
        format!("random tapping earns a medal in {random} of tries, target under {LUCK}%");
    report.target(random.percent() < LUCK, finding);
}
