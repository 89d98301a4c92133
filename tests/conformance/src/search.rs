use core::num::NonZeroU32;

use hexcore::{ArrayGrid, ArraySearch, Hex, OffsetKind, SearchError, Shape, Step, Wrap};

use crate::sweep::{Dice, Digest, hex, wrong};
use crate::{Case, NONE_WRONG, cases};

pub(crate) const CASES: &[Case] = cases! {
    search:
    worked => NONE_WRONG,
    routes_and_ranges => 0x2FE1_F23C_7855_CA7A,
    regions => 0xEF34_5E45_D1C0_BE0A,
};

/// The most cells in any of the shapes.
const CELLS: usize = Shape::hexagon(6).len();

const SHAPES: [Shape; 3] = [
    Shape::hexagon(6),
    Shape::rectangle(12, 10, OffsetKind::OddQ).wrapping(Wrap::All),
    Shape::triangle(15),
];

/// Entry costs, of which a fifth are walls, and a few are large enough to shift the queue.
fn terrain(shape: Shape, dice: &mut Dice) -> ArrayGrid<u32, CELLS> {
    let mut costs = ArrayGrid::filled(shape, 0);
    costs.fill_with(|_| [0, 0, 1, 1, 1, 2, 2, 3, 40, 70_000][dice.below(10) as usize]);
    costs
}

pub(crate) fn worked() -> u64 {
    let mut search = ArraySearch::<CELLS>::new(SHAPES[0]);
    let mut cost = |goal, price: &dyn Fn(Step) -> u32| {
        let route = search.route(Hex::ZERO, goal, |step| NonZeroU32::new(price(step)));
        route.map(|route| route.cost())
    };
    let corridor = [hex(1, 0), hex(2, 0), hex(3, -1), hex(3, -2), hex(2, -2)];
    let fence = Hex::ZERO.edge(hexcore::Direction::PlusQ);
    wrong(&[
        cost(hex(2, -2), &|step| corridor.contains(&step.to).into()) == Ok(5),
        cost(hex(1, 0), &|step| (step.edge() != fence).into()) == Ok(2),
        cost(hex(3, 0), &|step| (step.to.distance(hex(3, 0)) != 1).into())
            == Err(SearchError::NoPath),
        cost(hex(2, 0), &|_| u32::MAX) == Err(SearchError::CostOverflow),
        cost(hex(7, 0), &|_| 1) == Err(SearchError::OffMap(hex(7, 0))),
    ])
}

pub(crate) fn routes_and_ranges() -> u64 {
    let mut dice = Dice::new(9);
    Digest::of(|digest| {
        for shape in SHAPES {
            let mut search = ArraySearch::<CELLS>::new(shape);
            for _ in 0..8 {
                let costs = terrain(shape, &mut dice);
                let cost = |step: Step| NonZeroU32::new(costs[step.to]);
                let ends = [(); 2].map(|()| shape.hex_of(dice.below(120) as usize).unwrap());
                let route = search.route(ends[0], ends[1], cost).ok();
                digest.add(route.as_ref().map(|route| route.cost()));
                digest.add_all(route.into_iter().flatten());
                digest.add_all(search.reach(ends[0], 6, cost).unwrap().iter());
                let field = search.distance_field(ends, u32::MAX, cost).unwrap();
                for cell in shape {
                    digest.add((field.cost(cell), field.downhill(cell).map(|step| step.to)));
                }
            }
        }
    })
}

pub(crate) fn regions() -> u64 {
    let mut dice = Dice::new(10);
    let mut scratch = [0; 2 * SHAPES[0].scratch_words()];
    Digest::of(|digest| {
        for shape in SHAPES {
            let costs = terrain(shape, &mut dice);
            let open = |cell| costs.get(cell).is_some_and(|&cost| cost < 3);
            let filled = shape.flood_fill(shape.anchor(), &mut scratch, |step| open(step.to));
            digest.add_all(filled.unwrap().iter());
            let count = shape.regions(
                &mut scratch,
                |cell| Some(open(cell)),
                |region, cell| digest.add((region, cell)),
            );
            digest.add(count.unwrap());
            digest.add_all(
                shape
                    .outline(&mut scratch, open)
                    .unwrap()
                    .map(|border| border.edge()),
            );
        }
    })
}
