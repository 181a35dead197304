//! The end of a [`Line`] that a sound device's callback holds.

use rtrb::{Consumer, RingBuffer};

use super::{Cue, Line, Mixer};

/// Cues that can wait for the device at once.
const QUEUE: usize = 1024;

pub struct Playback {
    queue: Consumer<Cue>,
    mixer: Mixer,
}

impl Playback {
    /// Makes `rate` stereo samples a second, which are silent until a feed is given the line.
    pub fn new(rate: u32) -> (Self, Line) {
        let (producer, queue) = RingBuffer::new(QUEUE);
        let mixer = Mixer::new(rate);
        (Self { queue, mixer }, Line(producer))
    }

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
