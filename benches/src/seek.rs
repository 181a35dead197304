//! Tapping all along the bar of a long replay.

use sparkrink::bench::{Game, Result};

use crate::timing::{cpu_seconds, median, percentile};

const SECONDS: u32 = 90;
const TAPS: u32 = 300;
const FRAME: f64 = 1.0 / 60.0;
const MATCHES: [(&str, &str); 3] = [
    ("livewire", "pinball"),
    ("knockout", "floe"),
    ("bumperball", "court"),
];

pub fn measure() -> Result<()> {
    let mut game = Game::launch();
    for (mode, arena) in MATCHES {
        game.replay(mode, arena, 8, SECONDS)?;
        game.tap_along("halt", 0.5)?;
        // The first tap goes to the very end, which the scout has yet to reach.
        game.tap_along("scrub", 0.999)?;
        let (start, mut waited) = (game.tick(), Vec::new());
        while game.tick() == start {
            waited.push(cpu_seconds(|| game.advance(FRAME)) * 1e3);
        }
        let (length, mut samples) = (game.tick(), Vec::new());
        for tap in 0..TAPS {
            game.tap_along("scrub", (tap as f32 * 0.618).fract())?;
            samples.push(cpu_seconds(|| game.advance(FRAME)) * 1e3);
        }
        println!(
            "{mode} in {arena}, {length} ticks: median {:.2} ms, worst {:.2} ms; scouted in {} frames of at most {:.1} ms",
            median(&samples),
            percentile(&samples, 1.0),
            waited.len(),
            percentile(&waited, 1.0),
        );
    }
    Ok(())
}
