//! Keeps the app told of the device's conditions, by asking the system now and then.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::system::Services;
use super::worker::{Errand, Worker};
use crate::app::{Conditions, Heat};

const SPACING: Duration = Duration::from_secs(1);

pub struct Survey {
    /// `None` once the system has said that it has nothing to report.
    services: Option<Arc<dyn Services>>,
    asking: Option<Errand<Option<Conditions>>>,
    asked: Option<Instant>,
    told: Option<Conditions>,
}

impl Survey {
    pub fn new(services: Arc<dyn Services>) -> Self {
        Self {
            services: Some(services),
            asking: None,
            asked: None,
            told: None,
        }
    }

    /// Has the next question asked at once.
    pub fn hurry(&mut self) {
        self.asked = None;
    }

    /// When to ask next. While an answer is awaited, the worker will wake the loop.
    pub fn due(&self, now: Instant) -> Option<Instant> {
        (self.services.is_some() && self.asking.is_none())
            .then(|| self.asked.map_or(now, |asked| asked + SPACING))
    }

    /// Asks if it is time to, and says whether it was.
    pub fn ask(&mut self, worker: &Worker, now: Instant) -> bool {
        let is_time = self.due(now).is_some_and(|due| due <= now);
        if is_time && let Some(services) = self.services.clone() {
            self.asking = Some(worker.run(move || services.conditions()));
            self.asked = Some(now);
        }
        is_time
    }

    /// The first answer, and after it any that differs.
    pub fn news(&mut self) -> Option<Conditions> {
        let answer = self.asking.as_ref()?.take()?;
        self.asking = None;
        if answer.is_none() {
            self.services = None;
        }
        let conditions = answer.unwrap_or_default();
        if self.told.replace(conditions) == Some(conditions) {
            return None;
        }
        if conditions.heat > Heat::Cool || conditions.low_power {
            log::info!("the system is holding the game back: {conditions:?}");
        }
        Some(conditions)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;

    use super::*;

    struct Device(Mutex<Option<Conditions>>);

    impl Services for Device {
        fn conditions(&self) -> Option<Conditions> {
            *self.0.lock().unwrap()
        }
    }

    fn poll(survey: &mut Survey, now: Instant) -> Option<Conditions> {
        survey.ask(&Worker::default(), now);
        survey.news()
    }

    #[test]
    fn the_app_is_told_at_the_start_and_then_only_of_changes() {
        let cool = Conditions::default();
        let device = Arc::new(Device(Mutex::new(Some(cool))));
        let (mut survey, start) = (Survey::new(device.clone()), Instant::now());
        assert_eq!(poll(&mut survey, start), Some(cool));
        assert_eq!(poll(&mut survey, start + SPACING), None);

        let hot = Conditions {
            heat: Heat::Hot,
            ..cool
        };
        *device.0.lock().unwrap() = Some(hot);
        assert_eq!(poll(&mut survey, start + SPACING * 3 / 2), None);
        assert_eq!(poll(&mut survey, start + SPACING * 2), Some(hot));

        *device.0.lock().unwrap() = Some(cool);
        survey.hurry();
        assert_eq!(poll(&mut survey, start + SPACING * 2), Some(cool));
    }

    #[test]
    fn a_system_with_nothing_to_report_is_asked_once() {
        let mut survey = Survey::new(Arc::new(Device(Mutex::new(None))));
        let now = Instant::now();
        assert_eq!(poll(&mut survey, now), Some(Conditions::default()));
        assert_eq!(survey.due(now), None);
    }
}
