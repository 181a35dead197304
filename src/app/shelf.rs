//! The player's arenas: those that they made, and those that they were sent.

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::rc::Rc;
use std::sync::Arc;

use super::saves::Saves;
use super::saves::formats::{KeptArena, MADE};
use crate::arena::{self, Arena};
use crate::editor::{Design, Gravity};
use crate::game::ModeId;
use crate::game::codes::{self, Feat};
use crate::ui::Id;

pub const MOST_WORKS: u8 = Id::MOST_NUMBERED as u8;

#[derive(Clone)]
pub struct Work {
    /// Names its file, and stays the same while others come and go.
    pub number: u8,
    serial: u32,
    pub design: Rc<Design>,
    /// As a code.
    pub challenge: Option<String>,
    feat: OnceCell<Option<Feat>>,
}

impl Work {
    /// What it goes by wherever a shipped arena has an id.
    pub fn id(&self) -> String {
        format!("own-{}", self.number)
    }

    /// The result to beat, which is run again when it is first asked for.
    pub fn feat(&self) -> Option<&Feat> {
        self.feat
            .get_or_init(|| codes::read(self.challenge.as_ref()?).ok()?.feat)
            .as_ref()
    }

    pub fn playable(&self) -> Option<&Arc<Arena>> {
        self.design.verdict().fit_for(Gravity::Playing)
    }

    fn kept(&self) -> KeptArena {
        KeptArena {
            serial: self.serial,
            text: self.design.text.clone(),
            challenge: self.challenge.clone(),
        }
    }
}

#[derive(Default)]
pub struct Shelf {
    /// The newest first. It is empty until it has been refreshed.
    pub works: Vec<Work>,
    /// The last one to be deleted, while that can be undone.
    pub binned: Option<Work>,
}

impl Shelf {
    pub fn refresh(&mut self, saves: &mut Saves) {
        let read = |(
            number,
            KeptArena {
                serial,
                text,
                challenge,
            },
        ): (u8, KeptArena)| {
            let known = self
                .work(number)
                .filter(|it| it.design.text == text && it.challenge == challenge);
            let parsed = || {
                Some(Work {
                    number,
                    serial,
                    design: Rc::new(Design::parse(text).ok()?),
                    challenge,
                    feat: OnceCell::new(),
                })
            };
            known.cloned().or_else(parsed)
        };
        self.works = saves
            .list(&MADE, MOST_WORKS)
            .into_iter()
            .filter_map(read)
            .collect();
        self.works.sort_by_key(|it| Reverse(it.serial));
    }

    pub fn work(&self, number: u8) -> Option<&Work> {
        self.works.iter().find(|it| it.number == number)
    }

    pub fn find(&self, id: &str) -> Option<&Work> {
        self.work(id.strip_prefix("own-")?.parse().ok()?)
    }

    /// A shipped arena, or one of the player's that can be played.
    pub fn arena(&self, id: &str) -> Option<Arc<Arena>> {
        self.find(id)
            .map_or_else(|| arena::builtin(id), |it| it.playable().cloned())
    }

    /// The ids of the arenas that list a mode: the shipped ones, and then the player's.
    pub fn ids_for(&self, mode: ModeId) -> Vec<String> {
        let lists = |it: &&Work| match mode.is_contest() {
            _ if it.challenge.is_some() => false,
            true => it.design.modes().any(|listed| listed == mode),
            false => it.design.modes().all(|listed| listed != ModeId::Trickshot),
        };
        mode.arenas()
            .map(str::to_owned)
            .chain(self.works.iter().filter(lists).map(Work::id))
            .collect()
    }

    /// Gives its number, unless the shelf is full. It never takes the place of another.
    pub fn add(
        &mut self,
        saves: &mut Saves,
        design: Rc<Design>,
        challenge: Option<String>,
    ) -> Option<u8> {
        self.refresh(saves);
        let serial = self
            .works
            .first()
            .map_or(0, |it| it.serial.saturating_add(1));
        self.shelve(
            saves,
            Work {
                number: 0,
                serial,
                design,
                challenge,
                feat: OnceCell::new(),
            },
        )
    }

    /// The same under a name that no other has.
    pub fn add_copy(&mut self, saves: &mut Saves, design: &Design, name: &str) -> Option<u8> {
        self.refresh(saves);
        let stem = name
            .rsplit_once(' ')
            .filter(|it| it.1.parse::<u8>().is_ok())
            .map_or(name, |it| it.0);
        let stem: String = stem.chars().take(60).collect();
        let names =
            std::iter::once(name.to_owned()).chain((2..).map(|count| format!("{stem} {count}")));
        let name = names
            .into_iter()
            .find(|name| self.works.iter().all(|it| it.design.name() != name))?;
        self.add(
            saves,
            Rc::new(design.changed(|it| *it.name.get_mut() = name).ok()?),
            None,
        )
    }

    pub fn replace(&mut self, saves: &mut Saves, number: u8, design: &Rc<Design>) {
        if let Some(work) = self
            .works
            .iter_mut()
            .find(|it| it.number == number && !Rc::ptr_eq(&it.design, design))
        {
            work.design = Rc::clone(design);
            saves.replace(&MADE, number, Some(&work.kept()));
        }
    }

    pub fn delete(&mut self, saves: &mut Saves, number: u8) {
        self.binned = self.works.extract_if(.., |it| it.number == number).next();
        saves.replace(&MADE, number, None);
    }

    /// Says whether there was room for it.
    pub fn undo_delete(&mut self, saves: &mut Saves) -> bool {
        let is_back = self
            .binned
            .clone()
            .is_some_and(|it| self.shelve(saves, it).is_some());
        self.binned.take_if(|_| is_back).is_some()
    }

    fn shelve(&mut self, saves: &mut Saves, mut work: Work) -> Option<u8> {
        work.number = saves.add(&MADE, MOST_WORKS, &work.kept())?;
        let number = work.number;
        self.works.insert(
            self.works.partition_point(|it| it.serial > work.serial),
            work,
        );
        Some(number)
    }
}
