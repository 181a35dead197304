//! The tune: a fairground waltz in three strains.
//!
//! A bar is a chord and six quavers. A quaver is a note, a `-` that holds the note before it, or a
//! `.` for a rest.

const WALTZ: &str = "
    C  g5 - f#5 g5 e5 - | C  c5 - e5 - g5 -   | C  a5 - g#5 a5 g5 -  | G7 d5 - - - . .  |
    G7 f5 - e5 f5 d5 -  | G7 b4 - d5 - f5 -   | G7 a5 - g#5 a5 f5 -  | C  e5 - - - . .  |
    C  g5 - f#5 g5 e5 - | C7 c5 - e5 - bb5 -  | F  a5 - g#5 a5 c6 -  | Fm ab5 - - - f5 - |
    C  e5 - g5 - c6 -   | D7 a5 - f#5 - d5 -  | G7 g5 a5 g5 f5 e5 d5 | C  c5 - - - . .";

const MINOR: &str = "
    Am a4 b4 c5 - e5 -  | Am a5 - - - e5 -        | E7 g#5 - f5 e5 d5 - | E7 b4 - - - . .   |
    E7 g#4 a4 b4 - d5 - | E7 f5 - - - e5 -        | Am c5 - d5 c5 b4 -  | Am a4 - - - . .   |
    Dm d5 e5 f5 - a5 -  | G7 b5 - a5 - g5 -       | C  c5 d5 e5 - g5 -  | F  a5 - g5 - f5 - |
    D7 f#5 - a5 - c6 -  | D7 a5 g5 f#5 e5 d5 c5   | G7 b4 - d5 - f5 -   | G7 d5 . e5 . f5 f#5";

const TRIO: &str = "
    F  a5 - - - - -   | F  c6 - - - a5 -   | Bb bb5 - - - d5 -  | Bb  f5 - - - . .    |
    C7 g5 - - - - -   | C7 bb5 - - - e5 -  | F  f5 - g5 - g#5 - | F   a5 - - - . .    |
    F  a5 - - - - -   | D7 c6 - - - f#5 -  | Gm g5 - bb5 - d6 - | Bbm db6 - - - bb5 - |
    F  a5 - f5 - c5 - | C7 e5 - g5 - bb5 - | F  f5 - - - - -    | F   . . . . . .";

/// Accompaniment alone, to rest the ear before the waltz comes round.
const VAMP: &str = "
    C  . . . . . . | Am . . . . . . | Dm . . . . . . | G7 . . . . . . |
    C  . . . . . . | A7 . . . . . . | D7 . . . . . . | G7 . . d5 e5 f5 f#5";

const FORM: [&str; 7] = [WALTZ, WALTZ, MINOR, WALTZ, TRIO, MINOR, VAMP];

pub const QUAVERS: usize = 6;

/// A note of the melody.
#[derive(Clone, Copy)]
pub struct Melody {
    /// A MIDI key.
    pub key: i32,
    pub quavers: usize,
}

pub struct Bar {
    /// Semitones above C of the root, the third, the fifth, and the seventh or the octave.
    pub chord: [i32; 4],
    pub melody: [Option<Melody>; QUAVERS],
}

/// The strains in the order in which they are played.
pub fn strains() -> Vec<Vec<Bar>> {
    let bar = |text| parse_bar(text).unwrap_or_else(|| panic!("the tune has a bad bar: {text}"));
    FORM.iter()
        .map(|strain| strain.split('|').map(bar).collect())
        .collect()
}

fn parse_bar(text: &str) -> Option<Bar> {
    let words: Vec<_> = text.split_whitespace().collect();
    let (chord, quavers) = words.split_first()?;
    let quavers: &[&str; QUAVERS] = quavers.try_into().ok()?;
    let (root, quality) = parse_pitch(chord)?;
    let intervals = match quality {
        "" => [0, 4, 7, 12],
        "m" => [0, 3, 7, 12],
        "7" => [0, 4, 7, 10],
        _ => return None,
    };
    let mut melody = [None; QUAVERS];
    for (index, word) in quavers.iter().enumerate() {
        if !matches!(*word, "-" | ".") {
            let (semitone, octave) = parse_pitch(word)?;
            let held = quavers[index + 1..]
                .iter()
                .take_while(|word| **word == "-")
                .count();
            let key = 12 * (octave.parse::<i32>().ok()? + 1) + semitone;
            melody[index] = Some(Melody {
                key,
                quavers: 1 + held,
            });
        }
    }
    Some(Bar {
        chord: intervals.map(|interval| root + interval),
        melody,
    })
}

/// Splits a letter and its accidental, as semitones above C, from what follows.
fn parse_pitch(word: &str) -> Option<(i32, &str)> {
    let (letter, rest) = word.split_at_checked(1)?;
    let natural = "c d ef g a b".find(&letter.to_lowercase())? as i32;
    Some(match rest.split_at_checked(1) {
        Some(("#", rest)) => (natural + 1, rest),
        Some(("b", rest)) => (natural - 1, rest),
        _ => (natural, rest),
    })
}
