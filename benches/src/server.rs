//! One server thread with 100 rooms of four, on loopback and in real time.

use std::net::TcpListener;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use sparkrink::bench::{Finger, Result, serve};

use crate::HEAP;
use crate::timing::cpu_seconds;

const ROOMS: u32 = 100;
const PLAYERS: u32 = 4;
/// Long enough for most Knockouts to end and start again.
const SECONDS: f64 = 80.0;
const STEERING: Duration = Duration::from_millis(50);

pub fn rooms() -> Result<()> {
    let (listener, is_done) = (TcpListener::bind("127.0.0.1:0")?, AtomicBool::new(false));
    let (address, opened) = (listener.local_addr()?, Instant::now());
    HEAP.reset_peak_usage();
    thread::scope(|scope| {
        let server = scope.spawn(|| {
            let (mut longest, mut served) = (0.0_f64, Ok(()));
            let busy = cpu_seconds(|| {
                served = serve(listener, ROOMS as usize, |gap| {
                    longest = longest.max(gap);
                    is_done.load(Ordering::Relaxed)
                });
            });
            served
                .map(|()| (busy, longest))
                .map_err(|it| it.to_string())
        });
        let slowest = play(address);
        is_done.store(true, Ordering::Relaxed);
        let (busy, longest) = server.join().map_err(|_| "the server panicked")??;
        println!(
            "{ROOMS} rooms of {PLAYERS}: {:.0}% of one core; at most {:.0} ms between turns; the slowest room ran {:.1}% of true time; \
             a peak heap of {:.1} MB, the guests' included",
            100.0 * busy / opened.elapsed().as_secs_f64(),
            1e3 * longest,
            100.0 * slowest? as f64 / (120.0 * SECONDS),
            HEAP.peak_usage() as f64 / 1e6,
        );
        Ok(())
    })
}

/// Gives the ticks of the room that ran the fewest.
fn play(address: std::net::SocketAddr) -> Result<u64> {
    let seats = (0..ROOMS).flat_map(|room| (0..PLAYERS).map(move |place| (room, place)));
    let mut fingers = seats
        .map(|(room, place)| Finger::join(address, room, place))
        .collect::<Result<Vec<_>>>()?;
    let began = Instant::now();
    for round in 1..=(SECONDS / STEERING.as_secs_f64()) as u32 {
        fingers
            .iter_mut()
            .try_for_each(|it| it.play(began.elapsed().as_secs_f64()))?;
        thread::sleep((STEERING * round).saturating_sub(began.elapsed()));
    }
    Ok(fingers.iter().map(|it| it.ticks).min().unwrap_or(0))
}
