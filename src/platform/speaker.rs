//! When the sound device is held: only while the game is in front, and afresh after it fails.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::system::Failure;
use crate::audio::Feed;

/// The least time between two openings of the device.
const RETRY: Duration = Duration::from_secs(1);
/// Failures in a row after which the game stays silent until it next comes to the front.
const ATTEMPTS: u32 = 3;

/// Raised from any thread when a stream has died, as one does when headphones are pulled out.
#[derive(Clone, Default)]
pub struct Alarm(pub Arc<AtomicBool>);

/// Holds a `Stream`, which plays until it is dropped.
pub struct Speaker<Stream> {
    pub feed: Feed,
    stream: Option<(Stream, Alarm)>,
    not_before: Option<Instant>,
    failures: u32,
}

impl<Stream> Speaker<Stream> {
    pub fn new() -> Self {
        Self {
            feed: Feed::default(),
            stream: None,
            not_before: None,
            failures: 0,
        }
    }

    pub fn silence(&mut self) {
        (self.stream, self.not_before, self.failures) = (None, None, 0);
    }

    /// Opens the device if need be. Returns when to call again, if it is still to be opened.
    pub fn keep_playing(
        &mut self,
        now: Instant,
        open: impl FnOnce(&mut Feed, Alarm) -> Result<Stream, Failure>,
    ) -> Option<Instant> {
        self.stream
            .take_if(|(_, alarm)| alarm.0.load(Ordering::Relaxed));
        if self.wants_opening() && self.not_before.is_none_or(|time| now >= time) {
            self.not_before = Some(now + RETRY);
            let alarm = Alarm::default();
            match open(&mut self.feed, alarm.clone()) {
                Ok(stream) => (self.stream, self.failures) = (Some((stream, alarm)), 0),
                Err(error) => {
                    log::info!("playing without sound: {error}");
                    self.failures += 1;
                }
            }
        }
        self.not_before.filter(|_| self.wants_opening())
    }

    fn wants_opening(&self) -> bool {
        self.stream.is_none() && self.failures < ATTEMPTS
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Stands for a working device. While it plays, its alarm has two owners more than the test.
    fn open(speaker: &mut Speaker<Alarm>, now: Instant) -> Option<Alarm> {
        let mut opened = None;
        speaker.keep_playing(now, |_, alarm| Ok(opened.insert(alarm).clone()));
        opened
    }

    fn is_playing(alarm: &Alarm) -> bool {
        Arc::strong_count(&alarm.0) > 1
    }

    #[test]
    fn the_device_is_let_go_in_the_background_and_taken_again_at_once() {
        let (mut speaker, now) = (Speaker::new(), Instant::now());
        let first = open(&mut speaker, now).unwrap();
        assert!(open(&mut speaker, now + RETRY).is_none() && is_playing(&first));
        speaker.silence();
        assert!(!is_playing(&first));
        assert!(open(&mut speaker, now).is_some());
    }

    #[test]
    fn a_stream_that_dies_is_replaced_but_never_in_a_tight_loop() {
        let (mut speaker, now) = (Speaker::new(), Instant::now());
        let first = open(&mut speaker, now).unwrap();
        first.0.store(true, Ordering::Relaxed);
        assert!(open(&mut speaker, now).is_none() && !is_playing(&first));
        assert!(open(&mut speaker, now + RETRY).is_some());
    }

    #[test]
    fn with_no_device_the_game_soon_stops_looking_for_one() {
        let mut speaker = Speaker::<()>::new();
        let (mut wake, mut tries) = (Some(Instant::now()), 0);
        while let Some(now) = wake {
            wake = speaker.keep_playing(now, |_, _| {
                tries += 1;
                Err("no device".into())
            });
        }
        assert_eq!(tries, ATTEMPTS);
    }
}
