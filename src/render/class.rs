//! Guesses from a GPU's name where its quality should start.

use glam::UVec2;

use super::quality::{Level, Quality};

/// The pixels that a GPU like the Mali-G52, and a better one, should manage with shadows at 60 Hz.
const CHEAP_PIXELS: f32 = 1.5e6;
const GOOD_PIXELS: f32 = 3.2e6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// Software drawing too.
    Old,
    Cheap,
    Good,
}

impl Class {
    /// A wrong guess costs only the seconds that the level takes to move.
    pub fn of(name: &str) -> Self {
        let name = name.to_lowercase();
        let model = |family: &str| {
            let (_, rest) = name.split_once(family)?;
            let mut numbers = rest.split(|it: char| !it.is_ascii_digit());
            numbers.find_map(|digits| digits.parse::<u32>().ok())
        };
        let is_any = |words: &[&str]| words.iter().any(|word| name.contains(word));
        match (model("mali-g"), model("adreno"), model("apple a")) {
            _ if is_any(&["llvmpipe", "softpipe", "swiftshader", "mali-t", "rogue g"]) => Self::Old,
            (Some(31 | 51 | 71), ..) | (_, Some(..512), _) | (.., Some(..9)) => Self::Old,
            _ if is_any(&["powervr"]) => Self::Cheap,
            (Some(..76 | 310), ..) | (_, Some(..630), _) | (.., Some(..11)) => Self::Cheap,
            _ => Self::Good,
        }
    }

    pub fn first_level(self, screen: UVec2) -> Level {
        let pixels = match self {
            Self::Old => return Level::PLAIN,
            Self::Cheap => CHEAP_PIXELS,
            Self::Good => GOOD_PIXELS,
        };
        let share = (pixels / screen.as_vec2().element_product()).sqrt();
        Level::new(Quality::Full, (share * 100.0).min(100.0) as u8)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gpus_are_classed_by_the_names_that_their_drivers_give() {
        let classes = [
            (
                Class::Old,
                "llvmpipe (LLVM 15.0.6, 256 bits); SwiftShader Device (Subzero); Mali-T830; Mali-G31; Adreno (TM) 506; PowerVR Rogue GE8320; Apple A8X GPU",
            ),
            (
                Class::Cheap,
                "Mali-G52 MC2; Mali-G57; Mali-G72 MP3; Adreno (TM) 610; Adreno (TM) 618; PowerVR B-Series BXM-8-256; Apple A10 GPU",
            ),
            (
                Class::Good,
                "Mali-G78; Mali-G610 MC6; Mali-G715-Immortalis MC11; Adreno (TM) 740; Samsung Xclipse 920; Apple A15 GPU; Apple M2; ",
            ),
        ];
        for (class, names) in classes {
            for name in names.split("; ") {
                assert_eq!(Class::of(name), class, "{name}");
            }
        }
    }

    #[test]
    fn a_cheap_gpu_starts_at_three_quarters_of_a_sharp_screen_and_all_of_a_coarse_one() {
        let percent =
            |class: Class, width, height| class.first_level(UVec2::new(width, height)).percent;
        assert_eq!(percent(Class::Cheap, 1080, 2400), 76);
        assert_eq!(percent(Class::Cheap, 720, 1600), 100);
        assert_eq!(percent(Class::Good, 1080, 2400), 100);
    }
}
