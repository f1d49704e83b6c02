//! The options that say which games are wanted.

use parlour_app::library::{Filter, Name, Years};
use parlour_games::Side;

#[derive(clap::Args, Clone)]
#[group(id = "Filter")]
pub struct FilterArgs {
    /// Only this player's games. Names match in part, whatever their case and accents
    #[arg(long, value_name = "NAME")]
    player: Option<Name>,

    /// Only those in which that player had this colour: black or white
    #[arg(id = "as", long = "as", value_name = "COLOUR", requires = "player")]
    #[arg(value_parser = Filter::colour)]
    side: Option<Side>,

    /// Only the games of this event
    #[arg(long, value_name = "NAME")]
    event: Option<Name>,

    /// Only the games of this year, or of these years: 2020, or 2015-2020
    #[arg(long)]
    year: Option<Years>,

    /// Only the games of this opening, or of one that grows out of it
    #[arg(long, value_name = "NAME")]
    opening: Option<Name>,
}

impl FilterArgs {
    pub fn filter(&self) -> Filter {
        let Self { player, side, event, year, opening } = self.clone();
        Filter { player, side, event, year, opening }
    }
}
