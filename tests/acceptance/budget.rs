//! The budget for a tile-based GPU, with the interface drawn over the scene.

use crate::runner::{Game, read};

#[test]
fn play_and_pause_keep_to_the_budget_in_every_mode() {
    let folder = tempfile::tempdir().unwrap();
    let picture = folder.path().join("frame.png");
    let picture = picture.display();
    let mut game = Game::launch(&["--size", "108x240", "--scale", "0.275"]);
    let matches = [
        "classic rink",
        "knockout pier",
        "livewire pinball",
        "bumperball court",
        "safari reserve",
        "stunt coaster",
        "knockout moon pickups",
        "gauntlet crypt pickups",
        "trickshot grand-finale",
    ];
    for start in matches {
        let playing = game.run(&format!(
            "start {start}\nwait 2\nshot {picture}\nwait 0.5\nshot {picture}\noverdraw {picture}"
        ));
        assert!(
            read::<f64>(&playing["overdraw"]) <= 2.0,
            "{start}: {}",
            playing["overdraw"]
        );
        let paused = game.run(&format!("press pause\nwait 0.5\nshot {picture}"));
        for frame in [&playing["frame"], &paused["frame"]] {
            let limits = [
                ("passes", 2),
                ("draws", 40),
                ("triangles", 100_000),
                ("loads", 0),
                ("created", 0),
            ];
            for (counter, most) in limits {
                assert!(read::<u64>(&frame[counter]) <= most, "{start}: {frame}");
            }
        }
    }
}
