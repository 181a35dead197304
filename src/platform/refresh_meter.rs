//! Finds a display's period from the times of its refreshes, for a system that gives only those.

use std::time::Duration;

use super::pacing::USUAL_PERIOD;

pub struct RefreshMeter {
    last: Option<Duration>,
    /// The latest gaps. Their median ignores one missed report, and follows a new rate in two.
    gaps: [Duration; 3],
}

impl RefreshMeter {
    pub fn new() -> Self {
        Self {
            last: None,
            gaps: [USUAL_PERIOD; _],
        }
    }

    /// Takes in a refresh's time on any steady clock, and gives the period.
    pub fn measure(&mut self, time: Duration) -> Duration {
        if let Some(last) = self.last.replace(time) {
            self.gaps.rotate_left(1);
            self.gaps[2] = time.saturating_sub(last);
        }
        let mut sorted = self.gaps;
        sorted.sort_unstable();
        sorted[1]
    }

    /// Refreshes will go unheard for a while, and that gap is no period.
    pub fn pause(&mut self) {
        self.last = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missed_report_or_a_pause_is_no_change_of_rate_but_two_new_gaps_are() {
        let mut meter = RefreshMeter::new();
        let mut periods = |times: &[u64]| -> Vec<_> {
            meter.pause();
            let times = times.iter().copied().map(Duration::from_millis);
            times.map(|time| meter.measure(time).as_millis()).collect()
        };
        assert_eq!(periods(&[0, 8, 16, 24, 40, 48]), [16, 16, 8, 8, 8, 8]);
        assert_eq!(periods(&[900, 908, 916, 927, 938]), [8, 8, 8, 8, 11]);
    }
}
