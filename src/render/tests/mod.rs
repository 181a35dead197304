//! Whole frames on a real backend, and the budget for a tile-based GPU.

mod draws;
mod reference;
mod translation;

use glam::{UVec2, uvec2};

use super::{Frame, Level, Offscreen, Picture, Quality, Source};
use crate::arena;
use crate::game::{GhostPose, Match, ModeId, Setup, View};
use crate::scene::{DrawList, Options, Scene};
use crate::ui::Canvas;

/// A phone's shape, small enough for a software rasteriser.
const SHAPES: [UVec2; 2] = [uvec2(72, 160), uvec2(160, 72)];
/// What the interface may add to a frame. The acceptance tests check the two together.
const INTERFACE_TRIANGLES: u32 = 2_000;
const INTERFACE_OVERDRAW: f32 = 0.3;
const SAVER: Level = Level::new(Quality::Reduced, 60);

fn capture(gpu: &mut Offscreen, scene: &DrawList, size: UVec2, level: Level) -> Picture {
    gpu.capture(
        &Frame {
            scene,
            interface: &Canvas::default(),
            level,
        },
        size,
    )
    .unwrap()
}

/// A match that has been under way for long enough to have effects in the air.
fn under_way(setup: Setup) -> (Match, Scene) {
    let mut game = Match::new(setup).unwrap();
    let mut scene = Scene::new(game.seen(), View::Grandstand, SHAPES[0]);
    for _ in 0..200 {
        game.step();
        scene.after_tick(game.seen());
    }
    (game, scene)
}

fn assert_within_budget(gpu: &mut Offscreen, setup: Setup, most_triangles: u32) {
    let name = format!("{} with {} cars", setup.arena.name, setup.cars);
    let (game, mut scene) = under_way(setup);
    for (view, size) in View::ALL
        .into_iter()
        .flat_map(|view| SHAPES.map(|size| (view, size)))
    {
        scene.rig_mut().set_view(view);
        // The scene is composed for the phone's own size, which decides the cars' detail.
        scene.update(game.seen(), 1.0, 0.0, size + 1, &Options::default());
        scene.update(game.seen(), 1.0, 0.0, size * 15, &Options::default());
        let picture = capture(gpu, scene.draw_list(), size, Level::BEST);
        let (stats, overdraw) = (picture.stats, picture.mean_overdraw());
        let is_covered = picture.rgba.iter().step_by(4).all(|&count| count > 0);
        assert!(is_covered, "{name}, {view:?} at {size} has a hole");
        let report = format!("{name}, {view:?} at {size}: {stats:?}, overdraw {overdraw:.2}");
        println!("{report}");
        assert!(
            stats.passes <= 2 && stats.loads == 0 && stats.draws < 40,
            "{report}"
        );
        assert!(
            stats.triangles + INTERFACE_TRIANGLES <= most_triangles,
            "{report}"
        );
        assert!(
            (1.0..=2.0 - INTERFACE_OVERDRAW).contains(&overdraw),
            "{report}"
        );
    }
}

fn counting_gpu() -> Offscreen {
    let mut gpu = pollster::block_on(Offscreen::open()).unwrap();
    gpu.set_overdraw(true);
    gpu
}

#[test]
fn every_arena_in_every_view_keeps_to_the_budget() {
    let mut gpu = counting_gpu();
    for id in arena::BUILTIN_IDS {
        let arena = arena::builtin(id).unwrap();
        let suited = ModeId::ALL.iter().filter_map(|&mode| {
            let setup = Setup::new(mode, arena.clone(), 1);
            Some((Match::new(setup.clone()).ok()?.actors().len(), setup))
        });
        let (_, busiest) = suited.max_by_key(|(bodies, _)| *bodies).unwrap();
        assert_within_budget(&mut gpu, busiest, 100_000);
    }
}

#[test]
fn a_swarm_with_every_perk_keeps_to_the_budget() {
    use crate::game::{Run, Tuning, Use};
    let (mut gpu, tuning) = (counting_gpu(), Tuning::current());
    for (wave, perks) in [(8, Default::default()), (13, tuning.all(Use::Perk))] {
        let setup = Setup::for_run(
            Run {
                wave,
                perks,
                ..Run::default()
            },
            tuning,
            1,
        );
        assert_within_budget(&mut gpu, setup.unwrap().on_autopilot(), 100_000);
    }
}

#[test]
fn crowds_keep_to_their_budget() {
    let mut gpu = counting_gpu();
    let crowds = [
        ("rink", 10, 100_000),
        ("floe", 10, 100_000),
        ("rink", 250, 250_000),
        ("rink", 1000, 250_000),
        ("floe", 1000, 250_000),
        ("pier", 1000, 250_000),
        ("coaster", 1000, 250_000),
    ];
    for (id, cars, most_triangles) in crowds {
        let setup = Setup {
            cars,
            ..Setup::new(ModeId::Classic, arena::builtin(id).unwrap(), 1)
        };
        assert_within_budget(&mut gpu, setup, most_triangles);
    }
}

#[test]
fn a_phone_sized_frame_stores_at_most_fifteen_megabytes_at_every_quality() {
    let mut gpu = pollster::block_on(Offscreen::open()).unwrap();
    let screen = 2400 * 1080 * 4;
    let expected = [
        (Level::BEST, 2, screen + 1280 * 1280 * 2),
        (Level::new(Quality::Reduced, 100), 1, screen),
        (Level::new(Quality::Lowest, 100), 1, screen),
        (Level::PLAIN, 2, screen + 1200 * 540 * 4),
        (SAVER, 2, screen + 1440 * 648 * 4),
    ];
    for (level, passes, bytes) in expected {
        let stats = capture(&mut gpu, &DrawList::default(), uvec2(2400, 1080), level).stats;
        assert_eq!(
            (stats.passes, stats.loads, stats.stored_bytes),
            (passes, 0, bytes)
        );
        assert!(stats.stored_bytes <= 15_000_000);
    }
}

#[test]
fn nothing_is_created_during_play_but_on_a_resize_or_a_change_of_quality() {
    let mut gpu = pollster::block_on(Offscreen::open()).unwrap();
    let (mut game, mut scene) = under_way(Setup::new(
        ModeId::Knockout,
        arena::builtin("floe").unwrap(),
        1,
    ));
    let mut created = |scene: &Scene, size, level| {
        capture(&mut gpu, scene.draw_list(), size, level)
            .stats
            .created
    };
    assert!(created(&scene, SHAPES[0], Level::BEST) > 0);
    for view in View::ALL {
        scene.rig_mut().set_view(view);
        for _ in 0..240 {
            game.step();
            scene.after_tick(game.seen());
        }
        scene.update(game.seen(), 1.0, 2.0, SHAPES[0], &Options::default());
        assert_eq!(created(&scene, SHAPES[0], Level::BEST), 0);
    }
    assert!(created(&scene, SHAPES[1], Level::BEST) > 0);
    assert!(created(&scene, SHAPES[1], SAVER) > 0);
    assert_eq!(created(&scene, SHAPES[1], SAVER), 0);
}

#[test]
fn an_impossible_size_is_an_error_and_the_gpu_carries_on() {
    let mut gpu = pollster::block_on(Offscreen::open()).unwrap();
    let frame = Frame {
        scene: &DrawList::default(),
        interface: &Canvas::default(),
        level: Level::BEST,
    };
    for size in [uvec2(0, 10), uvec2(10, 1 << 20)] {
        let message = gpu.capture(&frame, size).err().unwrap().to_string();
        assert!(
            message.contains(&format!("{}x{}", size.x, size.y)),
            "{message}"
        );
    }
    assert_eq!(gpu.capture(&frame, uvec2(1, 1)).unwrap().rgba.len(), 4);
}

#[test]
fn a_ghost_shows_through_to_what_is_behind_it() {
    let mut gpu = pollster::block_on(Offscreen::open()).unwrap();
    let game = Match::new(Setup::new(
        ModeId::Stunt,
        arena::builtin("coaster").unwrap(),
        1,
    ))
    .unwrap();
    let (car, size) = (game.world().bodies[game.seen().car()], uvec2(160, 160));
    let mut scene = Scene::new(game.seen(), View::Chase, size);
    let ghost = GhostPose {
        position: car.position + car.forward * 1.5 + car.forward.cross(car.up),
        rotation: scene.poses()[0].rotation,
    };
    let [without, with] = [None, Some(ghost)].map(|ghost| {
        scene.update(
            game.seen(),
            1.0,
            0.0,
            size,
            &Options {
                ghost,
                ..Options::default()
            },
        );
        capture(&mut gpu, scene.draw_list(), size, Level::BEST).rgba
    });
    let pixel = scene
        .camera()
        .project(ghost.position + car.up * 0.25)
        .unwrap()
        .as_uvec2();
    let green = ((pixel.y * size.x + pixel.x) * 4 + 1) as usize;
    assert!(
        (without[green] + 15..250).contains(&with[green]),
        "{} then {}",
        without[green],
        with[green]
    );
    assert_eq!(with[..400], without[..400]);
}

#[test]
fn leaving_out_what_cannot_be_seen_changes_no_pixel() {
    let mut gpu = pollster::block_on(Offscreen::open()).unwrap();
    for (mode, id) in [(ModeId::Knockout, "floe"), (ModeId::Stunt, "coaster")] {
        let (game, mut scene) = under_way(Setup::builtin(mode, id, 1).unwrap());
        for view in View::ALL {
            scene.rig_mut().set_view(view);
            scene.update(game.seen(), 1.0, 0.0, SHAPES[0], &Options::default());
            scene.update(game.seen(), 1.0, 0.0, SHAPES[1], &Options::default());
            let mut whole = scene.draw_list().clone();
            for batch in &mut whole.batches {
                batch.mesh.select(&mut batch.spans, 0, |_| true);
            }
            let [culled, whole] =
                [scene.draw_list(), &whole].map(|it| capture(&mut gpu, it, SHAPES[1], Level::BEST));
            assert!(
                culled.stats.triangles < whole.stats.triangles,
                "{id}, {view:?}"
            );
            assert!(culled.rgba == whole.rgba, "{id}, {view:?}");
        }
    }
}

#[test]
fn the_work_of_each_pipeline_adds_up_to_the_overdraw_and_names_a_source() {
    let mut gpu = counting_gpu();
    let (game, mut scene) = under_way(Setup::builtin(ModeId::Knockout, "pier", 1).unwrap());
    scene.update(game.seen(), 1.0, 0.0, SHAPES[0], &Options::default());
    let sources: Vec<_> = Source::all().map(|source| source.name).collect();
    for (level, floor) in [
        (Level::BEST, "planks"),
        (Level::new(Quality::Lowest, 100), "planks-unshadowed"),
    ] {
        let frame = Frame {
            scene: scene.draw_list(),
            interface: &Canvas::default(),
            level,
        };
        let work = gpu.work(&frame, SHAPES[0]).unwrap();
        let overdraw = gpu.capture(&frame, SHAPES[0]).unwrap().mean_overdraw();
        let coverage: f32 = work.iter().map(|it| it.coverage).sum();
        assert!(
            (coverage - overdraw).abs() < 1e-3,
            "{coverage} and {overdraw}"
        );
        assert!(
            work.iter()
                .all(|it| sources.contains(&it.pipeline) && it.vertices >= 3)
        );
        assert!(
            work.iter()
                .any(|it| it.pipeline == floor && it.coverage > 0.1),
            "{work:?}"
        );
    }
}
