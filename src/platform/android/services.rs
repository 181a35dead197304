//! Heat, the battery saver and other apps' music, from Android's system services.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use winit::platform::android::activity::AndroidApp;

use super::java;
use crate::app::{Conditions, Heat};
use crate::platform::other_music::OtherMusic;
use crate::platform::system::{Failure, Services};

/// `PowerManager.THERMAL_STATUS_LIGHT` and `THERMAL_STATUS_SEVERE`.
const THROTTLED_LIGHTLY: i32 = 1;
const THROTTLED_SEVERELY: i32 = 3;

pub struct AndroidServices {
    app: AndroidApp,
    music: Mutex<OtherMusic>,
}

impl AndroidServices {
    pub fn new(app: AndroidApp) -> Self {
        Self {
            app,
            music: Mutex::default(),
        }
    }

    fn music(&self) -> MutexGuard<'_, OtherMusic> {
        self.music.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Services for AndroidServices {
    fn prepare_sound(&self) -> Result<(), Failure> {
        let is_active = java::call(&self.app, "listen for music", java::is_music_active);
        self.music()
            .before_opening(is_active == Some(true), Instant::now());
        Ok(())
    }

    fn conditions(&self) -> Option<Conditions> {
        let app = &self.app;
        let players = || java::call(app, "count players", java::active_players).unwrap_or(0);
        let saving = java::call(app, "read the battery saver", java::is_saving_power);
        Some(Conditions {
            heat: match java::call(app, "read the heat", java::thermal_status) {
                Some(THROTTLED_SEVERELY..) => Heat::Hot,
                Some(THROTTLED_LIGHTLY..) => Heat::Warm,
                _ => Heat::Cool,
            },
            low_power: saving == Some(true),
            other_music: self.music().plays_on(Instant::now(), players),
        })
    }
}
