//! The two views that never turn: `grandstand` and `overhead`. Each shows the whole floor if the
//! cars would be large enough to read, and otherwise slides over it after the player.

mod floor;
mod table;

use glam::{Vec2, Vec3, vec2, vec3};

use self::floor::{floor_of, standing_floor};
use super::framing::Framing;
use super::lens::edge_slopes;
use super::shot::{Shot, approach, facing};
use super::subject::Subject;

use crate::game::{Handling, Viewer};
use crate::physics::direction;
use crate::physics::shapes::{Aabb, Rect, plan};

const GRANDSTAND_FIELD_OF_VIEW: f32 = 66.0_f32.to_radians();
/// Radians downward on a square or taller screen, and on one twice as wide as it is high.
const GRANDSTAND_PITCH: (f32, f32) = (47.0_f32.to_radians(), 30.0_f32.to_radians());
/// The same where it is the view to play in. A square fills a tall screen only from high up and
/// through a long lens.
const PLAYING_FIELD_OF_VIEW: (f32, f32) = (28.0_f32.to_radians(), 60.0_f32.to_radians());
const PLAYING_PITCH: (f32, f32) = (64.0_f32.to_radians(), 33.0_f32.to_radians());
const OVERHEAD_FIELD_OF_VIEW: f32 = 40.0_f32.to_radians();
const OVERHEAD_PITCH: f32 = 74.0_f32.to_radians();
/// A still table is seen whole, and from high and far enough that its angles are true.
const STILL_FIELD_OF_VIEW: f32 = 24.0_f32.to_radians();
const STILL_PITCH: f32 = 72.0_f32.to_radians();
/// The pitch to which either view rises when something hides the car.
const STEEPEST_PITCH: f32 = 86.0_f32.to_radians();

/// The longest floor, in metres, that the grandstand shows whole.
const GRANDSTAND_WHOLE_FLOOR: f32 = 12.5;
/// Outside a brawl, overhead tries for the whole of any floor up to these
/// sides, in metres. It stops at a span that keeps a car 22 dp wide on a phone, and slides instead.
const OVERHEAD_WHOLE_FLOOR: Vec2 = vec2(20.0, 26.0);
const OVERHEAD_WIDEST_SPAN: f32 = 16.5;
/// The share by which a floor overflows that span when sliding has fully taken over.
const HANDOVER: f32 = 0.1;
/// As a floor falls away the picture closes in at this rate a second.
const CLOSE_IN_RATE: f32 = 1.2;

/// The share of the screen's width and height that a whole floor fills. The score is at the top.
const FILL: Vec2 = vec2(0.985, 0.9);
/// In a crowd the span grows to this many car spacings, up to a limit in metres.
const SPAN_PER_ROW: f32 = 0.7;
const WIDEST_SPAN: f32 = 22.0;
/// Metres shown beyond the floor's edge.
const EDGE_MARGIN: f32 = 1.2;
/// The car stays within this share of the way from the middle of the picture to its edge.
const LEASH: f32 = 0.55;
/// It also stays within this many metres sideways, clear of the buttons in a wide screen's corners.
const LONGEST_LEASH: f32 = 4.5;
/// The picture leans this share of the way towards the rest of the play, up to a limit in metres.
const LEAN: f32 = 0.45;
const LONGEST_LEAN: f32 = 3.0;
/// Per second. A floor that slides quickly is hard to tap.
const FOLLOW_RATE: f32 = 2.5;
/// A floor this many times longer than it is wide is laid along the screen's longer side.
const OBLONG: f32 = 1.2;

/// How much a following camera shows, and how far ahead.
#[derive(Clone, Copy)]
struct Outlook {
    /// Metres across the screen's shorter side.
    span: f32,
    /// Seconds of the car's motion. The filter's own lag, 1 / `FOLLOW_RATE`, comes out of this.
    lead: f32,
}

/// A car is then about 31 dp wide on a phone.
const BRAWL: Outlook = Outlook {
    span: 11.5,
    lead: 0.45,
};
const RACE: Outlook = Outlook {
    span: 16.0,
    lead: 0.8,
};

pub struct Outside {
    /// The box around the surfaces that cars drive on.
    floor: Aabb,
    /// The box around those that have not fallen away, smoothed.
    standing: Aabb,
    /// The way that the player set off, which is up the screen where there is a choice.
    first_forward: Vec3,
    handling: Handling,
    /// Whether several people play by it, so that it must show the whole floor.
    is_shared: bool,
    outlook: Outlook,
    /// The middle of the play, smoothed.
    centre: Vec3,
}

impl Outside {
    pub fn new(game: Viewer, subject: &Subject) -> Self {
        let arena = game.arena();
        let rows = (game.world().bodies.len() as f32).sqrt();
        let first_heading = arena.spawns.first().map_or(0.0, |spawn| spawn.heading);
        let handling = game.setup().mode.format().can.handling;
        let mut outlook = if handling == Handling::Race {
            RACE
        } else {
            BRAWL
        };
        outlook.span = (rows * SPAN_PER_ROW).clamp(outlook.span, WIDEST_SPAN);
        Self {
            floor: floor_of(arena, &[]),
            standing: standing_floor(game),
            first_forward: direction(first_heading),
            handling,
            is_shared: game.is_shared(),
            outlook,
            centre: centre_of_play(subject, outlook),
        }
    }

    pub fn lowest_floor(&self) -> f32 {
        self.floor.min.y
    }

    pub fn jump_to(&mut self, subject: &Subject) {
        self.centre = centre_of_play(subject, self.outlook);
    }

    pub fn follow(&mut self, game: Viewer, subject: &Subject, dt: f32) {
        if game.world().removed().contains(&true) {
            let (left, step) = (standing_floor(game), approach(CLOSE_IN_RATE, dt));
            self.standing.min = self.standing.min.lerp(left.min, step);
            self.standing.max = self.standing.max.lerp(left.max, step);
        }
        let wanted = centre_of_play(subject, self.outlook);
        self.centre = self.centre.lerp(wanted, approach(FOLLOW_RATE, dt));
    }

    pub fn grandstand(&self, subject: &Subject, framing: Framing, steepness: f32) -> Shot {
        let size = framing.size.as_vec2().max(Vec2::ONE);
        let wideness = (size.x / size.y - 1.0).clamp(0.0, 1.0);
        let by_shape = |(tall, wide): (f32, f32)| tall + (wide - tall) * wideness;
        let (pitch, field_of_view) = match self.handling {
            Handling::Cruise => (by_shape(PLAYING_PITCH), by_shape(PLAYING_FIELD_OF_VIEW)),
            _ => (by_shape(GRANDSTAND_PITCH), GRANDSTAND_FIELD_OF_VIEW),
        };
        let shot = self.aim(framing, steepened(pitch, steepness), field_of_view);
        if self.floor.size().max_element() <= GRANDSTAND_WHOLE_FLOOR
            || self.handling == Handling::Roll
        {
            self.whole_floor(shot, framing)
        } else {
            self.following(shot, framing, subject, self.outlook.span)
        }
    }

    pub fn overhead(&self, subject: &Subject, framing: Framing, steepness: f32) -> Shot {
        if self.handling == Handling::Brawl && !self.is_shared {
            return self.table(subject, framing, steepness);
        }
        if self.handling == Handling::Roll || self.is_shared {
            return self.whole_floor(self.aim(framing, STILL_PITCH, STILL_FIELD_OF_VIEW), framing);
        }
        let pitch = steepened(OVERHEAD_PITCH, steepness);
        let shot = self.aim(framing, pitch, OVERHEAD_FIELD_OF_VIEW);
        let sides = plan(self.floor.size());
        if vec2(sides.min_element(), sides.max_element())
            .cmpgt(OVERHEAD_WHOLE_FLOOR)
            .any()
        {
            return self.following(shot, framing, subject, self.outlook.span);
        }
        let whole = self.whole_floor(shot, framing);
        let widest = self.following(shot, framing, subject, OVERHEAD_WIDEST_SPAN);
        let sliding = ((whole.distance / widest.distance - 1.0) / HANDOVER).clamp(0.0, 1.0);
        Shot {
            focus: whole.focus.lerp(widest.focus, sliding),
            distance: whole.distance + (widest.distance - whole.distance) * sliding,
            ..shot
        }
    }

    fn aim(&self, framing: Framing, pitch: f32, field_of_view: f32) -> Shot {
        Shot {
            focus: self.floor.centre(),
            facing: facing(self.forward(framing), Vec3::Y),
            pitch,
            distance: 0.0,
            field_of_view: framing.field_of_view(field_of_view),
        }
    }

    /// The level direction in which both views look.
    fn forward(&self, framing: Framing) -> Vec3 {
        let (size, racing) = (self.floor.size(), self.handling == Handling::Race);
        let length = match size.x / size.z {
            _ if racing && self.first_forward.x.abs() > self.first_forward.z.abs() => Vec3::X,
            _ if racing => Vec3::Z,
            ratio if ratio > OBLONG => Vec3::X,
            ratio if ratio < 1.0 / OBLONG => Vec3::Z,
            _ => return Vec3::NEG_X,
        };
        let onward = length * 1.0_f32.copysign(length.dot(self.first_forward));
        if framing.size.y > framing.size.x {
            onward
        } else {
            Vec3::Y.cross(onward)
        }
    }

    /// The nearest shot that holds every corner. Each pair of opposite frustum planes is pushed
    /// in until it touches a corner; where the two meet is the eye, and the further pair wins.
    fn whole_floor(&self, shot: Shot, framing: Framing) -> Shot {
        let window = framing.window.unwrap_or(Rect::around(Vec2::ZERO, FILL));
        let slopes = edge_slopes(shot.field_of_view, framing.size);
        let (upper, lower) = (slopes * window.max, slopes * -window.min);
        let rotation = shot.rotation();
        let half = self.standing.size() / 2.0;
        let (mut high, mut low) = (Vec2::NEG_INFINITY, Vec2::NEG_INFINITY);
        for bits in 0..8 {
            let sign = |bit: u8| if bits & bit == 0 { -1.0 } else { 1.0 };
            let corner = rotation.inverse() * (half * vec3(sign(1), sign(2), sign(4)));
            high = high.max(upper * corner.z + corner.truncate());
            low = low.max(lower * corner.z - corner.truncate());
        }
        let distance = ((high + low) / (upper + lower).max(Vec2::splat(0.01)))
            .max_element()
            .max(1.0);
        let aside = (high - low + (lower - upper) * distance) / 2.0;
        Shot {
            focus: self.standing.centre() + rotation * aside.extend(0.0),
            distance,
            ..shot
        }
    }

    fn following(&self, shot: Shot, framing: Framing, subject: &Subject, span: f32) -> Shot {
        let slopes = edge_slopes(shot.field_of_view, framing.size);
        let (sin, cos) = shot.pitch.sin_cos();
        // A low camera sees a long way up the floor, so it can stand closer.
        let distance = span / 2.0 / slopes.x.min(slopes.y / sin.sqrt());
        // Metres of floor from the focus to the side of the picture and to its bottom.
        let reach = vec3(slopes.x, 0.0, slopes.y / (sin + slopes.y * cos)) * distance;
        let leash = (reach * LEASH).with_x((reach.x * LEASH).min(LONGEST_LEASH));
        let [reach, leash] = [reach, leash].map(|it| (shot.facing * it).abs().with_y(0.0));

        let middle = shot.focus;
        let room = (self.floor.max - middle + EDGE_MARGIN - reach).max(Vec3::ZERO);
        let mut focus = self.centre.max(middle - room).min(middle + room);
        if subject.is_in_play() {
            focus = focus
                .max(subject.position - leash)
                .min(subject.position + leash);
        }
        Shot {
            // It does not follow a car down past the lowest floor.
            focus: focus.with_y(self.centre.y.max(self.floor.min.y)),
            distance,
            ..shot
        }
    }
}

fn steepened(pitch: f32, steepness: f32) -> f32 {
    pitch + (STEEPEST_PITCH - pitch) * steepness
}

fn centre_of_play(subject: &Subject, outlook: Outlook) -> Vec3 {
    if !subject.is_in_play() {
        return subject.interest;
    }
    let lean = ((subject.interest - subject.position) * LEAN).clamp_length_max(LONGEST_LEAN);
    subject.position + lean.with_y(0.0) + subject.velocity * outlook.lead
}
