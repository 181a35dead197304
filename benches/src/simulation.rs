//! The game's step beside rapier's, on one scene and one thread.

use std::f32::consts::PI;
use std::hint::black_box;

use sparkrink::bench::{Result, Rink};

use crate::rivals::{Rapier2d, Rapier3d};
use crate::timing::{cpu_seconds, median};

/// m.
pub const RADIUS: f32 = 0.5;
/// m/s.
const SPEED: f32 = 4.0;
/// The share of the square that the cars cover.
const COVER: f32 = 0.2;
const TICKS: u32 = 1200;
const RUNS: usize = 3;
/// Spreads the headings evenly, rad.
const GOLDEN_ANGLE: f32 = 2.399_963;

/// Cars on a lattice in a square with walls at ±`half`: x and z, then the velocity along them.
pub struct Scene {
    pub half: f32,
    pub cars: Vec<[f32; 4]>,
}

impl Scene {
    fn of(count: usize) -> Self {
        let side = (count as f32 * PI * RADIUS * RADIUS / COVER).sqrt();
        let columns = (count as f32).sqrt().ceil() as usize;
        let place = |n: usize| ((n as f32 + 0.5) / columns as f32 - 0.5) * side;
        let car = |n: usize| {
            let (sin, cos) = (n as f32 * GOLDEN_ANGLE).sin_cos();
            [
                place(n % columns),
                place(n / columns),
                SPEED * sin,
                SPEED * cos,
            ]
        };
        Self {
            half: side / 2.0,
            cars: (0..count).map(car).collect(),
        }
    }
}

pub trait Engine: Sized {
    fn new(scene: &Scene) -> Result<Self>;
    fn step(&mut self);
    /// The sum of the squares of the speeds.
    fn energy(&self) -> f64;
}

impl Engine for Rink {
    fn new(scene: &Scene) -> Result<Self> {
        Rink::new(scene.half, RADIUS, &scene.cars)
    }

    fn step(&mut self) {
        black_box(Rink::step(self));
    }

    fn energy(&self) -> f64 {
        Rink::energy(self)
    }
}

/// The µs that a tick takes in the median run, and the percentage by which the energy drifts.
fn measure<E: Engine>(scene: &Scene) -> Result<(f64, f64)> {
    let (mut runs, mut drift) = (Vec::new(), 0.0);
    for _ in 0..RUNS {
        let mut engine = E::new(scene)?;
        let energy = engine.energy();
        runs.push(cpu_seconds(|| (0..TICKS).for_each(|_| engine.step())));
        drift = (engine.energy() / energy - 1.0) * 100.0;
    }
    Ok((median(&runs) / f64::from(TICKS) * 1e6, drift))
}

pub fn compare() -> Result<()> {
    for count in [16, 256, 4096] {
        let scene = Scene::of(count);
        let (ours, drift) = measure::<Rink>(&scene)?;
        println!("{count} cars: {ours:.2} µs a tick, energy {drift:+.4}%");
        for (name, (theirs, drift)) in [
            ("rapier3d", measure::<Rapier3d>(&scene)?),
            ("rapier2d", measure::<Rapier2d>(&scene)?),
        ] {
            println!(
                "  {name}: {theirs:.1} µs, {:.1}× ours, energy {drift:+.1}%",
                theirs / ours
            );
        }
    }
    for count in [1000, 10_000] {
        let (ours, _) = measure::<Rink>(&Scene::of(count))?;
        println!(
            "{count} cars: {:.0} ns for each car",
            ours * 1e3 / count as f64
        );
    }
    Ok(())
}
