//! Writes a picture as a PNG file.

use std::path::Path;

use crate::render::Picture;
use crate::script::Error;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// Quick to write.
    Screenshot,
    /// Small, and with no alpha channel, which the App Store refuses.
    Icon,
}

pub fn write(picture: &Picture, purpose: Purpose, path: &Path) -> Result<(), Error> {
    let file = encode(picture, purpose).map_err(|cause| Error::writing(path, cause))?;
    std::fs::write(path, file).map_err(|cause| Error::writing(path, cause))
}

fn encode(picture: &Picture, purpose: Purpose) -> Result<Vec<u8>, png::EncodingError> {
    let rgb: Vec<u8>;
    let (colour, compression, pixels) = match purpose {
        Purpose::Screenshot => (png::ColorType::Rgba, png::Compression::Fast, &picture.rgba),
        Purpose::Icon => {
            rgb = picture
                .rgba
                .chunks(4)
                .flat_map(|pixel| &pixel[..3])
                .copied()
                .collect();
            (png::ColorType::Rgb, png::Compression::High, &rgb)
        }
    };
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, picture.size.x, picture.size.y);
    encoder.set_color(colour);
    encoder.set_compression(compression);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels)?;
    writer.finish()?;
    Ok(file)
}
