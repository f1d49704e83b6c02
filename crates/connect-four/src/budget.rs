//! Counting a search's work, and ending it on time.

use parlour_search::{Instant, Stop};

/// Nodes between looks at the clock and the stop flag: well under a millisecond.
const POLL_INTERVAL: u64 = 1024;

/// The search ran out of nodes or time, or was told to stop.
#[derive(Debug)]
pub(crate) struct Spent;

pub(crate) struct Budget<'a> {
    nodes: u64,
    next_poll: u64,
    most_nodes: u64,
    deadline: Option<Instant>,
    stop: Option<&'a dyn Stop>,
}

impl<'a> Budget<'a> {
    pub(crate) fn new(
        most_nodes: u64,
        deadline: Option<Instant>,
        stop: Option<&'a dyn Stop>,
    ) -> Self {
        Self { nodes: 0, next_poll: 0, most_nodes, deadline, stop }
    }

    /// Sets new limits, and goes on counting.
    pub(crate) fn renew(
        &mut self,
        most_nodes: u64,
        deadline: Option<Instant>,
        stop: Option<&'a dyn Stop>,
    ) {
        *self = Self { nodes: self.nodes, ..Self::new(most_nodes, deadline, stop) };
    }

    #[inline(always)]
    pub(crate) fn nodes(&self) -> u64 {
        self.nodes
    }

    #[inline(always)]
    pub(crate) fn count_node(&mut self) -> Result<(), Spent> {
        if self.nodes >= self.next_poll {
            self.poll()?;
        }
        self.nodes += 1;
        Ok(())
    }

    #[cold]
    fn poll(&mut self) -> Result<(), Spent> {
        let late = self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        let stopped = self.stop.is_some_and(|stop| stop.is_set());
        if late || stopped || self.nodes >= self.most_nodes {
            return Err(Spent);
        }
        self.next_poll = self.most_nodes.min(self.nodes + POLL_INTERVAL);
        Ok(())
    }
}
