//! What scripts promise: time, `state`, `list`, and the files that they write.

use glam::DVec3;
use tempfile::tempdir;

use crate::runner::{read, script};

#[test]
fn the_same_commands_at_the_same_ticks_give_the_same_hash_at_any_frame_rate() {
    let text = "start classic rink cars=12\nwait 2\nplace 11 0 0 0 5 0 1\nwait 3\nticks 7\nstate";
    let states = ["30", "60", "120", "144"].map(|fps| script(&["--fps", fps], text).remove(0));
    for state in &states {
        assert_eq!(state["tick"], 607);
        assert_eq!(state["hash"], states[0]["hash"]);
    }
}

#[test]
fn place_shows_at_once_and_passes_no_time() {
    let states = script(
        &[],
        "start classic rink\nstate\nplace 1 1 0 2 3 0 0 mass=2.5 coast\nstate",
    );
    let car = &states[1]["cars"][1];
    assert_eq!(
        (&states[1]["tick"], &states[1]["screen"]),
        (&0.into(), &"play".into())
    );
    assert_ne!(states[0]["hash"], states[1]["hash"]);
    assert_eq!(read::<DVec3>(&car["position"]).to_array(), [1.0, 0.0, 2.0]);
    assert_eq!((&car["heading"], &car["mass"]), (&90.0.into(), &2.5.into()));
    assert_ne!(car["screen"], states[0]["cars"][1]["screen"]);
}

#[test]
fn each_event_is_reported_once() {
    let text = "start classic rink cars=2
        place 0 -1 0 0 2 0 0 coast
        place 1 1 0 0 -2 0 0 coast
        ticks 60\nstate\nstate";
    let states = script(&[], text);
    let events = states[0]["events"].as_array().unwrap();
    let hits: Vec<_> = events.iter().filter(|it| it["kind"] == "car_hit").collect();
    assert_eq!((hits.len(), &states[0]["bounces"]), (1, &1.into()));
    assert_eq!(read::<Vec<u32>>(&hits[0]["cars"]), [0, 1]);
    assert!((32..=34).contains(&read::<u32>(&hits[0]["tick"])));
    assert_eq!(states[1]["events"].as_array().unwrap().len(), 0);
}

#[test]
fn everything_listed_can_be_started() {
    let list = script(&[], "list").remove(0);
    let modes = list["modes"].as_object().unwrap().iter();
    let starts = modes.flat_map(|(mode, arenas)| {
        let arenas = read::<Vec<String>>(arenas).into_iter();
        arenas.map(move |arena| format!("start {mode} {arena}"))
    });
    let events = read::<Vec<String>>(&list["events"]).into_iter();
    let lines: Vec<_> = starts
        .chain(events.map(|id| format!("event {id}")))
        .collect();
    let states = script(&[], &(lines.join("\nstate\n") + "\nstate"));
    assert!(states.len() > 40);
    for (line, state) in lines.iter().zip(states) {
        assert_eq!(
            (&state["screen"], &state["tick"]),
            (&"play".into(), &0.into()),
            "{line}"
        );
        let player = &state["cars"][read::<usize>(&state["player"])];
        assert!(
            player["screen"].is_array(),
            "the car is off screen after {line}"
        );
    }
}

#[test]
fn a_script_saved_on_windows_runs_like_any_other() {
    let windows = script(
        &[],
        "\u{feff}start classic rink\r\nticks 5 # five\r\n\r\nstate\r\n",
    );
    assert_eq!(windows, script(&[], "start classic rink\nticks 5\nstate"));
}

#[test]
fn sound_writes_the_mix_for_exactly_the_time_that_passes() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("mix.wav");
    script(
        &[],
        &format!(
            "start classic rink\nsound {}\nwait 0.5\nticks 30",
            file.display()
        ),
    );
    let mut wav = hound::WavReader::open(file).unwrap();
    assert_eq!(wav.duration(), wav.spec().sample_rate * 3 / 4);
    let peak = wav
        .samples::<i16>()
        .map(|it| it.unwrap().unsigned_abs())
        .max()
        .unwrap();
    assert!((300..32_767).contains(&peak), "{peak}");
}
