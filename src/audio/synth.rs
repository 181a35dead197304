//! The one instrument that plays every note and effect: a gliding wave under a decaying envelope.

use std::f32::consts::{FRAC_PI_4, TAU};

use glam::Vec2;

/// Samples in one cycle of a wave table.
const TABLE: usize = 512;
/// The fraction of its peak, -60 dB, at which a note ends.
const INAUDIBLE: f32 = 0.001;
/// Damping of the band that noise is filtered to: the inverse of its Q.
const NOISE_WIDTH: f32 = 0.7;

/// A timbre. No wave has more than ten harmonics, so none aliases at the pitches used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wave {
    Sine,
    Pipe,
    Reed,
    Brass,
    Chime,
    /// Noise in a band around the pitch.
    Noise,
}

/// The harmonics of each pitched [`Wave`], in its order.
const HARMONICS: [&[f32]; 5] = [
    &[1.0],
    &[1.0, 0.45, 0.22, 0.12, 0.0, 0.05],
    &[1.0, 0.08, 0.42, 0.06, 0.24, 0.0, 0.12, 0.0, 0.05],
    &[1.0, 0.8, 0.65, 0.5, 0.38, 0.28, 0.2, 0.13, 0.08, 0.04],
    &[1.0, 0.1, 0.0, 0.3, 0.0, 0.0, 0.08],
];

/// The frequency in hertz of a MIDI key.
pub fn hertz(key: f32) -> f32 {
    440.0 * ((key - 69.0) / 12.0).exp2()
}

/// Left and right gains of equal power, for a pan from -1 to 1.
pub fn stereo(pan: f32) -> Vec2 {
    Vec2::from_angle((pan + 1.0) * FRAC_PI_4)
}

/// One layer of a sound. Times are in seconds and pitches in hertz.
#[derive(Clone, Copy, Debug)]
pub struct Note {
    pub wave: Wave,
    pub pitch: f32,
    pub final_pitch: f32,
    pub gain: f32,
    pub delay: f32,
    pub attack: f32,
    pub hold: f32,
    pub decay: f32,
    /// Vibrato, as a fraction of the pitch.
    pub wobble: f32,
    pub wobble_rate: f32,
}

impl Note {
    /// A struck note, which dies away over `decay`.
    pub const fn new(wave: Wave, pitch: f32, gain: f32, decay: f32) -> Self {
        Self {
            wave,
            pitch,
            final_pitch: pitch,
            gain,
            delay: 0.0,
            attack: 0.002,
            hold: 0.0,
            decay,
            wobble: 0.0,
            wobble_rate: 0.0,
        }
    }

    pub const fn gliding_to(self, final_pitch: f32) -> Self {
        Self {
            final_pitch,
            ..self
        }
    }

    pub const fn after(self, delay: f32) -> Self {
        Self { delay, ..self }
    }

    pub const fn blown(self, attack: f32, hold: f32) -> Self {
        Self {
            attack,
            hold,
            ..self
        }
    }

    pub const fn wobbling(self, wobble: f32, wobble_rate: f32) -> Self {
        Self {
            wobble,
            wobble_rate,
            ..self
        }
    }

    pub fn scaled(self, pitch: f32, gain: f32) -> Self {
        Self {
            pitch: self.pitch * pitch,
            final_pitch: self.final_pitch * pitch,
            gain: self.gain * gain,
            ..self
        }
    }
}

/// One cycle of every pitched wave, each with a peak of 1.
pub struct Waves(Box<[[f32; TABLE + 1]; HARMONICS.len()]>);

impl Waves {
    pub fn new() -> Self {
        Self(Box::new(HARMONICS.map(|harmonics| {
            let cycle: [f32; TABLE + 1] = std::array::from_fn(|index| {
                let angle = TAU * index as f32 / TABLE as f32;
                let partials = harmonics.iter().zip(1u8..);
                partials
                    .map(|(gain, n)| gain * (angle * f32::from(n)).sin())
                    .sum()
            });
            let peak = cycle
                .iter()
                .fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
            cycle.map(|sample| sample / peak)
        })))
    }
}

/// A place in the cycle of a pitched wave. The whole range of the integer is one cycle.
#[derive(Clone, Copy, Default)]
pub struct Oscillator(u32);

impl Oscillator {
    /// Moves on by `step` cycles and reads the wave there.
    pub fn next(&mut self, waves: &Waves, wave: Wave, step: f32) -> f32 {
        const CYCLE: f32 = (1u64 << 32) as f32;
        const SPAN: u32 = ((1u64 << 32) / TABLE as u64) as u32;
        self.0 = self.0.wrapping_add((step * CYCLE) as u32);
        let (table, index) = (&waves.0[wave as usize], (self.0 / SPAN) as usize);
        table[index] + (table[index + 1] - table[index]) * ((self.0 % SPAN) as f32 / SPAN as f32)
    }
}

/// White noise from -1 to 1.
#[derive(Clone, Copy, Default)]
pub struct Hiss(u32);

impl Hiss {
    pub fn next(&mut self) -> f32 {
        self.0 = self.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        self.0.cast_signed() as f32 / i32::MAX as f32
    }
}

/// A state-variable filter's band-pass output.
#[derive(Clone, Copy, Default)]
pub struct BandPass {
    low: f32,
    band: f32,
}

impl BandPass {
    /// Filters around `step` cycles a sample. White noise comes out equally loud at any pitch.
    pub fn next(&mut self, input: f32, step: f32) -> f32 {
        // Above 1 the filter is unstable.
        let turn = (TAU * step).min(1.0);
        self.low += turn * self.band;
        self.band += turn * (input - self.low - NOISE_WIDTH * self.band);
        self.band * (NOISE_WIDTH / turn).sqrt()
    }
}

/// A note being played. Times are in samples and pitches in cycles a sample.
struct Voice {
    wave: Wave,
    step: f32,
    glide: f32,
    gains: Vec2,
    /// Negative until the note begins.
    age: i32,
    attack: i32,
    decay_begins: i32,
    level: f32,
    fade: f32,
    wobble: f32,
    wobble_step: f32,
    carrier: Oscillator,
    vibrato: Oscillator,
    filter: BandPass,
}

impl Voice {
    fn new(note: Note, pan: f32, rate: f32) -> Self {
        let length = (note.attack + note.hold + note.decay) * rate;
        Self {
            wave: note.wave,
            step: note.pitch / rate,
            glide: (note.final_pitch / note.pitch).powf(length.recip()),
            gains: stereo(pan) * note.gain,
            age: -(note.delay * rate) as i32,
            attack: ((note.attack * rate) as i32).max(1),
            decay_begins: ((note.attack + note.hold) * rate) as i32,
            level: 1.0,
            fade: INAUDIBLE.powf((note.decay * rate).recip()),
            wobble: note.wobble,
            wobble_step: note.wobble_rate / rate,
            carrier: Oscillator::default(),
            vibrato: Oscillator::default(),
            filter: BandPass::default(),
        }
    }

    fn loudness(&self) -> f32 {
        self.level * self.gains.length()
    }

    fn next(&mut self, waves: &Waves, hiss: &mut Hiss) -> Vec2 {
        self.age += 1;
        if self.age <= 0 {
            return Vec2::ZERO;
        }
        if self.age > self.decay_begins {
            self.level *= self.fade;
        }
        self.step *= self.glide;
        let bend = self.wobble * self.vibrato.next(waves, Wave::Sine, self.wobble_step);
        let step = self.step * (1.0 + bend);
        let sample = match self.wave {
            Wave::Noise => self.filter.next(hiss.next(), step),
            wave => self.carrier.next(waves, wave, step),
        };
        let rise = self.age.min(self.attack) as f32 / self.attack as f32;
        self.gains * (sample * rise * self.level)
    }
}

/// A fixed number of voices. When all are busy, a louder note takes the quietest one's place.
pub struct Choir {
    voices: Vec<Voice>,
    hiss: Hiss,
    rate: f32,
}

impl Choir {
    pub fn new(voices: usize, rate: f32) -> Self {
        Self {
            voices: Vec::with_capacity(voices),
            hiss: Hiss::default(),
            rate,
        }
    }

    pub fn start(&mut self, note: Note, pan: f32) {
        let voice = Voice::new(note, pan, self.rate);
        if self.voices.len() < self.voices.capacity() {
            return self.voices.push(voice);
        }
        let quietest = self
            .voices
            .iter_mut()
            .min_by(|a, b| a.loudness().total_cmp(&b.loudness()));
        if let Some(quietest) = quietest.filter(|old| old.loudness() < voice.loudness()) {
            *quietest = voice;
        }
    }

    pub fn next(&mut self, waves: &Waves) -> Vec2 {
        let mut sum = Vec2::ZERO;
        self.voices.retain_mut(|voice| {
            sum += voice.next(waves, &mut self.hiss);
            voice.level > INAUDIBLE
        });
        sum
    }
}

/// A value that eases towards its target, because a jump in gain or pitch is heard as a click.
#[derive(Clone, Copy)]
pub struct Eased {
    pub target: f32,
    value: f32,
    share: f32,
}

impl Eased {
    pub fn new(value: f32, seconds: f32, rate: f32) -> Self {
        Self {
            target: value,
            value,
            share: (seconds * rate).recip(),
        }
    }

    pub fn next(&mut self) -> f32 {
        let gap = self.target - self.value;
        // Landing exactly makes "off" true silence, and keeps clear of slow denormal numbers.
        self.value = if gap.abs() < INAUDIBLE {
            self.target
        } else {
            self.value + gap * self.share
        };
        self.value
    }
}
