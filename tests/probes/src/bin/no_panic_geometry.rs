//! Feeds values that the compiler cannot see to the layouts. That it links is the test.

#![cfg_attr(target_os = "none", no_std, no_main)]

use core::hint::black_box;

use hexcore::{Affine, Hex, Layout, OffsetKind, Orientation, PixelLayout, Shape, Size, Tilt};
use hexcore_probes::opaque::{any, keep};

hexcore_probes::link_only!(|| keep((tilted(), affine())));

fn tilted() -> Option<()> {
    let upright = PixelLayout::try_tiled(black_box(OffsetKind::OddR), any(), any(), any()).ok()?;
    keep(upright.shape_in(any(), any()));
    let layout = upright.tilted(Tilt::try_from_degrees(any()).ok()?);
    let layout = layout.try_with_origin(any()).ok()?;
    let hex = layout.hex_at_sticky(any(), any::<Hex>(), any())?;
    keep((
        layout.corners(hex),
        layout.upright(),
        Tilt::from_degrees(any()).undo(any()),
    ));
    keep(layout.edge_midpoint(layout.nearest_edge(any())?));
    keep(layout.vertex_position(layout.nearest_vertex(any())?));
    layout.inset_spans(hex, any()).for_each(keep);
    keep(layout.shape_in(any(), any()));
    Some(())
}

fn affine() -> Option<()> {
    let (point, space) = (any::<[f32; 2]>, any::<[f32; 3]>);
    let shape = Shape::try_hexagon(any()).ok()?;
    let layout = Layout::try_new(black_box(Orientation::Flat), Size::Apothem(any())).ok()?;
    let layout = layout.try_with_size(Size::Circumradius(any())).ok()?;
    keep(layout.column_at(shape, space(), space(), |_| any::<f32>()..=any()));
    keep(layout.shape_in(point(), point()));

    let view = layout
        .try_transformed(Affine::rotation(any()).then(any()))
        .ok()?;
    keep(view.corners(view.hex_at(point())?));
    keep(view.edge_ends(view.nearest_edge(point())?));
    keep(view.center(view.nearest_vertex(point())?));
    view.ray(point(), point()).for_each(keep);
    keep(view.column_at(shape, space(), space(), |_| ..=any::<f32>()));
    keep(view.shape_in(point(), point()));
    Some(())
}
