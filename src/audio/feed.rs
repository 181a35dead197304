//! Carries cues from the frame's thread to the audio device's, with no lock between them.

use rtrb::Producer;

use super::Cue;

/// Places in the queue that a flood of passing sounds may not take from the lasting cues.
const RESERVED: usize = 64;

/// The way to one device.
pub struct Line(pub(super) Producer<Cue>);

/// The sending end. It outlives any one device, and with none it drops what it is sent.
#[derive(Default)]
pub struct Feed {
    queue: Option<Producer<Cue>>,
    /// The latest of each cue that stays in force, with which a new device starts.
    lasting: [Option<Cue>; 4],
}

impl Feed {
    /// Starts feeding a new device, in place of any other.
    pub fn connect(&mut self, line: Line) {
        self.queue = Some(line.0);
        for cue in self.lasting.into_iter().flatten() {
            self.send(cue);
        }
    }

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
}
