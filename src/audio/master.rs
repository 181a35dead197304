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
/// Seconds for the limiter to let go.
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

/// Turns the mix down at once when it would pass the ceiling, and back up slowly.
pub struct Limiter {
    peak: f32,
    release: f32,
}

impl Limiter {
    pub fn new(rate: f32) -> Self {
        Self {
            peak: CEILING,
            release: (-(RELEASE * rate).recip()).exp(),
        }
    }

    pub fn next(&mut self, input: Vec2) -> Vec2 {
        self.peak = (self.peak * self.release)
            .max(input.abs().max_element())
            .max(CEILING);
        input / self.peak * CEILING
    }
}
