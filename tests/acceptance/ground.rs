//! Cars return on ground that can be driven, and a lap counts only when it has been.

use serde_json::Value;

use crate::runner::{Game, read};

fn start(mode: &str, arena: &str) -> Game {
    let mut game = Game::launch(&[]);
    game.send(&format!(
        "start {mode} tests/fixtures/arenas/{arena}.toml cars={}",
        if mode == "stunt" { 1 } else { 2 }
    ));
    game
}

fn count(state: &Value, kind: &str) -> usize {
    let events: Vec<Value> = read(&state["events"]);
    events.iter().filter(|event| event["kind"] == kind).count()
}

#[test]
fn a_car_returns_to_a_ring_road_and_not_to_the_hole_in_it() {
    let state =
        start("knockout", "ring").run("place 1 -10 0 0 0 0 0 coast\nplace 0 20 0 0 0 0 0\nwait 14");
    assert!(state["cars"][0]["lives"] == 2 && state["cars"][0]["grounded"] == true);
}

#[test]
fn a_checkpoint_over_a_gap_puts_the_car_back_on_ground() {
    let state = start("stunt", "hoop").run("wait 3.2\npress respawn\nwait 30");
    assert!(count(&state, "respawned") == 1 && state["result"]["won"] == true);
}

#[test]
fn rolling_to_and_fro_over_the_line_counts_no_lap() {
    let to_and_fro = "place 0 0 0 0 0 0 -5\nwait 0.7\nplace 0 0 0 -4 0 0 5\nwait 0.7\n";
    let state = start("stunt", "one-line").run(&to_and_fro.repeat(3));
    assert!(count(&state, "zone_enter") == 6 && count(&state, "checkpoint") == 0);
}
