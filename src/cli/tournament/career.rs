//! The trial of the career: can one finger finish it, and can nothing but skill?

use super::finger::{self, Hand};
use super::referee::{Referee, play};
use super::report::{Report, Share};
use crate::game::career::CareerEvent;
use crate::game::{Difficulty, Medal, Scorecard, Setup, SetupError};

/// Tries that each player has at each event.
pub const TRIES: u32 = 5;
/// Random tapping must earn a medal in fewer tries than this, per cent.
const LUCK: f32 = 20.0;

pub fn career(
    referee: &Referee,
    events: impl Iterator<Item = &'static CareerEvent>,
) -> Result<Report, SetupError> {
    let headings = [
        "event", "measure", "medals", "finger", "bronze", "best", "gold", "random", "bronze",
        "idle",
    ];
    let mut report = Report::new(
        "Career (each player's median, and the share of its tries that earn the medal)",
        &headings,
    );
    let (mut fingers, mut experts, mut randoms, mut idlers) = (vec![], vec![], vec![], vec![]);
    for event in events {
        let by_hand = |hand| referee.series(|_, seed| finger::play(event, hand, seed));
        let (finger, random) = (by_hand(Hand::Skilled)?, by_hand(Hand::Random)?);
        let idle = referee.series(|_, seed| Ok(play(event.setup(seed)?)?.outcome))?;
        let best = referee.series(|_, seed| {
            Ok(play(
                Setup {
                    difficulty: Difficulty::Expert,
                    ..event.setup(seed)?
                }
                .on_autopilot(),
            )?
            .outcome)
        })?;
        let shares = [
            (&finger, Medal::Bronze),
            (&best, Medal::Gold),
            (&random, Medal::Bronze),
            (&idle, Medal::Bronze),
        ]
        .map(|(tries, medal)| earning(tries, medal));
        let goal = event.objective();
        let median = |tries| median(event, tries);
        report.row(&[
            &event.id,
            &goal.measure.id(),
            &goal.targets.map(|target| target.to_string()).join("/"),
            &median(&finger),
            &shares[0],
            &median(&best),
            &shares[1],
            &median(&random),
            &shares[2],
            &shares[3],
        ]);
        for (all, share) in [&mut fingers, &mut experts, &mut randoms, &mut idlers]
            .into_iter()
            .zip(shares)
        {
            all.push(share);
        }
    }
    for (who, what, shares) in [
        ("one finger", "bronze", &fingers),
        ("the best driver", "gold", &experts),
    ] {
        let (earned, all): (Share, Share) = (
            shares.iter().map(|share| share.count > 0).collect(),
            shares.iter().copied().sum(),
        );
        let finding = format!(
            "{who} earns {what} in {} of {} events, and in {all} of all tries",
            earned.count, earned.of
        );
        report.target(earned.count == earned.of, finding);
    }
    let (random, idle): (Share, Share) = (randoms.into_iter().sum(), idlers.into_iter().sum());
    report.target(
        random.percent() < LUCK,
        format!(
            "random tapping earns bronze in {random} of {} tries, target under {LUCK}%",
            random.of
        ),
    );
    report.target(
        idle.count == 0,
        format!("idling earns bronze in {} of {} tries", idle.count, idle.of),
    );
    Ok(report)
}

/// The share of tries that earned this medal or a better one.
fn earning(tries: &[Option<Scorecard>], medal: Medal) -> Share {
    tries
        .iter()
        .map(|end| end.as_ref().is_some_and(|end| end.medal >= Some(medal)))
        .collect()
}

/// The middle result, where a task left unfinished is the worst of all.
fn median(event: &CareerEvent, tries: &[Option<Scorecard>]) -> String {
    let sign = if event.objective().measure.lower_is_better() {
        -1
    } else {
        1
    };
    let mut values: Vec<_> = tries.iter().map(|end| end.as_ref()?.measured).collect();
    values.sort_by_key(|value| value.map(|value| sign * i64::from(value)));
    values
        .get(values.len() / 2)
        .copied()
        .flatten()
        .map_or("-".into(), |value| value.to_string())
}
