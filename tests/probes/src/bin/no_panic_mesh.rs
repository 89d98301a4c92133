//! Meshes, and the walks and conversions of cells. That it links is the test.

#![cfg_attr(target_os = "none", no_std, no_main)]

use core::hint::black_box;

use hexcore::{
    Direction, Hex, Layout, Orientation, Shape, Size,
    mesh::{Column, HeightMap, Mesh, Tile},
};
use hexcore_probes::opaque::{any, hex, keep};

hexcore_probes::link_only!(|| keep((meshes(), cells())));

fn meshes() -> Option<()> {
    const LAYOUT: Layout = Layout::new(Orientation::Flat, Size::Circumradius(1.0));
    let mut mesh = Mesh::<u16>::new(black_box(&LAYOUT), any(), any())
        .with_normals(any())
        .with_uvs(any())
        .with_scale(any());
    keep(mesh.add_tile(hex()?, &any::<Tile>()));
    keep(mesh.add_column(hex()?, &black_box(Column::new(1.0))));
    let map = black_box(HeightMap::new(Shape::try_hexagon(any()).ok()?));
    keep(
        mesh.picker()
            .column_at(&map, any::<[f32; 3]>(), any::<[f32; 3]>(), |_| any()),
    );
    mesh.add_height_map(&map, |_| any()).ok()
}

fn cells() -> Option<()> {
    let cell: Hex = any::<&str>().parse().ok()?;
    keep((cell.checked_div(any()), Hex::mean(any::<[Hex; 3]>())));
    keep(Direction::from_angle(any(), black_box(Orientation::Flat)));
    cell.line_to(hex()?).rev().for_each(keep);
    cell.bent_line_to(hex()?).for_each(keep);
    cell.checked_rings(any()..=any())?.rev().for_each(keep);
    cell.checked_circular_range(any())?.for_each(keep);
    Some(())
}
