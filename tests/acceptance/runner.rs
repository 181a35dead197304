//! Runs the binary, and reads what it says.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Output, Stdio};

use glam::{DMat4, DVec2, DVec3, dvec2};
use serde::de::DeserializeOwned;
use serde_json::Value;
use tempfile::{TempDir, tempdir};

/// The screen that a script has unless its options say otherwise.
pub const SIZE: DVec2 = dvec2(1080.0, 2400.0);
/// Its pixels to the dp.
pub const SCALE: f64 = 2.75;

/// The binary, run from the repository's root with every stream piped.
pub fn sparkrink(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sparkrink"));
    command
        .args(arguments)
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

/// Runs a command to its end with this standard input.
pub fn feed(command: &mut Command, input: impl AsRef<[u8]>) -> Output {
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    std::thread::scope(|scope| {
        // A command that fails early stops reading, and its output says why.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    })
}

/// Runs a script that must succeed, and gives each line that it printed.
pub fn script(options: &[&str], text: &str) -> Vec<Value> {
    printed(&feed(sparkrink(&["script", "-"]).args(options), text))
}

/// The JSON lines of a run that must have succeeded.
pub fn printed(output: &Output) -> Vec<Value> {
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{}: {errors}", output.status);
    let lines = output.stdout.lines().map(Result::unwrap);
    lines
        .map(|line| serde_json::from_str(&line).unwrap())
        .collect()
}

/// The message of a run that must have failed, and not by a panic or a signal.
pub fn refusal(output: &Output) -> String {
    let message = String::from_utf8_lossy(&output.stderr).into_owned();
    assert!(
        matches!(output.status.code(), Some(1 | 2)),
        "{}: {message}",
        output.status
    );
    message
}

/// A running `sparkrink script -`, for a test that decides its next touch from what it sees.
/// Dropping it kills the process.
pub struct Game {
    pub child: Child,
    answers: BufReader<ChildStdout>,
}

impl Game {
    pub fn launch(options: &[&str]) -> Self {
        let mut command = sparkrink(&["script", "-"]);
        Self::spawn(command.args(options).stderr(Stdio::inherit()))
    }

    pub fn launch_in(data_folder: &Path) -> Self {
        Self::launch(&["--data-dir", data_folder.to_str().unwrap()])
    }

    /// Starts any command that reads a script from its standard input.
    pub fn spawn(command: &mut Command) -> Self {
        let mut child = command.spawn().unwrap();
        let answers = BufReader::new(child.stdout.take().unwrap());
        Self { child, answers }
    }

    /// The memory that the process holds, in kilobytes.
    pub fn resident_kb(&self) -> u64 {
        let pid = self.child.id().to_string();
        let output = Command::new("ps")
            .args(["-o", "rss=", "-p", &pid])
            .output()
            .unwrap();
        String::from_utf8_lossy(&output.stdout)
            .trim()
            .parse()
            .unwrap()
    }

    /// Sends lines that print nothing, without waiting for them to run.
    pub fn send(&mut self, lines: &str) {
        writeln!(self.child.stdin.as_mut().unwrap(), "{lines}").unwrap();
    }

    /// Runs lines that print nothing, and gives the state after them.
    pub fn run(&mut self, lines: &str) -> Value {
        self.send(&format!("{lines}\nstate"));
        let mut answer = String::new();
        self.answers.read_line(&mut answer).unwrap();
        serde_json::from_str(&answer).unwrap_or_else(|_| panic!("no state after:\n{lines}"))
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

/// Part of a state as a Rust value, such as a `DVec3`.
pub fn read<T: DeserializeOwned>(value: &Value) -> T {
    T::deserialize(value).unwrap_or_else(|error| panic!("{value}: {error}"))
}

/// The pixel that shows a point on a screen of `size`, if the point is in the picture.
pub fn project(state: &Value, point: DVec3, size: DVec2) -> Option<DVec2> {
    let clip = read::<DMat4>(&state["view_projection"]) * point.extend(1.0);
    let device = dvec2(clip.x, -clip.y) / clip.w;
    (clip.z > 0.0 && device.abs().max_element() < 1.0).then(|| (device + 1.0) / 2.0 * size)
}

/// The middle of a widget that must be on screen.
pub fn middle_of(state: &Value, id: &str) -> DVec2 {
    let mut widgets = state["widgets"].as_array().unwrap().iter();
    let widget = widgets.find(|widget| widget["id"] == id);
    let [x, y, width, height]: [f64; 4] =
        read(&widget.unwrap_or_else(|| panic!("no {id}"))["rect"]);
    dvec2(x + width / 2.0, y + height / 2.0)
}

pub fn shows(state: &Value, text: &str) -> bool {
    let labels: Vec<String> = read(&state["labels"]);
    labels.iter().any(|label| label.contains(text))
}

pub fn shows_a_notice(state: &Value) -> bool {
    let mut widgets = state["widgets"].as_array().unwrap().iter();
    widgets.any(|widget| widget["id"] == "dismiss")
}

/// A folder of saves that a test may change.
pub fn copy_of(fixture: &Path) -> TempDir {
    let folder = tempdir().unwrap();
    for file in fs::read_dir(fixture).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
    }
    folder
}

/// A pixel as a script writes it.
pub fn words(pixel: DVec2) -> String {
    format!("{} {}", pixel.x, pixel.y)
}

/// How many times a long test repeats: `usual`, unless the environment variable asks for more.
pub fn repeats(variable: &str, usual: u32) -> u32 {
    std::env::var(variable).map_or(usual, |count| count.parse().unwrap())
}
