//! The draws of the busiest matches, counted from their plans, with no GPU.

use glam::uvec2;

use crate::game::{Hat, Match, ModeId, Outfit, Run, Setup, Tuning, Use, View};
use crate::render::method::Method;
use crate::render::plan::Plan;
use crate::render::{Frame, Level};
use crate::scene::{Options, Scene};
use crate::ui::Canvas;

const MOST_DRAWS: usize = 40;

fn most_draws(setup: Setup) -> (usize, String) {
    let (size, mut game) = (uvec2(2400, 1080), Match::new(setup.on_autopilot()).unwrap());
    let mut scenes =
        [View::Overhead, View::Chase, View::Driver].map(|view| Scene::new(game.seen(), view, size));
    let options = Options {
        outfit: Outfit {
            hat: Some(Hat::ALL[0]),
            ..Outfit::default()
        },
        ..Options::default()
    };
    let method = Method {
        shadows: true,
        multisampled: true,
        upscaled: false,
    };
    let (mut plan, mut most) = (Plan::default(), (0, String::new()));
    for _ in 0..100 {
        (0..48).for_each(|_| game.step());
        for scene in &mut scenes {
            scene.after_tick(game.seen());
            scene.update(game.seen(), 1.0, 0.4, size, &options);
            plan.make(
                &Frame {
                    scene: scene.draw_list(),
                    interface: &Canvas::default(),
                    level: Level::BEST,
                },
                method,
            );
            // The interface is one more.
            let count = plan.shadows.len() + plan.scene.len() + 1;
            if count > most.0 {
                let sources =
                    Vec::from_iter(plan.shadows.iter().chain(&plan.scene).map(|it| it.source));
                most = (
                    count,
                    format!(
                        "{:?} in {}: {sources:?}",
                        game.setup().mode,
                        game.arena().name
                    ),
                );
            }
        }
    }
    most
}

#[test]
fn every_wave_and_every_full_contest_keeps_to_its_draws_with_hats_and_pickups() {
    let tuning = Tuning::current();
    let waves = (0..).map_while(|wave| {
        Setup::for_run(
            Run {
                wave,
                perks: tuning.all(Use::Perk),
                ..Run::default()
            },
            tuning,
            1,
        )
        .ok()
    });
    let contests = ModeId::shared()
        .filter(|it| it.is_contest())
        .flat_map(|mode| {
            let cars = if mode.format().can.pickups { 8 } else { 1 };
            mode.arenas().map(move |arena| {
                Setup {
                    cars,
                    ..Setup::builtin(mode, arena, 1).unwrap()
                }
                .with_pickups()
            })
        });
    let over = Vec::from_iter(
        waves
            .chain(contests)
            .map(most_draws)
            .filter(|it| it.0 > MOST_DRAWS),
    );
    assert!(over.is_empty(), "{over:#?}");
}
