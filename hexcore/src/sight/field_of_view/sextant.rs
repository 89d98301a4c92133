//! One sixth of a view, and the part of it that lies on the map.

use core::ops::Range;

use super::{
    FieldOfView,
    light::{Slope, ViewSlot},
};
use crate::{Direction, Hex, Sector, Shape, Wrap, maps::Slab, sight::sector::cross};

/// The cells from one spoke, clockwise to the next.
pub(super) struct Sextant<'a> {
    view: &'a FieldOfView,
    bounds: &'a Bounds,
    /// The step from ring to ring along the first spoke, and the step from place to place.
    out: (i32, i32),
    along: (i32, i32),
}

/// The cells of a [`Sextant`] at one distance from the origin.
pub(super) struct Ring<'a> {
    sextant: &'a Sextant<'a>,
    origin: Hex,
    pub(super) number: u32,
    start: (i32, i32),
    along: (i32, i32),
    /// Whether all of it is inside the map with no seam crossed, and so needs no checks.
    has_room: bool,
    /// Whether there is no map, so that only the coordinate range bounds it.
    is_open: bool,
    may_wrap: bool,
    reports_all: bool,
    /// No place outside these matters.
    places: Range<u32>,
}

/// Where a view's cells can be. Work beyond that would report nothing.
pub(super) struct Bounds {
    pub(super) rings: Range<u32>,
    /// The last ring that has room.
    room: u32,
    has_seams: bool,
    /// The last ring in which no cell can be seen the long way around.
    short_radius: u32,
    slabs: [Slab; 3],
}

impl Bounds {
    /// For a view whose rings are all [open](Sextant::open_ring).
    pub(super) const NONE: Self = Self {
        rings: 0..0,
        room: 0,
        has_seams: false,
        short_radius: 0,
        slabs: [Slab::ENDLESS; 3],
    };

    pub(super) fn new(view: &FieldOfView) -> Self {
        const EVERYWHERE: Shape = Shape::hexagon(Hex::LIMIT as u32);
        let map = view.map.as_ref().unwrap_or(&EVERYWHERE);
        // No two cells of a shape are farther apart than `size`.
        let (gap, size) = (
            map.distance(view.origin, map.anchor()),
            map.columns() + map.rows(),
        );
        let last = view.radius.min(gap + size);
        // Halves the interval until it holds only the last ring with room. Most views fit whole.
        let (mut room, mut tight, mut guess) = (0, last + 1, last);
        while tight - room > 1 {
            match map.surrounds(view.origin, guess) {
                true => room = guess,
                false => tight = guess,
            }
            guess = room.midpoint(tight);
        }
        Self {
            rings: gap.saturating_sub(size).max(1)..last + 1,
            room,
            has_seams: map.wrap_mode() != Wrap::None,
            short_radius: map.short_radius(),
            slabs: match room == last {
                true => [Slab::ENDLESS; 3],
                false => map.slabs(view.origin),
            },
        }
    }
}

impl<'a> Sextant<'a> {
    #[inline]
    pub(super) fn new(view: &'a FieldOfView, bounds: &'a Bounds, spoke: Direction) -> Self {
        let vector = |direction: Direction| Hex::ZERO.delta_to(direction.offset());
        Self {
            view,
            bounds,
            out: vector(spoke),
            along: vector(spoke.rotate(2)),
        }
    }

    /// The sextants that the view's sector meets.
    pub(super) fn all(view: &'a FieldOfView, bounds: &'a Bounds) -> impl Iterator<Item = Self> {
        Direction::ALL
            .into_iter()
            .filter(|&spoke| view.sector == Sector::FULL || view.sector.meets_sextant(spoke))
            .map(move |spoke| Self::new(view, bounds, spoke))
    }

    /// The rings that can have cells of the map.
    #[inline]
    pub(super) fn rings(&self) -> Range<u32> {
        self.bounds.rings.clone()
    }

    /// A beam that holds all of the view's sector here, and little more.
    pub(super) fn opening(&self) -> ViewSlot {
        let (sector, mut beam) = (&self.view.sector, ViewSlot::WHOLE);
        if *sector == Sector::FULL {
            return beam;
        }
        let around = |ray: Hex| {
            let ray = Hex::ZERO.delta_to(ray);
            Slope::around(cross(self.out, ray) as u32, cross(ray, self.along) as u32)
        };
        // A sector that meets the sextant but misses a spoke has its own ray on that side.
        if !sector.holds(self.out) {
            beam.low = around(sector.first).0;
        }
        if !sector.holds((self.out.0 + self.along.0, self.out.1 + self.along.1)) {
            beam.high = beam.high.min(around(sector.last).1);
        }
        beam
    }

    /// The last ring that is *plain*: it has room, and all that is seen in it is reported.
    #[inline]
    pub(super) fn last_plain_ring(&self) -> u32 {
        match self.view.sector == Sector::FULL && !self.view.lit_walls {
            true => self.bounds.room,
            false => 0,
        }
    }

    /// [`Sextant::ring`] for a plain one, with constants that let the compiler drop every check.
    #[inline(always)]
    pub(super) fn plain_ring(&self, number: u32) -> Ring<'_> {
        count_step();
        Ring {
            sextant: self,
            origin: self.view.origin,
            number,
            start: (self.out.0 * number as i32, self.out.1 * number as i32),
            along: self.along,
            has_room: true,
            is_open: false,
            may_wrap: false,
            reports_all: true,
            places: 0..u32::MAX,
        }
    }

    /// The same for any ring of a view with no map, no sector and no lit walls.
    #[inline(always)]
    pub(super) fn open_ring(&self, number: u32) -> Ring<'_> {
        Ring {
            is_open: true,
            ..self.plain_ring(number)
        }
    }

    #[inline(always)]
    pub(super) fn ring(&self, number: u32) -> Ring<'_> {
        let mut ring = self.plain_ring(number);
        ring.reports_all = self.view.sector == Sector::FULL;
        if number > self.bounds.room {
            ring.has_room = false;
            ring.may_wrap = self.bounds.has_seams;
            ring.reports_all &= number <= self.bounds.short_radius;
            ring.places = self.places_within(number);
        }
        ring
    }

    /// Each border of the map, as `ring * outward + place * sideways <= limit`.
    fn borders(&self) -> impl Iterator<Item = (i32, i32, i32)> {
        self.bounds.slabs.iter().flat_map(|slab| {
            let (outward, sideways) = (slab.measure(self.out), slab.measure(self.along));
            [
                (outward, sideways, slab.high),
                (-outward, -sideways, -slab.low),
            ]
        })
    }

    #[inline(never)]
    fn places_within(&self, ring: u32) -> Range<u32> {
        let (mut first, mut last) = (0, ring as i32);
        self.borders().for_each(|(outward, sideways, limit)| {
            let slack = limit - ring as i32 * outward;
            // `sideways` is at most 2, so a shift divides by it.
            let places = slack >> (sideways.abs() / 2);
            match sideways {
                1.. => last = last.min(places),
                ..0 => first = first.max(-places),
                0 if slack < 0 => last = -1,
                0 => {}
            }
        });
        first as u32..(last + 1).max(0) as u32
    }

    /// Whether all of `beam` is past one border before `ring`, and does not turn back toward it.
    #[inline(never)]
    fn has_left(&self, beam: &ViewSlot, ring: u32) -> bool {
        self.borders().any(|(outward, sideways, limit)| {
            [beam.low, beam.high].iter().all(|slope| {
                let (rise, run) = slope.parts();
                let heading = i64::from(outward * run + sideways * rise);
                // The cells on a border stick out beyond their centres, by 1 at most.
                heading >= 0
                    && heading * i64::from(ring - 1) >= i64::from(limit + 1) * i64::from(run)
            })
        })
    }
}

impl Ring<'_> {
    #[inline(always)]
    pub(super) fn lights_walls(&self) -> bool {
        self.sextant.view.lit_walls
    }

    /// Whether `beam` has left the map for good.
    #[inline(always)]
    pub(super) fn is_beyond(&self, beam: &ViewSlot) -> bool {
        !self.has_room && self.sextant.has_left(beam, self.number)
    }

    /// The part of `places` that can be on the map.
    #[inline(always)]
    pub(super) fn clip(&self, places: Range<u32>) -> Range<u32> {
        places.start.max(self.places.start)..places.end.min(self.places.end)
    }

    #[inline(always)]
    pub(super) const fn vector(&self, place: u32) -> (i32, i32) {
        (
            self.start.0 + self.along.0 * place as i32,
            self.start.1 + self.along.1 * place as i32,
        )
    }

    /// The vector to a place of the ring `number`, which is nearer than this one.
    #[inline(always)]
    pub(super) const fn vector_within(&self, number: u32, place: u32) -> (i32, i32) {
        let ((q, r), back) = (self.vector(place), (self.number - number) as i32);
        (q - self.sextant.out.0 * back, r - self.sextant.out.1 * back)
    }

    /// The cell at `place`, or `None` off the map.
    #[inline(always)]
    pub(super) fn cell(&self, place: u32) -> Option<Hex> {
        match self.places.contains(&place) {
            true => self.clipped_cell(place),
            false => None,
        }
    }

    /// [`Ring::cell`] for a place that [`Ring::clip`] has kept.
    #[inline(always)]
    pub(super) fn clipped_cell(&self, place: u32) -> Option<Hex> {
        self.shifted(self.vector(place), !self.may_wrap)
    }

    /// The cell at a vector that reaches no farther than this ring, or `None` off the map.
    #[inline(always)]
    pub(super) fn cell_within(&self, vector: (i32, i32)) -> Option<Hex> {
        self.shifted(vector, self.has_room)
    }

    #[inline(always)]
    fn shifted(&self, (q, r): (i32, i32), is_inside: bool) -> Option<Hex> {
        count_step();
        match is_inside {
            _ if self.is_open => self.origin.shifted(q, r),
            true => Some(Hex::known(self.origin.q() + q, self.origin.r() + r)),
            false => self.sextant.view.locate(q, r),
        }
    }

    /// Whether the view reports the cell at `place` if it sees it.
    #[inline(always)]
    pub(super) fn reports(&self, place: u32) -> bool {
        self.reports_all || self.sextant.view.wants(self.vector(place))
    }
}

#[cfg(not(test))]
#[inline(always)]
fn count_step() {}

#[cfg(test)]
use super::work::count_step;
