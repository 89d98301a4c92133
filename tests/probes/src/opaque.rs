//! Values that the compiler cannot see, for the programs that must link with no panic.

use core::hint::black_box;

use hexcore::{Hex, Shape, Wrap};

/// Some value of the type, as far as the compiler knows.
pub fn any<T: Default>() -> T {
    black_box(T::default())
}

/// Makes the compiler work the value out.
pub fn keep<T>(value: T) {
    black_box(value);
}

/// Some cell.
pub fn hex() -> Option<Hex> {
    Hex::checked_new(any(), any())
}

/// Some shape.
pub fn shape() -> Option<Shape> {
    keep(Shape::try_rectangle(
        any(),
        any(),
        black_box(hexcore::OffsetKind::OddR),
    ));
    let shape = black_box(Shape::try_hexagon(any())).ok()?;
    shape
        .try_at(hex()?)
        .ok()?
        .try_wrapping(black_box(Wrap::None))
        .ok()
}
