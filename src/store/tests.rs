use std::fs;
use std::path::Path;

use tempfile::{TempDir, tempdir};

use super::slot::FormatError;
use super::*;
use crate::disk;

const SCORE: Slot<u32> = Slot::json("score", &[]);
const BEST: Slot<u32> = Slot::json("score", &[]).keeping_best(u32::max);

fn open(folder: &Path) -> Store {
    Store::new(disk::storage(Some(folder.to_owned())))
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
    for mut store in [open(folder.path()), Store::new(disk::storage(None))] {
        store.save(&SCORE, &2);
        assert_eq!(store.load(&SCORE), (Some(2), None));
        store.remove(&SCORE);
        assert_eq!(store.load(&SCORE), (None, None));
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
    for slot in [SCORE, Slot::cbor("score", &[])] {
        let good = slot.encode(&1234_u32).unwrap();
        let flipped = (0..good.len() * 8).map(|bit| {
            let mut bytes = good.clone();
            bytes[bit / 8] ^= 1 << (bit % 8);
            bytes
        });
        for bad in flipped.chain((0..good.len()).map(|length| good[..length].to_vec())) {
            let error = slot.decode(&bad).unwrap_err();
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
    let newer = Slot::json("score", &[|old| Ok(old.into())]);
    open(folder.path()).save(&newer, &"later".to_owned());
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
    for (value, slot) in (0..).zip(&slots) {
        open(folder.path()).save(slot, &value);
    }
    assert_eq!(open(folder.path()).load(&slots[0]), (Some(0), None));
}

#[test]
fn an_old_save_goes_through_each_upgrade_after_its_own_version() {
    fn append<const DIGIT: u8>(old: &[u8]) -> Result<Vec<u8>, Box<dyn std::error::Error>> {
        Ok([old, &[b'0' + DIGIT]].concat())
    }
    const UPGRADES: [slot::Upgrade; 2] = [append::<2>, append::<3>];
    let version = |number: usize| Slot::<u32>::json("score", &UPGRADES[..number - 1]);
    let read = [1, 2, 3].map(|old| version(3).decode(&version(old).encode(&7).unwrap()));
    assert_eq!(read, [Ok(723), Ok(73), Ok(7)]);
}

#[test]
fn a_best_is_not_lost_to_a_write_whoever_stored_it_and_in_either_copy() {
    for others in [[9, 2], [2, 9]] {
        let folder = after_saving(&[1]);
        let mut store = open(folder.path());
        assert_eq!(store.load(&BEST), (Some(1), None));
        for value in others {
            open(folder.path()).save(&SCORE, &value);
        }
        store.save(&BEST, &5);
        store.flush();
        assert_eq!(
            [load(folder.path()), store.load(&BEST)],
            [(Some(9), None); 2]
        );
    }
}

#[test]
fn a_best_that_cannot_be_read_is_not_replaced_until_it_can() {
    let folder = after_saving(&[9]);
    let [file, away] = ["score.save", "away"].map(|name| folder.path().join(name));
    fs::rename(&file, &away).unwrap();
    fs::create_dir(&file).unwrap();
    let mut store = open(folder.path());
    assert_eq!(store.load(&BEST), (None, Some(Notice::Unreadable)));
    store.save(&BEST, &5);
    store.flush();
    assert_eq!(store.take_notice(), Some(Notice::WriteFailed));

    fs::remove_dir(&file).unwrap();
    fs::rename(away, file).unwrap();
    drop(store);
    assert_eq!(load(folder.path()), (Some(9), None));
}

#[test]
fn two_processes_that_save_at_once_lose_nothing_of_each_others() {
    const BITS: Slot<u64> = Slot::json("bits", &[]).keeping_best(|a, b| a | b);
    let folder = tempdir().unwrap();
    std::thread::scope(|scope| {
        for half in [0..16, 16..32] {
            scope.spawn(|| half.for_each(|bit| open(folder.path()).save(&BITS, &(1 << bit))));
        }
    });
    assert_eq!(open(folder.path()).load(&BITS).0, Some(u32::MAX.into()));
}
