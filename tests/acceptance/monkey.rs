//! A seeded monkey at the controls. `SPARKRINK_MONKEY_INPUTS` sets how many inputs it sends.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::Path;

use glam::{DVec2, dvec2};
use lzma_rust2::{LzmaOptions, LzmaWriter};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::Value;
use tempfile::NamedTempFile;

use crate::runner::{Game, SIZE, copy_of, middle_of, read, repeats, words};

/// Inputs between looks at the screen, and looks between inspections.
const BURST: u32 = 5;
const BURSTS_IN_A_ROUND: u32 = 100;
const FINGERS: [u64; 5] = [0, 1, 2, 77, u64::MAX];
const SIDES: [u32; 8] = [0, 1, 90, 880, 1080, 1560, 2400, 16_384];
const KEYS: [&str; 8] = [
    "ArrowUp",
    "KeyA",
    "Space",
    "ShiftLeft",
    "KeyE",
    "KeyV",
    "KeyR",
    "KeyP",
];
/// The buttons that lead towards the title, best first.
const WAYS_OUT: [&str; 7] = [
    "dismiss", "quit", "back", "pause", "edit", "finish", "continue",
];
/// Kilobytes by which the second half of a run may outgrow the first, for the allocator's slack.
const GROWTH_ALLOWED: u64 = 16 * 1024;

struct Monkey {
    random: Pcg32,
    size: DVec2,
}

impl Monkey {
    fn input(&mut self, state: &Value) -> String {
        let finger = FINGERS.choose(&mut self.random).unwrap();
        let pixel = words(self.pixel(state));
        match self.random.random_range(0..100) {
            0..22 => format!("down {finger} {pixel}"),
            22..34 => format!("move {finger} {pixel}"),
            34..40 => {
                let way = ["down", "up"].choose(&mut self.random).unwrap();
                format!("key{way} {}", KEYS.choose(&mut self.random).unwrap())
            }
            40..60 => format!("up {finger}"),
            60..64 => format!("cancel {finger}"),
            64..76 => format!("down {finger} {pixel}\nup {finger}"),
            76..86 => "wait 0.017".to_owned(),
            86..88 => format!(
                "lag {}",
                [0.0, 0.3, 86_400.0].choose(&mut self.random).unwrap()
            ),
            88..90 => "back".to_owned(),
            90 => "suspend".to_owned(),
            91 => "blur".to_owned(),
            92 => "focus".to_owned(),
            93 => {
                let [width, height] = [(); 2].map(|()| *SIDES.choose(&mut self.random).unwrap());
                self.size = dvec2(width.into(), height.into());
                format!("resize {width} {height}")
            }
            _ => "resume".to_owned(),
        }
    }

    /// Often on a button, sometimes on a car, and otherwise anywhere on or near the screen.
    fn pixel(&mut self, state: &Value) -> DVec2 {
        let mut one_of = |key: &str| state[key].as_array()?.choose(&mut self.random);
        let (widget, car) = (one_of("widgets"), one_of("cars"));
        let aimed = match self.random.random_range(0..10) {
            0..4 => widget.map(|widget| middle_of(state, widget["id"].as_str().unwrap())),
            4 => car.and_then(|car| read(&car["screen"])),
            _ => None,
        };
        let anywhere = [(); 2].map(|()| self.random.random_range(-0.1..1.1));
        aimed.unwrap_or(DVec2::from(anywhere) * self.size)
    }
}

/// Buttons that lead from the title to where blind tapping would seldom reach.
const ROUTES: [&str; 18] = [
    "",
    "quick-play",
    "career",
    "garage tab-hat",
    "settings",
    "settings language",
    "create replays",
    "create arena-1 share",
    "create arena-1 delete",
    "create arena-1 edit details",
    "create new template-island",
    "create new template-course pieces",
    "create new template-table",
    "together join",
    "together one-screen",
    "together one-screen start",
    "trick-shots",
    "gauntlet",
];

/// Follows a route as far as it goes, since the monkey may have filled the shelf or emptied it.
fn follow(game: &mut Game, route: &str) {
    let mut state = game.run("");
    for id in route.split_whitespace() {
        if state["tree"]
            .as_array()
            .unwrap()
            .iter()
            .any(|it| it["id"] == id)
        {
            state = game.run(&format!("press {id}"));
        }
    }
}

/// Sends every car but the player's off the floor, until the match has been won.
fn win(game: &mut Game, start: &str) -> Value {
    let mut state = game.run(start);
    while state["screen"] == "play" {
        let cars = state["cars"].as_array().unwrap().iter().skip(1);
        let falls = cars
            .filter(|it| it["in_play"] == true)
            .map(|it| format!("place {} 0 -40 0 0 0 0\n", it["id"]));
        state = game.run(&(String::from_iter(falls) + "ticks 240"));
    }
    state
}

/// A bundle of one empty page, since a room shows its QR code only if it has a site.
fn blank_site() -> NamedTempFile {
    let mut file = NamedTempFile::new().unwrap();
    writeln!(file, env!("CARGO_PKG_VERSION")).unwrap();
    let pages = postcard::to_allocvec(&vec![("index.html", "")]).unwrap();
    let mut packer = LzmaWriter::new_use_header(file, &LzmaOptions::with_preset(0), None).unwrap();
    packer.write_all(&pages).unwrap();
    packer.finish().unwrap()
}

/// Hosts a room on loopback, with a guest who is ready and then falls silent.
fn host(game: &mut Game) -> Game {
    fn until(games: &mut [&mut Game], is_done: impl Fn(&Value) -> bool) -> Value {
        let mut look = || {
            games
                .iter_mut()
                .map(|it| it.run("wait 0.05"))
                .last()
                .unwrap()
        };
        (0..400).map(|_| look()).find(is_done).unwrap()
    }
    game.run("press together\npress host-nearby");
    let room = until(&mut [game], |it| it["room"]["you"].is_number());
    let code: String = read(&room["room"]["code"]);
    let letters = String::from_iter(code.chars().map(|it| format!("press letter-{it}\n")));
    let mut guest = Game::launch(&[]);
    guest.run(&format!(
        "press together\npress join\npress code\n{letters}press done"
    ));
    until(&mut [game, &mut guest], |it| it["room"]["you"].is_number());
    guest.run("press ready\nwait 0.05");
    until(&mut [game], |it| {
        it["room"]["players"][1]["is_ready"] == true
    });
    guest
}

/// Begins a round. A guest that it brings must be kept until the round is over.
fn open(game: &mut Game, round: usize, event: &str) -> Option<Game> {
    match round % (ROUTES.len() + 11) {
        0..=2 => _ = game.run(&format!("event {event}")),
        3 => _ = win(game, "start gauntlet rink"),
        4 => {
            let into_a_vent = "tap 540 1200\nplace 0 0 0 1.2 0 0 6\nplace 1 0 0 2.6 0 0 0.01\nticks 20\n\
                               place 0 0 0 0 0 0 0 coast\nticks 480\n";
            game.run(&format!(
                "event crown-duel\nticks 120\n{}",
                into_a_vent.repeat(3)
            ));
            follow(game, "ending");
        }
        5 => {
            win(game, "start knockout pier");
            game.run("press replay");
        }
        6 => return Some(host(game)),
        7 => {
            let guest = host(game);
            game.run("press ready\nwait 0.5");
            return Some(guest);
        }
        8 => _ = game.run("start classic rink cars=60"),
        9 => _ = game.run("press together\npress one-screen\npress start\nticks 15000"),
        10 => {
            let guest = host(game);
            assert_eq!(game.run("press invite")["screen"], "invite");
            return Some(guest);
        }
        other => follow(game, ROUTES[other - 11]),
    }
    None
}

/// Lifts every finger and key, checks that none is left behind, and finds the title by buttons alone.
fn inspect(game: &mut Game) {
    let lifts = FINGERS.map(|finger| format!("up {finger}")).join("\n");
    let releases = KEYS.map(|key| format!("keyup {key}")).join("\n");
    let mut state = game.run(&format!("resume\n{lifts}\n{releases}"));
    assert_eq!(
        state["fingers"], 0,
        "a finger is stuck on {}",
        state["screen"]
    );
    state = game.run(&format!("resize {}\nwait 0.1", words(SIZE)));
    for _ in 0..20 {
        let widgets = state["widgets"].as_array().unwrap();
        let way_out = WAYS_OUT
            .iter()
            .find(|&id| widgets.iter().any(|it| it["id"] == *id));
        match way_out {
            Some(id) => state = game.run(&format!("press {id}\nwait 0.1")),
            None => break,
        }
    }
    assert_eq!(state["screen"], "title", "a dead end");
}

#[test]
fn a_monkey_finds_no_panic_stuck_finger_dead_end_or_leak() {
    let rounds = repeats("SPARKRINK_MONKEY_INPUTS", 14_500).div_ceil(BURST * BURSTS_IN_A_ROUND);
    let list = &crate::runner::script(&[], "list")[0];
    let events = ["events", "tables"]
        .map(|key| read::<Vec<String>>(&list[key]))
        .concat();
    // It has something on every screen.
    let folder = copy_of(Path::new("tests/fixtures/released/0.2.0/career"));
    let site = blank_site();
    let [folder, site] = [folder.path(), site.path()].map(|it| it.to_str().unwrap());
    let mut game = Game::launch(&["--data-dir", folder, "--site", site]);
    inspect(&mut game);
    let mut monkey = Monkey {
        random: Pcg32::seed_from_u64(1),
        size: SIZE,
    };
    let mut visits = BTreeMap::<String, u32>::new();
    let mut peak_kb = [0; 2];

    for round in 0..rounds {
        monkey.size = SIZE;
        let _guest = open(
            &mut game,
            round as usize,
            events.choose(&mut monkey.random).unwrap(),
        );
        let mut state = game.run("");
        for _ in 0..BURSTS_IN_A_ROUND {
            *visits.entry(read(&state["screen"])).or_default() += 1;
            let burst: Vec<_> = (0..BURST).map(|_| monkey.input(&state)).collect();
            state = game.run(&burst.join("\n"));
            // JSON writes a NaN as null, which these refuse.
            read::<[f64; 16]>(&state["view_projection"]);
            read::<[f64; 3]>(&state["cars"][0]["position"]);
        }
        inspect(&mut game);
        let peak = &mut peak_kb[usize::from(round >= rounds / 2)];
        *peak = game.resident_kb().max(*peak);
    }

    println!("looks at each screen: {visits:?}\npeak KB in each half: {peak_kb:?}");
    assert!(visits.len() >= 25, "{visits:?}");
    assert!(peak_kb[1] <= peak_kb[0] + GROWTH_ALLOWED, "{peak_kb:?}");
}
