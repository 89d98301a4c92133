use core::ops::{Add, AddAssign, Mul, MulAssign, Neg, Sub, SubAssign};

use super::{Direction, Hex, in_range};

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
