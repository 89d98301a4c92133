use hexcore::{
    Affine, ColumnFace, Hex, Hexagon, Layout, OffsetKind,
    Orientation::{Flat, Pointy},
    Pixel, PixelLayout, Point, Shape, Size, Tilt,
};

use crate::sweep::{Dice, Digest, hex, wrong};
use crate::{Case, NONE_WRONG, cases};

pub(crate) const CASES: &[Case] = cases! {
    layouts:
    worked_hexagons => NONE_WRONG,
    worked_floats => NONE_WRONG,
    worked_pixels => NONE_WRONG,
    float_geometry => 0xAC14_8FAD_1203_D8C8,
    pixel_geometry => 0x3259_E55E_2A79_21F2,
    tilted_geometry => 0x5518_CA71_4678_9155,
    affine_geometry => 0xE721_91D9_1905_862B,
};

const STRETCHED: Size = Size::Box {
    width: 32.0,
    height: 16.0,
};

pub(crate) const LAYOUTS: [Layout; 4] = [
    Layout::new(Pointy, Size::Circumradius(10.0)),
    Layout::new(Flat, Size::Apothem(7.3)).with_origin(Point::new(3.25, -9.1)),
    Layout::new(Pointy, STRETCHED).y_up(),
    Layout::new(Flat, STRETCHED),
];

pub(crate) const TILES: [PixelLayout; 5] = [
    PixelLayout::new(Pointy, 32, 32, 16),
    PixelLayout::new(Flat, 15, 11, 6).with_top_left(Pixel::new(-3, 8)),
    PixelLayout::new(Pointy, 7, 5, 2).with_origin(Pixel::new(160, 120)),
    PixelLayout::new(Flat, 1, 1, 1),
    PixelLayout::new(Pointy, 4095, 4096, 1),
];

pub(crate) fn worked_hexagons() -> u64 {
    let flat = |radius| Hexagon::new(Flat, Point::ZERO, Size::Circumradius(radius));
    let turned = Hexagon::try_from_corner(Point::ZERO, Point::new(8.0, 6.0)).unwrap();
    let exit = flat(10.0).ray_exit([1.0, 1.0]).unwrap();
    wrong(&[
        flat(2.0).contains([1.0, 1.0]),
        flat(10.0).contains([5.0, 8.0]),
        !flat(10.0).contains([9.0, 3.0]),
        !flat(10.0).contains([f32::NAN, 0.0]),
        [[8.0, 0.0], [0.0, 9.0], [-6.0, 6.0]].map(|point| turned.contains(point)) == [true; 3],
        [[9.0, 0.0], [0.0, 9.5], [-7.0, 6.0]].map(|point| turned.contains(point)) == [false; 3],
        (exit.x - 6.339_746).abs() < 1e-5 && exit.x == exit.y,
    ])
}

pub(crate) fn worked_floats() -> u64 {
    let layouts =
        [Pointy, Flat].map(|orientation| Layout::new(orientation, Size::Circumradius(10.0)));
    let picks = |point: [f32; 2]| layouts.map(|layout| layout.hex_at(point));
    wrong(&[
        picks([8.0, 4.0]) == [Hex::ZERO, hex(1, 0)].map(Some),
        picks([8.0, 7.0]) == [hex(0, 1), hex(1, 0)].map(Some),
        picks([25.0, -13.0]) == [hex(2, -1), hex(2, -2)].map(Some),
        picks([-100.0, 37.0]) == [hex(-7, 2), hex(-7, 6)].map(Some),
        picks([f32::NAN, 0.0]) == [None; 2],
        picks([0.0, f32::INFINITY]) == [None; 2],
        picks([1e6, 0.0]) == [None; 2],
    ])
}

pub(crate) fn worked_pixels() -> u64 {
    let owns = |layout: PixelLayout, cell, pixels: &[[i32; 2]]| {
        pixels
            .iter()
            .all(|&pixel| layout.hex_at(pixel.into()) == Some(cell))
    };
    let (square, squashed) = (TILES[0], PixelLayout::new(Pointy, 32, 16, 8));
    wrong(&[
        owns(square, Hex::ZERO, &[[0, 14], [-8, -12], [0, -16], [-16, 0]]),
        owns(square, hex(1, 0), &[[47, 0], [16, 0], [16, -8]]),
        owns(square, hex(0, 1), &[[14, 11], [0, 16], [16, 8]]),
        owns(square, hex(0, -1), &[[-20, -24]]),
        owns(squashed, hex(0, 1), &[[1, 10]]),
        owns(squashed, hex(-2, 4), &[[0, 48]]),
        square.hex_at(Pixel::new(i32::MIN, i32::MAX)).is_none(),
        owns(
            PixelLayout::tiled(OffsetKind::OddR, 33, 32, 15),
            hex(30, 40),
            &[[1_616, 935]],
        ),
        square
            .tilted(Tilt::from_degrees(90))
            .hex_at(Pixel::new(0, 47))
            == Some(hex(1, 0)),
    ])
}

pub(crate) fn float_geometry() -> u64 {
    let mut dice = Dice::new(3);
    Digest::of(|digest| {
        for layout in LAYOUTS.iter().cycle().take(60) {
            let (cell, point, direction) = (dice.hex(500), dice.point(50), dice.point(5));
            digest.add(layout.center(cell));
            digest.add_all(layout.corners(cell));
            digest.add((layout.nearest_edge(point), layout.nearest_vertex(point)));
            digest.add_all(layout.hexes_in(point, direction));
            digest.add_all(layout.ray(point, direction).take(8).map(|hit| hit.hex));
            let hexagon = layout.hexagon(Hex::ZERO).try_rotate(direction[0]).unwrap();
            digest.add((hexagon.signed_distance(point), hexagon.ray_exit(direction)));
            digest.add(hexagon.bounding_box());
        }
    })
}

pub(crate) fn pixel_geometry() -> u64 {
    let mut dice = Dice::new(4);
    Digest::of(|digest| {
        for layout in TILES[..4].iter().cycle().take(80) {
            let pixel = Pixel::new(dice.within(3000), dice.within(3000));
            let cell = layout.hex_at(pixel).unwrap();
            digest.add_all(
                layout
                    .corners(cell)
                    .iter()
                    .flat_map(|corner| corner.quarters()),
            );
            digest.add((layout.nearest_edge(pixel), layout.nearest_vertex(pixel)));
            digest.add(layout.is_inside(cell, pixel, 2));
            digest.add_all(
                cell.neighbors()
                    .map(|next| layout.hex_at_sticky(pixel, next, 3)),
            );
            digest.add_all(
                layout
                    .spans(cell)
                    .map(|span| (span.xs().start, span.xs().end)),
            );
            digest.add_all(layout.hexes_in(pixel, Pixel::new(pixel.x + 9, pixel.y + 5)));
        }
    })
}

pub(crate) fn tilted_geometry() -> u64 {
    let mut dice = Dice::new(5);
    Digest::of(|digest| {
        for upright in TILES[..4].iter().cycle().take(40) {
            let layout = upright.tilted(Tilt::from_millidegrees(dice.within(360_000)));
            let pixel = Pixel::new(dice.within(2000), dice.within(2000));
            let cell = layout.hex_at(pixel).unwrap();
            digest.add_all(layout.center(cell).quarters());
            digest.add(layout.is_inside(cell, pixel, 2));
            digest.add_all(layout.spans(cell).map(|span| (span.x, span.width)));
            digest.add_all(layout.hexes_in(pixel, Pixel::new(pixel.x + 9, pixel.y + 5)));
        }
    })
}

pub(crate) fn affine_geometry() -> u64 {
    let mut dice = Dice::new(6);
    Digest::of(|digest| {
        for layout in LAYOUTS.iter().cycle().take(40) {
            let ([x, y], [dx, dy]) = (dice.point(50), dice.point(5));
            let view = layout.transformed(Affine::rotation(x).then(Affine::scale(-1.0, 0.5)));
            digest.add((view.hex_at([x, y]), view.center(dice.hex(500))));
            digest.add_all(view.hexes_in([x, y], [dx, dy]));
            let heights = |cell: Hex| 0.0..=((cell.q() * cell.r()) & 7) as f32;
            let hit = view.column_at(Shape::hexagon(6), [x, y, 9.0], [dx, dy, -1.0], heights);
            digest.add(hit.map(|hit| (hit.hex, (hit.distance, hit.face == ColumnFace::Top))));
        }
    })
}
