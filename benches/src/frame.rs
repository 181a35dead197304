//! The whole app: starting, drawing frames, and the memory that it holds.

use std::sync::mpsc::sync_channel;
use std::time::Instant;

use sparkrink::bench::{Game, Gpu, Result, Simulation};

use crate::HEAP;
use crate::timing::{cpu_seconds, median, percentile};

const FRAME: f64 = 1.0 / 60.0;
const TICKS_PER_FRAME: u32 = 2;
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

pub fn frames() -> Result<()> {
    for play in [CONTEST, CROWD] {
        let (mut game, mut gpu) = under_way(play)?;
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

/// Runs a crowd's ticks before the rest of the frame, then beside it on a second thread. The ticks
/// are a twin match's, so nothing is copied between the threads: a real overlap could only save less.
pub fn overlap() -> Result<()> {
    let (mut game, mut gpu) = under_way(CROWD)?;
    let twin = || Simulation::new(CROWD.0, CROWD.1, CROWD.2);
    let (mut near, mut far) = (twin()?, twin()?);
    let run_ticks = |twin: &mut Simulation| (0..TICKS_PER_FRAME).for_each(|_| twin.step());
    let ((go, told), (finished, done)) = (sync_channel(1), sync_channel(1));
    std::thread::spawn(move || {
        told.iter().try_for_each(|()| {
            run_ticks(&mut far);
            finished.send(())
        })
    });

    let (mut in_turn, mut overlapped) = (Vec::new(), Vec::new());
    for _ in 0..FRAMES / 2 {
        for (beside, samples) in [(false, &mut in_turn), (true, &mut overlapped)] {
            let clock = Instant::now();
            if beside {
                go.send(())?
            } else {
                run_ticks(&mut near)
            }
            game.advance(0.0);
            gpu.submit(&game);
            if beside {
                done.recv()?;
            }
            samples.push(clock.elapsed().as_secs_f64());
            gpu.wait()?;
        }
    }
    println!("one thread: {}", summary(&in_turn));
    println!("two threads: {}", summary(&overlapped));
    println!(
        "saved: {:.0}%",
        (1.0 - median(&overlapped) / median(&in_turn)) * 100.0
    );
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
    Ok(())
}
