//! A QR code.

use glam::{Vec2, vec2};
use qrcodegen::QrCode;

use super::{Area, Colour, Painter};

/// Squares of white on each side. The standard asks for four, but a camera needs half that.
const QUIET: i32 = 3;

impl Painter {
    pub fn qr_code(&mut self, code: &QrCode, area: Area) {
        let side = area.size().min_element();
        self.slab(
            Area::square(area.centre(), side),
            side * 0.04,
            Colour::WHITE,
        );
        let square = side / (code.size() + 2 * QUIET) as f32;
        let corner = area.centre() - Vec2::splat(square * code.size() as f32 / 2.0);
        for y in 0..code.size() {
            let mut x = 0;
            while x < code.size() {
                let run = (x..).take_while(|&x| code.get_module(x, y)).count() as i32;
                let place = corner + vec2(x as f32, y as f32) * square;
                if run > 0 {
                    // A little over, or the soft edges would leave a pale line between rows.
                    self.slab(
                        Area::new(place, vec2(run as f32, 1.0) * square).inset(-0.12),
                        0.0,
                        Colour::NIGHT,
                    );
                }
                x += run + 1;
            }
        }
    }
}
