//! Drives round every loop that ships, from the spawn, by taps alone.

use glam::DVec3;
use serde::Deserialize;

use crate::runner::{Game, SIZE, project, read, words};

/// A waypoint this near has been reached, and a tap lands at most this far ahead, m.
const REACHED: f64 = 1.5;
const TAP_RANGE: f64 = 3.0;
/// A track that starts further than this from the last one's end is the other side of a fork, m.
const LONGEST_GAP: f64 = 20.0;

#[derive(Deserialize)]
struct ArenaFile {
    #[serde(default)]
    track: Vec<Track>,
    #[serde(default, rename = "loop")]
    loops: Vec<Loop>,
}

#[derive(Deserialize)]
struct Track {
    points: Vec<DVec3>,
}

#[derive(Deserialize)]
struct Loop {
    at: DVec3,
    heading: f64,
}

impl ArenaFile {
    /// The tracks in order, or on an open floor the run-up to each loop.
    fn waypoints(&self) -> Vec<DVec3> {
        if !self.track.is_empty() {
            let mut route = self.track[0].points.clone();
            for track in &self.track[1..] {
                if track.points[0].distance(route[route.len() - 1]) < LONGEST_GAP {
                    route.extend(&track.points);
                }
            }
            return route.split_off(2);
        }
        let run_up = |ring: &Loop| {
            let (x, z) = ring.heading.to_radians().sin_cos();
            [8.0, 4.0, 0.0].map(|back| ring.at - DVec3::new(x, 0.0, z) * back)
        };
        self.loops.iter().flat_map(run_up).collect()
    }
}

fn loops_completed(id: &str, file: &ArenaFile) -> usize {
    let mut waypoints = file.waypoints().into_iter().peekable();
    let mut game = Game::launch(&["--fps", "30"]);
    let mut state = game.run(&format!("start classic {id} cars=1\npress view\nwait 0.1"));
    let (mut completed, mut went_over) = (0, false);
    while completed < file.loops.len() && read::<u32>(&state["tick"]) < 90 * 120 {
        let car = &state["cars"][0];
        let (position, up): (DVec3, DVec3) = (read(&car["position"]), read(&car["up"]));
        assert!(
            !went_over || car["grounded"] == true,
            "{id}: fell off at {position}"
        );
        went_over |= up.y < -0.7;
        if went_over && up.y > 0.99 {
            (completed, went_over) = (completed + 1, false);
        }
        let velocity: DVec3 = read(&car["velocity"]);
        let is_done = |point: &DVec3| {
            let way = *point - position;
            way.length() < REACHED
                || (way.length() < 2.0 * TAP_RANGE
                    && velocity.length() > 8.0
                    && way.dot(velocity) < 0.0)
        };
        while up.y > 0.9 && waypoints.next_if(is_done).is_some() {}
        let target = waypoints
            .peek()
            .filter(|_| up.y > 0.9)
            .map(|point| position.move_towards(*point, TAP_RANGE));
        let pixel = target.and_then(|target| project(&state, target, SIZE));
        state = game.run(&pixel.map_or("wait 0.1".into(), |pixel| format!("tap {}", words(pixel))));
    }
    completed
}

#[test]
fn taps_take_a_car_round_every_loop_that_ships() {
    let mut total = 0;
    for entry in std::fs::read_dir("assets/arenas").unwrap() {
        let path = entry.unwrap().path();
        let file: ArenaFile = toml::from_str(&std::fs::read_to_string(&path).unwrap()).unwrap();
        let id = path.file_stem().unwrap().to_str().unwrap();
        if !file.loops.is_empty() {
            assert_eq!(loops_completed(id, &file), file.loops.len(), "{id}");
            total += file.loops.len();
        }
    }
    assert!(total >= 4);
}
