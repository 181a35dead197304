//! The running record of a match: its orders, packed small, and a hash each second.

use glam::{IVec3, Vec3};
use serde::{Deserialize, Serialize};

use crate::game::field::command::{Command, Order, Placement};
use crate::game::setup::SeatId;
use crate::physics::{TICK_RATE, room_for};

/// Steps to the metre in which points are kept: 2 mm, far finer than a finger.
const STEPS_PER_METRE: f32 = 512.0;
/// Steps in which a power, and each part of a unit direction, is kept.
const STEPS_PER_UNIT: f32 = 4096.0;
/// Room for each seat's orders, in bytes: ten minutes of a finger that never lifts.
const BYTES_PER_SEAT: usize = 288 * 1024;
/// The most that one packed order can take, in bytes.
const LONGEST_ENTRY: usize = 64;
/// Room for checkpoints: an hour's worth.
const CHECKPOINTS: usize = 3600;

/// An order as it is stored. Entries are most of any recording, so they alone are packed by
/// position: add a variant only at the end, and change none.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Entry {
    SteerTo {
        seat: u8,
        steps: [i32; 3],
    },
    Bearing {
        seat: u8,
        steps: [i32; 3],
    },
    Select {
        seat: u8,
        body: usize,
    },
    Slow {
        seat: u8,
    },
    Fast {
        seat: u8,
    },
    Dash {
        seat: u8,
    },
    Brace {
        seat: u8,
    },
    Respawn {
        seat: u8,
    },
    Provoke,
    Place {
        car: usize,
        position: [f32; 3],
        velocity: [f32; 3],
        mass: Option<f32>,
        coast: bool,
    },
    Shoot {
        seat: u8,
        steps: [i32; 3],
    },
    Strike {
        seat: u8,
        steps: u16,
    },
    Undo {
        seat: u8,
    },
    Hint {
        seat: u8,
    },
    StandIn {
        seat: u8,
        is_driving: bool,
    },
}

impl Entry {
    /// Rounds the order. Rounding twice would not give the same again, so only live input comes
    /// through here.
    pub fn of(order: Order) -> Self {
        let round = |vector: Vec3| vector.round().as_ivec3().to_array();
        match order {
            Order::Command(SeatId(seat), command) => match command {
                Command::SteerTo(point) => {
                    let steps = round(point * STEPS_PER_METRE);
                    Self::SteerTo { seat, steps }
                }
                Command::Bearing(way) => {
                    let steps = round(way.normalize_or_zero() * STEPS_PER_UNIT);
                    Self::Bearing { seat, steps }
                }
                Command::Select(body) => Self::Select { seat, body },
                Command::Slow => Self::Slow { seat },
                Command::Fast => Self::Fast { seat },
                Command::Dash => Self::Dash { seat },
                Command::Shoot(way) => {
                    let steps = round(way.normalize_or_zero() * STEPS_PER_UNIT);
                    Self::Shoot { seat, steps }
                }
                Command::Brace => Self::Brace { seat },
                Command::Strike(power) => {
                    let steps = (power * STEPS_PER_UNIT).round() as u16;
                    Self::Strike { seat, steps }
                }
                Command::Undo => Self::Undo { seat },
                Command::Hint => Self::Hint { seat },
                Command::Respawn => Self::Respawn { seat },
            },
            Order::Provoke => Self::Provoke,
            Order::StandIn { seat, is_driving } => Self::StandIn {
                seat: seat.0,
                is_driving,
            },
            Order::Place(placement) => Self::Place {
                car: placement.car,
                position: placement.position.into(),
                velocity: placement.velocity.into(),
                mass: placement.mass,
                coast: placement.coast,
            },
        }
    }

    /// The order as it is obeyed, in play and in a replay alike.
    pub fn order(self) -> Order {
        let vector = |steps: [i32; 3], per_unit: f32| IVec3::from(steps).as_vec3() / per_unit;
        let (seat, command) = match self {
            Self::SteerTo { seat, steps } => {
                (seat, Command::SteerTo(vector(steps, STEPS_PER_METRE)))
            }
            Self::Bearing { seat, steps } => {
                (seat, Command::Bearing(vector(steps, STEPS_PER_UNIT)))
            }
            Self::Select { seat, body } => (seat, Command::Select(body)),
            Self::Slow { seat } => (seat, Command::Slow),
            Self::Fast { seat } => (seat, Command::Fast),
            Self::Dash { seat } => (seat, Command::Dash),
            Self::Shoot { seat, steps } => (seat, Command::Shoot(vector(steps, STEPS_PER_UNIT))),
            Self::Brace { seat } => (seat, Command::Brace),
            Self::Strike { seat, steps } => {
                (seat, Command::Strike(f32::from(steps) / STEPS_PER_UNIT))
            }
            Self::Undo { seat } => (seat, Command::Undo),
            Self::Hint { seat } => (seat, Command::Hint),
            Self::Respawn { seat } => (seat, Command::Respawn),
            Self::Provoke => return Order::Provoke,
            Self::StandIn { seat, is_driving } => {
                return Order::StandIn {
                    seat: SeatId(seat),
                    is_driving,
                };
            }
            Self::Place {
                car,
                position,
                velocity,
                mass,
                coast,
            } => {
                return Order::Place(Placement {
                    car,
                    position: position.into(),
                    velocity: velocity.into(),
                    mass,
                    coast,
                });
            }
        };
        Order::Command(SeatId(seat), command)
    }

    /// Adds it to packed entries, `gap` ticks after the one before.
    pub fn pack(self, gap: u32, entries: &mut Vec<u8>) {
        let mut buffer = [0; LONGEST_ENTRY];
        let packed = postcard::to_slice(&(gap, self), &mut buffer);
        entries.extend_from_slice(packed.expect("the buffer holds the longest entry"));
    }
}

/// A tick, and the hash there. Format 1's hashes covered a layout that has gone, so what is
/// upgraded from it has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    pub tick: u32,
    pub hash: Option<u64>,
}

/// An order, and the tick before which it is obeyed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Timed {
    pub tick: u32,
    pub entry: Entry,
}

impl Timed {
    /// Those of a list that are for this tick, in its order.
    pub fn due(list: &[Self], tick: u32) -> impl Iterator<Item = Entry> {
        list.iter()
            .filter(move |it| it.tick == tick)
            .map(|it| it.entry)
    }
}

/// It is stored as it stands. Its room is set aside at the start; free play can outlast that, and
/// the record then stops.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Journal {
    #[serde(with = "serde_bytes")]
    entries: Vec<u8>,
    latest_tick: u32,
    /// The hash after each whole second.
    checkpoints: Vec<Option<u64>>,
    /// Where the room ran out.
    cut_short: Option<Mark>,
}

impl Journal {
    /// Sets the room aside, so that writing never allocates.
    pub fn make_room(&mut self, seats: usize) {
        room_for(&mut self.entries, seats * BYTES_PER_SEAT);
        room_for(&mut self.checkpoints, CHECKPOINTS);
    }

    pub fn is_full(&self, seats: usize) -> bool {
        self.entries.len() + LONGEST_ENTRY > seats * BYTES_PER_SEAT
            || self.checkpoints.len() >= CHECKPOINTS
    }

    pub fn is_open(&self) -> bool {
        self.cut_short.is_none()
    }

    pub fn close(&mut self, tick: u32, hash: Option<u64>) {
        self.cut_short = Some(Mark { tick, hash });
    }

    pub fn cut_short(&self) -> Option<Mark> {
        self.cut_short
    }

    pub fn write(&mut self, tick: u32, entry: Entry) {
        if self.is_open() {
            entry.pack(tick.saturating_sub(self.latest_tick), &mut self.entries);
            self.latest_tick = tick;
        }
    }

    pub fn write_checkpoint(&mut self, hash: u64) {
        self.checkpoints.push(Some(hash));
    }

    /// The hash written at this tick, if one was.
    pub fn checkpoint(&self, tick: u32) -> Option<u64> {
        let second = (tick / TICK_RATE)
            .checked_sub(1)
            .filter(|_| tick.is_multiple_of(TICK_RATE))?;
        *self.checkpoints.get(second as usize)?
    }

    /// Whether it has just the checkpoints that a recording of this length would have.
    pub fn covers(&self, ticks: u32) -> bool {
        let seconds = (ticks / TICK_RATE) as usize;
        seconds == self.checkpoints.len() && seconds <= CHECKPOINTS
    }

    /// Each order with its tick, or `None` if they cannot all be read.
    pub fn entries(&self) -> Option<Vec<Timed>> {
        let (mut rest, mut tick, mut orders) = (&self.entries[..], 0_u32, Vec::new());
        while !rest.is_empty() {
            let ((gap, entry), after): ((u32, Entry), _) = postcard::take_from_bytes(rest).ok()?;
            tick = tick.checked_add(gap)?;
            orders.push(Timed { tick, entry });
            rest = after;
        }
        Some(orders)
    }
}
