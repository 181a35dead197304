use std::f32::consts::TAU;

use super::master::CEILING;
use super::*;

const RATE: u32 = 24_000;

fn render(mixer: &mut Mixer, seconds: f32) -> Vec<f32> {
    let mut samples = vec![0.0; 2 * (seconds * RATE as f32) as usize];
    mixer.fill(&mut samples);
    samples
}

fn listen(cues: &[Cue], seconds: f32) -> Vec<f32> {
    let mut mixer = Mixer::new(RATE);
    cues.iter().for_each(|cue| mixer.play(*cue));
    render(&mut mixer, seconds)
}

fn channel(samples: &[f32], index: usize) -> Vec<f32> {
    samples.iter().skip(index).step_by(2).copied().collect()
}

fn peak(samples: &[f32]) -> f32 {
    assert!(samples.iter().all(|sample| sample.is_finite()));
    samples
        .iter()
        .fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn rms(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

/// The strongest frequency in the left channel, to the nearest 5 Hz, up to 1 kHz.
fn pitch(samples: &[f32]) -> f32 {
    let left = channel(samples, 0);
    let power = |hertz: f32| {
        let phase = |index| glam::Vec2::from_angle(TAU * hertz * index as f32 / RATE as f32);
        let terms = left
            .iter()
            .enumerate()
            .map(|(index, sample)| phase(index) * *sample);
        terms.sum::<glam::Vec2>().length()
    };
    let spectrum = (10..200)
        .map(|step| step as f32 * 5.0)
        .map(|hertz| (hertz, power(hertz)));
    spectrum.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap().0
}

fn hit(strength: f32, pan: f32, chain: u8) -> Cue {
    Cue::Impact {
        strength,
        pan,
        chain,
    }
}

#[test]
fn every_sound_is_audible_needs_no_limiting_and_ends_in_true_silence() {
    for (index, (sound, _)) in patches::LAYERS.into_iter().enumerate() {
        assert_eq!(sound as usize, index, "{sound:?} is out of order");
        let samples = listen(&[sound.into()], 5.0);
        assert!(
            (0.05..CEILING).contains(&peak(&samples)),
            "{sound:?}: {}",
            peak(&samples)
        );
        assert_eq!(peak(&samples[samples.len() - 100..]), 0.0, "{sound:?}");
    }
}

#[test]
fn a_thousand_car_pile_up_never_clips_and_is_not_squashed_flat() {
    let mut mixer = Mixer::new(RATE);
    let mut chance = synth::Hiss::default();
    mixer.play(Cue::Music(Music::Finale));
    mixer.play(Cue::Motor { speed: 1.0 });
    mixer.play(Cue::Crackle { level: 1.0 });
    let mut samples = Vec::new();
    for _ in 0..180 {
        for car in 0..1000 {
            mixer.play(hit(chance.next().abs(), chance.next(), car as u8));
            mixer.play(patches::LAYERS[car % Sound::COUNT].0.into());
        }
        samples.extend(render(&mut mixer, 1.0 / 60.0));
    }
    assert!(peak(&samples) <= CEILING);
    let flat_top = |run: &[f32]| {
        run[0].abs() > 0.95 * CEILING && run.iter().all(|sample| (sample - run[0]).abs() < 1e-5)
    };
    assert!(!channel(&samples, 0).windows(3).any(flat_top));
    assert!(
        (0.1..CEILING / 2.5).contains(&rms(&samples)),
        "{}",
        rms(&samples)
    );
}

fn connect(feed: &mut Feed) -> Playback {
    let (playback, line) = Playback::new(RATE);
    feed.connect(line);
    playback
}

#[test]
fn the_devices_callback_allocates_nothing() {
    let mut feed = Feed::default();
    let mut playback = connect(&mut feed);
    let mut samples = vec![0.0; 2 * RATE as usize];
    let counted = allocation_counter::measure(|| {
        for music in [Music::Menu, Music::Play, Music::Off, Music::Finale] {
            feed.send(Cue::Music(music));
            feed.send(hit(1.0, 0.0, 3));
            patches::LAYERS
                .iter()
                .for_each(|(sound, _)| feed.send((*sound).into()));
            playback.fill(&mut samples, 2, |sample| sample);
        }
    });
    assert_eq!(counted.count_total, 0);
    assert!(peak(&samples) > 0.5);
}

#[test]
fn a_harder_hit_is_louder() {
    let loudness = [0.0, 0.3, 0.6, 1.0].map(|strength| rms(&listen(&[hit(strength, 0.0, 0)], 0.3)));
    assert!(
        loudness.windows(2).all(|pair| pair[1] > pair[0] * 1.3),
        "{loudness:?}"
    );
}

#[test]
fn a_hard_hit_is_heard_straight_after_a_soft_one_but_its_twin_is_not() {
    let soft = hit(0.1, 0.0, 0);
    assert_eq!(listen(&[soft, soft], 0.2), listen(&[soft], 0.2));
    assert!(rms(&listen(&[soft, hit(1.0, 0.0, 0)], 0.2)) > 3.0 * rms(&listen(&[soft], 0.2)));
}

#[test]
fn a_hit_is_heard_on_its_own_side() {
    for (pan, near, far) in [(-1.0, 0, 1), (1.0, 1, 0)] {
        let samples = listen(&[hit(0.5, pan, 0)], 0.2);
        assert!(rms(&channel(&samples, near)) > 3.0 * rms(&channel(&samples, far)));
    }
}

#[test]
fn the_pitch_rises_through_a_chain() {
    let pitches = [0, 2, 5, 200].map(|chain| pitch(&listen(&[hit(0.2, 0.0, chain)], 0.1)));
    assert!(
        pitches.windows(2).all(|pair| pair[1] > pair[0] * 1.15),
        "{pitches:?}"
    );
}

#[test]
fn the_motor_follows_the_speed_and_is_silent_at_rest() {
    let hum = |speed| listen(&[Cue::Motor { speed }], 0.7).split_off(RATE as usize);
    assert_eq!(peak(&hum(0.0)), 0.0);
    assert_eq!(pitch(&hum(0.5)), 160.0);
    assert_eq!(pitch(&hum(1.0)), 250.0);
}

#[test]
fn static_crackles_more_as_it_builds() {
    let [none, some, full] =
        [0.0, 0.3, 1.0].map(|level| rms(&listen(&[Cue::Crackle { level }], 2.0)));
    assert!(
        none == 0.0 && some > 0.0 && full > 2.0 * some,
        "{none} {some} {full}"
    );
}

#[test]
fn each_volume_setting_silences_only_its_own_sounds() {
    for (music, effects) in [(0.0, 1.0), (1.0, 0.0)] {
        for (cue, level) in [
            (Cue::Music(Music::Play), music),
            (Sound::Goal.into(), effects),
        ] {
            let mut mixer = Mixer::new(RATE);
            mixer.play(Cue::Levels { music, effects });
            render(&mut mixer, 0.3);
            mixer.play(cue);
            assert_eq!(peak(&render(&mut mixer, 0.5)) > 0.0, level > 0.0, "{cue:?}");
        }
    }
}

#[test]
fn the_band_plays_the_whole_tune_without_a_gap_and_leaves_room_for_effects() {
    let samples = listen(&[Cue::Music(Music::Finale)], 95.0);
    assert!(peak(&samples) < 0.6 * CEILING, "{}", peak(&samples));
    assert!(
        samples
            .chunks(2 * RATE as usize)
            .all(|second| rms(second) > 0.015)
    );
}

#[test]
fn the_melody_leans_on_notes_of_its_chords() {
    for bar in score::strains().iter().flatten() {
        let longest = bar.melody.iter().flatten().filter(|note| note.quavers > 2);
        for note in longest {
            let in_chord = bar
                .chord
                .iter()
                .any(|semitone| (note.key - semitone) % 12 == 0);
            let flat_ninth = (note.key - bar.chord[0]) % 12 == 1;
            assert!(in_chord || flat_ninth, "{} over {:?}", note.key, bar.chord);
        }
    }
}

#[test]
fn numbers_that_are_not_numbers_do_no_lasting_harm() {
    for bad in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY] {
        let cues = [
            hit(bad, bad, 0),
            Cue::Motor { speed: bad },
            Cue::Crackle { level: bad },
        ];
        assert!(peak(&listen(&cues, 0.2)) <= CEILING);
    }
}

#[test]
fn every_common_sample_rate_is_stable() {
    for rate in [8_000, 44_100, 192_000] {
        let mut mixer = Mixer::new(rate);
        patches::LAYERS
            .iter()
            .for_each(|(sound, _)| mixer.play((*sound).into()));
        let mut samples = vec![0.0; rate as usize];
        mixer.fill(&mut samples);
        assert!((0.1..=CEILING).contains(&peak(&samples)), "{rate}");
    }
}

#[test]
fn a_new_device_resumes_the_music_but_not_the_sounds_that_it_missed() {
    let mut feed = Feed::default();
    feed.send(Cue::Music(Music::Menu));
    feed.send(Sound::Goal.into());
    let mut samples = vec![0.0; RATE as usize];
    connect(&mut feed).fill(&mut samples, 2, |sample| sample);
    assert_eq!(samples, listen(&[Cue::Music(Music::Menu)], 0.5));
}

#[test]
fn a_flood_of_hits_cannot_crowd_out_a_change_of_volume() {
    let mut feed = Feed::default();
    let mut playback = connect(&mut feed);
    feed.send(Cue::Motor { speed: 1.0 });
    (0..10_000).for_each(|_| feed.send(hit(1.0, 0.0, 0)));
    feed.send(Cue::Levels {
        music: 0.0,
        effects: 0.0,
    });
    let mut samples = vec![1.0; 3 * RATE as usize];
    playback.fill(&mut samples, 1, |sample| sample);
    assert_eq!(peak(&samples[samples.len() - 100..]), 0.0);
}

#[test]
fn a_surround_device_plays_through_its_front_pair() {
    let mut feed = Feed::default();
    let mut playback = connect(&mut feed);
    feed.send(Sound::Go.into());
    let mut samples = vec![1.0; 600];
    playback.fill(&mut samples, 6, |sample| sample);
    let front: Vec<f32> = samples
        .chunks(6)
        .flat_map(|frame| [frame[0], frame[1]])
        .collect();
    assert_eq!(front, listen(&[Sound::Go.into()], 0.1)[..200]);
    assert!(samples.chunks(6).all(|frame| peak(&frame[2..]) == 0.0));
}
