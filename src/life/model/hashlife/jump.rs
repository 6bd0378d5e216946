//! One jump, in slices: load the tree into the table, work out its future, and copy that out.

use std::cell::RefCell;
use std::sync::Arc;

use super::collection::Collection;
use super::copy::Copies;
use super::fuel::{Fuel, OutOfFuel};
use super::future::Foresight;
use super::table::Table;
use crate::life::model::engine::{Instructions, SquareStepper};
use crate::life::model::rule::Rule;
use crate::life::model::tree::{LEAST_ROOT_LEVEL, Node, Nodes, Tree, padded, trimmed};

thread_local! {
    /// All worlds of a thread share one table, so that its bound holds however many runs are kept,
    /// and a seek finds the jumps that have been made before. Nothing in it can change a cell.
    static HASHLIFE: RefCell<Option<HashLife>> = const { RefCell::new(None) };
}

/// What a table is made for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Settings {
    pub rule: Rule,
    pub instructions: Instructions,
    /// The table is collected when it takes more than this.
    pub table_bytes: usize,
}

/// What `tree` is on an endless plane after 2^`exponent` days.
pub fn jump(
    tree: &Tree,
    exponent: u32,
    settings: Settings,
    fuel: &mut Fuel,
) -> Result<Tree, Interruption> {
    HASHLIFE.with_borrow_mut(|hashlife| {
        hashlife.take_if(|hashlife| hashlife.settings != settings);
        hashlife.get_or_insert_with(|| HashLife::new(settings)).jump(tree, exponent, fuel)
    })
}

pub fn free_table() {
    HASHLIFE.take();
}

/// Why a jump has not been made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interruption {
    /// Asking for the same jump again goes on with it.
    OutOfFuel,
    /// What the jump needs does not fit the table, which has been emptied.
    TableFull,
}

impl From<OutOfFuel> for Interruption {
    fn from(_: OutOfFuel) -> Self {
        Self::OutOfFuel
    }
}

/// The tree that the table last had to do with.
enum Source {
    None,
    Loading { tree: Tree, copies: Copies, is_alone: bool },
    Loaded { tree: Tree, root: Node },
}

/// A future that is being copied out of the table.
struct Output {
    root: Node,
    copies: Copies,
    nodes: Nodes,
}

/// The table for one rule, and the state of the jump that is being made.
struct HashLife {
    settings: Settings,
    stepper: SquareStepper,
    table: Table,
    collection: Option<Collection>,
    source: Source,
    /// The squares that the last slice was working on, which a collection must keep.
    unfinished: Vec<Node>,
    output: Option<Output>,
}

impl HashLife {
    fn new(settings: Settings) -> Self {
        Self {
            settings,
            stepper: SquareStepper::new(settings.rule, settings.instructions),
            table: Table::new(),
            collection: None,
            source: Source::None,
            unfinished: Vec::new(),
            output: None,
        }
    }

    fn jump(&mut self, tree: &Tree, exponent: u32, fuel: &mut Fuel) -> Result<Tree, Interruption> {
        let Some(bounds) = tree.bounds() else { return Ok(tree.clone()) };
        self.make_room(fuel)?;
        let root = self.load(tree, fuel)?;
        // Only the middle of the root has a future, so all that the cells can reach must lie there.
        let level = tree.level_holding(bounds, 1 << exponent).max(exponent + 1);
        let root = padded(&mut self.table, root, level.max(LEAST_ROOT_LEVEL) + 1);
        let Self { table, stepper, unfinished, .. } = self;
        *unfinished = vec![root];
        let mut foresight = Foresight { table, stepper, fuel, exponent, unfinished };
        let [id] = foresight.futures(root.level, [root.id])?;
        let root = trimmed(&mut self.table, Node { level: root.level - 1, id });

        let mut output = self
            .output
            .take()
            .filter(|output| output.root == root)
            .unwrap_or_else(|| Output { root, copies: Copies::new(), nodes: Nodes::default() });
        let Ok(id) = output.copies.copy(root, &self.table, &mut output.nodes, fuel) else {
            self.output = Some(output);
            return Err(Interruption::OutOfFuel);
        };
        let tree = Tree::new(Arc::new(output.nodes), Node { id, ..root }, tree.center());
        self.source = Source::Loaded { tree: tree.clone(), root };
        self.unfinished.clear();
        Ok(tree)
    }

    /// The root of `tree` in the table.
    fn load(&mut self, wanted: &Tree, fuel: &mut Fuel) -> Result<Node, OutOfFuel> {
        loop {
            match &mut self.source {
                Source::Loaded { tree, root } if tree.shares_root_with(wanted) => return Ok(*root),
                Source::Loading { tree, copies, .. } if tree.shares_root_with(wanted) => {
                    let id = copies.copy(tree.root(), tree.nodes(), &mut self.table, fuel)?;
                    let root = Node { id, ..tree.root() };
                    self.source = Source::Loaded { tree: wanted.clone(), root };
                }
                earlier => {
                    let is_alone = matches!(earlier, Source::None);
                    *earlier =
                        Source::Loading { tree: wanted.clone(), copies: Copies::new(), is_alone };
                    self.unfinished.clear();
                }
            }
        }
    }

    /// Collects the table if it is full, and grows its indices.
    fn make_room(&mut self, fuel: &mut Fuel) -> Result<(), Interruption> {
        if self.collection.is_none() && self.table.bytes() > self.settings.table_bytes {
            match self.source {
                Source::Loading { is_alone: true, .. } => return Err(self.give_up()),
                // Half a tree is not worth keeping. It is loaded again, into an empty table.
                Source::Loading { .. } | Source::None => self.clear(),
                Source::Loaded { .. } => {
                    let full = std::mem::replace(&mut self.table, Table::new());
                    self.collection = Some(Collection::of(full));
                    self.output = None;
                }
            }
        }
        self.table.make_room(fuel)?;
        let (Some(collection), Source::Loaded { root, .. }) =
            (&mut self.collection, &mut self.source)
        else {
            return Ok(());
        };
        let mut keep =
            |node: Node| collection.keep(node, &mut self.table, fuel).map(|id| Node { id, ..node });
        let needed = std::iter::once(&*root).chain(&self.unfinished);
        let kept: Result<Vec<Node>, OutOfFuel> = needed.map(|&node| keep(node)).collect();
        // With less room than this, the table would do little but be collected.
        if self.table.bytes() > self.settings.table_bytes / 3 * 2 {
            return Err(self.give_up());
        }
        let kept = kept?;
        collection.finish(fuel)?;
        self.unfinished = kept;
        *root = self.unfinished.remove(0);
        self.collection = None;
        Ok(())
    }

    fn give_up(&mut self) -> Interruption {
        self.clear();
        Interruption::TableFull
    }

    fn clear(&mut self) {
        self.table = Table::new();
        self.collection = None;
        self.source = Source::None;
        self.unfinished.clear();
        self.output = None;
    }
}
