//! The real app in the simulated loop.

use std::rc::Rc;

use glam::{UVec2, Vec2};

use super::{ALL_REPORTS, Game, MILLISECOND, Rig, SECOND};
use crate::app::{App, Conditions, Host, Input, Interval, Launch, Pace};
use crate::audio::{Cue, Music};
use crate::game::{ModeId, Setup};
use crate::input::{Phase, Touch};
use crate::store::Memory;
use crate::ui::{Insets, Viewport};

/// The app, and for each of its frames whether the pause menu was in it.
struct Watched {
    app: App,
    showed_menu: Vec<bool>,
}

impl Game for Watched {
    fn pace(&self) -> Pace {
        self.app.pace()
    }

    fn handle(&mut self, input: Input) {
        self.app.handle(input);
    }

    fn frame(&mut self, interval: Interval) {
        self.app.advance(interval.actual.into());
        let mut widgets = self.app.tree();
        (self.showed_menu).push(widgets.any(|it| it.id.as_deref() == Some("resume")));
    }
}

fn playing() -> App {
    let mut app = App::new(Launch {
        today: crate::script::DEFAULT_DATE,
        viewport: Viewport {
            size: UVec2::new(1080, 2400),
            scale: 2.75,
            insets: Insets::default(),
        },
        seed: 0,
        storage: Rc::new(Memory::default()),
        host: Host::default(),
    });
    let arena = ModeId::Classic.arenas().next().unwrap();
    let setup = Setup::builtin(ModeId::Classic, arena, 0).unwrap();
    app.start(setup).unwrap();
    app
}

fn tap(position: Vec2) -> [Input; 2] {
    [Phase::Down, Phase::Up].map(|phase| {
        Input::Touch(Touch {
            id: 1,
            phase,
            position,
        })
    })
}

#[test]
fn a_touch_is_in_the_next_frame_even_if_it_comes_while_the_gpu_is_waited_for() {
    let mut app = playing();
    for hertz in [60, 90, 120] {
        for reports in ALL_REPORTS {
            let showed_menu = Vec::new();
            let mut rig = Rig::new(Watched { app, showed_menu }, hertz, reports);
            (rig.device.wait, rig.device.work) = (4 * MILLISECOND, MILLISECOND);
            // Taps fall on Pause in play, and on Resume from rest, in every part of a refresh.
            for step in 0..16 {
                let pauses = step % 2 == 0;
                let game = &mut rig.device.game;
                let button = game.app.reach(if pauses { "pause" } else { "resume" });
                game.showed_menu.clear();
                let wait = if pauses { SECOND / 5 } else { 2 * SECOND };
                let time = rig.device.now + wait + rig.period * step / 16;
                rig.inputs.extend(tap(button.unwrap()).map(|it| (time, it)));

                let frames = rig.run(wait + SECOND / 5);
                let next = frames.iter().position(|it| it.began >= time).unwrap();
                let (before, after) = rig.device.game.showed_menu.split_at(next);
                let case = format!("{hertz} Hz, {reports:?}, step {step}");
                assert!(before.iter().all(|menu| *menu != pauses), "{case}");
                assert_eq!(after[0], pauses, "{case}");
                assert!(frames[next].began < time + SECOND / 30, "{case}");
            }
            app = rig.device.game.app;
        }
    }
}

#[test]
fn the_band_is_silent_for_as_long_as_other_music_plays() {
    let mut app = playing();
    let heard = [false, true, false].map(|other_music| {
        app.handle(Input::Conditions(Conditions {
            other_music,
            ..Conditions::default()
        }));
        app.advance(0.01);
        let cues = std::iter::from_fn(|| app.next_cue());
        cues.filter(|cue| matches!(cue, Cue::Music(_))).last()
    });
    let expected = [Music::Play, Music::Off, Music::Play];
    assert_eq!(heard, expected.map(|music| Some(Cue::Music(music))));
}
