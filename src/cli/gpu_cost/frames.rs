//! Plays matches and opens menus, and keeps the dearest frame of each.

use glam::{UVec2, Vec2Swizzles};

use super::compiled::Compiled;
use crate::app::{App, Host, Input, Launch};
use crate::arena::{
    self,
    tables::{self, Table},
};
use crate::cli::findings::Findings;
use crate::disk;
use crate::game::{ModeId, Run, Setup, Tuning, Use, View};
use crate::input::{Phase, Touch};
use crate::render::{Frame, Level, Offscreen, Quality, Work};
use crate::script::DEFAULT_DATE;
use crate::script::Error;
use crate::ui::{Insets, Viewport};

/// The reference phone's screen and density, and the cycles that it has for a frame at 60 Hz.
const SCREEN: UVec2 = UVec2::new(1080, 2400);
const DENSITY: f32 = 2.75;
const BUDGET: f32 = 28e6;
const MOST_DRAWS: u32 = 40;
/// Fragments are counted on a picture this many times smaller each way.
const SHRINK: u32 = 5;
/// Seconds between the frames that are looked at, and how many a match gives in each view.
const EVERY: f64 = 0.4;
const MOMENTS: usize = 150;
/// One in this many is counted in full, and so is any Full one with more overdraw than all before it.
const STRIDE: usize = 12;
const CROWD: usize = 1000;
const GAUNTLET: &str = "gauntlet";
const TABLES: &str = "tables";

/// The columns of the tables. The first is the one that the budget is for.
const LEVELS: [Level; 4] = [
    Level::new(Quality::Full, 75),
    Level::BEST,
    Level::new(Quality::Reduced, 60),
    Level::PLAIN,
];
const HEADINGS: [&str; 5] = ["", "Full at 75%", "Full", "Reduced at 60%", "Lowest at 50%"];

/// Each menu, by the buttons that lead to it from the title.
const MENUS: [&str; 7] = [
    "",
    "career",
    "quick-play",
    "garage",
    "settings",
    "classic pause",
    "career event-first-bump",
];

#[derive(Clone, Default)]
struct Estimate {
    cycles: f32,
    work: Vec<Work>,
    place: String,
}

/// The dearest frame at each of the levels.
#[derive(Clone, Default)]
struct Dearest([Estimate; LEVELS.len()]);

impl Dearest {
    fn keep(&mut self, column: usize, estimate: &Estimate) {
        if estimate.cycles > self.0[column].cycles {
            self.0[column] = estimate.clone();
        }
    }

    fn keep_all(&mut self, other: &Self) {
        for (column, estimate) in other.0.iter().enumerate() {
            self.keep(column, estimate);
        }
    }

    fn add_row(&self, findings: &mut Findings, name: &str) {
        let [a, b, c, d] = self
            .0
            .each_ref()
            .map(|it| format!("{:.1}", it.cycles / 1e6));
        findings.row(&[&name, &a, &b, &c, &d]);
    }
}

/// The cycles of its vertices and of its fragments.
fn cycles(work: &Work, compiled: &Compiled, level: Level) -> [f32; 2] {
    let [vertex, fragment] = compiled.cycles(&work.pipeline);
    let pixels = level.scaled(SCREEN).element_product() as f32;
    [
        work.vertices as f32 * vertex,
        work.coverage * pixels * fragment,
    ]
}

/// A phone's display stretches a small surface, so no level has a pass for that.
fn frame_at(app: &App, quality: Quality) -> Frame<'_> {
    Frame {
        level: Level::new(quality, 100),
        ..app.frame()
    }
}

struct Meter<'a> {
    gpu: Offscreen,
    compiled: &'a Compiled,
    /// The most in any frame that has been looked at.
    draws: u32,
}

impl Meter<'_> {
    fn overdraw(&mut self, app: &App) -> Result<f32, Error> {
        let picture = self.gpu.capture(
            &frame_at(app, Quality::Full),
            app.viewport().size / SHRINK / 3,
        );
        let picture = picture.map_err(Error::new)?;
        self.draws = self.draws.max(picture.stats.draws);
        Ok(picture.mean_overdraw())
    }

    fn count(
        &mut self,
        app: &App,
        quality: Quality,
        dearest: &mut Dearest,
        place: &str,
    ) -> Result<(), Error> {
        let work = self
            .gpu
            .work(&frame_at(app, quality), app.viewport().size / SHRINK)
            .map_err(Error::new)?;
        for (column, &level) in LEVELS
            .iter()
            .enumerate()
            .filter(|(_, it)| it.quality == quality)
        {
            let estimate = Estimate {
                cycles: work
                    .iter()
                    .flat_map(|it| cycles(it, self.compiled, level))
                    .sum(),
                work: work.clone(),
                place: place.to_owned(),
            };
            dearest.keep(column, &estimate);
        }
        Ok(())
    }

    /// Looks at `moments` frames of whatever `stage` sets going, both ways up and at every quality.
    fn watch(
        &mut self,
        place: &str,
        moments: usize,
        stage: impl Fn(&mut App) -> Result<(), Error>,
    ) -> Result<Dearest, Error> {
        let mut dearest = Dearest::default();
        let passes: [(&str, &[Quality]); 2] = [
            ("", &[Quality::Full, Quality::Reduced]),
            ("settings next-graphics back", &[Quality::Lowest]),
        ];
        for (size, shape) in [(SCREEN, "portrait"), (SCREEN.yx(), "landscape")] {
            for (choice, qualities) in passes {
                let mut app = launch(size);
                press(&mut app, choice)?;
                stage(&mut app)?;
                let (screen, mut deepest) = (app.screen_name(), 0.0);
                for moment in 0..moments {
                    wait(&mut app, EVERY);
                    if app.screen_name() != screen {
                        break;
                    }
                    let overdraw = match qualities.contains(&Quality::Full) {
                        true => self.overdraw(&app)?,
                        false => 0.0,
                    };
                    if overdraw > deepest {
                        deepest = overdraw;
                    } else if moment % STRIDE != 0 {
                        continue;
                    }
                    let place = format!("{place}, {shape}, tick {}", app.game().tick());
                    for &quality in qualities {
                        self.count(&app, quality, &mut dearest, &place)?;
                    }
                }
            }
        }
        Ok(dearest)
    }

    fn watch_match(&mut self, setup: &Setup, view: View) -> Result<Dearest, Error> {
        let place = format!("{} in {}, {}", setup.mode.id(), setup.arena.name, view.id());
        // No computer plays a table, so it stays as it is laid.
        let moments = if setup.mode == ModeId::Trickshot {
            1
        } else {
            MOMENTS
        };
        self.watch(&place, moments, |app| {
            app.start(setup.clone().on_autopilot())
                .map_err(Error::new)?;
            app.cut_to_view(view);
            Ok(())
        })
    }
}

fn launch(size: UVec2) -> App {
    App::new(Launch {
        viewport: Viewport {
            size,
            scale: DENSITY,
            insets: Insets::default(),
        },
        seed: 0,
        storage: disk::storage(None),
        host: Host::default(),
        today: DEFAULT_DATE,
    })
}

fn wait(app: &mut App, seconds: f64) {
    (0..(seconds * 30.0) as u32).for_each(|_| app.advance(1.0 / 30.0));
}

fn press(app: &mut App, ids: &str) -> Result<(), Error> {
    for id in ids.split_whitespace() {
        wait(app, 0.5);
        let position = app.reach(id).ok_or(format!("there is no button {id}"))?;
        for phase in [Phase::Down, Phase::Up] {
            app.handle(Input::Touch(Touch {
                id: 0,
                phase,
                position,
            }));
        }
    }
    Ok(())
}

/// What can be measured by name.
pub fn places() -> impl Iterator<Item = &'static str> {
    arena::BUILTIN_IDS.into_iter().chain([GAUNTLET, TABLES])
}

/// The Gauntlet's largest swarm and its last wave, against every perk at once.
fn busiest_waves() -> Vec<Setup> {
    let tuning = Tuning::current();
    let waves = || (0..).map_while(|index| Some((index, tuning.wave(index)?)));
    let largest = waves().max_by_key(|(_, wave)| wave.squads.iter().map(|it| it.count).max());
    let run = |(wave, _)| Run {
        wave,
        perks: tuning.all(Use::Perk),
        ..Run::default()
    };
    let runs = largest.into_iter().chain(waves().last()).map(run);
    runs.filter_map(|run| Setup::for_run(run, tuning, 1).ok())
        .collect()
}

/// Every match that a place holds. Classic is the quietest, and is left to its own rink.
fn matches_in(id: &str) -> Vec<Setup> {
    if id == GAUNTLET {
        return busiest_waves();
    } else if id == TABLES {
        let set_up = |table: &Table| Setup::new(ModeId::Trickshot, table.arena().clone(), 0);
        return tables::all().map(set_up).collect();
    }
    let modes = ModeId::shared().filter(|mode| mode.is_contest() || id == "rink");
    let setups = modes.filter_map(|mode| Setup::builtin(mode, id, 1).ok());
    setups
        .filter(|setup| setup.mode.suits(&setup.arena))
        .collect()
}

fn breakdown(worst: &Estimate, compiled: &Compiled) -> Findings {
    let mut findings = Findings::new(
        "The dearest frame of a match, at 75%",
        &[
            "pipeline",
            "vertices",
            "million cycles",
            "fragments for each pixel",
            "million cycles",
        ],
    );
    for work in &worst.work {
        let [vertices, fragments] =
            cycles(work, compiled, LEVELS[0]).map(|it| format!("{:.2}", it / 1e6));
        findings.row(&[
            &work.pipeline,
            &work.vertices,
            &vertices,
            &format!("{:.3}", work.coverage),
            &fragments,
        ]);
    }
    let finding = format!(
        "{}: {:.1} million cycles, of {}",
        worst.place,
        worst.cycles / 1e6,
        BUDGET / 1e6
    );
    findings.target(worst.cycles <= BUDGET, finding);
    findings
}

/// With no `arenas` named, all of them, a crowd and the menus.
pub fn findings(compiled: &Compiled, arenas: &[String]) -> Result<Vec<Findings>, Error> {
    let mut gpu = pollster::block_on(Offscreen::open()).map_err(Error::new)?;
    gpu.set_overdraw(true);
    let mut meter = Meter {
        gpu,
        compiled,
        draws: 0,
    };
    let mut matches = Findings::new(
        "Matches: the dearest frame, in millions of G52 cycles",
        &HEADINGS,
    );
    let mut worst = Dearest::default();
    let is_wanted = |id: &&str| arenas.is_empty() || arenas.iter().any(|it| it == id);
    for id in places().filter(is_wanted) {
        for view in View::ALL {
            let mut dearest = Dearest::default();
            for setup in matches_in(id) {
                dearest.keep_all(&meter.watch_match(&setup, view)?);
            }
            dearest.add_row(&mut matches, &format!("{id}, {}", view.id()));
            worst.keep_all(&dearest);
        }
    }
    worst.add_row(&mut matches, "the dearest");
    matches.target(
        meter.draws <= MOST_DRAWS,
        format!("at most {} draws, of {MOST_DRAWS}", meter.draws),
    );
    let mut findings = vec![matches, breakdown(&worst.0[0], compiled)];
    if arenas.is_empty() {
        let mut others = Findings::new("A crowd, and the menus", &HEADINGS);
        let rink = Setup::builtin(ModeId::Classic, "rink", 1).map_err(Error::new)?;
        for view in View::ALL {
            let dearest = meter.watch_match(
                &Setup {
                    cars: CROWD,
                    ..rink.clone()
                },
                view,
            )?;
            dearest.add_row(&mut others, &format!("{CROWD} cars, {}", view.id()));
        }
        for path in MENUS {
            let name = format!("title {path}");
            meter
                .watch(&name, STRIDE, |app| press(app, path))?
                .add_row(&mut others, &name);
        }
        findings.push(others);
    }
    Ok(findings)
}
