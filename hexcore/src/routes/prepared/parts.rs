//! Connected parts: two open cells have the same number exactly when there is a route between them.
//!
//! Plainly, each part is flood filled again after an edit. Instead two floods *race* from the two
//! sides of it, a cell at a time. If they meet, nothing was cut. If one runs out, it has covered
//! the smaller side, and only that is given another number (Even and Shiloach, 1981).

use core::mem;

use super::{
    super::mending::{Link, List, NEVER, is_loose},
    terrain::Terrain,
};

/// The number of a wall, which is in no part.
pub(super) const NO_PART: u32 = 0;

/// A part is large if it has this share of the map. Those get the numbers from 1 to this.
pub(super) const LARGE_PARTS: usize = 128;

/// The bit of a cell's number that says that the second flood of a race holds it.
const SECOND: u32 = 1 << 31;

pub(super) struct Parts<'a> {
    pub(super) terrain: Terrain<'a>,
    pub(super) numbers: &'a mut [u32],
    pub(super) links: &'a mut [Link],
    /// A number that no part has had, nor any above it.
    pub(super) unused: &'a mut u32,
}

/// The cells that a flood has reached. It keeps to those with the number that it started on.
struct Flood {
    cells: List,
    /// The first of them whose neighbours have not been looked at.
    next: Option<usize>,
    number: u32,
    /// [`SECOND`] or 0.
    mark: u32,
}

impl Parts<'_> {
    /// Numbers every part from nothing.
    ///
    /// A flood would jump about in memory, so this is union-find in the order of the cells. Until
    /// the last pass, a cell's number is the index of an earlier cell of its part, or else its own.
    pub(super) fn number_all(&mut self) {
        let (terrain, count) = (self.terrain, self.numbers.len());
        let open = || (0..count).filter(|&cell| terrain.entry(cell) != NEVER);
        self.numbers.fill(NO_PART);
        for cell in open() {
            let (mut first, around) = (cell, terrain.cells.around(cell));
            self.renumber(cell, cell as u32);
            for (_, earlier) in around.those(|way, to| (to < cell) & terrain.joins(cell, to, way)) {
                let other = self.first_of_part(earlier);
                self.renumber(first.max(other), first.min(other) as u32);
                first = first.min(other);
            }
        }
        // The link of each part's first cell counts its cells.
        for cell in open() {
            let first = self.first_of_part(cell);
            if let Some([size, _]) = self.links.get_mut(first) {
                *size += 1;
            }
        }
        let mut large = 0;
        *self.unused = LARGE_PARTS as u32 + 1;
        for cell in open() {
            let earlier = self.number(cell) as usize;
            let number = if earlier < cell {
                self.number(earlier)
            } else if self.take_size(cell) >= count.div_ceil(LARGE_PARTS) {
                large += 1;
                large
            } else {
                self.fresh_number()
            };
            self.renumber(cell, number);
        }
    }

    /// Follows the indices of [`Self::number_all`] from `cell`, and halves that way for next time.
    fn first_of_part(&mut self, mut cell: usize) -> usize {
        while self.number(cell) as usize != cell {
            let further = self.number(self.number(cell) as usize);
            self.renumber(cell, further);
            cell = further as usize;
        }
        cell
    }

    fn take_size(&mut self, first: usize) -> usize {
        self.links
            .get_mut(first)
            .map_or(0, |link| mem::take(link)[0] as usize)
    }

    /// Joins `cell`, which is open, to all that it has steps to.
    pub(super) fn join(&mut self, cell: usize) {
        for other in self.joined_to(cell).into_iter().flatten() {
            match (self.number(cell), self.number(other)) {
                (NO_PART, number) => self.renumber(cell, number),
                (ours, theirs) if ours != theirs => self.race([cell, other], [theirs, ours]),
                _ => {}
            }
        }
        if self.number(cell) == NO_PART {
            let number = self.fresh_number();
            self.renumber(cell, number);
        }
    }

    /// Takes out `cell`, which has become a wall.
    pub(super) fn remove(&mut self, cell: usize) {
        self.renumber(cell, NO_PART);
        // One neighbour from each side of the cut so far. The latest is tried first, since a race
        // with the cell next door is over at once.
        let mut sides = [None; 6];
        for (count, other) in self.joined_to(cell).into_iter().enumerate() {
            let Some(other) = other else { continue };
            for side in sides.iter_mut().take(count).rev() {
                if side.take_if(|side| self.part(*side, other)).is_some() {
                    break;
                }
            }
            if let Some(side) = sides.get_mut(count) {
                *side = Some(other);
            }
        }
    }

    /// Gives one of two cells a new part if no route joins them now, and says whether one does.
    pub(super) fn part(&mut self, a: usize, b: usize) -> bool {
        if a != b && self.number(a) == self.number(b) && self.number(a) != NO_PART {
            let number = *self.unused;
            self.race([a, b], [number; 2]);
            if self.number(a) != self.number(b) {
                self.fresh_number();
            }
        }
        self.number(a) == self.number(b)
    }

    /// Whether so many parts have come and gone that [`Self::number_all`] must run again.
    pub(super) const fn is_short_of_numbers(&self) -> bool {
        *self.unused > SECOND - 16
    }

    /// Floods from two cells in turn. If one runs out before they meet, it takes its `prize`.
    fn race(&mut self, from: [usize; 2], prizes: [u32; 2]) {
        let mut floods = [self.start(from[0], 0), self.start(from[1], SECOND)];
        let mut numbers = [floods[0].number, floods[1].number];
        for turn in [0, 1].into_iter().cycle() {
            if self.advance(&mut floods[turn & 1]) {
                break;
            }
            if floods[turn & 1].next.is_none() {
                numbers[turn & 1] = prizes[turn & 1];
                break;
            }
        }
        for (flood, number) in floods.into_iter().zip(numbers) {
            self.finish(flood, number);
        }
    }

    fn start(&mut self, cell: usize, mark: u32) -> Flood {
        let mut flood = Flood {
            cells: List::EMPTY,
            next: Some(cell),
            number: self.number(cell),
            mark,
        };
        self.cover(&mut flood, cell);
        flood
    }

    /// Looks around one more cell, and says whether the other flood of its part is there.
    fn advance(&mut self, flood: &mut Flood) -> bool {
        let Some(cell) = flood.next else { return false };
        for other in self.joined_to(cell).into_iter().flatten() {
            let number = self.number(other);
            if is_loose(self.links, other) {
                if number == flood.number {
                    self.cover(flood, other);
                }
            } else if number ^ SECOND == flood.number | flood.mark {
                return true;
            }
        }
        flood.next = List::after(self.links, cell);
        false
    }

    fn cover(&mut self, flood: &mut Flood, cell: usize) {
        flood.cells.add(self.links, cell);
        self.renumber(cell, flood.number | flood.mark);
    }

    fn finish(&mut self, mut flood: Flood, number: u32) {
        while let Some(cell) = flood.cells.take(self.links) {
            self.renumber(cell, number);
        }
    }

    /// The open neighbours of `cell` that no wall on a hexside keeps from it.
    #[inline]
    fn joined_to(&self, cell: usize) -> [Option<usize>; 6] {
        let (terrain, mut joined) = (&self.terrain, [None; 6]);
        let around = terrain.cells.around(cell);
        for (direction, other) in around.those(|way, to| terrain.joins(cell, to, way)) {
            joined[direction.index()] = Some(other);
        }
        joined
    }

    const fn fresh_number(&mut self) -> u32 {
        *self.unused += 1;
        *self.unused - 1
    }

    fn number(&self, cell: usize) -> u32 {
        self.numbers.get(cell).copied().unwrap_or(NO_PART)
    }

    fn renumber(&mut self, cell: usize, number: u32) {
        if let Some(old) = self.numbers.get_mut(cell) {
            *old = number;
        }
    }
}
