//! Trick Shots and the daily table, by touch.

use super::*;
use crate::app::Request;
use crate::game::{Command, Medal, TableState};
use crate::input::Key;

impl App {
    fn table(&self) -> TableState {
        self.game().table_state().unwrap()
    }

    /// The ends of the knob's travel, in pixels.
    fn travel(&self) -> [Vec2; 2] {
        let (.., [x, y, width, height]) = self.buttons().find(|it| it.0 == "power").unwrap();
        let half = Vec2::splat(width.min(height) / 2.0);
        let ends = [vec2(x, y) + half, vec2(x + width, y + height) - half];
        if width > height && !self.settings().left_handed {
            [ends[1], ends[0]]
        } else {
            ends
        }
    }

    pub(super) fn pull(&mut self, power: f32) {
        let [rest, full] = self.travel();
        self.finger(0, Phase::Down, rest);
        self.finger(0, Phase::Move, rest.lerp(full, power));
        self.wait(0.1);
        self.finger(0, Phase::Up, rest.lerp(full, power));
        self.advance(FRAME);
    }

    /// Plays the table's solution, to its result.
    pub(super) fn clear_table(&mut self) {
        for stroke in self.game().arena().solution.clone() {
            self.model
                .drive(Command::Bearing(crate::physics::direction(stroke.heading)));
            self.pull(stroke.power);
            while self.table().is_rolling {
                self.advance(FRAME);
            }
        }
        self.play_out();
    }
}

fn tutored(mut app: App) -> App {
    app.press("play skip back back");
    app
}

#[test]
fn a_table_is_reached_aimed_and_cleared_either_way_up_and_with_either_hand() {
    for (size, route) in [
        (PHONE.size, "back"),
        (UVec2::new(2400, 1080), "back"),
        (PHONE.size, "left-handed back"),
    ] {
        let mut app = tutored(launch());
        app.handle(Input::Resize(Viewport { size, ..PHONE }));
        app.press(&format!("settings {route} trick-shots table-sitter"));
        app.tap_body(1);
        assert_eq!(app.forecast().unwrap().target, Some(1));
        app.pull(0.6);
        app.wait(4.0);
        assert!(app.screen_name() == "result" && app.shows("Gold"));
        app.press("next-table");
        assert!(app.shows("Side Swipe"));
    }
}

#[test]
fn the_whole_of_every_table_is_in_sight_and_clear_of_the_controls() {
    let mut app = launch();
    for size in [UVec2::new(880, 1562), UVec2::new(1562, 880), PHONE.size] {
        app.handle(Input::Resize(Viewport { size, ..PHONE }));
        for id in ["sitter", "walk-the-plank", "drop-in", "grand-finale"] {
            app.start_table(crate::arena::tables::find(id).unwrap())
                .unwrap();
            let window = app.screens.window(&app.ui, &app.model).unwrap();
            let arena = app.game().simulation().arena();
            let places = arena.spawns.iter().map(|it| it.position);
            for place in places.chain(arena.pockets.iter().map(|it| it.centre)) {
                let pixel = app.scene().camera().project(place).unwrap();
                assert!(window.contains(app.ui.locate(pixel)), "{id} at {size}");
            }
        }
    }
}

#[test]
fn a_tap_on_the_power_a_pull_that_is_put_back_and_a_cancelled_one_make_no_shot() {
    let mut app = launch();
    app.start_mode(ModeId::Trickshot);
    app.press("power");
    let [rest, full] = app.travel();
    for (last, end) in [(rest, Phase::Up), (full, Phase::Cancel)] {
        for (phase, place) in [
            (Phase::Down, rest),
            (Phase::Move, full),
            (Phase::Move, last),
            (end, last),
        ] {
            app.finger(0, phase, place);
            app.wait(0.05);
        }
    }
    assert_eq!(app.table().strokes, 0);
    app.pull(0.5);
    assert!(app.table().is_rolling && app.forecast().is_none());
}

#[test]
fn a_rough_pull_to_the_hints_mark_is_the_hints_shot() {
    let mut app = launch();
    app.start_table(crate::arena::tables::find("drop-in").unwrap())
        .unwrap();
    app.press("hint");
    app.pull(app.table().hint.unwrap() + 0.05);
    app.wait(6.0);
    assert_eq!(app.game().scorecard().unwrap().medal, Some(Medal::Silver));
    assert!(app.shows("no hint"));
}

#[test]
fn a_table_can_be_played_by_keys() {
    let mut app = launch();
    app.start_mode(ModeId::Trickshot);
    let hold = |app: &mut App, key, seconds| {
        app.handle(Input::Key { key, is_down: true });
        app.wait(seconds);
        app.handle(Input::Key {
            key,
            is_down: false,
        });
        app.wait(0.1);
    };
    let heading = |app: &App| app.game().world().bodies[0].heading().to_degrees();
    let before = heading(&app);
    hold(&mut app, Key::Right, 0.08);
    assert!((0.1..0.75).contains(&(before - heading(&app))));
    hold(&mut app, Key::Main, 1.2);
    hold(&mut app, Key::Second, 0.1);
    assert_eq!((app.table().strokes, app.table().shots), (1, 0));
    hold(&mut app, Key::Lock, 0.1);
    hold(&mut app, Key::Main, 1.4);
    app.wait(4.0);
    assert_eq!(app.screen_name(), "result");
}

#[test]
fn a_table_and_a_daily_one_survive_a_kill_and_still_count() {
    let folder = tempfile::tempdir().unwrap();
    let launch = || launch_in(Some(folder.path()));
    drop(tutored(launch()));
    for id in ["table-one-each", "daily"] {
        let mut app = launch();
        app.press(&format!("trick-shots {id}"));
        app.pull(0.3);
        app.handle(Input::Suspend);
        let (hash, mut app) = (app.game().hash(), launch());
        assert_eq!((app.screen_name(), app.game().hash()), ("paused", hash));
        app.press("resume restart");
        app.clear_table();
    }
    let model = launch().model;
    let results = &model.saves.progress.tables;
    assert_eq!(
        (results.cleared(), results.day(model.today).unwrap().strokes),
        (1, 3)
    );
}

#[test]
fn the_daily_table_follows_the_date_keeps_a_streak_and_is_shared_as_text() {
    let mut app = tutored(launch());
    app.press("trick-shots");
    let mut names = Vec::new();
    for _ in 0..2 {
        assert!(app.reach("share").is_none());
        app.press("daily");
        assert!(app.reach("hint").is_none());
        names.push(app.game().arena().name.clone());
        app.clear_table();
        app.press("share quit");
        app.handle(Input::Date(app.today().succ_opt().unwrap()));
    }
    assert!(names == ["2027-01-04", "2027-01-05"] && app.shows("2 days in a row"));
    let shared =
        std::iter::from_fn(|| app.next_request()).find(|it| matches!(it, Request::Share(_)));
    let text = "Sparkrink 2027-01-05 ★★★ 2 shots, par 2, 2 played in all. Streak: 2";
    assert_eq!(shared, Some(Request::Share(text.into())));
}
