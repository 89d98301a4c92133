use mint::{Point2, Vector2};

use crate::{Pixel, Point};

macro_rules! convert {
    ($($ours:ident <=> $theirs:ty),+) => {$(
        impl From<$theirs> for $ours {
            fn from(value: $theirs) -> Self {
                Self::new(value.x, value.y)
            }
        }

        impl From<$ours> for $theirs {
            fn from($ours { x, y }: $ours) -> Self {
                Self { x, y }
            }
        }
    )+};
}

convert!(Point <=> Point2<f32>, Point <=> Vector2<f32>, Pixel <=> Point2<i32>, Pixel <=> Vector2<i32>);

impl mint::IntoMint for Point {
    type MintType = Point2<f32>;
}

impl mint::IntoMint for Pixel {
    type MintType = Point2<i32>;
}
