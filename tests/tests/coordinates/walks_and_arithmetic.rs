//! Distances, walks, arithmetic and conversions of cells.

use std::{collections::BTreeSet, f32::consts::TAU};

use fastrand::Rng;
use hexcore::{Direction, Hex, Layout, Orientation, Size, coordinates::HexError};
use hexcore_tests::{exactly, hex, random};

/// Four times the squared distance, by Pythagoras on the centres of pointy cells 1 apart.
fn pythagoras(a: (i64, i64), b: (i64, i64)) -> i64 {
    let (half_widths, rows) = (2 * (a.0 - b.0) + a.1 - b.1, a.1 - b.1);
    half_widths.pow(2) + 3 * rows.pow(2)
}

fn times(cell: Hex, factor: i32) -> (i64, i64) {
    (
        i64::from(cell.q()) * i64::from(factor),
        i64::from(cell.r()) * i64::from(factor),
    )
}

/// Takes items from either end at random, and expects those of a plain walk, also in a fold.
fn meets_in_the_middle(
    rng: &mut Rng,
    mut cells: impl DoubleEndedIterator<Item = Hex> + ExactSizeIterator + Clone,
) {
    let mut expected = exactly(cells.clone()).into_iter();
    for _ in 0..expected.len() + 2 {
        if rng.bool() {
            assert_eq!(cells.next(), expected.next());
        } else {
            assert_eq!(cells.next_back(), expected.next_back());
        }
        assert_eq!(cells.len(), expected.len());
        if expected.len() < 200 {
            let mut folded = vec![];
            cells.clone().for_each(|cell| folded.push(cell));
            assert_eq!(folded, expected.as_slice());
        }
    }
}

#[test]
fn every_walk_reverses() {
    let rng = &mut Rng::with_seed(1);
    for radius in (0..7).cycle().take(300) {
        let (center, step) = (random::hex(rng, 9_000), random::hex(rng, 30));
        let [first, last] = [(); 2].map(|()| Direction::ALL[rng.usize(..6)]);
        let (inner, crow) = (rng.u32(..8), 9.0 * rng.f32());
        meets_in_the_middle(rng, center.range(radius));
        meets_in_the_middle(rng, center.circular_range(crow));
        meets_in_the_middle(rng, center.rings(inner..=radius));
        meets_in_the_middle(rng, center.wedge(radius, first, last));
        meets_in_the_middle(rng, center.ring_edge(radius, first));
        meets_in_the_middle(rng, center.line_to(center + step));
        meets_in_the_middle(rng, center.bent_line_to(center + step));
    }
    for _ in 0..10 {
        let rim = random::rim_hex(rng);
        meets_in_the_middle(rng, rim.neighbors());
        meets_in_the_middle(rng, rim.line_to(-rim));
        meets_in_the_middle(rng, rim.bent_line_to(-rim));
    }
}

#[test]
fn euclidean_distance_is_that_of_the_centres() {
    let rng = &mut Rng::with_seed(2);
    for _ in 0..2_000 {
        let (a, b) = (random::rim_hex(rng), random::hex(rng, Hex::LIMIT));
        for b in [b, -a] {
            let expected = pythagoras(times(a, 1), times(b, 1));
            assert_eq!(4 * i64::from(a.squared_euclidean_distance(b)), expected);
            let root = (expected as f64).sqrt() / 2.0;
            assert!((f64::from(a.euclidean_distance(b)) - root).abs() <= root * 2e-7);
        }
    }
}

#[test]
fn a_circular_range_holds_the_cells_that_are_near_enough() {
    let center = hex(-40, 7);
    let exact = center.range(9).map(|cell| center.euclidean_distance(cell));
    for radius in exact.flat_map(|radius| [radius, radius.next_down()]) {
        let near = center
            .range(12)
            .filter(|&cell| center.euclidean_distance(cell) <= radius);
        assert_eq!(
            exactly(center.circular_range(radius)),
            Vec::from_iter(near),
            "{radius}"
        );
    }
    // A circle of radius 7 reaches the diagonal cell 8 steps away.
    assert!(hex(Hex::LIMIT - 8, 0).checked_circular_range(7.0).is_some());
    assert!(hex(Hex::LIMIT - 7, 0).checked_circular_range(7.0).is_none());
    assert!(hex(Hex::LIMIT, 0).checked_circular_range(0.99).is_some());
    for radius in [f32::NAN, f32::INFINITY, 14_200.0] {
        assert!(Hex::ZERO.checked_circular_range(radius).is_none());
    }
}

#[test]
fn rings_and_their_edges_are_parts_of_a_spiral() {
    let center = hex(3, -8);
    for (inner, outer) in (0..6).flat_map(|inner| (0..6).map(move |outer| (inner, outer))) {
        let part = center
            .spiral(outer)
            .filter(|cell| cell.distance(center) >= inner);
        assert_eq!(exactly(center.rings(inner..=outer)), Vec::from_iter(part));
        let (direction, length) = (Direction::ALL[inner as usize], outer as usize);
        let edge = center
            .ring(outer)
            .cycle()
            .skip(direction.index() * length)
            .take(length + 1);
        assert_eq!(
            exactly(center.ring_edge(outer, direction)),
            Vec::from_iter(edge)
        );
    }
    assert!(Hex::ZERO.checked_rings(1..=16_384).is_none());
}

#[test]
fn a_bent_line_turns_clockwise_once_at_most() {
    let start = hex(5, 5);
    for end in start.range(9) {
        let cells = exactly(start.bent_line_to(end));
        assert_eq!((cells[0], cells.last()), (start, Some(&end)));
        assert_eq!(cells.len() as u32, start.distance(end) + 1);
        let way = |pair: &[Hex]| {
            Direction::ALL
                .into_iter()
                .find(|&way| pair[0] + way == pair[1])
        };
        let mut ways: Vec<_> = cells.windows(2).map(|pair| way(pair).unwrap()).collect();
        ways.dedup();
        assert!(
            ways.len() < 2 || ways == [ways[0], ways[0].rotate(1)],
            "{end}"
        );
    }
}

#[test]
fn angles_and_diagonals_agree_with_a_layout() {
    for orientation in [Orientation::Pointy, Orientation::Flat] {
        let layout = Layout::new(orientation, Size::Circumradius(1.0));
        let angle_of = |cell: Hex| layout.center(cell).y.atan2(layout.center(cell).x);
        for direction in Direction::ALL {
            let expected = angle_of(direction.offset()).rem_euclid(TAU);
            assert!((direction.angle(orientation) - expected).abs() < 1e-5);
            assert_eq!((-direction).offset(), -direction.offset());
        }
        for cell in Hex::ZERO.rings(1..=9) {
            // The nudge settles ties clockwise.
            let angle = angle_of(cell) + 1e-3;
            for turns in [-3.0, 0.0, 2.0] {
                let way = Direction::from_angle(angle + turns * TAU, orientation);
                assert_eq!(way, Hex::ZERO.direction_to(cell));
            }
            let corner = Direction::from_angle(angle - TAU / 12.0, orientation);
            assert_eq!(corner, Hex::ZERO.diagonal_to(cell));
        }
        assert_eq!(Direction::from_angle(f32::NAN, orientation), None);
        assert_eq!(Direction::from_angle(f32::INFINITY, orientation), None);
    }
    assert_eq!(Hex::ZERO.diagonal_to(Hex::ZERO), None);
}

#[test]
fn a_quotient_is_the_nearest_cell_and_the_greatest_of_a_tie() {
    for cell in Hex::ZERO.range(13) {
        for divisor in (-7..=7).filter(|&divisor| divisor != 0) {
            let miss = |guess: &Hex| pythagoras(times(*guess, divisor), times(cell, 1));
            let nearest = Hex::ZERO.range(14).rev().min_by_key(miss);
            assert_eq!(Some(cell / divisor), nearest, "{cell} / {divisor}");
        }
    }
    let rim = hex(Hex::LIMIT, -Hex::LIMIT);
    assert_eq!(
        (rim / -1, rim / i32::MIN, rim.checked_div(0)),
        (-rim, Hex::ZERO, None)
    );
}

#[test]
fn sums_and_means_may_pass_beyond_the_range() {
    let rim = hex(Hex::LIMIT, 0);
    assert_eq!([rim, rim, -rim].iter().sum::<Hex>(), rim);
    assert_eq!(Hex::mean(std::iter::repeat_n(rim, 200_000)), Some(rim));
    assert_eq!(Hex::mean(hex(9_000, -20).range(5)), Some(hex(9_000, -20)));
    assert_eq!(Hex::mean([]), None);
    assert!(std::panic::catch_unwind(|| [rim, rim].iter().sum::<Hex>()).is_err());
}

#[test]
fn cells_are_read_back_from_text_and_numbers() {
    let rng = &mut Rng::with_seed(3);
    for cell in BTreeSet::from_iter((0..200).map(|_| random::rim_hex(rng))) {
        assert_eq!(cell.to_string().parse(), Ok(cell));
        assert_eq!(Hex::try_from(<[i32; 2]>::from(cell)), Ok(cell));
        assert_eq!(Hex::try_from(<(i32, i32)>::from(cell)), Ok(cell));
        assert_eq!(Hex::try_from(cell.to_cube()), Ok(cell));
    }
    assert_eq!(" (+2, -1)\r\n".parse(), Ok(hex(2, -1)));
    for text in ["", "2", "2,", "1,2,3", "(1,2", "1.5,2", "a,b"] {
        assert_eq!(text.parse::<Hex>(), Err(HexError::Syntax), "{text}");
    }
    for text in ["16383,1", "99999999999,0", "0,-99999999999"] {
        assert_eq!(text.parse::<Hex>(), Err(HexError::OutOfRange), "{text}");
    }
}
