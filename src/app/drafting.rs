//! The arena that is open in the editor, and the fingers on it: one edits or pans, and two pinch.

use glam::Vec2;

use super::chart::{Chart, Lens};
use super::shelf::Work;
use crate::editor::{Editor, Tool};
use crate::input::{Phase, Touch};
use crate::physics::shapes::{Rect, plan};
use crate::ui::Area;

/// Layout units: the radius of a finger, and how far one moves before it is panning.
pub const REACH: f32 = 20.0;
const SLOP: f32 = 8.0;
/// The least and the most layout units in a metre.
const ZOOMS: [f32; 2] = [0.5, 90.0];
/// Metres kept in sight round the arena, and round the end of a track that is being drawn.
const MARGIN: f32 = 1.5;
const DRAWING_ROOM: f32 = 22.0;
/// The middle of the view strays no further than this from the arena, m.
const LEASH: f32 = 40.0;
/// How quickly the view glides, 1/s.
const GLIDE: f32 = 16.0;

pub struct Drafting {
    /// Of its work on the shelf.
    pub number: u8,
    pub editor: Editor,
    /// None until it has first been shown.
    lens: Option<Lens>,
    goal: Option<Lens>,
    /// Whether the view keeps the whole arena in sight, which it does until the player moves it.
    is_automatic: bool,
    fingers: Vec<(u64, Vec2)>,
    is_editing: bool,
    is_panning: bool,
}

impl Drafting {
    pub fn new(work: &Work) -> Self {
        Self {
            number: work.number,
            editor: Editor::new(work.design.clone()),
            lens: None,
            goal: None,
            is_automatic: true,
            fingers: Vec::new(),
            is_editing: false,
            is_panning: false,
        }
    }

    pub fn chart(&self, window: Area, is_wide: bool) -> Chart {
        let whole = self.whole(window, is_wide);
        Chart {
            lens: self.lens.unwrap_or(whole.lens),
            ..whole
        }
    }

    /// The arena, with room to add to it by the tool in hand.
    fn whole(&self, window: Area, is_wide: bool) -> Chart {
        let sketch = &self.editor.design.sketch;
        let margin = if self.editor.tool == Tool::Floor {
            2.0 * MARGIN
        } else {
            MARGIN
        };
        let mut bounds = Rect {
            min: sketch.bounds.min - margin,
            max: sketch.bounds.max + margin,
        };
        for end in sketch
            .open_ends()
            .filter(|_| self.editor.tool == Tool::Track)
        {
            let ahead = plan(end.section.centre + end.section.forward * DRAWING_ROOM / 2.0);
            bounds = Rect {
                min: bounds.min.min(ahead - DRAWING_ROOM),
                max: bounds.max.max(ahead + DRAWING_ROOM),
            };
        }
        let mut chart = Chart::fitting(bounds, window, is_wide);
        chart.lens.zoom = chart.lens.zoom.clamp(ZOOMS[0], ZOOMS[1]);
        chart
    }

    /// Lets the view glide, unless a finger is on it.
    pub fn advance(&mut self, dt: f32, window: Area, is_wide: bool) {
        if !self.fingers.is_empty() {
            return;
        }
        let whole = self.whole(window, is_wide).lens;
        let (lens, goal) = (
            self.lens.get_or_insert(whole),
            if self.is_automatic {
                Some(whole)
            } else {
                self.goal
            },
        );
        if let Some(goal) = goal {
            let share = 1.0 - (-GLIDE * dt).exp();
            (lens.centre, lens.zoom) = (
                lens.centre.lerp(goal.centre, share),
                lens.zoom * (goal.zoom / lens.zoom).powf(share),
            );
        }
    }

    /// The place that lacks something, and the tool for it. A track is left to be drawn in peace.
    pub fn pointer(&self) -> Option<(Vec2, Tool)> {
        let lack = self
            .editor
            .design
            .verdict()
            .lack
            .filter(|_| self.editor.tool != Tool::Track)?;
        lack.place.zip(lack.tool)
    }

    pub fn show_all(&mut self) {
        self.is_automatic = true;
    }

    pub fn show(&mut self, place: Vec2) {
        self.goal = self.lens.map(|it| Lens {
            centre: place,
            ..it
        });
    }

    pub fn zoom_by(&mut self, factor: f32) {
        let from = self.goal.filter(|_| !self.is_automatic).or(self.lens);
        self.goal = from.map(|it| Lens {
            zoom: (it.zoom * factor).clamp(ZOOMS[0], ZOOMS[1]),
            ..it
        });
        self.is_automatic = false;
    }

    /// Its position is in layout units.
    pub fn touch(
        &mut self,
        Touch {
            id,
            phase,
            position,
        }: Touch,
        chart: Chart,
    ) {
        let known = self.fingers.iter().position(|it| it.0 == id);
        match (phase, known) {
            (Phase::Down, Some(_)) => self.let_go(),
            (Phase::Down, None) if chart.window.contains(position) && self.fingers.len() < 2 => {
                self.lens = Some(chart.lens);
                self.fingers.push((id, position));
                self.is_panning = self.fingers.len() > 1;
                self.editor.cancel();
                // A finger that goes where it is shown means the tool that is shown there.
                let is_meant = |&(place, tool): &(Vec2, Tool)| {
                    chart.on_screen(place).distance(position) < REACH
                        && tool != self.editor.tool
                        && self.editor.tool != Tool::Erase
                };
                if let Some((_, tool)) =
                    self.pointer().filter(is_meant).filter(|_| !self.is_panning)
                {
                    self.editor.choose(tool);
                }
                self.is_editing = !self.is_panning
                    && self
                        .editor
                        .land(chart.in_arena(position), REACH / chart.lens.zoom);
            }
            (Phase::Move, Some(index)) => self.slide(index, position, chart),
            (Phase::Up, Some(index)) => {
                self.slide(index, position, chart);
                self.fingers.remove(index);
                self.editor.lift();
            }
            (Phase::Cancel, Some(index)) => {
                self.fingers.remove(index);
                self.editor.cancel();
            }
            _ => {}
        }
    }

    pub fn let_go(&mut self) {
        self.fingers.clear();
        self.editor.cancel();
    }

    pub fn fingers_down(&self) -> usize {
        self.fingers.len()
    }

    fn slide(&mut self, index: usize, point: Vec2, mut chart: Chart) {
        if self.is_editing {
            return self
                .editor
                .slide(chart.in_arena(point.clamp(chart.window.min, chart.window.max)));
        }
        let was = self.fingers[index].1;
        self.is_panning |= was.distance(point) > SLOP;
        if !self.is_panning {
            return;
        }
        self.editor.cancel();
        self.fingers[index].1 = point;
        // What lay between the fingers stays between them.
        let (before, after, stretch) = match self.fingers.get(1 - index) {
            Some(&(_, other)) => (
                was.midpoint(other),
                point.midpoint(other),
                point.distance(other).max(REACH) / was.distance(other).max(REACH),
            ),
            None => (was, point, 1.0),
        };
        let (held, bounds) = (chart.in_arena(before), self.editor.design.sketch.bounds);
        chart.lens.zoom = (chart.lens.zoom * stretch).clamp(ZOOMS[0], ZOOMS[1]);
        chart.lens.centre = (chart.lens.centre + held - chart.in_arena(after))
            .clamp(bounds.min - LEASH, bounds.max + LEASH);
        (self.lens, self.goal, self.is_automatic) = (Some(chart.lens), None, false);
    }
}
