//! What the app can ask of the mixer: plain values that cross to the audio thread in a queue.

/// One instruction to the mixer.
///
/// A `strength` runs from 0 (barely there) to 1 (the hardest), and a `pan` from -1 (the left edge
/// of the screen) to 1 (the right). Values outside those ranges are clamped. Send every event:
/// the mixer thins out a crowd by itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    /// Two cars meet. `chain` counts the hits just before this one, and raises the pitch.
    Impact { strength: f32, pan: f32, chain: u8 },
    /// Any other sound that plays once.
    Effect {
        sound: Sound,
        strength: f32,
        pan: f32,
    },
    /// The player's motor hums at this fraction of top speed until the next such cue. 0 is silent.
    Motor { speed: f32 },
    /// Static crackles at this level, 0 to 1, until the next such cue.
    Crackle { level: f32 },
    /// How the band plays from now on. Repeating the current choice changes nothing.
    Music(Music),
    /// The player's volume settings, 0 to 1.
    Levels { music: f32, effects: f32 },
}

impl From<Sound> for Cue {
    /// The sound at full strength, in the middle.
    fn from(sound: Sound) -> Self {
        Self::Effect {
            sound,
            strength: 1.0,
            pan: 0.0,
        }
    }
}

/// The arrangements of the tune.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Music {
    /// Silence, which leaves room for a fanfare.
    #[default]
    Off,
    /// Slow and sparse, on a music box.
    Menu,
    /// The whole fairground organ.
    Play,
    /// Faster and a tone higher, for the last seconds of a contest.
    Finale,
}

/// The sounds that play once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    // The car and the arena.
    Wall,
    Rail,
    Scrape,
    Bumper,
    /// A landing or, played softly, a step.
    Land,
    Boost,
    Fall,
    Splash,
    Respawn,
    /// A tile or a railing takes damage.
    Crack,
    /// A tile or a railing gives way.
    Break,
    // Contests.
    WindUp,
    Dash,
    Brace,
    Parry,
    KnockOut,
    /// The livewire changes hands.
    Zap,
    Puck,
    Goal,
    Score,
    Bonus,
    Checkpoint,
    Pocket,
    /// The floor is about to shrink, or the clock to run out.
    Warning,
    // Powers.
    Pickup,
    Blast,
    // Horns.
    Beep,
    Bicycle,
    Duck,
    Cuckoo,
    Whistle,
    Klaxon,
    Foghorn,
    Fanfare,
    // Animals.
    Monkey,
    Lion,
    Rhino,
    Camel,
    Squash,
    Penned,
    // The course of a match.
    Count,
    Go,
    Win,
    Lose,
    Medal,
    Unlock,
    // The interface.
    Press,
    Back,
    /// A locked or empty button.
    Denied,
    /// A tap on the floor.
    Tap,
    /// A tap on a car.
    Select,
    /// A change of view.
    Swipe,
}

impl Sound {
    pub(super) const COUNT: usize = Self::Swipe as usize + 1;
}
