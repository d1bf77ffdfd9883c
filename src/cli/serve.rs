//! `gridhall serve`: rooms with no window.

use std::net::Ipv4Addr;
use std::path::PathBuf;
use std::{io, panic, process};

use anyhow::{Result, anyhow};
use clap::Args;
use gridhall_app::GAMES;
use gridhall_network::{Config, Server, wait_for_signal};
use gridhall_rooms::limits::Capacity;
use gridhall_rooms::{PORT, page_of, short_address};
use gridhall_text::say;
use serde_json::json;
use tracing_subscriber::filter::LevelFilter;

use super::output::Output;
use crate::desktop::Hosting;

#[derive(Args)]
pub struct Options {
    #[arg(long, default_value_t = Capacity::default().rooms)]
    max_rooms: usize,
    #[arg(long, default_value_t = Capacity::default().connections)]
    max_connections: usize,
    /// Connections from one address, and rooms opened from it
    #[arg(long, default_value_t = Capacity::default().per_address)]
    max_per_address: usize,
    /// Takes a client's address from X-Forwarded-For
    #[arg(long)]
    behind_proxy: bool,
    /// Announces no room by mDNS
    #[arg(long)]
    no_announce: bool,
    /// off, error, warn, info or debug. The log goes to standard error
    #[arg(long, default_value_t = LevelFilter::INFO, value_name = "LEVEL")]
    log: LevelFilter,
}

impl Options {
    pub fn run(&self, out: &Output, hosting: Hosting, folder: PathBuf) -> Result<()> {
        let log = tracing_subscriber::fmt().with_max_level(self.log).with_target(false);
        log.with_writer(io::stderr).init();
        // A server that has lost one of its threads must end, so that it can be restarted.
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            report(info);
            process::exit(101);
        }));
        let config = Config {
            games: &GAMES.rooms,
            listen: hosting.listen.unwrap_or((Ipv4Addr::LOCALHOST, PORT).into()),
            folder,
            site: hosting.site,
            capacity: Capacity {
                rooms: self.max_rooms,
                connections: self.max_connections,
                per_address: self.max_per_address,
                is_open_to_hosts: true,
            },
            is_behind_proxy: self.behind_proxy,
            announces: !self.no_announce,
        };
        let server = Server::start(&config).map_err(|it| anyhow!(out.text.room_error(&it)))?;
        let (urls, has_site) = (server.urls(), config.site.is_some());
        let pages: Vec<_> = urls.iter().filter(|_| has_site).map(|url| page_of(url)).collect();
        let addresses: Vec<_> = urls.iter().map(|url| short_address(url)).collect();
        let mut words = say!(out.text, "cli-serving", address = addresses.join(" · ")) + "\n";
        words.extend(pages.iter().map(|it| say!(out.text, "cli-serving-site", link = it) + "\n"));
        let line = json!({ "listen": server.address(), "urls": urls, "pages": pages });
        // A server goes on when nobody reads its output.
        let tell = || drop(out.either(&line, || words.clone()));
        Ok(wait_for_signal(tell)?)
    }
}
