//! Placing the landmarks quickly, where a step costs what its cell does and that is small.
//!
//! Plainly, each landmark's costs are the mender's `spread`. On such a map:
//!
//! 1. A cell waits under its cost plus its own entry, which is what it offers to all its neighbours.
//!    So the first offer that a cell gets is its best, and none ever moves in the queue.
//! 2. All that wait are within one step's cost, so the buckets are a ring, and are linked one way.
//! 3. Only the three cells ahead can be new, and they are taken with no branch.
//!
//! On a large map the time then goes in waiting for memory. So:
//!
//! 4. A flood touches one word for each cell, and a few tickets that it uses again and again.
//! 5. The table is filled in blocks that keep each landmark's costs together, so that storing them
//!    does not touch every row. In the end each block is turned into rows.

use core::{hint::select_unpredictable, mem, num::NonZeroUsize};

use super::{
    super::{
        Node,
        mending::{Cells, Link, NEVER, ahead},
        shortlist::{Room, Shortlist},
    },
    landmarks::{FAR, LANDMARKS, Row, Unit},
    parts::LARGE_PARTS,
    terrain::Terrain,
};
use crate::Direction;

/// The buckets. Each cell that is no wall must cost less than this.
pub(super) const RING: u32 = 128;

/// The cells in a block, unless the scratch is too short to hold that many rows.
const BLOCK: usize = 1000;

/// A cell's word has two halves. The lower is its cost to the nearest landmark so far. The upper is
/// its cost in this flood, or until it has one, [`FAR`] for a wall and else this bit and its entry.
const UNREACHED: u32 = 1 << 31;
const LOWER: u32 = 0xffff;

/// Fills `rows` from a first landmark in each part. It fails if half of the cells wait at once,
/// or there are too few to make a block.
pub(super) fn place(
    terrain: &Terrain<'_>,
    unit: Unit,
    rows: &mut [Row],
    links: &mut [Link],
    mut sources: [Option<Node>; LARGE_PARTS],
) -> Option<()> {
    let scratch = links.as_flattened_mut();
    let block = NonZeroUsize::new((rows.len() / 8).min(BLOCK))?;
    let (words, tickets) = scratch.split_at_mut_checked(rows.len())?;
    for (word, &entry) in words.iter_mut().zip(terrain.entries) {
        let upper = if entry == NEVER {
            (FAR as u32) << 16
        } else {
            UNREACHED | unit.of(entry) << 16
        };
        *word = upper | FAR as u32;
    }
    // Until its own turn, the last landmark's place holds what each flood starts from.
    for (rows, words) in rows.chunks_mut(block.get()).zip(words.chunks(block.get())) {
        let places = pair(rows, LANDMARKS - 1).iter_mut();
        places.zip(words).for_each(|(place, word)| *place = *word);
    }
    let mut flood = Flood {
        cells: terrain.cells,
        words,
        tickets: tickets.as_chunks_mut().0,
        free: 1,
        heads: [0; _],
        waiting: 0,
        farthest: 0,
    };
    let is_whole = (0..LANDMARKS).try_for_each(|landmark| {
        for source in sources.iter_mut().flatten() {
            *source = flood.fill(*source)?;
        }
        for (rows, words) in rows
            .chunks_mut(block.get())
            .zip(flood.words.chunks_mut(block.get()))
        {
            store(rows, words, landmark);
        }
        Some(())
    });
    for rows in rows.chunks_mut(block.get()) {
        transpose(rows, scratch);
    }
    scratch.fill(0);
    is_whole
}

/// The words of a block that hold the costs of `landmark`, and those of one other.
#[inline(always)]
fn pair(block: &mut [Row], landmark: usize) -> &mut [u32] {
    let len = block.len();
    let rest = block.as_flattened_mut().get_mut(landmark / 2 * len..);
    rest.and_then(|rest| rest.get_mut(..len))
        .unwrap_or_default()
}

/// Copies a flood's costs from `words` into their block, and makes the words ready for the next.
fn store(block: &mut [Row], words: &mut [u32], landmark: usize) {
    let (cost, shift) = (|word: u32| (word >> 16).min(FAR as u32), landmark % 2 * 16);
    for (both, &word) in pair(block, landmark).iter_mut().zip(&*words) {
        *both = *both & !(LOWER << shift) | cost(word) << shift;
    }
    for (word, &mut start) in words.iter_mut().zip(pair(block, LANDMARKS - 1)) {
        *word = start & !LOWER | cost(*word).min(*word & LOWER);
    }
}

/// Turns a block into rows.
fn transpose(block: &mut [Row], scratch: &mut [u32]) -> Option<()> {
    let len = block.len();
    let copy = scratch.get_mut(..block.as_flattened().len())?;
    copy.copy_from_slice(block.as_flattened());
    for (cell, row) in block.iter_mut().enumerate() {
        for (pair, word) in row.iter_mut().enumerate() {
            *word = *copy.get(pair * len + cell)?;
        }
    }
    Some(())
}

struct Flood<'a> {
    cells: Cells<'a>,
    words: &'a mut [u32],
    /// Each has a node, and the next ticket of its list above three bits for the side toward which
    /// the flood was going. Ticket 0 is none.
    tickets: &'a mut [[u32; 2]],
    /// The first of the list of unused tickets. After one that has no next come all those above it.
    free: u32,
    heads: [u32; RING as usize],
    waiting: usize,
    /// The greatest cost to the nearest landmark, above the node that has it.
    farthest: u64,
}

/// A step into a cell.
#[derive(Clone, Copy)]
#[repr(align(16))]
struct Offer {
    /// The node from which a plain step in the direction leads there, even across a seam.
    from: Node,
    direction: Direction,
    /// The cell's index. Once the offer has been made, this is the word that the cell had.
    word: u32,
}

impl Flood<'_> {
    /// Gives each cell of a part its cost to `source`, and gives the one farthest from all landmarks.
    fn fill(&mut self, source: Node) -> Option<Node> {
        let none = Offer {
            from: source,
            direction: Direction::PlusQ,
            word: 0,
        };
        let (mut all, mut new) = ([none; _], [none; _]);
        let word = self.words.get_mut(self.cells.index(source.cell()))?;
        let mut cost = (*word >> 16) % RING;
        *word &= LOWER;
        (self.heads, self.waiting, self.farthest) = ([0; _], 0, source.bits().into());
        let mut offers = self.list_all(source, all.first_chunk_mut()?);
        loop {
            let found = self.make(all.get(..offers)?, cost, &mut new)?;
            self.issue(found, cost)?;
            while self.heads[(cost % RING) as usize] == 0 && self.waiting > 0 {
                cost += 1;
            }
            if self.waiting == 0 || cost >= FAR as u32 {
                return Some(Node::from_bits(self.farthest as u32));
            }
            offers = self.list(cost, &mut all)?;
        }
    }

    /// Takes some of the tickets that wait under `cost`, and lists and counts the steps ahead of them.
    #[inline(never)]
    fn list(&mut self, cost: u32, offers: &mut [Offer; 255]) -> Option<usize> {
        let (shape, mut count) = (self.cells.shape, 0);
        let (mut ticket, mut free, mut taken) = (self.heads[(cost % RING) as usize], self.free, 0);
        while ticket != 0
            && let Some(room) = offers.get_mut(count..)?.first_chunk_mut::<6>()
        {
            let [node, link] = self.tickets.get_mut(ticket as usize)?;
            let (from, link) = (Node::from_bits(*node), mem::replace(link, free));
            (free, ticket, taken) = (ticket, link >> 3, taken + 1);
            let Some(around) = shape.inner_indices(from.cell()) else {
                count += self.list_all(from, room);
                continue;
            };
            for (offer, direction) in room.iter_mut().zip(ahead(link)) {
                *offer = Offer {
                    from,
                    direction,
                    word: around[direction.index()] as u32,
                };
            }
            count += 3;
        }
        (self.heads[(cost % RING) as usize], self.free) = (ticket, free);
        self.waiting -= taken;
        Some(count)
    }

    /// Lists and counts all the steps out of a source, or out of a cell on the rim.
    #[cold]
    fn list_all(&self, node: Node, offers: &mut [Offer; 6]) -> usize {
        let offer = |(direction, cell): (Direction, usize)| Offer {
            from: Node::of_cell(self.cells.hex(cell)).beside(direction.opposite()),
            direction,
            word: cell as u32,
        };
        let around = self.cells.around_hex(node.cell()).map(offer);
        offers
            .iter_mut()
            .zip(around)
            .map(|(room, offer)| *room = offer)
            .count()
    }

    /// Gives `cost` to each cell that has no lower one, and lists those that were unreached.
    /// The loop is so short that a CPU waits for many cells' words at once.
    #[inline(never)]
    fn make<'a>(
        &mut self,
        offers: &[Offer],
        cost: u32,
        room: &'a mut Room<Offer>,
    ) -> Option<&'a [Offer]> {
        let (words, mut found) = (&mut *self.words, Shortlist::new(room));
        for &offer in offers {
            let place = words.get_mut(offer.word as usize)?;
            let (word, offered) = (*place, cost << 16 | *place & LOWER);
            *place = select_unpredictable(offered < word, offered, word);
            found.push_if(Offer { word, ..offer }, word >= UNREACHED);
        }
        Some(found.into_slice())
    }

    #[inline(never)]
    fn issue(&mut self, found: &[Offer], cost: u32) -> Option<()> {
        let (tickets, mut free, mut farthest) = (&mut *self.tickets, self.free, self.farthest);
        for &Offer {
            from,
            direction,
            word,
        } in found
        {
            let (node, ticket) = (
                from.beside(direction).bits(),
                tickets.get_mut(free as usize)?,
            );
            let head = &mut self.heads[(cost.wrapping_add(word >> 16) % RING) as usize];
            let [_, next] = mem::replace(
                ticket,
                [node, mem::replace(head, free) << 3 | direction as u32],
            );
            free = select_unpredictable(next == 0, free + 1, next);
            farthest = farthest.max(u64::from(cost.min(word & LOWER)) << 32 | u64::from(node));
        }
        (self.free, self.farthest) = (free, farthest);
        self.waiting += found.len();
        Some(())
    }
}
