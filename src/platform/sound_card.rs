//! Opens the system's sound output, in a build that has one.

use winit::event_loop::EventLoopProxy;

use super::speaker::Alarm;
use super::system::Failure;
use crate::audio::Feed;

#[cfg(has_speaker)]
pub type Stream = cpal::Stream;
#[cfg(not(has_speaker))]
pub type Stream = std::convert::Infallible;

#[cfg(not(has_speaker))]
pub fn open(_: &mut Feed, _: Alarm, _: EventLoopProxy<()>) -> Result<Stream, Failure> {
    Err("this build lacks the `alsa` feature".into())
}

/// Starts playing `feed`. If the stream dies, it raises `alarm` and wakes the loop.
#[cfg(has_speaker)]
pub fn open(feed: &mut Feed, alarm: Alarm, waker: EventLoopProxy<()>) -> Result<Stream, Failure> {
    use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
    use cpal::{ErrorKind, Sample, SampleFormat};

    // Left to itself, ALSA fills the terminal with complaints when there is no sound card.
    #[cfg(target_os = "linux")]
    alsa::Output::local_error_handler()?;

    let device = cpal::default_host()
        .default_output_device()
        .ok_or("there is no output device")?;
    let offered = device.default_output_config()?;
    let config = offered.config();
    let channels = usize::from(config.channels);
    let mut playback = feed.connect(config.sample_rate);
    let on_error = move |error: cpal::Error| {
        // A stream plays on through these.
        if !matches!(error.kind(), ErrorKind::Xrun | ErrorKind::RealtimeDenied) {
            log::info!("the sound stopped: {error}");
            alarm.0.store(true, std::sync::atomic::Ordering::Relaxed);
            waker.send_event(()).ok();
        }
    };
    let stream = if offered.sample_format() == SampleFormat::I16 {
        let fill =
            move |samples: &mut [i16], _: &_| playback.fill(samples, channels, i16::from_sample);
        device.build_output_stream(config, fill, on_error, None)?
    } else {
        let fill =
            move |samples: &mut [f32], _: &_| playback.fill(samples, channels, f32::from_sample);
        device.build_output_stream(config, fill, on_error, None)?
    };
    stream.play()?;
    Ok(stream)
}
