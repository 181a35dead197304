//! The trial of play over a network: eight guests on bad connections, through real sockets.

mod player;
mod proxy;
mod rig;
#[cfg(test)]
mod tests;

use std::io;

use self::player::Notes;
use self::rig::Rig;
use super::figures::Share;
use super::referee::Referee;
use crate::cli::findings::Findings;
use crate::game::party::{MODES, MOST_PLAYERS, Terms};
use crate::net::Policy;
use crate::script::Error;
use crate::wire::Site;

pub const MATCHES: u32 = 100;
/// Seconds, well over any time limit.
const LONGEST_MATCH: f64 = 300.0;
/// The target, in bytes a second for each guest.
const BANDWIDTH: f64 = 10_000.0;

struct Outcome {
    agree: bool,
    /// The busiest guest's, in bytes a second.
    bandwidth: f64,
    notes: Vec<Notes>,
}

impl Rig {
    /// Says whether every player came to the host's last tick, with the host's hash.
    fn play_out(&mut self) -> bool {
        self.run_until(LONGEST_MATCH, |rig| {
            rig.truth().is_none_or(|it| it.is_over())
        });
        self.run_until(5.0, |_| false);
        self.truth().is_some_and(|truth| {
            truth.is_over() && self.players.iter().all(|it| it.agrees_with(truth))
        })
    }
}

fn play(seed: u64, is_short: bool) -> io::Result<Outcome> {
    let mode = MODES[seed as usize % MODES.len()];
    let arena = mode
        .arenas()
        .nth(seed as usize / MODES.len() % mode.arenas().count());
    let terms = Terms {
        mode,
        arena: arena.unwrap_or_default().into(),
        is_short,
        ..Terms::default()
    };
    let mut rig = Rig::new(
        |_| Policy::Server { rooms: 1 },
        Site::default(),
        seed % 1_000_000,
    )?;
    rig.start(MOST_PLAYERS, terms)?;
    let began = rig.now();
    rig.run_until(LONGEST_MATCH, |rig| {
        rig.truth().is_none_or(|it| it.is_over())
    });
    let bytes = (0..MOST_PLAYERS).map(|it| rig.bytes(it)).max().unwrap_or(0);
    let bandwidth = bytes as f64 / (rig.now() - began);
    Ok(Outcome {
        agree: rig.play_out(),
        bandwidth,
        notes: rig.players.drain(..).map(|it| it.notes).collect(),
    })
}

pub fn matches(referee: &Referee, are_short: bool) -> Result<Findings, Error> {
    let outcomes = referee
        .series(|_, seed| Ok(play(seed, are_short)))
        .map_err(Error::new)?;
    let outcomes = outcomes
        .into_iter()
        .collect::<io::Result<Vec<_>>>()
        .map_err(Error::new)?;
    let notes = || outcomes.iter().flat_map(|it| &it.notes);
    let sum = |count: fn(&Notes) -> usize| notes().map(count).sum::<usize>();

    let mut report = Findings::new(
        "Another car's jump in one frame, before it is smoothed",
        &["frames", "metres"],
    );
    let mut jumps: Vec<f32> = notes().flat_map(|it| it.jumps.iter().copied()).collect();
    jumps.sort_by(|a, b| b.total_cmp(a));
    let sightings = sum(|it| it.sightings);
    report.row(&[
        &format!("{:.1}%", 100.0 * jumps.len() as f32 / sightings as f32),
        &"any",
    ]);
    for one_in in [10, 100, 1000] {
        let metres = jumps.get(sightings / one_in).copied().unwrap_or(0.0);
        report.row(&[&format!("1 in {one_in}"), &format!("{metres:.2} or more")]);
    }

    let (agreed, strayed) = (
        Share::from_iter(outcomes.iter().map(|it| it.agree)),
        sum(|it| it.strayed),
    );
    let finding = format!(
        "{} of {} matches end on the host's hash for all eight, with {strayed} mended on the way",
        agreed.count, agreed.of
    );
    report.target(agreed.count == agreed.of && strayed == 0, finding);
    let Share { count, of } = notes().map(|it| it.answered).sum();
    report.target(
        count == of && of > 0,
        format!("{count} of {of} taps have steered the car by the next frame"),
    );
    let (heard, twice) = (sum(|it| it.hits_heard), sum(|it| it.heard_twice));
    report.target(
        twice == 0 && heard > 0,
        format!("{twice} of {heard} hits sound twice"),
    );
    let most = outcomes.iter().map(|it| it.bandwidth).fold(0.0, f64::max);
    report.target(most < BANDWIDTH, format!("a guest needs at most {most:.0} bytes a second, both ways and with headers, target {BANDWIDTH}"));
    Ok(report)
}
