//! The walk along a straight line or round whole rings, under a spiral.
//!
//! Plainly: keep a place, a step and a count, and work out each side of each ring from its corner.
//! 1. A vector is the one number `q + r * 65536`, so a step is one addition. A side is over when
//!    the place is its end.
//! 2. A side starts where the last one ended, and its step comes from a table.
//! 3. That leaves so little code that the compiler copies a caller's whole loop for each formula
//!    that a grid may choose.

use core::hint::cold_path;

use super::{Hex, length};

/// Cells that follow one another in one direction. They are all in the coordinate range.
#[derive(Clone, Copy, Debug)]
pub(super) struct Run {
    at: i32,
    end: i32,
    along: i32,
}

impl Run {
    /// So many `cells` from `first` on, with the step `along`.
    #[inline(always)]
    pub(super) const fn new(first: (i32, i32), along: (i32, i32), cells: i32) -> Self {
        let (at, along) = (join(first), join(along));
        let end = at + along * cells;
        Self { at, end, along }
    }

    #[inline]
    pub(super) fn pop_back(&mut self) -> Option<Hex> {
        (self.at != self.end).then(|| {
            self.end -= self.along;
            let (q, r) = split(self.end);
            Hex::known(q, r)
        })
    }
}

/// What is left of a [`Run`], and of the whole rings that it may be a side of.
#[derive(Clone, Copy, Debug)]
pub(super) struct Coil {
    pub(super) run: Run,
    center: i32,
    /// The number of the side after the run. It is 6 at the end of a ring.
    side: usize,
    ring: i32,
    last_ring: i32,
}

impl Coil {
    /// The step along each side of a ring.
    const STEPS: [i32; 6] = [
        join((-1, 1)),
        join((-1, 0)),
        join((0, -1)),
        join((1, -1)),
        join((1, 0)),
        join((0, 1)),
    ];

    /// The rings from `inner` to `outer`, if there are any. They must be in the coordinate range.
    #[inline(always)]
    pub(super) const fn new(center: Hex, inner: u32, outer: i32) -> Self {
        let is_empty = outer < 0 || inner > outer as u32;
        // It starts at the end of the ring before, or else with a run of the centre alone.
        let run = Run::new(
            (center.q(), center.r()),
            (1, 0),
            (inner == 0 && !is_empty) as i32,
        );
        Self {
            run,
            center: run.at,
            side: 6,
            ring: if is_empty {
                outer
            } else {
                inner.saturating_sub(1) as i32
            },
            last_ring: outer,
        }
    }

    /// The next cell. When none is left, `more` may give a run that is not empty.
    #[inline(always)]
    pub(super) fn next_or(&mut self, more: impl FnOnce() -> Option<Run>) -> Option<Hex> {
        if self.run.at == self.run.end {
            cold_path();
            if self.start_side().is_none() {
                cold_path();
                self.run = more()?;
            }
        }
        let (q, r) = split(self.run.at);
        self.run.at += self.run.along;
        Some(Hex::known(q, r))
    }

    #[inline(always)]
    fn start_side(&mut self) -> Option<()> {
        if self.side >= 6 {
            cold_path();
            if self.ring == self.last_ring {
                return None;
            }
            self.ring += 1;
            (self.side, self.run.at) = (0, self.center + self.ring);
        }
        self.run.along = Self::STEPS[self.side];
        self.run.end = self.run.at + self.run.along * self.ring;
        self.side += 1;
        Some(())
    }

    /// Gives up all after the run. Returns the ring and the side that the run is in, and how many
    /// cells were given up.
    #[inline]
    pub(super) fn unwind(&mut self) -> ((i32, i32), i32) {
        let unwound = ((self.ring, self.side as i32 - 1), self.later());
        (self.side, self.last_ring) = (6, self.ring);
        unwound
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        let (q, r) = split(self.run.end - self.run.at);
        length(q, r) as usize + self.later() as usize
    }

    /// The cells after the run.
    #[inline]
    fn later(&self) -> i32 {
        let within = |ring| 3 * ring * (ring + 1);
        (6 - self.side as i32) * self.ring + within(self.last_ring) - within(self.ring)
    }
}

#[inline(always)]
const fn join((q, r): (i32, i32)) -> i32 {
    q + r * 0x1_0000
}

#[inline(always)]
const fn split(both: i32) -> (i32, i32) {
    (both as i16 as i32, (both + 0x8000) >> 16)
}
