//! Inputs and digests that depend on no other crate's version and on no target's word size.

use hexcore::{Edge, Hex, PackedHex, Point, Vertex};

/// Bit `i` is set if check `i` failed.
pub(crate) fn wrong(checks: &[bool]) -> u64 {
    let bit = |(index, &right): (usize, &bool)| u64::from(!right) << index;
    checks.iter().enumerate().map(bit).sum()
}

pub(crate) const fn hex(q: i32, r: i32) -> Hex {
    Hex::new(q, r)
}

/// A xorshift generator.
pub(crate) struct Dice(u32);

impl Dice {
    pub(crate) const fn new(seed: u32) -> Self {
        Self(seed.wrapping_mul(0x9E37_79B9) | 1)
    }

    pub(crate) fn bits(&mut self) -> u32 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 17;
        self.0 ^= self.0 << 5;
        self.0
    }

    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        self.bits() % bound
    }

    /// A number from `-bound` to `bound`.
    pub(crate) fn within(&mut self, bound: i32) -> i32 {
        self.below(2 * bound as u32 + 1) as i32 - bound
    }

    /// A cell whose `q` and `r` are within `bound`.
    pub(crate) fn hex(&mut self, bound: i32) -> Hex {
        hex(self.within(bound), self.within(bound))
    }

    pub(crate) fn point(&mut self, bound: i32) -> [f32; 2] {
        [(); 2].map(|()| self.within(bound * 1000) as f32 / 1000.0)
    }
}

/// FNV-1a over 32-bit words.
pub(crate) struct Digest(u64);

impl Digest {
    pub(crate) fn of(answers: impl FnOnce(&mut Self)) -> u64 {
        let mut digest = Self(0xCBF2_9CE4_8422_2325);
        answers(&mut digest);
        digest.0
    }

    pub(crate) fn add(&mut self, answer: impl Answer) {
        answer.add_to(self);
    }

    pub(crate) fn add_all(&mut self, answers: impl IntoIterator<Item: Answer>) {
        answers.into_iter().for_each(|answer| self.add(answer));
        self.add(u32::MAX);
    }
}

pub(crate) trait Answer {
    fn add_to(self, digest: &mut Digest);
}

impl Answer for u32 {
    #[inline(never)]
    fn add_to(self, digest: &mut Digest) {
        digest.0 = (digest.0 ^ u64::from(self)).wrapping_mul(0x0100_0000_01B3);
    }
}

macro_rules! answers {
    ($($name:ident: $type:ty => $simpler:expr,)*) => {$(
        impl Answer for $type {
            fn add_to(self, digest: &mut Digest) {
                let $name = self;
                digest.add($simpler);
            }
        }
    )*};
}

answers! {
    value: bool => u32::from(value),
    value: u8 => u32::from(value),
    value: i32 => value as u32,
    value: usize => value as u32,
    value: f32 => value.to_bits(),
    point: Point => (point.x, point.y),
    hex: Hex => (hex.q(), hex.r()),
    packed: PackedHex => packed.to_bits(),
    edge: Edge => (edge.side().0, edge.side().1.index()),
    vertex: Vertex => (vertex.corner().0, vertex.corner().1.index()),
}

impl<A: Answer, B: Answer> Answer for (A, B) {
    fn add_to(self, digest: &mut Digest) {
        digest.add(self.0);
        digest.add(self.1);
    }
}

impl<A: Answer> Answer for Option<A> {
    fn add_to(self, digest: &mut Digest) {
        digest.add_all(self);
    }
}
