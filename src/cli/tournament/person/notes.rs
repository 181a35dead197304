//! What is written down while the person bot plays.

use glam::vec2;

use super::thumb::{SCALE, SCREEN};
use crate::app::App;
use crate::cli::tournament::figures::Share;
use crate::game::{Event, Scorecard};
use crate::physics::Fixture;

/// The screen's floor is measured by a Fibonacci lattice of this many rays, each this many columns on
/// from the last. No two share a row or a column, so a straight edge is found to within 1%.
const RAYS: u16 = 377;
const STRIDE: u16 = 144;
/// Metres. Floor beyond this is lost in the haze.
const FARTHEST: f32 = 300.0;

#[derive(Default)]
pub struct Notes {
    pub outcome: Option<Scorecard>,
    /// Of its taps on a moving car and on a moving animal, those that locked on to that body.
    pub rivals: Share,
    pub animals: Share,
    /// Of its taps on the floor, those that locked on to anything.
    pub floor_taps: Share,
    /// Of its hits on cars, those by an aimed dash that had come off a cushion.
    pub banks: Share,
    /// From time to time: its car's width in dp, and the floor's share of the screen in per cent.
    pub widths: Vec<f32>,
    pub floors: Vec<f32>,
    is_banking: bool,
}

impl Notes {
    pub(super) fn count_hits(&mut self, app: &mut App) {
        let events = app.take_events();
        let (game, own) = (app.game(), app.game().car());
        for (_, event) in events {
            match event {
                Event::Cushioned { car, .. } if car == own => self.is_banking = true,
                Event::Struck { by, victim, .. } if by == own && game.actors()[victim].is_car() => {
                    self.banks.add(std::mem::take(&mut self.is_banking));
                }
                _ => {}
            }
        }
        self.is_banking = game.actors()[own].cushions() > Some(0);
    }

    pub(super) fn measure_screen(&mut self, app: &App) {
        let (game, camera) = (app.game(), app.scene().camera());
        if !game.actors()[game.car()].in_play() {
            return;
        }
        let pose = app.scene().poses()[game.car()];
        let across = camera.view.row(0).truncate() * pose.radius;
        let sides = camera
            .project(pose.position - across)
            .zip(camera.project(pose.position + across));
        self.widths
            .push(sides.map_or(0.0, |(left, right)| left.distance(right) / SCALE));

        let arena = game.arena();
        let is_floor = |ray: u16| {
            let share = (vec2((ray * STRIDE % RAYS).into(), ray.into()) + 0.5) / f32::from(RAYS);
            let hit = arena.terrain.raycast(
                camera.ray(share * SCREEN.as_vec2()),
                FARTHEST,
                game.world().removed(),
            );
            hit.is_some_and(|hit| match hit.fixture {
                Fixture::Block(block) => arena.roles[block].is_floor() && hit.normal.y > 0.5,
                _ => true,
            })
        };
        self.floors
            .push((0..RAYS).map(is_floor).collect::<Share>().percent());
    }
}
