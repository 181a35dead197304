//! The real window, on a virtual X11 screen with a virtual mouse and keyboard.

#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader, Lines};
use std::process::{Child, ChildStderr, Command, Stdio};

use glam::{DVec2, DVec3, dvec2, dvec3};
use serde_json::Value;

use crate::runner::{Game, feed, middle_of, project, read, refusal, sparkrink};

const SIZE: DVec2 = dvec2(180.0, 320.0);
/// Frames within which a click must have had its effect. It needs only a few.
const PATIENCE: usize = 2000;
/// After this the screen goes, and the game with it, so that a hang ends as a failure.
const LONGEST_TEST: &str = "15m";

/// An Xvfb of the test's own, which ends when dropped.
struct Screen {
    server: Child,
    display: String,
}

impl Screen {
    fn start() -> Self {
        let mut server = Command::new("timeout")
            .args([LONGEST_TEST, "Xvfb"])
            .args("-displayfd 1 -nolisten tcp -noreset -screen 0 640x480x24".split(' '))
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(server.stdout.take().unwrap()).lines();
        let number = lines
            .next()
            .expect("Xvfb is needed; scripts/test installs it");
        let display = format!(":{}", number.unwrap());
        Self { server, display }
    }

    fn xdotool(&self, arguments: &str) {
        let status = Command::new("xdotool")
            .args(arguments.split(' '))
            .env("DISPLAY", &self.display)
            .status()
            .expect("xdotool is needed; scripts/test installs it");
        assert!(status.success(), "xdotool {arguments}");
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        // Asked politely, it removes its socket and its lock file.
        Command::new("kill")
            .arg(self.server.id().to_string())
            .status()
            .ok();
        self.server.wait().ok();
    }
}

/// The game in the screen's top left corner, answering questions on its standard input.
struct Window {
    game: Game,
    log: Lines<BufReader<ChildStderr>>,
    screen: Screen,
}

impl Window {
    fn open(backend: &str) -> Self {
        let screen = Screen::start();
        let mut game = Game::spawn(
            sparkrink(&["watch", "-", "--size", &format!("{}x{}", SIZE.x, SIZE.y)])
                .env("DISPLAY", &screen.display)
                .env("RUST_LOG", "sparkrink::platform=debug")
                .env("WGPU_BACKEND", backend)
                .env("MESA_GL_VERSION_OVERRIDE", "2.1")
                .env("MESA_GLES_VERSION_OVERRIDE", "3.0"),
        );
        let log = BufReader::new(game.child.stderr.take().unwrap()).lines();
        let mut window = Self { game, log, screen };
        window.await_log("shown");
        window
    }

    fn await_log(&mut self, word: &str) {
        let mut lines = self
            .log
            .by_ref()
            .map(Result::unwrap)
            .inspect(|line| eprintln!("{line}"));
        assert!(
            lines.any(|line| line.ends_with(word)),
            "the game ended before it was {word}"
        );
    }

    fn click(&self, pixel: DVec2) {
        self.screen
            .xdotool(&format!("mousemove {:.0} {:.0} click 1", pixel.x, pixel.y));
    }

    fn await_state(&mut self, what: &str, holds: impl Fn(&Value) -> bool) -> Value {
        let mut states = (0..PATIENCE).map(|_| self.game.run("wait 0.02"));
        states
            .find(holds)
            .unwrap_or_else(|| panic!("never saw {what}"))
    }

    /// Off the screen the window is hidden, and loses its surface as it does on Android.
    fn lose_surface(&mut self) {
        self.screen
            .xdotool("search --name Sparkrink windowmove 1000 0");
        self.await_log("hidden");
        self.screen
            .xdotool("search --name Sparkrink windowmove 0 0");
        self.await_log("shown");
    }
}

#[test]
fn a_click_on_the_floor_turns_the_car() {
    for backend in ["vulkan", "gl"] {
        let mut window = Window::open(backend);
        // Left alone, this car runs to and fro along x for ever.
        let state = window
            .game
            .run("start classic rink cars=1\nplace 0 0 0 0 2 0 0\nwait 0.05");
        let sideways = |state: &Value| read::<DVec3>(&state["cars"][0]["velocity"]).z.abs();
        assert!(sideways(&state) < 0.01 && state["floor_target"].is_null());

        let target = dvec3(0.0, 0.0, 3.5);
        window.click(project(&state, target, SIZE).unwrap());
        let state = window.await_state("the car turn", |state| sideways(state) > 1.0);
        let reached = read::<DVec3>(&state["floor_target"]);
        assert!(reached.distance(target) < 0.5, "{backend}: {reached}");
    }
}

#[test]
fn keys_steer_and_pause() {
    let mut window = Window::open("vulkan");
    let start = "start classic rink cars=1\nplace 0 0 0 0 2 0 0\nwait 0.05";
    window.game.run(start);
    // With no window manager, nothing else gives it the focus.
    window
        .screen
        .xdotool("search --name Sparkrink windowfocus --sync");

    window.screen.xdotool("keydown a");
    window.await_state("the car turn", |state| {
        read::<DVec3>(&state["cars"][0]["velocity"]).z.abs() > 1.0
    });
    window.screen.xdotool("keyup a key p");
    window.await_state("a pause", |state| state["screen"] == "paused");
}

#[test]
fn a_hundred_lost_surfaces_leave_the_match_intact() {
    for (backend, losses) in [("vulkan", 100), ("gl", 10)] {
        let mut window = Window::open(backend);
        window.game.run("start classic rink\nticks 600");
        window.lose_surface();
        let before = window.game.run("wait 0.5");
        assert_eq!(before["screen"], "paused");

        (0..losses).for_each(|_| window.lose_surface());
        let after = window.game.run("wait 0.05");
        for key in ["screen", "tick", "hash"] {
            assert_eq!(after[key], before[key], "{backend}: {key}");
        }

        window.click(middle_of(&after, "resume"));
        window.await_state("play go on", |state| {
            state["tick"].as_u64() > before["tick"].as_u64()
        });
    }
}

#[test]
fn with_no_display_or_no_gpu_the_game_says_which() {
    let message = refusal(&feed(sparkrink(&["watch", "-"]).env_remove("DISPLAY"), ""));
    assert!(message.contains("no display"), "{message}");

    let screen = Screen::start();
    let mut command = sparkrink(&["watch", "-"]);
    let message = refusal(&feed(
        command
            .env("DISPLAY", &screen.display)
            .env("WGPU_BACKEND", "metal"),
        "",
    ));
    assert!(message.contains("no usable GPU"), "{message}");
}
