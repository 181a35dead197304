//! Arenas built by touch alone and sent to a fresh install, and arenas from strangers.

use std::fs;

use serde_json::Value;
use tempfile::tempdir;

use crate::runner::{Game, feed, read, refusal, shows, sparkrink};

const PHONE: [&str; 4] = ["--size", "393x852", "--scale", "1"];

/// Runs a script that builds and copies an arena, and has a fresh install paste it and press Play.
/// Gives that install, and the arena's file.
fn build_and_send(name: &str) -> (Game, String) {
    let script = fs::read_to_string(format!("tests/scripts/build-{name}.script")).unwrap();
    let commands = Vec::from_iter(
        script
            .lines()
            .filter_map(|it| it.split(' ').next())
            .filter(|it| !["", "#", "wait", "move", "up"].contains(it)),
    );
    assert!(
        commands
            .iter()
            .all(|it| ["press", "tap", "swipe", "down"].contains(it)),
        "{commands:?}"
    );
    assert!(commands.len() < 40, "{} touches", commands.len());
    let message: String = read(&Game::launch(&PHONE).run(&script)["shared"]);
    assert!(message.len() < 1000, "{message}");

    let mut friend = Game::launch(&PHONE);
    let state = friend.run(&format!(
        "press create\npress paste\nclipboard {}\npress play",
        message.replace('\n', " ")
    ));
    assert_eq!(
        (&state["screen"], &state["mode"]),
        (&Value::from("play"), &Value::from(name))
    );
    let file = feed(&mut sparkrink(&["decode", "-"]), &message).stdout;
    (friend, String::from_utf8(file).unwrap())
}

#[test]
fn a_knockout_arena_is_built_by_touch_and_played_on_a_fresh_install() {
    let (mut friend, file) = build_and_send("knockout");
    for piece in [
        "[[wall]]",
        "railing",
        "[[ramp]]",
        "[[bumper]]",
        "ice",
        "######",
        "theme = \"cake\"",
    ] {
        assert!(file.contains(piece), "no {piece} in {file}");
    }
    assert_eq!(friend.run("wait 200")["screen"], "result");
}

#[test]
fn a_stunt_course_with_a_loop_is_built_by_touch_and_finished_on_a_fresh_install() {
    let (mut friend, file) = build_and_send("stunt");
    assert!(file.contains("[[loop]]"), "{file}");
    let mut highest = 0.0_f64;
    for _ in 0..200 {
        let state = friend.run("tap 196 330\nwait 0.15");
        highest = highest.max(read::<[f64; 3]>(&state["cars"][0]["position"])[1]);
        if state["screen"] == "result" {
            return assert!(
                highest > 5.0 && shows(&state, "Send"),
                "{highest} {}",
                state["labels"]
            );
        }
    }
    panic!("it was never finished");
}

#[test]
fn a_table_is_built_and_solved_by_touch_and_cleared_on_a_fresh_install() {
    let (mut friend, file) = build_and_send("trickshot");
    assert!(file.contains("[[solution]]"), "{file}");
    assert!(shows(
        &friend.run("wait 1\nswipe 340 813 170 813 0.3\nwait 6"),
        "Gold"
    ));
}

#[test]
fn encode_and_decode_undo_each_other_and_name_what_is_wrong() {
    let run = |arguments: &[&str]| feed(&mut sparkrink(arguments), "");
    let code = String::from_utf8(run(&["encode", "assets/arenas/coaster.toml"]).stdout).unwrap();
    let file = tempdir().unwrap();
    let path = file.path().join("back.toml");
    fs::write(
        &path,
        run(&["decode", "Try", &code[..50], &code[50..]]).stdout,
    )
    .unwrap();
    assert_eq!(
        run(&["encode", path.to_str().unwrap()]).stdout,
        code.as_bytes()
    );
    assert!(refusal(&run(&["decode", &code[..200]])).contains("cut short"));
    assert!(
        refusal(&run(&["encode", "assets/templates/course.toml"]))
            .contains("stunt needs a checkpoint")
    );
}

fn check(text: &str) -> std::process::Output {
    let folder = tempdir().unwrap();
    let path = folder.path().join("arena.toml");
    fs::write(&path, format!("format = 1\nname = 'Test'\n{text}")).unwrap();
    feed(&mut sparkrink(&["check", path.to_str().unwrap()]), "")
}

#[test]
fn check_refuses_what_cannot_start_or_cannot_be_drawn() {
    let fence =
        Vec::from_iter((0..200).map(|it| format!("[{}, 0, {}]", 960 - it % 2 * 1920, 10 + it)))
            .join(", ");
    let ramps = "{ at = [0, 0, -500], heading = 0, length = 1000, width = 1000, height = 340 },";
    let pile = "{ at = [3, 0, 3], radius = 0.1, height = 0.1 },".repeat(400);
    for (text, cause) in [
        ("modes = ['knockout']\nbox = [{ min = [-0.8, -1, -0.8], max = [0.8, 0, 0.8] }]\nspawn = [{ at = [0, 0, 0] }]".to_owned(), "knockout cannot start"),
        (format!("box = [{{ min = [-1000, -1, -20], max = [1000, 0, 220] }}]\nwall = [{{ role = 'fence', piece = 96, points = [{fence}] }}]\nspawn = [{{ at = [0, 0, 0] }}]"), "triangles"),
        (format!("ramp = [{}]\nspawn = [{{ at = [0, 170.1, 0] }}]", ramps.repeat(10)), "has room for 1"),
        (format!("ramp = [{}]\nspawn = [{{ at = [0, 170.1, 0] }}]", ramps.repeat(4000)), "on top of one another"),
        (format!("bed = [9, 9]\ndisc = [{pile}]\nspawn = [{{ at = [0, 0, 0] }}]"), "lie together"),
    ] {
        let message = refusal(&check(&text));
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn the_busiest_arena_that_check_accepts_is_drawn_within_the_budget() {
    for (mode, theme) in [
        ("knockout", "pier"),
        ("livewire", "rink"),
        ("stunt", "glacier"),
    ] {
        let arena = |bumpers: usize| {
            let bumpers = (0..bumpers).map(|it| {
                format!(
                    "{{ at = [{}, 0, {}], radius = 0.3 }},",
                    it as i32 % 14 - 7,
                    it as f32 / 28.0
                )
            });
            let finish = "zone = [{ name = 'end', role = 'checkpoint', min = [5, 0, -11], max = [7, 2, -10] }]";
            format!(
                "modes = ['{mode}']\ntheme = '{theme}'\nbed = [16, 24]\n{finish}\nspawn = [{{ at = [0, 0, -8] }}]\nbumper = [{}]",
                String::from_iter(bumpers)
            )
        };
        let most = Vec::from_iter(1..300).partition_point(|&it| check(&arena(it)).status.success());
        assert!((10..299).contains(&most), "{most}");
        let folder = tempdir().unwrap();
        let (path, shot) = (
            folder.path().join("busy.toml"),
            folder.path().join("shot.png"),
        );
        fs::write(&path, format!("format = 1\nname = 'Busy'\n{}", arena(most))).unwrap();
        let mut game = Game::launch(&["--size", "426x196", "--scale", "0.5"]);
        game.send(&format!("start {mode} {} cars=8 pickups", path.display()));
        for _ in 0..4 {
            let state = game.run(&format!("press view\nwait 1\nshot {}", shot.display()));
            let triangles: u32 = read(&state["frame"]["triangles"]);
            println!("{mode} {most} {triangles}");
            assert!(
                triangles <= 100_000,
                "{mode}, {most} bumpers: {triangles} in {}",
                state["view"]
            );
        }
    }
}

#[test]
fn codes_of_every_kind_and_version_still_open() {
    for (file, words) in [
        ("1-arena", "name = \"My Island\""),
        ("1-table", "[[solution]]"),
        ("1-run", "verified: a run of 9.02 s"),
        ("1-shots", "verified: cleared in 1"),
    ] {
        let message = fs::read(format!("tests/fixtures/codes/{file}.txt")).unwrap();
        let opened =
            String::from_utf8(feed(&mut sparkrink(&["decode", "-"]), message).stdout).unwrap();
        assert!(opened.contains(words), "{file}: {opened}");
    }
}
