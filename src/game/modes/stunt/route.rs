//! Which road a driver takes where they fork, and where that leads.

use glam::Vec3;

use crate::game::base::maths::least;
use crate::game::field::Field;
use crate::game::setup::rivals::{Difficulty, Driver};
use crate::game::setup::tuning::Amendment;
use crate::physics::{BodyId, Road};

/// One road leads on to another that starts this near to its end, m.
const JOINT: f32 = 0.5;
/// A car this far above or below a road is not on it, m.
const OFF_LEVEL: f32 = 1.0;

#[derive(Clone, Copy)]
pub struct Route<'a> {
    /// The roads that it chooses among.
    roads: &'a [Road],
    /// A short cut is the narrower road, and only the best drivers risk it.
    is_bold: bool,
}

impl<'a> Route<'a> {
    pub fn of(field: &'a Field, car: BodyId) -> Self {
        let driver = field.actor(car).mind.map(|mind| mind.driver);
        let chooses = field.tuning().has(Amendment::DrivenRoads);
        Self {
            roads: if chooses {
                &field.arena.terrain.roads
            } else {
                &[]
            },
            is_bold: matches!(driver, Some(Driver::Planner(_, Difficulty::Expert))),
        }
    }

    fn dislike(self, road: &Road) -> f32 {
        if self.is_bold {
            road.width
        } else {
            -road.width
        }
    }

    /// Of the roads under a point, the one that it would rather follow, and its section there.
    pub fn under(self, point: Vec3) -> Option<(&'a Road, usize)> {
        let beneath = self.roads.iter().filter_map(|road| {
            let index = least(0..road.sections.len(), |&it| {
                road.sections[it].centre.distance_squared(point)
            })?;
            let (section, offset) = (road.sections[index], point - road.sections[index].centre);
            let is_on = offset.dot(section.right()).abs() < road.width / 2.0
                && offset.dot(section.forward).abs() < JOINT
                && offset.dot(section.up).abs() < OFF_LEVEL;
            is_on.then_some((road, index))
        });
        least(beneath, |(road, _)| self.dislike(road))
    }

    fn after(self, road: &Road) -> Option<&'a Road> {
        let end = road.sections.last()?.centre;
        let joined = |next: &&Road| !next.guided && next.sections[0].centre.distance(end) < JOINT;
        least(self.roads.iter().filter(joined), |next| self.dislike(next))
    }

    /// The point `distance` further on. Where no road follows, it lies straight ahead.
    pub fn further(self, road: &Road, from: usize, distance: f32) -> Vec3 {
        let onward = match road.is_closed() {
            true => &road.sections[1..],
            false => self.after(road).map_or(&[][..], |next| &next.sections),
        };
        let (mut last, mut left) = (&road.sections[from], distance);
        for section in road.sections[from..].iter().chain(onward) {
            left -= section.centre.distance(last.centre);
            last = section;
            if left <= 0.0 {
                return section.centre;
            }
        }
        last.centre + last.forward.with_y(0.0) * left
    }
}
