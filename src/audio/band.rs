//! The fairground organ, which arranges the score as it goes. The lead passes from one rank of
//! pipes to the next at each strain, so the same bar sounds the same only every third time round.

use glam::Vec2;

use super::Music;
use super::score::{self, Bar, Melody, QUAVERS};
use super::synth::{Choir, Note, Wave, Waves, hertz};

const VOICES: usize = 32;
/// The MIDI keys from which the bass and the chords each take one octave.
const BASS_FROM: i32 = 43;
const CHORDS_FROM: i32 = 57;
/// The share of its written length for which a pipe sounds.
const LEGATO: f32 = 0.75;
/// The pitch ratio of a second pipe tuned sharp, whose beating makes the sound a fairground's.
const CELESTE: f32 = 1.004;

pub struct Band {
    strains: Vec<Vec<Bar>>,
    choir: Choir,
    music: Music,
    /// Strains finished since the start.
    played: usize,
    /// The place in the current strain.
    quaver: usize,
    /// Seconds until that quaver.
    wait: f32,
    sample_seconds: f32,
}

impl Band {
    pub fn new(rate: f32) -> Self {
        Self {
            strains: score::strains(),
            choir: Choir::new(VOICES, rate),
            music: Music::Off,
            played: 0,
            quaver: 0,
            wait: 0.0,
            sample_seconds: rate.recip(),
        }
    }

    /// Changes the arrangement in mid-phrase. After a silence, the next strain begins.
    pub fn play(&mut self, music: Music) {
        if music == Music::Off && self.quaver > 0 {
            self.next_strain();
        }
        self.music = music;
    }

    pub fn next(&mut self, waves: &Waves) -> Vec2 {
        if self.music != Music::Off {
            self.wait -= self.sample_seconds;
            if self.wait <= 0.0 {
                self.wait += self.quaver_seconds();
                self.play_quaver();
            }
        }
        self.choir.next(waves)
    }

    fn quaver_seconds(&self) -> f32 {
        let beats_a_minute = match self.music {
            Music::Off | Music::Menu => 126.0,
            Music::Play => 174.0,
            Music::Finale => 216.0,
        };
        30.0 / beats_a_minute
    }

    fn next_strain(&mut self) {
        self.played += 1;
        self.quaver = 0;
    }

    fn play_quaver(&mut self) {
        let strain = &self.strains[self.played % self.strains.len()];
        let (length, bar) = (strain.len() * QUAVERS, &strain[self.quaver / QUAVERS]);
        let (chord, melody) = (bar.chord, bar.melody[self.quaver % QUAVERS]);
        self.accompany(chord);
        if let Some(melody) = melody {
            self.lead(melody);
        }
        if self.music != Music::Menu {
            self.drum(length - self.quaver);
        }
        self.quaver += 1;
        if self.quaver == length {
            self.next_strain();
        }
    }

    fn pitch(&self, key: i32) -> f32 {
        let lift = if self.music == Music::Finale { 2 } else { 0 };
        hertz((key + lift) as f32)
    }

    fn lead(&mut self, melody: Melody) {
        let pitch = self.pitch(melody.key);
        let hold = melody.quavers as f32 * self.quaver_seconds() * LEGATO;
        let pipe = |wave, gain| Note::new(wave, pitch, gain, 0.16).blown(0.014, hold);
        let chime = |gain| Note::new(Wave::Chime, pitch, gain, 1.0 + hold);
        let (first, second) = match (self.music, self.played % 3) {
            (Music::Menu, 1) => (pipe(Wave::Sine, 0.1).wobbling(0.004, 5.0), chime(0.07)),
            (Music::Menu, _) => (chime(0.17), chime(0.04).scaled(2.0, 1.0)),
            (_, 0) => (
                pipe(Wave::Pipe, 0.11),
                pipe(Wave::Pipe, 0.07).scaled(CELESTE, 1.0),
            ),
            (_, 1) => (chime(0.17), pipe(Wave::Reed, 0.06).scaled(0.5, 1.0)),
            _ => (
                pipe(Wave::Brass, 0.12).scaled(0.5, 1.0),
                pipe(Wave::Sine, 0.07).wobbling(0.007, 6.0),
            ),
        };
        self.choir.start(first, -0.2);
        self.choir.start(second, 0.3);
    }

    /// Oom, pah, pah: the root and the fifth take turns in the bass.
    fn accompany(&mut self, chord: [i32; 4]) {
        let within_octave = |semitone: i32, from: i32| from + (semitone - from).rem_euclid(12);
        let gentle = self.music == Music::Menu;
        match self.quaver % QUAVERS {
            0 => {
                let semitone = chord[2 * (self.quaver / QUAVERS % 2)];
                let pitch = self.pitch(within_octave(semitone, BASS_FROM));
                let (wave, gain) = if gentle {
                    (Wave::Pipe, 0.11)
                } else {
                    (Wave::Brass, 0.18)
                };
                self.choir
                    .start(Note::new(wave, pitch, gain, 0.35).blown(0.012, 0.14), 0.0);
            }
            2 | 4 => {
                for (semitone, pan) in chord[1..].iter().zip([-0.5, 0.1, 0.5]) {
                    let pitch = self.pitch(within_octave(*semitone, CHORDS_FROM));
                    let note = if gentle {
                        Note::new(Wave::Chime, pitch, 0.04, 0.8)
                    } else {
                        Note::new(Wave::Reed, pitch, 0.04, 0.14).blown(0.008, 0.06)
                    };
                    self.choir.start(note, pan);
                }
            }
            _ => {}
        }
    }

    /// A cymbal opens each strain and a roll closes it.
    fn drum(&mut self, quavers_left: usize) {
        let snare = Note::new(Wave::Noise, 3200.0, 0.04, 0.09);
        if self.quaver == 0 {
            self.choir
                .start(Note::new(Wave::Noise, 6500.0, 0.06, 1.4), 0.4);
        }
        if quavers_left <= 4 {
            self.choir.start(snare, -0.3);
            self.choir
                .start(snare.after(self.quaver_seconds() / 2.0), -0.3);
        } else if self.quaver.is_multiple_of(QUAVERS) {
            self.choir.start(
                Note::new(Wave::Sine, 130.0, 0.14, 0.2).gliding_to(50.0),
                0.0,
            );
        } else if self.quaver.is_multiple_of(2) || self.music == Music::Finale {
            self.choir.start(snare, -0.3);
        }
    }
}
