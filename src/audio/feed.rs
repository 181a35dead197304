//! Carries cues from the frame's thread to the audio device's, with no lock between them.

use rtrb::{Consumer, Producer, RingBuffer};

use super::{Cue, Mixer};

const QUEUE: usize = 1024;
/// Places in the queue that a flood of passing sounds may not take from the lasting cues.
const RESERVED: usize = 64;

/// The sending end. It outlives any one device, and with none it drops what it is sent.
#[derive(Default)]
pub struct Feed {
    queue: Option<Producer<Cue>>,
    /// The latest of each cue that stays in force, with which a new device starts.
    lasting: [Option<Cue>; 4],
}

/// The receiving end, for the device's callback.
pub struct Playback {
    queue: Consumer<Cue>,
    mixer: Mixer,
}

impl Feed {
    pub fn send(&mut self, cue: Cue) {
        let slot = match cue {
            Cue::Impact { .. } | Cue::Effect { .. } => None,
            Cue::Motor { .. } => Some(0),
            Cue::Crackle { .. } => Some(1),
            Cue::Music(_) => Some(2),
            Cue::Levels { .. } => Some(3),
        };
        if let Some(slot) = slot {
            self.lasting[slot] = Some(cue);
        }
        if let Some(queue) = &mut self.queue
            && (slot.is_some() || queue.slots() > RESERVED)
        {
            // The queue fills only when the device has stopped, and then nobody hears the loss.
            queue.push(cue).ok();
        }
    }

    /// Starts feeding a new device, in place of any other.
    pub fn connect(&mut self, rate: u32) -> Playback {
        let (producer, queue) = RingBuffer::new(QUEUE);
        self.queue = Some(producer);
        let mut mixer = Mixer::new(rate);
        self.lasting
            .into_iter()
            .flatten()
            .for_each(|cue| mixer.play(cue));
        Playback { queue, mixer }
    }
}

impl Playback {
    /// Fills a device's interleaved buffer, in whatever type of sample `convert` makes.
    pub fn fill<T>(&mut self, samples: &mut [T], channels: usize, convert: impl Fn(f32) -> T) {
        while let Ok(cue) = self.queue.pop() {
            self.mixer.play(cue);
        }
        for frame in samples.chunks_mut(channels.max(1)) {
            let stereo = self.mixer.next();
            let front = if channels == 1 {
                [stereo.element_sum() / 2.0; 2]
            } else {
                stereo.into()
            };
            for (channel, sample) in frame.iter_mut().enumerate() {
                *sample = convert(front.get(channel).copied().unwrap_or(0.0));
            }
        }
    }
}
