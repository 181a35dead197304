//! A token bucket. Times are in seconds.

#[derive(Clone, Copy)]
pub struct Rate {
    pub burst: f64,
    pub each_second: f64,
}

pub struct Allowance {
    rate: Rate,
    /// When all that has been spent will have been earned back.
    whole_at: f64,
}

impl Allowance {
    pub fn new(rate: Rate) -> Self {
        Self {
            rate,
            whole_at: 0.0,
        }
    }

    pub fn has(&self, amount: f64, now: f64) -> bool {
        (self.whole_at - now).max(0.0) * self.rate.each_second + amount <= self.rate.burst
    }

    /// Says whether there was that much to spend.
    pub fn spend(&mut self, amount: f64, now: f64) -> bool {
        let has = self.has(amount, now);
        if has {
            self.whole_at = self.whole_at.max(now) + amount / self.rate.each_second;
        }
        has
    }

    pub fn is_whole(&self, now: f64) -> bool {
        self.whole_at <= now
    }
}
