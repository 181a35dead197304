//! What happens to the finished mix: an echo, then a limiter.

use glam::Vec2;

/// Seconds round each loop of the hall. No two share a factor, so their echoes never line up.
const HALL_LOOPS: [f32; 4] = [0.0297, 0.0411, 0.0533, 0.0719];
/// What survives a trip round a loop, and the pitch in hertz above which less does.
const HALL_FEEDBACK: f32 = 0.7;
const HALL_BRIGHTNESS: f32 = 4000.0;
const HALL_GAIN: f32 = 0.13;
/// Echoes below this are dropped before they become slow denormal numbers.
const HALL_FLOOR: f32 = 1e-6;

/// The largest sample that leaves the mixer, about -1 dB.
pub const CEILING: f32 = 0.89;
/// Seconds for the limiter to take hold, and to let go.
const LOOK_AHEAD: f32 = 0.002;
const RELEASE: f32 = 0.25;

struct Echo {
    samples: Box<[f32]>,
    cursor: usize,
    muffled: f32,
}

/// A small feedback delay network.
pub struct Hall {
    echoes: [Echo; 4],
    muffling: f32,
}

impl Hall {
    pub fn new(rate: f32) -> Self {
        Self {
            echoes: HALL_LOOPS.map(|seconds| Echo {
                samples: vec![0.0; (seconds * rate) as usize + 1].into(),
                cursor: 0,
                muffled: 0.0,
            }),
            muffling: 1.0 - (-std::f32::consts::TAU * HALL_BRIGHTNESS / rate).exp(),
        }
    }

    pub fn next(&mut self, dry: Vec2) -> Vec2 {
        let heard = self.echoes.each_ref().map(|echo| echo.samples[echo.cursor]);
        // A Householder reflection passes every loop into every other and adds no energy.
        let shared = heard.iter().sum::<f32>() / 2.0;
        for (index, echo) in self.echoes.iter_mut().enumerate() {
            let input = dry[index % 2] + (heard[index] - shared) * HALL_FEEDBACK;
            echo.muffled += (input - echo.muffled) * self.muffling;
            if echo.muffled.abs() < HALL_FLOOR {
                echo.muffled = 0.0;
            }
            echo.samples[echo.cursor] = echo.muffled;
            echo.cursor = (echo.cursor + 1) % echo.samples.len();
        }
        dry + Vec2::new(heard[0] + heard[2], heard[1] + heard[3]) * HALL_GAIN
    }
}

/// Turns the mix down just before it would pass the ceiling, and back up slowly. It holds the sound
/// back for a moment to see what is coming, so that it never has to flatten a peak.
pub struct Limiter {
    /// The samples held back, each with the gain that was needed when it came in.
    held: Box<[(Vec2, f32)]>,
    cursor: usize,
    gain_sum: f64,
    peak: f32,
    release: f32,
    /// Makes up for how far the peak is released while its sample is held back.
    margin: f32,
}

impl Limiter {
    pub fn new(rate: f32) -> Self {
        let length = (LOOK_AHEAD * rate).max(1.0) as usize;
        let release = (-(RELEASE * rate).recip()).exp();
        Self {
            held: vec![(Vec2::ZERO, 1.0); length].into(),
            cursor: 0,
            gain_sum: length as f64,
            peak: CEILING,
            release,
            margin: release.powi(-(length as i32 + 1)),
        }
    }

    pub fn next(&mut self, input: Vec2) -> Vec2 {
        let level = input.abs().max_element() * self.margin;
        self.peak = (self.peak * self.release).max(level).max(CEILING);
        let gain = CEILING / self.peak;
        let (output, old_gain) = std::mem::replace(&mut self.held[self.cursor], (input, gain));
        self.cursor = (self.cursor + 1) % self.held.len();
        // Every gain in this mean is low enough for the sample that is leaving.
        self.gain_sum += f64::from(gain) - f64::from(old_gain);
        output * (self.gain_sum / self.held.len() as f64) as f32
    }
}
