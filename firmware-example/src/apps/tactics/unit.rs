//! The two armies.

use hexcore::Hex;

use super::{map::cell, terrain::Terrain};

/// Whose a unit is. The player is blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// The player's.
    Blue,
    /// The game's own.
    Red,
}

impl Side {
    pub(super) const fn name(self) -> &'static str {
        match self {
            Self::Blue => "blue",
            Self::Red => "red",
        }
    }

    pub(super) const fn other(self) -> Self {
        match self {
            Self::Blue => Self::Red,
            Self::Red => Self::Blue,
        }
    }

    pub(super) const fn keep(self) -> Terrain {
        match self {
            Self::Blue => Terrain::BlueKeep,
            Self::Red => Terrain::RedKeep,
        }
    }
}

/// What a unit is good at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// A shield takes a point off each blow.
    Spearman,
    /// Strikes from two cells away.
    Archer,
    /// Goes furthest.
    Rider,
}

impl Kind {
    /// The most points that any kind has.
    pub(super) const MOST_POINTS: u32 = 14;

    pub(super) const fn name(self) -> &'static str {
        match self {
            Self::Spearman => "spearman",
            Self::Archer => "archer",
            Self::Rider => "rider",
        }
    }

    /// What it can spend on a move.
    pub(super) const fn points(self) -> u32 {
        match self {
            Self::Spearman | Self::Archer => 10,
            Self::Rider => Self::MOST_POINTS,
        }
    }

    const fn range(self) -> u32 {
        match self {
            Self::Spearman | Self::Rider => 1,
            Self::Archer => 2,
        }
    }
}

/// How much of its turn a unit has used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Stage {
    Ready,
    /// It may still strike.
    Moved,
    Done,
}

/// A unit, as it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Unit {
    /// Whose it is.
    pub side: Side,
    /// What it is.
    pub kind: Kind,
    /// Where it is.
    pub cell: Hex,
    /// From [`FULL_HEALTH`](Self::FULL_HEALTH) down to 0, when it has fallen.
    pub health: u8,
    pub(super) stage: Stage,
}

impl Unit {
    /// The health that each starts with.
    pub const FULL_HEALTH: u8 = 8;

    /// Both armies, as a game starts.
    pub(super) const ROSTER: [Self; 10] = [
        Self::new(Side::Blue, Kind::Rider, cell(19, 42)),
        Self::new(Side::Blue, Kind::Spearman, cell(19, 41)),
        Self::new(Side::Blue, Kind::Archer, cell(18, 40)),
        Self::new(Side::Blue, Kind::Spearman, cell(18, 42)),
        Self::new(Side::Blue, Kind::Archer, cell(17, 41)),
        Self::new(Side::Red, Kind::Spearman, cell(22, 41)),
        Self::new(Side::Red, Kind::Archer, cell(26, 42)),
        Self::new(Side::Red, Kind::Rider, cell(37, 34)),
        Self::new(Side::Red, Kind::Archer, cell(44, 23)),
        Self::new(Side::Red, Kind::Spearman, cell(45, 24)),
    ];

    const fn new(side: Side, kind: Kind, cell: Hex) -> Self {
        Self {
            side,
            kind,
            cell,
            health: Self::FULL_HEALTH,
            stage: Stage::Ready,
        }
    }

    pub(super) const fn is_alive(&self) -> bool {
        self.health > 0
    }

    /// Whether it could strike `target` if it stood on `cell`.
    pub(super) fn threatens(&self, cell: Hex, target: &Self) -> bool {
        target.side != self.side
            && target.is_alive()
            && cell.distance(target.cell) <= self.kind.range()
    }

    /// The health that its blow takes from `target`.
    #[inline(never)]
    pub(super) fn blow(&self, target: &Self) -> u8 {
        let strength = match self.kind {
            Kind::Archer => 3,
            Kind::Spearman | Kind::Rider => 4,
        };
        strength - Terrain::at(target.cell).cover() - u8::from(target.kind == Kind::Spearman)
    }
}
