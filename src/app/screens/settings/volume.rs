//! A row for each volume: its switch, and a meter between two arrows.

use crate::app::settings::{LOUDEST, Settings};
use crate::ui::{Area, Button, Colour, Icon, Id, Ink, Interface, Role, Side, Style, TOUCH};

const QUIETER: &str = "quieter";
const LOUDER: &str = "louder";
/// Layout units.
const SWITCH_WIDTH: f32 = 72.0;

struct Volume {
    name: &'static str,
    icon: Icon,
    read: fn(&Settings) -> (bool, u8),
    write: fn(&mut Settings, (bool, u8)),
}

const VOLUMES: [Volume; 2] = [
    Volume {
        name: "music",
        icon: Icon::Music,
        read: |it| (it.music, it.music_volume),
        write: |it, value| (it.music, it.music_volume) = value,
    },
    Volume {
        name: "effects",
        icon: Icon::Speaker,
        read: |it| (it.effects, it.effects_volume),
        write: |it, value| (it.effects, it.effects_volume) = value,
    },
];

pub fn describe(ui: &mut Interface, settings: &Settings, areas: impl Iterator<Item = Area>) {
    for (volume, mut area) in VOLUMES.iter().zip(areas) {
        let (on, level) = (volume.read)(settings);
        let colour = if on {
            Colour::VIOLET
        } else {
            Colour::SLATE.darker(0.2)
        };
        let switch = Button::new(Id::new(volume.name), colour).icon(volume.icon);
        ui.button(
            switch.role(Role::Switch { on }),
            area.slice(Side::Left, SWITCH_WIDTH),
        );
        ui.panel(area.inset_by(TOUCH / 3.0, 0.0));
        for (side, kind, icon) in [
            (Side::Left, QUIETER, Icon::Previous),
            (Side::Right, LOUDER, Icon::Next),
        ] {
            let arrow = Button::new(Id::of(kind, volume.name), Colour::GOLD).symbol(icon);
            ui.button(arrow, area.slice(side, TOUCH));
        }
        let bars = area.inset_by(6.0, 13.0).grid(LOUDEST.into(), 1);
        for (step, bar) in (1..).zip(bars) {
            let height = bar.height() * f32::from(step + 1) / f32::from(LOUDEST + 1);
            let colour = if on && step <= level {
                Colour::GREEN
            } else {
                Colour::NIGHT
            };
            ui.slab(
                bar.edge(Side::Bottom, height).inset_by(-2.0, 0.0),
                3.0,
                Ink::glossy(colour),
            );
        }
        if on {
            ui.picture(format_args!("{level} / {LOUDEST}"), area);
        } else {
            ui.say("switch-off", area, Style::bold(18.0));
        }
    }
}

/// What pressing one of these widgets does. Down from the quietest is off, and up from off is on.
pub fn change_for(id: Id) -> Option<impl FnOnce(&mut Settings)> {
    let volume = VOLUMES
        .iter()
        .find(|it| [id.kind, id.item].contains(&it.name))?;
    Some(move |settings: &mut Settings| {
        let (on, level) = (volume.read)(settings);
        let level = level.clamp(1, LOUDEST);
        (volume.write)(
            settings,
            match id.kind {
                QUIETER if on && level > 1 => (true, level - 1),
                QUIETER => (false, level),
                LOUDER => (true, (level + u8::from(on)).min(LOUDEST)),
                _ => (!on, level),
            },
        );
    })
}
