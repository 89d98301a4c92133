use core::iter::Sum;
use core::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};

use super::{Direction, Hex, cell_of_strips, in_range};

impl Hex {
    /// `self + other`, or `None` out of the coordinate range.
    #[inline]
    pub const fn checked_add(self, other: Self) -> Option<Self> {
        self.shifted(other.q(), other.r())
    }

    /// `self - other`, or `None` out of the coordinate range.
    #[inline]
    pub const fn checked_sub(self, other: Self) -> Option<Self> {
        self.shifted(-other.q(), -other.r())
    }

    /// `self * factor`, or `None` out of the coordinate range.
    #[inline]
    pub const fn checked_mul(self, factor: i32) -> Option<Self> {
        Self::checked_new(
            self.q().saturating_mul(factor),
            self.r().saturating_mul(factor),
        )
    }

    /// The cell that holds the exact point `self / divisor`, or `None` if `divisor` is 0.
    ///
    /// A point on a border goes to the greater cell.
    ///
    /// ```
    /// use hexcore::Hex;
    ///
    /// assert_eq!(Hex::new(9, -4) / 3, Hex::new(3, -1));
    /// ```
    pub const fn checked_div(self, divisor: i32) -> Option<Self> {
        let sign = divisor.signum() as i64;
        quotient(
            (self.q() as i64 * sign, self.r() as i64 * sign),
            divisor.unsigned_abs() as i64,
        )
    }

    /// The cell that holds the mean of the centres of `cells`, or `None` if there are none.
    ///
    /// Their sum need not be in the coordinate range.
    #[doc(alias("average", "centroid"))]
    pub fn mean(cells: impl IntoIterator<Item = Self>) -> Option<Self> {
        let mut count = 0;
        let sum = total(cells.into_iter().inspect(|_| count += 1));
        quotient(sum, count)
    }
}

fn total(cells: impl Iterator<Item = Hex>) -> (i64, i64) {
    cells.fold((0, 0), |(q, r), hex| {
        (q + i64::from(hex.q()), r + i64::from(hex.r()))
    })
}

/// The cell that holds `(q, r) / divisor`, for a quotient in the coordinate range.
const fn quotient((q, r): (i64, i64), divisor: i64) -> Option<Hex> {
    if divisor <= 0 {
        return None;
    }
    let (q, r) = cell_of_strips(
        (2 * q + r).div_euclid(divisor) as i32,
        (q + 2 * r).div_euclid(divisor) as i32,
        (r - q).div_euclid(divisor) as i32,
    );
    Hex::checked_new(q, r)
}

macro_rules! operator {
    ($trait:ident::$method:ident($operand:ty) = $checked:ident $(, $assign_trait:ident::$assign:ident)?) => {
        impl $trait<$operand> for Hex {
            type Output = Self;

            #[inline]
            #[track_caller]
            fn $method(self, operand: $operand) -> Self {
                in_range(self.$checked(operand))
            }
        }
        $(impl $assign_trait<$operand> for Hex {
            #[inline]
            #[track_caller]
            fn $assign(&mut self, operand: $operand) {
                *self = self.$method(operand);
            }
        })?
    };
}

operator!(Add::add(Hex) = checked_add, AddAssign::add_assign);
operator!(Sub::sub(Hex) = checked_sub, SubAssign::sub_assign);
operator!(Add::add(Direction) = neighbor, AddAssign::add_assign);
operator!(Mul::mul(i32) = checked_mul, MulAssign::mul_assign);

/// [`Hex::checked_div`], which panics if the divisor is 0.
impl Div<i32> for Hex {
    type Output = Self;

    #[track_caller]
    fn div(self, divisor: i32) -> Self {
        self.checked_div(divisor)
            .expect("a cell is divided by zero")
    }
}

impl DivAssign<i32> for Hex {
    #[track_caller]
    fn div_assign(&mut self, divisor: i32) {
        *self = *self / divisor;
    }
}

/// Panics if the total is out of the coordinate range. The sums on the way may be.
impl Sum for Hex {
    #[track_caller]
    fn sum<I: Iterator<Item = Self>>(cells: I) -> Self {
        let (q, r) = total(cells);
        let narrow = |sum| i32::try_from(sum).unwrap_or(i32::MAX);
        Self::new(narrow(q), narrow(r))
    }
}

impl<'a> Sum<&'a Self> for Hex {
    #[track_caller]
    fn sum<I: Iterator<Item = &'a Self>>(cells: I) -> Self {
        cells.copied().sum()
    }
}

/// The vector of that many steps.
impl Mul<i32> for Direction {
    type Output = Hex;

    #[inline]
    #[track_caller]
    fn mul(self, steps: i32) -> Hex {
        self.offset() * steps
    }
}

impl Neg for Hex {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self::known(-self.q(), -self.r())
    }
}
