//! Recording files: the script command `record`, and `sparkrink replay`.

use std::io::Write;
use std::path::Path;

use serde_json::json;

use super::Error;
use super::report::{BodyReport, cars_and_others, hash_text, print_json};
use crate::game::Recording;
use crate::store::{self, Slot};

/// The version covers the summary alone. The part that changes with the physics carries its own.
const RECORDING: Slot = Slot::packed("recording", 1);

pub fn write(recording: &Recording, path: &Path) -> Result<(), Error> {
    let bytes = RECORDING
        .encode(recording)
        .map_err(|cause| Error::writing(path, cause))?;
    std::fs::write(path, bytes).map_err(|cause| Error::writing(path, cause))
}

/// Plays a recording back. If it cannot be played, the error still gives its result.
pub fn replay(path: &Path, out: &mut impl Write) -> Result<(), Error> {
    let bytes = store::read_file(path).map_err(|cause| Error::reading(path, cause))?;
    let recording: Recording = RECORDING
        .decode(&bytes)
        .map_err(|cause| Error::reading(path, cause))?;
    let summary = &recording.summary;
    let replay = recording.play_out().map_err(|cause| {
        let result = summary.result.map_or("unfinished".to_owned(), |result| {
            let verdict = if result.won { "won" } else { "lost" };
            format!("{verdict}, place {}, score {}", result.place, result.score)
        });
        let (file, mode, arena) = (path.display(), summary.mode.id(), &summary.arena);
        format!("cannot play {file} back: {cause}\nit records {mode} in {arena:?}: {result}")
    })?;
    let game = replay.game();
    let [cars, others] = cars_and_others(game, |id| BodyReport::of(game, id));
    let end = json!({
        "mode": summary.mode,
        "arena": summary.arena,
        "tick": game.tick(),
        "hash": hash_text(game.hash()),
        "player": game.player(),
        "result": game.outcome(),
        "cars": cars,
        "others": others,
    });
    print_json(&end, out)
}
