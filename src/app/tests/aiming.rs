//! Dragging from Dash.

use glam::Vec3;

use super::*;
use crate::app::aim::Aim;
use crate::game::{CarClass, Driver, Entrant, Event, Seat, Simulation, View};

/// The pier, with one rival who sits still.
pub fn at_the_table() -> App {
    let mut app = launch();
    let entrants = vec![Entrant::nameless(CarClass::Standard, Driver::Idler)];
    let setup = Setup::builtin(ModeId::Knockout, "pier", 0).unwrap();
    app.start(Setup {
        cars: 2,
        entrants,
        ..setup
    })
    .unwrap();
    app.keep_events();
    app.wait(0.5);
    app
}

impl App {
    /// Lands on Dash and drags it by so many dp. Gives the button's middle.
    fn pull_dash(&mut self, pull: Vec2) -> Vec2 {
        let dash = self.middle_of("dash");
        self.finger(1, Phase::Down, dash);
        self.wait(0.05);
        self.finger(1, Phase::Move, dash + pull * self.viewport.scale);
        self.wait(0.2);
        dash
    }

    pub(super) fn has_dashed(&mut self) -> bool {
        self.wait(0.1);
        self.take_events()
            .iter()
            .any(|(_, event)| matches!(event, Event::Dashed { .. }))
    }

    fn ticks_in(&mut self, seconds: f64) -> u32 {
        let before = self.game().tick();
        self.wait(seconds);
        self.game().tick() - before
    }
}

#[test]
fn the_car_goes_the_way_that_the_thumb_points_on_the_screen() {
    for view in [View::Overhead, View::Grandstand, View::Chase] {
        for pull in [vec2(0.0, -60.0), vec2(50.0, 20.0), vec2(-40.0, 40.0)] {
            let mut app = at_the_table();
            app.model.stage.scene.rig_mut().set_view(view);
            app.wait(1.0);
            let dash = app.pull_dash(pull);
            assert!(!app.has_dashed() && app.game().floor_target().is_none());
            let (camera, from) = (app.scene().camera(), app.scene().poses()[0].position);
            app.finger(1, Phase::Up, dash + pull * PHONE.scale);
            let way = app.game().world().bodies[0].velocity.normalize();
            let [start, end] = [from, from + way * 0.3].map(|it| camera.project(it).unwrap());
            assert!(
                (end - start).angle_to(pull).abs() < 0.03,
                "{view:?}, {pull}"
            );
            assert!(app.has_dashed() && app.forecast().is_none());
        }
    }
}

#[test]
fn a_thumb_that_rolls_as_it_lifts_makes_the_shot_that_it_was_shown() {
    let mut app = at_the_table();
    let dash = app.pull_dash(vec2(0.0, -60.0));
    let shown: Vec3 = app.forecast().map(|it| it.path[1] - it.path[0]).unwrap();
    app.finger(1, Phase::Up, dash + vec2(3.0, -60.0) * PHONE.scale);
    assert!(app.game().world().bodies[0].velocity.angle_between(shown) < 0.002);
}

#[test]
fn a_tap_is_a_quick_dash_and_sliding_back_or_being_interrupted_is_none() {
    let mut app = at_the_table();
    let dash = app.pull_dash(vec2(0.0, -60.0));
    app.finger(1, Phase::Move, dash);
    app.wait(0.1);
    assert!(app.forecast().is_none());
    app.finger(1, Phase::Up, dash);
    assert!(!app.has_dashed());

    app.pull_dash(vec2(0.0, -60.0));
    app.finger(1, Phase::Cancel, dash);
    assert!(!app.has_dashed() && app.forecast().is_none());

    app.press("dash");
    assert!(app.has_dashed() && app.game().actors()[0].cushions().is_none());
}

#[test]
fn time_slows_to_a_quarter_on_a_meter_that_runs_out_and_refills() {
    let mut app = at_the_table();
    for _ in 0..2 {
        let dash = app.pull_dash(vec2(0.0, -60.0));
        assert!((28..=33).contains(&app.ticks_in(1.0)));
        app.wait(2.0);
        assert!(app.ticks_in(1.0) >= 119 && app.forecast().is_some());
        app.finger(1, Phase::Cancel, dash);
        app.wait(5.0);
    }
}

#[test]
fn with_other_people_time_never_slows() {
    let setup = Setup::builtin(ModeId::Knockout, "pier", 0).unwrap();
    let seats = vec![Seat::default(); 2];
    let mut aim = Aim::new(&Simulation::new(Setup { seats, ..setup }).unwrap()).unwrap();
    aim.point(Some(Vec3::X));
    assert!(!aim.spend(0.1, true));
}

#[test]
fn aiming_allocates_nothing() {
    let mut app = at_the_table();
    let dash = app.pull_dash(vec2(0.0, -60.0));
    let counted = allocation_counter::measure(|| {
        for step in 0..120_u8 {
            app.finger(
                1,
                Phase::Move,
                dash + Vec2::from_angle(f32::from(step) / 19.0) * 170.0,
            );
            app.advance(FRAME);
            while app.next_cue().is_some() || app.next_request().is_some() {}
        }
    });
    assert_eq!(counted.count_total, 0);
}
