use super::*;

/// The player faces car 1, which is `gap` metres along +x and faces `facing`.
fn face_off(gap: f32, facing: Vec3) -> Match {
    let mut game = against(slab(ModeId::Knockout, 40.0, ""), &[Driver::Idler]);
    game.put(0, Vec3::ZERO, Vec3::X * 0.01);
    game.put(1, at(gap, 0.0), facing * 0.01);
    game
}

/// How far car 1 ends up from where the player's ram found it.
fn throw(mut game: Match, dash: bool) -> f32 {
    let start = game.body(1).position;
    game.command(Command::Select(1));
    if dash {
        game.command(Command::Dash);
    }
    game.run(3.0);
    game.body(1).position.distance(start)
}

#[test]
fn a_dash_throws_further_than_a_ram_and_static_further_still() {
    let mut charged = face_off(3.0, Vec3::Z);
    charged.simulation.field.actor_mut(1).charge = 1.0;
    let [ram, dash] = [false, true].map(|dash| throw(face_off(3.0, Vec3::Z), dash));
    let charged = throw(charged, true);
    assert!(
        dash > ram * 1.5 && charged > dash * 1.4,
        "{ram}, {dash}, {charged}"
    );
}

#[test]
fn a_hit_stuns_charges_and_scores_once() {
    let mut game = face_off(3.0, Vec3::Z);
    game.play(&[Command::Select(1), Command::Dash]);
    game.run_until("struck", 1.0);
    assert_eq!(game.bonuses(), [Bonus::Hit]);
    assert!(game.actors()[1].charge > 0.0 && game.seen().selected().is_none());
    game.run(0.29);
    assert_eq!(game.actors()[1].stance, Stance::Stunned);
    assert_eq!(count(&game.run(0.33), "struck"), 0);
    assert_eq!(game.actors()[1].stance, Stance::Cruising);
}

#[test]
fn leaning_earns_nothing() {
    let mut game = face_off(0.95, Vec3::Z);
    game.play(&[Command::Bearing(Vec3::X)]);
    game.run(2.0);
    assert!(game.body(1).position.x > 2.0);
    assert_eq!(game.actors()[0].score, 0);
}

#[test]
fn a_brace_just_before_a_dash_parries_it() {
    let mut game = face_off(2.0, Vec3::NEG_X);
    game.order(1, Command::Brace);
    game.play(&[Command::Select(1), Command::Dash]);
    game.run_until("parried", 0.2);
    assert_eq!(game.actors()[0].stance, Stance::Stunned);
    game.run(2.0);
    assert!(game.body(0).position.x < -0.5 && game.body(1).position.x < 2.2);
}

#[test]
fn an_early_brace_holds_from_the_front_but_not_from_behind() {
    let [front, rear] = [Vec3::NEG_X, Vec3::X].map(|facing| {
        let mut game = face_off(2.5, facing);
        game.order(1, Command::Brace);
        game.run(0.2);
        throw(game, true)
    });
    assert!(front < 1.0 && rear > 2.0, "{front}, {rear}");
}

#[test]
fn brace_stops_a_car_at_top_speed_within_a_second() {
    let mut game = face_off(-5.0, Vec3::Z);
    game.put(0, Vec3::ZERO, Vec3::X * crate::physics::TOP_SPEED);
    game.play(&[Command::Brace]);
    assert_eq!(game.body(0).mass, 3.0);
    game.run(0.99);
    assert!(game.body(0).speed() < 0.01);
    assert_eq!(game.body(0).mass, 1.0);
}

#[test]
fn a_dash_spends_a_charge_and_a_miss_slides() {
    let mut game = face_off(-9.0, Vec3::Z);
    game.play(&[Command::Dash]);
    game.run(0.4);
    assert_eq!(game.actors()[0].stance, Stance::Sliding);
    let dashes: usize = (0..3)
        .map(|_| {
            game.command(Command::Dash);
            count(&game.run(0.4), "dashed")
        })
        .sum();
    assert_eq!(dashes, usize::from(game.setup().tuning.dash.charges) - 1);
}

#[test]
fn rear_hits_bank_shots_and_chains_pay_extra() {
    let mut game = against(
        slab(
            ModeId::Knockout,
            9.0,
            "[[box]]\nmin = [5, 0, -5]\nmax = [6, 1, 5]",
        ),
        &[Driver::Idler; 2],
    );
    game.put(0, at(4.0, 0.0), at(8.0, 0.0));
    game.put(1, at(2.9, 0.0), at(-0.01, 0.0));
    game.put(2, at(1.7, 0.0), Vec3::ZERO);
    game.run_until("wall_hit", 1.0);
    game.command(Command::Select(1));
    game.run_until("struck", 1.0);
    assert_eq!(game.bonuses(), [Bonus::Hit, Bonus::Bank, Bonus::Rear]);
    game.run_until("struck", 1.0);
    assert_eq!(game.bonuses(), [Bonus::Hit, Bonus::Chain]);
    assert_eq!(game.actors()[1].score, 0);
}

#[test]
fn the_last_hitter_has_the_credit_for_three_seconds() {
    let credit_after = |seconds| {
        let mut game = face_off(3.0, Vec3::Z);
        game.command(Command::Select(1));
        game.run_until("struck", 2.0);
        game.run(seconds);
        game.simulation.field.body_mut(1).position = Vec3::new(99.0, -5.0, 0.0);
        game.run_until("knocked_out", 0.1).cars().nth(1)
    };
    assert_eq!([credit_after(2.9), credit_after(3.1)], [Some(0), None]);
}

#[test]
fn a_car_tapped_to_the_very_edge_stops_there() {
    let mut game = against(slab(ModeId::Knockout, 6.0, ""), &[]);
    game.play(&[Command::SteerTo(at(5.0, 0.0))]);
    assert_eq!(count(&game.run(4.0), "knocked_out"), 0);
    assert!(game.body(0).position.x > 5.0 && game.body(0).speed() < 0.05);
}

#[test]
fn brace_tires_with_use_and_recovers_with_rest() {
    let mut game = face_off(9.0, Vec3::Z);
    let mut braces_in = |seconds: u32, is_mashed: bool| -> usize {
        let tries = (0..seconds * 10).map(|_| {
            if is_mashed {
                game.command(Command::Brace);
            }
            count(&game.run(0.1), "braced")
        });
        tries.sum()
    };
    let [fresh, tired] = [braces_in(9, true), braces_in(9, true)];
    braces_in(15, false);
    assert!(
        tired < fresh && braces_in(9, true) == fresh,
        "{fresh}, {tired}"
    );
}

#[test]
fn a_tired_brace_holds_but_does_not_parry() {
    let mut game = face_off(2.0, Vec3::NEG_X);
    game.simulation.field.actor_mut(1).control.fatigue = 0.4;
    game.order(1, Command::Brace);
    game.play(&[Command::Select(1), Command::Dash]);
    assert_eq!(count(&game.run(2.0), "parried"), 0);
    assert!(game.body(1).position.x < 3.0);
}
