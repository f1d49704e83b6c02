//! `games web`: everything in a browser.
//!
//! The [`server`] gives out the page's [`files`], and a [`socket`] to whoever passes the
//! [`guard`]. The [`hub`] leads each socket to a [`room`], where a [`tab`] passes its messages to
//! the app, and the app's frames back. Nothing here or in the page knows a rule of any game.

mod files;
mod guard;
mod guests;
mod hub;
mod network;
mod room;
mod server;
mod socket;
mod tab;
mod ticket;

use std::io::{self, Write};
use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::thread;

use anyhow::{Context, Result};

use self::hub::Hub;
use crate::host::{Host, open_path};
use crate::input::ReadArgs;
use crate::options::SearchArgs;
use crate::output;

const EXAMPLES: &str = "\
Examples:
  games web                     open the page in your browser
  games web my-games.pgn        with a file on the analysis board
  games web --lan               also let a friend join from their own device
  games web --port 0 --no-open  only print the address, on any free port";

/// Play and learn in a browser
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Open this file of games, or a position, on the analysis board
    file: Option<PathBuf>,

    #[command(flatten)]
    reading: ReadArgs,

    /// Listen on this port; 0 picks a free one
    #[arg(long, value_name = "N", default_value_t = 8064)]
    port: u16,

    /// Print the address without opening a browser
    #[arg(long)]
    no_open: bool,

    /// Listen on the local network too, so that a friend can join a game
    #[arg(long)]
    lan: bool,

    #[command(flatten)]
    search: SearchArgs,
}

pub fn run(args: Args) -> Result<()> {
    let file = args.file.as_deref().map(|path| open_path(path, args.reading)).transpose()?;
    let listener = network::listen(args.port, args.lan)?;
    let here = SocketAddr::from((Ipv4Addr::LOCALHOST, listener.local_addr()?.port()));
    let ips = if args.lan { network::addresses() } else { Ok(Vec::new()) };
    let ips = ips.context("this computer's addresses can't be read")?;
    let network: Vec<SocketAddr> = ips.into_iter().map(|ip| (ip, here.port()).into()).collect();
    let for_guests = if network.is_empty() { vec![here] } else { network.clone() };
    let hub = Arc::new(Hub::new(Host::new(args.search.resources()), for_guests, file));

    let address = |at: SocketAddr| format!("http://{at}/?key={}", hub.key());
    let mut words = format!("{}\nOpen that address in a browser.", address(here));
    words += " It opens your saves, so keep it to yourself.\n";
    for (index, &at) in network.iter().enumerate() {
        let lead = if index == 0 { "On your other devices, use" } else { "Failing that, try" };
        words += &format!("{lead} {}\n", address(at));
    }
    if args.lan && network.is_empty() {
        output::warn("this computer is on no network, so nobody can join");
    }
    // One write, since a script may read the first line and close the pipe.
    io::stdout().write_all((words + "Ctrl-C stops the server.\n").as_bytes())?;
    if !args.no_open {
        open_browser(here, Arc::clone(&hub));
    }
    server::serve(listener, hub)
}

fn open_browser(here: SocketAddr, hub: Arc<Hub>) {
    let address = format!("http://{here}/?ticket={}", hub.ticket.issue());
    let (program, options): (_, &[_]) = match std::env::consts::OS {
        "macos" => ("open", &[]),
        "windows" => ("rundll32", &["url.dll,FileProtocolHandler"]),
        _ => ("xdg-open", &[]),
    };
    // It may not return until the browser is closed.
    thread::spawn(move || {
        let mut command = Command::new(program);
        command.args(options).arg(address);
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        if !command.status().is_ok_and(|status| status.success()) {
            hub.ticket.withdraw();
            output::warn("no browser could be opened, so open the address yourself");
        }
    });
}
