//! A thread for calls that would hold up the loop.

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, SendError, Sender};
use std::task::Poll;
use std::thread::{self, JoinHandle};

type Job = Box<dyn FnOnce() + Send>;

/// Runs jobs in the order given, and finishes them all before it is dropped. The default has no
/// thread, and runs each job at once.
#[derive(Default)]
pub struct Worker(Option<(Sender<Job>, JoinHandle<()>)>);

/// The result of a job that may not have ended. Dropping it leaves the job to run.
pub struct Errand<T>(Receiver<thread::Result<T>>);

impl Worker {
    /// `announce` is called after each job.
    #[cfg(not(browser))]
    pub fn start(name: &str, announce: impl Fn() + Send + 'static) -> Self {
        let (queue, inbox) = mpsc::channel::<Job>();
        let work = move || {
            for job in inbox {
                job();
                announce();
            }
        };
        let thread = (thread::Builder::new().name(name.to_owned()).spawn(work))
            .inspect_err(|error| log::warn!("frames will wait for the {name}: {error}"));
        Self(thread.ok().map(|thread| (queue, thread)))
    }

    pub fn run<T: Send + 'static>(&self, job: impl FnOnce() -> T + Send + 'static) -> Errand<T> {
        let (reply, result) = mpsc::sync_channel(1);
        let job: Job = Box::new(move || {
            reply.send(panic::catch_unwind(AssertUnwindSafe(job))).ok();
        });
        let queued = match &self.0 {
            Some((queue, _)) => queue.send(job),
            None => Err(SendError(job)),
        };
        if let Err(SendError(job)) = queued {
            job();
        }
        Errand(result)
    }
}

impl Drop for Worker {
    /// A process that ends while a thread is inside a driver is apt to crash.
    fn drop(&mut self) {
        if let Some((queue, thread)) = self.0.take() {
            drop(queue);
            thread.join().ok();
        }
    }
}

impl<T> Errand<T> {
    /// Gives the result, once. If the job panicked, so does this.
    pub fn take(&self) -> Option<T> {
        let result = self.0.try_recv().ok()?;
        Some(result.unwrap_or_else(|cause| panic::resume_unwind(cause)))
    }

    /// The result as a future, which wakes nobody and so must be polled until it is ready.
    pub async fn result(self) -> T {
        std::future::poll_fn(|_| self.take().map_or(Poll::Pending, Poll::Ready)).await
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_job_that_blocks_holds_up_only_the_jobs_behind_it() {
        let (announce, announced) = mpsc::channel();
        let worker = Worker::start("test", move || announce.send(()).unwrap());
        let (release, held) = mpsc::channel();
        let first = worker.run(move || held.recv().unwrap());
        let second = worker.run(|| 2);
        assert_eq!((first.take(), second.take()), (None, None));

        release.send(1).unwrap();
        announced.recv().unwrap();
        assert_eq!(first.take(), Some(1));
        drop(worker);
        assert_eq!(second.take(), Some(2));
    }

    #[test]
    fn a_panic_reaches_whoever_asks_for_the_result_and_spares_the_next_job() {
        let worker = Worker::start("test", || ());
        let broken = worker.run(|| panic!("a driver gave up"));
        let next = worker.run(|| thread::current().name().map(str::to_owned));
        drop(worker);
        assert_eq!(next.take(), Some(Some("test".to_owned())));
        assert!(panic::catch_unwind(move || broken.take()).is_err());
    }
}
