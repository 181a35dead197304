//! Which effects each event of the game sets off, and what moving bodies leave behind them.

use glam::Vec3;

use super::{BOLT_COLOUR, Burst, Effects, FLASH_SECONDS, Grain, SKID_SECONDS};
use crate::game::{Actor, Event, Stance, Viewer};
use crate::physics::{self, Body, TICK};
use crate::scene::sprite::Shape;
use crate::scene::{Colour, Sprite};

/// The closing speed, in m/s, at which a hit's effects reach their full size.
pub const HARD_HIT: f32 = 10.0;
/// The most of that which a hit on one of a swarm shows, since there are so many.
const SLIGHT_HIT: f32 = 0.15;
/// Ticks between the marks and puffs that a body leaves.
const TRAIL_INTERVAL: u32 = 4;
/// Metres from a car's middle to each of its skid marks.
const TRACK: f32 = 0.2;
const SPARK: Colour = Colour(0xffb028);

const SPARKS: Burst = Burst {
    grain: Grain::Spark,
    count: 2,
    drift: Vec3::Y,
    spread: 3.0,
    colour: Some(SPARK),
    size: 0.06,
};
const STARS: Burst = Burst {
    grain: Grain::Star,
    count: 8,
    drift: Vec3::new(0.0, 3.0, 0.0),
    spread: 6.0,
    colour: Some(Colour::GOLD),
    size: 0.3,
};
const DUST: Burst = Burst {
    grain: Grain::Puff,
    count: 8,
    drift: Vec3::ZERO,
    spread: 3.0,
    colour: Some(Colour::CREAM),
    size: 0.22,
};
const SPRAY: Burst = Burst {
    grain: Grain::Droplet,
    count: 28,
    drift: Vec3::new(0.0, 4.5, 0.0),
    spread: 2.8,
    colour: Some(Colour::WHITE),
    size: 0.14,
};
const CONFETTI: Burst = Burst {
    grain: Grain::Confetti,
    count: 70,
    drift: Vec3::new(0.0, 8.0, 0.0),
    spread: 8.0,
    colour: None,
    size: 0.11,
};

impl Effects {
    pub fn react(&mut self, event: &Event, game: Viewer) {
        let body = |id: usize| &game.world().bodies[id];
        match *event {
            Event::Physics(event) => self.react_to_contact(event, game),
            Event::Struck { victim, .. } | Event::Respawned { car: victim }
                if game.actors()[victim].is_slight()
                    && !game.actors()[victim].kind.is_weightless() => {}
            Event::Struck {
                point,
                direction,
                strength,
                ..
            } if strength > 0.3 => {
                self.burst(
                    point,
                    Burst {
                        count: (8.0 * strength) as usize,
                        drift: direction * 5.0 + Vec3::Y * 3.0,
                        ..STARS
                    },
                );
            }
            Event::Dashed { car } => {
                self.burst(
                    body(car).position + Vec3::Y * 0.15,
                    Burst {
                        drift: body(car).forward * -3.0,
                        ..DUST
                    },
                );
            }
            Event::Cushioned { car, point, count } => {
                let power = usize::from(count);
                self.wave(
                    body(car).position,
                    body(car).up,
                    1.0 + 0.6 * power as f32,
                    Colour::GOLD,
                );
                self.burst(
                    point,
                    Burst {
                        count: 3 * power,
                        ..STARS
                    },
                );
            }
            Event::Braced { car } => self.wave(body(car).position, body(car).up, 1.2, Colour::ICE),
            Event::Parried { car, point, .. } => {
                self.wave(body(car).position, body(car).up, 3.2, Colour::ICE);
                self.burst(
                    point,
                    Burst {
                        colour: Some(Colour::ICE),
                        count: 14,
                        ..STARS
                    },
                );
            }
            Event::Respawned { car } => {
                self.wave(body(car).position, body(car).up, 1.6, Colour::WHITE);
                self.burst(body(car).position + Vec3::Y * 0.3, DUST);
            }
            Event::LivewireTaken { from, to } => {
                self.wave(body(to).position, body(to).up, 3.0, BOLT_COLOUR);
                if let Some(from) = from {
                    self.arcs.add(self.now, 0.7, [from, to]);
                }
            }
            Event::Goal { point, .. } => {
                self.wave(point, Vec3::Y, 6.0, Colour::GOLD);
                self.burst(
                    point,
                    Burst {
                        count: 140,
                        ..CONFETTI
                    },
                );
            }
            Event::Overloaded { car } => {
                let (
                    Body {
                        position, radius, ..
                    },
                    colour,
                ) = (*body(car), Some(Colour::paint(game.actors()[car].paint)));
                let count = (radius * radius * 110.0) as usize;
                self.burst(
                    position + Vec3::Y * radius,
                    Burst {
                        colour,
                        count,
                        spread: 5.0,
                        size: 0.1,
                        ..SPRAY
                    },
                );
                self.flashes.add(
                    self.now,
                    FLASH_SECONDS,
                    (position + Vec3::Y * radius, radius * 2.5),
                );
            }
            Event::PickedUp { car, power } => {
                let colour = Some(Colour(game.setup().tuning.power(power).colour).lighter(0.3));
                self.burst(
                    body(car).position + Vec3::Y * 0.5,
                    Burst {
                        colour,
                        count: 12,
                        ..STARS
                    },
                );
            }
            Event::Blast {
                point,
                reach,
                pulls: true,
                ..
            } => self.wave(point, Vec3::Y, -reach, Colour::ALARM),
            Event::Blast { point, reach, .. } => {
                self.wave(point, Vec3::Y, reach, SPARK);
                let (count, spread) = ((reach * 3.0) as usize, reach * 3.5);
                self.burst(
                    point + Vec3::Y * 0.2,
                    Burst {
                        count,
                        spread,
                        colour: Some(SPARK),
                        ..DUST
                    },
                );
            }
            Event::Sparked { from, car } => {
                self.sparks.add(
                    self.now,
                    0.3,
                    [from, body(car).position].map(|it| it + Vec3::Y * 0.5),
                );
            }
            Event::Tripped { car, .. } => self.burst(
                body(car).position,
                Burst {
                    count: 3,
                    colour: Some(Colour::INK),
                    ..DUST
                },
            ),
            Event::Pocketed { point, .. } => {
                self.wave(point, Vec3::Y, 2.4, Colour::GOLD);
                self.burst(
                    point,
                    Burst {
                        count: 24,
                        ..CONFETTI
                    },
                );
            }
            Event::Penned { point, .. } => self.burst(
                point + Vec3::Y * 0.5,
                Burst {
                    count: 40,
                    ..CONFETTI
                },
            ),
            Event::Squashed { point, .. } => {
                self.burst(
                    point,
                    Burst {
                        colour: Some(Colour::paint(10)),
                        count: 14,
                        size: 0.09,
                        ..SPRAY
                    },
                );
            }
            Event::Checkpoint { car, .. } => {
                self.burst(
                    body(car).position + Vec3::Y,
                    Burst {
                        drift: body(car).velocity * 2.0 + Vec3::Y * 3.0,
                        ..CONFETTI
                    },
                );
            }
            Event::BlockCracked { point, .. } => self.burst(point, Burst { count: 4, ..DUST }),
            Event::BlockBroke { point, .. } => self.burst(
                point,
                Burst {
                    size: 0.35,
                    count: 6,
                    ..DUST
                },
            ),
            Event::Ended if game.scorecard().is_some_and(|card| card.won) => self.burst(
                body(game.car()).position,
                Burst {
                    count: 200,
                    ..CONFETTI
                },
            ),
            _ => {}
        }
    }

    fn react_to_contact(&mut self, event: physics::Event, game: Viewer) {
        use physics::Event::*;
        let body = |id: usize| &game.world().bodies[id];
        match event {
            Hit {
                bodies,
                point,
                normal,
                approach,
                ..
            } => {
                let is_slight = bodies.iter().any(|&id| game.actors()[id].is_small());
                let most = if is_slight { SLIGHT_HIT } else { 1.0 };
                let strength = ((approach[0] + approach[1]) / HARD_HIT).clamp(0.0, most);
                self.impact(body(bodies[0]), point, normal, strength);
                if strength > 0.15 && bodies.iter().all(|&id| game.actors()[id].is_car()) {
                    self.arcs.add(self.now, 0.22 + 0.25 * strength, bodies);
                }
            }
            WallHit {
                body: id,
                point,
                normal,
                speed,
                ..
            }
            | RailHit {
                body: id,
                point,
                normal,
                speed,
                ..
            } => {
                self.impact(body(id), point, normal, (0.5 * speed / HARD_HIT).min(1.0));
            }
            Scrape {
                body: id, point, ..
            } => self.burst(
                point,
                Burst {
                    drift: body(id).velocity * 0.4 + Vec3::Y,
                    ..SPARKS
                },
            ),
            BumperHit {
                body: id,
                point,
                normal,
                ..
            } => {
                self.impact(body(id), point, normal, 0.5);
                self.burst(
                    point,
                    Burst {
                        colour: None,
                        ..STARS
                    },
                );
            }
            Landed { point, speed, .. } if speed > 2.0 => self.burst(point + Vec3::Y * 0.1, DUST),
            Boosted { body: id, .. } => self.wave(body(id).position, body(id).up, 1.5, SPARK),
            _ => {}
        }
    }

    /// Sparks fly out sideways from between two surfaces, and a hard hit rings the floor.
    fn impact(&mut self, body: &Body, point: Vec3, normal: Vec3, strength: f32) {
        if strength < 0.05 {
            return;
        }
        let foot = point - body.up * (point - body.position).dot(body.up);
        let contact = foot + body.up * 0.18;
        let sideways = normal.cross(body.up) * (2.0 + 6.0 * strength);
        for drift in [sideways, -sideways] {
            let count = (2.0 + 12.0 * strength) as usize;
            self.burst(
                contact,
                Burst {
                    count,
                    drift: drift + body.up * 2.0,
                    spread: 2.5 + 3.0 * strength,
                    ..SPARKS
                },
            );
        }
        self.flashes
            .add(self.now, FLASH_SECONDS, (contact, 0.4 + 1.0 * strength));
        if strength > 0.3 && body.grounded {
            self.wave(foot, body.up, 0.6 + 2.4 * strength, Colour::CREAM);
        }
    }

    /// Something has dropped through the water, or whatever lies under the arena.
    pub fn splash(&mut self, point: Vec3, colour: Colour) {
        self.burst(
            point,
            Burst {
                colour: Some(colour),
                ..SPRAY
            },
        );
        self.wave(point, Vec3::Y, 2.6, colour);
    }

    /// Whether this is one of the ticks on which to call [`Self::follow`].
    pub fn leaves_trails(tick: u32) -> bool {
        tick.is_multiple_of(TRAIL_INTERVAL)
    }

    /// Skid marks, a dash's wake and the crackle of static charge.
    pub fn follow(&mut self, actor: &Actor, body: &Body) {
        if !body.active || actor.is_small() {
            return;
        }
        let slip = body.velocity.reject_from_normalized(body.forward).length();
        let braking = matches!(
            actor.stance,
            Stance::Bracing | Stance::Sliding | Stance::Stunned
        );
        if actor.is_car()
            && body.grounded
            && body.velocity.length() > 1.5
            && (braking || slip > 2.2)
        {
            let along = body.velocity * TICK * TRAIL_INTERVAL as f32 / 2.0;
            let side = body.up.cross(along).normalize_or_zero();
            for track in [TRACK, -TRACK] {
                let mark = Sprite::fixed(
                    Shape::Card,
                    body.position - along + side * track,
                    along * 1.11,
                    side * 0.05,
                );
                self.skids.add(self.now, SKID_SECONDS, mark);
            }
        }
        let tail = body.position + body.up * 0.2 - body.forward * body.radius;
        match actor.stance {
            Stance::Dashing => self.burst(
                tail,
                Burst {
                    count: 1,
                    spread: 0.8,
                    ..DUST
                },
            ),
            Stance::WindingUp => self.burst(
                tail,
                Burst {
                    drift: body.velocity - body.forward * 5.0 + body.up * 1.5,
                    ..SPARKS
                },
            ),
            _ => {}
        }
        if actor.is_live() || self.dice.chance(actor.charge * 0.7) {
            let origin = body.position + self.dice.bearing() * body.radius + body.up * 0.25;
            self.burst(
                origin,
                Burst {
                    count: 1,
                    drift: body.velocity + body.up * 2.0,
                    spread: 2.0,
                    colour: Some(BOLT_COLOUR),
                    ..SPARKS
                },
            );
        }
    }
}
