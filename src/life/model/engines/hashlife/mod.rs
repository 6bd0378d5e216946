//! The engine that jumps many days at once, by remembering what becomes of each square.
//!
//! Its table is only a cache. A jump loads a pattern into it, advances that, and copies the result
//! out. So the table can be emptied at any time, and no world or snapshot depends on it.

mod advancer;
mod interner;
mod table;

use std::cell::RefCell;
use std::fmt::{self, Debug};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use self::advancer::SquareAdvancer;
use self::table::Table;
use crate::life::model::engines::logic::Laws;
use crate::life::model::engines::{Fuel, OutOfFuel};
use crate::life::model::limits::check_bytes;
use crate::life::model::pattern::{
    EMPTY, Id, LEAF_LEVEL, Node, Nodes, Pattern, Store, level_holding,
};
use crate::life::model::rule::Rule;
use crate::life::model::tile::Block;

thread_local! {
    /// The engine that this thread used last. No other has a table, so the bound on a table holds
    /// however many runs are kept.
    static LAST_USED: RefCell<Weak<Mutex<Slot>>> = const { RefCell::new(Weak::new()) };
}

/// A world's HashLife engine. Clones share a table, so a seek finds the jumps that were made
/// before. The table is freed with the last clone.
#[derive(Clone, Default)]
pub struct HashLife(Arc<Mutex<Slot>>);

/// A cache, with the rule that it holds for.
type Slot = Option<(Rule, Cache)>;

/// Why a jump has not been made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interruption {
    /// Asking for the same jump again goes on with it.
    OutOfFuel,
    /// The jump by itself needs more than the table or a tree may hold.
    TooLarge,
}

impl HashLife {
    /// Frees the table of any other world of this thread.
    pub fn replace_others(&self) {
        if let Some(other) = LAST_USED.replace(Arc::downgrade(&self.0)).upgrade()
            && !Arc::ptr_eq(&other, &self.0)
        {
            Self(other).free_table();
        }
    }

    pub fn free_table(&self) {
        self.cache().take();
    }

    /// What `pattern` is on an endless plane after 2^`exponent` days. A table that has grown past
    /// `table_bytes` is emptied.
    pub fn jump(
        &self,
        pattern: &Pattern,
        exponent: u32,
        laws: &Laws,
        table_bytes: usize,
        fuel: &mut Fuel,
    ) -> Result<Pattern, Interruption> {
        self.replace_others();
        let mut cache = self.cache();
        cache.take_if(|(rule, _)| *rule != laws.rule);
        let is_full = |(_, cache): &mut (Rule, Cache)| {
            let output_bytes = cache.output.count() * Nodes::BYTES_PER_NODE;
            cache.table.bytes() > table_bytes.min(Table::MOST_BYTES)
                || check_bytes(output_bytes).is_err()
        };
        if cache.take_if(is_full).is_some_and(|(_, full)| !full.has_jumped) {
            return Err(Interruption::TooLarge);
        }
        let (_, cache) = cache.get_or_insert_with(|| (laws.rule, Cache::default()));
        cache.jump(pattern, exponent, laws, fuel).map_err(|OutOfFuel| Interruption::OutOfFuel)
    }

    fn cache(&self) -> MutexGuard<'_, Slot> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Debug for HashLife {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("HashLife")
    }
}

/// The table, and the state of the jump that is being made.
#[derive(Default)]
struct Cache {
    table: Table,
    has_jumped: bool,
    /// The working memory of a rule that is a circuit.
    wires: Vec<Block>,
    /// The pattern that the jump starts from, and where its squares are in the table.
    input: Pattern,
    loaded: CopiedSquares,
    /// The squares of the result so far, and which of the table's they are.
    output: Nodes,
    unloaded: CopiedSquares,
}

impl Cache {
    fn jump(
        &mut self,
        pattern: &Pattern,
        exponent: u32,
        laws: &Laws,
        fuel: &mut Fuel,
    ) -> Result<Pattern, OutOfFuel> {
        let Some(bounds) = pattern.bounds() else { return Ok(pattern.clone()) };
        let Self { table, wires, input, loaded, output, unloaded, .. } = self;
        table.grow_indices(fuel)?;
        if !input.shares_root_with(pattern) {
            *input = pattern.clone();
            (*loaded, *output, *unloaded) = Default::default();
        }
        let id = loaded.copy(pattern.root, &*pattern.nodes, table, fuel)?;
        // Only the middle of the root is advanced, so all that the cells can reach must lie there.
        let level = level_holding(bounds, pattern.center, 1 << exponent).max(exponent + 1);
        let root = table.padded(Node { id, ..pattern.root }, level + 1);
        let mut advancer = SquareAdvancer { table, laws, wires, fuel, exponent };
        let [id] = advancer.successors(root.level, [root.id])?;
        let root = table.trimmed(Node { level: root.level - 1, id });

        let copy = Node { id: unloaded.copy(root, table, output, fuel)?, ..root };
        *input = Pattern::new(Arc::new(std::mem::take(output)), copy, pattern.center);
        // The next jump probably starts from this result, which is in the table already.
        (*loaded, *unloaded) = Default::default();
        loaded.set(copy, root.id);
        self.has_jumped = true;
        Ok(input.clone())
    }
}

/// The work of copying one square.
const COPY_COST: u64 = 60;
/// The numbers of copies are kept in pages, as a tree may be a tiny part of the table.
const PAGE: usize = 256;

/// Copies a square and its parts between a pattern and the table, and remembers the copies so far.
#[derive(Default)]
struct CopiedSquares {
    /// By level.
    pages: Vec<Vec<Option<Box<[Id; PAGE]>>>>,
}

impl CopiedSquares {
    fn get(&self, Node { level, id }: Node) -> Option<Id> {
        if id == EMPTY {
            return Some(EMPTY);
        }
        let page = self.pages.get(level as usize)?.get(id as usize / PAGE)?.as_ref()?;
        Some(page[id as usize % PAGE]).filter(|&copy| copy != EMPTY)
    }

    fn set(&mut self, Node { level, id }: Node, copy: Id) {
        self.pages.resize(self.pages.len().max(level as usize + 1), Vec::new());
        let (pages, page) = (&mut self.pages[level as usize], id as usize / PAGE);
        if pages.len() <= page {
            pages.resize(page + 1, None);
        }
        pages[page].get_or_insert_with(|| Box::new([EMPTY; PAGE]))[id as usize % PAGE] = copy;
    }

    /// Copies what has not been copied of `node`, and returns the number of its copy.
    fn copy(
        &mut self,
        node: Node,
        from: &impl Store,
        to: &mut impl Store,
        fuel: &mut Fuel,
    ) -> Result<Id, OutOfFuel> {
        if let Some(copy) = self.get(node) {
            return Ok(copy);
        }
        fuel.check()?;
        let copy = if node.level == LEAF_LEVEL {
            to.add_leaf(from.leaf(node.id))
        } else {
            let mut quarters = from.quarters(node);
            for id in &mut quarters {
                *id = self.copy(Node { level: node.level - 1, id: *id }, from, to, fuel)?;
            }
            to.add(node.level, quarters)
        };
        self.set(node, copy);
        fuel.spend(COPY_COST);
        Ok(copy)
    }
}
