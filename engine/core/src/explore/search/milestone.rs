//! A state that achieved something new, and the states that were reached from it.
//!
//! Each milestone has cells of its own, so that the map is explored afresh with each key in hand.

use super::cell::{Cell, Claim};
use super::checkpoint::Checkpoint;
use super::draws::{by_share, early_rank};
use super::grids::Class;
use super::model::{Model, Treatment};
use super::reading::{Fact, Facts};
use super::tables::KeyMap;
use crate::rng::Rng;
use std::sync::Arc;

/// A milestone with more cells than this forgets some.
const MOST_CELLS: usize = 1 << 15;
/// A grid with no more cells than this forgets none.
const SMALL_GRID: usize = 64;
/// A choice takes the coldest of this many cells, and of one more.
const RIVAL_CELLS: u32 = 5;
/// A milestone's promise halves after this many tries without a discovery, and after some more for
/// each place that it has.
const PATIENCE: f32 = 40.0;
const PATIENCE_PER_PLACE: f32 = 0.45;
/// A cell's promise halves at this heat.
const WARM: f32 = 8.0;
/// A grid's promise halves after this many tries.
const TRIES_OF_A_GRID: f32 = 400.0;
/// What the hottest cell still promises, beside a cold one.
const LEAST_PROMISE: f32 = 0.03;

pub(super) struct Milestone {
    pub state: Arc<Checkpoint>,
    /// If it has a new fact, the state from which that was found.
    pub origin: Option<Arc<Checkpoint>>,
    /// The state's facts, sorted by their keys.
    pub facts: Box<[Fact]>,
    /// As in [`Facts`].
    pub signature: u64,
    /// The facts that were new. A state in which none of them holds any more gets no cell here.
    pub reasons: Box<[Fact]>,
    /// How much its facts are [worth](super::novelty::NoveltyTable::worth).
    pub depth: f64,
    pub has_ended: bool,
    /// The round in which it was last played from.
    pub last_used: u64,
    /// How often it has been played from.
    pub tries: u32,
    /// The count of tries when one last reached a new place or milestone.
    last_discovery: u32,
    places: u32,
    cells: Vec<Cell>,
    index_by_key: KeyMap<u32>,
    /// The grids that have cells, by class.
    grids: [Vec<GridCells>; Class::ALL.len()],
}

struct GridCells {
    id: u64,
    /// Their indices, oldest first.
    cells: Vec<u32>,
    tries: u32,
}

/// How a state stands to a cell.
pub(super) enum Standing {
    First,
    /// It should replace the state of the cell with this index.
    Better(u32),
    NoBetter(u32),
}

/// A cell that may be played from.
#[derive(Clone, Copy)]
pub(super) struct CellChoice {
    class: Class,
    grid: usize,
    cell: u32,
}

impl Milestone {
    pub fn new(state: Arc<Checkpoint>, facts: &Facts, reasons: &[Fact]) -> Self {
        let signature = facts.signature;
        let mut facts = Vec::from_iter(facts.all().copied());
        facts.sort_unstable_by_key(|fact| fact.key);
        Self {
            state,
            origin: None,
            facts: facts.into(),
            signature,
            reasons: reasons.into(),
            depth: 0.0,
            has_ended: false,
            last_used: 0,
            tries: 0,
            last_discovery: 0,
            places: 0,
            cells: Vec::new(),
            index_by_key: KeyMap::default(),
            grids: Default::default(),
        }
    }

    /// Works its signature out anew.
    pub fn sign(&mut self, model: &Model) {
        self.signature = 0;
        for fact in &self.facts {
            if matches!(model.treatment(fact.shape), Treatment::Fact) {
                self.signature = self.signature.wrapping_add(fact.key);
            }
        }
    }

    pub fn has_fact(&self, fact: &Fact) -> bool {
        let found = self.facts.binary_search_by_key(&fact.key, |fact| fact.key);
        found.is_ok()
    }

    pub fn still_holds(&self, facts: &Facts) -> bool {
        self.reasons.is_empty() || facts.all().any(|fact| self.reasons.contains(fact))
    }

    /// How often the cell with this key has been passed through.
    pub fn passes(&self, key: u64) -> u32 {
        match self.index_by_key.get(&key) {
            Some(&index) => self.cells[index as usize].passes,
            None => 0,
        }
    }

    pub fn cell_count(&self) -> usize {
        self.cells.len()
    }

    /// Its memory, without that of the states.
    pub fn bytes(&self) -> usize {
        // Its place in the table and in a grid takes about as much again.
        let cells = self.cells.capacity() * size_of::<Cell>() * 2;
        size_of::<Self>() + size_of_val(&*self.facts) + cells
    }

    #[inline]
    pub fn standing(&self, claim: &Claim, ticks: u32) -> Standing {
        let Some(&index) = self.index_by_key.get(&claim.key) else {
            return Standing::First;
        };
        let cell = &self.cells[index as usize];
        if cell.would_take(claim, ticks, self.state.ticks()) {
            Standing::Better(index)
        } else {
            Standing::NoBetter(index)
        }
    }

    pub fn offer(&mut self, claim: Claim, state: &Arc<Checkpoint>) {
        match self.standing(&claim, state.ticks()) {
            Standing::First => {
                if claim.class == Class::Place {
                    self.places += 1;
                    self.note_discovery();
                }
                self.add(Cell::new(claim, state));
            }
            Standing::Better(index) => {
                let cell = &mut self.cells[index as usize];
                let is_first_true_state =
                    claim.distance.changes == 0 && cell.claim.distance.changes > 0;
                if is_first_true_state {
                    // What was tried there with other facts says nothing of these.
                    *cell = Cell::new(claim, state);
                    if claim.class == Class::Place {
                        self.note_discovery();
                    }
                } else {
                    cell.replace(claim, state);
                }
            }
            Standing::NoBetter(index) => self.pass_through(index),
        }
    }

    pub fn note_discovery(&mut self) {
        self.last_discovery = self.tries;
    }

    fn add(&mut self, cell: Cell) {
        let index = self.cells.len() as u32;
        let grids = &mut self.grids[cell.claim.class as usize];
        match grids.iter_mut().find(|grid| grid.id == cell.claim.grid) {
            Some(grid) => grid.cells.push(index),
            None => grids.push(GridCells {
                id: cell.claim.grid,
                cells: vec![index],
                tries: 0,
            }),
        }
        self.index_by_key.insert(cell.claim.key, index);
        self.cells.push(cell);
    }

    pub fn pass_through(&mut self, index: u32) {
        let cell = &mut self.cells[index as usize];
        cell.passes = cell.passes.saturating_add(1);
    }

    /// A cold cell of a random grid, or `None` for the milestone's own state.
    pub fn choose(&self, rng: &mut Rng) -> Option<CellChoice> {
        let is_there = |class: &Class| !self.grids[*class as usize].is_empty();
        let classes = Class::ALL.into_iter().filter(is_there);
        let class = by_share(classes, Class::share, rng)?;
        let grids = &self.grids[class as usize];
        let grid = rng.below(grids.len() as u32) as usize;
        let cells = &grids[grid].cells;

        let mut coldest = cells[cells.len() - 1 - early_rank(cells.len(), rng)];
        for draw in 0..RIVAL_CELLS {
            let rank = if draw % 2 == 0 {
                rng.below(cells.len() as u32) as usize
            } else {
                early_rank(cells.len(), rng)
            };
            let other = cells[cells.len() - 1 - rank];
            if self.cells[other as usize].heat() < self.cells[coldest as usize].heat() {
                coldest = other;
            }
        }
        Some(CellChoice {
            class,
            grid,
            cell: coldest,
        })
    }

    /// How likely playing from there is to show something new, from 0 to 1.
    pub fn promise(&self, choice: Option<CellChoice>) -> f32 {
        let patience = PATIENCE + self.places as f32 * PATIENCE_PER_PLACE;
        let hope = 1.0 / (1.0 + (self.tries - self.last_discovery) as f32 / patience);
        let Some(choice) = choice else {
            return hope;
        };
        let heat = self.cells[choice.cell as usize].heat();
        let coldness = 1.0 / (1.0 + heat / WARM);
        // A grid of churn never runs out of cold cells, so each grid wears out as a whole too.
        let tries = self.grids[choice.class as usize][choice.grid].tries as f32;
        let freshness = 1.0 / (1.0 + tries / TRIES_OF_A_GRID);
        hope * (LEAST_PROMISE + (1.0 - LEAST_PROMISE) * coldness * freshness)
    }

    /// Counts a try, and gives the state to play from.
    pub fn take(&mut self, choice: Option<CellChoice>) -> Arc<Checkpoint> {
        self.tries += 1;
        let Some(choice) = choice else {
            return Arc::clone(&self.state);
        };
        self.grids[choice.class as usize][choice.grid].tries += 1;
        self.cells[choice.cell as usize].start()
    }

    pub fn is_overfull(&self) -> bool {
        self.cells.len() > MOST_CELLS
    }

    /// Forgets the older half of the cells of each large grid.
    pub fn thin(&mut self) {
        let grids = std::mem::take(&mut self.grids);
        let mut cells = Vec::from_iter(std::mem::take(&mut self.cells).into_iter().map(Some));
        self.index_by_key = KeyMap::default();
        for grid in grids.iter().flatten() {
            let kept = (grid.cells.len() / 2).max(SMALL_GRID);
            for &index in &grid.cells[grid.cells.len().saturating_sub(kept)..] {
                if let Some(cell) = cells[index as usize].take() {
                    self.add(cell);
                }
            }
        }
        for (new, old) in self.grids.iter_mut().flatten().zip(grids.iter().flatten()) {
            new.tries = old.tries;
        }
    }

    pub fn forget_cells(&mut self) {
        self.cells = Vec::new();
        self.index_by_key = KeyMap::default();
        self.grids = Default::default();
    }
}
