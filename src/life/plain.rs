//! Conway's Life, written as plainly as it can be. Read this file first.
//!
//! The program runs two much faster engines, which are in `model/engines`. Tests check that both
//! give the same cells as this board does.
//!
//! ```
//! use pixtank::life::plain::Board;
//!
//! // Three cells in a row become three in a column.
//! let mut board = Board::new(3, 3);
//! for x in 0..3 {
//!     board.set(x, 1, true);
//! }
//! board.step();
//! assert!(board.is_alive(1, 0) && board.is_alive(1, 2) && !board.is_alive(0, 1));
//! ```

/// A rectangle of cells, each alive or dead. Beyond its edges all cells are dead.
#[derive(Clone, Debug)]
pub struct Board {
    /// Row by row, from the top.
    today: Vec<Vec<bool>>,
    /// A second grid to write the next day into, so that every cell sees today's neighbours.
    tomorrow: Vec<Vec<bool>>,
}

impl Board {
    /// A board of dead cells.
    pub fn new(width: usize, height: usize) -> Self {
        let dead = vec![vec![false; width]; height];
        Self { today: dead.clone(), tomorrow: dead }
    }

    /// Whether the cell in column `x` of row `y` is alive.
    pub fn is_alive(&self, x: usize, y: usize) -> bool {
        y < self.today.len() && x < self.today[y].len() && self.today[y][x]
    }

    /// Brings a cell to life, or kills it. Panics if the cell is not on the board.
    pub fn set(&mut self, x: usize, y: usize, is_alive: bool) {
        self.today[y][x] = is_alive;
    }

    /// Advances one day.
    pub fn step(&mut self) {
        for y in 0..self.today.len() {
            for x in 0..self.today[y].len() {
                self.tomorrow[y][x] = lives(self.today[y][x], self.live_neighbours(x, y));
            }
        }
        std::mem::swap(&mut self.today, &mut self.tomorrow);
    }

    /// How many of the eight cells around this one are alive.
    fn live_neighbours(&self, x: usize, y: usize) -> u8 {
        let mut count = 0;
        for row in y.saturating_sub(1)..=y + 1 {
            for column in x.saturating_sub(1)..=x + 1 {
                if (column, row) != (x, y) && self.is_alive(column, row) {
                    count += 1;
                }
            }
        }
        count
    }
}

/// Conway's four rules: whether a cell is alive tomorrow.
fn lives(is_alive: bool, live_neighbours: u8) -> bool {
    match (is_alive, live_neighbours) {
        // Under-population: a live cell with fewer than two live neighbours dies.
        (true, 0 | 1) => false,
        // Survival: a live cell with two or three lives on.
        (true, 2 | 3) => true,
        // Overpopulation: a live cell with more than three dies.
        (true, 4..) => false,
        // Reproduction: a dead cell with exactly three comes to life. Any other stays dead.
        (false, count) => count == 3,
    }
}
