use super::*;
use crate::arena::{BUILTIN_IDS, builtin, tables};
use crate::game::play::journal::Entry;
use crate::game::{Command, Match, Order, Placement, SeatId, Setup, course_id};

fn pier() -> String {
    write(&builtin("pier").unwrap(), None).unwrap()
}

fn fault(text: &str) -> CodeError {
    read(text).unwrap_err()
}

/// Takes the course by taps alone, as a player would.
pub fn run_of(arena: Arc<Arena>) -> Match {
    let mut game = Match::new(Setup {
        countdown: true,
        seconds: Some(LONGEST_RUN_SECONDS),
        ..Setup::new(ModeId::Stunt, arena, 7)
    })
    .unwrap();
    while !game.is_over() {
        if game.tick().is_multiple_of(30)
            && let Some(command) = game.seen().advice(0.0, 0.25, &|_| true).steer
        {
            game.apply(Order::Command(SeatId::FIRST, command));
        }
        game.step();
    }
    game
}

#[test]
fn every_shipped_arena_and_table_survives_a_code_and_nearly_all_in_under_a_thousand_letters() {
    let mut long = Vec::new();
    for id in BUILTIN_IDS.into_iter().chain(tables::all().map(|it| it.id)) {
        let arena = builtin(id).unwrap();
        let code = write(&arena, None).unwrap();
        let back = read(&code).unwrap().arena;
        assert_eq!(back.document(), arena.document(), "{id}");
        assert_eq!(
            (course_id(&back), &back.spawns),
            (course_id(&arena), &arena.spawns),
            "{id}"
        );
        long.extend((code.len() >= 1000).then_some(id));
    }
    assert_eq!(long, ["glacier"]);
}

#[test]
fn a_code_opens_in_a_message_in_a_link_and_broken_across_lines() {
    let code = pier();
    let broken = |gap: &str| {
        Vec::from_iter(
            code.as_bytes()
                .chunks(7)
                .map(|it| str::from_utf8(it).unwrap()),
        )
        .join(gap)
    };
    for text in [
        format!("Try SPK this, SPK1-it is good!{code}thanks"),
        format!("<https://example.org/play/#{code}>."),
        format!("“{}”", broken(" ")),
        broken("\r\n> "),
        broken("\u{200b}\u{ad}\t"),
        format!("{}\nOops, again: {code}", &code[..40]),
    ] {
        assert_eq!(read(&text).unwrap().arena.name, "Sunset Pier", "{text}");
        assert_eq!(tidy(&text).as_ref(), Ok(&code));
    }
}

#[test]
fn a_code_that_is_cut_short_altered_or_newer_says_so() {
    let code = pier();
    for end in "SPK1-".len()..code.len() {
        assert_eq!(fault(&code[..end]), CodeError::CutShort, "{end}");
    }
    for place in "SPK1-".len()..code.len() {
        let mut altered = code.clone();
        altered.replace_range(
            place..=place,
            if &code[place..=place] == "A" {
                "B"
            } else {
                "A"
            },
        );
        assert_eq!(fault(&altered), CodeError::Altered, "{place}");
    }
    assert_eq!(fault(&code.replacen("SPK1", "SPK2", 1)), CodeError::Newer);
    assert_eq!(fault("Hello"), CodeError::Absent);
    assert_eq!(
        fault(&frame::wrap(b"\xff\xff").unwrap()),
        CodeError::Garbled
    );
}

#[test]
fn a_code_that_would_inflate_past_the_limit_is_refused_within_a_megabyte() {
    let bomb = frame::seal(&miniz_oxide::deflate::compress_to_vec(
        &vec![0; 40 << 20],
        6,
    ))
    .unwrap();
    let used = allocation_counter::measure(|| assert_eq!(fault(&bomb), CodeError::TooLarge));
    assert!(used.bytes_max < 1 << 20, "{used:?}");
}

#[test]
fn a_table_is_shared_only_with_a_solution_that_clears_it() {
    let table = builtin("sitter").unwrap();
    let with = |change: fn(&mut crate::arena::file::File)| {
        let mut file = table.document();
        change(&mut file);
        write(&Arena::parse(&file.to_toml(), "table").unwrap(), None)
    };
    assert_eq!(with(|it| it.solution.clear()), Err(CodeError::Unsolved));
    assert!(matches!(
        with(|it| it.solution[0].get_mut().heading.0 += 90.0),
        Err(CodeError::Unfit(_))
    ));
}

#[test]
fn a_challenge_is_believed_only_if_running_it_gives_its_result() {
    let course = builtin("coaster").unwrap();
    let game = run_of(course.clone());
    let attempt = Attempt::of(&game).unwrap();
    let code = write(&course, Some(attempt.clone())).unwrap();
    assert_eq!(
        read(&code).unwrap().feat,
        game.ghost(SeatId::FIRST).cloned().map(Feat::Run)
    );
    assert!(code.len() < 1000, "{}", code.len());

    let forged = |change: fn(&mut u32, &mut Vec<(u32, Entry)>)| {
        let mut attempt = attempt.clone();
        if let Attempt::Run {
            ticks, commands, ..
        } = &mut attempt
        {
            change(ticks, commands);
        }
        attempt.verify(&course)
    };
    assert_eq!(forged(|ticks, _| *ticks -= 1), Err(CodeError::Untrue));
    assert_eq!(
        forged(|_, commands| commands.truncate(9)),
        Err(CodeError::Untrue)
    );
    let outcome = forged(|_, commands| {
        let jump = Placement {
            car: 0,
            position: glam::Vec3::Z,
            velocity: glam::Vec3::ZERO,
            mass: None,
            coast: false,
        };
        commands.push((u32::MAX, Entry::of(Order::Place(jump))));
    });
    assert_eq!(outcome, Err(CodeError::Untrue));
    let outcome = forged(|_, commands| {
        commands.push((0, Entry::of(Order::Command(SeatId(3), Command::Dash))))
    });
    assert_eq!(outcome, Err(CodeError::Untrue));

    let table = builtin("sitter").unwrap();
    let shot = |turn: f32| {
        Attempt::Shots(vec![[
            table.solution[0].heading.to_degrees() + turn,
            table.solution[0].power,
        ]])
    };
    assert_eq!(shot(0.0).verify(&table), Ok(Feat::Shots(1)));
    assert_eq!(
        [90.0, f32::NAN].map(|it| shot(it).verify(&table).is_err()),
        [true; 2]
    );
}
