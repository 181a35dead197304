//! Bad input gets a message that names the cause, and never a panic.

use std::fs;
use std::io::Write;

use tempfile::tempdir;

use crate::runner::{feed, refusal, sparkrink};

fn assert_names(message: &str, parts: &[&str]) {
    for part in parts {
        assert!(message.contains(part), "{part:?} is not in: {message}");
    }
}

#[test]
fn a_bad_script_line_is_named_by_file_line_and_cause() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("bad.script");
    let lines: [(&[u8], &str); 12] = [
        (b"fly 1", "unknown command \"fly\""),
        (b"tap 1", "Y is missing"),
        (b"wait NaN", "\"NaN\""),
        (b"wait \xff", "not UTF-8"),
        (b"press eject", "no widget \"eject\""),
        (b"start chess rink", "unknown mode \"chess\""),
        (b"start classic mars", "unknown arena \"mars\""),
        (b"start classic moon.toml", "moon.toml: cannot be read"),
        (b"start stunt rink", "does not suit stunt"),
        (b"event picnic", "unknown event \"picnic\""),
        (b"place 4 0 0 0 0 0 0", "no car 4"),
        (
            b"record no/such/folder/match",
            "cannot write no/such/folder/match",
        ),
    ];
    for (line, cause) in lines {
        fs::write(&file, [b"start classic rink\n\n# note\n", line].concat()).unwrap();
        let output = feed(sparkrink(&["script"]).arg(&file), "");
        assert_names(&refusal(&output), &["bad.script:4: ", cause]);
    }
}

#[test]
fn a_bad_option_is_named() {
    for (option, value) in [
        ("--size", "1080"),
        ("--size", "0x100"),
        ("--size", "99999999999x1"),
        ("--scale", "NaN"),
        ("--scale", "-1"),
        ("--fps", "0"),
        ("--fps", "inf"),
        ("--insets", "1,2,3"),
        ("--insets", "-1,0,0,0"),
        ("--seed", "-1"),
        ("--data-dir", "Cargo.toml"),
    ] {
        let output = feed(&mut sparkrink(&["script", "-", option, value]), "");
        assert_names(&refusal(&output), &[option, value]);
    }
}

#[test]
fn a_file_that_is_missing_or_of_another_kind_is_named() {
    for command in ["script", "check", "replay"] {
        for file in [
            "no-such-file.toml",
            "src",
            "Cargo.lock",
            env!("CARGO_BIN_EXE_sparkrink"),
        ] {
            assert_names(
                &refusal(&feed(&mut sparkrink(&[command, file]), "")),
                &[file],
            );
        }
    }
}

#[test]
fn a_line_without_end_is_refused_without_being_read_whole() {
    let output = feed(&mut sparkrink(&["script", "-"]), vec![b'x'; 1 << 20]);
    assert_names(&refusal(&output), &["<stdin>:1: ", "longer than"]);
}

#[test]
fn a_missing_gpu_stops_only_the_shot() {
    let mut command = sparkrink(&["script", "-"]);
    // This backend is not built into the game on any system.
    let output = feed(
        command.env("WGPU_BACKEND", "dx12"),
        "state\nshot unwritten.png",
    );
    assert_names(&refusal(&output), &["<stdin>:2: ", "GPU"]);
    assert!(output.stdout.starts_with(b"{"));
}

#[test]
fn closed_pipes_end_the_script_without_a_panic() {
    let mut child = sparkrink(&["script", "-"]).spawn().unwrap();
    drop((child.stdout.take(), child.stderr.take()));
    child.stdin.take().unwrap().write_all(b"state\n").unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(1));
}
