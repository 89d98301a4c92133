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
//! 5. While a cell waits, the word beyond it is fetched.
//! 6. The table is filled in [`Blocks`].

use core::{hint::select_unpredictable, mem};

use super::{
    super::{
        Node,
        cpu::{beyond, prefetch},
        mending::{Cells, Link, NEVER},
        shortlist::{Room, Shortlist, Side, Table},
    },
    blocks::{Blocks, LOWER},
    landmarks::{FAR, LANDMARKS, Row, Unit},
    parts::LARGE_PARTS,
    terrain::Terrain,
};

/// The buckets. Each cell that is no wall must cost less than this.
pub(super) const RING: u32 = 128;

/// A bit for the first side and for one on either hand, twice over, so that a shift turns them.
const FAN: u32 = 0b10_0011 << 6 | 0b10_0011;

/// A cell's word has two halves. The lower is its cost to the nearest landmark so far. The upper is
/// its cost in this flood, or until it has one, [`FAR`] for a wall and else this bit and its entry.
const UNREACHED: u32 = 1 << 31;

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
    let (words, tickets) = scratch.split_at_mut_checked(rows.len())?;
    for (word, &entry) in words.iter_mut().zip(terrain.entries) {
        let upper = if entry == NEVER {
            (FAR as u32) << 16
        } else {
            UNREACHED | unit.of(entry) << 16
        };
        *word = upper | FAR as u32;
    }
    let Some(mut blocks) = Blocks::new(rows, words) else {
        words.fill(0);
        return None;
    };
    let mut flood = Flood {
        cells: terrain.cells,
        words,
        tickets: tickets.as_chunks_mut().0,
        free: 1,
        heads: [0; _],
        waiting: 0,
        farthest: 0,
        batch: Batch {
            nodes: [[Node::NONE; _]; _],
            cells: [[0; _]; _],
        },
    };
    let is_whole = (0..LANDMARKS).try_for_each(|landmark| {
        for source in sources.iter_mut().flatten() {
            *source = flood.fill(*source)?;
        }
        blocks.store(landmark, flood.words, |word| (word >> 16).min(FAR as u32));
        Some(())
    });
    let is_whole = is_whole.and_then(|()| blocks.finish(scratch));
    scratch.fill(0);
    is_whole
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
    batch: Batch,
}

/// The cells whose tickets have been taken together.
struct Batch {
    /// For each, its neighbours as nodes, and then itself.
    nodes: Table<Node>,
    /// The index of each of those, with its own last.
    cells: Table<u32>,
}

/// A step that has reached a new cell, and the word that the cell had.
type Find = (Side, u32);

impl Flood<'_> {
    /// Gives each cell of a part its cost to `source`, and gives the one farthest from all landmarks.
    fn fill(&mut self, source: Node) -> Option<Node> {
        let (mut sides, mut finds) = ([Side::default(); _], [Find::default(); _]);
        let word = self.words.get_mut(self.cells.index(source.cell()))?;
        let mut cost = (*word >> 16) % RING;
        *word &= LOWER;
        (self.heads, self.waiting, self.farthest) = ([0; _], 0, source.bits().into());
        let mut first = Shortlist::new(&mut sides);
        first.push_sides(0, self.look_all_round(0, source));
        let mut open = first.into_slice();
        loop {
            let found = self.make(open, cost, &mut finds)?;
            self.issue(found, cost)?;
            while self.heads[(cost % RING) as usize] == 0 && self.waiting > 0 {
                cost += 1;
            }
            if self.waiting == 0 || cost >= FAR as u32 {
                return Some(Node::from_bits(self.farthest as u32));
            }
            open = self.list(cost, &mut sides)?;
        }
    }

    /// Takes a batch of the tickets that wait under `cost`, and lists the steps ahead of them.
    #[inline(never)]
    fn list<'a>(&mut self, cost: u32, room: &'a mut Room<Side>) -> Option<&'a [Side]> {
        let (shape, mut open) = (self.cells.shape, Shortlist::new(room));
        let (mut ticket, mut free, mut place) = (self.heads[(cost % RING) as usize], self.free, 0);
        while ticket != 0 && place < self.batch.cells.len() {
            let [node, link] = self.tickets.get_mut(ticket as usize)?;
            let (from, link) = (Node::from_bits(*node), mem::replace(link, free));
            let sides = match shape.inner_site(from.cell()) {
                Some((own, [a, b, c, d, e, f])) => {
                    self.batch.cells[place] = [a, b, c, d, e, f, own, own].map(|cell| cell as u32);
                    self.batch.nodes[place] = from.with_neighbors();
                    FAN << (link % 8) >> 6
                }
                None => self.look_all_round(place, from),
            };
            open.push_sides(place, sides);
            (free, ticket, place) = (ticket, link >> 3, place + 1);
        }
        (self.heads[(cost % RING) as usize], self.free) = (ticket, free);
        self.waiting -= place;
        Some(open.into_slice())
    }

    /// Puts a source, or a cell on the rim, at `place`. It gives a bit for each of its neighbours.
    #[cold]
    fn look_all_round(&mut self, place: usize, node: Node) -> u32 {
        let around = self.cells.around_hex(node.cell());
        for (side, &cell) in around.indices.iter().enumerate() {
            self.batch.cells[place % 32][side] = cell;
            self.batch.nodes[place % 32][side] = Node::of_cell(self.cells.hex(cell as usize));
        }
        around.sides
    }

    /// Gives `cost` to each cell that has no lower one, and lists those that were unreached.
    #[inline(never)]
    fn make<'a>(
        &mut self,
        open: &[Side],
        cost: u32,
        room: &'a mut Room<Find>,
    ) -> Option<&'a [Find]> {
        let (words, mut found) = (&mut *self.words, Shortlist::new(room));
        for &side in open {
            let place = words.get_mut(side.of(&self.batch.cells) as usize)?;
            let (word, offered) = (*place, cost << 16 | *place & LOWER);
            *place = select_unpredictable(offered < word, offered, word);
            found.push_if((side, word), word >= UNREACHED);
        }
        Some(found.into_slice())
    }

    #[inline(never)]
    fn issue(&mut self, found: &[Find], cost: u32) -> Option<()> {
        let (tickets, mut free, mut farthest) = (&mut *self.tickets, self.free, self.farthest);
        for &(side, word) in found {
            let (node, ticket) = (
                side.of(&self.batch.nodes).bits(),
                tickets.get_mut(free as usize)?,
            );
            let head = &mut self.heads[(cost.wrapping_add(word >> 16) % RING) as usize];
            let [_, next] = mem::replace(
                ticket,
                [node, mem::replace(head, free) << 3 | side.index() as u32],
            );
            free = select_unpredictable(next == 0, free + 1, next);
            farthest = farthest.max(u64::from(cost.min(word & LOWER)) << 32 | u64::from(node));
            let (from, to) = (side.last_of(&self.batch.cells), side.of(&self.batch.cells));
            if let Some(word) = self.words.get(beyond(from as usize, to as usize)) {
                prefetch(word);
            }
        }
        (self.free, self.farthest) = (free, farthest);
        self.waiting += found.len();
        Some(())
    }
}
