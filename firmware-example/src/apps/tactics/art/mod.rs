//! How each cell looks, on the map and on the minimap.

mod ground;
mod pieces;

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use hexcore::{Hex, Orientation, Pixel, PixelLayout};
use hexcore_touch::display::{KeyColors, Sprite, Theme, Tile};

use super::{Choice, Side, Unit, battle::Battle, terrain::Terrain, unit::Stage};
use crate::apps::{mix, rgb};

/// The cells that the art is drawn for.
pub(super) const LAYOUT: PixelLayout = PixelLayout::new(Orientation::Pointy, 28, 32, 16);

/// The bytes of the pictures. Those in other colours share their pixels.
pub(super) const PIXEL_BYTES: usize = {
    use {ground::*, pieces::*};
    let [spearman, archer, rider] = &UNITS;
    let sprites = [
        &GRASS,
        &MEADOW,
        &FOREST,
        &HILLS,
        &MOUNTAIN,
        &WATER,
        &ROAD,
        &BRIDGE,
        &VILLAGE,
        &KEEP,
        &CHOSEN,
        &IN_REACH,
        &spearman[0],
        &archer[0],
        &rider[0],
    ];
    let (mut bytes, mut index) = (BARS.len() * BARS[0].pixels().len(), 0);
    while index < sprites.len() {
        bytes += sprites[index].pixels().len();
        index += 1;
    }
    bytes
};

const NIGHT: Rgb888 = rgb(0x12151F);
/// Cells that were never seen, in three shades so that a drag across them shows.
const UNEXPLORED: [Rgb888; 3] = [rgb(0x1B2030), rgb(0x1F2537), rgb(0x232A3E)];

pub(super) const THEME: Theme<Rgb888> = Theme::new(
    NIGHT,
    KeyColors::new(rgb(0x5573B8), rgb(0x2C3C66), rgb(0xF4F1E6)),
    KeyColors::new(rgb(0xFFE45C), rgb(0xD9A521), NIGHT),
);

const BAR_WIDTH: usize = Unit::FULL_HEALTH as usize * 2 + 2;
/// Nothing, the outline, what is lost, and what is left when that is much or little.
const BAR_COLORS: [Rgb888; 5] = [NIGHT, NIGHT, rgb(0x4A4F60), rgb(0x7CF06A), rgb(0xFFA630)];

/// The health bar for each health from 1.
static BARS: [Sprite<Rgb888>; Unit::FULL_HEALTH as usize] = {
    static PIXELS: [[u8; 4 * BAR_WIDTH]; Unit::FULL_HEALTH as usize] = {
        let (mut bars, mut index) = ([[1; 4 * BAR_WIDTH]; Unit::FULL_HEALTH as usize], 0);
        while index < bars.len() * (BAR_WIDTH - 2) {
            let (bar, x) = (index / (BAR_WIDTH - 2), index % (BAR_WIDTH - 2));
            let color = if x / 2 > bar {
                2
            } else if bar < 3 {
                4
            } else {
                3
            };
            (
                bars[bar][BAR_WIDTH + 1 + x],
                bars[bar][2 * BAR_WIDTH + 1 + x],
            ) = (color, color);
            index += 1;
        }
        bars
    };
    const fn bar(index: usize) -> Sprite<Rgb888> {
        Sprite::new(BAR_WIDTH as _, &PIXELS[index], &BAR_COLORS).with_offset(Pixel::new(0, 9))
    }
    [
        bar(0),
        bar(1),
        bar(2),
        bar(3),
        bar(4),
        bar(5),
        bar(6),
        bar(7),
    ]
};

pub(super) fn tile(battle: &Battle, choice: Option<&Choice>, cell: Hex) -> Tile<Rgb888> {
    let is_in_reach = choice.is_some_and(|choice| choice.reach.contains(cell));
    let is_seen = battle.seen.contains(cell);
    let ground = match (battle.explored.contains(cell), is_seen) {
        (false, _) => Tile::new(UNEXPLORED[(cell.q() - cell.r()).rem_euclid(3) as usize]),
        (true, false) => Tile::sprite(ground(cell)).with_tint(fogged),
        (true, true) if is_in_reach => Tile::sprite(ground(cell)).with_tint(lit),
        (true, true) => Tile::sprite(ground(cell)),
    };
    let Some(index) = battle.unit_at(cell).filter(|_| is_seen) else {
        return ground.with_overlays([is_in_reach.then_some(&pieces::IN_REACH)]);
    };
    let unit = &battle.units[index];
    let frame = match choice {
        Some(choice) if choice.unit == index => Some(&pieces::CHOSEN),
        Some(choice) if choice.stands[index].is_some() => Some(&pieces::TARGET),
        _ => None,
    };
    let livery = match (unit.side, unit.stage) {
        (Side::Blue, Stage::Ready | Stage::Moved) => 0,
        (Side::Red, _) => 1,
        (Side::Blue, Stage::Done) => 2,
    };
    let figure = &pieces::UNITS[unit.kind as usize][livery];
    ground.with_overlays([frame, Some(figure), BARS.get(usize::from(unit.health) - 1)])
}

/// The one pixel of `cell` on the minimap, which is brighter where the map `shows` it.
pub(super) fn dot(battle: &Battle, cell: Hex, shows: bool) -> Tile<Rgb888> {
    let unit = battle
        .seen
        .contains(cell)
        .then(|| battle.unit_at(cell))
        .flatten();
    let color = match (
        unit.map(|index| battle.units[index].side),
        Terrain::at(cell),
    ) {
        (Some(Side::Blue), _) => return Tile::new(Rgb888::WHITE),
        // The goal is known from the start.
        (Some(Side::Red), _) | (_, Terrain::RedKeep) => return Tile::new(rgb(0xFF3B30)),
        _ if !battle.explored.contains(cell) => UNEXPLORED[2],
        (_, Terrain::Water) => rgb(0x3A7FC4),
        (_, Terrain::Grass) => rgb(0x74B052),
        (_, Terrain::Forest) => rgb(0x2F7A3E),
        (_, Terrain::Mountain) => rgb(0x8C909C),
        (_, Terrain::Hills) => rgb(0x9AA05A),
        (_, Terrain::Road | Terrain::Bridge | Terrain::Village | Terrain::BlueKeep) => {
            rgb(0xD2B67E)
        }
    };
    Tile::new(if shows {
        mix(color, Rgb888::WHITE, 18)
    } else {
        color
    })
}

fn ground(cell: Hex) -> &'static Sprite<Rgb888> {
    match Terrain::at(cell) {
        Terrain::Water => &ground::WATER,
        Terrain::Grass if (3 * cell.q() + cell.r() * cell.r()) % 5 == 0 => &ground::MEADOW,
        Terrain::Grass => &ground::GRASS,
        Terrain::Forest => &ground::FOREST,
        Terrain::Hills => &ground::HILLS,
        Terrain::Mountain => &ground::MOUNTAIN,
        Terrain::Road => &ground::ROAD,
        Terrain::Bridge => &ground::BRIDGE,
        Terrain::Village => &ground::VILLAGE,
        Terrain::BlueKeep => &ground::BLUE_KEEP,
        Terrain::RedKeep => &ground::KEEP,
    }
}

fn lit(color: Rgb888) -> Rgb888 {
    mix(color, rgb(0xFFFBD8), 18)
}

fn fogged(color: Rgb888) -> Rgb888 {
    mix(color, UNEXPLORED[1], 55)
}
