//! The beginner's problems, read from `beginners.sgf`.

use std::sync::{Arc, LazyLock};

use gridhall_core::Decoding;
use gridhall_formats::Studies;
use gridhall_formats::study::Kind;
use serde::{Deserialize, Serialize};

use crate::Problem;

/// In the order in which they are taught.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    Capture,
    Ladder,
    Net,
    Snapback,
    Live,
    Kill,
}

impl Theme {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;
}

pub struct Beginner {
    pub theme: Theme,
    pub problem: Problem,
    pub key: String,
}

pub static PROBLEMS: LazyLock<Vec<Beginner>> = LazyLock::new(|| {
    let book = Studies::read(
        "beginners.sgf",
        include_bytes!("../beginners.sgf"),
        Kind::Go,
        Decoding::default(),
    );
    let book = book.expect("the problems parse");
    let beginner = |study: &gridhall_formats::Study| {
        let problem = Problem::new(Arc::new(study.clone()));
        let theme = problem.theme().expect("a problem has a theme");
        Beginner { theme, key: problem.key(), problem }
    };
    book.of_kind(Kind::Go).map(beginner).collect()
});
