//! The audio session, heat and Low Power Mode. Both objects used here are safe on any thread.

use objc2::rc::autoreleasepool;
use objc2_avf_audio::{AVAudioSession, AVAudioSessionCategoryAmbient};
use objc2_foundation::{NSProcessInfo, NSProcessInfoThermalState};

use crate::app::{Conditions, Heat};
use crate::platform::system::{Failure, Services};

pub struct IosServices;

impl Services for IosServices {
    /// An interruption leaves the session inactive, and a reset of the media services loses its
    /// category. Ambient obeys the silent switch, and lets the player's own music go on.
    fn prepare_sound(&self) -> Result<(), Failure> {
        // SAFETY: the category is a constant of the framework.
        autoreleasepool(|_| unsafe {
            let session = AVAudioSession::sharedInstance();
            // cpal takes word of a new category for the death of its stream.
            if let Some(ambient) = AVAudioSessionCategoryAmbient
                && *session.category() != *ambient
            {
                session.setCategory_error(ambient)?;
            }
            Ok(session.setActive_error(true)?)
        })
    }

    fn conditions(&self) -> Option<Conditions> {
        autoreleasepool(|_| {
            let process = NSProcessInfo::processInfo();
            Some(Conditions {
                heat: match process.thermalState() {
                    NSProcessInfoThermalState::Nominal => Heat::Cool,
                    NSProcessInfoThermalState::Fair => Heat::Warm,
                    _ => Heat::Hot,
                },
                low_power: process.isLowPowerModeEnabled(),
                // SAFETY: it only reads a property.
                other_music: unsafe {
                    AVAudioSession::sharedInstance().secondaryAudioShouldBeSilencedHint()
                },
            })
        })
    }
}
