//! Turns cues into stereo samples. Only [`Mixer::new`] allocates, and nothing here locks.

use glam::Vec2;

use super::band::Band;
use super::drones::{Crackle, Motor};
use super::master::{Hall, Limiter};
use super::synth::{Choir, Eased, Hiss, Note, Waves};
use super::{Cue, Sound, patches};

const EFFECT_VOICES: usize = 48;
/// Seconds within which a sound is not started again, unless it is [`STANDS_OUT`] times as
/// strong. This is what turns a thousand collisions into a rumble instead of a roar.
const SPACING: f32 = 0.05;
const STANDS_OUT: f32 = 1.5;
/// The gain of the weakest sound, against 1 for the strongest.
const SOFTEST: f32 = 0.15;
/// Semitones by which a hit strays either way, so that no two are alike.
const VARIETY: f32 = 0.7;
/// The pan of a sound at the edge of the screen. All the way over is tiring on headphones.
const WIDTH: f32 = 0.8;
/// Seconds over which a volume setting takes effect.
const FADE: f32 = 0.02;

/// When a kind of sound last started, and how strongly.
#[derive(Clone, Copy, Default)]
struct Recent {
    until: u64,
    strength: f32,
}

pub struct Mixer {
    rate: f32,
    /// Stereo samples made so far.
    clock: u64,
    waves: Waves,
    effects: Choir,
    /// One for each [`Sound`], then one for impacts.
    recent: [Recent; Sound::COUNT + 1],
    chance: Hiss,
    motor: Motor,
    crackle: Crackle,
    band: Band,
    music_gain: Eased,
    effects_gain: Eased,
    hall: Hall,
    limiter: Limiter,
}

impl Mixer {
    /// A silent mixer at full volume that makes `rate` stereo samples a second.
    pub fn new(rate: u32) -> Self {
        let rate = rate.max(1) as f32;
        Self {
            rate,
            clock: 0,
            waves: Waves::new(),
            effects: Choir::new(EFFECT_VOICES, rate),
            recent: [Recent::default(); _],
            chance: Hiss::default(),
            motor: Motor::new(rate),
            crackle: Crackle::new(rate),
            band: Band::new(rate),
            music_gain: Eased::new(1.0, FADE, rate),
            effects_gain: Eased::new(1.0, FADE, rate),
            hall: Hall::new(rate),
            limiter: Limiter::new(rate),
        }
    }

    pub fn play(&mut self, cue: Cue) {
        match cue {
            Cue::Impact {
                strength,
                pan,
                chain,
            } => self.impact(unit(strength), pan, chain),
            Cue::Effect {
                sound,
                strength,
                pan,
            } => self.effect(sound, unit(strength), pan),
            Cue::Motor { speed } => self.motor.speed.target = unit(speed),
            Cue::Crackle { level } => self.crackle.level.target = unit(level),
            Cue::Music(music) => self.band.play(music),
            Cue::Levels { music, effects } => {
                // Squared, so that equal steps of a setting sound roughly equal.
                self.music_gain.target = unit(music).powi(2);
                self.effects_gain.target = unit(effects).powi(2);
            }
        }
    }

    /// Writes the next samples, left and right in turn.
    pub fn fill(&mut self, samples: &mut [f32]) {
        for pair in samples.as_chunks_mut().0 {
            *pair = self.next().to_array();
        }
    }

    pub(super) fn next(&mut self) -> Vec2 {
        self.clock += 1;
        let drones = self.motor.next(&self.waves) + self.crackle.next();
        let effects = (self.effects.next(&self.waves) + drones) * self.effects_gain.next();
        let music = self.band.next(&self.waves) * self.music_gain.next();
        self.limiter.next(self.hall.next(effects + music))
    }

    fn impact(&mut self, strength: f32, pan: f32, chain: u8) {
        if !self.admit(Sound::COUNT, strength) {
            return;
        }
        let raise = patches::CHAIN[usize::from(chain).min(patches::CHAIN.len() - 1)];
        let pitch = ((raise + VARIETY * self.chance.next()) / 12.0).exp2();
        for (joins_at, note) in patches::IMPACT {
            if strength >= joins_at {
                self.start(note.scaled(pitch, 1.0), strength, pan);
            }
        }
    }

    fn effect(&mut self, sound: Sound, strength: f32, pan: f32) {
        if self.admit(sound as usize, strength) {
            for note in patches::LAYERS[sound as usize].1 {
                self.start(*note, strength, pan);
            }
        }
    }

    fn start(&mut self, note: Note, strength: f32, pan: f32) {
        let pan = if pan.is_nan() {
            0.0
        } else {
            pan.clamp(-1.0, 1.0)
        };
        self.effects.start(
            note.scaled(1.0, SOFTEST + (1.0 - SOFTEST) * strength),
            pan * WIDTH,
        );
    }

    fn admit(&mut self, kind: usize, strength: f32) -> bool {
        let recent = &mut self.recent[kind];
        let admitted = self.clock >= recent.until || strength > recent.strength * STANDS_OUT;
        if admitted {
            *recent = Recent {
                until: self.clock + (SPACING * self.rate) as u64,
                strength,
            };
        }
        admitted
    }
}

/// Clamps to 0..=1. One NaN would otherwise circle in the hall for ever.
fn unit(value: f32) -> f32 {
    if value.is_nan() {
        0.0
    } else {
        value.clamp(0.0, 1.0)
    }
}
