//! A seeded monkey at the controls. `SPARKRINK_MONKEY_INPUTS` sets how many inputs it sends.

use std::collections::BTreeMap;

use glam::{DVec2, dvec2};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::Value;
use tempfile::tempdir;

use crate::runner::{Game, SIZE, middle_of, read, repeats, words};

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
const WAYS_OUT: [&str; 5] = ["dismiss", "quit", "back", "pause", "edit"];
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

    /// Lines that begin a round somewhere that blind tapping would seldom reach.
    fn opening(&mut self, round: u32, events: &[String]) -> String {
        let event = events.choose(&mut self.random).unwrap();
        match round % 12 {
            0 => format!("event {event}"),
            1 => {
                let fall = "place 0 0 -40 0 0 0 0\nwait 3\n";
                format!(
                    "start knockout pier\n{}wait 2\npress replay",
                    fall.repeat(3)
                )
            }
            2 => "start classic rink cars=60".to_owned(),
            3 => "press quick-play".to_owned(),
            4 => "press career".to_owned(),
            5 => "press garage".to_owned(),
            6 => "press settings".to_owned(),
            7 => "press create\npress new\npress template-island".to_owned(),
            8 => "press create\npress new\npress template-course".to_owned(),
            9 => "press create".to_owned(),
            10 => "press together\npress one-screen".to_owned(),
            _ => String::new(),
        }
    }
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
    for _ in 0..10 {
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
    let rounds = repeats("SPARKRINK_MONKEY_INPUTS", 8_000).div_ceil(BURST * BURSTS_IN_A_ROUND);
    let events: Vec<String> = read(&crate::runner::script(&[], "list")[0]["events"]);
    let folder = tempdir().unwrap();
    let mut game = Game::launch(&["--data-dir", folder.path().to_str().unwrap()]);
    let mut monkey = Monkey {
        random: Pcg32::seed_from_u64(1),
        size: SIZE,
    };
    let mut visits = BTreeMap::<String, u32>::new();
    let mut peak_kb = [0; 2];

    for round in 0..rounds {
        monkey.size = SIZE;
        let mut state = game.run(&monkey.opening(round, &events));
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
    assert!(visits.len() >= 10, "{visits:?}");
    assert!(peak_kb[1] <= peak_kb[0] + GROWTH_ALLOWED, "{peak_kb:?}");
}
