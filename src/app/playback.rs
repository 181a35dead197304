//! How a replay is being watched.

/// Beside real time.
const SLOW_MOTION: f32 = 0.25;

#[derive(Clone, Copy, Default)]
pub struct Playback {
    pub is_paused: bool,
    pub is_slow: bool,
    /// A finger is on the bar, or it is waiting to go where one was.
    pub is_held: bool,
    /// The player has taken the controls, so it waits at its end.
    pub lingers: bool,
}

impl Playback {
    /// Beside real time.
    pub fn rate(self) -> f32 {
        match self.is_slow {
            _ if self.is_paused || self.is_held => 0.0,
            true => SLOW_MOTION,
            false => 1.0,
        }
    }
}
