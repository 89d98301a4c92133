//! From cells to pixels, for keys and for tiles.
//!
//! Plainly: go along each row of the screen, and give each pixel the colour of the cell that it
//! picks. To make that quick:
//!
//! 1. The layout gives whole runs of pixels, and not one at a time.
//! 2. How a cell looks is worked out once, and kept while the rows pass through it.
//! 3. A row that is the same as the one above is not put together again. Among cells of one colour,
//!    only those that have grown since the row above are painted.

use core::ops::Range;

use embedded_graphics::{prelude::*, primitives::Rectangle};
use hexcore::{Hex, Pixel, PixelGrid, layouts::Span, terms::RowSink};

use super::row::{Row, STRIP, common, strips, visible};
use crate::{Board, KeySet, Screen};

/// How many cells' looks are kept. A strip is narrow enough to have fewer cells in each row.
const KEPT: usize = 32;

/// A way to colour cells, each of which has `N` outlines, one inside another.
pub(super) trait Brush<const N: usize> {
    type Color: PixelColor;
    /// All that it takes to paint one cell.
    type Look: Copy;

    /// The look of the background.
    fn blank(&self) -> Self::Look;

    /// Makes `look` that of `cell`, or of the background. It gives the rows in which that has a
    /// picture or text, and not only colours.
    fn look(&mut self, cell: Option<Hex>, look: &mut Self::Look) -> Range<i32>;

    /// Makes room for one more look, and says whether that has spoilt the earlier ones.
    fn make_room(&mut self) -> bool {
        false
    }

    /// Paints the first of `spans`.
    fn paint(&self, look: &Self::Look, spans: &[Range<i32>; N], row: &mut Row<'_, Self::Color>);
}

/// How far each of a cell's outlines is inside its border. They are a pixel apart.
fn gaps<const N: usize>(board: &Board<impl PixelGrid, impl KeySet>) -> [i32; N] {
    core::array::from_fn(|at| i32::from(board.gap()) + at as i32)
}

/// Draws every pixel in the rows `ys` of the board's viewport.
#[inline(never)]
pub(super) fn draw_rows<const N: usize, B: Brush<N>, D: DrawTarget<Color = B::Color>>(
    brush: &mut B,
    board: &Board<impl PixelGrid, impl KeySet>,
    ys: Range<i32>,
    background: B::Color,
    target: &mut D,
) -> Result<(), D::Error> {
    let (area, tile) = (board.viewport(), board.layout().upright());
    let [columns, ys] = visible([area.xs(), common(&ys, &area.ys())], target);
    let width = (13 * tile.width().min(tile.height())).clamp(128, STRIP as i32);
    let mut memory = [background; STRIP];
    let mut looks = [Kept {
        id: 0,
        look: brush.blank(),
    }; KEPT];
    for xs in strips(columns, width).filter(|_| !ys.is_empty()) {
        let mut strip = Strip {
            row: Row::new(&mut memory, xs.clone(), ys.start),
            looks: &mut looks,
            brush,
            has_last_row: false,
            detailed: 0..0,
            bottom: ys.end,
            background,
            has_gaps: board.gap() > 0,
            screen: board.screen(),
            target,
            result: Ok(()),
        };
        strip.forget_looks();
        let corner = Pixel::new(xs.start, ys.start);
        board
            .layout()
            .scan(corner, xs.len() as i32, gaps(board), &mut strip);
        strip.result?;
    }
    Ok(())
}

/// Draws the pixels that [`Board::key_at`] would give to `cell`.
#[inline(never)]
pub(super) fn draw_cell<const N: usize, B: Brush<N>, D: DrawTarget<Color = B::Color>>(
    brush: &mut B,
    board: &Board<impl PixelGrid, impl KeySet>,
    cell: Hex,
    background: B::Color,
    target: &mut D,
) -> Result<(), D::Error> {
    let [columns, rows] = visible([board.viewport().xs(), board.viewport().ys()], target);
    brush.make_room();
    let (mut look, mut memory) = (brush.blank(), [background; STRIP]);
    brush.look(Some(cell), &mut look);
    let mut outlines = gaps::<N>(board).map(|gap| board.layout().inset_spans(cell, gap));
    let Some((outer, inner)) = outlines.split_first_mut() else {
        return Ok(());
    };
    // The span of each inner outline that the outer has yet to come to.
    let mut next = [None; N];
    for span in outer {
        let mut spans = [const { 0..0 }; N];
        spans[0] = span.xs();
        for (at, outline) in (1..N).zip(&mut *inner) {
            next[at] = next[at].or_else(|| outline.next());
            spans[at] = next[at]
                .take_if(|next| next.y == span.y)
                .map_or(0..0, Span::xs);
        }
        if rows.contains(&span.y) {
            let live = common(&board.row(span.y), &columns);
            for xs in strips(common(&spans[0], &live), STRIP as i32) {
                let mut row = Row::new(&mut memory, xs, span.y);
                brush.paint(&look, &spans, &mut row);
                row.send(1, target)?;
            }
        }
    }
    Ok(())
}

/// A cell's look. Its place among those that are kept is the last five bits of its id.
#[derive(Clone, Copy)]
#[repr(C)]
struct Kept<Look> {
    id: i32,
    look: Look,
}

/// An upright strip of the screen, as it is being drawn.
struct Strip<'a, const N: usize, B: Brush<N>, D: DrawTarget> {
    row: Row<'a, B::Color>,
    looks: &'a mut [Kept<B::Look>; KEPT],
    brush: &'a mut B,
    has_last_row: bool,
    /// These include every row, from this one down, in which a look so far has a picture or text.
    detailed: Range<i32>,
    bottom: i32,
    background: B::Color,
    has_gaps: bool,
    screen: Screen,
    target: &'a mut D,
    result: Result<(), D::Error>,
}

impl<const N: usize, B: Brush<N>, D: DrawTarget> Strip<'_, N, B, D> {
    /// Gives each look an id that cannot be in its place.
    fn forget_looks(&mut self) {
        for (id, kept) in (1..).zip(&mut *self.looks) {
            kept.id = id;
        }
    }

    #[cold]
    #[inline(never)]
    fn look_up(&mut self, id: i32, (q, r): (i32, i32)) {
        if self.brush.make_room() {
            self.forget_looks();
        }
        let kept = &mut self.looks[id as usize % KEPT];
        kept.id = id;
        let rows = self.brush.look(Hex::checked_new(q, r), &mut kept.look);
        if self.detailed.end <= self.row.y {
            self.detailed = rows;
        } else if !rows.is_empty() {
            self.detailed = self.detailed.start.min(rows.start)..self.detailed.end.max(rows.end);
        }
    }
}

impl<const N: usize, B: Brush<N>, D: DrawTarget<Color = B::Color>> RowSink<N>
    for Strip<'_, N, B, D>
{
    #[inline(always)]
    fn run(&mut self, id: i32, spans: &[Range<i32>; N], cell: impl FnOnce() -> (i32, i32)) {
        if self.looks[id as usize % KEPT].id != id {
            self.look_up(id, cell());
        }
        self.brush
            .paint(&self.looks[id as usize % KEPT].look, spans, &mut self.row);
    }

    #[inline(never)]
    fn end_row(&mut self, alike: i32) -> Option<i32> {
        let (xs, row) = (self.row.xs(), &mut self.row);
        let mut plain = match self.detailed {
            Range { end, .. } if row.y >= end => i32::MAX,
            Range { start, .. } => (start - row.y).max(0),
        };
        if self.screen.is_round() {
            let live = self.screen.row(row.y);
            row.fill(&(xs.start..live.start), self.background);
            row.fill(&(live.end..xs.end), self.background);
            plain = 0;
        }
        let rows = alike.min(plain.max(1)).min(self.bottom - row.y);
        self.result = row.send(rows, self.target);
        if self.has_gaps {
            row.fill(&xs, self.background);
        }
        self.has_last_row = N == 1 && !self.has_gaps && plain > 0;
        (self.result.is_ok() && row.y < self.bottom).then_some(rows)
    }

    fn has_last_row(&self) -> bool {
        self.has_last_row
    }
}

impl From<crate::Area> for Rectangle {
    fn from(area: crate::Area) -> Self {
        let size = Size::new(area.xs().len() as u32, area.ys().len() as u32);
        Self::new(area.top_left().into(), size)
    }
}
