//! Tells another app's music from the game's own, on a system that reports the two as one.
//!
//! Only a check made while the game is silent can silence its band, so no mistake in counting
//! players can do so for good.

use std::time::{Duration, Instant};

/// How long the game's stream may take to be counted among the players.
const REGISTERING: Duration = Duration::from_millis(900);

#[derive(Default)]
pub struct OtherMusic {
    heard: Option<Instant>,
}

impl OtherMusic {
    /// Takes in whether any music plays just before the game opens its stream.
    pub fn before_opening(&mut self, is_playing: bool, now: Instant) {
        self.heard = is_playing.then_some(now);
    }

    /// Whether it plays on. `players` counts the streams that are playing, the game's included.
    pub fn plays_on(&mut self, now: Instant, players: impl FnOnce() -> usize) -> bool {
        self.heard
            .take_if(|heard| now - *heard >= REGISTERING && players() < 2);
        self.heard.is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn music_found_before_opening_counts_until_the_game_plays_alone() {
        let (mut music, now) = (OtherMusic::default(), Instant::now());
        music.before_opening(true, now);
        assert!(music.plays_on(now, || 1));
        let later = [2, 1, 2].map(|players| music.plays_on(now + REGISTERING, || players));
        assert_eq!(later, [true, false, false]);
    }

    #[test]
    fn the_games_own_stream_is_never_taken_for_other_music() {
        let (mut music, now) = (OtherMusic::default(), Instant::now());
        music.before_opening(false, now);
        assert!(!music.plays_on(now + REGISTERING, || 2));
    }
}
