//! Where each body has just been. A thumb lands where the eye last saw its target.

use glam::Vec3;

use crate::game::{Event, Handling, Viewer};
use crate::physics::{BodyId, TICK_RATE};

/// Seven places 50 ms apart cover the last 300 ms.
const PLACES: usize = 7;
const INTERVAL: u32 = TICK_RATE / 20;
/// Among more cars than this, every spot of floor is near one.
pub(super) const FEW_CARS: usize = 16;

/// One run of places for each body, the latest first. It is kept only in a brawl between few cars.
pub struct Trail(Option<Vec<[Vec3; PLACES]>>);

impl Trail {
    pub fn new(game: Viewer) -> Self {
        let setup = game.setup();
        let is_kept = setup.mode.format().can.handling == Handling::Brawl && setup.cars <= FEW_CARS;
        let mut trail = Self(is_kept.then(|| Vec::with_capacity(setup.most_bodies())));
        trail.follow(game);
        trail
    }

    /// Takes in the tick that has just been run.
    pub fn follow(&mut self, game: Viewer) {
        let (Some(runs), bodies) = (&mut self.0, &game.world().bodies) else {
            return;
        };
        runs.extend(
            bodies
                .iter()
                .skip(runs.len())
                .map(|body| [body.position; PLACES]),
        );
        for event in game.events() {
            if let Event::Respawned { car } = *event {
                runs[car] = [bodies[car].position; PLACES];
            }
        }
        if game.tick().is_multiple_of(INTERVAL) {
            for (run, body) in runs.iter_mut().zip(bodies) {
                run.rotate_right(1);
                run[0] = body.position;
            }
        }
    }

    pub(super) fn of(&self, body: BodyId) -> Option<&[Vec3; PLACES]> {
        self.0.as_ref()?.get(body)
    }
}
