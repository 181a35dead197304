use std::sync::Arc;

use glam::{Vec2, Vec3, uvec2, vec3};

use super::*;
use crate::arena::{self, Arena};
use crate::game::{Command, Event, Match, ModeId, Order, Placement, Setup};
use crate::physics::shapes::{Ray, plan};
use crate::physics::{self, TICK};

const PORTRAIT: UVec2 = uvec2(1080, 2400);
const LANDSCAPE: UVec2 = uvec2(2400, 1080);
const FRAME: f32 = 2.0 * TICK;

/// A wide floor with a tall wall across it, a roof over one end and a loop at the other.
const YARD: &str = r#"
    format = 1
    name = "Yard"
    box = [
        { min = [-30, -1, -30], max = [30, 0, 30] },
        { min = [3, 0, -6], max = [4, 9, 6] },
        { min = [-10, 2, 15], max = [10, 2.5, 30] },
    ]
    loop = [{ at = [0, 0, -20], heading = 90, radius = 3, width = 2, shift = 2.5 }]
    spawn = [{ at = [-10, 0, 0], heading = 90 }]
"#;

/// One car alone in an arena, and a camera on it.
struct Set {
    game: Match,
    rig: CameraRig,
    framing: Framing,
}

impl Set {
    fn new(arena: Arc<Arena>, view: View, size: UVec2) -> Self {
        let setup = Setup::new(ModeId::Classic, arena, 1);
        let game = Match::new(Setup { cars: 1, ..setup }).unwrap();
        let rig = CameraRig::new(game.seen(), view, size);
        let framing = Framing {
            window: None,
            size,
            comfort: false,
        };
        Self { game, rig, framing }
    }

    fn rink(view: View, size: UVec2) -> Self {
        Self::new(arena::builtin("rink").unwrap(), view, size)
    }

    fn yard(view: View) -> Self {
        Self::new(
            Arc::new(Arena::parse(YARD, "yard").unwrap()),
            view,
            PORTRAIT,
        )
    }

    fn place(&mut self, position: Vec3, velocity: Vec3) {
        let (car, mass, coast) = (0, None, true);
        self.game.apply(Order::Place(Placement {
            car,
            position,
            velocity,
            mass,
            coast,
        }));
        self.rig.follow(
            self.game.seen(),
            Subject::of(self.game.seen(), None),
            0.0,
            self.framing,
        );
    }

    fn frame(&mut self) -> Camera {
        for _ in 0..2 {
            self.game.step();
            self.rig.observe(self.game.seen());
        }
        let Framing { size, comfort, .. } = self.framing;
        self.rig.update(self.game.seen(), &[], FRAME, size, comfort);
        self.rig.camera()
    }

    fn run(&mut self, seconds: f32) -> Vec<Camera> {
        (0..(seconds / FRAME) as u32)
            .map(|_| self.frame())
            .collect()
    }

    fn sees_the_car(&self) -> bool {
        let (head, camera) = (self.rig.subject.head(), self.rig.camera());
        let (direction, distance) = (camera.eye - head).normalize_and_length();
        let ray = Ray {
            origin: head,
            direction,
        };
        let clear = self
            .game
            .arena()
            .terrain
            .raycast(ray, distance, &[])
            .is_none();
        clear && camera.project(head).is_some()
    }
}

fn right_of(camera: &Camera) -> Vec3 {
    camera.view.row(0).truncate()
}

fn turn_between(a: &Camera, b: &Camera) -> f32 {
    let axis = |camera: &Camera, row| camera.view.row(row).truncate();
    (0..3)
        .map(|row| axis(a, row).distance(axis(b, row)))
        .fold(0.0, f32::max)
}

#[test]
fn a_pixel_leads_back_to_its_floor_point_within_a_centimetre_in_every_view_and_blend() {
    for size in [PORTRAIT, LANDSCAPE] {
        let mut set = Set::yard(View::Driver);
        set.framing.size = size;
        set.place(vec3(-20.0, 0.0, -12.0), vec3(0.5, 0.0, 0.3));
        for view in View::ALL {
            set.rig.set_view(view);
            for camera in set.run(1.0) {
                let mut tested = 0;
                for index in 0..400_u16 {
                    let offset = physics::direction(f32::from(index)) * f32::from(index) * 0.0375;
                    let point = vec3(-20.0, 0.0, -12.0) + offset;
                    let Some(pixel) = camera.project(point) else {
                        continue;
                    };
                    let ray = camera.ray(pixel);
                    let found = ray.at(ray.hit_plane(Vec3::ZERO, Vec3::Y).unwrap());
                    assert!(
                        found.distance(point) < 0.01,
                        "{view:?}: {found} for {point}"
                    );
                    tested += 1;
                }
                assert!(tested > 10);
            }
        }
    }
}

#[test]
fn the_grandstand_shows_the_whole_rink_and_fills_any_screen_with_it() {
    for size in [
        PORTRAIT,
        LANDSCAPE,
        uvec2(640, 1136),
        uvec2(2048, 1536),
        uvec2(900, 900),
    ] {
        for comfort in [false, true] {
            let mut set = Set::rink(View::Grandstand, size);
            set.framing.comfort = comfort;
            let camera = set.frame();
            let corners = [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)]
                .map(|(x, z)| camera.project(vec3(x, 0.0, z) * 5.05).unwrap());
            let low = corners.into_iter().reduce(Vec2::min).unwrap();
            let high = corners.into_iter().reduce(Vec2::max).unwrap();
            let span = (high - low) / size.as_vec2();
            assert!(span.max_element() >= 0.85, "{size}: {span}");
        }
    }
}

#[test]
fn the_far_views_follow_a_fast_car_over_a_large_floor_without_turning() {
    for view in [View::Grandstand, View::Overhead] {
        let mut set = Set::yard(view);
        let first = set.rig.camera();
        set.place(vec3(-29.0, 0.0, -29.0), vec3(2.0, 0.0, 14.0));
        for _ in 0..180 {
            assert!(turn_between(&first, &set.frame()) < 1e-5);
            assert!(set.sees_the_car(), "{view:?}");
        }
    }
}

#[test]
fn a_change_of_view_is_smooth_and_level_even_when_it_is_interrupted() {
    let mut set = Set::rink(View::Grandstand, PORTRAIT);
    set.place(Vec3::ZERO, Vec3::X * 0.3);
    let mut cameras = vec![set.rig.camera()];
    let views = View::ALL.into_iter().cycle().skip(1);
    for (view, seconds) in views.zip([1.0, 1.0, 1.0, 1.0, 0.3, 0.1, 0.4, 1.0]) {
        set.rig.set_view(view);
        cameras.extend(set.run(seconds));
    }
    for pair in cameras.windows(2) {
        assert!(turn_between(&pair[0], &pair[1]) < 0.12);
        // A step is seen in proportion to the distance of what is being looked at.
        assert!(pair[0].eye.distance(pair[1].eye) < 0.3 + 0.12 * pair[0].eye.length());
        assert!(right_of(&pair[1]).y.abs() < 1e-3);
    }
}

#[test]
fn the_chase_camera_falls_back_with_speed() {
    let [slow, fast] = [1.0, 14.0].map(|speed| {
        let mut set = Set::yard(View::Chase);
        set.place(vec3(-20.0, 0.0, -20.0), Vec3::Z * speed);
        set.run(1.0);
        set.rig.subject.position.z - set.rig.camera().eye.z
    });
    assert!(slow > 2.0 && fast > slow + 1.0);
}

#[test]
fn the_chase_camera_keeps_the_car_in_sight_beside_a_wall_and_round_a_loop() {
    for comfort in [false, true] {
        for (position, speed) in [(vec3(4.6, 0.0, 0.0), 2.0), (vec3(-6.0, 0.0, -20.0), 14.0)] {
            let mut set = Set::yard(View::Chase);
            set.framing.comfort = comfort;
            set.place(position, Vec3::X * speed);
            for frame in 0..180 {
                set.frame();
                assert!(
                    set.sees_the_car(),
                    "frame {frame} from {position}, comfort {comfort}"
                );
            }
        }
    }
}

#[test]
fn a_far_view_finds_a_car_that_is_behind_a_wall_or_under_a_roof() {
    for view in [View::Grandstand, View::Overhead] {
        for hiding_place in [vec3(2.0, 0.0, 0.0), vec3(0.0, 0.0, 22.0)] {
            let mut set = Set::yard(view);
            set.place(hiding_place, Vec3::ZERO);
            assert!(!set.sees_the_car());
            set.run(2.5);
            for frame in 0..360 {
                set.frame();
                assert!(
                    set.sees_the_car(),
                    "{view:?} at {hiding_place}, frame {frame}"
                );
            }
        }
    }
}

#[test]
fn a_wall_hit_wobbles_the_driver_and_dies_away_unless_comfort_is_on() {
    for comfort in [false, true] {
        let mut set = Set::rink(View::Driver, PORTRAIT);
        set.framing.comfort = comfort;
        set.place(vec3(4.0, 0.0, 0.0), Vec3::X * 4.0);
        let rolls: Vec<_> = set.run(2.0).iter().map(|it| right_of(it).y.abs()).collect();
        let worst = rolls.iter().copied().fold(0.0, f32::max);
        assert!(if comfort { worst < 1e-5 } else { worst > 0.01 }, "{worst}");
        assert!(rolls[rolls.len() - 1] < 1e-5);
    }
}

#[test]
fn comfort_keeps_one_lens_and_a_level_horizon_through_every_view_and_a_loop() {
    let mut set = Set::yard(View::Grandstand);
    set.framing.comfort = true;
    let lens = set.frame().projection.y_axis;
    for view in View::ALL {
        set.rig.set_view(view);
        set.place(vec3(-6.0, 0.0, -20.0), Vec3::X * 14.0);
        for camera in set.run(2.5) {
            assert_eq!(camera.projection.y_axis, lens);
            assert!(right_of(&camera).y.abs() < 1e-3, "{view:?}");
        }
    }
}

#[test]
fn a_hit_kicks_the_picture_the_way_that_the_car_is_pushed() {
    let camera = Set::rink(View::Overhead, PORTRAIT).rig.camera();
    for side in [-1.0, 1.0] {
        let hit = physics::Event::Hit {
            bodies: [1, 0],
            point: Vec3::ZERO,
            normal: right_of(&camera) * side,
            approach: [5.0, 0.0],
            impulse: 5.0,
        };
        let mut shake = Shake::default();
        shake.feel(&Event::Physics(hit), 0, &camera);
        shake.advance(FRAME);
        let ahead = shake.rotation(20.0).inverse() * Vec3::NEG_Z;
        assert!(ahead.x * side > 1e-3);
    }
}

#[test]
fn a_screen_of_no_size_still_gives_a_finite_camera() {
    for view in View::ALL {
        for size in [UVec2::ZERO, uvec2(1, 16_384), uvec2(16_384, 0)] {
            assert!(Set::rink(view, size).frame().view_projection.is_finite());
        }
    }
}

#[test]
fn no_view_follows_a_falling_car_below_the_floor() {
    for view in View::ALL {
        let mut set = Set::yard(view);
        set.place(vec3(-29.0, 0.0, 0.0), Vec3::NEG_X * 5.0);
        assert!(
            set.run(4.0).iter().all(|camera| camera.eye.y > 0.0),
            "{view:?}"
        );
        assert!(set.sees_the_car() || set.rig.is_inside_car(), "{view:?}");
    }
}

#[test]
fn the_eye_stays_out_of_every_built_in_arena_through_every_view() {
    for id in arena::BUILTIN_IDS {
        let mut set = Set::new(arena::builtin(id).unwrap(), View::Driver, LANDSCAPE);
        for view in View::ALL.into_iter().cycle().take(8) {
            set.rig.set_view(view);
            set.game.command(Command::Fast);
            for Camera { eye, .. } in set.run(1.2) {
                let buried = set.game.arena().terrain.blocks.iter().any(|block| {
                    let height = block.bottom..block.top_at(plan(eye));
                    block.footprint.contains(plan(eye)) && height.contains(&eye.y)
                });
                assert!(!buried, "{id}, {view:?}: {eye}");
            }
        }
    }
}

#[test]
fn overhead_shows_all_of_a_knockout_floor_once_it_fits_and_closes_in_as_it_shrinks() {
    for size in [PORTRAIT, LANDSCAPE] {
        let setup = Setup::builtin(ModeId::Knockout, "cake", 3).unwrap();
        let mut game = Match::new(Setup { cars: 1, ..setup }).unwrap();
        let (car, position, velocity) = (0, Vec3::Y * 0.6, Vec3::ZERO);
        game.apply(Order::Place(Placement {
            car,
            position,
            velocity,
            mass: None,
            coast: false,
        }));
        let mut rig = CameraRig::new(game.seen(), View::Overhead, size);
        let first = rig.camera();
        while !game.is_over() {
            game.step();
        }
        rig.update(game.seen(), &[], 10.0, size, false);
        assert!(rig.camera().eye.y < first.eye.y);
        let blocks = game.arena().terrain.blocks.iter().enumerate();
        for (_, block) in blocks.filter(|&(index, _)| !game.world().is_removed(index)) {
            let bounds = block.bounds();
            for way in [Vec3::X, Vec3::Z, Vec3::NEG_X, Vec3::NEG_Z] {
                let edge = (bounds.centre() + way * bounds.size() / 2.0).with_y(bounds.max.y);
                assert!(rig.camera().project(edge).is_some(), "{size}: {edge}");
            }
        }
    }
}
