//! Sets text: wraps it, shrinks it until it fits its area, and gives it an outline with depth.

use glam::{Vec2, vec2};

use super::atlas::Atlas;
use super::{Area, Colour, Icon, Ink, Painter};

/// Ems from one baseline to the next.
const LINE_HEIGHT: f32 = 1.16;
/// Ems from the baseline to the top of a capital.
const CAP_HEIGHT: f32 = 0.7;
/// Each attempt to fit text keeps this much of the size of the last.
const SHRINK: f32 = 0.95;
/// Layout units to the em below which shrinking gives up.
const LEAST_SIZE: f32 = 2.0;
/// The width of the dark edge round letters, and how far it hangs below them, in ems.
const EDGE: f32 = 0.11;
const DROP: f32 = 0.045;

/// How a piece of text is set.
#[derive(Clone, Copy)]
pub struct Style {
    /// Layout units to the em, if there is room.
    pub size: f32,
    pub ink: Ink,
    pub edge: Option<Colour>,
    /// 0 is flush left and 1 flush right.
    pub align: f32,
}

impl Style {
    /// White with a dark edge, which reads over anything.
    pub const fn bold(size: f32) -> Self {
        Self {
            size,
            ink: Ink::flat(Colour::WHITE),
            edge: Some(Colour::NIGHT),
            align: 0.5,
        }
    }

    /// Quieter, for a panel.
    pub const fn plain(size: f32) -> Self {
        Self {
            ink: Ink::flat(Colour::LILAC),
            edge: None,
            ..Self::bold(size)
        }
    }

    /// Shining from white to a colour, for headlines.
    pub fn shiny(size: f32, colour: Colour) -> Self {
        Self::bold(size).inked(Ink::fall(colour.lighter(0.8), colour))
    }

    pub fn inked(mut self, ink: impl Into<Ink>) -> Self {
        self.ink = ink.into();
        self
    }

    pub const fn edged(mut self, colour: Colour) -> Self {
        self.edge = Some(colour);
        self
    }

    pub const fn left(mut self) -> Self {
        self.align = 0.0;
        self
    }

    pub const fn right(mut self) -> Self {
        self.align = 1.0;
        self
    }
}

impl Painter {
    /// Draws text as large as its style and area allow. Returns what it covers and its size.
    pub(super) fn text(&mut self, text: &str, area: Area, style: Style) -> (Area, f32) {
        let mut size = style.size;
        let block = loop {
            let block = measure(&self.atlas, text, area.width() / size) * size;
            if block.cmple(area.size()).all() || size < LEAST_SIZE {
                break block;
            }
            size *= SHRINK;
        };
        let covered = Area::new(
            area.at(style.align, 0.5) - block * vec2(style.align, 0.5),
            block,
        );
        let edge = |colour| (Ink::flat(colour).outlined(colour, EDGE * size), DROP * size);
        // Every edge goes down before any face, or it would bite into the letter before it.
        for (ink, drop) in style.edge.map(edge).into_iter().chain([(style.ink, 0.0)]) {
            let mut baseline = covered.min.y + (LINE_HEIGHT + CAP_HEIGHT) / 2.0 * size + drop;
            let mut rest = text;
            while let Some(line) = next_line(&self.atlas, &mut rest, area.width() / size) {
                let slack = covered.width() - self.atlas.measure(line) * size;
                let pen = vec2(covered.min.x + slack * style.align, baseline);
                self.letters(line, pen, size, ink);
                baseline += LINE_HEIGHT * size;
            }
        }
        (covered, size)
    }

    /// One line of text from a pen on its baseline, with no fitting.
    pub fn letters(&mut self, line: &str, mut pen: Vec2, size: f32, ink: Ink) {
        let capitals = Area::new(
            pen - vec2(0.0, CAP_HEIGHT * size),
            vec2(0.0, CAP_HEIGHT * size),
        );
        for letter in line.chars() {
            let glyph = self.atlas.glyph(letter);
            self.sprite(glyph, pen, size, capitals, ink);
            pen.x += glyph.advance * size;
        }
    }

    /// The width of one line of text, in ems.
    pub fn measure(&self, line: &str) -> f32 {
        self.atlas.measure(line)
    }

    /// An icon with the same dark edge as bold text.
    pub fn emblem(&mut self, icon: Icon, area: Area, ink: impl Into<Ink>, edge: Colour) {
        let size = area.size().min_element();
        let backing = Ink::flat(edge).outlined(edge, 0.75 * EDGE * size);
        self.icon(icon, area.moved(0.0, 0.75 * DROP * size), backing);
        self.icon(icon, area, ink);
    }
}

/// The size in ems of text wrapped to `width` ems.
fn measure(atlas: &Atlas, mut text: &str, width: f32) -> Vec2 {
    let mut block = Vec2::ZERO;
    while let Some(line) = next_line(atlas, &mut text, width) {
        block = vec2(block.x.max(atlas.measure(line)), block.y + LINE_HEIGHT);
    }
    block
}

/// Takes as many words from `rest` as fit in `width` ems, and always at least one.
fn next_line<'a>(atlas: &Atlas, rest: &mut &'a str, width: f32) -> Option<&'a str> {
    let text = rest.trim_start();
    let (mut end, mut pen) = (0, 0.0);
    for word in text.split_inclusive([' ', '\n']) {
        if end > 0 && pen + atlas.measure(word.trim_end()) > width {
            break;
        }
        end += word.len();
        pen += atlas.measure(word);
        if word.ends_with('\n') {
            break;
        }
    }
    *rest = &text[end..];
    (end > 0).then(|| text[..end].trim_end())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_wraps_before_it_shrinks_and_stays_inside_its_area() {
        let mut painter = Painter::new();
        let words = "Knock every rival off the pier";
        let tall = Area::new(Vec2::ZERO, vec2(120.0, 100.0));
        let (covered, size) = painter.text(words, tall, Style::bold(20.0));
        assert_eq!(size, 20.0);
        assert!(covered.width() <= 120.0 && covered.height() > 40.0);

        let low = Area::new(Vec2::ZERO, vec2(120.0, 12.0));
        let (covered, size) = painter.text(words, low, Style::bold(20.0));
        assert!(size < 11.0 && covered.size().cmple(low.size()).all());
    }
}
