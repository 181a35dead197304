//! Trick Shots: a still table, to be cleared in as few shots as may be. The player's car is aimed
//! by the way that it faces.

mod layout;

use glam::Vec3;

use self::layout::{CUE, Layout, is_kept, targets};
use super::rules::{Headline, Rules, TableState, Verdict};
use crate::arena::Stroke;
use crate::game::base::maths::across;
use crate::game::base::time::ticks;
use crate::game::field::Field;
use crate::game::field::command::Command;
use crate::game::field::event::{Bonus, Event};
use crate::game::mechanics::falls;
use crate::game::setup::SetupError;
use crate::game::setup::objective::Medal;
use crate::physics::{self, BodyId};

/// A table's solution holds for any shots that are within this of its own: radians either way, and
/// a share of the power.
pub const TOLERANCE: Stroke = Stroke {
    heading: 0.75_f32.to_radians(),
    power: 0.05,
};
/// Two more than the longest solution.
const MOST_SHOTS: usize = 8;

#[derive(Clone, Copy, Debug)]
pub struct Trickshot {
    /// Before each shot that stands, and then as the table is now.
    layouts: [Layout; MOST_SHOTS + 1],
    /// The shots that stand, fouls aside.
    depth: usize,
    strokes: u32,
    struck_at: Option<u32>,
    is_hinted: bool,
}

stored! {
    Trickshot => StoredTrickshot {
        layouts: [Layout; MOST_SHOTS + 1],
        depth: usize where 0.0..=MOST_SHOTS as f32,
        strokes: u32,
        struck_at: Option<u32>,
        is_hinted: bool,
    }
}

fn most_shots(field: &Field) -> u32 {
    let most = MOST_SHOTS as u32;
    field
        .setup
        .objective
        .map_or(most, |it| it.target(Medal::Bronze).min(most))
}

fn aim(field: &mut Field, way: Vec3, selected: Option<BodyId>) {
    let body = field.body_mut(CUE);
    body.forward = way
        .with_y(0.0)
        .reject_from_normalized(body.up)
        .normalize_or(body.forward);
    field.state.seats[0].selected = selected;
}

impl Trickshot {
    pub fn begin(field: &mut Field) -> Result<Self, SetupError> {
        layout::set_out(field)?;
        let mut layouts = [Layout::default(); MOST_SHOTS + 1];
        layouts[0] = Layout::of(field);
        Ok(Self {
            layouts,
            depth: 0,
            strokes: 0,
            struck_at: None,
            is_hinted: false,
        })
    }

    /// The shots that stand.
    pub fn strokes(&self) -> impl Iterator<Item = Stroke> {
        let made = self.layouts[..self.depth].iter();
        made.map(|it| Stroke {
            heading: physics::heading(it.aim),
            power: it.power,
        })
    }

    fn can_strike(&self, field: &Field) -> bool {
        let has_shots = field.actor(CUE).tally.shots < most_shots(field) && self.depth < MOST_SHOTS;
        self.struck_at.is_none() && has_shots && !field.is_over()
    }

    fn strike(&mut self, field: &mut Field, power: f32) {
        self.layouts[self.depth] = Layout {
            power,
            ..Layout::of(field)
        };
        (self.depth, self.struck_at) = (self.depth + 1, Some(field.state.tick));
        self.strokes = self.strokes.saturating_add(1);
        let speed = power * field.tuning().trickshot.map_or(0.0, |it| it.speed);
        field.body_mut(CUE).velocity = field.body(CUE).forward * speed;
        field.state.seats[0].selected = None;
        field.count(CUE, |tally| &mut tally.shots);
        field.emit(Event::Dashed { car: CUE });
    }

    fn go_back_to(&mut self, field: &mut Field, depth: usize) {
        (self.depth, self.struck_at) = (depth, None);
        self.layouts[depth].restore_to(field);
    }

    /// How many of the shots that stand, from the first, are as good as the solution's.
    fn shots_on_the_line(&self, field: &Field) -> usize {
        let is_close = |(made, wanted): &(&Layout, &Stroke)| {
            let aside = made.aim.cross(physics::direction(wanted.heading)).y.abs();
            made.aim.dot(physics::direction(wanted.heading)) > 0.0
                && aside <= TOLERANCE.heading
                && (made.power / wanted.power - 1.0).abs() <= TOLERANCE.power
        };
        let made = self.layouts[..self.depth].iter();
        made.zip(&field.arena.solution).take_while(is_close).count()
    }

    /// The solution's next shot, for a player who has asked and has kept to it so far.
    fn hint(&self, field: &Field) -> Option<Stroke> {
        let is_due = self.is_hinted && self.shots_on_the_line(field) == self.depth;
        field
            .arena
            .solution
            .get(self.depth)
            .copied()
            .filter(|_| is_due)
    }

    fn line_up_hint(&self, field: &mut Field) {
        if let Some(stroke) = self.hint(field) {
            aim(field, physics::direction(stroke.heading), None);
        }
    }

    /// The shot is over. A car that had to stay comes back, at the price of another.
    fn settle(&mut self, field: &mut Field) {
        let before = self.layouts[self.depth.saturating_sub(1)];
        for car in field.bodies() {
            if field.actor(car).in_play() {
                let body = field.body_mut(car);
                (body.velocity, body.suspension.spin) = (Vec3::ZERO, 0.0);
            } else if is_kept(field, car) {
                before.put_back(field, car);
                field.count(CUE, |tally| &mut tally.shots);
            }
        }
        (self.layouts[self.depth], self.struck_at) = (Layout::of(field), None);
        self.line_up_hint(field);
    }

    fn is_cleared(&self, field: &Field) -> bool {
        self.struck_at.is_none()
            && field.actor(CUE).tally.shots <= most_shots(field)
            && targets(field).all(|car| !field.actor(car).in_play())
    }
}

impl Rules for Trickshot {
    fn tick(&mut self, field: &mut Field) {
        for car in field.bodies() {
            if field.actor(car).in_play() && falls::has_fallen(field, car) {
                field.count_out(car);
                if is_kept(field, car) {
                    field.emit(Event::Fouled { car });
                    // A script can drop one between shots.
                    self.struck_at.get_or_insert(field.state.tick);
                }
            }
        }
        let Some(struck_at) = self.struck_at else {
            return;
        };
        let longest = field
            .tuning()
            .trickshot
            .map_or(0, |it| ticks(it.longest_roll));
        let is_still = |car| {
            let body = field.body(car);
            !field.actor(car).in_play() || body.velocity == Vec3::ZERO && body.grounded
        };
        if field.state.tick.saturating_sub(struck_at) > longest || field.bodies().all(is_still) {
            self.settle(field);
        }
        // Points come last, since a shot that is taken back must not have earned any.
        if self.is_cleared(field) && field.setup.can_end() {
            let points = targets(field).count() as u32 * field.tuning().points.knockout;
            field.award(CUE, points, Bonus::Sunk, field.position(CUE));
        }
    }

    fn allows(&self, field: &Field, _car: BodyId, command: Command) -> bool {
        match command {
            _ if field.is_over() => false,
            Command::SteerTo(_) | Command::Bearing(_) => self.struck_at.is_none(),
            Command::Select(car) => {
                self.struck_at.is_none() && field.actors().get(car).is_some_and(|it| it.in_play())
            }
            Command::Strike(power) => power > 0.0 && power <= 1.0 && self.can_strike(field),
            Command::Undo | Command::Respawn => self.depth > 0,
            Command::Hint => !field.arena.solution.is_empty(),
            _ => false,
        }
    }

    fn obey(&mut self, field: &mut Field, _car: BodyId, command: Command) -> bool {
        let here = field.position(CUE);
        match command {
            Command::SteerTo(point) => {
                aim(field, across(here, point), None);
                field.state.seats[0].floor_target = Some(point);
            }
            Command::Bearing(way) => aim(field, way, None),
            Command::Select(car) => aim(field, across(here, field.position(car)), Some(car)),
            Command::Strike(power) => self.strike(field, power),
            Command::Undo => self.go_back_to(field, self.depth - 1),
            Command::Respawn => self.go_back_to(field, 0),
            Command::Hint => {
                // A shot that is still rolling has left no layout to go on from.
                let settled = self.depth.saturating_sub(self.struck_at.is_some().into());
                let last = field.arena.solution.len() - 1;
                self.go_back_to(field, self.shots_on_the_line(field).min(settled).min(last));
                self.is_hinted = true;
                self.line_up_hint(field);
            }
            _ => {}
        }
        true
    }

    fn is_decided(&self, field: &Field) -> bool {
        self.is_cleared(field)
    }

    fn verdict(&self, field: &Field, _car: BodyId) -> Verdict {
        if self.is_cleared(field) {
            Verdict::Won
        } else {
            Verdict::Lost
        }
    }

    fn must_complete(&self) -> bool {
        true
    }

    fn headline(&self, field: &Field, _car: BodyId) -> Headline {
        let is_rolling = self.struck_at.is_some();
        Headline::Table(TableState {
            sunk: targets(field)
                .filter(|&car| !field.actor(car).in_play())
                .count() as u8,
            of: targets(field).count() as u8,
            shots: field.actor(CUE).tally.shots,
            strokes: self.strokes,
            is_rolling,
            can_strike: self.can_strike(field),
            can_undo: self.depth > 0 && !field.is_over(),
            is_hinted: self.is_hinted,
            hint: self.hint(field).map(|it| it.power).filter(|_| !is_rolling),
            tried: Some(self.layouts[self.depth].power).filter(|&it| it > 0.0 && !is_rolling),
        })
    }

    fn fits(&self, field: &Field) -> bool {
        field.actors().len() == field.arena.spawns.len()
    }
}
