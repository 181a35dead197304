use std::rc::Rc;
use std::sync::Arc;

use glam::{Vec2, vec2};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::*;
use crate::arena::{Arena, BUILTIN_IDS, builtin, tables};
use crate::game::codes::tests::run_of;
use crate::game::{ModeId, course_id};

/// A finger's radius at a usual zoom, m.
const REACH: f32 = 0.7;

fn open(id: &str) -> Editor {
    let template = TEMPLATES
        .iter()
        .find(|it| it.id == id)
        .map(|it| it.text.to_owned());
    Editor::new(Rc::new(
        Design::parse(template.unwrap_or_else(|| builtin(id).unwrap().source.clone())).unwrap(),
    ))
}

impl Editor {
    fn stroke(&mut self, tool: Tool, path: &[impl Into<Vec2> + Copy]) {
        self.choose(tool);
        self.land(path[0].into(), REACH);
        path[1..].iter().for_each(|&it| self.slide(it.into()));
        self.lift();
    }

    fn lack(&self) -> Option<&'static str> {
        self.design.verdict().lack.map(|it| it.id)
    }

    fn arena(&self) -> Arc<Arena> {
        self.design.verdict().arena.clone().unwrap()
    }

    /// Does what the advice says, where it points.
    fn take_advice(&mut self) {
        let lack = self.design.verdict().lack.unwrap();
        self.stroke(lack.tool.unwrap(), &[lack.place.unwrap()]);
    }
}

#[test]
fn every_shipped_arena_survives_the_editor_and_lacks_nothing() {
    for id in BUILTIN_IDS.into_iter().chain(tables::all().map(|it| it.id)) {
        let (mut editor, shipped) = (open(id), builtin(id).unwrap());
        assert_eq!(editor.lack(), None, "{id}");
        editor.rename("Another");
        editor.rename(&shipped.name);
        assert_ne!(editor.design.text, shipped.source);
        assert_eq!(editor.design.document, shipped.document(), "{id}");
        assert_eq!(course_id(&editor.arena()), course_id(&shipped), "{id}");
        assert!(open_code(&write_code(&editor.arena(), None).unwrap()).is_ok());
    }
}

#[test]
fn random_editing_never_crashes_and_undoing_all_of_it_restores_the_start() {
    let tools = Vec::from_iter(
        Tool::PIECES
            .into_iter()
            .chain([Tool::Erase; 2])
            .chain([Tool::Move; 6]),
    );
    let (mut random, mut edits) = (Pcg32::seed_from_u64(1), 0);
    for id in TEMPLATES.iter().map(|it| it.id).chain([
        "pier",
        "cake",
        "coaster",
        "pinball",
        "grand-finale",
    ]) {
        let mut editor = open(id);
        let start = editor.design.text.clone();
        for _ in 0..150 {
            match random.random_range(0..12) {
                0 => editor.undo(),
                1 => editor.redo(),
                2 => editor.snaps ^= true,
                3 => editor.switch(*ModeId::ALL.choose(&mut random).unwrap()),
                4..7 => editor.act(*Action::ALL.choose(&mut random).unwrap()),
                _ => {
                    let handle = editor.selection().and_then(|it| it.handles(REACH).last());
                    let (spread, points) = (
                        *[1.0, 6.0, 40.0, 1500.0].choose(&mut random).unwrap(),
                        random.random_range(1..5),
                    );
                    let mut path = Vec::from_iter((0..points).map(|_| {
                        vec2(
                            random.random_range(-spread..spread),
                            random.random_range(-spread..spread),
                        )
                    }));
                    let tool = *tools.choose(&mut random).unwrap();
                    path[0] = handle
                        .filter(|_| tool == Tool::Move)
                        .unwrap_or(path[0].clamp_length_max(12.0));
                    editor.stroke(tool, &path);
                }
            }
            let verdict = editor.design.verdict();
            assert!(verdict.arena.is_some() || verdict.lack.is_some());
        }
        std::iter::from_fn(|| editor.can_redo().then(|| editor.redo())).count();
        let end = editor.design.text.clone();
        edits += std::iter::from_fn(|| editor.can_undo().then(|| editor.undo())).count();
        assert_eq!(editor.design.text, start);
        std::iter::from_fn(|| editor.can_redo().then(|| editor.redo())).count();
        assert_eq!(editor.design.text, end);
    }
    assert!(edits > 500, "{edits}");
}

#[test]
fn doing_what_the_advice_says_where_it_points_makes_each_mode_playable() {
    for (mode, lacks) in [
        (ModeId::Bumperball, &["own-goal", "their-goal"][..]),
        (ModeId::Safari, &["pen", "exit"]),
        (ModeId::Stunt, &["checkpoint"]),
        (ModeId::Trickshot, &["target", "pocket"]),
    ] {
        let mut editor = open("yard");
        editor.switch(mode);
        for &lack in lacks {
            assert_eq!(editor.lack(), Some(lack));
            editor.take_advice();
        }
        assert_eq!(
            editor.lack(),
            (mode == ModeId::Trickshot).then_some("solution")
        );
    }
    let mut editor = open("yard");
    editor.stroke(Tool::Erase, &[(0.0, -6.0)]);
    editor.stroke(Tool::Erase, &[(0.0, 0.0)]);
    for lack in ["floor", "car"] {
        assert_eq!(editor.lack(), Some(lack));
        editor.take_advice();
    }
    editor.stroke(Tool::Move, &[editor.sketch().bounds.max + 0.4]);
    (0..3).for_each(|_| editor.act(Action::Smaller));
    assert_eq!(editor.lack(), Some("room"));
    editor.stroke(
        Tool::Floor,
        &[(-3.0, -1.0), (3.0, -1.0), (3.0, 1.0), (-3.0, 1.0)],
    );
    assert_eq!(editor.lack(), None);
    editor.stroke(Tool::Car, &[(20.0, 5.0)]);
    let lack = editor.design.verdict().lack.unwrap();
    assert_eq!(
        (lack.id, lack.place),
        ("stranded-car", Some(vec2(20.0, 5.0)))
    );
}

#[test]
fn a_piece_is_placed_moved_turned_and_deleted() {
    let mut editor = open("yard");
    editor.stroke(Tool::Step, &[(1.9, 2.1), (5.1, 4.9)]);
    editor.stroke(Tool::Ramp, &[(-3.1, 0.0), (-3.0, 3.1)]);
    let ramp = |editor: &Editor| {
        editor
            .design
            .document
            .ramp
            .first()
            .map(|it| it.get_ref())
            .map(|it| (it.at.0.to_array(), it.heading.0))
    };
    assert_eq!(ramp(&editor), Some(([-3.0, 0.0, 0.0], 0.0)));
    editor.stroke(Tool::Move, &[(-3.0, 0.2), (3.1, 3.2)]);
    editor.act(Action::Turn);
    assert_eq!(ramp(&editor), Some(([3.0, 0.18, 3.0], 315.0)));
    let nose = editor.selection().unwrap().handles(REACH).next().unwrap();
    editor.stroke(Tool::Move, &[nose, vec2(6.0, 3.1)]);
    assert_eq!(ramp(&editor).unwrap().1, 90.0);
    editor.act(Action::Delete);
    assert_eq!((ramp(&editor), editor.noun()), (None, None));
}

#[test]
fn a_sweep_of_the_rubber_takes_pieces_or_tiles_but_never_both() {
    let mut editor = open("island");
    let counts = |editor: &Editor| {
        (
            editor.design.document.spawn.len(),
            editor.design.document.tiles[0]
                .get_ref()
                .rows
                .concat()
                .matches('#')
                .count(),
        )
    };
    editor.stroke(Tool::Erase, &[(-2.0, 2.0), (2.0, 2.0)]);
    assert_eq!(counts(&editor), (4, 28));
    editor.stroke(Tool::Erase, &[(-3.5, 1.0), (3.0, 1.0)]);
    assert_eq!(counts(&editor), (4, 24));
}

#[test]
fn a_change_of_shape_voids_a_par_and_a_change_of_name_does_not() {
    let mut editor = open("sitter");
    editor.rename("Mine");
    editor.dress_as("moon");
    assert_eq!(editor.lack(), None);
    editor.stroke(Tool::Bumper, &[(2.5, -4.0)]);
    assert_eq!(editor.lack(), Some("solution"));
}

#[test]
fn a_shaky_track_with_a_loop_can_be_driven_and_its_checkpoints_keep_their_order() {
    let mut random = Pcg32::seed_from_u64(3);
    for _ in 0..8 {
        let mut editor = open("course");
        for tool in [Tool::Loop, Tool::Track] {
            let end = editor.sketch().open_ends().next().unwrap().section.centre;
            let mut shaky = |step: u8| {
                vec2(
                    end.x + random.random_range(-6.0..6.0),
                    end.z + 9.0 * f32::from(step),
                )
            };
            editor.stroke(Tool::Track, &[0, 1, 2, 3, 4].map(&mut shaky));
            if tool == Tool::Loop {
                editor.stroke(tool, &[(0.0, 20.0)]);
            }
        }
        editor.take_advice();
        editor.stroke(Tool::Checkpoint, &[(0.5, 4.0)]);
        let arena = editor.arena();
        assert_eq!(arena.terrain.roads.iter().filter(|it| it.guided).count(), 1);
        assert!(arena.terrain.zones[0].bounds.max.z < 6.0);
        let game = run_of(arena);
        assert!(
            game.seen().completed_in().is_some_and(|it| it < 30 * 120),
            "{}",
            editor.design.text
        );
        editor.learn_from(&game);
        assert!(editor.arena().par.is_some());
    }
}

#[test]
fn a_track_bridges_itself_where_it_crosses_and_closes_where_it_comes_home() {
    for (path, is_closed) in [
        (
            &[
                (0.0, 6.0),
                (0.0, 50.0),
                (12.0, 60.0),
                (26.0, 46.0),
                (20.0, 28.0),
                (0.0, 26.0),
                (-30.0, 26.0),
            ][..],
            false,
        ),
        (
            &[
                (0.0, 6.0),
                (0.0, 20.0),
                (12.0, 30.0),
                (24.0, 20.0),
                (24.0, -16.0),
                (12.0, -26.0),
                (0.0, -18.0),
                (0.0, -4.0),
            ],
            true,
        ),
    ] {
        let mut editor = open("course");
        editor.stroke(Tool::Track, path);
        let track = editor.design.document.track[0].get_ref().clone();
        assert_eq!(
            (track.closed, track.points.iter().any(|it| it.0.y >= 2.0)),
            (is_closed, !is_closed)
        );
        editor.stroke(
            Tool::Checkpoint,
            &[if is_closed {
                (0.0, -4.0)
            } else {
                (-24.0, 26.0)
            }],
        );
        assert!(
            run_of(editor.arena()).seen().completed_in().is_some(),
            "{}",
            editor.design.text
        );
    }
}

fn long_course() -> Editor {
    let mut editor = open("course");
    editor.stroke(
        Tool::Track,
        &[
            (0.0, 6.0),
            (0.0, 60.0),
            (14.0, 76.0),
            (30.0, 60.0),
            (30.0, 0.0),
        ],
    );
    editor.take_advice();
    editor
}

#[test]
fn a_loop_goes_into_the_middle_of_a_track_and_a_course_that_it_breaks_says_so() {
    for place in [vec2(0.0, 24.0), vec2(12.0, 74.0), vec2(30.0, 40.0)] {
        let mut editor = long_course();
        editor.stroke(Tool::Loop, &[place]);
        let middle = editor.selection().unwrap().middle;
        assert!(
            middle.distance(place) < 24.0 && editor.lack().is_none(),
            "{middle} {:?}",
            editor.lack()
        );
        assert!(!editor.offers(Action::Turn) && !editor.offers(Action::Change));
        assert!(
            run_of(editor.arena())
                .seen()
                .completed_in()
                .is_some_and(|it| it < 30 * 120),
            "{}",
            editor.design.text
        );
    }
    let mut editor = long_course();
    editor.stroke(Tool::Loop, &[(0.0, 24.0)]);
    editor.act(Action::Delete);
    let end = editor.design.document.track[0].get_ref().points.len();
    editor.stroke(Tool::Erase, &[(0.0, 10.0)]);
    assert!((2..end).contains(&editor.design.document.track[0].get_ref().points.len()));
    assert_eq!(editor.lack(), Some("adrift"));
}

#[test]
fn a_car_rides_on_a_step_that_is_put_under_it_and_ice_is_kept_from_the_edge() {
    let mut editor = open("island");
    editor.stroke(Tool::Step, &[(0.0, -5.0)]);
    assert_eq!(editor.arena().spawns[0].position.y, 0.18);
    editor.act(Action::Delete);
    assert_eq!(editor.arena().spawns[0].position.y, 0.0);
    editor.stroke(Tool::Ice, &[(3.5, 0.0)]);
    editor.act(Action::Bigger);
    let ice = editor.arena().terrain.patches[0].footprint.bounds();
    assert!(ice.max.x <= 4.0 && ice.max.x - ice.min.x > 2.0, "{ice:?}");
}
