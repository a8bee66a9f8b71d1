//! What peers tell each other in every frame of play, and what they learn from it.

use super::desync::Agreement;
use super::exchange::Exchange;
use super::leveller::Leveller;
use super::rollback::Runs;
use super::streams::Violation;
use super::wire::Report;
use tierce_core::sim::Simulation;

/// What is known of the peer on one link.
#[derive(Clone, Default)]
struct Other {
    has_reported: bool,
    agreement: Agreement,
    /// Whether it has found our last check right.
    is_settled: bool,
}

pub struct Reports {
    pub exchange: Exchange,
    leveller: Leveller,
    /// By link.
    others: Vec<Other>,
}

impl Reports {
    pub fn new(exchange: Exchange, links: usize) -> Self {
        Self {
            exchange,
            leveller: Leveller::new(links),
            others: vec![Other::default(); links],
        }
    }

    pub fn write<S: Simulation>(&self, link: usize, runs: &Runs<S>) -> Report {
        Report {
            frame: runs.frame(),
            lead: self.leveller.raw_lead(link),
            received: self.exchange.received(link),
            batches: self.exchange.batches(link),
            check: runs.history.latest_check(),
            is_settled: self.all_agree_to_the_end(runs),
        }
    }

    pub fn hear(&mut self, link: usize, report: &Report, our_frame: u32) -> Result<(), Violation> {
        self.exchange.accept(link, report)?;
        self.leveller
            .hear(link, our_frame, report.frame, report.lead);
        let other = &mut self.others[link];
        other.has_reported = true;
        other.is_settled = report.is_settled;
        other.agreement.hear(report.check);
        Ok(())
    }

    pub fn has_reported(&self, link: usize) -> bool {
        self.others[link].has_reported
    }

    pub fn have_all_reported(&self) -> bool {
        self.others.iter().all(|other| other.has_reported)
    }

    /// Compares the others' checks with our states, and forgets those that all agree on. Returns
    /// false if one differs.
    pub fn compare<S: Simulation>(&mut self, runs: &mut Runs<S>) -> bool {
        let mut first_open_tick = u32::MAX;
        for other in &mut self.others {
            if !other.agreement.holds(&runs.history) {
                return false;
            }
            first_open_tick = first_open_tick.min(other.agreement.first_open_tick());
        }
        runs.history.forget_before(first_open_tick);
        true
    }

    pub fn withholds_checks<S: Simulation>(&self, link: usize, runs: &Runs<S>) -> bool {
        self.others[link].agreement.is_overdue(&runs.history)
    }

    /// Whether the game is over, and the peer on this link has had all the same states.
    pub fn agrees_to_the_end<S: Simulation>(&self, link: usize, runs: &Runs<S>) -> bool {
        runs.is_over() && self.others[link].agreement.first_open_tick() > runs.confirmed().ticks()
    }

    /// A guest goes by the host's word for the other guests, so the host gives it only for all.
    fn all_agree_to_the_end<S: Simulation>(&self, runs: &Runs<S>) -> bool {
        (0..self.others.len()).all(|link| self.agrees_to_the_end(link, runs))
    }

    /// Whether the peer on this link has found that everyone agrees to the end.
    pub fn is_settled(&self, link: usize) -> bool {
        self.others[link].is_settled
    }

    /// What to multiply the tick rate by, to stay level with the others.
    pub fn speed(&self) -> f64 {
        self.leveller.speed()
    }
}
