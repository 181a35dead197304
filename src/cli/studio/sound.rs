//! `sound`: the app's cues go through the game's own mixer and into a WAV file.

use std::fs::File;
use std::io::BufWriter;
use std::mem::discriminant;
use std::path::PathBuf;

use hound::{SampleFormat, WavSpec, WavWriter};

use crate::app::App;
use crate::audio::{Cue, Mixer};
use crate::script::Error;

const FORMAT: WavSpec = WavSpec {
    channels: 2,
    sample_rate: 48_000,
    bits_per_sample: 16,
    sample_format: SampleFormat::Int,
};
/// Seconds. A WAV file counts its bytes in 32 bits, which runs out soon after this.
const LONGEST_TAKE: f64 = 6.0 * 60.0 * 60.0;

#[derive(Default)]
pub struct Soundtrack {
    /// The latest of each kind of cue that lasts, for a take that starts in the middle of play.
    standing: Vec<Cue>,
    take: Option<Take>,
}

struct Take {
    path: PathBuf,
    file: WavWriter<BufWriter<File>>,
    mixer: Mixer,
    seconds: f64,
    samples: Vec<f32>,
}

impl Soundtrack {
    /// Ends any earlier take and starts one.
    pub fn start(&mut self, path: PathBuf) -> Result<(), Error> {
        self.finish()?;
        let file =
            WavWriter::create(&path, FORMAT).map_err(|cause| Error::writing(&path, cause))?;
        let mut mixer = Mixer::new(FORMAT.sample_rate);
        for &cue in &self.standing {
            mixer.play(cue);
        }
        self.take = Some(Take {
            path,
            file,
            mixer,
            seconds: 0.0,
            samples: Vec::new(),
        });
        Ok(())
    }

    /// Takes the cues that the app has given.
    pub fn listen(&mut self, app: &mut App) {
        while let Some(cue) = app.next_cue() {
            if !matches!(cue, Cue::Impact { .. } | Cue::Effect { .. }) {
                self.standing
                    .retain(|old| discriminant(old) != discriminant(&cue));
                self.standing.push(cue);
            }
            if let Some(take) = &mut self.take {
                take.mixer.play(cue);
            }
        }
    }

    /// Mixes the next `seconds` into the take, if there is one.
    pub fn record(&mut self, seconds: f64) -> Result<(), Error> {
        let Some(take) = &mut self.take else {
            return Ok(());
        };
        take.seconds += seconds;
        if take.seconds > LONGEST_TAKE {
            return Err(Error::writing(
                &take.path,
                "a WAV file holds six hours at most",
            ));
        }
        let due = (take.seconds * f64::from(FORMAT.sample_rate)).round() as u32;
        let count = (due - take.file.duration()) * u32::from(FORMAT.channels);
        take.samples.resize(count as usize, 0.0);
        take.mixer.fill(&mut take.samples);
        let mut samples = take
            .samples
            .iter()
            .map(|it| (it * f32::from(i16::MAX)) as i16);
        samples
            .try_for_each(|sample| take.file.write_sample(sample))
            .map_err(|cause| Error::writing(&take.path, cause))
    }

    pub fn finish(&mut self) -> Result<(), Error> {
        self.take.take().map_or(Ok(()), |Take { path, file, .. }| {
            file.finalize()
                .map_err(|cause| Error::writing(&path, cause))
        })
    }
}
