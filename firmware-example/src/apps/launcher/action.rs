use core::fmt;

use hexcore::Pixel;

/// What the wearer has done. It prints as `open mail`, `pin mail`, `unpin mail` or `view -40,12 150`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// A tap opened this program.
    Open(&'static str),
    /// A long press made this program a favourite.
    Pin(&'static str),
    /// Another long press undid that.
    Unpin(&'static str),
    /// A drag or a pinch left the map's centre this far from the screen's, at this percentage.
    View(Pixel, u32),
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Open(name) => write!(f, "open {name}"),
            Self::Pin(name) => write!(f, "pin {name}"),
            Self::Unpin(name) => write!(f, "unpin {name}"),
            Self::View(Pixel { x, y }, zoom) => write!(f, "view {x},{y} {zoom}"),
        }
    }
}
