//! The trials of Trick Shots: is each par fair, and can each day's table be cleared?

use std::collections::BTreeSet;

use chrono::NaiveDate;
use glam::Vec2;

use super::figures::Share;
use super::person::thumb::{CONTACT, FRAME_RATE, Thumb};
use super::referee::Referee;
use crate::arena::Stroke;
use crate::arena::tables::{self, Table};
use crate::cli::findings::Findings;
use crate::game::tables::{Trial, daily, solver};
use crate::game::{Medal, SetupError};
use crate::physics;

/// Random tries at each table.
pub const TRIES: u32 = 2000;
pub const DAYS: u32 = 1100;
const FIRST_DAY: NaiveDate = NaiveDate::from_ymd_opt(2026, 12, 1).unwrap();
/// The target, in per cent of tries.
const LUCK: f32 = 5.0;
/// The thumb stops turning the aim when it is this near, rad: a little over half a press.
const NEAR_ENOUGH: f32 = 0.18_f32.to_radians();
const MOST_PRESSES: usize = 100;

/// With `searches`, the solver also looks for each par afresh.
pub fn tables(
    referee: &Referee,
    searches: impl Fn(&Table) -> bool + Sync,
) -> Result<Findings, SetupError> {
    let headings = [
        "table",
        "par",
        "solver",
        "forgives a slip",
        "by touch",
        "random",
    ];
    let mut report = Findings::new("Trick Shots", &headings);
    let all: Vec<_> = tables::all().collect();
    let lines = referee.with_matches(all.len()).series(|number, seed| {
        let table = all[number as usize];
        let (solution, tries) = (&table.arena().solution, referee.matches as usize);
        let mut trial = Trial::new(table.arena())?;
        let found =
            searches(table).then(|| solver::solve(&mut trial, solution.len()).map(|it| it.len()));
        let luck = Share {
            count: solver::flukes(&mut trial, solution.len(), tries, seed),
            of: tries,
        };
        Ok((found, trial.proves(solution), play_by_touch(table)?, luck))
    })?;
    let (mut solved, mut proved, mut touched, mut luckiest) = (Share::default(), 0, 0, 0.0_f32);
    for (table, (found, forgives, medal, luck)) in all.iter().zip(lines) {
        let par = table.arena().solution.len();
        let shots = found.flatten().map_or("-".into(), |it| it.to_string());
        let percent = format!("{:.1}%", luck.percent());
        report.row(&[
            &table.id,
            &par,
            &shots,
            &forgives,
            &medal.map_or("-", Medal::id),
            &percent,
        ]);
        found.into_iter().for_each(|it| solved.add(it == Some(par)));
        proved += usize::from(forgives);
        touched += usize::from(medal == Some(Medal::Gold));
        luckiest = luckiest.max(if table.set() > 0 { luck.percent() } else { 0.0 });
    }
    for (count, of, what) in [
        (
            solved.count,
            solved.of,
            "the solver finds par, and nothing shorter that forgives a slip,",
        ),
        (
            proved,
            all.len(),
            "the solution survives every mix of slips",
        ),
        (touched, all.len(), "real touches earn gold"),
    ] {
        report.target(count == of, format!("{what} on {count} of {of} tables"));
    }
    let finding = format!(
        "after the first set, random shots make par in at most {luckiest:.1}% of tries, target under {LUCK}%"
    );
    report.target(luckiest < LUCK, finding);
    Ok(report)
}

fn play_by_touch(table: &'static Table) -> Result<Option<Medal>, SetupError> {
    let mut thumb = Thumb::new(0);
    thumb.app.start_table(table)?;
    for &stroke in &table.arena().solution {
        thumb.wait(1);
        aim(&mut thumb, stroke);
        pull(&mut thumb, stroke);
        while thumb
            .app
            .game()
            .table_state()
            .is_some_and(|it| it.is_rolling)
        {
            thumb.wait(1);
        }
    }
    Ok(thumb.app.game().scorecard().and_then(|card| card.medal))
}

/// Holds a finger on the floor ahead, and then presses the arrows until the aim is true.
fn aim(thumb: &mut Thumb, stroke: Stroke) {
    let (car, way) = (
        thumb.app.game().world().bodies[0].position,
        physics::direction(stroke.heading),
    );
    let ahead = thumb
        .app
        .scene()
        .camera()
        .project(car + way * 0.9)
        .unwrap_or_default();
    thumb.drag_exactly(ahead, ahead, FRAME_RATE * 2 / 3);
    for _ in 0..MOST_PRESSES {
        thumb.wait(CONTACT);
        match thumb.app.game().world().bodies[0].forward.cross(way).y {
            aside if aside.abs() < NEAR_ENOUGH => return,
            aside => thumb.press_exactly(if aside > 0.0 { "aim-left" } else { "aim-right" }),
        }
    }
}

/// The knob is as wide as its track is high, and starts at the right.
fn pull(thumb: &mut Thumb, stroke: Stroke) {
    let track = thumb.app.buttons().find(|(id, ..)| id == "power");
    let [x, y, width, height] = track.map_or([0.0; 4], |(.., rect)| rect);
    let rest = Vec2::new(x + width - height / 2.0, y + height / 2.0);
    thumb.drag_exactly(
        rest,
        rest - Vec2::X * (width - height) * stroke.power,
        CONTACT,
    );
}

pub fn days(referee: &Referee) -> Result<Findings, SetupError> {
    let mut report = Findings::new("The daily table", &["par", "days"]);
    let days = referee.series(|_, day| {
        let table = daily::table(FIRST_DAY + chrono::Days::new(day % 1_000_000));
        let is_fair = daily::is_fair(&mut Trial::new(&table)?, &table.solution);
        Ok((is_fair, table.solution.len(), format!("{:?}", table.spawns)))
    })?;
    for par in BTreeSet::from_iter(days.iter().map(|it| it.1)) {
        report.row(&[&par, &days.iter().filter(|it| it.1 == par).count()]);
    }
    let (fair, of) = (days.iter().filter(|it| it.0).count(), days.len());
    let distinct = BTreeSet::from_iter(days.iter().map(|it| &it.2)).len();
    report.target(fair == of, format!("{fair} of {of} days from {FIRST_DAY} can be cleared in par, by shots that each forgive a slip"));
    report.target(distinct == of, format!("{distinct} of them are different"));
    Ok(report)
}
