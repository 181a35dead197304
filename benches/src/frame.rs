//! The whole app: starting, drawing frames, and the memory that it holds.

use std::time::Instant;

use sparkrink::bench::{self, Game, Gpu, Result};

use crate::HEAP;
use crate::timing::{cpu_seconds, median, percentile};

const FRAME: f64 = 1.0 / 60.0;
const TICKS_PER_MINUTE: u32 = 7200;
/// Frames that fill the effect pools before any is timed, and frames timed.
const WARM_UP: u32 = 180;
const FRAMES: u32 = 600;

type Play = (&'static str, &'static str, usize);
const CONTEST: Play = ("knockout", "pier", 8);
const CROWD: Play = ("classic", "rink", 1000);

fn under_way((mode, arena, cars): Play) -> Result<(Game, Gpu)> {
    let (mut game, mut gpu) = (Game::launch(), Gpu::open()?);
    game.start(mode, arena, cars)?;
    (0..WARM_UP).for_each(|_| game.advance(FRAME));
    gpu.submit(&game);
    gpu.wait()?;
    Ok((game, gpu))
}

fn summary(seconds: &[f64]) -> String {
    format!(
        "median {:.3} ms, 99th percentile {:.3} ms",
        median(seconds) * 1e3,
        percentile(seconds, 0.99) * 1e3
    )
}

pub fn start() -> Result<()> {
    let clock = Instant::now();
    let mut game = Game::launch();
    game.advance(FRAME);
    let ours = clock.elapsed();
    let mut gpu = Gpu::open()?;
    let opened = clock.elapsed();
    gpu.submit(&game);
    println!("the app, up to its first draw list: {ours:.0?}");
    println!("the driver, shaders and pipelines: {:.0?}", opened - ours);
    println!(
        "the first upload and submission: {:.0?}",
        clock.elapsed() - opened
    );
    gpu.wait()
}

/// From the press of a button to the submission of a match's first frame, once each.
pub fn match_start() -> Result<()> {
    let (mut game, mut gpu) = under_way(CONTEST)?;
    let mut times = Vec::new();
    for play @ (mode, arena, cars) in bench::matches().chain([CROWD]) {
        let mut started = Ok(());
        let seconds = cpu_seconds(|| {
            started = game.start(mode, arena, cars);
            game.advance(FRAME);
            gpu.submit(&game);
        });
        started?;
        gpu.wait()?;
        times.push((seconds, play));
    }
    times.sort_by(|a, b| a.0.total_cmp(&b.0));
    for (name, index) in [("median", times.len() / 2), ("slowest", times.len() - 1)] {
        let (seconds, play) = times[index];
        println!(
            "{name} of {}: {:.0} ms, {play:?}",
            times.len(),
            seconds * 1e3
        );
    }
    Ok(())
}

/// All of a frame's work, on one thread.
pub fn frames() -> Result<()> {
    for play in [CONTEST, CROWD] {
        let (mut game, mut gpu) = under_way(play)?;
        game.keep_to_one_thread();
        let (mut making, mut encoding, mut whole) = (Vec::new(), Vec::new(), Vec::new());
        for _ in 0..FRAMES {
            let (made, encoded) = (
                cpu_seconds(|| game.advance(FRAME)),
                cpu_seconds(|| gpu.submit(&game)),
            );
            making.push(made);
            encoding.push(encoded);
            whole.push(made + encoded);
            gpu.wait()?;
        }
        println!("{play:?}: {}", summary(&whole));
        println!("  ticks, scene and interface: {}", summary(&making));
        println!("  upload, encoding and submission: {}", summary(&encoding));
    }
    Ok(())
}

/// Times a crowd's frames by the clock, in one game kept to one thread and one left as it ships.
/// Their frames alternate, so that both meet the same machine.
pub fn overlap() -> Result<()> {
    let mut games = [under_way(CROWD)?, under_way(CROWD)?];
    games[0].0.keep_to_one_thread();
    let mut samples = [Vec::new(), Vec::new()];
    for _ in 0..FRAMES / 2 {
        for ((game, gpu), samples) in games.iter_mut().zip(&mut samples) {
            let clock = Instant::now();
            game.advance(FRAME);
            gpu.submit(game);
            samples.push(clock.elapsed().as_secs_f64());
            gpu.wait()?;
        }
    }
    let [one, two] = &samples;
    println!("one thread: {}", summary(one));
    println!("two threads: {}", summary(two));
    println!("saved: {:.0}%", (1.0 - median(two) / median(one)) * 100.0);
    Ok(())
}

pub fn heap() -> Result<()> {
    HEAP.reset_peak_usage();
    let (mut game, mut gpu) = under_way(CROWD)?;
    for minute in [1, 10, 20, 30, 40, 50, 60] {
        while game.tick() < minute * TICKS_PER_MINUTE {
            game.advance(4.0 * FRAME);
        }
        gpu.submit(&game);
        gpu.wait()?;
        println!(
            "minute {minute}: {:.2} MB",
            HEAP.current_usage() as f64 / 1e6
        );
    }
    println!("peak: {:.2} MB", HEAP.peak_usage() as f64 / 1e6);
    let allocations = gpu.allocations(&game)?;
    let megabytes = |is_counted: &dyn Fn(&str) -> bool| {
        let counted = allocations.iter().filter(|(label, _)| is_counted(label));
        counted.map(|&(_, bytes)| bytes).sum::<u64>() as f64 / 1e6
    };
    let is_transient = |label: &str| ["depth", "samples"].contains(&label);
    println!(
        "buffers and textures, with one picture: {:.2} MB",
        megabytes(&|it| !is_transient(it))
    );
    println!(
        "attachments that stay in tile memory: {:.2} MB",
        megabytes(&is_transient)
    );
    Ok(())
}

/// From the date to the table's first draw list.
pub fn daily() -> Result<()> {
    let (mut game, mut samples) = (Game::launch(), Vec::new());
    for day in 0..1000 {
        let mut started = Ok(());
        samples.push(1e3 * cpu_seconds(|| started = game.start_daily(day)));
        started?;
    }
    let (middle, worst) = (median(&samples), percentile(&samples, 1.0));
    println!(
        "ready in a median of {middle:.1} ms, and {worst:.1} ms at worst, over {} days",
        samples.len()
    );
    Ok(())
}
