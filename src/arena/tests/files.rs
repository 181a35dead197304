use super::{BARE, SPAWN, floor_with};
use crate::arena::error::ArenaError;
use crate::arena::{Arena, Role, builtin};

#[track_caller]
fn assert_refused(result: Result<Arena, ArenaError>, line: usize, cause: &str) {
    let message = result.map(|arena| arena.name).unwrap_err().to_string();
    assert!(
        message.starts_with(&format!("test.toml:{line}: ")) && message.contains(cause),
        "{message}"
    );
}

fn load(bytes: &[u8]) -> Result<Arena, ArenaError> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    Arena::load(file.path())
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let clean = builtin("rink")
        .unwrap()
        .source
        .replace("The Rink", "Manège à Zürich");
    let expected = Arena::parse(&clean, "clean").unwrap();
    let utf16: Vec<u8> = format!("\u{feff}{clean}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let decimals = clean
        .replace("[1, 0, 1]", "[1.0, 0.0, 1e0]")
        .replace("format = 1", "format = 1.0");
    assert_ne!(decimals, clean);
    for bytes in [
        format!("\u{feff}{clean}").into_bytes(),
        clean.replace('\n', "\r\n").into(),
        clean.replace('\n', "\r").into(),
        decimals.into(),
        utf16,
    ] {
        let arena = load(&bytes).unwrap();
        assert_eq!(arena.name, "Manège à Zürich");
        assert_eq!(
            (&arena.terrain.blocks, &arena.spawns),
            (&expected.terrain.blocks, &expected.spawns)
        );
    }
}

#[test]
fn a_bad_table_is_refused_with_its_line_and_cause() {
    let cases = [
        (
            "[[box]]\nmin = [0, 0, 0]\nmaks = [1, 1, 1]",
            9,
            "unknown key `maks`",
        ),
        ("[[spawn]]\nat\u{a0}= [0, 0, 0]", 8, "at\\u{a0}= [0"),
        ("[[boxes]]", 7, "unknown key `boxes`"),
        ("[[box]]\nmin = [0, 0, 0]", 7, "missing key `max`"),
        (
            "[[box]]\nmin = [0, nan, 0]\nmax = [1, 1, 1]",
            8,
            "NaN is not a finite number",
        ),
        (
            "[[box]]\nmin = [0, 0, 0]\nmax = [1e30, 1, 1]",
            9,
            "limit of ±1000",
        ),
        ("[[box]]\nmin = [0, 0]\nmax = [1, 1, 1]", 8, "three numbers"),
        (
            "[[box]]\nmin = [0, 2, 0]\nmax = [1, 1, 1]",
            7,
            "inside out or flat: min must be less than max, but y runs from 2 to 1",
        ),
        (
            "[[box]]\nmin = [0, 0, 0]\nmax = [2, 1, 2]\n[[spawn]]\nat = [1, 0, 1]",
            10,
            "inside a wall",
        ),
        ("[[spawn]]\nat = [0, -0.5, 0]", 7, "under the floor"),
        ("[[spawn]]\nat = [300, 0, 0]", 7, "no ground under"),
        (
            "[[track]]\npoints = [[0, 0, 0]]\nwidth = 3",
            7,
            "at least 2 points",
        ),
        (
            "[[track]]\npoints = [[0, 0, 0], [0, 0, 0]]\nwidth = 3",
            7,
            "points 1 and 2",
        ),
        (
            "[[track]]\npoints = [[0, 0, 0], [0, 9, 0]]\nwidth = 3",
            7,
            "stands on end",
        ),
        (
            "[[track]]\npoints = [[0, 0, 0], [0, 0, 9], [0, 0, 0]]\nwidth = 3",
            7,
            "doubles back",
        ),
        (
            "[[track]]\npoints = [[0, 0, 0], [0, 0, 9]]\nwidth = -3",
            9,
            "at least 0.01 m",
        ),
        (
            "[[loop]]\nat = [0, 0, 0]\nradius = 0.3\nwidth = 2",
            7,
            "radius must be at least 1 m",
        ),
        (
            "[[tiles]]\nat = [0, 0, 0]\nsize = 2\nrows = ['##', '#x']",
            7,
            "row 2",
        ),
        (
            "[[wall]]\npoints = [[0, 0, 0], [900, 0, 0]]\npiece = 0.01",
            7,
            "limit of 4096 blocks",
        ),
        (
            "[[zone]]\nname = 'a'\nrole = 'goal'\nmin = [0, 0, 0]\nmax = [1, 1, 1]",
            7,
            "team",
        ),
        ("[[patch]]\nat = [0, 0, 0]\nsurface = 'lava'", 9, "`lava`"),
    ];
    for (tables, line, cause) in cases {
        assert_refused(floor_with(tables), line, cause);
    }
}

#[test]
fn a_bad_header_is_refused_with_its_line_and_cause() {
    let with = |from, to| Arena::parse(&format!("{BARE}{SPAWN}").replace(from, to), "test.toml");
    assert_refused(
        with("format = 1", "format = 2\nhover = true"),
        1,
        "format 2 is newer",
    );
    assert_refused(with("format = 1", ""), 1, "missing key `format`");
    assert_refused(
        with("\"Test\"", "\"Test\"\ngravity = -9.81"),
        3,
        "gravity pulls down",
    );
    assert_refused(
        with("\"Test\"", "\"Test\"\nmodes = ['golf']"),
        3,
        "unknown mode \"golf\"",
    );
    assert_refused(with("Test", "\\u001b[2J"), 2, "one line");
    assert_refused(with(SPAWN, ""), 2, "add a [[spawn]]");
}

#[test]
fn limits_are_refused_by_name() {
    let zones = "[[zone]]\nname = 'z'\nmin = [0, 0, 0]\nmax = [1, 1, 1]\n".repeat(65);
    assert_refused(floor_with(&zones), 7 + 64 * 4, "limit of 64");
    assert!(
        load(&vec![b'#'; 2 << 20])
            .unwrap_err()
            .cause
            .contains("limit of 1024 KB")
    );
    let latin = load(b"format = 1\nname = \"Man\xe8ge\"").unwrap_err();
    assert!(latin.line == Some(2) && latin.cause.contains("UTF-8"));
}

#[test]
fn plain_boxes_are_given_the_roles_that_they_look_like() {
    let boxes = "[[box]]\nmin = [0, 0, 0]\nmax = [4, 0.2, 4]\n[[box]]\nmin = [9, 0, 0]\nmax = [9.5, 0.5, 9]";
    assert_eq!(
        floor_with(boxes).unwrap().roles,
        [Role::Floor, Role::Step, Role::Wall]
    );
}

#[test]
fn the_manuals_example_is_a_valid_arena() {
    let manual = include_str!("../../../docs/arenas.md");
    let example = manual
        .split("```")
        .nth(1)
        .unwrap()
        .trim_start_matches("toml");
    assert_eq!(
        Arena::parse(example, "arenas.md")
            .unwrap()
            .terrain
            .roads
            .len(),
        1
    );
}
