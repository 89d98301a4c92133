//! The choice of code for one map.

use super::{
    Wave, cross,
    state::{State, has_crossings},
    sweep::tick,
};
use crate::{
    Direction, Hex, Shape,
    planes::{cost_map::Plan, frame::Frame},
};

/// The functions that search one map.
///
/// They are chosen when the map is made. If its shape and greatest cost are constants, the linker
/// can then leave out the code for other costs, for more than one strip and for seams.
#[derive(Clone, Copy)]
pub(in crate::planes) struct Engine {
    pub(super) tick: fn(&mut Wave<'_>) -> bool,
    pub(super) seams: Option<&'static Seams>,
}

pub(super) struct Seams {
    pub(super) follow: fn(&Plan, &[u32], &mut State<'_>, (i32, i32), u32),
    pub(super) neighbor: fn(&Shape, Hex, Direction) -> Option<Hex>,
}

impl Engine {
    #[inline(always)]
    pub(in crate::planes) const fn new(frame: &Frame, digits: usize) -> Self {
        const SEAMS: Seams = Seams {
            follow: cross::follow_seams,
            neighbor: Shape::neighbor,
        };
        Self {
            tick: match (digits, has_crossings(frame)) {
                (1, false) => tick::<1, 4, false>,
                (2, false) => tick::<2, 5, false>,
                (3, false) => tick::<3, 6, false>,
                (_, false) => tick::<4, 7, false>,
                (1, true) => tick::<1, 4, true>,
                (2, true) => tick::<2, 5, true>,
                (3, true) => tick::<3, 6, true>,
                (_, true) => tick::<4, 7, true>,
            },
            seams: if frame.has_seams() {
                Some(&SEAMS)
            } else {
                None
            },
        }
    }
}
