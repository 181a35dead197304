//! When the sound device is held: only while the game is in front, and afresh after it fails.
//!
//! Opening and closing it can each block for seconds, so a worker does both.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::system::Failure;
use super::worker::{Errand, Worker};
use crate::audio::{Feed, Line};

/// The least time between two openings of the device.
const RETRY: Duration = Duration::from_secs(1);
/// Failures in a row after which the game stays silent until it next comes to the front.
const ATTEMPTS: u32 = 3;

/// Raised from any thread when a stream has died, as one does when headphones are pulled out.
#[derive(Clone, Default)]
pub struct Alarm(pub Arc<AtomicBool>);

/// A sound device. Each opening that succeeds is followed by a closing before the next.
pub trait Card: Send + 'static {
    /// Starts a stream that plays what is sent down the line.
    fn open(&mut self, alarm: Alarm) -> Result<Line, Failure>;

    fn close(&mut self);
}

pub struct Speaker {
    pub feed: Feed,
    card: Arc<Mutex<dyn Card>>,
    /// The alarm of the stream, from when it is asked for until it is let go.
    alarm: Option<Alarm>,
    opening: Option<Errand<Result<Line, String>>>,
    not_before: Option<Instant>,
    failures: u32,
}

impl Speaker {
    pub fn new(card: impl Card) -> Self {
        Self {
            feed: Feed::default(),
            card: Arc::new(Mutex::new(card)),
            alarm: None,
            opening: None,
            not_before: None,
            failures: 0,
        }
    }

    pub fn silence(&mut self, worker: &Worker) {
        self.start_over(worker);
        self.not_before = None;
    }

    /// Lets go of the stream, and forgets that any has failed.
    pub fn start_over(&mut self, worker: &Worker) {
        self.close(worker);
        self.failures = 0;
    }

    /// Has the device opened if need be. Returns when to call again, if that is still to be tried.
    pub fn keep_playing(&mut self, worker: &Worker, now: Instant) -> Option<Instant> {
        if (self.alarm.as_ref()).is_some_and(|alarm| alarm.0.load(Ordering::Relaxed)) {
            self.close(worker);
        }
        if self.wants_opening() && self.not_before.is_none_or(|time| now >= time) {
            self.not_before = Some(now + RETRY);
            let alarm = self.alarm.insert(Alarm::default()).clone();
            self.opening = Some(self.with_card(worker, |card| {
                card.open(alarm).map_err(|error| error.to_string())
            }));
        }
        if let Some(opened) = self.opening.as_ref().and_then(Errand::take) {
            self.opening = None;
            match opened {
                Ok(line) => {
                    self.feed.connect(line);
                    self.failures = 0;
                }
                Err(error) => {
                    log::info!("playing without sound: {error}");
                    self.alarm = None;
                    self.failures += 1;
                }
            }
        }
        self.not_before.filter(|_| self.wants_opening())
    }

    fn wants_opening(&self) -> bool {
        self.alarm.is_none() && self.failures < ATTEMPTS
    }

    fn close(&mut self, worker: &Worker) {
        self.opening = None;
        if self.alarm.take().is_some() {
            self.with_card(worker, |card| card.close());
        }
    }

    fn with_card<T: Send + 'static>(
        &self,
        worker: &Worker,
        job: impl FnOnce(&mut dyn Card) -> T + Send + 'static,
    ) -> Errand<T> {
        let card = self.card.clone();
        worker.run(move || job(&mut *card.lock().unwrap_or_else(PoisonError::into_inner)))
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;
    use crate::audio::{Cue, Music, Playback};

    #[derive(Default)]
    struct Device {
        is_missing: bool,
        calls: Vec<&'static str>,
        stream: Option<(Playback, Alarm)>,
    }

    type Shared = Arc<Mutex<Device>>;

    impl Card for Shared {
        fn open(&mut self, alarm: Alarm) -> Result<Line, Failure> {
            let mut device = self.lock().unwrap();
            device.calls.push("open");
            if device.is_missing {
                return Err("no device".into());
            }
            let (playback, line) = Playback::new(8000);
            device.stream = Some((playback, alarm));
            Ok(line)
        }

        fn close(&mut self) {
            let mut device = self.lock().unwrap();
            device.calls.push("close");
            device.stream = None;
        }
    }

    fn plug_in() -> (Speaker, Shared, Worker, Instant) {
        let device = Shared::default();
        let speaker = Speaker::new(device.clone());
        (speaker, device, Worker::default(), Instant::now())
    }

    /// What the device was asked since the last look.
    fn calls(device: &Shared) -> String {
        std::mem::take(&mut device.lock().unwrap().calls).join(" ")
    }

    #[test]
    fn the_device_is_let_go_in_the_background_and_taken_again_at_once() {
        let (mut speaker, device, worker, now) = plug_in();
        speaker.keep_playing(&worker, now);
        speaker.keep_playing(&worker, now + RETRY);
        assert_eq!(calls(&device), "open");
        speaker.silence(&worker);
        assert_eq!(calls(&device), "close");
        speaker.keep_playing(&worker, now);
        assert_eq!(calls(&device), "open");
    }

    #[test]
    fn a_stream_that_dies_is_replaced_but_never_in_a_tight_loop() {
        let (mut speaker, device, worker, now) = plug_in();
        speaker.keep_playing(&worker, now);
        let (_, alarm) = device.lock().unwrap().stream.take().unwrap();
        alarm.0.store(true, Ordering::Relaxed);
        assert_eq!(speaker.keep_playing(&worker, now), Some(now + RETRY));
        assert_eq!(calls(&device), "open close");
        speaker.keep_playing(&worker, now + RETRY);
        assert_eq!(calls(&device), "open");
    }

    #[test]
    fn with_no_device_the_game_soon_stops_looking_until_an_interruption_ends() {
        let (mut speaker, device, worker, start) = plug_in();
        device.lock().unwrap().is_missing = true;
        let mut wake = Some(start);
        while let Some(now) = wake {
            wake = speaker.keep_playing(&worker, now);
        }
        assert_eq!(calls(&device), "open open open");

        device.lock().unwrap().is_missing = false;
        speaker.start_over(&worker);
        assert_eq!(speaker.keep_playing(&worker, start + RETRY * 9), None);
        assert_eq!(calls(&device), "open");
    }

    #[test]
    fn a_slow_device_holds_up_no_frame_and_ends_up_playing_what_is_in_force() {
        let (mut speaker, device, _, now) = plug_in();
        let worker = Worker::start("test", || ());
        let (release, held) = mpsc::channel::<()>();
        worker.run(move || held.recv());
        speaker.keep_playing(&worker, now);
        speaker.silence(&worker);
        speaker.keep_playing(&worker, now);
        speaker.feed.send(Cue::Music(Music::Menu));
        assert_eq!(calls(&device), "");

        drop((release, worker));
        speaker.keep_playing(&Worker::default(), now);
        assert_eq!(calls(&device), "open close open");
        let (mut playback, _) = device.lock().unwrap().stream.take().unwrap();
        let mut samples = [0.0; 8000];
        playback.fill(&mut samples, 1, f32::abs);
        assert!(samples.iter().any(|level| *level > 0.01));
    }
}
