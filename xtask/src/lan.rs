//! Two hosts on a network of their own, which nothing leaves: two namespaces and a cable between them.

use std::ffi::OsStr;

use crate::prelude::*;

/// A namespace of networks and mounts, by the process that keeps it alive.
#[derive(Clone, Copy)]
pub struct Host(u32);

pub struct Lan([Running; 2]);

/// Users other than root need a user namespace before they may make a network.
fn unless_root(options: [&str; 2]) -> impl Iterator<Item = &str> {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    options.into_iter().filter(move |_| !status.contains("\nUid:\t0\t"))
}

impl Host {
    pub fn command(self, program: impl AsRef<OsStr>) -> Command {
        let mut nsenter = Command::new("nsenter");
        nsenter.args(unless_root(["--user", "--preserve-credentials"]));
        nsenter.args(["--net", "--mount", "--target", &self.0.to_string()]).arg(program);
        nsenter
    }

    fn ip(self, arguments: &str) -> Result<()> {
        run(self.command("ip").args(arguments.split(' '))).map(drop)
    }

    /// Whether any socket is open, to listen or to send.
    pub fn has_sockets(self) -> Result<bool> {
        Ok(!run(self.command("ss").args(["--no-header", "--all", "--tcp", "--udp"]))?.is_empty())
    }

    pub fn is_listening(self) -> Result<bool> {
        Ok(!run(self.command("ss").args(["--no-header", "--listening", "--tcp"]))?.is_empty())
    }

    pub fn set_cable(self, is_plugged_in: bool) -> Result<()> {
        self.ip(if is_plugged_in { "link set lan up" } else { "link set lan down" })
    }
}

/// The process is in its namespace once it has become `sleep`.
fn keep_alive(unshare: &mut Command) -> Result<Running> {
    let child = unshare.args(["--net", "--mount", "sleep", "3600"]).spawn()?;
    let name = format!("/proc/{}/comm", child.id());
    wait_until("a network namespace", || Ok(fs::read_to_string(&name)? == "sleep\n"))?;
    Ok(Running(child))
}

impl Lan {
    pub fn new() -> Result<Self> {
        let as_root = unless_root(["--user", "--map-root-user"]);
        let first = keep_alive(Command::new("unshare").args(as_root))?;
        let second = keep_alive(&mut Host(first.0.id()).command("unshare"))?;
        let lan = Self([first, second]);
        let hosts = lan.hosts();
        hosts[0].ip(&format!("link add lan type veth peer name lan netns {}", hosts[1].0))?;
        for (number, host) in (5..).zip(hosts) {
            host.ip(&format!("address add 192.168.1.{number}/24 dev lan"))?;
            host.ip("link set lo up")?;
            host.set_cable(true)?;
        }
        Ok(lan)
    }

    pub fn hosts(&self) -> [Host; 2] {
        self.0.each_ref().map(|child| Host(child.0.id()))
    }
}
