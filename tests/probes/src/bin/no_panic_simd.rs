//! Feeds values that the compiler cannot see to the batch functions. That it links is the test.

#![cfg_attr(target_os = "none", no_std, no_main)]

use core::hint::black_box;

use hexcore::{
    Affine, Grid, Hex, Layout, Orientation, PackedHex, PixelLayout, PreciseLayout, Shape, Size,
    Tilt,
};
use hexcore_probes::opaque::{any, keep};
use hexcore_simd::{BatchLayout, Points};

hexcore_probes::link_only!(batches);

/// Any number of points, interleaved or not.
fn points<T>() -> Points<'static, T> {
    black_box((&[]).into())
}

/// A slice of any length.
fn slice<T>() -> &'static mut [T] {
    black_box(&mut [])
}

fn batches() -> Option<()> {
    let orientation = black_box(Orientation::Pointy);
    let layout = Layout::try_new(orientation, Size::Apothem(any())).ok()?;
    let tiles = PixelLayout::try_new(orientation, any(), any(), any()).ok()?;
    let precise = black_box(PreciseLayout::try_from_circumradius(orientation, any()))
        .or(PreciseLayout::try_stretched(orientation, any(), any()))
        .and_then(|precise| precise.try_with_origin(any()))
        .ok()?;
    let hex = precise.hex_at(any::<[f64; 2]>())?;
    keep((precise.center(hex), precise.corners(hex)));

    bins(&layout)?;
    bins(&layout.try_transformed(Affine::from_array(any())).ok()?)?;
    bins(&precise)?;
    bins(&tiles)?;
    bins(&tiles.tilted(Tilt::from_millidegrees(any())))?;

    let hexagon = black_box(layout.hexagon(Hex::ZERO));
    keep(hexcore_simd::contains(&hexagon, points(), slice()));
    keep(hexcore_simd::first_hits(slice(), points(), slice()));
    keep(hexcore_simd::contains_x8(&hexagon, any(), any()));
    keep(hexcore_simd::first_hits_x8(slice(), any(), any()));
    keep(hexcore_simd::hexes_at_x8(&layout, any(), any()));
    Some(())
}

fn bins(layout: &impl BatchLayout) -> Option<()> {
    let shape = black_box(Shape::try_hexagon(any()).ok()?);
    let mut counts = Grid::try_new(shape, slice()).ok()?;
    let mut sums = Grid::try_new(shape, slice()).ok()?;
    keep(hexcore_simd::hexes_at(
        layout,
        points(),
        slice::<PackedHex>(),
    ));
    keep(hexcore_simd::count(layout, points(), &mut counts));
    keep(hexcore_simd::sum(
        layout,
        points(),
        slice::<f32>(),
        &mut sums,
    ));
    Some(())
}
