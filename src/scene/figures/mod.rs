//! Draws the bodies: which of them are in sight, in how much detail, and with what signs.

mod acting;
mod signs;

use glam::{Affine3A, Quat, Vec3, Vec4, vec3};

use super::budget::{self, LARGEST_MATCH, MOST_NEAR};
use super::effects::{Effects, HARD_HIT};
use super::models::{Detail, Expression, Model};
use super::pose::Keyframe;
use super::{Camera, Colour, DrawList, Instance, Layer, Pose};
use crate::game::{Actor, Event, Kind, Match};
use crate::physics::{self, Body, BodyId};
use acting::Knock;
use signs::Ground;

/// Metres within which the player's car is given the finest model.
const CLOSE_UP: f32 = 7.0;
/// Metres within which a car that the camera is flying over is too large to be worth mirroring.
const LOOMING: f32 = 4.8;
/// The most animals that cast a true shadow.
const MOST_SHADOWS: usize = 20;
/// Metres around a body within which any of it, its shadow or its signs may be seen.
const SIGHT_MARGIN: f32 = 1.6;

/// A body and all that is needed to draw it.
struct Figure<'a> {
    id: BodyId,
    actor: &'a Actor,
    body: &'a Body,
    pose: &'a Pose,
    knock: Knock,
    /// Where its target is.
    watching: Option<Vec3>,
    now: f64,
}

/// The frame that figures are drawn in.
pub struct Moment<'a> {
    pub game: &'a Match,
    pub camera: &'a Camera,
    pub effects: &'a Effects,
    pub now: f64,
    /// Whether the eye is in the player's car, which is then drawn as a cockpit.
    pub inside: bool,
    pub ceiling: Option<f32>,
    pub polished: bool,
}

pub struct Figures {
    /// Each body as it was at the last tick, and at the one before.
    latest: Vec<Keyframe>,
    earlier: Vec<Keyframe>,
    poses: Vec<Pose>,
    knocks: Vec<Knock>,
    /// Those in sight with their squared distances, the nearest first.
    in_sight: Vec<(f32, BodyId)>,
}

impl Figures {
    pub fn new(game: &Match) -> Self {
        let bodies = &game.world().bodies;
        let latest: Vec<_> = bodies.iter().map(Keyframe::of).collect();
        let mut figures = Self {
            earlier: latest.clone(),
            latest,
            poses: Vec::new(),
            knocks: vec![Knock::NONE; bodies.len()],
            in_sight: Vec::with_capacity(bodies.len()),
        };
        figures.interpolate(game, 1.0);
        figures
    }

    pub fn poses(&self) -> &[Pose] {
        &self.poses
    }

    /// Keeps the tick's poses, and calls `sank` where a body has just dropped through `level`.
    pub fn after_tick(&mut self, game: &Match, level: f32, mut sank: impl FnMut(Vec3)) {
        std::mem::swap(&mut self.earlier, &mut self.latest);
        for ((latest, earlier), body) in self
            .latest
            .iter_mut()
            .zip(&self.earlier)
            .zip(&game.world().bodies)
        {
            *latest = Keyframe::of(body);
            if earlier.position.y >= level && latest.position.y < level {
                sank(body.position.with_y(level + 0.03));
            }
        }
    }

    pub fn react(&mut self, event: &Event, now: f64) {
        use physics::Event::*;
        let mut knock = |id: BodyId, push: Vec3| {
            self.knocks[id] = Knock {
                at: now,
                push: (push / HARD_HIT).clamp_length_max(1.0),
            }
        };
        match *event {
            Event::Physics(Hit {
                bodies,
                normal,
                approach,
                ..
            }) => {
                knock(bodies[0], -normal * (approach[0] + approach[1]));
                knock(bodies[1], normal * (approach[0] + approach[1]));
            }
            Event::Physics(
                WallHit {
                    body,
                    normal,
                    speed,
                    ..
                }
                | RailHit {
                    body,
                    normal,
                    speed,
                    ..
                },
            ) => knock(body, normal * speed),
            Event::Physics(BumperHit { body, normal, .. }) => knock(body, normal * HARD_HIT),
            Event::Physics(Landed { body, speed, .. }) => knock(body, Vec3::Y * speed),
            _ => {}
        }
    }

    pub fn interpolate(&mut self, game: &Match, blend: f32) {
        self.poses.clear();
        self.poses.extend(
            self.earlier
                .iter()
                .zip(&game.world().bodies)
                .map(|(earlier, body)| earlier.towards(body, blend)),
        );
    }

    fn figure<'a>(&'a self, id: BodyId, moment: &Moment<'a>) -> Figure<'a> {
        let actor = &moment.game.actors()[id];
        Figure {
            id,
            actor,
            body: &moment.game.world().bodies[id],
            pose: &self.poses[id],
            knock: self.knocks[id],
            watching: actor
                .target
                .and_then(|target| self.poses.get(target))
                .map(|pose| pose.position),
            now: moment.now,
        }
    }

    /// Lists the bodies in the camera's frustum.
    fn look_around(&mut self, camera: &Camera) {
        let row = |index| camera.view_projection.row(index);
        let planes = [
            row(3) + row(0),
            row(3) - row(0),
            row(3) + row(1),
            row(3) - row(1),
        ]
        .map(|plane| plane / plane.truncate().length());
        let is_seen = |pose: &Pose| {
            pose.visible
                && planes
                    .iter()
                    .all(|plane| plane.dot(pose.position.extend(1.0)) > -SIGHT_MARGIN)
        };
        self.in_sight.clear();
        let seen = self
            .poses
            .iter()
            .enumerate()
            .filter(|(_, pose)| is_seen(pose));
        self.in_sight
            .extend(seen.map(|(id, pose)| (pose.position.distance_squared(camera.eye), id)));
        // Distances are never negative, so their bits sort as they do.
        self.in_sight
            .sort_unstable_by_key(|(distance, _)| distance.to_bits());
    }

    /// Adds the bodies' meshes and their marks on the floor.
    pub fn draw(&mut self, list: &mut DrawList, moment: &Moment) {
        self.look_around(moment.camera);
        let middle = budget::middling_cars(self.in_sight.len());
        let game = moment.game;
        let is_crowd = budget::is_crowd(game);
        for (rank, &(distance_squared, id)) in self.in_sight.iter().enumerate() {
            let figure = self.figure(id, moment);
            let detail = match rank {
                _ if id == game.player() && distance_squared < CLOSE_UP * CLOSE_UP => Detail::Close,
                _ if rank < MOST_NEAR || id == game.player() => Detail::Near,
                _ if rank < middle => Detail::Middle,
                _ => Detail::Far,
            };
            let instance = if detail == Detail::Far {
                figure.plain_instance()
            } else {
                figure.instance()
            };
            let is_shown = !(moment.inside && id == game.player());
            if is_shown {
                list.place(Model::of(figure.actor.kind, detail), Layer::Solid, instance);
            }
            if !is_crowd && (figure.actor.is_car() || rank < MOST_SHADOWS) {
                list.place(
                    Model::of(figure.actor.kind, Detail::Middle),
                    Layer::Shadow,
                    instance,
                );
            }
            let on_polish = moment.polished && figure.body.grounded && figure.body.up.y > 0.999;
            let is_looming = id != game.player()
                && distance_squared < LOOMING * LOOMING
                && moment.camera.eye.y > figure.pose.position.y + 1.0;
            if !is_crowd
                && is_shown
                && on_polish
                && !is_looming
                && !matches!(figure.actor.kind, Kind::Animal(_))
            {
                list.place(
                    Model::of(figure.actor.kind, Detail::Middle),
                    Layer::Reflection,
                    instance.amount(figure.pose.position.y),
                );
            }
            if let Some(ground) = figure.ground(game).filter(|_| is_shown) {
                figure.draw_shadow(list, ground, !is_crowd || id == game.player());
                figure.draw_floor_signs(list, ground);
            }
        }
        self.draw_rings(list, moment);
        if moment.inside {
            self.figure(game.player(), moment)
                .draw_cockpit(list, moment.camera);
        }
    }

    fn draw_rings(&self, list: &mut DrawList, moment: &Moment) {
        let game = moment.game;
        let standing = |id| {
            let figure = self.figure(id, moment);
            Some((figure.ground(game).filter(|_| figure.pose.visible)?, figure))
        };
        if let Some((ground, player)) = standing(game.player()).filter(|_| !moment.inside) {
            player.draw_player_ring(list, ground);
        }
        if let Some((ground, target)) = game
            .selected()
            .filter(|&id| id != game.player())
            .and_then(standing)
        {
            target.draw_reticle(list, ground);
        }
    }

    /// Adds whatever floats over the bodies, after [`Self::draw`].
    pub fn draw_in_air(&self, list: &mut DrawList, moment: &Moment) {
        let player = moment.game.player();
        let shown = self
            .in_sight
            .iter()
            .map(|&(_, id)| id)
            .filter(|&id| !(moment.inside && id == player));
        for figure in shown
            .take(LARGEST_MATCH * 2)
            .map(|id| self.figure(id, moment))
        {
            figure.draw_air_signs(list, moment.effects);
            // Close behind the player's car, its own arc would stand in front of whatever it is chasing.
            let is_followed =
                figure.id == player && figure.pose.position.distance(moment.camera.eye) < CLOSE_UP;
            if let Some(ceiling) = moment
                .ceiling
                .filter(|_| figure.actor.is_car() && !is_followed)
            {
                figure.draw_pole_arc(list, moment.effects, ceiling);
            }
        }
        moment
            .effects
            .draw_in_air(list, moment.now, |id| self.figure(id, moment).terminal());
        if self.poses[player].visible {
            self.figure(player, moment)
                .draw_pointer(list, moment.camera.eye);
        }
    }
}

impl Figure<'_> {
    fn ground(&self, game: &Match) -> Option<Ground> {
        if self.body.grounded {
            return Some(Ground {
                point: self.pose.position - Vec3::Y * self.body.poise.lift,
                normal: self.body.up,
            });
        }
        let from = self.pose.position + Vec3::Y * 0.1;
        game.arena()
            .terrain
            .ground_below(from, game.world().removed())
            .map(Ground::from)
    }

    /// The wheel and bonnet are hung from the camera, so that they sit at the foot of any screen.
    fn draw_cockpit(&self, list: &mut DrawList, camera: &Camera) {
        const DISTANCE: f32 = 0.14;
        const LOCK: f32 = 0.9;
        let reach = DISTANCE / glam::vec2(camera.projection.x_axis.x, camera.projection.y_axis.y);
        let radius = (reach.x * 0.56).min(reach.y * 0.42);
        let lift = if reach.y > reach.x { 1.0 } else { 0.35 };
        let hub = vec3(0.0, radius * lift - reach.y, -DISTANCE);
        let mount = Affine3A::from_mat4(camera.view.inverse())
            * Affine3A::from_scale_rotation_translation(
                Vec3::splat(radius),
                Quat::from_rotation_x(-0.15),
                hub,
            );
        let face: Vec4 = Expression::default().with_symbol(self.actor.paint);
        for (model, turn) in [
            (Model::SteeringWheel, -self.actor.steer * LOCK),
            (Model::Bonnet, 0.0),
        ] {
            let instance = Instance {
                face,
                ..Instance::at(mount * Affine3A::from_rotation_z(turn))
            };
            list.place(
                model,
                Layer::Solid,
                instance.tinted(Colour::paint(self.actor.paint)),
            );
        }
    }
}
