//! A player with one finger, who reaches the game only through touches on a phone-sized screen.

use glam::{UVec2, Vec2, Vec3};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::referee::LONGEST_MATCH;
use crate::app::{App, Host, Input, Launch};
use crate::disk;
use crate::game::career::CareerEvent;
use crate::game::{Command, Scorecard, SetupError};
use crate::input::{Phase, Touch};
use crate::physics::TICK_RATE;
use crate::ui::{Insets, Viewport};

const SCREEN: UVec2 = UVec2::new(1080, 2400);
const SCALE: f32 = 2.75;
/// A slow phone's, which also keeps the trial quick.
const FRAME_RATE: u32 = 24;
/// Frames from seeing something to the finger landing: 250 ms.
const REACTION: u32 = 6;
/// Frames for which the finger is down.
const CONTACT: u32 = 1;
/// Frames from one look to the next: three taps a second.
const PERIOD: u32 = 8;
/// A point that is off the screen or under a button is brought nearer the car in this many steps.
const RETREATS: u8 = 8;

#[derive(Clone, Copy)]
pub enum Hand {
    /// Taps what a good driver would, a quarter of a second after seeing the reason to.
    Skilled,
    /// Taps anywhere, and now and then Dash or Brace.
    Random,
}

/// What the finger is on its way to.
enum Mark {
    Button(&'static str),
    World(Vec3),
    Pixel(Vec2),
}

pub fn play(
    event: &'static CareerEvent,
    hand: Hand,
    seed: u64,
) -> Result<Option<Scorecard>, SetupError> {
    let viewport = Viewport {
        size: SCREEN,
        scale: SCALE,
        insets: Insets::default(),
    };
    let mut app = App::new(Launch {
        viewport,
        seed,
        storage: disk::storage(None),
        host: Host::default(),
    });
    app.start_event(event, seed)?;
    let mut dice = Pcg32::seed_from_u64(!seed);
    for _ in 0..LONGEST_MATCH / TICK_RATE * FRAME_RATE / PERIOD {
        if app.game().is_over() {
            break;
        }
        let (mark, delay) = match hand {
            Hand::Skilled => choose(&app),
            Hand::Random => (Some(guess(&mut dice)), 0),
        };
        wait(&mut app, REACTION + delay);
        let pixel = mark.and_then(|mark| find(&app, mark));
        for (phase, frames) in [
            (Phase::Down, CONTACT),
            (Phase::Up, PERIOD - REACTION - CONTACT),
        ] {
            if let Some(position) = pixel {
                app.handle(Input::Touch(Touch {
                    id: 0,
                    phase,
                    position,
                }));
            }
            wait(&mut app, frames);
        }
    }
    Ok(app.game().scorecard())
}

fn wait(app: &mut App, frames: u32) {
    for _ in 0..frames {
        app.advance(f64::from(FRAME_RATE).recip());
        while app.next_request().is_some() || app.next_cue().is_some() {}
    }
}

fn seconds(frames: u32) -> f32 {
    frames as f32 / FRAME_RATE as f32
}

/// The one thing most worth a tap, and the frames by which to hold the tap back.
fn choose(app: &App) -> (Option<Mark>, u32) {
    let game = app.game();
    let decision = game.advice(seconds(REACTION + CONTACT), seconds(PERIOD));
    if let Some(ticks) = decision.brace_in {
        return (Some(Mark::Button("brace")), ticks * FRAME_RATE / TICK_RATE);
    }
    let car = &game.world().bodies[game.car()];
    let heading = car
        .drive
        .aim
        .and_then(Vec3::try_normalize)
        .unwrap_or(car.forward);
    let (aimed, point) = match decision.steer {
        Some(Command::Select(id)) => {
            let body = &game.world().bodies[id];
            let seen =
                body.position + Vec3::Y * body.radius / 2.0 + body.velocity * seconds(REACTION);
            (game.selected() == Some(id), Some(seen))
        }
        Some(Command::SteerTo(point)) => {
            /// Within 15°, as a cosine.
            const NEAR_ENOUGH: f32 = 0.966;
            (
                (point - car.position).normalize_or_zero().dot(heading) > NEAR_ENOUGH,
                Some(point),
            )
        }
        _ => (true, None),
    };
    let locked = aimed && game.selected().is_some();
    match point {
        _ if decision.dash && aimed => (Some(Mark::Button("dash")), 0),
        Some(point) if !locked => (Some(Mark::World(point)), 0),
        _ => (None, 0),
    }
}

fn guess(dice: &mut Pcg32) -> Mark {
    match dice.random_range(0..10) {
        0 => Mark::Button("dash"),
        1 => Mark::Button("brace"),
        _ => Mark::Pixel(Vec2::new(dice.random(), dice.random()) * SCREEN.as_vec2()),
    }
}

/// Where a mark is on the screen now. The finger keeps off the buttons that it did not mean.
fn find(app: &App, mark: Mark) -> Option<Vec2> {
    let corners =
        |[x, y, width, height]: [f32; 4]| (Vec2::new(x, y), Vec2::new(x + width, y + height));
    let within =
        |pixel: Vec2, (low, high): (Vec2, Vec2)| pixel.cmpge(low).all() && pixel.cmple(high).all();
    let on_scene = |&pixel: &Vec2| {
        within(pixel, (Vec2::ZERO, SCREEN.as_vec2()))
            && !app.buttons().any(|(.., rect)| within(pixel, corners(rect)))
    };
    match mark {
        Mark::Button(id) => {
            let (low, high) = corners(app.buttons().find(|(shown, ..)| shown == id)?.2);
            Some(low.midpoint(high))
        }
        Mark::Pixel(pixel) => Some(pixel).filter(on_scene),
        Mark::World(point) => {
            let (camera, car) = (
                app.scene().camera(),
                app.game().world().bodies[app.game().car()].position,
            );
            let nearer =
                (0..RETREATS).map(|step| point.lerp(car, f32::from(step) / f32::from(RETREATS)));
            nearer
                .filter_map(|point| camera.project(point))
                .find(on_scene)
        }
    }
}
