//! The words that a match calls out: points as they are scored, and news across the screen.

use super::stage::Stage;
use crate::game::party::MOST_PLAYERS;
use crate::game::{Bonus, Event, PowerId};
use crate::physics::BodyId;
use crate::ui::Colour;

/// Seconds that a score and a banner stay for.
pub const SCORE_SECONDS: f32 = 1.1;
pub const BANNER_SECONDS: f32 = 1.4;
pub const PICKUP_SECONDS: f32 = 2.2;
/// Seconds between scores that come together, so that they rise one after another.
const STAGGER: f32 = 0.3;
const MAX_SCORES: usize = 4;
/// A car above this share of the way from the middle of the picture to its top is under a banner.
const UNDER_BANNER: f32 = 0.2;

#[derive(Clone, Copy)]
pub struct Score {
    pub points: u32,
    pub bonus: Bonus,

    /// Seconds since it appeared; negative while it waits its turn.
    pub age: f32,
}

#[derive(Clone, Copy)]
pub struct Banner {
    pub key: &'static str,
    pub colour: Colour,
    /// Seconds behind the ghost, shown with a checkpoint.
    pub split: Option<f32>,
    /// Whether it goes at the foot of the screen, because the player's car is at the top.
    pub low: bool,
    pub age: f32,
}

#[derive(Default)]
pub struct Callouts {
    pub scores: [Option<Score>; MAX_SCORES],
    pub banner: Option<Banner>,
    /// On one screen, each seat has its own.
    pub on_pads: [Option<Banner>; MOST_PLAYERS],
    /// The pickup that the player last took and the seconds since, while it is being explained.
    pub pickup: Option<(PowerId, f32)>,
    /// Seconds since the view changed, while its name is shown.
    pub view_age: Option<f32>,
}

impl Callouts {
    pub fn advance(&mut self, dt: f32) {
        self.view_age = self
            .view_age
            .map(|age| age + dt)
            .filter(|&age| age < BANNER_SECONDS);
        self.pickup.take_if(|(_, age)| {
            *age += dt;
            *age > PICKUP_SECONDS
        });
        for score in &mut self.scores {
            score.take_if(|score| {
                score.age += dt;
                score.age > SCORE_SECONDS
            });
        }
        for banner in self.on_pads.iter_mut().chain([&mut self.banner]) {
            banner.take_if(|banner| {
                banner.age += dt;
                banner.age > BANNER_SECONDS
            });
        }
    }

    /// Answers the events of the latest tick.
    pub fn observe(&mut self, stage: &Stage) {
        if !stage.game().is_shared() {
            return self.observe_for(stage, stage.game().car());
        }
        for seat in 0..stage.game().setup().seats.len() {
            self.banner = self.on_pads[seat];
            self.observe_for(stage, seat);
            self.on_pads[seat] = self.banner.take();
        }
    }

    fn observe_for(&mut self, stage: &Stage, player: BodyId) {
        let side = stage.game().actors()[player].team;
        for &event in stage.game().events() {
            let mut split = None;
            let (key, colour) = match event {
                Event::Scored {
                    car, points, bonus, ..
                } if car == player => {
                    self.score(points, bonus);
                    continue;
                }
                Event::KnockedOut { car, .. }
                    if stage.game().enemy(car).is_some_and(|it| it.lives == 1) =>
                {
                    continue;
                }
                Event::PickedUp { car, power } if car == player => {
                    self.pickup = Some((power, 0.0));
                    continue;
                }
                Event::Storm => ("call-storm", Colour::ORANGE),
                Event::Ended if stage.game().has_next_wave() => ("call-cleared", Colour::GOLD),
                Event::Countdown { seconds: 0 } => ("call-go", Colour::GREEN),
                Event::KnockedOut { car, .. } if car == player => ("call-out", Colour::RED),
                Event::KnockedOut { by, .. } if by == Some(player) => {
                    ("call-knockout", Colour::GOLD)
                }
                Event::LivewireTaken { to, .. } if to == player => ("call-live", Colour::SPARK),
                Event::LivewireTaken { from, .. } if from == Some(player) => {
                    ("call-stolen", Colour::RED)
                }
                Event::Goal { team, .. } if Some(team) == side => ("call-goal", Colour::GOLD),
                Event::Goal { .. } => ("call-conceded", Colour::RED),
                Event::Fouled { .. } => ("call-foul", Colour::RED),
                Event::Ended if stage.game().table_state().is_some() => {
                    ("call-cleared", Colour::GOLD)
                }
                Event::ExitOpened => ("call-exit", Colour::GREEN),
                Event::FloorWarning => ("call-floor", Colour::ORANGE),
                Event::Checkpoint {
                    car,
                    index,
                    seconds,
                    ..
                } if car == player => {
                    let best = stage
                        .ghost
                        .as_ref()
                        .and_then(|g| g.splits.get(usize::from(index)));
                    split = best.map(|best| seconds - best);
                    ("call-checkpoint", Colour::SPARK)
                }
                // A knockout or a goal that ends the match speaks for itself.
                Event::Ended if self.banner.is_none_or(|banner| banner.age > 0.0) => {
                    ("call-finish", Colour::GOLD)
                }
                _ => continue,
            };
            let car = stage.game().world().bodies[player].position;
            let picture = stage.scene.camera().view_projection;
            self.banner = Some(Banner {
                key,
                colour,
                split,
                low: picture.project_point3(car).y > UNDER_BANNER,
                age: 0.0,
            });
        }
    }

    fn score(&mut self, points: u32, bonus: Bonus) {
        // A swarm goes down too fast to list, so knockouts that come together are added up.
        let is_recent =
            |it: &&mut Score| bonus == Bonus::Knockout && it.bonus == bonus && it.age < STAGGER;
        if let Some(recent) = self.scores.iter_mut().flatten().find(is_recent) {
            recent.points += points;
            return;
        }
        let shown = self.scores.iter().flatten();
        let age = shown.map(|score| score.age - STAGGER).fold(0.0, f32::min);
        if let Some(free) = self.scores.iter_mut().find(|score| score.is_none()) {
            *free = Some(Score { points, bonus, age });
        }
    }
}
