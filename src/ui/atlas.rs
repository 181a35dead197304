//! Packs the typeface, the icons and the gleam into one texture, once, at launch.

use ab_glyph::{Font, FontRef, OutlineCurve, Point};
use etagere::{AtlasAllocator, size2};
use glam::{Vec2, vec2};

use super::distance_field::{DistanceField, EM, SPREAD};
use super::{ATLAS_SIZE, Area, Icon};

const TYPEFACE: &[u8] = include_bytes!("../../assets/fonts/Fredoka-Bold.ttf");
/// Texels of a curve that one straight line stands in for.
const CURVE_STEP: f32 = 3.5;
/// Rows along the top of the atlas that hold the gleam.
const GLEAM_ROWS: u32 = 2;
/// The characters beyond Latin-1 that the atlas holds.
const EXTRA_CHARACTERS: &str = "ŁłŒœŠšŸŽž–—‘’“”•…€−";

/// A letter or an icon.
#[derive(Clone, Copy, Default)]
pub struct Sprite {
    /// Where it lies in the atlas, from 0 to 1.
    pub source: Area,
    /// Where it is drawn, in ems from the pen (for an icon, from its centre).
    pub bounds: Area,
    /// Ems that the pen moves on.
    pub advance: f32,
}

pub struct Atlas {
    /// Sorted by character.
    glyphs: Vec<(char, Sprite)>,
    icons: Vec<Sprite>,
}

impl Atlas {
    /// The sprites, and the texels that they refer to.
    pub fn build() -> (Self, Vec<u8>) {
        let font = FontRef::try_from_slice(TYPEFACE).expect("the embedded typeface is valid");
        let mut sheet = Sheet::new();
        let characters = (' '..='~').chain('\u{a0}'..='ÿ');
        let mut glyphs: Vec<_> = characters
            .chain(EXTRA_CHARACTERS.chars())
            .map(|character| (character, sheet.add_glyph(&font, character)))
            .collect();
        glyphs.sort_by_key(|&(character, _)| character);
        let corner = Vec2::splat(-EM / 2.0 - SPREAD);
        let icons = Icon::ALL.iter();
        let icons = icons.map(|icon| sheet.add(&icon.field(), corner)).collect();
        (Self { glyphs, icons }, sheet.texels)
    }

    /// A character that the atlas lacks shows as a question mark, and a loose accent as nothing.
    pub fn glyph(&self, character: char) -> Sprite {
        let found = match character {
            // These come first, with no gaps.
            ' '..='~' => Ok(character as usize - ' ' as usize),
            '\u{300}'..='\u{36f}' => return Sprite::default(),
            _ => self
                .glyphs
                .binary_search_by_key(&character, |glyph| glyph.0),
        };
        found.map_or_else(|_| self.glyph('?'), |index| self.glyphs[index].1)
    }

    pub fn icon(&self, icon: Icon) -> Sprite {
        self.icons[icon as usize]
    }

    /// The width of a line of text, in ems.
    pub fn measure(&self, text: &str) -> f32 {
        text.chars().map(|letter| self.glyph(letter).advance).sum()
    }
}

struct Sheet {
    shelves: AtlasAllocator,
    texels: Vec<u8>,
}

impl Sheet {
    fn new() -> Self {
        let mut texels = vec![0; ATLAS_SIZE.element_product() as usize];
        let width = ATLAS_SIZE.x as usize;
        for (index, texel) in texels[..width * GLEAM_ROWS as usize].iter_mut().enumerate() {
            *texel = (gleam((index % width) as f32 / width as f32) * 255.0) as u8;
        }
        let room = size2(ATLAS_SIZE.x as i32, (ATLAS_SIZE.y - GLEAM_ROWS) as i32);
        let shelves = AtlasAllocator::new(room);
        Self { shelves, texels }
    }

    /// Copies in a field whose top left corner lies `corner` texels from the pen.
    fn add(&mut self, field: &DistanceField, corner: Vec2) -> Sprite {
        let wanted = size2(field.size.x as i32, field.size.y as i32);
        let place = self.shelves.allocate(wanted).expect("the atlas has room");
        let left = place.rectangle.min.x as u32;
        let top = place.rectangle.min.y as u32 + GLEAM_ROWS;
        let mut texels = field.texels();
        for row in top..top + field.size.y {
            let start = (row * ATLAS_SIZE.x + left) as usize;
            let targets = &mut self.texels[start..start + field.size.x as usize];
            targets.fill_with(|| texels.next().unwrap_or(0));
        }
        // Half a texel is left unused all round, so that filtering never reads a neighbour.
        let (size, whole) = (field.size.as_vec2() - 1.0, ATLAS_SIZE.as_vec2());
        Sprite {
            source: Area::new((vec2(left as f32, top as f32) + 0.5) / whole, size / whole),
            bounds: Area::new((corner + 0.5) / EM, size / EM),
            advance: 0.0,
        }
    }

    fn add_glyph(&mut self, font: &FontRef, character: char) -> Sprite {
        let id = font.glyph_id(character);
        let scale = EM / font.units_per_em().unwrap_or(1000.0);
        let mut sprite = Sprite::default();
        if let Some(outline) = font.outline(id) {
            let mut lines = Vec::new();
            for curve in &outline.curves {
                flatten(curve, scale, &mut lines);
            }
            let points = || lines.iter().flatten().copied();
            let corner = (points().fold(Vec2::MAX, Vec2::min) - SPREAD).floor();
            let size = (points().fold(Vec2::MIN, Vec2::max) + SPREAD - corner).ceil();
            lines
                .iter_mut()
                .flatten()
                .for_each(|point| *point -= corner);
            sprite = self.add(
                &DistanceField::of_outline(size.as_uvec2(), &lines, 0.0),
                corner,
            );
        }
        sprite.advance = font.h_advance_unscaled(id) * scale / EM;
        sprite
    }
}

/// A broad streak of light with a thin one behind it, dark at both ends.
fn gleam(along: f32) -> f32 {
    let streak = |middle: f32, half: f32| ((1.0 - (along - middle).abs() / half) * 3.0).max(0.0);
    0.3 * streak(0.62, 0.3).max(streak(0.17, 0.08)).min(1.0)
}

/// Appends a curve as straight lines in texels, with y down.
fn flatten(curve: &OutlineCurve, scale: f32, lines: &mut Vec<[Vec2; 2]>) {
    let texel = |point: Point| vec2(point.x, -point.y) * scale;
    let [a, b, c, d] = match *curve {
        OutlineCurve::Line(start, end) => return lines.push([start, end].map(texel)),
        OutlineCurve::Quad(start, control, end) => {
            let [start, control, end] = [start, control, end].map(texel);
            let handle = |from: Vec2| from.lerp(control, 2.0 / 3.0);
            [start, handle(start), handle(end), end]
        }
        OutlineCurve::Cubic(a, b, c, d) => [a, b, c, d].map(texel),
    };
    let steps = (a.distance(d) / CURVE_STEP).ceil().max(1.0);
    let point = |step: u32| {
        let t = step as f32 / steps;
        let s = 1.0 - t;
        a * (s * s * s) + b * (3.0 * s * s * t) + c * (3.0 * s * t * t) + d * (t * t * t)
    };
    lines.extend((0..steps as u32).map(|step| [point(step), point(step + 1)]));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn accented_letters_and_every_icon_leave_ink_in_the_atlas() {
        let (atlas, texels) = Atlas::build();
        let letters = "éÅßøŁž".chars().map(|letter| atlas.glyph(letter));
        for sprite in letters.chain(Icon::ALL.iter().map(|&icon| atlas.icon(icon))) {
            assert_ne!(sprite.source, atlas.glyph('?').source);
            let [min, max] = [sprite.source.min, sprite.source.max]
                .map(|corner| (corner * ATLAS_SIZE.as_vec2()).as_uvec2());
            let inked = (min.y..max.y)
                .flat_map(|y| (min.x..max.x).map(move |x| y * ATLAS_SIZE.x + x))
                .filter(|&index| texels[index as usize] > 128);
            assert!(inked.count() > 200);
        }
        assert_eq!(atlas.glyph('語').source, atlas.glyph('?').source);
        assert_eq!(atlas.measure("Cafe\u{301}"), atlas.measure("Cafe"));
    }
}
