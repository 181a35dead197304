//! A fixed number of short-lived things, in which the newest replaces the oldest.

#[derive(Clone, Copy)]
struct Slot<T> {
    item: T,
    born: f64,
    lifetime: f32,
}

/// An item that is still alive.
pub struct Living<'a, T> {
    pub item: &'a T,
    /// Seconds since it was added.
    pub age: f32,
    /// From 0 at its birth to 1 at its end.
    pub progress: f32,
}

/// Items are never updated. What they look like is a function of their age, so they run the same
/// at any frame rate.
pub struct Pool<T> {
    slots: Vec<Slot<T>>,
    capacity: usize,
    oldest: usize,
}

impl<T> Pool<T> {
    pub fn new(capacity: usize) -> Self {
        Self {
            slots: Vec::with_capacity(capacity),
            capacity,
            oldest: 0,
        }
    }

    pub fn add(&mut self, now: f64, lifetime: f32, item: T) {
        let slot = Slot {
            item,
            born: now,
            lifetime,
        };
        if self.slots.len() < self.capacity {
            self.slots.push(slot);
        } else {
            self.slots[self.oldest] = slot;
            self.oldest = (self.oldest + 1) % self.capacity;
        }
    }

    pub fn living(&self, now: f64) -> impl Iterator<Item = Living<'_, T>> {
        self.slots.iter().filter_map(move |slot| {
            let age = (now - slot.born).max(0.0) as f32;
            (age < slot.lifetime).then(|| Living {
                item: &slot.item,
                age,
                progress: age / slot.lifetime,
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_pool_replaces_its_oldest_item_and_items_expire() {
        let mut pool = Pool::new(3);
        for item in 0..5 {
            pool.add(f64::from(item), 10.0, item);
        }
        let alive = |now| {
            pool.living(now)
                .map(|living| *living.item)
                .collect::<Vec<_>>()
        };
        assert_eq!(alive(5.0), [3, 4, 2]);
        assert_eq!(alive(13.5), [4]);
    }
}
