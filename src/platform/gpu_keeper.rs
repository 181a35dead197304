//! Keeps a GPU open: opens one without blocking the loop, and opens another when it fails.

use std::fmt::Display;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};

use crate::render::GpuChoice;

/// Failures in a row that are answered by opening it again.
const MAX_REOPENINGS: u32 = 3;
/// Frames that end such a row. A failing driver often manages a few.
const RECOVERY: u32 = 600;
/// The last attempt asks the least of the driver.
const LAST_RESORT: GpuChoice = GpuChoice {
    prefer_gles: true,
    multisample: false,
};

pub struct GpuKeeper<Gpu, Error> {
    link: Link<Gpu, Error>,
    choice: GpuChoice,
    /// `None` until it has opened once. A GPU that never opened is not tried again.
    reopenings: Option<u32>,
    /// Frames shown since the last failure.
    frames: u32,
}

enum Link<Gpu, Error> {
    Closed,
    Opening(Pin<Box<dyn Future<Output = Result<Gpu, Error>>>>),
    Open(Gpu),
}

impl<Gpu, Error: Display> GpuKeeper<Gpu, Error> {
    pub fn new(choice: GpuChoice) -> Self {
        Self {
            link: Link::Closed,
            choice,
            reopenings: None,
            frames: 0,
        }
    }

    /// The GPU, if it is open by now. The loop asks again on each frame until it is, so no waker
    /// is needed.
    pub fn poll<Opening: Future<Output = Result<Gpu, Error>> + 'static>(
        &mut self,
        open: impl FnOnce(GpuChoice) -> Opening,
    ) -> Result<Option<&mut Gpu>, Error> {
        if let Link::Closed = self.link {
            self.link = Link::Opening(Box::pin(open(self.choice)));
        }
        if let Link::Opening(opening) = &mut self.link {
            match opening
                .as_mut()
                .poll(&mut Context::from_waker(Waker::noop()))
            {
                Poll::Pending => {}
                Poll::Ready(Err(error)) => self.fail(error)?,
                Poll::Ready(Ok(gpu)) => {
                    self.link = Link::Open(gpu);
                    self.reopenings.get_or_insert(0);
                }
            }
        }
        Ok(self.ready())
    }

    pub fn ready(&mut self) -> Option<&mut Gpu> {
        match &mut self.link {
            Link::Open(gpu) => Some(gpu),
            _ => None,
        }
    }

    #[cfg(browser)]
    pub fn close(&mut self) {
        self.link = Link::Closed;
    }

    /// Closes the GPU, and gives the error back if it is not to be opened again.
    pub fn fail(&mut self, error: Error) -> Result<(), Error> {
        (self.link, self.frames) = (Link::Closed, 0);
        let Some(count @ ..MAX_REOPENINGS) = &mut self.reopenings else {
            return Err(error);
        };
        log::warn!("starting the GPU again, because {error}");
        *count += 1;
        if *count == MAX_REOPENINGS {
            self.choice = LAST_RESORT;
        }
        Ok(())
    }

    pub fn frame_shown(&mut self) {
        self.frames = self.frames.saturating_add(1);
        if self.frames == RECOVERY {
            self.forgive();
        }
    }

    /// Earlier failures no longer count, as when the window is new.
    pub fn forgive(&mut self) {
        self.reopenings = self.reopenings.and(Some(0));
    }

    /// Gives up an opening that is under way, since its window is going, and gives the GPU if it
    /// is open.
    pub fn interrupt(&mut self) -> Option<&mut Gpu> {
        match &mut self.link {
            Link::Open(gpu) => Some(gpu),
            link => {
                *link = Link::Closed;
                None
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::future::{pending, poll_fn, ready};

    use super::*;

    type Keeper = GpuKeeper<GpuChoice, &'static str>;

    fn open(keeper: &mut Keeper) -> Result<Option<GpuChoice>, &'static str> {
        Ok(keeper.poll(|choice| ready(Ok(choice)))?.copied())
    }

    #[test]
    fn a_slow_opening_is_started_once_and_never_waited_for() {
        let (mut keeper, mut polls) = (Keeper::new(LAST_RESORT), 0);
        let slow = poll_fn(move |_| {
            polls += 1;
            match polls {
                3 => Poll::Ready(Ok(GpuChoice::default())),
                _ => Poll::Pending,
            }
        });
        assert_eq!(keeper.poll(|_| slow), Ok(None));
        assert_eq!(open(&mut keeper), Ok(None));
        assert_eq!(open(&mut keeper), Ok(Some(GpuChoice::default())));
    }

    #[test]
    fn an_opening_that_loses_its_window_starts_afresh() {
        let mut keeper = Keeper::new(LAST_RESORT);
        assert_eq!(keeper.poll(|_| pending()), Ok(None));
        assert_eq!(keeper.interrupt(), None);
        assert_eq!(open(&mut keeper), Ok(Some(LAST_RESORT)));
    }

    #[test]
    fn a_gpu_that_never_opens_is_an_error_at_once() {
        let mut keeper = Keeper::new(GpuChoice::default());
        assert_eq!(keeper.poll(|_| ready(Err("no driver"))), Err("no driver"));
    }

    #[test]
    fn a_gpu_that_keeps_failing_is_tried_plainly_and_then_given_up() {
        let best = GpuChoice::default();
        let mut keeper = Keeper::new(best);
        open(&mut keeper).unwrap();
        keeper.fail("lost").unwrap();
        keeper.forgive();
        for choice in [best, best, LAST_RESORT] {
            keeper.fail("lost").unwrap();
            assert_eq!(open(&mut keeper), Ok(Some(choice)));
        }
        assert_eq!(keeper.fail("lost"), Err("lost"));

        keeper.forgive();
        assert_eq!(open(&mut keeper), Ok(Some(LAST_RESORT)));
    }

    #[test]
    fn only_a_long_run_of_frames_makes_up_for_a_loss() {
        let losses_survived = |frames_between: u32| {
            let mut keeper = Keeper::new(GpuChoice::default());
            let survives = |_: &u32| {
                open(&mut keeper).unwrap();
                (0..frames_between).for_each(|_| keeper.frame_shown());
                keeper.fail("lost").is_ok()
            };
            (0..20).take_while(survives).count()
        };
        assert_eq!([1, RECOVERY - 1, RECOVERY].map(losses_survived), [3, 3, 20]);
    }
}
