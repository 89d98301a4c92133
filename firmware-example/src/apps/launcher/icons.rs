//! The programs on the map, and their pictures as strokes that stay smooth at any zoom.

use embedded_graphics::{pixelcolor::Rgb888, prelude::RgbColor};
use hexcore::{Hex, Pixel, Shape};

use crate::apps::{mix, rgb};

pub(super) const MAP: Shape = Shape::hexagon(2);

/// Pictures are drawn on a grid that has this many units across a key.
const UNITS_ACROSS: i32 = 44;
/// How many units a picture reaches from its centre, with the width of its strokes.
const REACH: i32 = 13;
/// Distances are measured in these parts of a unit. A stroke is two units wide.
const PARTS: i32 = 32;

pub(super) struct Icon {
    pub(super) name: &'static str,
    color: u32,
    /// Runs of straight strokes, each as x, y, x, y and so on.
    lines: &'static [&'static [i8]],
    /// Circles, each as x, y and radius. A radius of 1 makes a dot.
    rings: &'static [[i8; 3]],
}

const fn icon(
    name: &'static str,
    color: u32,
    lines: &'static [&'static [i8]],
    rings: &'static [[i8; 3]],
) -> Icon {
    Icon {
        name,
        color,
        lines,
        rings,
    }
}

/// In the order of the map's cells: row by row from the top.
#[rustfmt::skip]
static ICONS: [Icon; 19] = [
    icon("notes", 0xD9A521, &[&[-8, -10, 8, -10, 8, 10, -8, 10, -8, -10], &[-4, -5, 4, -5], &[-4, 0, 4, 0], &[-4, 5, 0, 5]], &[]),
    icon("calendar", 0xE5484D, &[&[-9, -7, 9, -7, 9, 9, -9, 9, -9, -7], &[-9, -2, 9, -2], &[-4, -10, -4, -7], &[4, -10, 4, -7]], &[[4, 4, 1]]),
    icon("home", 0x12A594, &[&[-11, 0, 0, -10, 11, 0], &[-7, -3, -7, 9, 7, 9, 7, -3], &[0, 9, 0, 4]], &[]),
    icon("search", 0x6E56CF, &[&[3, 3, 9, 9]], &[[-2, -2, 7]]),
    icon("mail", 0x2F7FF0, &[&[-10, -7, 10, -7, 10, 7, -10, 7, -10, -7, 0, 2, 10, -7]], &[]),
    icon("music", 0xE93D82, &[&[-3, 6, -3, -7, 8, -10, 8, 4]], &[[-6, 7, 3], [5, 5, 3]]),
    icon("camera", 0x64748B, &[&[-10, -5, -5, -5, -3, -8, 3, -8, 5, -5, 10, -5, 10, 8, -10, 8, -10, -5]], &[[0, 1, 3]]),
    icon("battery", 0x46A758, &[&[-10, -5, 7, -5, 7, 5, -10, 5, -10, -5], &[10, -2, 10, 2], &[-6, -1, -6, 1], &[-2, -1, -2, 1]], &[]),
    icon("weather", 0xF5A014, &[&[0, -11, 0, -9], &[0, 9, 0, 11], &[-11, 0, -9, 0], &[9, 0, 11, 0], &[-8, -8, -6, -6], &[6, 6, 8, 8], &[8, -8, 6, -6], &[-6, 6, -8, 8]], &[[0, 0, 5]]),
    icon("clock", 0x3A4150, &[&[0, -6, 0, 0, 4, 3]], &[[0, 0, 11]]),
    icon("messages", 0x30B565, &[&[-10, -8, 10, -8, 10, 5, -1, 5, -6, 10, -6, 5, -10, 5, -10, -8], &[-5, -2, 5, -2]], &[]),
    icon("wallet", 0xA9713B, &[&[-10, -7, 10, -7, 10, 7, -10, 7, -10, -7], &[-10, -2, 10, -2], &[3, 3, 6, 3]], &[]),
    icon("steps", 0xF76B15, &[&[-9, 9, -9, 4], &[-3, 9, -3, -2], &[3, 9, 3, 1], &[9, 9, 9, -9]], &[]),
    icon("pulse", 0xEF4444, &[&[-11, 0, -6, 0, -3, -9, 2, 9, 5, 0, 11, 0]], &[]),
    icon("maps", 0x8E4EC6, &[&[-10, -1, 9, -9, 1, 10, -1, 1, -10, -1]], &[]),
    icon("photos", 0x00A2C7, &[&[-10, -8, 10, -8, 10, 8, -10, 8, -10, -8], &[-10, 6, -4, 0, 3, 8]], &[[4, -2, 1]]),
    icon("timer", 0x3E63DD, &[&[-7, -10, 7, -10, -7, 10, 7, 10, -7, -10]], &[]),
    icon("tasks", 0x5BA82B, &[&[-9, 1, -3, 7, 9, -7]], &[]),
    icon("settings", 0x7C8494, &[&[-10, -5, -7, -5], &[-1, -5, 10, -5], &[-10, 5, 1, 5], &[7, 5, 10, 5]], &[[-4, -5, 3], [4, 5, 3]]),
];

impl Icon {
    /// The icon on a key of the [`MAP`].
    pub(super) fn on(key: Hex) -> &'static Self {
        &ICONS[MAP.index_of(key).unwrap_or(0) % ICONS.len()]
    }

    /// The colours of its key and of its strokes. A pinned icon swaps them.
    pub(super) fn paints(&self, pinned: bool, lit: bool) -> (Rgb888, Rgb888) {
        let (color, white) = (rgb(self.color), Rgb888::WHITE);
        let (face, ink) = if pinned {
            (white, color)
        } else {
            (color, white)
        };
        (mix(face, ink, if lit { 35 } else { 0 }), ink)
    }

    /// How many percent of ink the icon on `key` has at an `offset` from the centre, if it has any.
    /// The key is `width` pixels across.
    pub(super) fn ink_at(key: Hex, offset: Pixel, width: i32) -> Option<i32> {
        if offset.x.abs().max(offset.y.abs()) * UNITS_ACROSS > REACH * width {
            return None;
        }
        let parts = |pixels: i32| pixels * UNITS_ACROSS * PARTS / width;
        // A pixel on the edge of a stroke takes as much ink as the stroke covers of it.
        let depth = PARTS - Self::on(key).distance([parts(offset.x), parts(offset.y)]);
        let percent = (50 + 100 * depth * width / (UNITS_ACROSS * PARTS)).min(100);
        (percent > 0).then_some(percent)
    }

    /// How far `point` is from the middle of the nearest stroke.
    fn distance(&self, point: [i32; 2]) -> i32 {
        let from = |x: i8, y: i8| {
            [
                point[0] - PARTS * i32::from(x),
                point[1] - PARTS * i32::from(y),
            ]
        };
        let dot = |a: [i32; 2], b: [i32; 2]| a[0] * b[0] + a[1] * b[1];
        let length = |a: [i32; 2]| dot(a, a).unsigned_abs().isqrt() as i32;
        let strokes = self
            .lines
            .iter()
            .flat_map(|line| line.array_windows().step_by(2));
        let lines = strokes.map(|&[x0, y0, x1, y1]| {
            let (offset, stroke) = (from(x0, y0), [x1 - x0, y1 - y0].map(i32::from));
            let whole = dot(stroke, stroke).max(1);
            let along = dot(offset, stroke).clamp(0, PARTS * whole);
            length([0, 1].map(|axis| offset[axis] - stroke[axis] * along / whole))
        });
        let ring =
            |&[x, y, radius]: &[i8; 3]| (length(from(x, y)) - PARTS * i32::from(radius)).abs();
        lines
            .chain(self.rings.iter().map(ring))
            .min()
            .unwrap_or(i32::from(i16::MAX))
    }
}
