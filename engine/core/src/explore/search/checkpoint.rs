//! A kept state, with the inputs that lead to it from the start.

use super::style::Style;
use crate::explore::inputs::Inputs;
use crate::explore::saved::Saved;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

pub(super) struct Checkpoint {
    pub saved: Saved,
    /// The inputs may go on past this state, since all that one job found share them.
    leg: Option<Arc<Leg>>,
    _charge: Charge,
}

impl Checkpoint {
    pub fn new(saved: Saved, leg: Option<Arc<Leg>>, memory: &Memory) -> Arc<Self> {
        let charge = Charge::new(&memory.of_states, size_of::<Self>() + saved.size());
        Arc::new(Self {
            saved,
            leg,
            _charge: charge,
        })
    }

    pub fn ticks(&self) -> u32 {
        self.saved.ticks
    }

    /// The style of the play that found it.
    pub fn style(&self) -> Option<Style> {
        self.leg.as_ref()?.style
    }

    /// All the inputs from the start.
    pub fn inputs(&self) -> Inputs {
        self.last_inputs(usize::MAX)
    }

    /// The inputs of the last so many jobs that led here.
    pub fn last_inputs(&self, jobs: usize) -> Inputs {
        let mut pieces = Vec::new();
        let mut end = self.ticks();
        let mut next = self.leg.as_deref();
        while let Some(leg) = next
            && pieces.len() < jobs
        {
            pieces.push(leg.inputs.unpack().first(end - leg.start));
            end = leg.start;
            next = leg.before.as_deref();
        }
        let mut inputs = Inputs::default();
        for piece in pieces.iter().rev() {
            inputs.append(piece);
        }
        inputs
    }
}

/// One job's inputs, linked to those that led to its first state.
pub(super) struct Leg {
    before: Option<Arc<Leg>>,
    /// How many ticks came before it.
    start: u32,
    inputs: PackedInputs,
    style: Option<Style>,
    _charge: Charge,
}

impl Leg {
    pub fn new(
        from: &Checkpoint,
        inputs: PackedInputs,
        style: Option<Style>,
        memory: &Memory,
    ) -> Arc<Self> {
        let charge = Charge::new(&memory.of_legs, size_of::<Self>() + inputs.0.len());
        Arc::new(Self {
            before: from.leg.clone(),
            start: from.ticks(),
            inputs,
            style,
            _charge: charge,
        })
    }
}

/// A loop, since dropping a long chain link within link would overflow the stack.
impl Drop for Leg {
    fn drop(&mut self) {
        let mut next = self.before.take();
        while let Some(mut leg) = next.and_then(Arc::into_inner) {
            next = leg.before.take();
        }
    }
}

/// Inputs in a tenth of their usual memory.
#[derive(Default)]
pub(super) struct PackedInputs(Box<[u8]>);

impl PackedInputs {
    pub fn of(inputs: &Inputs) -> Self {
        let bytes = postcard::to_stdvec(inputs).expect("inputs are plain data");
        Self(bytes.into())
    }

    fn unpack(&self) -> Inputs {
        postcard::from_bytes(&self.0).expect("they were packed from inputs")
    }
}

/// Counts the bytes of the checkpoints and legs that are alive.
#[derive(Default)]
pub(super) struct Memory {
    of_states: Arc<AtomicUsize>,
    of_legs: Arc<AtomicUsize>,
}

impl Memory {
    pub fn bytes(&self) -> usize {
        self.of_states.load(Relaxed) + self.of_legs.load(Relaxed)
    }

    pub fn mean_state_bytes(&self) -> usize {
        self.of_states.load(Relaxed) / self.states() - size_of::<Checkpoint>()
    }

    /// How many checkpoints there are. Each shares the count of their bytes.
    pub fn states(&self) -> usize {
        Arc::strong_count(&self.of_states) - 1
    }
}

struct Charge {
    total: Arc<AtomicUsize>,
    bytes: usize,
}

impl Charge {
    fn new(total: &Arc<AtomicUsize>, bytes: usize) -> Self {
        total.fetch_add(bytes, Relaxed);
        let total = Arc::clone(total);
        Self { total, bytes }
    }
}

impl Drop for Charge {
    fn drop(&mut self) {
        self.total.fetch_sub(self.bytes, Relaxed);
    }
}
