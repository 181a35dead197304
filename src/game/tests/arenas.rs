use super::*;
use crate::arena::{Role, ZoneRole};
use crate::physics::Surface;
use crate::physics::shapes::at_height;

/// The index and the top middle of each block with this role.
fn blocks(game: &Match, role: Role) -> Vec<(usize, Vec3)> {
    let all = game.arena().terrain.blocks.iter().enumerate();
    let chosen = all.filter(|(index, _)| game.arena().roles[*index] == role);
    chosen
        .map(|(index, block)| (index, at_height(block.footprint.centre(), block.top)))
        .collect()
}

fn alone(mode: ModeId, arena: &str) -> Match {
    against(builtin(mode, arena), &[])
}

/// Sends the player at a point from the side that is nearer the arena's middle.
fn hurl(game: &mut Match, point: Vec3, from: f32) {
    let way = point.with_y(0.0).normalize_or(Vec3::X);
    game.put(0, game.field.grid.on_floor(point - way * from), way * 6.0);
}

#[test]
fn a_railing_on_the_pier_breaks_at_the_third_hard_hit() {
    let mut game = alone(ModeId::Livewire, "pier");
    let (railing, point) = blocks(&game, Role::Railing)[1];
    let outwards = Vec3::X * point.x.signum();
    game.put(0, point.with_y(0.0) - outwards, outwards * 6.0);
    let nudge = game.run(0.5);
    assert_eq!(
        [count(&nudge, "wall_hit"), count(&nudge, "block_cracked")],
        [1, 0]
    );
    for kind in ["block_cracked", "block_cracked", "block_broke"] {
        assert!(!game.world().is_removed(railing));
        game.put(0, point.with_y(0.0) - outwards, outwards * 9.0);
        game.run_until(kind, 0.5);
    }
    assert!(game.world().is_removed(railing));
}

#[test]
fn a_hit_down_the_cake_is_harder_than_one_on_the_level() {
    let hit = |arena: Setup| {
        let mut game = against(arena, &[Driver::Idler]);
        let grid = &game.field.grid;
        let floor = |x: f32| grid.on_floor(at(x, 0.0));
        let edge = (4..40)
            .map(|n| n as f32 / 4.0)
            .find(|&x| floor(x).y < floor(0.0).y)
            .unwrap_or(3.0);
        let (from, to) = (floor(edge - 1.2), floor(edge + 0.8));
        game.put(0, from, Vec3::X * 5.0);
        game.put(1, to, Vec3::Z * 0.01);
        game.command(Command::Select(1));
        game.run_until("struck", 1.0);
        (
            game.bonuses().contains(&Bonus::Downhill),
            game.body(1).speed(),
        )
    };
    let (down, level) = (
        hit(builtin(ModeId::Knockout, "cake")),
        hit(slab(ModeId::Knockout, 9.0, "")),
    );
    assert!(
        down.0 && !level.0 && down.1 > level.1 * 1.15,
        "{down:?}, {level:?}"
    );
}

#[test]
fn ice_cracks_under_a_car_then_flashes_then_drops_it() {
    let mut game = alone(ModeId::Knockout, "floe");
    let (tile, point) = blocks(&game, Role::Tile)[0];
    game.put(0, point, Vec3::ZERO);
    assert!(count(&game.run(9.5), "block_cracked") >= 2);
    assert!(game.block_states()[tile].warning && !game.world().is_removed(tile));
    game.run_until("knocked_out", 4.0);
}

#[test]
fn pinball_bumpers_and_lanes_score() {
    let mut game = alone(ModeId::Livewire, "pinball");
    let (_, bumper) = blocks(&game, Role::Bumper)[0];
    hurl(&mut game, bumper, 1.5);
    game.run_until("bumper_hit", 0.5);
    assert_eq!(game.bonuses(), [Bonus::Bumper]);
    let (_, lane) = game.field.zones(ZoneRole::Lane).next().unwrap();
    game.put(0, game.field.grid.on_floor(lane.centre()), Vec3::ZERO);
    game.run_until("zone_enter", 0.1);
    assert_eq!(game.bonuses(), [Bonus::Lane]);
}

#[test]
fn the_loop_returns_a_car_to_the_fight_at_speed() {
    let mut game = alone(ModeId::Livewire, "loopyard");
    let terrain = &game.arena().terrain;
    let entry = terrain
        .roads
        .iter()
        .find(|road| road.guided)
        .unwrap()
        .sections[0];
    game.put(0, entry.centre - entry.forward * 4.5, entry.forward * 5.0);
    game.command(Command::SteerTo(entry.centre));
    let mut inverted = false;
    while !(inverted && game.body(0).footing.block.is_some()) {
        game.step();
        inverted |= game.body(0).up.y < -0.95 && game.body(0).grounded;
        assert!(game.tick() < ticks(5.0));
    }
    assert!(game.body(0).speed() > 8.0);
}

#[test]
fn mud_in_the_reserve_slows_a_car() {
    let mut game = against(
        Setup {
            animals: vec![Species::Locust],
            ..builtin(ModeId::Safari, "reserve")
        },
        &[],
    );
    let mud = *game
        .arena()
        .terrain
        .patches
        .iter()
        .find(|patch| patch.surface == Surface::Mud)
        .unwrap();
    game.put(
        0,
        at_height(mud.footprint.centre(), mud.height) - Vec3::X * 0.7,
        Vec3::X * 5.4,
    );
    game.command(Command::Bearing(Vec3::X));
    game.run(0.3);
    assert!(game.body(0).speed() < 4.5);
}

#[test]
fn the_floor_flashes_before_it_shrinks_and_always_leaves_a_middle() {
    for arena in ModeId::Knockout.arenas() {
        let mut game = alone(ModeId::Knockout, arena);
        let middle = game.arena().terrain.bounds.centre();
        game.put(0, game.field.grid.on_floor(middle), Vec3::ZERO);
        let room = |game: &Match| {
            game.field
                .grid
                .edge_distance(game.field.grid.safest_place())
        };
        let length = |game: &Match| {
            let middle_line = (-120..120_i8).map(|step| at(0.1, f32::from(step) / 10.0));
            middle_line
                .filter(|&it| game.field.grid.edge_distance(it) > 0.0)
                .count() as f32
                / 10.0
        };
        let before = length(&game);
        assert_eq!(count(&game.run(20.0), "block_broke"), 0, "{arena}");
        game.run_until("floor_warning", 40.0);
        assert_eq!(count(&game.run(2.0), "block_broke"), 0, "{arena}");
        game.run_until("ended", 70.0);
        assert!(
            room(&game) > 1.5 && length(&game) < before * 0.7,
            "{arena}: {before} m to {} m",
            length(&game)
        );
        assert_eq!(game.actors()[0].lives, Some(3));
    }
}
