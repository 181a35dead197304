//! The host's clock, as a guest reckons it from the answers to its pings. Times are in seconds.

use std::collections::VecDeque;

const SAMPLES: usize = 16;
/// The most that the reckoning runs fast or slow by while it is corrected, so that no jump is seen.
const SLEW: f64 = 0.05;
/// An error beyond this is put right at once.
const LEAP: f64 = 0.1;

#[derive(Clone, Copy)]
struct Sample {
    offset: f64,
    round_trip: f64,
}

#[derive(Default)]
pub struct HostClock {
    samples: VecDeque<Sample>,
    /// The offset in use, and when it was last read.
    reading: Option<(f64, f64)>,
}

impl HostClock {
    pub fn hear(&mut self, sent_at: f64, hosts_time: f64, now: f64) {
        let sample = Sample {
            offset: hosts_time - sent_at.midpoint(now),
            round_trip: now - sent_at,
        };
        if !sample.offset.is_finite() || sample.round_trip < 0.0 {
            return;
        }
        // Two true samples differ by no more than their delays. If these do, a clock has slept.
        let agrees = |it: &Sample| {
            (it.offset - sample.offset).abs() <= it.round_trip.midpoint(sample.round_trip) + LEAP
        };
        self.samples.retain(agrees);
        if self.samples.len() == SAMPLES {
            self.samples.pop_front();
        }
        self.samples.push_back(sample);
    }

    pub fn read(&mut self, now: f64) -> Option<f64> {
        let quickest = self
            .samples
            .iter()
            .min_by(|a, b| a.round_trip.total_cmp(&b.round_trip))?;
        let offset = match self.reading {
            Some((offset, at)) if (offset - quickest.offset).abs() < LEAP => {
                let most = SLEW * (now - at).max(0.0);
                offset + (quickest.offset - offset).clamp(-most, most)
            }
            _ => quickest.offset,
        };
        self.reading = Some((offset, now));
        Some(now + offset)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_trusts_the_quickest_answer_until_the_host_has_slept() {
        let mut clock = HostClock::default();
        clock.hear(0.0, 100.125, 0.25);
        clock.hear(1.0, 101.125, 2.0);
        assert_eq!(clock.read(2.0), Some(102.0));
        clock.hear(30.0, 103.25, 30.5);
        assert_eq!(clock.read(31.0), Some(104.0));
    }
}
