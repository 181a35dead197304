//! Turns what happens in a match into sounds and pulses for the host to play.

use std::collections::VecDeque;

use glam::Vec3;

use super::settings::Settings;
use crate::audio::{Cue, Music, Sound};
use crate::game::{Bonus, Clock, Event, Horn, ItemKind, Kind, Species, Viewer};
use crate::physics::{self, BodyId, TOP_SPEED};
use crate::scene::Camera;

/// Cues that wait for the host. A pile-up's surplus is dropped.
const MAX_CUES: usize = 128;
/// The speed of a collision, in metres a second, that sounds and feels the hardest.
const HARDEST: f32 = 10.0;
/// Metres from the player at which a sound has half its strength.
const EARSHOT: f32 = 12.0;
/// How loud other cars are beside the player's, so that the player's own hits stand out.
const BYSTANDER_LEVEL: f32 = 0.4;
/// Seconds left on the clock at which the band speeds up.
const FINALE_SECONDS: f32 = 15.0;
/// The weakest knock that is felt.
const FAINTEST_PULSE: f32 = 0.12;

pub struct Feedback {
    cues: VecDeque<Cue>,
    /// The strongest pulse since the host last asked.
    pulse: Option<f32>,
    /// The lasting cues as they were last sent.
    sent: [Option<Cue>; 4],
}

impl Feedback {
    pub fn new() -> Self {
        Self {
            cues: VecDeque::with_capacity(2 * MAX_CUES),
            pulse: None,
            sent: [None; 4],
        }
    }

    pub fn next_cue(&mut self) -> Option<Cue> {
        self.cues.pop_front()
    }

    pub fn take_pulse(&mut self) -> Option<f32> {
        self.pulse.take()
    }

    pub fn play(&mut self, cue: impl Into<Cue>) {
        if self.cues.len() < MAX_CUES {
            self.cues.push_back(cue.into());
        }
    }

    pub fn pulse(&mut self, strength: f32) {
        if strength >= FAINTEST_PULSE {
            self.pulse = Some(strength.min(1.0).max(self.pulse.unwrap_or(0.0)));
        }
    }

    pub fn sound_horn(&mut self, horn: Horn) {
        self.play(match horn {
            Horn::Beep => Sound::Beep,
            Horn::Bicycle => Sound::Bicycle,
            Horn::Duck => Sound::Duck,
            Horn::Cuckoo => Sound::Cuckoo,
            Horn::Whistle => Sound::Whistle,
            Horn::Klaxon => Sound::Klaxon,
            Horn::Foghorn => Sound::Foghorn,
            Horn::Fanfare => Sound::Fanfare,
        });
    }

    /// Sends whichever lasting sounds have changed. `game` is the match under way, if one is.
    pub fn sustain(&mut self, settings: &Settings, game: Option<Viewer>, music: Music) {
        let status = game.map(Viewer::status).unwrap_or_default();
        let finale = matches!(status.clock, Clock::Left(left) if left < FINALE_SECONDS);
        let player = game.map(|game| &game.simulation().actors()[game.car()]);
        let gains = settings.gains();
        let lasting = [
            Cue::Levels {
                music: gains[0],
                effects: gains[1],
            },
            Cue::Music(if finale && music == Music::Play {
                Music::Finale
            } else {
                music
            }),
            Cue::Motor {
                speed: status.speed / TOP_SPEED,
            },
            Cue::Crackle {
                level: player.map_or(0.0, |car| car.charge.max(car.is_live().into())),
            },
        ];
        for (sent, cue) in self.sent.iter_mut().zip(lasting) {
            if *sent != Some(cue) && self.cues.len() < 2 * MAX_CUES {
                self.cues.push_back(*sent.insert(cue));
            }
        }
    }

    /// Answers the events of the latest tick.
    pub fn observe(&mut self, game: Viewer, camera: &Camera, horn: Option<Horn>) {
        let position = |body: BodyId| game.world().bodies[body].position;
        for event in game.events() {
            if let Some(horn) = horn.filter(|_| is_triumph(event, game)) {
                self.sound_horn(horn);
            }
            let Some((sound, force)) = sound_of(event, game) else {
                continue;
            };
            let own = event.cars().any(|car| game.is_ours(car));
            let source = event.cars().next().map(position);
            let distance = source
                .filter(|_| !game.is_shared())
                .map_or(0.0, |at| at.distance(position(game.car())));
            let minor = source.is_some() && !own && !sound.is_some_and(is_news);
            let share = if minor { BYSTANDER_LEVEL } else { 1.0 };
            let strength = share * force.min(1.0) / (1.0 + (distance / EARSHOT).powi(2));
            let pan = source.map_or(0.0, |at| pan(camera, at));
            self.play(match sound {
                Some(sound) => Cue::Effect {
                    sound,
                    strength,
                    pan,
                },
                None => Cue::Impact {
                    strength,
                    pan,
                    chain: chain_of(event, game),
                },
            });
            if own && sound.is_none_or(is_felt) {
                self.pulse(force);
            }
        }
    }
}

/// Whether the player has something to sound a horn about.
fn is_triumph(event: &Event, game: Viewer) -> bool {
    match *event {
        Event::KnockedOut { car, by, .. } => {
            by == Some(game.car()) && !game.actors()[car].is_small()
        }
        Event::Goal { by, .. } => by == Some(game.car()),
        Event::LivewireTaken { to, .. } => to == game.car(),
        Event::Scored {
            car,
            bonus: Bonus::Sunk | Bonus::Penned,
            ..
        } => car == game.car(),
        Event::Countdown { seconds } => seconds == 0,
        _ => false,
    }
}

fn pan(camera: &Camera, point: Vec3) -> f32 {
    let clip = camera.view_projection * point.extend(1.0);
    (clip.x / clip.w.abs().max(1.0)).clamp(-1.0, 1.0)
}

/// Whether a sound matters to the player whoever makes it.
fn is_news(sound: Sound) -> bool {
    use Sound::*;
    matches!(
        sound,
        WindUp | Rhino | KnockOut | Goal | Zap | Penned | Pocket
    )
}

fn is_felt(sound: Sound) -> bool {
    use Sound::*;
    matches!(
        sound,
        Wall | Rail | Bumper | Land | Dash | Parry | KnockOut | Zap | Puck | Goal | Pocket
    )
}

/// The hits that came just before this one in a chain.
fn chain_of(hit: &Event, game: Viewer) -> u8 {
    let chain = game.events().iter().find_map(|event| match *event {
        Event::Struck { victim, chain, .. } if hit.cars().any(|car| car == victim) => Some(chain),
        _ => None,
    });
    chain.unwrap_or(1).saturating_sub(1)
}

/// What an event sounds like and how hard, from 0 to about 1. No sound means two cars meeting.
fn sound_of(event: &Event, game: Viewer) -> Option<(Option<Sound>, f32)> {
    let own = |car: BodyId| game.is_ours(car);
    let sound = match *event {
        Event::Physics(physical) => return sound_of_contact(physical, game),
        Event::WoundUp { car } => voice(game.actors()[car].kind).unwrap_or(Sound::WindUp),
        Event::Dashed { .. } => Sound::Dash,
        Event::Cushioned { count, .. } => {
            return Some((Some(Sound::Bumper), 0.55 + 0.15 * f32::from(count)));
        }
        Event::Braced { .. } => Sound::Brace,
        Event::Parried { .. } => Sound::Parry,
        Event::KnockedOut { car, .. } if game.actors()[car].is_small() => Sound::Squash,
        Event::Respawned { car }
            if game.actors()[car].is_small() || game.actors()[car].is_ball() =>
        {
            return None;
        }
        Event::PickedUp { .. } => Sound::Pickup,
        Event::Blast { reach, .. } => return Some((Some(Sound::Blast), 0.3 + 0.2 * reach)),
        Event::Sparked { .. } => return Some((Some(Sound::Zap), 0.4)),
        Event::Tripped {
            trap: ItemKind::Oil,
            ..
        } => Sound::Scrape,
        Event::Tripped { .. } => Sound::Bumper,
        Event::Storm => Sound::Warning,
        Event::KnockedOut { .. } => Sound::KnockOut,
        Event::Respawned { .. } => Sound::Respawn,
        Event::Scored {
            car,
            bonus: Bonus::Hit,
            ..
        } if own(car) => Sound::Score,
        Event::Scored { car, .. } if own(car) => Sound::Bonus,
        Event::LivewireTaken { .. } => Sound::Zap,
        Event::Goal { .. } => Sound::Goal,
        Event::Pocketed { .. } => Sound::Pocket,
        Event::Fouled { .. } => Sound::Denied,
        Event::Penned { .. } => Sound::Penned,
        Event::Squashed { .. } => Sound::Squash,
        Event::ExitOpened => Sound::Unlock,
        Event::Checkpoint { car, .. } if own(car) => Sound::Checkpoint,
        Event::BlockCracked { .. } => return Some((Some(Sound::Crack), 0.5)),
        Event::BlockBroke { .. } => return Some((Some(Sound::Break), 0.7)),
        Event::FloorWarning | Event::TimeRunningOut { .. } => Sound::Warning,
        Event::Countdown { seconds: 0 } => Sound::Go,
        Event::Countdown { .. } => Sound::Count,
        Event::Ended if game.is_shared() || game.scorecard().is_some_and(|card| card.won) => {
            Sound::Win
        }
        Event::Ended => Sound::Lose,
        _ => return None,
    };
    Some((Some(sound), 1.0))
}

fn sound_of_contact(event: physics::Event, game: Viewer) -> Option<(Option<Sound>, f32)> {
    use physics::Event::*;
    let (sound, speed) = match event {
        Hit {
            bodies, impulse, ..
        } => {
            let other = bodies
                .into_iter()
                .find_map(|body| voice(game.actors()[body].kind));
            // Between equal cars of unit mass, the impulse is the closing speed.
            return Some((other, impulse / HARDEST));
        }
        WallHit { speed, .. } => (Sound::Wall, speed),
        RailHit { speed, .. } => (Sound::Rail, speed),
        Scrape { speed, .. } => (Sound::Scrape, speed),
        Landed { speed, .. } => (Sound::Land, speed),
        Stepped { .. } => (Sound::Land, HARDEST / 4.0),
        BumperHit { .. } => (Sound::Bumper, HARDEST),
        Boosted { .. } => (Sound::Boost, HARDEST),
        Fell { .. } if game.arena().water.is_some() => (Sound::Splash, HARDEST),
        Fell { .. } => (Sound::Fall, HARDEST),
        ZoneEnter { .. } | ZoneExit { .. } => return None,
    };
    Some((Some(sound), speed / HARDEST))
}

/// The noise that anything but a car makes.
fn voice(kind: Kind) -> Option<Sound> {
    Some(match kind {
        Kind::Car(_) => return None,
        Kind::Puck => Sound::Puck,
        Kind::Animal(Species::Monkey) => Sound::Monkey,
        Kind::Animal(Species::Lion) => Sound::Lion,
        Kind::Animal(Species::Rhino) => Sound::Rhino,
        Kind::Animal(Species::Camel) => Sound::Camel,
        Kind::Animal(Species::Locust) => Sound::Squash,
    })
}
