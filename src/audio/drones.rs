//! The two sounds that go on and on: the player's motor, and static.

use super::synth::{BandPass, Eased, Hiss, Oscillator, Wave, Waves};

/// Seconds over which either follows a change.
const RESPONSE: f32 = 0.06;

/// The hum's pitch in hertz at rest and at top speed.
const HUM_AT_REST: f32 = 70.0;
const HUM_AT_TOP_SPEED: f32 = 250.0;
/// The pitch ratios of a second winding, which throbs against the first, and of the gears' whine.
const THROB: f32 = 1.03;
const WHINE: f32 = 6.0;
const MOTOR_GAIN: f32 = 0.075;

const SPARKS_A_SECOND: f32 = 45.0;
const SPARK_SECONDS: f32 = 0.003;
const SPARK_PITCH: f32 = 4200.0;
const SPARK_GAIN: f32 = 0.14;

pub struct Motor {
    pub speed: Eased,
    oscillators: [Oscillator; 3],
    rate: f32,
}

impl Motor {
    pub fn new(rate: f32) -> Self {
        Self {
            speed: Eased::new(0.0, RESPONSE, rate),
            oscillators: Default::default(),
            rate,
        }
    }

    pub fn next(&mut self, waves: &Waves) -> f32 {
        let speed = self.speed.next();
        let step = (HUM_AT_REST + (HUM_AT_TOP_SPEED - HUM_AT_REST) * speed) / self.rate;
        let [hum, throb, whine] = &mut self.oscillators;
        let sum = hum.next(waves, Wave::Brass, step)
            + 0.4 * throb.next(waves, Wave::Reed, step * THROB)
            + 0.15 * speed * whine.next(waves, Wave::Sine, step * WHINE);
        sum * MOTOR_GAIN * speed.sqrt()
    }
}

/// Sparks at random moments, more and louder as the level rises.
pub struct Crackle {
    pub level: Eased,
    spark: Eased,
    hiss: Hiss,
    filter: BandPass,
    rate: f32,
}

impl Crackle {
    pub fn new(rate: f32) -> Self {
        Self {
            level: Eased::new(0.0, RESPONSE, rate),
            spark: Eased::new(0.0, SPARK_SECONDS, rate),
            hiss: Hiss::default(),
            filter: BandPass::default(),
            rate,
        }
    }

    pub fn next(&mut self) -> f32 {
        let level = self.level.next();
        if self.hiss.next().abs() < level * SPARKS_A_SECOND / self.rate {
            self.spark = Eased::new(self.hiss.next() * level.sqrt(), SPARK_SECONDS, self.rate);
            self.spark.target = 0.0;
        }
        self.filter.next(self.hiss.next(), SPARK_PITCH / self.rate) * self.spark.next() * SPARK_GAIN
    }
}
