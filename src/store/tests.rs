use std::fs;
use std::path::Path;

use tempfile::{TempDir, tempdir};

use super::*;

const SCORE: Slot = Slot::json("score", 1);

fn open(folder: &Path) -> Store {
    Store::open(Some(folder.to_owned()))
}

fn load(folder: &Path) -> (Option<u32>, Option<Notice>) {
    open(folder).load(&SCORE)
}

/// A folder in which each value was saved by a launch of its own.
fn after_saving(values: &[u32]) -> TempDir {
    let folder = tempdir().unwrap();
    for value in values {
        open(folder.path()).save(&SCORE, value);
    }
    folder
}

#[test]
fn a_save_is_there_at_the_next_launch() {
    assert_eq!(load(after_saving(&[]).path()), (None, None));
    assert_eq!(load(after_saving(&[1, 2, 3]).path()), (Some(3), None));
}

#[test]
fn a_load_sees_a_change_at_once_with_or_without_a_folder() {
    let folder = after_saving(&[1]);
    for mut store in [open(folder.path()), Store::open(None)] {
        store.save(&SCORE, &2);
        assert_eq!(store.load(&SCORE), (Some(2), None));
        store.remove(&SCORE);
        assert_eq!(store.load::<u32>(&SCORE), (None, None));
    }
}

#[test]
fn a_removed_save_does_not_come_back_from_the_previous_one() {
    let folder = after_saving(&[1, 2]);
    open(folder.path()).remove(&SCORE);
    assert_eq!(load(folder.path()), (None, None));
}

#[test]
fn every_flipped_bit_and_every_truncation_is_seen_as_damage() {
    for slot in [SCORE, Slot::packed("score", 1)] {
        let good = slot.encode(&1234_u32).unwrap();
        let flipped = (0..good.len() * 8).map(|bit| {
            let mut bytes = good.clone();
            bytes[bit / 8] ^= 1 << (bit % 8);
            bytes
        });
        for bad in flipped.chain((0..good.len()).map(|length| good[..length].to_vec())) {
            let error = slot.decode::<u32>(&bad).unwrap_err();
            assert!(matches!(
                error,
                FormatError::Foreign | FormatError::Checksum
            ));
        }
    }
}

#[test]
fn a_damaged_save_is_kept_and_the_previous_one_is_used() {
    let folder = after_saving(&[1, 2]);
    let file = |name: &str| folder.path().join(name);
    fs::write(file("score.save"), "first").unwrap();
    assert_eq!(load(folder.path()), (Some(1), Some(Notice::Recovered)));
    assert_eq!(load(folder.path()), (Some(1), None));

    fs::write(file("score.previous"), "second").unwrap();
    assert_eq!(load(folder.path()), (None, Some(Notice::Damaged)));
    assert_eq!(fs::read(file("score.damaged-1")).unwrap(), b"first");
    assert_eq!(fs::read(file("score.damaged-2")).unwrap(), b"second");
}

#[test]
fn saving_over_a_damaged_file_keeps_it_and_the_previous_good_save() {
    let folder = after_saving(&[1, 2]);
    let read = |name: &str| fs::read(folder.path().join(name)).unwrap();
    fs::write(folder.path().join("score.save"), "bad").unwrap();
    open(folder.path()).save(&SCORE, &3);
    assert_eq!(SCORE.decode(&read("score.previous")), Ok(1));
    assert_eq!(read("score.damaged-1"), b"bad");
}

#[test]
fn a_save_from_a_newer_version_is_left_untouched() {
    let folder = tempdir().unwrap();
    let newer = Slot::json("score", 2);
    open(folder.path()).save(&newer, &"later");
    assert_eq!(load(folder.path()), (None, Some(Notice::NewerVersion)));
    open(folder.path()).save(&SCORE, &1);
    open(folder.path()).remove(&SCORE);
    let found = open(folder.path()).load(&newer);
    assert_eq!(found, (Some("later".to_owned()), None));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_write_that_cannot_start_is_reported_once_and_made_good_later() {
    let folder = after_saving(&[1]);
    // Permissions do not stop root, so a folder in the way stands in for a read-only one.
    let obstacle = folder.path().join("score.partial");
    fs::create_dir(&obstacle).unwrap();
    let mut store = open(folder.path());
    for (value, notice) in [(2, Some(Notice::WriteFailed)), (3, None)] {
        store.save(&SCORE, &value);
        store.flush();
        assert_eq!(store.take_notice(), notice);
        assert_eq!(load(folder.path()), (Some(1), None));
    }
    fs::remove_dir(obstacle).unwrap();
    store.flush();
    assert_eq!(load(folder.path()), (Some(3), None));
}

#[test]
fn a_kill_between_the_two_renames_costs_only_the_latest_change() {
    let folder = after_saving(&[1, 2]);
    let file = |name: &str| folder.path().join(name);
    fs::write(file("score.partial"), SCORE.encode(&3).unwrap()).unwrap();
    fs::rename(file("score.save"), file("score.previous")).unwrap();
    assert_eq!(load(folder.path()), (Some(2), None));
    open(folder.path()).save(&SCORE, &4);
    assert_eq!(load(folder.path()), (Some(4), None));
}

#[test]
fn a_key_cannot_leave_the_folder_or_collide_with_another() {
    assert_eq!(SCORE.keyed("../É").name(), "score-_2e_2e_2f_c3_89");
    assert_ne!(SCORE.keyed("_2e").name(), SCORE.keyed(".").name());
}

#[test]
fn long_keys_can_be_saved_and_stay_apart() {
    let folder = tempdir().unwrap();
    let slots = ["1", "2"].map(|end| SCORE.keyed(&("É".repeat(300) + end)));
    for (value, slot) in slots.iter().enumerate() {
        open(folder.path()).save(slot, &value);
    }
    assert_eq!(open(folder.path()).load(&slots[0]), (Some(0), None));
}

#[test]
fn a_packed_value_with_a_wild_number_anywhere_in_it_is_refused() {
    type Nested = (u64, Vec<[f32; 2]>, Option<f32>);
    let slot = Slot::packed("match", 1);
    let reopen = |value: &Nested| slot.decode::<Nested>(&slot.encode(value).unwrap());
    let good = (u64::MAX, vec![[-0.0, 1e-40], [0.1, 1e7]], Some(2.0));
    assert_eq!(reopen(&good), Ok(good));
    for wild in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, -1e30] {
        for bad in [(0, vec![[0.0, wild]], None), (0, vec![], Some(wild))] {
            assert!(matches!(reopen(&bad), Err(FormatError::Contents(_))));
        }
    }
}
