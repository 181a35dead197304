//! Going back a quarter of a second and running it again, all through a match.

use sparkrink::bench::{Result, Rollback};

use crate::HEAP;
use crate::timing::{cpu_seconds, median, percentile};

const CARS: usize = 8;
const TICKS: u32 = 30;
/// Each is timed this often and the quickest is kept, since the work is the same every time.
const REPEATS: u32 = 3;
/// The first two cross floors that break, which makes the navigation grid be drawn again.
const MATCHES: [(&str, &str); 6] = [
    ("knockout", "pier"),
    ("knockout", "floe"),
    ("livewire", "pinball"),
    ("bumperball", "court"),
    ("safari", "reserve"),
    ("stunt", "coaster"),
];

pub fn measure() -> Result<()> {
    for (mode, arena) in MATCHES {
        let (mut game, mut samples, mut allocated) = (Rollback::new(mode, arena, CARS)?, vec![], 0);
        while !game.is_over() {
            game.save_and_run(TICKS);
            HEAP.reset_peak_usage();
            let before = HEAP.current_usage();
            let times = (0..REPEATS).map(|_| cpu_seconds(|| game.load_and_run(TICKS)));
            let quickest = times.fold(f64::INFINITY, f64::min);
            allocated += HEAP.peak_usage() - before;
            samples.push(quickest * 1e3);
        }
        println!(
            "{mode} in {arena}: median {:.3} ms, worst {:.3} ms of {}; {allocated} bytes allocated",
            median(&samples),
            percentile(&samples, 1.0),
            samples.len(),
        );
    }
    Ok(())
}
