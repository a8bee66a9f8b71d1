//! Records the holds that the runners have played. Runners with a common past share its record.

use crate::explore::inputs::{Hold, Inputs};

/// Where a runner's inputs end in the trail. The default is the start of the run.
#[derive(Clone, Copy, Default)]
pub(super) struct Mark(Option<usize>);

struct Step {
    before: Mark,
    hold: Hold,
}

#[derive(Default)]
pub(super) struct Trail {
    steps: Vec<Step>,
}

impl Trail {
    pub fn extend(&mut self, mut mark: Mark, holds: &[Hold]) -> Mark {
        for &hold in holds {
            self.steps.push(Step { before: mark, hold });
            mark = Mark(Some(self.steps.len() - 1));
        }
        mark
    }

    pub fn inputs_up_to(&self, mut mark: Mark) -> Inputs {
        let mut backwards = Vec::new();
        while let Mark(Some(index)) = mark {
            backwards.push(self.steps[index].hold);
            mark = self.steps[index].before;
        }
        let mut inputs = Inputs::default();
        for hold in backwards.into_iter().rev() {
            inputs.push(hold);
        }
        inputs
    }
}
