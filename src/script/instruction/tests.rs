use super::*;

fn parse(line: &str) -> Instruction {
    Instruction::parse(line).unwrap().unwrap()
}

#[test]
fn comments_and_blank_lines_are_nothing() {
    for line in ["", " \t\r", "# wait 1", "  #"] {
        assert_eq!(Instruction::parse(line), Ok(None));
    }
    assert_eq!(parse("\twait  1.5# seconds\r"), Instruction::Wait(1.5));
}

#[test]
fn a_path_may_have_spaces_in_it() {
    assert_eq!(
        parse("shot my rink.png "),
        Instruction::Write(Capture::Shot, "my rink.png".into())
    );
    for (option, cars, pickups) in [
        ("", None, false),
        ("  cars=12", Some(12), false),
        (" cars=2  pickups", Some(2), true),
    ] {
        let expected = Instruction::Start {
            mode: "classic".into(),
            arena: "my rink.toml".into(),
            cars,
            pickups,
        };
        assert_eq!(
            parse(&format!("start classic my rink.toml{option}")),
            expected
        );
    }
}

#[test]
fn the_options_of_place_come_in_any_order() {
    let expected = Instruction::Place(Placement {
        car: 2,
        position: vec3(1.0, 2.0, 3.0),
        velocity: vec3(4.0, 5.0, -6.0),
        mass: Some(3.0),
        coast: true,
    });
    assert_eq!(parse("place 2 1 2 3 4 5 -6 mass=3 coast"), expected);
    assert_eq!(parse("place 2 1 2 3 4 5 -6 coast mass=3"), expected);
}

#[test]
fn a_bad_line_is_refused_with_its_cause() {
    for (line, cause) in [
        ("jump", "unknown command \"jump\""),
        ("wait", "SECONDS is missing"),
        (
            "wait NaN",
            "SECONDS must be a number from 0 to 86400, not \"NaN\"",
        ),
        ("wait -1", "not \"-1\""),
        ("wait 1e300", "not \"1e300\""),
        ("wait 1 2", "unexpected \"2\""),
        ("ticks 1.5", "N must be a whole number"),
        ("tap 1 inf", "Y must be"),
        ("resize 100000 1", "W must be"),
        ("state now", "unexpected \"now\""),
        ("start classic", "ARENA is missing"),
        (
            "start classic rink cars=0",
            "cars must be a whole number from 1 to 1000",
        ),
        ("start classic rink cars=1001", "not \"1001\""),
        ("start classic rink laps=2", "unexpected \"laps=2\""),
        ("place 0 0 0 0 0 0", "VZ is missing"),
        ("place 0 0 0 0 0 0 0 mass=0", "mass must be"),
        ("place 0 0 0 0 0 0 0 mass=1 mass=2", "unexpected \"mass=2\""),
        ("\u{1b}[2J", "\"\\u{1b}[2J\""),
    ] {
        let error = Instruction::parse(line).unwrap_err();
        assert!(error.contains(cause), "{line}: {error}");
    }
}

#[test]
fn the_manual_lists_every_command() {
    let manual = include_str!("../../../docs/scripting.md");
    for (usage, _) in COMMANDS {
        assert!(manual.contains(&format!("`{usage}`")), "{usage}");
    }
}
