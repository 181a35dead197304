//! What each sound is made of. A phone's speaker gives little below 300 Hz, so every thump has
//! a knock or a rattle above it. Pitched sounds are in C major, like the tune.

use super::Sound;
use super::synth::Note;
use super::synth::Wave::{Brass, Chime, Noise, Pipe, Reed, Sine};

// Hertz.
const G4: f32 = 392.0;
const C5: f32 = 523.25;
const E5: f32 = 659.26;
const G5: f32 = 783.99;
const C6: f32 = 2.0 * C5;
const E6: f32 = 2.0 * E5;
const G6: f32 = 2.0 * G5;
const C7: f32 = 4.0 * C5;

/// The layers of a hit between cars, each with the strength at which it joins in.
pub const IMPACT: [(f32, Note); 6] = [
    (0.0, Note::new(Pipe, 360.0, 0.5, 0.28).gliding_to(150.0)),
    (0.0, Note::new(Noise, 900.0, 0.3, 0.1)),
    (0.25, Note::new(Sine, 140.0, 0.45, 0.45).gliding_to(50.0)),
    (
        0.4,
        Note::new(Reed, 520.0, 0.22, 0.5)
            .gliding_to(300.0)
            .wobbling(0.1, 31.0),
    ),
    (0.6, Note::new(Noise, 2400.0, 0.4, 0.3).gliding_to(700.0)),
    (
        0.7,
        Note::new(Noise, 5200.0, 0.2, 0.35)
            .after(0.03)
            .wobbling(0.5, 70.0),
    ),
];

/// Semitones by which successive hits of a chain are raised: a pentatonic scale.
pub const CHAIN: [f32; 8] = [0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0, 16.0];

const fn bell(pitch: f32, delay: f32) -> Note {
    Note::new(Chime, pitch, 0.24, 0.7).after(delay)
}

const fn horn(pitch: f32, delay: f32, hold: f32) -> Note {
    Note::new(Brass, pitch, 0.24, 0.25)
        .after(delay)
        .blown(0.015, hold)
        .wobbling(0.005, 6.0)
}

const fn toot(pitch: f32, delay: f32, hold: f32) -> Note {
    Note::new(Reed, pitch, 0.22, 0.08)
        .after(delay)
        .blown(0.01, hold)
}

const fn thump(pitch: f32, gain: f32) -> Note {
    Note::new(Pipe, pitch, gain, 0.3).gliding_to(pitch * 0.45)
}

const fn chirp(from: f32, to: f32, delay: f32) -> Note {
    Note::new(Pipe, from, 0.24, 0.06)
        .gliding_to(to)
        .after(delay)
        .blown(0.01, 0.04)
}

const fn snap(pitch: f32, delay: f32) -> Note {
    Note::new(Noise, pitch, 0.4, 0.06).after(delay)
}

/// The notes that make up each sound, in the order of [`Sound`].
pub const LAYERS: [(Sound, &[Note]); Sound::COUNT] = [
    (
        Sound::Wall,
        &[thump(260.0, 0.55), Note::new(Noise, 600.0, 0.35, 0.1)],
    ),
    (
        Sound::Rail,
        &[
            thump(300.0, 0.35),
            Note::new(Chime, 587.0, 0.2, 0.45),
            Note::new(Chime, 941.0, 0.14, 0.3),
            snap(3000.0, 0.0),
        ],
    ),
    (
        Sound::Scrape,
        &[Note::new(Noise, 3400.0, 0.12, 0.14)
            .blown(0.02, 0.03)
            .wobbling(0.3, 47.0)],
    ),
    (
        Sound::Bumper,
        &[
            Note::new(Pipe, 200.0, 0.4, 0.3)
                .gliding_to(640.0)
                .wobbling(0.12, 24.0),
            bell(C6, 0.0),
            bell(G6, 0.05),
        ],
    ),
    (
        Sound::Land,
        &[thump(190.0, 0.55), Note::new(Noise, 450.0, 0.35, 0.14)],
    ),
    (
        Sound::Boost,
        &[
            Note::new(Reed, 260.0, 0.18, 0.3)
                .gliding_to(1500.0)
                .blown(0.03, 0.18),
            Note::new(Noise, 900.0, 0.2, 0.35)
                .gliding_to(5000.0)
                .blown(0.08, 0.1),
        ],
    ),
    (
        Sound::Fall,
        &[Note::new(Sine, 1600.0, 0.2, 0.3)
            .gliding_to(300.0)
            .blown(0.04, 0.6)
            .wobbling(0.015, 7.0)],
    ),
    (
        Sound::Splash,
        &[
            Note::new(Noise, 2400.0, 0.45, 0.9)
                .gliding_to(500.0)
                .blown(0.02, 0.04),
            Note::new(Sine, 240.0, 0.35, 0.16).gliding_to(800.0),
            Note::new(Sine, 500.0, 0.16, 0.1)
                .gliding_to(1300.0)
                .after(0.22),
            Note::new(Sine, 700.0, 0.12, 0.1)
                .gliding_to(1700.0)
                .after(0.36),
        ],
    ),
    (
        Sound::Respawn,
        &[
            Note::new(Sine, G4, 0.2, 0.15)
                .gliding_to(G6)
                .blown(0.05, 0.1),
            bell(G6, 0.18),
        ],
    ),
    (
        Sound::Crack,
        &[snap(2600.0, 0.0), snap(1700.0, 0.035), snap(3600.0, 0.085)],
    ),
    (
        Sound::Break,
        &[
            thump(220.0, 0.4),
            Note::new(Noise, 1800.0, 0.4, 0.6).gliding_to(350.0),
            snap(3000.0, 0.05),
            snap(1400.0, 0.14),
            snap(2200.0, 0.25),
        ],
    ),
    (
        Sound::WindUp,
        &[Note::new(Reed, 220.0, 0.12, 0.08)
            .gliding_to(660.0)
            .blown(0.2, 0.12)
            .wobbling(0.06, 28.0)],
    ),
    (
        Sound::Dash,
        &[
            Note::new(Noise, 600.0, 0.28, 0.35)
                .gliding_to(4500.0)
                .blown(0.04, 0.05),
            Note::new(Brass, 130.0, 0.3, 0.35)
                .gliding_to(520.0)
                .blown(0.01, 0.08),
        ],
    ),
    (
        Sound::Brace,
        &[
            thump(240.0, 0.4),
            Note::new(Reed, 1250.0, 0.08, 0.2)
                .gliding_to(800.0)
                .blown(0.02, 0.1)
                .wobbling(0.04, 53.0),
            snap(1500.0, 0.0),
        ],
    ),
    (
        Sound::Parry,
        &[
            snap(4500.0, 0.0),
            Note::new(Chime, G6, 0.32, 0.9),
            Note::new(Chime, G6 * 1.41, 0.16, 0.5),
            Note::new(Chime, G5, 0.25, 0.6),
        ],
    ),
    (
        Sound::KnockOut,
        &[
            Note::new(Sine, 150.0, 0.55, 0.7).gliding_to(40.0),
            Note::new(Noise, 1600.0, 0.4, 0.8).gliding_to(250.0),
            bell(E6, 0.12),
            bell(E6, 0.28),
            bell(E6, 0.44),
        ],
    ),
    (
        Sound::Zap,
        &[
            Note::new(Brass, 1500.0, 0.25, 0.3)
                .gliding_to(180.0)
                .blown(0.002, 0.06)
                .wobbling(0.35, 90.0),
            Note::new(Noise, 5000.0, 0.25, 0.4).wobbling(0.6, 60.0),
        ],
    ),
    (
        Sound::Puck,
        &[
            Note::new(Chime, 440.0, 0.45, 0.14).gliding_to(350.0),
            thump(170.0, 0.35),
            snap(1800.0, 0.0),
        ],
    ),
    (
        Sound::Goal,
        &[
            horn(G4, 0.0, 0.1),
            horn(C5, 0.16, 0.6),
            horn(E5, 0.16, 0.6),
            horn(G5, 0.16, 0.6),
            Note::new(Noise, 1100.0, 0.2, 1.6)
                .blown(0.35, 0.5)
                .wobbling(0.15, 5.0),
        ],
    ),
    (Sound::Score, &[Note::new(Chime, E6, 0.16, 0.25)]),
    (
        Sound::Bonus,
        &[bell(C6, 0.0), bell(E6, 0.06), bell(C7, 0.12)],
    ),
    (Sound::Checkpoint, &[bell(G5, 0.0), bell(G6, 0.09)]),
    (
        Sound::Pocket,
        &[
            thump(420.0, 0.5),
            thump(300.0, 0.35).after(0.11),
            bell(G5, 0.2),
            bell(C6, 0.28),
        ],
    ),
    (
        Sound::Warning,
        &[
            Note::new(Reed, 880.0, 0.16, 0.05).blown(0.005, 0.09),
            Note::new(Reed, E5, 0.16, 0.05)
                .blown(0.005, 0.09)
                .after(0.14),
        ],
    ),
    (
        Sound::Pickup,
        &[chirp(G5, G6, 0.0), bell(E6, 0.07), bell(C7, 0.13)],
    ),
    (
        Sound::Blast,
        &[
            thump(200.0, 0.5),
            Note::new(Noise, 1400.0, 0.45, 0.5).gliding_to(300.0),
        ],
    ),
    (Sound::Beep, &[toot(E5, 0.0, 0.06), toot(E5, 0.15, 0.12)]),
    (
        Sound::Bicycle,
        &[bell(C7, 0.0), bell(C7, 0.05), bell(C7, 0.2), bell(C7, 0.25)],
    ),
    (
        Sound::Duck,
        &[
            toot(620.0, 0.0, 0.07).gliding_to(400.0),
            toot(600.0, 0.2, 0.1).gliding_to(360.0),
        ],
    ),
    (
        Sound::Cuckoo,
        &[
            Note::new(Pipe, G5, 0.3, 0.12).blown(0.02, 0.1),
            Note::new(Pipe, E5, 0.3, 0.2).blown(0.02, 0.16).after(0.24),
        ],
    ),
    (
        Sound::Whistle,
        &[Note::new(Sine, C5, 0.28, 0.15)
            .gliding_to(C7)
            .blown(0.03, 0.4)
            .wobbling(0.02, 8.0)],
    ),
    (
        Sound::Klaxon,
        &[
            horn(220.0, 0.0, 0.12).gliding_to(330.0),
            horn(330.0, 0.16, 0.35)
                .gliding_to(440.0)
                .wobbling(0.05, 40.0),
        ],
    ),
    (
        Sound::Foghorn,
        &[
            horn(165.0, 0.0, 0.7),
            horn(247.0, 0.0, 0.7),
            toot(330.0, 0.0, 0.7),
        ],
    ),
    (
        Sound::Fanfare,
        &[
            horn(C5, 0.0, 0.05),
            horn(C5, 0.1, 0.05),
            horn(C5, 0.2, 0.05),
            horn(G5, 0.3, 0.35),
        ],
    ),
    (
        Sound::Monkey,
        &[
            chirp(480.0, 700.0, 0.0),
            chirp(520.0, 780.0, 0.13),
            chirp(900.0, 1500.0, 0.27),
            chirp(1000.0, 1700.0, 0.39),
        ],
    ),
    (
        Sound::Lion,
        &[
            Note::new(Brass, 165.0, 0.36, 0.5)
                .gliding_to(75.0)
                .blown(0.1, 0.3)
                .wobbling(0.2, 33.0),
            Note::new(Noise, 750.0, 0.3, 0.5)
                .gliding_to(300.0)
                .blown(0.12, 0.25)
                .wobbling(0.4, 27.0),
        ],
    ),
    (
        Sound::Rhino,
        &[
            Note::new(Noise, 800.0, 0.4, 0.14)
                .gliding_to(400.0)
                .blown(0.02, 0.05),
            Note::new(Noise, 900.0, 0.45, 0.3)
                .gliding_to(350.0)
                .blown(0.02, 0.1)
                .after(0.22),
            Note::new(Brass, 90.0, 0.3, 0.3)
                .blown(0.03, 0.12)
                .wobbling(0.2, 40.0)
                .after(0.22),
        ],
    ),
    (
        Sound::Camel,
        &[Note::new(Brass, 230.0, 0.28, 0.2)
            .gliding_to(150.0)
            .blown(0.06, 0.35)
            .wobbling(0.06, 11.0)],
    ),
    (
        Sound::Squash,
        &[
            Note::new(Noise, 2200.0, 0.4, 0.14).gliding_to(400.0),
            Note::new(Sine, 800.0, 0.3, 0.1).gliding_to(180.0),
        ],
    ),
    (
        Sound::Penned,
        &[
            snap(900.0, 0.0),
            bell(E5, 0.06),
            bell(G5, 0.16),
            bell(C6, 0.26),
        ],
    ),
    (
        Sound::Count,
        &[Note::new(Pipe, C5, 0.32, 0.2).blown(0.004, 0.1)],
    ),
    (
        Sound::Go,
        &[
            Note::new(Pipe, C6, 0.3, 0.4).blown(0.004, 0.3),
            horn(G5, 0.0, 0.25),
        ],
    ),
    (
        Sound::Win,
        &[
            horn(G4, 0.0, 0.07),
            horn(C5, 0.14, 0.07),
            horn(E5, 0.28, 0.07),
            horn(G5, 0.42, 0.18),
            horn(E5, 0.7, 0.07),
            horn(E5, 0.84, 0.7),
            horn(G5, 0.84, 0.7),
            horn(C6, 0.84, 0.7),
            Note::new(Noise, 6000.0, 0.16, 1.6).after(0.84),
        ],
    ),
    (
        Sound::Lose,
        &[
            horn(G4, 0.0, 0.2),
            horn(370.0, 0.32, 0.2),
            horn(349.2, 0.64, 0.2),
            horn(329.6, 0.96, 0.7)
                .gliding_to(300.0)
                .wobbling(0.025, 6.5),
        ],
    ),
    (
        Sound::Medal,
        &[
            bell(C6, 0.0),
            bell(G6, 0.07),
            bell(C7, 0.14),
            Note::new(Noise, 6500.0, 0.08, 0.8).after(0.14),
        ],
    ),
    (
        Sound::Unlock,
        &[
            bell(C5, 0.0),
            bell(E5, 0.08),
            bell(G5, 0.16),
            bell(C6, 0.24),
            bell(E6, 0.32),
            bell(G6, 0.4),
        ],
    ),
    (
        Sound::Press,
        &[Note::new(Pipe, C5, 0.3, 0.1).gliding_to(C6)],
    ),
    (
        Sound::Back,
        &[Note::new(Pipe, G5, 0.28, 0.11).gliding_to(G4)],
    ),
    (
        Sound::Denied,
        &[
            Note::new(Reed, 196.0, 0.24, 0.05).blown(0.004, 0.04),
            Note::new(Reed, 175.0, 0.24, 0.08)
                .blown(0.004, 0.06)
                .after(0.1),
        ],
    ),
    (
        Sound::Tap,
        &[Note::new(Sine, 700.0, 0.12, 0.07).gliding_to(1200.0)],
    ),
    (
        Sound::Select,
        &[
            Note::new(Chime, C6, 0.2, 0.1),
            Note::new(Chime, G6, 0.2, 0.18).after(0.055),
        ],
    ),
    (
        Sound::Swipe,
        &[Note::new(Noise, 900.0, 0.16, 0.18)
            .gliding_to(3000.0)
            .blown(0.07, 0.0)],
    ),
];
