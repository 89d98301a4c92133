//! Published maps and vectors. They live beside the checkout, so these tests run on request.

use std::{collections::BTreeMap, fs};

use hexcore::{
    Direction, FractionalHex, Grid, Hex, Layout, Offset, OffsetKind, Orientation, Pixel,
    PixelLayout, Point, Shape, Size, wargame::Bearing,
};
use hexcore_tests::{
    hex,
    oracle::{Fraction, Meeting, Touch},
    shared_data,
};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::sight::touches;

fn read_json<T: for<'de> Deserialize<'de>>(name: &str) -> T {
    serde_json::from_str(&fs::read_to_string(shared_data(name)).unwrap()).unwrap()
}

fn parse<T: for<'de> Deserialize<'de>>(value: &Value) -> T {
    T::deserialize(value).unwrap()
}

#[test]
#[ignore = "needs ../shared/data"]
fn red_blob_values() {
    let data: Value = read_json("vectors/red-blob.json");
    let cell = |value: &Value| Hex::from_cube(parse(value)).unwrap();
    let input = |case: &str, name: &str| cell(&data[case][name]);
    // Its directions run anticlockwise, and its diagonal n lies between n and n + 1.
    let way = |number: i32| Direction::PlusQ.rotate(-number);
    for number in 0..6 {
        assert_eq!(
            way(number).offset(),
            cell(&data["directions"][number as usize])
        );
        assert_eq!(
            Hex::ZERO.diagonal(way(number + 1)),
            Some(cell(&data["diagonals"][number as usize]))
        );
    }
    for (case, result) in [
        ("add", input("add", "a") + input("add", "b")),
        ("subtract", input("subtract", "a") - input("subtract", "b")),
        (
            "neighbor",
            input("neighbor", "hex") + way(parse(&data["neighbor"]["dir"])),
        ),
        (
            "diagonal",
            input("diagonal", "hex")
                .diagonal(way(parse::<i32>(&data["diagonal"]["dir"]) + 1))
                .unwrap(),
        ),
        ("rotate_right", input("rotate_right", "hex").rotate(1)),
        ("rotate_left", input("rotate_left", "hex").rotate(-1)),
    ] {
        assert_eq!(result, input(case, "out"), "{case}");
    }
    assert_eq!(
        data["distance"]["out"],
        input("distance", "a").distance(input("distance", "b"))
    );
    for case in data["round"].as_array().unwrap() {
        let [q, r, _]: [f32; 3] = parse(&case["in"]);
        assert_eq!(FractionalHex::new(q, r).round(), Some(cell(&case["out"])));
    }
    assert!(
        input("line", "a")
            .line_to(input("line", "b"))
            .eq(data["line"]["out"].as_array().unwrap().iter().map(cell))
    );

    let ([x, y], origin): ([f32; 2], [f32; 2]) = (
        parse(&data["layout_roundtrip"]["size"]),
        parse(&data["layout_roundtrip"]["origin"]),
    );
    let root = 3_f32.sqrt();
    for (orientation, width, height) in [
        (Orientation::Flat, 2.0 * x, root * y),
        (Orientation::Pointy, root * x, 2.0 * y),
    ] {
        let layout =
            Layout::new(orientation, Size::Box { width, height }).with_origin(origin.into());
        let start = input("layout_roundtrip", "hex");
        assert_eq!(layout.hex_at(layout.center(start)), Some(start));
    }
    let start = input("conversions", "hex");
    for (name, kind) in [("even_q", OffsetKind::EvenQ), ("odd_q", OffsetKind::OddQ)] {
        assert_eq!(
            data["conversions"][name],
            json!([start.to_offset(kind).column, start.to_offset(kind).row])
        );
    }
    for (name, orientation) in [
        ("doubled_q", Orientation::Flat),
        ("doubled_r", Orientation::Pointy),
    ] {
        assert_eq!(
            data["conversions"][name],
            json!([
                start.to_doubled(orientation).column,
                start.to_doubled(orientation).row
            ])
        );
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn each_tiled_tile_is_picked_at_its_centre() {
    for (name, id_sum) in [
        ("hexagonal-mini", 3_421),
        ("test_hexagonal_tile_60x60x30", 14),
    ] {
        let map = tiled::Loader::new()
            .load_tmx_map(shared_data(&format!("maps/{name}.tmx")))
            .unwrap();
        assert_eq!(map.stagger_index, tiled::StaggerIndex::Odd);
        let kind = if map.stagger_axis == tiled::StaggerAxis::X {
            OffsetKind::OddQ
        } else {
            OffsetKind::OddR
        };
        let (width, height, side) = (
            map.tile_width as i32,
            map.tile_height as i32,
            map.hex_side_length.unwrap(),
        );
        let layout =
            PixelLayout::new(kind.orientation(), width, height, side).with_top_left(Pixel::ZERO);

        let layer = map.get_layer(0).unwrap().as_tile_layer().unwrap();
        let places: Vec<_> = (0..map.height as i32)
            .flat_map(|row| (0..map.width as i32).map(move |column| (column, row)))
            .collect();
        // The crate numbers tiles from 0, and does not take the flag for a turn of 120 degrees off.
        let id = |&(column, row): &(i32, i32)| {
            layer
                .get_tile(column, row)
                .map_or(0, |tile| (tile.id() & 0x0FFF_FFFF) + 1)
        };
        let grid = Grid::try_new(
            Shape::rectangle(map.width, map.height, kind),
            places.iter().map(id).collect::<Vec<_>>(),
        )
        .unwrap();
        assert_eq!(grid.as_slice().iter().sum::<u32>(), id_sum);

        for place @ &(column, row) in &places {
            let (left, top) = match kind {
                OffsetKind::OddR => (
                    column * width + row % 2 * width / 2,
                    row * (height + side) / 2,
                ),
                _ => (
                    column * (width + side) / 2,
                    row * height + column % 2 * height / 2,
                ),
            };
            let centre = Pixel::new(left + width / 2, top + height / 2);
            let cell = layout.hex_at(centre).unwrap();
            assert_eq!(
                (
                    cell.to_offset(kind),
                    layout.center(cell).floor(),
                    grid[cell]
                ),
                (Offset::new(column, row), centre, id(place))
            );
        }
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn each_hexjson_region_is_picked_at_its_centre() {
    #[derive(Deserialize)]
    struct HexJson {
        layout: String,
        hexes: BTreeMap<String, Place>,
    }
    #[derive(Deserialize)]
    struct Place {
        q: i32,
        r: i32,
    }
    for (name, count) in [("us-states", 51), ("uk-nuts3", 173)] {
        let map: HexJson = read_json(&format!("maps/{name}.hexjson"));
        let (kind, shifted) = if map.layout == "odd-r" {
            (OffsetKind::OddR, 1)
        } else {
            (OffsetKind::EvenR, 0)
        };
        // Its rows grow northward.
        let offset = |place: &Place| Offset::new(place.q, -place.r);
        let corner = |pick: fn(i32, i32) -> i32| {
            map.hexes
                .values()
                .map(offset)
                .reduce(|a, b| Offset::new(pick(a.column, b.column), pick(a.row, b.row)))
                .unwrap()
        };
        let shape = Shape::try_rectangle_between(corner(i32::min), corner(i32::max), kind).unwrap();
        let mut grid = Grid::try_new(shape, vec![None; shape.len()]).unwrap();
        for (code, place) in &map.hexes {
            grid[offset(place).to_hex(kind).unwrap()] = Some(code);
        }
        assert_eq!(grid.as_slice().iter().flatten().count(), count);

        let shift = |row: i32| {
            if row.rem_euclid(2) == shifted {
                1.0
            } else {
                0.0
            }
        };
        let layout = Layout::new(Orientation::Pointy, Size::Apothem(1.0))
            .y_up()
            .with_origin(Point::new(shift(0), 0.0));
        for (code, place) in &map.hexes {
            let centre = [
                2.0 * place.q as f32 + shift(place.r),
                3_f32.sqrt() * place.r as f32,
            ];
            let cell = layout.hex_at(centre).unwrap();
            assert_eq!(grid[cell], Some(code));
            assert!(
                (layout.center(cell).x - centre[0]).hypot(layout.center(cell).y - centre[1]) < 1e-4
            );
        }
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn sight_to_range_8() {
    type Row = (i32, i32, u32, u32, i32, i32, String, String, String, String);
    let mut lines = BTreeMap::<Hex, Vec<Meeting>>::new();
    for row in csv::Reader::from_path(shared_data("vectors/sight-to-range-8.csv"))
        .unwrap()
        .deserialize()
    {
        let (to_q, to_r, range, bearing, q, r, kind, side, enter, _): Row = row.unwrap();
        let to = hex(to_q, to_r);
        assert_eq!(
            (to.distance(Hex::ZERO), Bearing::between(Hex::ZERO, to)),
            (range, Bearing::from_index(bearing))
        );
        let touch = match (kind.as_str(), side.as_str()) {
            ("crossed", _) => Touch::Crossed,
            ("along", "left") => Touch::AlongLeft,
            ("along", "right") => Touch::AlongRight,
            ("corner", "left") => Touch::CornerLeft,
            ("corner", "right") => Touch::CornerRight,
            other => panic!("{other:?}"),
        };
        let (numerator, denominator) = enter.split_once('/').unwrap_or((&enter, "1"));
        let enter = Fraction::new(numerator.parse().unwrap(), denominator.parse().unwrap());
        lines.entry(to).or_default().push(Meeting {
            enter,
            touch,
            hex: hex(q, r),
        });
    }
    assert_eq!(lines.len(), 216);
    for (to, mut meetings) in lines {
        meetings.sort();
        assert!(
            meetings
                .iter()
                .map(|meeting| (meeting.hex, meeting.touch))
                .eq(touches(Hex::ZERO, to)),
            "to {to}"
        );
    }
}
