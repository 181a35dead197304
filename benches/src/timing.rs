//! Timing, and summaries of it.

use cpu_time::ThreadTime;

/// The seconds of processor time that `work` takes on this thread, which leaves out a software
/// rasteriser's threads and anything else that the machine is doing.
pub fn cpu_seconds(work: impl FnOnce()) -> f64 {
    let start = ThreadTime::now();
    work();
    start.elapsed().as_secs_f64()
}

/// The sample that `share` of the others are below.
pub fn percentile(samples: &[f64], share: f64) -> f64 {
    let mut sorted = samples.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[((sorted.len() - 1) as f64 * share).round() as usize]
}

pub fn median(samples: &[f64]) -> f64 {
    percentile(samples, 0.5)
}
