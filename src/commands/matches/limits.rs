//! The options that limit a move, for both players or for one.

use clap::value_parser;
use parlour_games::Limits;

use super::contestant::Entrant;
use crate::commands::computer::budget;
use crate::options::Usage;

#[derive(clap::Args)]
#[command(next_help_heading = "Limits on a move")]
pub struct LimitArgs {
    /// Look this many moves ahead; also sent to an NBoard engine [default there: 12, or 60 on a clock]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    depth: Option<u32>,
    /// The same for A alone
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    depth_a: Option<u32>,
    /// The same for B alone
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    depth_b: Option<u32>,

    /// Let a level think for this many milliseconds
    #[arg(long, value_name = "MS", value_parser = value_parser!(u32).range(1..))]
    move_time: Option<u32>,
    /// The same for A alone
    #[arg(long, value_name = "MS", value_parser = value_parser!(u32).range(1..))]
    move_time_a: Option<u32>,
    /// The same for B alone
    #[arg(long, value_name = "MS", value_parser = value_parser!(u32).range(1..))]
    move_time_b: Option<u32>,

    /// Let a level visit about this many positions
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// The same for A alone
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    nodes_a: Option<u64>,
    /// The same for B alone
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    nodes_b: Option<u64>,
}

impl LimitArgs {
    /// The budgets of A and B. A side's own limit is refused if that side can't be given it.
    pub fn budgets(&self, entrants: [&Entrant; 2]) -> Result<[Limits; 2], Usage> {
        let own = [
            (self.depth_a, self.move_time_a, self.nodes_a),
            (self.depth_b, self.move_time_b, self.nodes_b),
        ];
        for (entrant, (depth, time, nodes)) in entrants.into_iter().zip(own) {
            entrant.check_budget(budget(depth, time, nodes))?;
        }
        Ok(own.map(|(depth, time, nodes)| {
            budget(depth.or(self.depth), time.or(self.move_time), nodes.or(self.nodes))
        }))
    }
}
