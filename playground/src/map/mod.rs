//! The map tab: a cursor that paints the ground and drags the unit and its goal.

mod drawing;
mod outlook;
mod terrain;

use hexcore::{Hex, Layout, Offset, Orientation, Size, wargame::LabelFormat};
use wasm_bindgen::prelude::*;

use outlook::Outlook;
use terrain::{BOARD, Cover, HIGHEST, KIND, Terrain};

const LAYOUT: Layout = Layout::new(Orientation::Flat, Size::Circumradius(30.0));

/// What a press does, unless it lands on the unit or the goal, which it drags.
#[wasm_bindgen]
#[derive(Clone, Copy, PartialEq)]
#[allow(missing_docs)]
pub enum Tool {
    Goal,
    Unit,
    Road,
    Grass,
    Forest,
    Wall,
    Raise,
    Lower,
}

/// The state of the map, in words for the page.
#[wasm_bindgen(getter_with_clone)]
#[derive(Default)]
pub struct Survey {
    /// An `svg` element of the whole map. It holds no text but numbers.
    pub picture: String,
    /// How many cells the unit can reach in this turn.
    pub reach: String,
    /// How long the route takes, or why there is none.
    pub route: String,
    /// Whether the goal can be seen.
    pub sight: String,
}

/// A map with one unit and its goal.
#[wasm_bindgen]
pub struct Map {
    terrain: Terrain,
    unit: Hex,
    goal: Hex,
    cursor: Hex,
    held: Option<Tool>,
}

#[wasm_bindgen]
impl Map {
    /// The map that the page opens with.
    pub fn valley() -> Self {
        let unit = Hex::new(3, 5);
        Self {
            terrain: terrain::valley(),
            unit,
            goal: Hex::new(16, -5),
            cursor: unit,
            held: None,
        }
    }

    /// Moves the cursor to a point of the picture, and says whether that is on the map.
    pub fn point_at(&mut self, x: f32, y: f32) -> bool {
        self.move_cursor(LAYOUT.hex_at([x, y]))
    }

    /// Moves the cursor by columns and rows, and says whether it could.
    pub fn step(&mut self, columns: i32, rows: i32) -> bool {
        let Offset { column, row } = self.cursor.to_offset(KIND);
        self.move_cursor(Offset::new(column + columns, row + rows).to_hex(KIND))
    }

    /// Starts a stroke at the cursor.
    pub fn press(&mut self, tool: Tool) {
        self.held = Some(match self.cursor {
            cursor if cursor == self.unit => Tool::Unit,
            cursor if cursor == self.goal => Tool::Goal,
            _ => tool,
        });
        self.apply(self.cursor);
    }

    /// Ends the stroke.
    pub fn release(&mut self) {
        self.held = None;
    }

    /// The cursor's axial, offset and label coordinates, and its ground.
    pub fn cursor(&self) -> Vec<String> {
        let (hex, cell) = (self.cursor, self.terrain[self.cursor]);
        let Offset { column, row } = hex.to_offset(KIND);
        let label = LabelFormat::DEFAULT
            .label(hex)
            .map(|label| label.to_string());
        let ground = format!("{}, level {}", cell.cover.name(), cell.level);
        vec![
            hex.to_string(),
            format!("{column},{row}"),
            label.unwrap_or_default(),
            ground,
        ]
    }

    /// Searches and looks for a unit with that many points in each turn.
    ///
    /// # Errors
    ///
    /// If `points` is 0.
    pub fn survey(&self, points: u32) -> Result<Survey, JsError> {
        if points == 0 {
            return Err(JsError::new("a turn needs points"));
        }
        let outlook = Outlook::new(&self.terrain, self.unit, self.goal, points)?;
        let route = match outlook.legs.last() {
            _ if self.unit == self.goal => "at the goal".into(),
            Some(leg) if leg.to == self.goal => {
                format!("turn {}, {} left", leg.spent.turn, leg.spent.left)
            }
            _ => "no way there".into(),
        };
        Ok(Survey {
            picture: drawing::svg(self, &outlook),
            reach: format!("{} cells", outlook.reach.len()),
            route,
            sight: if outlook.seen[self.goal] {
                "clear"
            } else {
                "blocked"
            }
            .into(),
        })
    }
}

impl Map {
    fn move_cursor(&mut self, to: Option<Hex>) -> bool {
        let Some(to) = to.filter(|&to| BOARD.contains(to)) else {
            return false;
        };
        // A quick stroke leaves no gaps.
        for hex in self
            .cursor
            .line_to(to)
            .skip(1)
            .filter(|&hex| BOARD.contains(hex))
        {
            self.apply(hex);
        }
        self.cursor = to;
        true
    }

    fn apply(&mut self, hex: Hex) {
        let (Some(tool), cell) = (self.held, &mut self.terrain[hex]) else {
            return;
        };
        match tool {
            Tool::Goal => self.goal = hex,
            Tool::Unit if cell.cover != Cover::Wall => self.unit = hex,
            Tool::Wall if hex != self.unit => cell.cover = Cover::Wall,
            Tool::Unit | Tool::Wall => {}
            Tool::Road => cell.cover = Cover::Road,
            Tool::Grass => cell.cover = Cover::Grass,
            Tool::Forest => cell.cover = Cover::Forest,
            Tool::Raise => cell.level = HIGHEST.min(cell.level + 1),
            Tool::Lower => cell.level = cell.level.saturating_sub(1),
        }
    }
}
