//! Draws an arena from above, in the colours of its theme.

use std::rc::Rc;

use glam::{Vec2, vec2};

use crate::app::chart::Chart;
use crate::app::screens::parts::{self, as_in_scene};
use crate::arena::Role;
use crate::arena::file::ZoneKind;
use crate::editor::{Figure, Mark, Selection, Sketch};
use crate::physics::{Footprint, Surface};
use crate::scene::{self, Look};
use crate::ui::{Area, Button, Colour, Icon, Id, Ink, Interface, Motion, Side, Style};

/// The most marks that are drawn in the editor and in a thumbnail. Each takes up to three quads.
const MOST_MARKS: [usize; 2] = [800, 70];
/// Layout units: the least that anything is drawn across, that a car is, and that takes an icon.
const THINNEST: f32 = 2.0;
const SMALLEST_CAR: f32 = 5.0;
const SMALLEST_ICON: f32 = 11.0;
/// Metres between the grid's lines, of which the first that is not too fine is used.
const GRIDS: [f32; 3] = [2.0, 10.0, 100.0];
const FINEST_GRID: f32 = 14.0;
/// m.
const RAIL: f32 = 0.25;

fn backing(sketch: &Sketch) -> Colour {
    let look = Look::of(sketch.theme);
    as_in_scene(if sketch.has_water {
        look.water
    } else {
        look.ground.colour
    })
    .darker(0.62)
}

/// All of an arena, lying whichever way fills the area.
pub fn thumbnail(ui: &mut Interface, sketch: &Sketch, area: Area) {
    ui.slab(area, 10.0, backing(sketch));
    let [tall, wide] = [false, true].map(|it| Chart::fitting(sketch.bounds, area.inset(5.0), it));
    let chart = if wide.lens.zoom > tall.lens.zoom {
        wide
    } else {
        tall
    };
    let most = MOST_MARKS[usize::from(area.size().min_element() < 130.0)];
    marks(ui, sketch, chart, most, None);
}

/// A button that shows an arena, which is left out while it is scrolled away.
pub fn card(
    ui: &mut Interface,
    id: Id,
    name: Rc<str>,
    (icon, colour): (Icon, Colour),
    sketch: Option<&Sketch>,
    area: Area,
) {
    ui.button_with(
        Button::new(id, colour).label(name.clone()),
        area,
        |ui, face| {
            let mut face = face.inset(6.0);
            parts::caption(
                ui,
                face.slice(Side::Bottom, 26.0),
                icon,
                Colour::WHITE,
                name,
                Style::bold(15.0).edged(colour.darker(0.72)),
            );
            sketch.into_iter().for_each(|it| thumbnail(ui, it, face));
        },
    );
}

/// Fills the screen.
pub fn whole(ui: &mut Interface, sketch: &Sketch, chart: Chart, selection: Option<&Selection>) {
    let screen = ui.screen;
    ui.slab(screen.inset(-1.0), 0.0, backing(sketch));
    marks(ui, sketch, chart, MOST_MARKS[0], selection);
    let pitches = GRIDS.map(|it| it * chart.lens.zoom);
    let (pitch, origin) = (
        pitches
            .into_iter()
            .find(|&it| it >= FINEST_GRID)
            .unwrap_or(f32::MAX),
        chart.on_screen(Vec2::ZERO),
    );
    for (axis, across) in [(Vec2::X, Vec2::Y), (Vec2::Y, Vec2::X)] {
        let lines = (0..).map(|it| origin.dot(axis).rem_euclid(pitch) + it as f32 * pitch);
        for place in lines.take_while(|&it| it < screen.max.dot(axis)).take(150) {
            ui.slab(
                Area::new(axis * (place - 0.5), axis + across * screen.size()),
                0.0,
                Colour::WHITE.faded(0.09),
            );
        }
    }
}

fn marks(
    ui: &mut Interface,
    sketch: &Sketch,
    chart: Chart,
    most: usize,
    selection: Option<&Selection>,
) {
    let screen = ui.screen;
    let is_in_sight = |it: &&Mark| {
        let bounds = it.block.footprint.bounds();
        let [one, other] = [bounds.min, bounds.max].map(|it| chart.on_screen(it));
        Area::new(one.min(other), (one - other).abs())
            .inset(-SMALLEST_CAR)
            .overlaps(screen)
    };
    let shown = sketch.marks.iter().filter(is_in_sight);
    let (count, look) = (shown.clone().count(), Look::of(sketch.theme));
    // Past the limit it is thinned out evenly, and a road's pieces are stretched over the gaps.
    let stride = count.div_ceil(most).max(1);
    for (index, mark) in shown.enumerate() {
        let (is_shown, stretch) = match mark.figure {
            Figure::Road { piece, .. } => (piece % stride == stride / 2, stride as f32),
            _ => (index % stride == 0 || count <= 4 * most, 1.0),
        };
        if is_shown {
            let is_selected = selection.is_some_and(|it| it.item == mark.item);
            shape(ui, mark, chart, look, stretch, is_selected);
        }
    }
}

fn surface(surface: Surface) -> Option<(Colour, Icon)> {
    match surface {
        Surface::Plain => None,
        Surface::Ice => Some((Colour::SPARK.lighter(0.55), Icon::Snow)),
        Surface::Mud => Some((Colour::hex(0x6b4326), Icon::Drop)),
        Surface::Boost => Some((Colour::ORANGE, Icon::Pointer)),
    }
}

/// Its ink, its icon, and how round its corners are, as a share of its shorter side.
fn appearance(mark: &Mark, look: &Look) -> (Ink, Option<Icon>, f32) {
    let edged = |colour: Colour| Ink::flat(colour).outlined(Colour::NIGHT.faded(0.8), 1.0);
    let zone = |colour: Colour, icon| {
        (
            Ink::flat(colour.faded(0.55)).outlined(colour.lighter(0.4), 1.5),
            icon,
            0.15,
        )
    };
    let ground = |usual: scene::Colour| {
        surface(mark.block.surface)
            .map_or(as_in_scene(usual), |it| it.0)
            .lighter((mark.block.top * 0.12).clamp(0.0, 0.35))
    };
    match mark.figure {
        Figure::Block(Role::Floor) if mark.block.top <= 0.0 => {
            (ground(look.floor.colour).into(), None, 0.0)
        }
        Figure::Block(Role::Tile) => (edged(ground(look.floor.colour).lighter(0.2)), None, 0.0),
        Figure::Block(Role::Floor | Role::Step) => {
            (edged(ground(look.tiers[0]).lighter(0.15)), None, 0.05)
        }
        Figure::Block(Role::Ramp) => (
            Ink {
                top: Colour::CREAM,
                ..edged(Colour::BRONZE)
            },
            Some(Icon::Pointer),
            0.05,
        ),
        Figure::Block(Role::Wall) => (edged(as_in_scene(look.wall.colour)), None, 0.1),
        Figure::Block(Role::Railing) => (edged(Colour::CREAM), None, 0.5),
        Figure::Block(Role::Fence | Role::Prop) => (edged(Colour::BRONZE.darker(0.2)), None, 0.1),
        Figure::Block(Role::Bumper) => {
            let colour = if mark.block.kick > 10.0 {
                Colour::RED
            } else {
                Colour::PINK
            };
            (edged(colour), Some(Icon::Bumper), 0.5)
        }
        Figure::Road { .. } => (ground(look.road).into(), None, 0.0),
        Figure::Loop => (
            edged(Colour::VIOLET.lighter(0.2).faded(0.8)),
            Some(Icon::Loop),
            0.3,
        ),
        Figure::Patch => {
            let (colour, icon) = surface(mark.block.surface).unzip();
            (
                colour.unwrap_or(ground(look.floor.colour)).into(),
                icon,
                0.1,
            )
        }
        Figure::Pocket => (
            Ink::flat(Colour::NIGHT).outlined(Colour::GOLD, 1.5),
            None,
            0.5,
        ),
        Figure::Goal { team } => zone(as_in_scene(scene::Colour::team(team)), Some(Icon::Ball)),
        Figure::Checkpoint {
            is_finish: true, ..
        } => zone(Colour::GREEN, None),
        Figure::Checkpoint { .. } => zone(Colour::GOLD, None),
        Figure::Zone(ZoneKind::Pen) => zone(Colour::ORANGE, Some(Icon::Paw)),
        Figure::Zone(ZoneKind::Exit) => zone(Colour::GREEN, Some(Icon::Door)),
        Figure::Zone(_) => zone(Colour::LILAC, None),
        Figure::Car { is_friend } => {
            let colour = match mark.item.index {
                0 => parts::paint_colour(crate::game::FIRST_PAINT),
                _ if is_friend => Colour::WHITE,
                _ => Colour::RED,
            };
            (
                Ink::glossy(colour).outlined(Colour::NIGHT, 1.5),
                Some(Icon::Pointer),
                0.5,
            )
        }
    }
}

fn shape(
    ui: &mut Interface,
    mark: &Mark,
    chart: Chart,
    look: &Look,
    stretch: f32,
    is_selected: bool,
) {
    let (ink, icon, roundness) = appearance(mark, look);
    let (centre, zoom) = (
        chart.on_screen(mark.block.footprint.centre()),
        chart.lens.zoom,
    );
    let (half, angle, roundness) = match mark.block.footprint {
        Footprint::Rect { half, facing, .. } => (
            half * vec2(1.0, stretch),
            Vec2::NEG_Y.angle_to(chart.turn.rotate(facing)),
            roundness,
        ),
        Footprint::Disc { radius, .. } => (Vec2::splat(radius), 0.0, 0.5),
    };
    let least = if let Figure::Car { .. } = mark.figure {
        SMALLEST_CAR
    } else {
        THINNEST
    };
    // A little over, or the soft edges would leave a line between neighbours.
    let area = Area::around(centre, (2.0 * half * zoom).max(Vec2::splat(least))).inset(-0.3);
    let side = area.size().min_element();
    let emblem = |ui: &mut Interface, icon| {
        if side >= SMALLEST_ICON {
            ui.emblem(
                icon,
                Area::square(centre, (side * 0.62).min(30.0)),
                Colour::WHITE,
                Colour::NIGHT,
            );
        }
    };
    ui.moving(Motion::about(centre, Vec2::ONE, angle), |ui| {
        let is_road = matches!(mark.figure, Figure::Road { .. });
        ui.slab(
            area,
            side * roundness,
            if is_selected && !is_road {
                ink.outlined(Colour::GOLD, 3.0)
            } else {
                ink
            },
        );
        if matches!(
            mark.figure,
            Figure::Road {
                has_rails: true,
                ..
            }
        ) || is_road && is_selected
        {
            let colour = if is_selected {
                Colour::GOLD
            } else {
                as_in_scene(look.wall.colour)
            };
            for edge in [0.0, 1.0] {
                ui.slab(
                    Area::around(
                        area.at(edge, 0.5),
                        vec2((RAIL * zoom).max(1.5), area.height()),
                    ),
                    0.0,
                    colour,
                );
            }
        }
        // Only an arrow turns with its piece.
        icon.filter(|&it| it == Icon::Pointer)
            .into_iter()
            .for_each(|it| emblem(ui, it));
    });
    icon.filter(|&it| it != Icon::Pointer)
        .into_iter()
        .for_each(|it| emblem(ui, it));
    match mark.figure {
        Figure::Checkpoint {
            is_finish: true, ..
        } if zoom > 1.5 => ui.emblem(
            Icon::Flag,
            Area::square(centre, (3.0 * zoom).clamp(10.0, 26.0)),
            Colour::WHITE,
            Colour::NIGHT,
        ),
        Figure::Checkpoint { number, .. }
            if chart.window.height() > 150.0 && chart.window.contains(centre) =>
        {
            ui.float(number, centre, Style::bold(16.0))
        }
        _ => {}
    }
}
