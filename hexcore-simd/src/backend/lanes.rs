use core::ops::{Add, BitAnd, Mul, Sub};

/// An `f32` or a vector of them. Each lane is rounded as the scalar operator rounds it.
pub(crate) trait Arithmetic:
    Copy + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self>
{
    fn splat(value: f32) -> Self;

    fn abs(self) -> Self;
}

impl Arithmetic for f32 {
    #[inline(always)]
    fn splat(value: f32) -> Self {
        value
    }

    #[inline(always)]
    fn abs(self) -> Self {
        self.abs()
    }
}

/// A vector of `f32`: all that a back end supplies, and all that a kernel may use.
///
/// Every method must inline, so that it is compiled with the CPU features of the back end's entry.
/// For the same reason kernels keep vector code out of closures.
pub(crate) trait Lanes: Arithmetic {
    const LANES: usize;

    /// A truth value for each lane.
    type Mask: Copy + BitAnd<Output = Self::Mask>;

    /// The first `LANES` values.
    fn load(values: &[f32]) -> Self;

    /// The x and the y of the first `LANES` pairs.
    fn load_pairs(pairs: &[[f32; 2]]) -> (Self, Self);

    /// `load_pairs` in whatever lane order is cheapest, for `store_flags` to undo.
    #[inline(always)]
    fn load_pairs_shuffled(pairs: &[[f32; 2]]) -> (Self, Self) {
        Self::load_pairs(pairs)
    }

    fn store_bits(self, output: &mut [u32]);

    /// Whether both values are at most their limits, in a form that only `store_flags` reads.
    ///
    /// Nothing may be negative, and only the second value may be a NaN with its sign set.
    fn flag_within(values: [Self; 2], limits: [Self; 2]) -> Self;

    /// Writes `4 * LANES` values. `shuffled` says that the lanes are from `load_pairs_shuffled`.
    fn store_flags(flags: [Self; 4], shuffled: bool, output: &mut [bool]);

    /// Exact within ±2²². Beyond, it may be a few units off.
    fn floor(self) -> Self;

    /// `self * factor + addend`, rounded once or twice. Use it only where both give one answer.
    fn mul_add(self, factor: Self, addend: Self) -> Self;

    /// `self + other`. Given a `one` that the compiler cannot see through, a CPU with separate
    /// adders and multipliers can do it on a multiplier.
    #[inline(always)]
    fn add_on_multiplier(self, other: Self, _one: Self) -> Self {
        self + other
    }

    /// False for NaN.
    fn le(self, other: Self) -> Self::Mask;

    /// False for NaN.
    fn lt(self, other: Self) -> Self::Mask;

    fn select(mask: Self::Mask, yes: Self, no: Self) -> Self;

    /// Bit `i` is lane `i`.
    fn bitmask(mask: Self::Mask) -> u64;

    /// Reads the bits as an `i32`, subtracts `origin` with wrapping, and converts to a float.
    fn integer_offset(self, origin: i32) -> Self;

    /// The bits shifted right by one.
    fn halve_bits(self) -> Self;

    /// The low 16 bits of `low`, and above them the low 16 bits of `high`.
    fn join_bits(low: Self, high: Self) -> Self;

    /// Whether every lane is below `limit`, and none is NaN.
    #[inline(always)]
    fn all_below(self, limit: f32) -> bool {
        Self::bitmask(self.lt(Self::splat(limit))) == (1 << Self::LANES) - 1
    }
}
