//! Where the ticks that are shown come from: a match, or its replay.

use crate::game::{Match, News, Recording, Replay, ReplayError, SeatId, Viewer};

/// Why a replay did not show the whole match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayTrouble {
    Failed,
    CutShort,
}

pub struct Feed {
    /// The match proper, which waits untouched while its replay is shown.
    pub played: Match,
    /// The one that it is shown for.
    pub seat: SeatId,
    replay: Option<Replay>,
    news: News,
}

impl Feed {
    pub fn new(played: Match, seat: SeatId) -> Self {
        Self {
            news: News::new(&played),
            played,
            seat,
            replay: None,
        }
    }

    /// Goes back to the first tick of the match's recording.
    pub fn start_replay(&mut self) -> Result<(), ReplayTrouble> {
        self.replay = Some(Recording::of(&self.played).replay().map_err(failed)?);
        self.news = News::new(&self.played);
        Ok(())
    }

    pub fn stop_replay(&mut self) {
        (self.replay, self.news) = (None, News::new(&self.played));
    }

    pub fn is_replaying(&self) -> bool {
        self.replay.is_some()
    }

    pub fn viewer(&self) -> Viewer<'_> {
        let shown = self
            .replay
            .as_ref()
            .map_or(&*self.played, |it| &it.simulation);
        shown.viewer(self.seat).shown(self.news.fresh())
    }

    /// Runs one tick, and says whether there was one left to run.
    pub fn step(&mut self) -> Result<bool, ReplayTrouble> {
        let shown = match &mut self.replay {
            None => {
                self.played.step();
                &*self.played
            }
            Some(replay) => match replay.step().map_err(failed)? {
                true => &replay.simulation,
                false if replay.summary.cut_short => return Err(ReplayTrouble::CutShort),
                false => return Ok(false),
            },
        };
        self.news.gather(shown);
        Ok(true)
    }
}

fn failed(error: ReplayError) -> ReplayTrouble {
    log::error!("the match cannot be replayed: {error}");
    ReplayTrouble::Failed
}
