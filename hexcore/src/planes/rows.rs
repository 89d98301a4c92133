/// Reads and writes 32 cells of a row that start anywhere, and so may lie in two strips.
#[derive(Clone, Copy)]
pub(super) struct Rows {
    /// The `q` and `r` of a plane's first bit, and the words in a strip.
    pub(super) left: i32,
    pub(super) top: i32,
    pub(super) height: usize,
}

impl Rows {
    /// The 32 bits of `plane` from `(q, r)` on, with zeros beyond the box.
    #[inline(always)]
    pub(super) fn read(&self, plane: &[u32], (q, r): (i32, i32)) -> u32 {
        let (indices, shift) = self.pair((q, r));
        let word = |index: usize| u64::from(plane.get(index).copied().unwrap_or(0));
        ((word(indices[0]) | word(indices[1]) << 32) >> shift) as u32
    }

    /// Sets `bits` in `plane`, from `(q, r)` on. They must be cells of the shape.
    #[inline(always)]
    pub(super) fn add(&self, plane: &mut [u32], (q, r): (i32, i32), bits: u32) {
        let ([low, high], shift) = self.pair((q, r));
        let bits = u64::from(bits) << shift;
        if let Some(word) = plane.get_mut(low) {
            *word |= bits as u32;
        }
        if let Some(word) = plane.get_mut(high) {
            *word |= (bits >> 32) as u32;
        }
    }

    /// The two words that the 32 cells from `(q, r)` lie in, and the bit where they start.
    /// Beyond the box, an index is beyond the plane.
    #[inline(always)]
    pub(super) const fn pair(&self, (q, r): (i32, i32)) -> ([usize; 2], u32) {
        let (column, row) = (q - self.left, (r - self.top) as usize);
        if row >= self.height {
            return ([usize::MAX; 2], 0);
        }
        let low = ((column >> 5) as isize * self.height as isize + row as isize) as usize;
        ([low, low.wrapping_add(self.height)], column as u32 % 32)
    }
}
