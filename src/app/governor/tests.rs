//! The governor against simulated devices.

use super::*;

const SCREEN: UVec2 = UVec2::new(1080, 2400);

/// Takes this many seconds over a Full frame at full size, and shows frames at its refreshes.
struct Device {
    seconds: f32,
    hertz: f32,
}

#[derive(Default)]
struct Run {
    late_share: f32,
    levels: Vec<Level>,
}

impl Device {
    fn play(&self, governor: &mut Governor, seconds: f32) -> Run {
        let (mut run, mut left, mut frames) = (Run::default(), seconds, 0.0);
        while left > 0.0 {
            let level = governor.level();
            let weight = [0.6, 0.88, 1.0][level.quality as usize];
            let work = self.seconds * weight * (f32::from(level.percent) / 100.0).powi(2);
            let intended = if governor.is_capped() {
                1.0 / 60.0
            } else {
                self.hertz.recip()
            };
            let actual = intended.max((work * self.hertz).ceil() / self.hertz);
            governor.observe(Interval { actual, intended }, true);
            run.late_share += f32::from(actual > intended * 1.01);
            run.levels.push(level);
            (left, frames) = (left - actual, frames + 1.0);
        }
        run.late_share /= frames;
        run.levels.dedup();
        run
    }
}

fn at_60(seconds: f32) -> Device {
    Device {
        seconds,
        hertz: 60.0,
    }
}

fn on(gpu: &str, settings: &Settings) -> Governor {
    let mut governor = Governor::new();
    governor.heed(settings, Conditions::default(), false);
    governor.meet(gpu, SCREEN, settings);
    governor
}

#[test]
fn it_settles_at_the_best_level_that_keeps_up_from_above_or_below_and_seldom_tries_again() {
    let devices = [
        (0.016, Level::BEST),
        (0.021, Level::new(Quality::Full, 88)),
        (0.029, Level::new(Quality::Full, 75)),
        (0.044, Level::new(Quality::Reduced, 65)),
        (0.09, Level::new(Quality::Lowest, 55)),
    ];
    for gpu in ["Adreno (TM) 740", "Mali-G52", "Mali-T830"] {
        for (seconds, best) in devices {
            let mut governor = on(gpu, &Settings::default());
            at_60(seconds).play(&mut governor, 120.0);
            let run = at_60(seconds).play(&mut governor, 600.0);
            assert_eq!(governor.level(), best, "{gpu}, {seconds}");
            assert!(
                run.levels.len() <= 7 && run.late_share < 0.004,
                "{gpu}, {seconds}"
            );
        }
    }
}

#[test]
fn a_guess_that_is_far_too_bold_is_put_right_in_seconds_and_in_small_steps() {
    let mut governor = on("Adreno (TM) 740", &Settings::default());
    let run = at_60(0.033).play(&mut governor, 4.0);
    assert!(
        run.levels
            .windows(2)
            .all(|pair| pair[0].percent - pair[1].percent <= 13)
    );
    assert_eq!(at_60(0.033).play(&mut governor, 2.0).late_share, 0.0);
}

#[test]
fn it_recovers_when_there_is_room_again() {
    let mut governor = on("Adreno (TM) 740", &Settings::default());
    at_60(0.06).play(&mut governor, 20.0);
    assert_eq!(governor.level().quality, Quality::Lowest);
    at_60(0.01).play(&mut governor, 90.0);
    assert_eq!(
        (governor.level(), governor.is_capped()),
        (Level::BEST, false)
    );
}

#[test]
fn a_rare_hitch_changes_nothing_but_a_ragged_120_hz_becomes_a_steady_60() {
    let mut governor = on("Apple A15 GPU", &Settings::default());
    let intended = 1.0 / 120.0;
    for frame in 0..1000 {
        let actual = [intended, 0.1, 3.0][usize::from(frame % 30 == 0) + usize::from(frame == 90)];
        governor.observe(Interval { actual, intended }, true);
    }
    assert!(!governor.is_capped());
    Device {
        seconds: 0.011,
        hertz: 120.0,
    }
    .play(&mut governor, 5.0);
    assert_eq!(
        (governor.level(), governor.is_capped()),
        (Level::BEST, true)
    );
}

#[test]
fn a_crawl_goes_straight_to_the_bottom_even_in_a_menu_where_mere_lateness_does_not_count() {
    let mut governor = on("an unknown GPU", &Settings::default());
    let mut menu = |frames: &[f32]| {
        for &actual in frames {
            governor.observe(
                Interval {
                    actual,
                    intended: 1.0 / 60.0,
                },
                false,
            );
        }
        governor.level()
    };
    assert_eq!(menu(&[0.05; 200]), Level::BEST);
    assert_eq!(menu(&[0.1; 8]), Level::BEST);
    assert_eq!(menu(&[0.016, 2.0, 0.8, 0.8, 0.8, 0.8]), Level::BEST);
    assert_eq!(menu(&[0.8]).quality, Quality::Lowest);
}

#[test]
fn only_a_sharp_screen_goes_below_half_its_size() {
    let percents = [720, 900, 1179].map(|width| {
        let mut governor = Governor::new();
        governor.meet("SwiftShader", UVec2::new(width, 2400), &Settings::default());
        governor.heed(&Settings::default(), Conditions::default(), false);
        at_60(0.4).play(&mut governor, 4.0);
        governor.level().percent
    });
    assert_eq!(percents, [50, 42, 34]);
}

#[test]
fn what_was_found_is_remembered_for_that_gpu_alone() {
    let mut settings = Settings::default();
    let mut governor = on("Mali-G52", &settings);
    assert_eq!(governor.level(), MEDIUM);
    at_60(0.021).play(&mut governor, 60.0);
    settings.found = governor.news(&settings);
    assert_eq!(governor.news(&settings), None);
    assert_eq!(on("Mali-G52", &settings).level().percent, 88);
    assert_eq!(on("Mali-T830", &settings).level(), Level::PLAIN);
}

#[test]
fn a_crowd_or_heat_lowers_the_level_only_for_as_long_as_it_lasts() {
    let (settings, cool) = (Settings::default(), Conditions::default());
    let warm = Conditions {
        heat: Heat::Warm,
        ..cool
    };
    for (conditions, is_crowd) in [(cool, true), (warm, false)] {
        let mut governor = on("Mali-G78", &settings);
        governor.heed(&settings, conditions, is_crowd);
        at_60(0.04).play(&mut governor, 20.0);
        assert_eq!(governor.level().quality, Quality::Reduced);
        assert_eq!(governor.news(&settings).unwrap().level, Level::BEST);
        governor.heed(&settings, cool, false);
        assert_eq!(governor.level(), Level::BEST);
    }
}

#[test]
fn the_players_choice_holds_at_any_speed_and_gives_way_to_the_system() {
    let cool = Conditions::default();
    let [warm, hot] = [Heat::Warm, Heat::Hot].map(|heat| Conditions { heat, ..cool });
    let low_power = Conditions {
        low_power: true,
        ..cool
    };
    let cases = [
        (Graphics::High, cool, Level::BEST),
        (Graphics::Medium, cool, MEDIUM),
        (Graphics::Low, cool, Level::PLAIN),
        (Graphics::High, warm, Level::BEST),
        (Graphics::High, low_power, MEDIUM),
        (Graphics::High, hot, FRUGAL),
        (Graphics::Low, hot, Level::PLAIN),
    ];
    for (graphics, conditions, level) in cases {
        let settings = Settings {
            graphics,
            ..Settings::default()
        };
        let mut governor = on("Mali-G52", &settings);
        governor.heed(&settings, conditions, false);
        for seconds in [0.1, 0.001] {
            assert_eq!(at_60(seconds).play(&mut governor, 60.0).levels, [level]);
        }
        assert_eq!(
            governor.is_capped(),
            (graphics, conditions) != (Graphics::High, cool)
        );
    }
}

#[test]
fn more_heat_never_raises_the_level_and_a_crowds_level_ends_with_the_crowd() {
    let settings = Settings::default();
    let [warm, hot] = [Heat::Warm, Heat::Hot].map(|heat| Conditions {
        heat,
        ..Conditions::default()
    });
    let mut governor = on("Mali-G78", &settings);
    governor.heed(&settings, Conditions::default(), true);
    at_60(0.2).play(&mut governor, 30.0);
    for conditions in [warm, hot] {
        governor.heed(&settings, conditions, true);
        assert_eq!(governor.level(), LADDER[last_rung(SCREEN)]);
    }
    governor.heed(&settings, hot, false);
    assert_eq!(governor.level(), FRUGAL);
}

#[test]
fn a_level_that_has_just_failed_is_left_alone_for_a_while() {
    let mut governor = on("Mali-G78", &Settings::default());
    at_60(0.018).play(&mut governor, 1.0);
    let run = at_60(0.018).play(&mut governor, 15.0);
    assert_eq!((run.late_share, governor.level().percent), (0.0, 94));
}
