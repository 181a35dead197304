//! Ways through the game, by touch alone.

use super::*;
use crate::app::Request;
use crate::game::View;

const FLOOR: Vec2 = vec2(420.0, 1250.0);

#[test]
fn once_the_tutorial_is_skipped_play_goes_straight_to_an_event() {
    let mut app = launch();
    app.press("play skip back back play");
    assert_eq!(app.screen_name(), "play");
    assert!(app.game().setup().objective.is_some() && app.game().status().countdown.is_some());
}

#[test]
fn every_screen_has_a_button_that_leads_out_and_answers_back() {
    // The way in, the screen, its button out, and where that and Back both lead.
    let routes = [
        ("career", "career", "back", "title"),
        ("career event-first-bump", "briefing", "back", "career"),
        ("quick-play", "quick-play", "back", "title"),
        ("garage", "garage", "back", "title"),
        ("settings", "settings", "back", "title"),
        ("play", "tutorial", "pause", "paused"),
        ("classic", "play", "pause", "paused"),
        ("classic pause", "paused", "resume", "play"),
        ("classic pause settings", "settings", "back", "paused"),
    ];
    let mut app = launch();
    for (way_in, screen, way_out, destination) in routes {
        for by_button in [true, false] {
            app.press(way_in);
            assert_eq!(app.screen_name(), screen);
            if by_button {
                app.press(way_out)
            } else {
                app.handle(Input::Back)
            }
            assert_eq!(app.screen_name(), destination, "from {screen}");
            app.follow(Transition::TITLE, false);
            app.advance(FRAME);
        }
    }
    app.win_first_event();
    app.press("replay");
    for destination in ["result", "career", "title"] {
        app.handle(Input::Back);
        assert_eq!(app.screen_name(), destination);
    }
    assert!(!std::iter::from_fn(|| app.next_request()).any(|asked| asked == Request::Leave));
    app.handle(Input::Back);
    assert_eq!(app.next_request(), Some(Request::Leave));
}

#[test]
fn a_replay_can_change_view_ends_where_the_match_did_and_earns_nothing() {
    let mut app = launch();
    app.win_first_event();
    let (hash, progress) = (app.game().hash(), app.model.saves.progress.clone());
    app.press("replay view");
    assert_eq!((app.screen_name(), app.view()), ("replay", View::Chase));
    app.tap(FLOOR);
    while app.game().tick() < app.model.stage.feed.played.tick() {
        app.tick();
    }
    assert_eq!((app.screen_name(), app.game().hash()), ("replay", hash));
    app.wait(0.2);
    assert_eq!(
        (app.screen_name(), &app.model.saves.progress),
        ("result", &progress)
    );
    app.press("retry");
    assert_eq!(
        (app.screen_name(), app.game().status().countdown),
        ("play", Some(1))
    );
}

#[test]
fn what_is_locked_can_be_seen_but_not_used() {
    let mut app = launch();
    let last = &career::chapters().last().unwrap().events[0];
    app.press(&format!("career previous-chapter event-{}", last.id));
    assert!(app.screen_name() == "career" && app.shows("more stars"));
    app.press("back garage paint-purple");
    assert!(app.shows("Win a medal"));
    app.press("back classic");
    assert_eq!(app.game().seat().paint, crate::game::FIRST_PAINT);
    app.win_first_event();
    assert!(app.shows("New paint"));
    app.press("quit back garage paint-purple back classic");
    assert_eq!(
        crate::game::PAINTS[usize::from(app.game().seat().paint)],
        "purple"
    );
}

#[test]
fn classic_can_be_played_with_a_thousand_cars() {
    let mut app = launch();
    app.press("quick-play mode-classic");
    while !app.shows("The Rink") {
        app.press("next-arena");
    }
    app.press("previous-crowd start");
    assert_eq!(
        (app.screen_name(), app.game().actors().len()),
        ("play", 1000)
    );
}

#[test]
fn a_touch_that_starts_on_a_button_never_reaches_the_floor() {
    let mut app = launch();
    app.start_mode(ModeId::Classic);
    app.finger_on(1, Phase::Down, "view");
    app.finger(1, Phase::Move, FLOOR);
    app.wait(0.5);
    app.finger(1, Phase::Up, FLOOR);
    app.finger_on(1, Phase::Down, "pause");
    app.finger_on(1, Phase::Cancel, "pause");
    assert_eq!(
        (app.game().floor_target(), app.view()),
        (None, View::Grandstand)
    );
    assert_eq!((app.screen_name(), app.fingers_down()), ("play", 0));
}

#[test]
fn one_finger_steers_while_another_presses_buttons() {
    let mut app = launch();
    app.start_mode(ModeId::Classic);
    app.finger(5, Phase::Down, FLOOR);
    app.wait(0.3);
    let first = app.game().floor_target().unwrap();
    app.press("view");
    app.finger(5, Phase::Move, FLOOR + vec2(300.0, 0.0));
    app.wait(0.1);
    assert_eq!(app.view(), View::Overhead);
    assert!(app.game().floor_target().unwrap().distance(first) > 1.0);
}
