//! The trial of the default views: is the play large enough, and do taps find what they meant?

use super::figures::{Share, median};
use super::person::{self, Habit, Notes};
use super::referee::Referee;
use crate::cli::findings::Findings;
use crate::game::{ModeId, Setup, SetupError};

/// Matches in each arena.
pub const MATCHES: u32 = 8;
/// In dp.
const CAR_WIDTH: f32 = 36.0;
// In per cent.
const CONTEST_FLOOR: f32 = 50.0;
const CLASSIC_FLOOR: f32 = 28.0;
const RIVAL_LOCKS: f32 = 65.0;
const ANIMAL_LOCKS: f32 = 50.0;
const STRAY_LOCKS: f32 = 15.0;

pub fn screen(referee: &Referee) -> Result<Findings, SetupError> {
    let headings = [
        "mode",
        "arena",
        "car, dp",
        "floor",
        "rivals",
        "animals",
        "floor taps",
    ];
    let mut report = Findings::new(
        "Screen (medians, and the share of each kind of tap that locks on)",
        &headings,
    );
    let mut all: Vec<Notes> = Vec::new();
    for mode in ModeId::shared() {
        let first = all.len();
        let arenas = mode
            .arenas()
            .take(if mode.is_contest() { usize::MAX } else { 1 });
        for arena in arenas {
            let habit = |number: u32| [Habit::Quick, Habit::Aiming][number as usize % 2];
            let notes = referee.series(|number, seed| {
                person::play(Setup::builtin(mode, arena, seed)?, habit(number))
            })?;
            let ([width, floor], [rivals, animals, strays]) = (sizes(&notes), locks(&notes));
            report.row(&[
                &mode.id(),
                &arena,
                &format!("{width:.0}"),
                &format!("{floor:.0}%"),
                &rivals,
                &animals,
                &strays,
            ]);
            all.extend(notes);
        }
        let [width, floor] = sizes(&all[first..]);
        let (least_width, least_floor) = match mode.is_contest() {
            true => (CAR_WIDTH, CONTEST_FLOOR),
            false => (0.0, CLASSIC_FLOOR),
        };
        report.target(
            width >= least_width && floor >= least_floor,
            format!("{}: the car is {width:.0} dp and the floor {floor:.0}%, targets {least_width} dp and {least_floor}%", mode.id()),
        );
    }
    let [rivals, animals, strays] = locks(&all);
    for (what, share, least) in [
        ("rival", rivals, RIVAL_LOCKS),
        ("animal", animals, ANIMAL_LOCKS),
    ] {
        let finding = format!(
            "{share} of {} taps on a moving {what} lock on, target {least}%",
            share.of
        );
        report.target(share.percent() >= least, finding);
    }
    let finding = format!(
        "{strays} of {} floor taps lock on, target at most {STRAY_LOCKS}%",
        strays.of
    );
    report.target(strays.percent() <= STRAY_LOCKS, finding);
    Ok(report)
}

fn sizes(notes: &[Notes]) -> [f32; 2] {
    [
        median(notes.iter().flat_map(|it| it.widths.iter().copied())),
        median(notes.iter().flat_map(|it| it.floors.iter().copied())),
    ]
}

fn locks(notes: &[Notes]) -> [Share; 3] {
    [
        notes.iter().map(|it| it.rivals).sum(),
        notes.iter().map(|it| it.animals).sum(),
        notes.iter().map(|it| it.floor_taps).sum(),
    ]
}
