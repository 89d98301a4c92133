//! The borders of a region, as closed loops of sides.
//!
//! Plainly: find a side that has not been given out, and follow the border from it. At each corner
//! the next side is the same cell's, or else its neighbour's if that is a member. Here:
//! 1. Only the sides that face one way are marked, and new ones are looked for a word at a time.
//! 2. On a PC the walk counts how many moves it may make before it could meet the rim. Until then
//!    it finds each neighbour by its [`Strides`], and tests nothing else.

use core::{
    iter::{FusedIterator, successors},
    ops::Range,
};

use super::{
    ones,
    shape::{Row, Strides},
    spread::{bits, first_in, spread},
};
use crate::{BitSet, Direction, Edge, Hex, MapError, Shape, Vertex, Wrap};

/// Whether to leave out the tricks that cost flash.
const IS_PLAIN: bool = cfg!(target_os = "none");

impl Shape {
    /// The sides between the cells for which `member` holds and the rest, as closed loops.
    ///
    /// Each side starts where the one before it in its loop ends. The region is on the right, so
    /// an outer loop runs clockwise and one around a hole anticlockwise. A loop goes on across
    /// a seam, where one corner has a [name on each border](Shape::wrap_vertex), and it may circle
    /// the world. So draw each side from its own start to its own end.
    ///
    /// `member` is asked once about each cell, in no stated order.
    ///
    /// ```
    /// use hexcore::{Fill, Hex, Shape};
    ///
    /// const BOARD: Shape = Shape::hexagon(3);
    /// let mut scratch = [0; Fill::needed(BOARD)];
    /// let mut sides = [0; 2];
    /// for border in BOARD.outline(&mut scratch, |hex| hex.distance(Hex::ZERO) == 1)? {
    ///     sides[border.contour] += 1;
    /// }
    /// assert_eq!(sides, [18, 6]);
    /// # Ok::<(), hexcore::MapError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `scratch` is shorter than [`Fill::needed`](crate::Fill::needed).
    #[doc(alias("contour", "perimeter"))]
    pub fn outline<'a>(
        &self,
        scratch: &'a mut [u32],
        member: impl FnMut(Hex) -> bool,
    ) -> Result<Outline<'a>, MapError> {
        let [mut members, traced] = BitSet::carve(*self, scratch)?;
        match IS_PLAIN {
            true => members.fill_with(member),
            false => members.add_where(member),
        }
        Ok(Outline::new(members, traced, 0..self.len()))
    }

    /// The [outline](Shape::outline) of one region: the members that are connected to `start`.
    ///
    /// `member` is asked only about the region and the cells next to it, so apart from clearing
    /// `scratch` the work follows the region and not the map. The outline is empty
    /// if `start` is no member.
    ///
    /// ```
    /// use hexcore::{Fill, Hex, Shape};
    ///
    /// const BOARD: Shape = Shape::hexagon(50);
    /// let mut scratch = [0; Fill::needed(BOARD)];
    /// let is_land = |hex: Hex| hex.length() < 2 || hex.length() > 9;
    /// assert_eq!(BOARD.region_outline(Hex::ZERO, &mut scratch, is_land)?.count(), 18);
    /// # Ok::<(), hexcore::MapError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `start` is off the map, or `scratch` is shorter than [`Fill::needed`](crate::Fill::needed).
    pub fn region_outline<'a>(
        &self,
        start: Hex,
        scratch: &'a mut [u32],
        mut member: impl FnMut(Hex) -> bool,
    ) -> Result<Outline<'a>, MapError> {
        let index = self.index_of(start).ok_or(MapError::OffMap(start))?;
        let [mut members, mut pending] = BitSet::carve(*self, scratch)?;
        let mut indices = index..index;
        if member(start) {
            let widen = |hex| {
                let index = self.index_of_member(hex);
                indices = indices.start.min(index)..indices.end.max(index + 1);
            };
            let sets = [members.words_mut(), pending.words_mut()];
            spread(*self, index, sets, |step| member(step.to), widen);
        }
        // The fill leaves nothing pending, so that set is empty again.
        Ok(Outline::new(members, pending, indices))
    }
}

/// One side of a region's [outline](Shape::outline). See there for an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Border {
    /// The number of its loop, from 0.
    pub contour: usize,
    /// The cell inside the region.
    pub hex: Hex,
    /// The way out of the region.
    pub direction: Direction,
}

impl Border {
    /// The side as an edge.
    pub const fn edge(self) -> Edge {
        self.hex.edge(self.direction)
    }

    /// The corner where the side starts.
    pub const fn start(self) -> Vertex {
        self.hex.vertex(self.direction.rotate(-1))
    }

    /// The corner where the side ends, and the next one starts.
    pub const fn end(self) -> Vertex {
        self.hex.vertex(self.direction)
    }
}

/// The sides of [`Shape::outline`].
#[derive(Debug)]
#[must_use]
pub struct Outline<'a> {
    shape: Shape,
    members: &'a [u32],
    /// The cells whose `MARKED` side has been given out.
    traced: &'a mut [u32],
    /// The indices of the members that may yet start a loop.
    unseen: Range<usize>,
    /// The row where the last of those was.
    row: Row,
    /// A bit for each side of the cell of `first` that is still to be tried as a start.
    untried: u32,
    /// The first side of the loop under way, and its next one. Between loops they are the same.
    first: Side,
    next: Side,
    contours: usize,
    strides: Strides,
    /// The moves to a neighbour that `next` can make before it could be on the rim.
    room: i32,
}

/// For each direction, the one before it and the one after.
const TURNS: [[Direction; 2]; 6] = {
    let [a, b, c, d, e, f] = Direction::ALL;
    [[f, b], [a, c], [b, d], [c, e], [d, f], [e, a]]
};

/// A side of a member, with the member's index.
#[derive(Clone, Copy, Debug)]
struct Side {
    hex: Hex,
    index: usize,
    direction: Direction,
}

impl Side {
    #[inline(always)]
    fn key(self) -> (usize, Direction) {
        (self.index, self.direction)
    }
}

impl<'a> Outline<'a> {
    /// A loop has sides that face each way, so marking those of one way marks the loop. The only
    /// exceptions circle the world, and [`Outline::leads_unmarked_loop`] finds those.
    const MARKED: Direction = Direction::MinusR;

    fn new(
        members: BitSet<&'a mut [u32]>,
        traced: BitSet<&'a mut [u32]>,
        unseen: Range<usize>,
    ) -> Self {
        let none = Side {
            hex: Hex::ZERO,
            index: 0,
            direction: Self::MARKED,
        };
        Self {
            shape: members.shape(),
            strides: if IS_PLAIN {
                Strides::default()
            } else {
                Strides::new(&members.shape())
            },
            row: members.shape().row(0),
            members: members.into_storage(),
            traced: traced.into_storage(),
            unseen,
            untried: 0,
            first: none,
            next: none,
            contours: 0,
            room: 0,
        }
    }

    #[inline(always)]
    fn member_toward(&self, hex: Hex, direction: Direction) -> Option<(Hex, usize)> {
        Some(self.shape.step(hex, direction)).filter(|&(_, index)| has(self.members, index))
    }

    /// The side after `side` in its loop.
    #[inline(always)]
    fn after(&self, side: Side) -> Side {
        let [back, ahead] = TURNS[side.direction.index()];
        match self.member_toward(side.hex, ahead) {
            Some((hex, index)) => Side {
                hex,
                index,
                direction: back,
            },
            None => Side {
                direction: ahead,
                ..side
            },
        }
    }

    /// Moves `next` on to the side [after](Self::after) it. It is given what `next` holds, since
    /// reading that again after the marks have been written would stall.
    #[inline(always)]
    fn advance(&mut self, side: Side) {
        let Side { hex, index, .. } = side;
        if IS_PLAIN || self.room == 0 {
            core::hint::cold_path();
            return self.advance_with_no_room();
        }
        let [back, ahead] = TURNS[side.direction.index()];
        let index = index.wrapping_add_signed(self.strides.distance(hex, ahead) as isize);
        if has(self.members, index) {
            let step = ahead.offset();
            let hex = Hex::known(hex.q() + step.q(), hex.r() + step.r());
            self.next = Side {
                hex,
                index,
                direction: back,
            };
            self.room -= 1;
        } else {
            self.next.direction = ahead;
        }
    }

    #[inline(never)]
    fn advance_with_no_room(&mut self) {
        let index = self.next.index;
        self.next = self.after(self.next);
        if self.next.index != index {
            self.measure_room();
        }
    }

    #[inline(always)]
    fn measure_room(&mut self) {
        if !IS_PLAIN {
            self.room = self.shape.margin(self.next.hex);
        }
    }

    fn start_loop(&mut self) -> Option<()> {
        loop {
            while let Some(way) = ones(self.untried).next() {
                self.untried &= self.untried - 1;
                let side = Side {
                    direction: Direction::ALL[way as usize % 6],
                    ..self.first
                };
                let is_new = match side.direction {
                    Self::MARKED => !has(self.traced, side.index),
                    _ => self.leads_unmarked_loop(side),
                };
                if is_new {
                    (self.first, self.next, self.contours) = (side, side, self.contours + 1);
                    self.measure_room();
                    return Some(());
                }
            }
            let (index, direction) = (self.next_member()?, Self::MARKED);
            let hex = self.row.hex(index);
            self.first = Side {
                hex,
                index,
                direction,
            };
            (self.next, self.untried) = (self.first, self.ways_to_start(hex));
        }
    }

    /// A bit for each side of a member that may start a loop: the `MARKED` one, and beside a seam
    /// any that leads on to another cell.
    #[inline]
    fn ways_to_start(&self, hex: Hex) -> u32 {
        let marked = 1 << Self::MARKED.index();
        if self.shape.wrap_mode() == Wrap::None || self.shape.surrounds(hex, 1) {
            return self.member_toward(hex, Self::MARKED).map_or(marked, |_| 0);
        }
        let around = self.shape.rim_around(hex).into_iter().rev();
        let members = around.fold(0, |bits, (_, index)| {
            2 * bits + u32::from(has(self.members, index))
        });
        // A side leads on if its own neighbour is no member, and the next one clockwise is.
        (members >> 1 | (members & 1) << 5 | marked) & !members
    }

    /// The next member that may start a loop. Away from the rim that takes a `MARKED` side that has
    /// not been given out, which is looked for in 32 cells at a time.
    fn next_member(&mut self) -> Option<usize> {
        loop {
            let mut index = first_in(self.members, self.unseen.clone())?;
            let hex = self.row.seek(&self.shape, index);
            let Some(around) = self.shape.inner_indices(hex) else {
                self.unseen.start = index + 1;
                return Some(index);
            };
            let (end, up) = (self.row.body().end, index - around[Self::MARKED.index()]);
            while index < end.min(self.unseen.end) {
                let word = |set: &[u32]| set.get(index / 32).copied().unwrap_or(0);
                let untraced = (word(self.members) & !word(self.traced)) >> (index % 32);
                if untraced != 0
                    && let open @ 1.. = untraced & !bits(self.members, index - up)
                {
                    index += open.trailing_zeros() as usize;
                    if index < end {
                        self.unseen.start = index + 1;
                        return Some(index);
                    }
                }
                index = (index | 31) + 1;
            }
            self.unseen.start = end;
        }
    }

    /// Whether the loop of `first` has no `MARKED` side, and `first` is the least of its sides that
    /// lead over a seam. Such a loop has exactly one of those, so it needs no mark.
    fn leads_unmarked_loop(&self, first: Side) -> bool {
        let crosses = |side: Side| {
            let ahead = side.direction.rotate(1);
            let next = self.member_toward(side.hex, ahead);
            next.is_some_and(|(hex, _)| Some(hex) != side.hex.neighbor(ahead))
        };
        let is_less = |side: Side| (side.hex, side.direction) < (first.hex, first.direction);
        crosses(first)
            && successors(Some(self.after(first)), |&side| Some(self.after(side)))
                .take_while(|&side| side.key() != first.key())
                .all(|side| side.direction != Self::MARKED && !(is_less(side) && crosses(side)))
    }
}

#[inline(always)]
fn has(set: &[u32], index: usize) -> bool {
    set.get(index / 32)
        .is_some_and(|word| word >> (index % 32) & 1 == 1)
}

impl Iterator for Outline<'_> {
    type Item = Border;

    #[inline]
    fn next(&mut self) -> Option<Border> {
        if self.next.key() == self.first.key() {
            self.start_loop()?;
        }
        let side @ Side {
            hex,
            index,
            direction,
        } = self.next;
        if let (Self::MARKED, Some(word)) = (direction, self.traced.get_mut(index / 32)) {
            *word |= 1 << (index % 32);
        }
        self.advance(side);
        Some(Border {
            contour: self.contours - 1,
            hex,
            direction,
        })
    }
}

impl FusedIterator for Outline<'_> {}
