//! A new player's first session, by touch alone.

use glam::{DVec2, dvec2};
use serde_json::Value;

use crate::runner::{Game, read, words};

const FLOOR: DVec2 = dvec2(420.0, 1250.0);

fn shows(state: &Value, text: &str) -> bool {
    let labels: Vec<String> = read(&state["labels"]);
    labels.iter().any(|label| label.contains(text))
}

/// A tap on the first animal, puck or rival that is clear of the buttons, or else on the floor.
fn tap_at_something(state: &Value) -> String {
    let [others, cars] = ["others", "cars"].map(|key| state[key].as_array().unwrap());
    let pixel = (others.iter().chain(&cars[1..]))
        .filter_map(|body| read::<Option<DVec2>>(&body["screen"]))
        .find(|pixel| (400.0..1800.0).contains(&pixel.y));
    format!("tap {}", words(pixel.unwrap_or(FLOOR)))
}

#[test]
fn a_script_goes_through_the_tutorial_and_an_event_of_each_mode() {
    let mut game = Game::launch(&["--fps", "15"]);
    game.run("press play");
    let lessons = [
        ("Tap the floor", Some("tap 420 1250")),
        ("Tap the other car", None),
        ("Press Dash", Some("press dash")),
        ("Press Brace", Some("press brace")),
        ("Swipe", Some("swipe 800 1200 300 1200 0.1")),
    ];
    for (prompt, deed) in lessons {
        let state = game.run("wait 1");
        assert!(state["screen"] == "tutorial" && shows(&state, prompt));
        game.send(&deed.map_or_else(|| tap_at_something(&state), str::to_owned));
        game.send("wait 2");
    }
    assert_eq!(game.run("")["screen"], "briefing");
    game.run("press back");

    let events = [
        ("first-bump", "livewire"),
        ("splash", "knockout"),
        ("kick-off", "bumperball"),
        ("monkey-business", "safari"),
        ("test-track", "stunt"),
    ];
    for (event, mode) in events {
        let mut state = game.run(&format!("press event-{event}\npress start"));
        assert_eq!(state["mode"], mode);
        while state["result"].is_null() {
            state = game.run(&format!("{}\nwait 0.4", tap_at_something(&state)));
        }
        assert_eq!(game.run("wait 2")["screen"], "result", "{event}");
        game.run("press quit");
    }
    let state = game.run("press back\npress classic");
    assert!(state["screen"] == "play" && state["mode"] == "classic");
}
