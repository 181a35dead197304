//! From one wave of the Gauntlet to the next.

use std::sync::Arc;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::Simulation;
use crate::game::base::digest;
use crate::game::modes::rules::Verdict;
use crate::game::setup::format::ModeId;
use crate::game::setup::run::Run;
use crate::game::setup::tuning::{PowerId, Tuning, Use};
use crate::game::setup::{Setup, SetupError};

/// The perks to choose from after a wave.
const OFFERS: usize = 3;

impl Setup {
    /// The wave that a run has come to, in one of that wave's arenas.
    pub fn for_run(run: Run, tuning: &Arc<Tuning>, seed: u64) -> Result<Self, SetupError> {
        let arenas = tuning.wave(run.wave).map_or(&[][..], |it| &it.arenas);
        let arena = digest::mix(seed, 0).checked_rem(arenas.len() as u64);
        let arena = &arenas[arena.ok_or(SetupError::Range("the wave"))? as usize];
        let usual = Self::builtin(ModeId::Gauntlet, arena, seed)?;
        Ok(Self {
            run,
            tuning: Arc::clone(tuning),
            ..usual
        }
        .with_pickups())
    }
}

impl Simulation {
    /// The run with this wave's results so far in it.
    pub fn run(&self) -> Run {
        let (before, actor) = (self.setup().run, &self.actors()[0]);
        Run {
            lives: actor.lives,
            score: actor.score,
            knockouts: actor.tally.knockouts,
            ticks: before
                .ticks
                .saturating_add(self.field.state.ended_after.unwrap_or(self.elapsed())),
            ..before
        }
    }

    /// Whether this wave has been won, and another follows it.
    pub fn has_next_wave(&self) -> bool {
        let (setup, is_won) = (
            self.setup(),
            self.mode.rules().verdict(&self.field, 0) == Verdict::Won,
        );
        let next = setup
            .wave()
            .and(setup.tuning.wave(setup.run.wave.saturating_add(1)));
        self.is_over() && is_won && next.is_some()
    }

    /// The perks on offer once this wave is won. One that would do nothing yet is held back.
    pub fn offers(&self) -> Vec<PowerId> {
        let (tuning, held) = (&self.setup().tuning, self.setup().run.perks);
        let is_supplied = |family| tuning.each(held).any(|it| it.makes(family));
        let is_of_use =
            |&id: &PowerId| !held.has(id) && tuning.power(id).needs().is_none_or(is_supplied);
        let mut perks: Vec<_> = tuning.all(Use::Perk).iter().filter(is_of_use).collect();
        let mut dice = Pcg32::seed_from_u64(!self.setup().seed);
        let draws = 0..OFFERS.min(perks.len());
        draws
            .map(|_| perks.swap_remove(dice.random_range(0..perks.len() as u32) as usize))
            .collect()
    }

    /// The next wave, for a player who has chosen this perk.
    pub fn next_wave(&self, perk: Option<PowerId>) -> Result<Setup, SetupError> {
        let (setup, mut run) = (self.setup(), self.run());
        let gauntlet = setup.tuning.gauntlet.as_ref().zip(setup.wave());
        let prize = gauntlet.and_then(|(it, wave)| it.boss_of(wave).map(|_| it.boss_lives));
        run.lives = run.lives.map(|it| it.saturating_add(prize.unwrap_or(0)));
        (run.wave, run.latest) = (run.wave.saturating_add(1), perk);
        run.perks = run.perks.and(perk.into_iter().collect());
        let next = Setup::for_run(run, &setup.tuning, digest::mix(setup.seed, run.wave.into()))?;
        Ok(Setup {
            seats: setup.seats.clone(),
            countdown: setup.countdown,
            pickups: setup.pickups,
            ..next
        })
    }
}
