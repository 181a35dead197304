//! Every screen, on every shape of display. A missing Fluent key fails these tests too.

use super::*;
use crate::app::feed::ReplayTrouble;
use crate::store::Notice;
use crate::ui::{Area, Canvas, Role};

/// The smallest letters that are still easy to read, in dp to the em.
const LEAST_TEXT: f32 = 9.5;
/// Layout units that rounding may cost.
const SLACK: f32 = 0.05;

/// Upright sizes in dp, with the depth of the notch and of the gesture bar.
const DISPLAYS: [(u32, u32, f32, f32); 8] = [
    (320, 568, 0.0, 0.0),
    (320, 568, 44.0, 21.0),
    (360, 640, 24.0, 0.0),
    (393, 852, 59.0, 34.0),
    (412, 915, 32.0, 16.0),
    (568, 568, 44.0, 21.0),
    (700, 800, 24.0, 24.0),
    (1024, 1366, 24.0, 20.0),
];

fn viewports() -> impl Iterator<Item = Viewport> {
    DISPLAYS
        .into_iter()
        .flat_map(|(width, height, notch, bar)| {
            let (size, scale) = (UVec2::new(width, height) * 2, 2.0);
            let (notch, bottom) = (notch * scale, bar * scale);
            let upright = Insets {
                top: notch,
                bottom,
                ..Insets::default()
            };
            let sideways = Insets {
                top: 0.0,
                left: notch,
                right: notch,
                bottom,
            };
            [(size, upright), (UVec2::new(size.y, size.x), sideways)].map(|(size, insets)| {
                Viewport {
                    size,
                    scale,
                    insets,
                }
            })
        })
}

/// Everything wrong with the screen as it stands.
fn faults(app: &App) -> Vec<String> {
    let (ui, dp) = (&app.ui, app.viewport.unit() / app.viewport.scale);
    let mut faults = Vec::new();
    let within = |inner: Area, outer: Area| {
        outer.inset(-SLACK).contains(inner.min) && outer.inset(-SLACK).contains(inner.max)
    };
    let mut things = Vec::new();
    for (index, widget) in ui.widgets().iter().enumerate() {
        let text = format!("{:?}", ui.label(widget));
        let name = widget.id.map_or(text, |id| id.to_string());
        match widget.role {
            Role::Text { size: None } | Role::Picture => continue,
            Role::Text { size: Some(size) } if size * dp < LEAST_TEXT => {
                faults.push(format!("{name} shrank to {:.1} dp", size * dp));
            }
            Role::Text { .. } => {}
            _ if widget.area.size().min_element() * dp < 48.0 - SLACK => {
                faults.push(format!("{name} is only {}", widget.area.size() * dp));
            }
            _ => {}
        }
        things.extend(widget.visible.map(|area| (name, area, index)));
    }
    let is_inside = |index: usize, outer: usize| {
        let mut ancestors = std::iter::successors(Some(index), |&it| ui.widgets()[it].parent);
        ancestors.any(|ancestor| ancestor == outer)
    };
    for (place, (name, area, index)) in things.iter().enumerate() {
        if !within(*area, app.viewport.safe()) {
            faults.push(format!("{name} leaves the safe area"));
        }
        for (other, other_area, other_index) in &things[..place] {
            let belongs = is_inside(*index, *other_index) && within(*area, *other_area);
            if area.inset(SLACK).overlaps(*other_area) && !belongs {
                faults.push(format!("{name} overlaps {other}"));
            }
        }
    }
    if ui.canvas().vertices.len() + 8 > Canvas::MAX_VERTICES {
        faults.push("the canvas is full".to_owned());
    }
    faults
}

#[derive(Default)]
pub struct Audit(std::collections::BTreeMap<String, String>);

impl Audit {
    /// Tries the current screen on every display, either way round and with the readout on and off.
    pub fn screen(&mut self, app: &mut App) {
        for viewport in viewports() {
            for crowded in [true, false] {
                let settings = &mut app.model.saves.settings;
                (settings.readout, settings.left_handed) = (crowded, crowded);
                app.viewport = viewport;
                app.ui
                    .describe(&viewport, |ui| app.screens.describe(ui, &app.model));
                for fault in faults(app) {
                    let fault = format!("{}: {fault}", app.screen_name());
                    self.0
                        .entry(fault)
                        .or_insert(format!("{} dp", viewport.size / 2));
                }
            }
        }
        app.handle(Input::Resize(PHONE));
    }

    pub fn finish(self) {
        assert!(self.0.is_empty(), "{:#?}", self.0);
    }
}

#[test]
fn the_menus_fit_every_display() {
    let (mut app, mut audit) = (launch(), Audit::default());
    audit.screen(&mut app);
    app.press("settings");
    audit.screen(&mut app);
    app.press("back garage");
    for id in [
        "next-car",
        "next-car",
        "next-car",
        "paint-gold",
        "paint-red",
    ] {
        app.press(id);
        audit.screen(&mut app);
    }
    app.press("back quick-play");
    for mode in ModeId::shared() {
        app.press(&format!("mode-{}", mode.id()));
        for _ in mode.arenas() {
            app.press("next-arena");
            if mode.is_contest() {
                app.press("next-difficulty");
            }
            audit.screen(&mut app);
        }
    }
    app.press("back career");
    for _ in career::chapters() {
        app.press("next-chapter");
        audit.screen(&mut app);
    }
    for event in career::events() {
        app.follow(Transition::Brief(event), false);
        audit.screen(&mut app);
    }
    audit.finish();
}

#[test]
fn every_mode_fits_every_display_in_play_paused_and_at_its_end() {
    let (mut app, mut audit) = (launch(), Audit::default());
    for mode in ModeId::ALL {
        let mut setup = Setup::builtin(mode, mode.arenas().next().unwrap(), 0).unwrap();
        (setup.countdown, setup.seconds) = (true, Some(2));
        app.start(setup).unwrap();
        audit.screen(&mut app);
        app.press("pause");
        audit.screen(&mut app);
        if mode.is_contest() {
            app.press("resume");
            app.play_out();
            audit.screen(&mut app);
            app.press("replay");
            audit.screen(&mut app);
        }
    }
    audit.finish();
}

#[test]
fn every_event_and_lesson_fits_every_display() {
    let (mut app, mut audit) = (launch(), Audit::default());
    for event in career::events() {
        let mut setup = event.setup(0).unwrap();
        (setup.countdown, setup.seconds) = (true, Some(1));
        let purpose = crate::app::stage::Purpose::Career(event);
        app.model
            .begin(setup, purpose, event.mode.format().look.view)
            .unwrap();
        app.follow(Transition::Play, false);
        audit.screen(&mut app);
        app.back();
        audit.screen(&mut app);
    }
    app.win_first_event();
    app.model.award.chapter = career::chapters().last();
    audit.screen(&mut app);
    app.press("quit back settings tutorial");
    for lesson in crate::app::tutorial::Lesson::ALL {
        for passed in [false, true] {
            let tutorial = crate::app::tutorial::Tutorial::resumed(lesson, passed);
            app.model.stage.purpose = crate::app::stage::Purpose::Tutorial(tutorial);
            audit.screen(&mut app);
        }
    }
    audit.finish();
}

#[test]
fn trick_shots_fit_every_display() {
    let (mut app, mut audit) = (launch(), Audit::default());
    app.press("play skip back back");
    audit.screen(&mut app);
    app.press("trick-shots daily");
    audit.screen(&mut app);
    app.clear_table();
    audit.screen(&mut app);
    app.press("quit");
    for _ in crate::arena::tables::sets() {
        app.press("next-set");
        audit.screen(&mut app);
    }
    for table in crate::arena::tables::all() {
        app.start_table(table).unwrap();
        audit.screen(&mut app);
        app.back();
        audit.screen(&mut app);
    }
    app.press("resume hint");

    audit.screen(&mut app);
    app.clear_table();
    app.model.award.set = Some("surfaces");
    audit.screen(&mut app);
    audit.finish();
}

#[test]
fn the_gauntlet_fits_every_display() {
    let (mut app, mut audit) = (launch(), Audit::default());
    app.win_first_event();
    for route in ["quit back", "gauntlet", "new-run"] {
        app.press(route);
        audit.screen(&mut app);
    }
    for _ in 1..15 {
        app.clear_wave();
        audit.screen(&mut app);
        app.press("perk-3");
        audit.screen(&mut app);
    }
    for route in ["pause", "quit", "new-run", "continue"] {
        app.press(route);
        audit.screen(&mut app);
    }
    app.clear_wave();
    audit.screen(&mut app);
    audit.finish();
}

#[test]
fn every_power_has_its_picture_and_its_words_and_they_fit_every_display() {
    use crate::game::{Run, Tuning, Use};
    let (mut app, mut audit, tuning) = (launch(), Audit::default(), Tuning::current());
    for power in &tuning.powers {
        assert!(
            crate::ui::Icon::named(&power.icon).is_some(),
            "{}",
            power.id
        );
        let key = format!("power-{}-blurb", power.id);
        assert_ne!(*app.ui.words.say(&key), key);
    }
    let perks = Vec::from_iter(tuning.all(Use::Perk).iter());
    // With all the others in hand, these are the only ones left to offer.
    for offers in perks.chunks(3) {
        let perks = perks
            .iter()
            .copied()
            .filter(|it| !offers.contains(it))
            .collect();
        app.start(
            Setup::for_run(
                Run {
                    perks,
                    ..Run::default()
                },
                tuning,
                0,
            )
            .unwrap(),
        )
        .unwrap();
        app.clear_wave();
        audit.screen(&mut app);
    }
    app.start_mode(ModeId::Knockout);
    for pickup in tuning.all(Use::Pickup).iter() {
        app.model.callouts.pickup = Some((pickup, 1.0));
        audit.screen(&mut app);
    }
    audit.finish();
}

#[test]
fn the_shop_the_duels_and_the_ending_fit_every_display() {
    let (mut app, mut audit) = (launch(), Audit::default());
    app.model.saves.progress.cash_in(10_000);
    app.press("garage");
    for id in [
        "tab-hat",
        "hat-party",
        "buy",
        "hat-crown",
        "tab-horn",
        "tab-trail",
    ] {
        app.press(id);
        audit.screen(&mut app);
    }
    for event in career::events().filter(|it| it.duellist().is_some()) {
        for is_won in [false, true] {
            app.finish_event(event, is_won);
            audit.screen(&mut app);
        }
    }
    app.press("ending");
    while app.reach("continue").is_some() {
        audit.screen(&mut app);
        app.press("continue");
    }
    audit.screen(&mut app);
    audit.finish();
}

#[test]
fn every_notice_fits_every_display() {
    use Notice::*;
    let (mut app, mut audit) = (launch(), Audit::default());
    for route in ["settings back", "classic pause"] {
        app.press(route);
        for notice in [Recovered, Damaged, NewerVersion, Unreadable, WriteFailed] {
            app.model.saves.notice = Some(notice);
            audit.screen(&mut app);
            app.press("dismiss");
        }
    }
    for trouble in [ReplayTrouble::Failed, ReplayTrouble::CutShort] {
        app.model.stage.replay_trouble = Some(trouble);
        audit.screen(&mut app);
    }
    audit.finish();
}

#[test]
fn the_left_handed_layout_swaps_the_buttons_over() {
    let mut app = launch();
    app.start_mode(ModeId::Knockout);
    let right_handed = app.middle_of("dash");
    app.press("pause settings left-handed back resume");
    let mirrored = vec2(PHONE.size.x as f32 - right_handed.x, right_handed.y);
    assert!(right_handed.x > 540.0 && app.middle_of("dash").distance(mirrored) < 0.1);
}

#[test]
fn every_wording_key_named_in_the_source_exists() {
    let mut words = crate::ui::Wording::new();
    let mut checked = 0;
    for source in [
        include_str!("../callouts.rs"),
        include_str!("../screens/result.rs"),
    ] {
        // The layout tests meet every other key; these depend on how a match goes.
        let is_key = |text: &&str| {
            ["call-", "result-"]
                .iter()
                .any(|start| text.starts_with(start))
        };
        for key in source.split('"').filter(is_key) {
            assert_ne!(&*words.say(key), key);
            checked += 1;
        }
    }
    assert!(checked > 15);
    let bonuses = crate::game::Bonus::ALL.map(|bonus| format!("bonus-{}", bonus.id()));
    let measures = crate::game::Measure::ALL.map(|measure| format!("measure-{}", measure.id()));
    let views = crate::game::View::ALL.map(|view| format!("view-{}", view.id()));
    for key in bonuses.iter().chain(&measures).chain(&views) {
        assert_ne!(&*words.say(key), key);
    }
}
