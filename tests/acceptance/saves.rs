//! Saves through the binary: kills, a full disk, damage, and the files of earlier versions.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::Value;
use tempfile::tempdir;

use crate::runner::{
    Game, SIZE, copy_of, feed, middle_of, printed, read, repeats, script, shows_a_notice,
};

/// Plays a little and is sent to the background, which saves the match.
const INTERRUPTED: &str = "start knockout pier\nwait 0.5\nsuspend\nstate";
const PLAY_ON: &str = "resume\npress resume\nticks 10\nsuspend\n";

fn launch(folder: &Path, text: &str) -> Value {
    script(&["--data-dir", folder.to_str().unwrap()], text).remove(0)
}

fn assert_offers(state: &Value, saved: &Value) {
    assert_eq!(
        (&state["screen"], &state["hash"]),
        (&"paused".into(), &saved["hash"])
    );
}

#[test]
fn a_match_interrupted_by_a_kill_comes_back_paused_and_plays_on_the_same() {
    let folder = tempdir().unwrap();
    let mut game = Game::launch_in(folder.path());
    let saved = game.run("start knockout pier\nwait 1\nsuspend");
    drop(game);
    assert_offers(&launch(folder.path(), "state"), &saved);

    let resumed = launch(folder.path(), "ticks 0\nback\nticks 240\nstate");
    let unbroken = script(
        &[],
        &format!("start knockout pier\nticks {}\nstate", resumed["tick"]),
    );
    assert_eq!(resumed["hash"], unbroken[0]["hash"]);
}

/// `SPARKRINK_KILLS` sets how many must land during a write. Timing decides only how many tries
/// that takes, and where in a write each lands.
#[test]
fn kills_during_saving_leave_a_readable_save_every_time() {
    let folder = tempdir().unwrap();
    let partial = folder.path().join("match.partial");
    let mut random = Pcg32::seed_from_u64(1);
    let mut saved_tick: u64 =
        read(&launch(folder.path(), "start classic rink\nsuspend\nstate")["tick"]);
    let (wanted, mut kills, mut unfinished) = (repeats("SPARKRINK_KILLS", 6), 0, 0);
    loop {
        let mut game = Game::launch_in(folder.path());
        let state = game.run("");
        assert_eq!(state["screen"], "paused");
        assert!(!shows_a_notice(&state) && read::<u64>(&state["tick"]) >= saved_tick);
        if unfinished == wanted {
            break;
        }
        assert!(
            kills < 50 * wanted,
            "only {unfinished} of {kills} kills landed during a write"
        );

        // This save finishes, and takes with it whatever the last kill left.
        saved_tick = read(&game.run(PLAY_ON)["tick"]);
        assert!(!partial.exists());
        game.send(&PLAY_ON.repeat(50));
        let give_up = Instant::now() + Duration::from_secs(1);
        while !partial.exists() && Instant::now() < give_up {}
        let moment = Instant::now() + Duration::from_micros(random.random_range(0..600));
        while Instant::now() < moment {}
        drop(game);
        kills += 1;
        unfinished += u32::from(partial.exists());
    }
    println!("{unfinished} of {kills} kills left a write unfinished");
}

#[test]
fn a_full_disk_costs_only_the_latest_change_and_the_player_is_told() {
    let folder = tempdir().unwrap();
    let saved = launch(folder.path(), INTERRUPTED);
    // With a file size limit of nothing, files can be made and every write to one fails.
    let mut command = Command::new("sh");
    command
        .args([
            "-c",
            r#"trap "" XFSZ; ulimit -f 0; exec "$0" script - --data-dir "$1""#,
        ])
        .args([Path::new(env!("CARGO_BIN_EXE_sparkrink")), folder.path()])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let state = printed(&feed(
        &mut command,
        format!("{PLAY_ON}resume\nwait 0.1\nstate"),
    ))
    .remove(0);
    assert!(shows_a_notice(&state));
    assert_ne!(state["hash"], saved["hash"]);
    assert_offers(&launch(folder.path(), "state"), &saved);
}

#[test]
fn a_damaged_save_gives_way_to_the_previous_one_and_the_player_is_told() {
    let folder = tempdir().unwrap();
    let saved = launch(folder.path(), &format!("{INTERRUPTED}\n{PLAY_ON}"));
    let file = folder.path().join("match.save");
    let mut bytes = fs::read(&file).unwrap();
    bytes[100] ^= 1;
    fs::write(file, &bytes).unwrap();

    let state = launch(folder.path(), "state");
    assert_offers(&state, &saved);
    assert!(shows_a_notice(&state));
    assert_eq!(
        fs::read(folder.path().join("match.damaged-1")).unwrap(),
        bytes
    );
}

#[test]
fn the_saves_of_every_earlier_version_still_open() {
    let versions = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/saves");
    for version in fs::read_dir(versions).unwrap() {
        let folder = copy_of(&version.unwrap().path());
        let mut game = Game::launch_in(folder.path());
        let paused = game.run("");
        assert_eq!(
            (&paused["screen"], &paused["tick"]),
            (&"paused".into(), &240.into())
        );
        assert_eq!(game.run("back\nticks 120")["tick"], 360);

        let play = game.run("start stunt coaster");
        assert!(
            read::<Vec<String>>(&play["labels"]).contains(&"0:01.51".into()),
            "the ghost's time"
        );
        assert!(
            middle_of(&play, "dash").x < SIZE.x / 2.0,
            "the layout is left-handed"
        );
        let career = game.run("back\npress quit\npress career");
        assert!(
            read::<Vec<String>>(&career["labels"]).contains(&"3".into()),
            "three stars"
        );
        assert!(!shows_a_notice(&game.run("back")));
        assert_eq!(
            fs::read_dir(&folder).unwrap().filter(is_set_aside).count(),
            0
        );
    }
}

fn is_set_aside(file: &std::io::Result<fs::DirEntry>) -> bool {
    file.as_ref()
        .unwrap()
        .file_name()
        .to_string_lossy()
        .contains("damaged")
}

#[test]
fn a_match_of_every_mode_can_be_resumed() {
    for (mode, arenas) in script(&[], "list")[0]["modes"].as_object().unwrap() {
        let folder = tempdir().unwrap();
        let arena = arenas[0].as_str().unwrap();
        let text = format!("start {mode} {arena}\ntap 500 900\nwait 3\nsuspend\nstate");
        let saved = launch(folder.path(), &text);
        assert_offers(&launch(folder.path(), "state"), &saved);
    }
}
