//! Where the ticks that are shown come from: a match, its replay, or a guess at one over a network.

use crate::game::{
    Command, Guess, Match, News, Order, Recording, Reel, ReplayError, SeatId, Simulation, Viewer,
};
use crate::physics::BodyId;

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
    /// Whether everyone who plays it is at this screen.
    pub is_shared: bool,
    /// Over a network this is shown, and the match proper follows behind.
    pub guess: Option<Guess>,
    /// The match's replay, once one has been wanted.
    pub reel: Option<Reel>,
    is_replaying: bool,
    /// The car that a replay is watched from, if it is not the seat's.
    pub followed: Option<BodyId>,
    news: News,
}

impl Feed {
    pub fn new(played: Match, seat: SeatId) -> Self {
        Self {
            news: News::new(&played),
            played,
            seat,
            is_shared: false,
            guess: None,
            reel: None,
            is_replaying: false,
            followed: None,
        }
    }

    pub fn reel(&mut self) -> Result<&mut Reel, ReplayTrouble> {
        let reel = self
            .reel
            .take()
            .map_or_else(|| Reel::new(Recording::of(&self.played)), Ok);
        Ok(self.reel.insert(reel.map_err(failed)?))
    }

    /// Shows the match's recording from this tick, or from as near to it as has been scouted.
    pub fn replay_from(&mut self, tick: u32) -> Result<(), ReplayTrouble> {
        self.reel()?.wind_to(tick).map_err(failed)?;
        (self.is_replaying, self.news) = (true, News::new(&self.played));
        Ok(())
    }

    pub fn stop_replay(&mut self) {
        (self.is_replaying, self.followed, self.news) = (false, None, News::new(&self.played));
    }

    pub fn is_replaying(&self) -> bool {
        self.is_replaying
    }

    /// The match as it stands for the player, whether or not a replay is being shown.
    pub fn present(&self) -> &Simulation {
        self.guess.as_ref().map_or(&self.played, Guess::shown)
    }

    pub fn viewer(&self) -> Viewer<'_> {
        let shown = self
            .reel
            .as_ref()
            .filter(|_| self.is_replaying)
            .map_or(self.present(), |it| &it.shown.simulation);
        shown
            .viewer(self.seat)
            .shown(self.news.fresh())
            .shared(self.is_shared)
            .following(self.followed)
    }

    pub fn command(&mut self, command: Command) {
        match &mut self.guess {
            Some(guess) => guess.command(command),
            None => self.played.apply(Order::Command(self.seat, command)),
        }
    }

    /// Runs one tick, and says whether there was one left to run.
    pub fn step(&mut self) -> Result<bool, ReplayTrouble> {
        self.news.turn_the_page();
        if let Some(guess) = &mut self.guess {
            guess.step(&mut self.played, &mut self.news, |_| {});
            return Ok(true);
        }
        let shown = match self
            .reel
            .as_mut()
            .filter(|_| self.is_replaying)
            .map(|it| &mut it.shown)
        {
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
