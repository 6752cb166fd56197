//! Tells the caller how far a solve has come, and lets the caller stop it.

use std::ops::{ControlFlow, Range};

use super::{Failure, Number};

/// The work between two reports, in outcomes looked at. It takes a few milliseconds.
const WORK_PER_REPORT: usize = 1 << 20;

/// The most work in big numbers for one solve. It takes up to about five seconds.
const MAX_BIG_WORK: u64 = 1_500_000_000;

pub(crate) struct Watch<'a> {
    report: Option<&'a dyn Fn(f64) -> ControlFlow<()>>,
    /// The shares of the whole solve at which the present stage begins and ends.
    stage: Range<f64>,
    share: f64,
    unreported_work: usize,
    big_work: u64,
}

impl<'a> Watch<'a> {
    pub fn new(report: Option<&'a dyn Fn(f64) -> ControlFlow<()>>) -> Self {
        Self { report, stage: 0.0..1.0, share: 0.0, unreported_work: 0, big_work: 0 }
    }

    pub fn begin_stage(&mut self, stage: Range<f64>) {
        self.stage = stage;
        self.reach(0.0);
    }

    /// Notes that this share of the present stage is done. The share reported never falls.
    pub fn reach(&mut self, share: f64) {
        let Range { start, end } = self.stage;
        self.share = self.share.max(start + share.clamp(0.0, 1.0) * (end - start)).min(end);
    }

    /// Counts work, and reports when there has been enough.
    #[inline]
    pub fn spend(&mut self, work: usize) -> Result<(), Failure> {
        self.unreported_work = self.unreported_work.saturating_add(work);
        if self.unreported_work < WORK_PER_REPORT { Ok(()) } else { self.report() }
    }

    /// The same for work in a kind of number, which has a limit if that is a big one.
    #[inline]
    pub fn spend_on<N: Number>(&mut self, work: usize) -> Result<(), Failure> {
        if N::UNDERFLOW == 0.0 {
            self.big_work = self.big_work.saturating_add(work as u64);
            if self.big_work > MAX_BIG_WORK {
                return Err(Failure::OutOfWork);
            }
        }
        self.spend(work)
    }

    pub fn report(&mut self) -> Result<(), Failure> {
        self.unreported_work = 0;
        let must_stop = self.report.is_some_and(|report| report(self.share).is_break());
        if must_stop { Err(Failure::Cancelled) } else { Ok(()) }
    }
}
