//! Threads that last only as long as their owner wants them.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

pub struct Stop(Receiver<()>);

/// Dropping it asks its thread to stop, and does not wait for that.
pub struct Running {
    _wanted: Sender<()>,
}

impl Stop {
    /// Waits up to this long to be asked, and says whether it has been.
    pub fn comes_within(&self, time: Duration) -> bool {
        self.0.recv_timeout(time) == Err(RecvTimeoutError::Disconnected)
    }
}

pub fn spawn(job: impl FnOnce(Stop) + Send + 'static) -> Running {
    let (wanted, stop) = mpsc::channel();
    thread::spawn(move || job(Stop(stop)));
    Running { _wanted: wanted }
}
