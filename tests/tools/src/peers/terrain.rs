use fastrand::Rng;
use hexcore::{Hex, Shape};

/// A synthetic hexagonal map in a plain square array, which every contender reads alike.
pub struct Terrain {
    /// The cells of the map.
    pub shape: Shape,
    radius: i32,
    /// The cost of entering each cell. 0 is a wall, and so is everything off the map.
    costs: Vec<u8>,
}

impl Terrain {
    /// Several maps, so that the branch predictor cannot learn one by heart.
    pub fn samples(radius: u32, wall_percent: u32) -> Vec<Self> {
        (0..32)
            .map(|seed| Self::new(radius, wall_percent, seed))
            .collect()
    }

    fn new(radius: u32, wall_percent: u32, seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        Self::from_fn(radius, |hex| {
            // Clearings keep the ends of a route and the viewer from being walled in.
            let clearing = hex.r().abs() <= 1 && hex.q().abs() % (radius as i32 - 1) <= 1;
            if clearing || rng.u32(..100) >= wall_percent {
                rng.u8(1..=3)
            } else {
                0
            }
        })
    }

    /// A map whose costs are asked for in index order.
    pub fn from_fn(radius: u32, mut cost: impl FnMut(Hex) -> u8) -> Self {
        let (shape, radius) = (Shape::hexagon(radius), radius as i32);
        let costs = vec![0; (2 * radius + 3).pow(2) as usize];
        let mut terrain = Self {
            shape,
            radius,
            costs,
        };
        for hex in shape {
            let index = terrain.index(hex.q(), hex.r());
            terrain.costs[index] = cost(hex);
        }
        terrain
    }

    /// This map with each cost multiplied by `scale`.
    pub fn scaled(&self, scale: u8) -> Self {
        let costs = self.costs.iter().map(|cost| cost * scale).collect();
        Self { costs, ..*self }
    }

    /// Asserts that `cells` join the rims by open neighbours, for `cost` in all.
    pub fn check_route(&self, cells: &[Hex], cost: u32) {
        assert_eq!((cells[0], cells[cells.len() - 1]), self.rims());
        assert!(cells.windows(2).all(|pair| pair[0].distance(pair[1]) == 1));
        let steps = cells[1..].iter().map(|hex| self.cost(hex.q(), hex.r()));
        assert!(steps.clone().all(|step| step > 0) && steps.sum::<u32>() == cost);
    }

    /// Two opposite corners.
    pub fn rims(&self) -> (Hex, Hex) {
        (Hex::new(-self.radius, 0), Hex::new(self.radius, 0))
    }

    /// The cost of a cell on the map or next to it.
    #[inline]
    pub fn cost(&self, q: i32, r: i32) -> u32 {
        self.costs[self.index(q, r)].into()
    }

    #[inline]
    fn index(&self, q: i32, r: i32) -> usize {
        ((r + self.radius + 1) * (2 * self.radius + 3) + q + self.radius + 1) as usize
    }
}
