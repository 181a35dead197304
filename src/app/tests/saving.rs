//! What outlives the process.

use super::*;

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
    let run = app.game().ghost().cloned();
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
