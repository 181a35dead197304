//! The mixer, for a page that asks for samples as it needs them.

use crate::audio::{Feed, Playback};

#[derive(Default)]
pub struct Sound {
    pub feed: Feed,
    playback: Option<Playback>,
}

impl Sound {
    pub fn open(&mut self, rate: u32) {
        let (playback, line) = Playback::new(rate);
        self.feed.connect(line);
        self.playback = Some(playback);
    }

    pub fn close(&mut self) {
        self.playback = None;
    }

    pub fn mix(&mut self, left: &mut [f32], right: &mut [f32]) {
        let Some(playback) = &mut self.playback else {
            return;
        };
        for (left, right) in left.iter_mut().zip(right) {
            let mut pair = [0.0; 2];
            playback.fill(&mut pair, 2, |sample| sample);
            [*left, *right] = pair;
        }
    }
}
