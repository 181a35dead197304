//! Prints every figure in `docs/performance.md` but the package's size. Name sections to run only
//! those: `simulation`, `rollback`, `seek`, `frame`, `overlap`, `start`, `match`, `daily`, `heap`, `server`.

mod frame;
mod rivals;
mod rollback;
mod seek;
mod server;
mod simulation;
mod timing;

use peak_alloc::PeakAlloc;
use sparkrink::bench::Result;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

type Section = fn() -> Result<()>;

/// `start` goes first, while nothing has been parsed or cached.
const SECTIONS: [(&str, Section); 10] = [
    ("start", frame::start),
    ("match", frame::match_start),
    ("daily", frame::daily),
    ("simulation", simulation::compare),
    ("rollback", rollback::measure),
    ("seek", seek::measure),
    ("frame", frame::frames),
    ("overlap", frame::overlap),
    ("heap", frame::heap),
    ("server", server::rooms),
];

fn main() -> Result<()> {
    let wanted: Vec<String> = std::env::args().skip(1).collect();
    if let Some(unknown) = wanted
        .iter()
        .find(|name| SECTIONS.iter().all(|(known, _)| known != name))
    {
        return Err(format!("there is no section {unknown}").into());
    }
    for (name, run) in SECTIONS {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            println!("\n== {name}");
            run()?;
        }
    }
    Ok(())
}
