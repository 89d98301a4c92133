use embedded_graphics::pixelcolor::Rgb888;
use hexcore::Hex;

/// The colours of a keypad.
///
/// ```
/// use embedded_graphics::pixelcolor::BinaryColor::{Off, On};
/// use hexcore_touch::display::{KeyColors, Theme};
///
/// let monochrome = Theme::new(Off, KeyColors::new(On, Off, On), KeyColors::new(On, On, Off));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Theme<Color> {
    pub(super) background: Color,
    pub(super) idle: KeyColors<Color>,
    pub(super) held: KeyColors<Color>,
}

impl<Color> Theme<Color> {
    /// The colours of the gaps, of a key at rest, and of a key under a finger.
    pub const fn new(background: Color, idle: KeyColors<Color>, held: KeyColors<Color>) -> Self {
        Self {
            background,
            idle,
            held,
        }
    }
}

impl<Color: From<Rgb888>> Theme<Color> {
    /// Slate keys on near black, which turn amber when held.
    pub fn dark() -> Self {
        let color = |rgb: u32| Rgb888::new((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8).into();
        let idle = KeyColors::new(color(0x5C708C), color(0x263245), color(0xDCE4F0));
        let held = KeyColors::new(color(0xA87418), color(0xFFC24B), color(0x201400));
        Self::new(color(0x0E121A), idle, held)
    }
}

impl<Color: Copy> Theme<Color> {
    /// The colours of any key, lit or not.
    pub(super) fn colors(self) -> impl Fn(Hex, bool) -> KeyColors<Color> {
        move |_, lit| if lit { self.held } else { self.idle }
    }
}

/// The colours of a key in one state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct KeyColors<Color> {
    pub(super) outline: Color,
    pub(super) face: Color,
    pub(super) label: Color,
}

impl<Color> KeyColors<Color> {
    /// The colours of the key's outermost pixels, of the rest of it, and of its text.
    pub const fn new(outline: Color, face: Color, label: Color) -> Self {
        Self {
            outline,
            face,
            label,
        }
    }
}
