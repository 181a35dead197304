//! What outlives the process.

use std::fs;
use std::sync::Arc;

use super::*;
use crate::arena::{Arena, ZoneRole};
use crate::game::Difficulty;
use crate::scene::Layer;

#[test]
fn an_interrupted_match_is_offered_paused_at_the_same_hash() {
    let folder = tempfile::tempdir().unwrap();
    for interruption in [Input::Suspend, Input::FocusLost] {
        let mut app = launch_in(Some(folder.path()));
        app.start_event(career::events().next().unwrap(), 3)
            .unwrap();
        app.tap_body(1);
        app.wait(1.0);
        app.handle(interruption);
        app.wait(1.0);

        // The first app is still open, as one that is killed never gets to close.
        let mut next = launch_in(Some(folder.path()));
        assert_eq!(
            (next.screen_name(), next.game().hash()),
            ("paused", app.game().hash())
        );
        app.handle(Input::Resume);
        for app in [&mut app, &mut next] {
            app.press("resume");
            app.run_ticks(120);
        }
        assert_eq!(next.game().hash(), app.game().hash());
        assert!(next.model.stage.event().is_some());
        next.press("pause quit");
    }
    assert_eq!(launch_in(Some(folder.path())).screen_name(), "title");
}

#[test]
fn settings_and_medals_are_there_at_the_next_launch() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = launch_in(Some(folder.path()));
    app.press("settings music comfort");
    app.win_first_event();
    app.handle(Input::Suspend);
    let next = launch_in(Some(folder.path()));
    assert!(!next.settings().music && next.settings().comfort);
    assert!(next.model.saves.progress.stars() > 0);
    assert_eq!(next.screen_name(), "title");
}

#[test]
fn the_best_run_comes_back_as_a_ghost() {
    let mut app = launch();
    let setup = Setup::builtin(ModeId::Stunt, "coaster", 0).unwrap();
    app.start(setup.on_autopilot()).unwrap();
    assert!(app.model.stage.ghost.is_none());
    app.play_out();
    let run = app.model.stage.run().cloned();
    app.press("retry");
    assert!(run.is_some() && app.model.stage.ghost == run);
}

#[test]
fn the_player_is_told_of_a_damaged_save() {
    let folder = tempfile::tempdir().unwrap();
    launch_in(Some(folder.path())).press("settings music");
    for file in std::fs::read_dir(folder.path()).unwrap() {
        std::fs::write(file.unwrap().path(), "scribble").unwrap();
    }
    let mut app = launch_in(Some(folder.path()));
    assert!(app.shows("damaged"));
    app.press("dismiss");
    assert!(!app.shows("damaged"));
}

/// Puts a folder in a file's way, which not even root can read, until the result is called.
fn make_unreadable(file: std::path::PathBuf) -> impl FnOnce() {
    let away = file.with_extension("away");
    fs::rename(&file, &away).unwrap();
    fs::create_dir(&file).unwrap();
    move || {
        fs::remove_dir(&file).unwrap();
        fs::rename(away, file).unwrap();
    }
}

impl App {
    /// Sits through an event, which is a result but no medal.
    fn idle_through(&mut self, id: &str) {
        self.start_event(career::event(id).unwrap(), 0).unwrap();
        self.play_out();
    }

    fn race(&mut self, course: &Arc<Arena>, difficulty: Difficulty) {
        let setup = Setup::new(ModeId::Stunt, Arc::clone(course), 0);
        self.start(
            Setup {
                difficulty,
                ..setup
            }
            .on_autopilot(),
        )
        .unwrap();
    }

    fn best_time(&mut self, course: &Arc<Arena>) -> Option<f32> {
        self.race(course, Difficulty::Normal);
        self.model.stage.ghost.as_ref().map(|ghost| ghost.seconds)
    }
}

#[test]
fn medals_and_settings_that_were_unreadable_at_launch_outlive_whatever_is_saved_next() {
    for readable_in_time in [true, false] {
        let folder = tempfile::tempdir().unwrap();
        let mut app = launch_in(Some(folder.path()));
        app.press("settings music");
        app.win_first_event();
        let stars = app.model.saves.progress.stars();
        drop(app);

        let files = ["progress.save", "settings.save"].map(|name| folder.path().join(name));
        let mut mends = Vec::from(files.map(make_unreadable));
        let mut app = launch_in(Some(folder.path()));
        assert!(app.shows("could not be opened") && app.model.saves.progress.stars() == 0);
        if readable_in_time {
            mends.drain(..).for_each(|mend| mend());
        }
        app.press("settings comfort");
        app.idle_through("splash");
        app.idle_through("kick-off");
        app.model.saves.flush();
        mends.into_iter().for_each(|mend| mend());
        drop(app);

        let next = launch_in(Some(folder.path()));
        let progress = &next.model.saves.progress;
        assert!(
            progress.stars() == stars && progress.best(career::event("splash").unwrap()).is_some()
        );
        assert!(!next.settings().music && next.settings().comfort == readable_in_time);
    }
}

#[test]
fn two_copies_of_the_game_lose_none_of_each_others_medals_or_ghosts() {
    let (folder, coaster) = (
        tempfile::tempdir().unwrap(),
        crate::arena::builtin("coaster").unwrap(),
    );
    let [mut quick, mut slow] = [(); 2].map(|()| launch_in(Some(folder.path())));
    slow.race(&coaster, Difficulty::Easy);
    quick.race(&coaster, Difficulty::Hard);
    quick.play_out();
    let best = quick.model.stage.run().unwrap().seconds;
    quick.win_first_event();
    drop(quick);
    slow.play_out();
    assert!(slow.model.stage.run().unwrap().seconds > best);
    slow.idle_through("splash");
    drop(slow);

    let mut next = launch_in(Some(folder.path()));
    assert!(next.model.saves.progress.stars() > 0);
    assert_eq!(next.best_time(&coaster), Some(best));
}

#[test]
fn a_ghost_belongs_to_a_courses_shape_and_not_its_name() {
    let folder = tempfile::tempdir().unwrap();
    let released = "tests/fixtures/released/0.1.0/career/ghost-_54he_20_43oaster.save";
    fs::copy(
        released,
        folder.path().join(Path::new(released).file_name().unwrap()),
    )
    .unwrap();
    let coaster = crate::arena::builtin("coaster").unwrap();
    let impostor = Arc::new(Arena::load(Path::new("tests/fixtures/same-name.toml")).unwrap());
    assert_eq!(coaster.name, impostor.name);

    let mut app = launch_in(Some(folder.path()));
    let best = app.best_time(&coaster);
    assert!(best > Some(26.9) && app.best_time(&impostor).is_none());
    app.play_out();
    assert!(
        app.best_time(&impostor)
            .is_some_and(|seconds| seconds < 5.0)
    );
    assert_eq!(app.best_time(&coaster), best);

    app.race(&coaster, Difficulty::Expert);
    app.play_out();
    let renamed = Arena::parse(&coaster.source.replace("The Coaster", "Mine"), "mine.toml");
    let bettered = app.best_time(&coaster);
    assert!(bettered < best && app.best_time(&Arc::new(renamed.unwrap())) == bettered);
}

#[test]
fn a_ghost_shows_at_every_difficulty() {
    let (mut app, coaster) = (launch(), crate::arena::builtin("coaster").unwrap());
    app.race(&coaster, Difficulty::Normal);
    app.play_out();
    for difficulty in Difficulty::ALL {
        app.race(&coaster, difficulty);
        app.wait(1.0);
        let batches = &app.scene().draw_list().batches;
        let ghosts: usize = batches
            .iter()
            .map(|it| it.instances(Layer::Ghost).len())
            .sum();
        assert_eq!(ghosts, 1, "{difficulty:?}");
    }
}

#[test]
fn a_named_ghost_is_not_taken_for_one_of_a_course_that_only_finishes_elsewhere() {
    let mut app = launch();
    for id in ModeId::Stunt.arenas() {
        let mut course = Arena::clone(&crate::arena::builtin(id).unwrap());
        app.race(&Arc::new(course.clone()), Difficulty::Normal);
        app.play_out();
        let run = app.model.stage.run().unwrap();
        assert!(run.was_run_on(&course), "{id}");
        let is_checkpoint = |role: &ZoneRole| *role == ZoneRole::Checkpoint;
        let finish = course.zone_roles.iter().rposition(is_checkpoint).unwrap();
        let bounds = &mut course.terrain.zones[finish].bounds;
        (bounds.min, bounds.max) = (bounds.min + 9.0, bounds.max + 9.0);
        assert!(!run.was_run_on(&course), "{id}");
    }
}

#[test]
fn a_paused_match_that_cannot_be_restored_is_set_aside_for_the_one_before() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = launch_in(Some(folder.path()));
    app.start_mode(ModeId::Knockout);
    app.handle(Input::Suspend);
    let hash = app.game().hash();
    app.model.stage.feed.played.spoil();
    app.model.put_away();
    drop(app);
    let next = launch_in(Some(folder.path()));
    assert_eq!((next.screen_name(), next.game().hash()), ("paused", hash));
    assert!(next.shows("damaged"));
    drop(next);
    assert!(folder.path().join("match.damaged-1").exists());
}

#[test]
fn a_paused_match_that_was_unreadable_at_launch_is_offered_at_the_next() {
    let folder = tempfile::tempdir().unwrap();
    launch_in(Some(folder.path())).press("classic pause");
    let mend = make_unreadable(folder.path().join("match.save"));
    let mut app = launch_in(Some(folder.path()));
    mend();
    app.press("dismiss classic");
    drop(app);
    assert_eq!(launch_in(Some(folder.path())).screen_name(), "paused");
}

#[test]
fn settings_that_turn_up_late_are_not_changed_by_what_the_defaults_were() {
    let folder = tempfile::tempdir().unwrap();
    launch_in(Some(folder.path())).press("quick-play mode-safari");
    let mend = make_unreadable(folder.path().join("settings.save"));
    let mut app = launch_in(Some(folder.path()));
    mend();
    app.press("quick-play");
    assert_eq!(app.settings().quick_play.mode, ModeId::Safari);
}

#[test]
fn a_choice_made_while_the_settings_were_unreadable_is_kept_if_none_turn_up() {
    let folder = tempfile::tempdir().unwrap();
    let obstacle = folder.path().join("settings.save");
    fs::create_dir(&obstacle).unwrap();
    let mut app = launch_in(Some(folder.path()));
    app.press("settings music");
    fs::remove_dir(obstacle).unwrap();
    app.press("back");
    drop(app);
    assert!(!launch_in(Some(folder.path())).settings().music);
}

#[test]
fn settings_that_were_changed_in_another_window_are_not_undone() {
    let folder = tempfile::tempdir().unwrap();
    let [mut one, mut other] = [(); 2].map(|()| launch_in(Some(folder.path())));
    let mut visit = |is_first: bool, switch: &str| {
        let app = if is_first { &mut one } else { &mut other };
        app.handle(Input::FocusGained);
        app.press(&format!("settings {switch} back"));
        app.handle(Input::FocusLost);
    };
    visit(true, "music");
    visit(false, "comfort");
    visit(true, "left-handed");
    let stored = launch_in(Some(folder.path())).settings().clone();
    assert!(!stored.music && stored.comfort && stored.left_handed);
}
