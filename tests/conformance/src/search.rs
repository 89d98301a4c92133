use core::num::NonZeroU32;

use hexcore::{
    ArrayGrid, ArraySearch, Direction, Goal, Hex, Mover, OffsetKind, Planning, Price, Route,
    SearchError, SearchSlot, Shape, Step, Turns, Wrap,
};

use crate::sweep::{Dice, Digest, hex, wrong};
use crate::{Case, NONE_WRONG, cases};

pub(crate) const CASES: &[Case] = cases! {
    search:
    worked => NONE_WRONG,
    least_costs => 0x887F_C7E0_E26E_1346,
    legal_routes => NONE_WRONG,
    turns_and_facing => 0xA41E_7A0E_113D_EF36,
    regions => 0x48B8_496E_4728_4721,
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
    let fence = Hex::ZERO.edge(Direction::PlusQ);
    wrong(&[
        cost(hex(2, -2), &|step| corridor.contains(&step.to).into()) == Ok(5),
        cost(hex(1, 0), &|step| (step.edge() != fence).into()) == Ok(2),
        cost(hex(3, 0), &|step| (step.to.distance(hex(3, 0)) != 1).into())
            == Err(SearchError::NoPath),
        cost(hex(2, 0), &|_| u32::MAX) == Err(SearchError::CostOverflow),
        cost(hex(7, 0), &|_| 1) == Err(SearchError::OffMap(hex(7, 0))),
    ])
}

/// Calls `visit` with seeded maps, and two cells on each.
fn each_map(mut visit: impl FnMut(&mut ArraySearch<CELLS>, &ArrayGrid<u32, CELLS>, [Hex; 2])) {
    let mut dice = Dice::new(9);
    for shape in SHAPES {
        let mut search = ArraySearch::<CELLS>::new(shape);
        for _ in 0..8 {
            let costs = terrain(shape, &mut dice);
            let ends = [(); 2].map(|()| shape.hex_of(dice.below(120) as usize).unwrap());
            visit(&mut search, &costs, ends);
        }
    }
}

/// Which of several equal routes is found is left free, so only costs are hashed, in index order.
pub(crate) fn least_costs() -> u64 {
    Digest::of(|digest| {
        each_map(|search, costs, [start, goal]| {
            let cost = |step: Step| NonZeroU32::new(costs[step.to]);
            digest.add(
                search
                    .route(start, goal, cost)
                    .ok()
                    .map(|route| route.cost()),
            );
            let reach = search.reach(start, 6, cost).unwrap();
            digest.add_all(costs.shape().iter().map(|cell| reach.cost(cell)));
            let field = search
                .distance_field([start, goal], u32::MAX, cost)
                .unwrap();
            digest.add_all(costs.shape().iter().map(|cell| field.cost(cell)));
        });
    })
}

/// Each route joins its ends by open neighbours, for the cost that it claims.
pub(crate) fn legal_routes() -> u64 {
    let mut faults = 0;
    each_map(|search, costs, [start, goal]| {
        let cost = |step: Step| NonZeroU32::new(costs[step.to]);
        let is_legal = |route: Route<'_>, from, ends: &[Hex]| {
            let pairs = route.clone().zip(route.clone().skip(1));
            let steps = pairs.map(|(a, b)| {
                (costs.shape().distance(a, b) == 1 && costs[b] > 0).then_some(costs[b])
            });
            steps.sum::<Option<u32>>() == Some(route.cost())
                && route.clone().next() == Some(from)
                && route.last().is_some_and(|last| ends.contains(&last))
        };
        let route = search.route(start, goal, cost);
        let route_is_legal = route
            .ok()
            .is_none_or(|route| is_legal(route, start, &[goal]));
        let reach = search.reach(start, 6, cost).unwrap();
        let is_in_order = reach.iter().is_sorted_by_key(|(_, cost)| cost);
        let ends = [start, goal];
        let field = search.distance_field(ends, u32::MAX, cost).unwrap();
        let mut cells = field.iter();
        let field_is_legal = cells.all(|(cell, _)| {
            field
                .route_from(cell)
                .is_some_and(|route| is_legal(route, cell, &ends))
        });
        faults += wrong(&[route_is_legal, is_in_order, field_is_legal]);
    });
    faults
}

pub(crate) fn turns_and_facing() -> u64 {
    const MAP: Shape = Shape::rectangle(6, 4, OffsetKind::OddR).wrapping(Wrap::Columns);
    let mut search = ArraySearch::<{ SearchSlot::needed_with_facing(MAP) }>::new(MAP);
    let mut dice = Dice::new(13);
    Digest::of(|digest| {
        for round in 0..12 {
            let costs = terrain(MAP, &mut dice);
            let price = |step: Step| {
                let cost = costs[step.to].checked_sub(1)?;
                Some(Price::FREE.plus(cost).ending_turn(step.to.q() == 2))
            };
            let mut mover = Mover::at(Hex::ZERO);
            if let Some(&turns) = [Turns::full_cost(3), Turns::any_left(2)].get(round % 3) {
                mover = mover.with_turns(turns);
            }
            if round % 2 == 1 {
                mover = mover.with_facing(Direction::PlusR, 1);
            }
            let reach = search.explore(mover, price).unwrap();
            let spent = MAP.iter().map(|cell| reach.spent(cell));
            digest.add_all(spent.map(|spent| spent.map(|spent| (spent.cost, spent.turn))));

            let mut planning = Planning::new(mover, Goal::within(hex(2, 3), 1).or_nearest());
            let spent = loop {
                if let Some(route) = search.resume(&mut planning, 5, price).unwrap() {
                    break route.spent();
                }
            };
            digest.add((spent.cost, spent.left));
        }
    })
}

pub(crate) fn regions() -> u64 {
    let mut dice = Dice::new(10);
    let mut scratch = [0; 2 * hexcore::Fill::needed(SHAPES[0])];
    Digest::of(|digest| {
        for shape in SHAPES {
            let costs = terrain(shape, &mut dice);
            let open = |cell| costs.get(cell).is_some_and(|&cost| cost < 3);
            let filled = shape.flood_fill(shape.anchor(), &mut scratch, |step| open(step.to));
            digest.add_all(filled.unwrap().iter());
            // The cells of one region come in no stated order.
            let mut cells = 0;
            let count = shape.regions(
                &mut scratch,
                |cell| Some(open(cell)),
                |region, cell| cells ^= Digest::of(|digest| digest.add((region, cell))),
            );
            digest.add((count.unwrap(), cells as u32));
            digest.add_all(
                shape
                    .outline(&mut scratch, open)
                    .unwrap()
                    .map(|border| border.edge()),
            );
        }
    })
}
