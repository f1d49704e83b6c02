//! Stopping a search, and hearing of its progress.

use std::sync::atomic::AtomicBool;

use crate::{Move, Ranking, Stop};

/// The caller's hold on a running search: a signal that stops it, and a listener for its progress.
pub struct Watch<'a, M = Move> {
    pub(crate) stop: &'a dyn Stop,
    progress: Option<Listener<'a, M>>,
}

type Listener<'a, M> = &'a mut dyn FnMut(&Ranking<M>);

impl<'a, M> Watch<'a, M> {
    /// The search ends soon after `stop` is set, and tells `progress` what it finds on the way.
    pub fn new(stop: &'a dyn Stop, progress: &'a mut dyn FnMut(&Ranking<M>)) -> Self {
        Self { stop, progress: Some(progress) }
    }

    /// The search ends soon after `stop` is set.
    pub fn until(stop: &'a dyn Stop) -> Self {
        Self { stop, progress: None }
    }

    /// The search runs to its limits, unheard.
    pub fn none() -> Self {
        static NEVER: AtomicBool = AtomicBool::new(false);
        Self::until(&NEVER)
    }

    /// Passes on what has been found so far.
    pub(crate) fn report(&mut self, ranking: &Ranking<M>) {
        if let Some(progress) = &mut self.progress {
            progress(ranking);
        }
    }
}
