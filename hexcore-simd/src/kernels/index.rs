use hexcore::{Hex, Shape, terms::ShapeTerms};

/// The index of a cell that is not in the shape. No slice is this long.
const OUTSIDE: u32 = u32::MAX;

/// Replaces the bits of each `PackedHex` with its `Shape::index_of`, or with [`OUTSIDE`], and
/// returns how many were outside.
///
/// Plainly: test the cell against the shape's sides, and add its place in its row to the number
/// of cells in the rows above.
/// 1. The eight forms of shape come down to the two formulas of `ShapeTerms`, chosen once.
/// 2. Every cell gets an index, and those outside lose it afterwards. With no branch left, the
///    compiler makes vectors of the loop in each back end's instructions.
/// 3. `PackedHex::NONE` needs no test: read as a cell, it is beyond every shape.
#[inline(always)]
pub(crate) fn indices(shape: &Shape, cells: &mut [u32]) -> u32 {
    let mut inside_count = 0;
    match shape.terms() {
        ShapeTerms::Tapered {
            anchor,
            least,
            rows,
            anchor_index,
            stride,
        } => {
            for cell in &mut *cells {
                let (q, r) = offset(anchor, *cell);
                let farthest = ((q - least[0]) as u32)
                    .max((r - least[1]) as u32)
                    .max((q + r - least[2]) as u32);
                let index = anchor_index + q + (r.wrapping_mul((stride - r.abs()).abs()) >> 1);
                let inside = farthest < rows;
                inside_count += u32::from(inside);
                *cell = if inside { index as u32 } else { OUTSIDE };
            }
        }
        ShapeTerms::Boxed {
            anchor,
            columns,
            rows,
            parity,
            skew,
        } => {
            for cell in &mut *cells {
                let (q, r) = offset(anchor, *cell);
                let column = (q + ((r + parity) >> 1 & skew[0])) as u32;
                let row = (r + ((q + parity) >> 1 & skew[1])) as u32;
                let index = row.wrapping_mul(columns).wrapping_add(column);
                let inside = (column < columns) & (row < rows);
                inside_count += u32::from(inside);
                *cell = if inside { index } else { OUTSIDE };
            }
        }
    }
    cells.len() as u32 - inside_count
}

#[inline(always)]
fn offset(anchor: Hex, bits: u32) -> (i32, i32) {
    let (q, r) = (i32::from(bits as i16), bits as i32 >> 16);
    (q - anchor.q(), r - anchor.r())
}
