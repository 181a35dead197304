//! Parties: their names, paints, sides and score.

use super::*;
use crate::game::party::{MODES, MOST_PLAYERS, Name, Party, Profile};

fn party(players: u32, mode: ModeId) -> Party {
    let mut party = Party::default();
    party.terms.change_mode(mode);
    let profile = Profile {
        name: Name::default(),
        class: CarClass::Standard,
        paint: 200,
        team: 9,
    };
    (0..players).for_each(|id| party.add(id, profile.clone()));
    party
}

#[test]
fn a_name_keeps_its_letters_and_loses_whatever_could_upset_a_line() {
    for (typed, kept) in [
        ("Łucja 민준", "Łucja 민준"),
        ("<b>{ $x }\n\u{202e}\0", "b x"),
        ("Bartholomew the Third", "Bartholomew"),
    ] {
        let name: Name = serde_json::from_value(typed.into()).unwrap();
        assert_eq!(&**name.text().unwrap(), kept);
    }
}

#[test]
fn every_arena_of_every_mode_starts_with_any_number_and_no_two_share_a_paint() {
    for (mode, players) in MODES
        .into_iter()
        .flat_map(|mode| [1, 3, MOST_PLAYERS as u32].map(|it| (mode, it)))
    {
        let mut party = party(players, mode);
        for arena in mode.arenas() {
            (party.terms.arena, party.terms.rivals) =
                (arena.into(), if players == 1 { 0 } else { 255 });
            let game = Simulation::new(party.line_up(0, 0).unwrap()).unwrap();
            let cars = &game.actors()[..game.setup().cars];
            let paints = std::collections::BTreeSet::from_iter(cars.iter().map(|it| it.paint));
            assert_eq!(
                (cars.len(), paints.len()),
                if players == 1 { (2, 2) } else { (8, 8) },
                "{arena}"
            );
            assert!(party.is_sound() && party.is_seated_in(game.setup()));
        }
    }
}

#[test]
fn players_get_the_side_that_they_choose_until_it_is_full_and_computers_fill_the_other() {
    let mut party = party(5, ModeId::Bumperball);
    for id in 0..5 {
        party.dress(
            id,
            Profile {
                team: 1,
                ..party.player(id).unwrap().profile.clone()
            },
        );
    }
    party.terms.rivals = 0;
    let game = Simulation::new(party.line_up(0, 0).unwrap()).unwrap();
    let sides = party
        .players
        .iter()
        .map(|it| game.actors()[usize::from(it.seat.unwrap())].team.unwrap());
    assert_eq!(
        (Vec::from_iter(sides), party.rivals()),
        (vec![1, 1, 1, 1, 0], 3)
    );
    assert_eq!(
        game.setup()
            .seats
            .iter()
            .filter(|it| it.autopilot.is_some())
            .count(),
        3
    );
}

#[test]
fn a_round_goes_to_the_person_who_did_best_and_the_score_runs_on_as_the_seats_move_round() {
    let mut party = party(2, ModeId::Knockout);
    for round in 1..=2 {
        let mut game = Simulation::new(party.line_up(round, party.rounds).unwrap()).unwrap();
        let car = usize::from(party.players[0].seat.unwrap());
        assert_eq!(car, round as usize - 1);
        while !game.is_over() {
            game.step();
            if game.actors()[car].in_play() {
                game.obey(Order::Place(Placement {
                    car,
                    position: Vec3::new(90.0, -30.0, 0.0),
                    velocity: Vec3::ZERO,
                    mass: None,
                    coast: false,
                }));
            }
        }
        party.score(&game);
        assert_eq!(
            Vec::from_iter(party.players.iter().map(|it| it.wins)),
            [0, round as u32]
        );
    }
}

#[test]
fn a_hit_that_a_late_order_moves_is_told_once_and_a_second_hit_is_told_too() {
    let mut game = Simulation::new(Setup::practice().unwrap()).unwrap();
    let (start, mut news) = (game.save_point(), News::new(&game));
    let mut dashes_told = |at: &[u32]| {
        game.load(&start);
        news.turn_the_page();
        for tick in 0..=at[at.len() - 1] {
            if at.contains(&tick) {
                game.obey(Order::Command(SeatId::FIRST, Command::Dash));
            }
            game.step();
            news.gather(&game);
        }
        news.fresh()
            .iter()
            .filter(|it| matches!(it, Event::Dashed { .. }))
            .count()
    };
    assert_eq!(
        [
            dashes_told(&[10]),
            dashes_told(&[16]),
            dashes_told(&[8, 95])
        ],
        [1, 0, 1]
    );
}
