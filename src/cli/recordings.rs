//! Recording files: the script command `record`, and `sparkrink replay`.

use std::io::Write;
use std::path::Path;

use serde_json::json;

use crate::app::RECORDING;
use crate::disk;
use crate::game::{Recording, SeatId};
use crate::script::Error;
use crate::script::report::{BodyReport, ResultReport, cars_and_others, hash_text, print_json};

pub fn write(recording: &Recording, path: &Path) -> Result<(), Error> {
    if recording.summary.cut_short {
        let tick = recording.summary.end.tick;
        log::warn!(
            "{} ends at tick {tick}, where the recording ran out of room",
            path.display()
        );
    }
    let bytes = RECORDING
        .encode(recording)
        .map_err(|cause| Error::writing(path, cause))?;
    std::fs::write(path, bytes).map_err(|cause| Error::writing(path, cause))
}

/// Plays a recording back. If it cannot be played, the error still gives its result.
pub fn replay(path: &Path, out: &mut impl Write) -> Result<(), Error> {
    let bytes = disk::read_file(path).map_err(|cause| Error::reading(path, cause))?;
    let recording = RECORDING
        .decode(&bytes)
        .map_err(|cause| Error::reading(path, cause))?;
    let summary = recording.summary.clone();
    let replay = recording.play_out().map_err(|cause| {
        let result = summary.result.map_or("unfinished".to_owned(), |result| {
            let verdict = if result.won { "won" } else { "lost" };
            format!("{verdict}, place {}, score {}", result.place, result.score)
        });
        let (file, mode, arena) = (path.display(), summary.mode.id(), &summary.arena);
        format!("cannot play {file} back: {cause}\nit records {mode} in {arena:?}: {result}")
    })?;
    let game = replay.simulation.viewer(SeatId::FIRST);
    let [cars, others] = cars_and_others(game, |id| BodyReport::of(game, id));
    // One that was cut short stops before its result, but still knows it.
    let result = ResultReport::of(game).map_or(json!(summary.result), |result| json!(result));
    let end = json!({
        "mode": summary.mode,
        "arena": summary.arena,
        "tick": game.tick(),
        "hash": hash_text(game.hash()),
        "player": game.car(),
        "result": result,
        "cut_short": summary.cut_short,
        "cars": cars,
        "others": others,
    });
    print_json(&end, out)
}
