//! Measures each batch function, and the loop of its scalar twin, on a slice of 1,024 points.

#![cfg_attr(target_os = "none", no_std, no_main)]

hexcore_probes::counting!(batches::figures);

#[cfg(target_os = "none")]
mod batches {
    use core::{array, hint::black_box};

    use hexcore::{
        Affine, ArrayGrid, Hex, Layout, Orientation, PackedHex, PixelLayout, PreciseLayout, Shape,
        Size,
    };
    use hexcore_probes::meter::Meter;

    const POINTS: usize = 1024;
    const LAYOUT: Layout = Layout::new(Orientation::Pointy, Size::Circumradius(20.0));
    const BOARD: Shape = Shape::hexagon(4);

    /// The points are kept in flash, because the smallest machine has 16K of RAM.
    macro_rules! scatter {
        ($number:ty) => {
            const {
                let (mut points, mut index) = ([[0 as $number; 2]; POINTS], 0);
                while index < POINTS {
                    let (x, y) = (
                        index as i32 * 197 % 320 - 160,
                        index as i32 * 89 % 240 - 120,
                    );
                    points[index] = [x as $number, y as $number];
                    index += 1;
                }
                points
            }
        };
    }

    static FLOATS: [[f32; 2]; POINTS] = scatter!(f32);
    static DOUBLES: [[f64; 2]; POINTS] = scatter!(f64);
    static PIXELS: [[i32; 2]; POINTS] = scatter!(i32);

    /// The instructions of a batch function and of a loop. They must give the same answers.
    #[inline(never)]
    fn race<T: Copy, O: Copy + Default + PartialEq, const N: usize>(
        points: &[[T; 2]; N],
        batch: impl Fn(&[[T; 2]], &mut [O]),
        scalar: impl Fn([T; 2]) -> O,
    ) -> [u64; 2] {
        let (meter, mut output) = (Meter::start(), [O::default(); N]);
        let (points, output) = black_box((&points[..], &mut output[..]));
        let batched = meter.count(|| batch(points, output));
        assert!(
            points
                .iter()
                .zip(&*output)
                .all(|(&point, &answer)| answer == scalar(point))
        );
        let looped = meter.count(|| fill(points, output, &scalar));
        black_box(output);
        [batched, looped].map(|figure| figure * (POINTS / N) as u64)
    }

    /// A function of its own, so that the compiler knows that the slices do not overlap.
    #[inline(never)]
    fn fill<T: Copy, O>(points: &[[T; 2]], output: &mut [O], scalar: &impl Fn([T; 2]) -> O) {
        for (&point, output) in points.iter().zip(output) {
            *output = scalar(point);
        }
    }

    macro_rules! picking {
        ($layout:expr, $points:expr $(, $into:ident)?) => {{
            let layout = black_box($layout);
            race(
                $points,
                |points, cells| hexcore_simd::hexes_at(&layout, points, cells).unwrap(),
                move |point| PackedHex::new(layout.hex_at(point$(.$into())?)),
            )
        }};
    }

    fn counting() -> [u64; 2] {
        let (meter, layout, points) = (Meter::start(), black_box(LAYOUT), black_box(&FLOATS[..]));
        let empty = ArrayGrid::<u32, { BOARD.len() }>::filled(BOARD, 0);
        let (mut batched, mut looped) = black_box((empty, empty));
        let figures = [
            meter.count(|| _ = hexcore_simd::count(&layout, points, &mut batched)),
            meter.count(|| {
                for &point in points {
                    if let Some(count) = layout.hex_at(point).and_then(|hex| looped.get_mut(hex)) {
                        *count = count.saturating_add(1);
                    }
                }
            }),
        ];
        assert!(batched == looped);
        figures
    }

    pub(crate) fn figures() -> impl Iterator<Item = (&'static str, u64)> {
        let layout = black_box(LAYOUT);
        let large = Layout::new(Orientation::Pointy, Size::Circumradius(120.0));
        let hexagon = black_box(large.hexagon(Hex::ZERO));
        let keys: [_; 7] = array::from_fn(|at| {
            let keys = Layout::new(Orientation::Pointy, Size::Circumradius(50.0));
            keys.hexagon(Shape::hexagon(1).hex_of(at).unwrap())
        });
        let keys = black_box(&keys[..]);
        macro_rules! named {
            ($($name:literal: $figures:expr,)+) => {
                [$([$name, concat!($name, "-loop")].into_iter().zip($figures)),+].into_iter().flatten()
            };
        }
        named! {
            "pick": picking!(LAYOUT, &FLOATS),
            "affine": picking!(LAYOUT.transformed(Affine::rotation(0.3)), &FLOATS),
            "precise": picking!(PreciseLayout::from_circumradius(Orientation::Pointy, 20.0), &DOUBLES),
            "pixels": picking!(PixelLayout::new(Orientation::Pointy, 35, 40, 20), &PIXELS, into),
            "count": counting(),
            "contains": race(
                &FLOATS,
                |points, inside| hexcore_simd::contains(&hexagon, points, inside).unwrap(),
                move |point| hexagon.contains(point),
            ),
            // Only a quarter of these answers fit in RAM.
            "first-hits": race(
                FLOATS.first_chunk::<{ POINTS / 4 }>().unwrap(),
                |points, hits| hexcore_simd::first_hits(keys, points, hits).unwrap(),
                |point| keys.iter().position(|key| key.contains(point)),
            ),
            "pick-x8": race(
                &FLOATS,
                |points, cells| by_eights(points, cells, |xs, ys| hexcore_simd::hexes_at_x8(&layout, xs, ys)),
                move |point| PackedHex::new(layout.hex_at(point)),
            ),
        }
    }

    fn by_eights<O>(
        points: &[[f32; 2]],
        output: &mut [O],
        answer: impl Fn([f32; 8], [f32; 8]) -> [O; 8],
    ) {
        for (eight, output) in points
            .as_chunks::<8>()
            .0
            .iter()
            .zip(output.as_chunks_mut().0)
        {
            let (mut xs, mut ys) = ([0.0; 8], [0.0; 8]);
            for lane in 0..8 {
                [xs[lane], ys[lane]] = eight[lane];
            }
            *output = answer(xs, ys);
        }
    }
}
