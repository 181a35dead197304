//! The stage while it shows a match again: as a replay, or only its best hit.

use glam::UVec2;

use super::stage::Stage;
use super::timestep::Timestep;
use crate::game::View;
use crate::input::Trail;
use crate::physics::BodyId;
use crate::scene::Scene;

impl Stage {
    /// Shows the match again from its first tick, and says whether it could.
    pub fn start_replay(&mut self, size: UVec2) -> bool {
        self.replay_trouble = self.feed.replay_from(0).err();
        self.rebuild_scene(size);
        self.hurry();
        self.replay_trouble.is_none()
    }

    /// Cuts to a tick of the replay.
    pub fn seek(&mut self, tick: u32) {
        self.replay_trouble = self.feed.replay_from(tick).err();
        self.cut();
    }

    /// Watches the replay from another car.
    pub fn follow(&mut self, car: BodyId) {
        self.feed.followed = None;
        self.feed.followed = Some(car).filter(|&it| it != self.game().car());
        // From outside there would be no telling which car it is.
        if matches!(self.view(), View::Grandstand | View::Overhead) {
            self.scene.rig_mut().set_view(View::Chase);
        }
        self.cut();
    }

    fn cut(&mut self) {
        self.scene.cut_to(self.feed.viewer());
        (self.trail, self.timestep) = (Trail::new(self.game()), Timestep::default());
    }

    /// Runs the best hit again in the scene, while the match itself stays as it ended.
    pub fn show_best_hit(&mut self, dt: f32) {
        let seat = self.feed.seat;
        match self.best_hit.map(|hit| (hit, self.feed.reel())) {
            Some((hit, Ok(reel))) => {
                self.highlight
                    .get_or_insert_default()
                    .advance(dt, hit, reel, seat, &mut self.scene)
            }
            _ => self.best_hit = None,
        }
    }

    pub fn is_showing_best_hit(&self) -> bool {
        self.highlight.as_ref().is_some_and(|it| !it.is_at_rest)
    }

    pub fn stop_replay(&mut self, size: UVec2) {
        self.feed.stop_replay();
        self.rebuild_scene(size);
    }

    fn rebuild_scene(&mut self, size: UVec2) {
        self.scene = Scene::new(self.game(), self.view(), size);
        (self.timestep, self.playback, self.highlight) = Default::default();
    }
}
