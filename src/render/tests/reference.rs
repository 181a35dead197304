//! Every backend and kind of target against the same few pictures.

use std::path::PathBuf;
use std::sync::Arc;

use glam::{UVec2, uvec2};
use wgpu::Backends;
use wgpu::TextureFormat::{Rgba8Unorm, Rgba8UnormSrgb};

use super::{SAVER, capture};
use crate::arena::Arena;
use crate::game::{CarClass, Match, ModeId, Setup, View};
use crate::render::{Level, Offscreen, Quality};
use crate::scene::{self, Options, Scene, Showroom};

const REFERENCE_SIZE: UVec2 = uvec2(192, 192);
/// Pictures are compared as the mean colours of squares this many pixels wide, which is roughly
/// what an eye makes of a phone's pixels. The limits are in levels out of 255.
const PATCH: u32 = 6;
const MEAN_TOLERANCE: f32 = 2.5;
const WORST_TOLERANCE: f32 = 32.0;

/// A garage on an arena of its own, so that the picture depends on no tuning of the game.
fn showroom(header: &str, class: CarClass, paint: u8) -> Scene {
    let text = format!(
        "format = 1\nname = \"Reference\"\n{header}\n[[box]]\nmin = [-3, -1, -3]\nmax = [3, 0, 3]\n[[spawn]]\nat = [0, 0, 0]\nheading = 0\n"
    );
    let arena = Arc::new(Arena::parse(&text, "reference.toml").unwrap());
    let game = Match::new(Setup {
        cars: 1,
        ..Setup::new(ModeId::Classic, arena, 1)
    })
    .unwrap();
    let mut scene = Scene::new(game.seen(), View::Chase, REFERENCE_SIZE);
    let showroom = Some(Showroom {
        outfit: Default::default(),
        class,
        paint,
        centre: REFERENCE_SIZE.as_vec2() * glam::vec2(0.5, 0.7),
    });
    scene.update(
        game.seen(),
        1.0,
        0.0,
        REFERENCE_SIZE,
        &Options {
            showroom,
            ..Options::default()
        },
    );
    scene
}

/// The mean and the greatest difference between two pictures' patches.
fn difference(first: &[u8], second: &[u8]) -> (f32, f32) {
    let across = REFERENCE_SIZE.x / PATCH;
    let mut sums = vec![0.0_f32; (across * across * 4) as usize];
    for (index, (&a, &b)) in (0_u32..).zip(first.iter().zip(second)) {
        let (x, y) = (index / 4 % REFERENCE_SIZE.x, index / 4 / REFERENCE_SIZE.x);
        sums[((y / PATCH * across + x / PATCH) * 4 + index % 4) as usize] +=
            f32::from(a) - f32::from(b);
    }
    // The eye is most sensitive to green and least to blue. Alpha must agree outright.
    let weighted = |sum: &[f32]| {
        sum.iter()
            .zip([0.3, 0.55, 0.15, 1.0])
            .map(|(sum, weight)| sum.abs() * weight)
            .sum::<f32>()
    };
    let gaps = sums
        .chunks(4)
        .map(|sum| weighted(sum) / (PATCH * PATCH) as f32);
    let (total, worst) = gaps.fold((0.0, 0.0_f32), |(total, worst), gap| {
        (total + gap, worst.max(gap))
    });
    (total / (across * across) as f32, worst)
}

fn reference_path(name: &str) -> PathBuf {
    [
        env!("CARGO_MANIFEST_DIR"),
        "tests",
        "reference",
        &format!("{name}.png"),
    ]
    .iter()
    .collect()
}

fn read_reference(name: &str) -> Vec<u8> {
    let file = std::io::Cursor::new(std::fs::read(reference_path(name)).unwrap());
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut rgba = vec![0; REFERENCE_SIZE.element_product() as usize * 4];
    reader.next_frame(&mut rgba).unwrap();
    rgba
}

fn write_reference(name: &str, rgba: &[u8]) {
    let file = std::fs::File::create(reference_path(name)).unwrap();
    let mut encoder = png::Encoder::new(file, REFERENCE_SIZE.x, REFERENCE_SIZE.y);
    encoder.set_color(png::ColorType::Rgba);
    encoder
        .write_header()
        .unwrap()
        .write_image_data(rgba)
        .unwrap();
}

fn assert_matches_references(backend: Backends, redraw: bool) {
    let (rink, pier) = (
        showroom("", CarClass::Light, 1),
        showroom("theme = \"pier\"\nwater = -0.5", CarClass::Heavy, 2),
    );
    let emblem = scene::emblem(1.6);
    let pictures = [
        ("rink", rink.draw_list()),
        ("pier", pier.draw_list()),
        ("emblem", &emblem),
    ];
    let targets = [
        (Rgba8Unorm, true),
        (Rgba8Unorm, false),
        (Rgba8UnormSrgb, true),
        (Rgba8UnormSrgb, false),
    ];
    for (index, (format, multisample)) in targets.into_iter().enumerate() {
        let mut gpu = pollster::block_on(Offscreen::on(backend, format, multisample)).unwrap();
        let whole = Level::new(Quality::Reduced, 100);
        let whole = capture(&mut gpu, &emblem, REFERENCE_SIZE, whole).rgba;
        for level in [SAVER, Level::PLAIN] {
            let (mean, _) = difference(
                &whole,
                &capture(&mut gpu, &emblem, REFERENCE_SIZE, level).rgba,
            );
            assert!(mean <= MEAN_TOLERANCE, "{level:?} differs by {mean}");
        }
        for (name, scene) in pictures {
            let picture = capture(&mut gpu, scene, REFERENCE_SIZE, Level::BEST);
            if redraw && index == 0 {
                write_reference(name, &picture.rgba);
            }
            let (mean, worst) = difference(&picture.rgba, &read_reference(name));
            let report = format!(
                "{name}, {}, {format:?}, multisample {multisample}: {mean:.2}, {worst:.1}",
                gpu.description()
            );
            println!("{report}");
            assert!(
                mean <= MEAN_TOLERANCE && worst <= WORST_TOLERANCE,
                "{report}"
            );
        }
    }
}

#[test]
fn the_native_backend_matches_the_reference_pictures_with_and_without_srgb_and_multisampling() {
    assert_matches_references(
        Backends::VULKAN | Backends::METAL,
        std::env::var_os("SPARKRINK_REDRAW_REFERENCES").is_some(),
    );
}

#[test]
fn the_comparison_tells_different_pictures_apart() {
    let rink = read_reference("rink");
    let darker: Vec<_> = (0..)
        .zip(&rink)
        .map(|(index, &level)| {
            if index % 4 == 3 {
                level
            } else {
                level.saturating_sub(6)
            }
        })
        .collect();
    assert!(difference(&rink, &darker).0 > MEAN_TOLERANCE);
    assert!(difference(&rink, &read_reference("pier")).1 > WORST_TOLERANCE);
}

/// Mesa gives a true ES 3.0 context only when the environment asks for one, so the test runs
/// itself again in such an environment. Where Metal is the backend there is no GLES, and the
/// shaders' translation to it is all that can be tested.
#[test]
fn opengl_es_3_matches_the_reference_pictures_with_and_without_srgb_and_multisampling() {
    const OVERRIDES: [(&str, &str); 2] = [
        ("MESA_GL_VERSION_OVERRIDE", "2.1"),
        ("MESA_GLES_VERSION_OVERRIDE", "3.0"),
    ];
    let backends = wgpu::Instance::enabled_backend_features();
    if !backends.contains(Backends::GL) {
        return assert!(backends.contains(Backends::METAL));
    }
    if OVERRIDES
        .iter()
        .all(|(name, value)| std::env::var(name).as_deref() == Ok(value))
    {
        let description = pollster::block_on(Offscreen::on(Backends::GL, Rgba8Unorm, false))
            .unwrap()
            .description();
        assert!(description.contains("OpenGL ES 3.0"), "{description}");
        return assert_matches_references(Backends::GL, false);
    }
    let output = std::process::Command::new(std::env::current_exe().unwrap())
        .args(["reference::opengl_es_3_matches", "--nocapture"])
        .envs(OVERRIDES)
        .output()
        .unwrap();
    let [said, complained] =
        [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    println!("{said}");
    assert!(
        output.status.success() && said.contains("1 passed"),
        "{complained}"
    );
}
