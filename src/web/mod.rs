//! `games web`: everything in a browser.
//!
//! The [`server`] gives out the page's [`files`], and a [`socket`] to whoever passes the
//! [`guard`]. The [`hub`] leads each socket to a [`room`], where a [`tab`] turns its messages into
//! commands, and its session's view into a [`frame`]. Nothing here or in the page knows a rule of
//! any game, or what any activity does.

mod address;
mod files;
mod frame;
mod guard;
mod hub;
mod menu;
mod room;
mod server;
mod socket;
mod tab;

use std::io::{self, ErrorKind, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::thread;

use anyhow::{Context, Result, bail};

use self::hub::Hub;
use crate::host::{Host, open_path};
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
    let file = args.file.as_deref().map(open_path).transpose()?;
    let listener = listen(args.port, args.lan)?;
    let here = SocketAddr::from((Ipv4Addr::LOCALHOST, listener.local_addr()?.port()));
    let network = args.lan.then(network_address).flatten().map(|ip| (ip, here.port()).into());
    let hub = Hub::new(Host::new(args.search.resources()), network.unwrap_or(here), file);

    let address = |at: SocketAddr| format!("http://{at}/?key={}", hub.key());
    let mut words = format!("{}\nOpen that address in a browser.", address(here));
    words += " It opens your saves, so keep it to yourself.\n";
    match network {
        Some(at) => words += &format!("On your other devices, use {}\n", address(at)),
        None if args.lan => output::warn("this computer is on no network, so nobody can join"),
        None => {}
    }
    // One write, since a script may read the first line and close the pipe.
    io::stdout().write_all((words + "Ctrl-C stops the server.\n").as_bytes())?;
    if !args.no_open {
        open_browser(address(here));
    }
    server::serve(listener, hub)
}

fn listen(port: u16, lan: bool) -> Result<TcpListener> {
    let ip = if lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    match TcpListener::bind((ip, port)) {
        Err(error) if error.kind() == ErrorKind::AddrInUse => bail!(
            "port {port} is in use, perhaps by another games web: \
             choose one with --port N, or any free one with --port 0"
        ),
        listener => listener.with_context(|| format!("can't listen on port {port}")),
    }
}

/// This computer's address on the local network. Homes use 192.168 and offices 10, while 172 is
/// mostly a bridge to containers.
fn network_address() -> Option<Ipv4Addr> {
    let interfaces = if_addrs::get_if_addrs().ok()?.into_iter().filter(|it| it.is_oper_up());
    let addresses = interfaces.filter_map(|interface| match interface.ip() {
        IpAddr::V4(ip) if !ip.is_loopback() => Some((interface.is_p2p(), ip)),
        _ => None,
    });
    let rank = |ip: Ipv4Addr| [192, 10].map(|first| ip.octets()[0] != first);
    let best = addresses.min_by_key(|&(is_tunnel, ip)| (is_tunnel, !ip.is_private(), rank(ip)));
    best.map(|(_, ip)| ip)
}

fn open_browser(address: String) {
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
            output::warn("no browser could be opened, so open the address yourself");
        }
    });
}
