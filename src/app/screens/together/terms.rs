//! What a party will play, chosen over a preview.

use crate::app::model::Model;
use crate::app::screens::parts;
use crate::app::screens::screen::{Screen, Transition};
use crate::app::way::Way;
use crate::game::party::{MODES, MOST_PLAYERS, Made, Terms};
use crate::game::{Difficulty, Setup};
use crate::ui::{Area, Colour, Icon, Id, Interface, Side};

/// The names of the steppers.
const MODE: &str = "mode";
const ARENA: &str = "arena";
const RIVALS: &str = "rivals";
const DIFFICULTY: &str = "difficulty";
const SHORT: Id = Id::new("short-rounds");

pub struct Choices;

impl Screen for Choices {
    fn name(&self) -> &'static str {
        "terms"
    }

    fn describe(&self, ui: &mut Interface, model: &Model) {
        let (party, (_, body)) = (
            model.together.party(),
            parts::page(ui, "button-terms", Colour::PINK),
        );
        let (terms, heights) = (
            &party.terms,
            [2, 3].map(|rows| Area::span(rows, parts::STEPPER)),
        );
        let [first, second] = parts::flanks(ui, body, [280.0; 2], heights);
        let first = first.edge(Side::Top, heights[0]);
        let dials = [
            (MODE, ui.words.say(format_args!("mode-{}", terms.mode.id()))),
            (ARENA, parts::venue(ui, terms)),
            (
                RIVALS,
                ui.words
                    .fill("rivals-count", &parts::count(party.rivals() as f64)),
            ),
            (
                DIFFICULTY,
                ui.words
                    .say(format_args!("difficulty-{}", terms.difficulty.id())),
            ),
        ];
        let mut rows = first.grid(1, 2).chain(second.grid(1, 3));
        for ((dial, value), row) in dials.into_iter().zip(&mut rows) {
            let note = ui.words.say(dial);
            parts::stepper(ui, row, dial, &value, &note);
        }
        let switches = [
            (parts::PICKUPS, Icon::Magnet, terms.pickups),
            (SHORT, Icon::Clock, terms.is_short),
        ];
        for ((id, icon, on), area) in switches.into_iter().zip(rows.flat_map(|it| it.grid(2, 1))) {
            parts::switch(ui, id, icon, on, area);
        }
    }

    fn advance(&mut self, _dt: f32, model: &mut Model) -> Transition {
        preview(model);
        if model.together.is_in_charge() {
            Transition::Stay
        } else {
            Transition::Pop
        }
    }

    fn press(&mut self, id: Id, model: &mut Model) -> Option<Transition> {
        let mut party = model.together.party().clone();
        let terms = &mut party.terms;
        match (id, id.item, Way::from_id(id.kind)) {
            (parts::PICKUPS, ..) => terms.pickups ^= true,
            (SHORT, ..) => terms.is_short ^= true,
            (_, MODE, Some(way)) => terms.change_mode(way.turn(terms.mode, &MODES)),
            (_, ARENA, Some(way)) => {
                turn_arena(model, party.terms, way);
                return Some(Transition::Stay);
            }
            (_, DIFFICULTY, Some(way)) => {
                terms.difficulty = way.turn(terms.difficulty, &Difficulty::ALL)
            }
            (_, RIVALS, Some(way)) => {
                let (now, mut possible) = (party.rivals() as u8, Vec::new());
                for wish in 0..MOST_PLAYERS as u8 {
                    party.terms.rivals = wish;
                    possible.push(party.rivals() as u8);
                }
                possible.dedup();
                party.terms.rivals = way.turn(now, &possible);
            }
            _ => return None,
        }
        model.together.set_terms(party.terms);
        Some(Transition::Stay)
    }
}

/// Passes over those of the player's own that a party cannot use.
fn turn_arena(model: &mut Model, mut terms: Terms, way: Way) {
    model.shelf.refresh(&mut model.saves);
    let ids = model.shelf.ids_for(terms.mode);
    let ids = Vec::from_iter(ids.iter().map(String::as_str));
    for _ in &ids {
        terms.arena = way.turn(terms.arena.as_str(), &ids).to_owned();
        let work = model.shelf.find(&terms.arena);
        terms.made = work.map(|it| it.design.name().to_owned());
        let Some(work) = work else {
            return model.together.set_terms(terms);
        };
        if work
            .playable()
            .cloned()
            .and_then(Made::of)
            .is_some_and(|it| model.together.bring(terms.clone(), it))
        {
            return;
        }
    }
}

/// Has computers play the party's mode and arena behind the menus. A guest does not have a
/// player's arena until the round, and sees a shipped one.
pub fn preview(model: &mut Model) {
    let (party, shown) = (model.together.party(), model.stage.feed.played.setup());
    let (mode, made) = (party.terms.mode, party.made.as_ref().map(|it| it.0.clone()));
    let named = || {
        model.shelf.arena(&party.terms.arena).filter(|it| {
            party
                .terms
                .made
                .as_ref()
                .is_none_or(|name| *name == it.name)
                && mode.suits(it)
        })
    };
    let Some(arena) = made
        .or_else(named)
        .or_else(|| crate::arena::builtin(mode.arenas().next()?))
    else {
        return;
    };
    if !model.stage.is_backdrop() || shown.mode != mode || arena.source != shown.arena.source {
        model.preview(Ok(Setup::new(mode, arena, 0)));
    }
}
