//! Training the Gomoku engine, and measuring it against itself.

mod matches;
mod training;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use clap::Args;
use gridhall_engine::Weights;
use gridhall_gomoku::Rule;

pub use self::matches::{Match, Openings, Tune};
pub use self::training::{SelfPlay, Train};

/// Which engine plays, and with what luck.
#[derive(Args)]
struct Setting {
    #[arg(long, default_value = "freestyle")]
    rule: Rule,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// [default: the bundled ones]
    #[arg(long)]
    weights: Option<PathBuf>,
}

impl Setting {
    fn weights(&self) -> Result<Arc<Weights>> {
        let bundled = || Ok(Weights::fitted(self.rule));
        self.weights.as_ref().map_or_else(bundled, |path| read_weights(self.rule, path))
    }
}

fn read_weights(rule: Rule, path: &Path) -> Result<Arc<Weights>> {
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let weights = Weights::from_bytes(rule, &bytes);
    weights.map(Arc::new).with_context(|| format!("{} holds no weights", path.display()))
}
