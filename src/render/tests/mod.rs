//! Whole frames on a real backend, and the budget for a tile-based GPU.

mod reference;

use glam::{UVec2, uvec2};

use super::{Frame, Offscreen, Picture, Quality};
use crate::arena;
use crate::game::{GhostPose, Match, ModeId, Setup, View};
use crate::scene::{DrawList, Options, Scene};
use crate::ui::Canvas;

/// A phone's shape, small enough for a software rasteriser.
const SHAPES: [UVec2; 2] = [uvec2(72, 160), uvec2(160, 72)];
/// What the interface may add to a frame. The acceptance tests check the two together.
const INTERFACE_TRIANGLES: u32 = 2_000;
const INTERFACE_OVERDRAW: f32 = 0.3;

fn capture(gpu: &mut Offscreen, scene: &DrawList, size: UVec2, quality: Quality) -> Picture {
    gpu.capture(
        &Frame {
            scene,
            interface: &Canvas::default(),
            quality,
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
        scene.update(game.seen(), 1.0, 0.0, size + 1, &Options::default());
        scene.update(game.seen(), 1.0, 0.0, size, &Options::default());
        let picture = capture(gpu, scene.draw_list(), size, Quality::Full);
        let (stats, overdraw) = (picture.stats, picture.mean_overdraw());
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
        (Quality::Full, 2, screen + 1280 * 1280 * 2),
        (Quality::Reduced, 1, screen),
        (Quality::Saver, 2, screen + 1440 * 648 * 4),
    ];
    for (quality, passes, bytes) in expected {
        let stats = capture(&mut gpu, &DrawList::default(), uvec2(2400, 1080), quality).stats;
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
    let mut created = |scene: &Scene, size, quality| {
        capture(&mut gpu, scene.draw_list(), size, quality)
            .stats
            .created
    };
    assert!(created(&scene, SHAPES[0], Quality::Full) > 0);
    for view in View::ALL {
        scene.rig_mut().set_view(view);
        for _ in 0..240 {
            game.step();
            scene.after_tick(game.seen());
        }
        scene.update(game.seen(), 1.0, 2.0, SHAPES[0], &Options::default());
        assert_eq!(created(&scene, SHAPES[0], Quality::Full), 0);
    }
    assert!(created(&scene, SHAPES[1], Quality::Full) > 0);
    assert!(created(&scene, SHAPES[1], Quality::Saver) > 0);
    assert_eq!(created(&scene, SHAPES[1], Quality::Saver), 0);
}

#[test]
fn an_impossible_size_is_an_error_and_the_gpu_carries_on() {
    let mut gpu = pollster::block_on(Offscreen::open()).unwrap();
    let frame = Frame {
        scene: &DrawList::default(),
        interface: &Canvas::default(),
        quality: Quality::Full,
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
        capture(&mut gpu, scene.draw_list(), size, Quality::Full).rgba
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
