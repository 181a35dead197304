//! Recording files and `sparkrink replay`.

use std::fs;
use std::path::Path;
use std::process::Output;

use tempfile::NamedTempFile;

use crate::runner::{feed, printed, refusal, script, sparkrink};

/// Runs a script and records its match. Gives the file and the last state.
fn record(lines: &str) -> (NamedTempFile, serde_json::Value) {
    let file = NamedTempFile::new().unwrap();
    let text = format!("{lines}\nrecord {}\nstate", file.path().display());
    (file, script(&["--seed", "7"], &text).remove(0))
}

fn replay(file: &Path) -> Output {
    feed(sparkrink(&["replay"]).arg(file), "")
}

/// Changes some text inside a stored file, and puts its checksum right.
fn forge(file: &Path, old: &str, new: &str) {
    let mut body = fs::read(file)
        .unwrap()
        .split_off("sparkrink 00000000".len());
    let start = body
        .windows(old.len())
        .position(|it| it == old.as_bytes())
        .unwrap();
    body[start..][..old.len()].copy_from_slice(new.as_bytes());
    let heading = format!("sparkrink {:08x}", crc32fast::hash(&body));
    fs::write(file, [heading.as_bytes(), &body].concat()).unwrap();
}

#[test]
fn a_recording_replays_to_the_same_tick_and_hash() {
    let (file, state) = record(
        "start knockout pier\ntap 500 1000\nwait 1\npress dash\nplace 2 0 0 0 1 0 0\nwait 2",
    );
    let replayed = printed(&replay(file.path())).remove(0);
    assert_eq!(
        (&replayed["tick"], &replayed["hash"]),
        (&state["tick"], &state["hash"])
    );
}

#[test]
fn a_damaged_or_newer_recording_is_refused_with_the_reason() {
    let (file, _) = record("start classic rink\nticks 10");
    forge(file.path(), "recording 2", "recording 9");
    assert!(refusal(&replay(file.path())).contains("format 9"));
    let bytes = fs::read(&file).unwrap();
    fs::write(&file, &bytes[..bytes.len() - 1]).unwrap();
    assert!(refusal(&replay(file.path())).contains("damaged"));
}

#[test]
fn a_replay_that_diverges_names_the_first_checkpoint() {
    let (file, _) = record("start classic rink\nticks 400");
    forge(file.path(), "heading = 45", "heading = 46");
    assert!(refusal(&replay(file.path())).contains("tick 120"));
}

#[test]
fn a_recording_made_under_other_physics_gives_its_result_and_says_why_it_cannot_play() {
    let message = refusal(&replay(Path::new("tests/fixtures/other-physics.recording")));
    assert!(message.contains("version 0 of the physics"), "{message}");
    assert!(
        message.contains("stunt") && message.contains("won"),
        "{message}"
    );
}

#[test]
fn ninety_seconds_of_dragging_record_in_under_64_kb() {
    let drag = (0..2700).map(|step| format!("move 1 {} 1100\nticks 4\n", 300 + step % 499));
    let (file, state) = record(&format!(
        "start classic rink\ndown 1 300 1100\n{}",
        drag.collect::<String>()
    ));
    assert_eq!(state["tick"], 90 * 120);
    assert!((5_000..64_000).contains(&fs::metadata(file).unwrap().len()));
}
