//! Studies written in a format, with all that the format had no room for.

use std::borrow::Cow;
use std::collections::BTreeSet;

use gridhall_core::Encoding;
use gridhall_tree::{Merged, NodeId, Note};

use super::{Kind, Study};
use crate::gomoku::{Record, renlib};

/// A format, by its ending.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Target {
    Sgf,
    Lib,
    Psq,
    Txt,
}

/// A kind of thing that was left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Loss {
    Variations,
    Comments,
    /// Marks and labels.
    Marks,
    /// Names, results and other properties.
    Properties,
    /// Those that the encoding does not have.
    Characters,
    /// Labels and properties of which an earlier study has others, in the same place.
    Clashes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The format cannot hold that game, board, set-up or order of colours.
    Unfit(Target),
    /// The format holds one game, and there are several.
    SeveralGames,
    /// Studies to be merged differ in their game, their board or their first stones.
    Unlike,
}

pub struct Written {
    pub bytes: Vec<u8>,
    pub losses: BTreeSet<Loss>,
}

pub fn merge(studies: &[&Study]) -> Result<(Study, Option<Loss>), Refusal> {
    let is_shared = |kind: &Kind| studies.iter().all(|study| study.kind == *kind);
    let kind = studies.first().map(|first| first.kind).filter(is_shared).ok_or(Refusal::Unlike)?;
    let trees: Vec<_> = studies.iter().map(|study| &study.tree).collect();
    let Merged { tree, clashes } = gridhall_tree::merge(&trees).ok_or(Refusal::Unlike)?;
    Ok((Study { kind, tree }, (clashes > 0).then_some(Loss::Clashes)))
}

/// A library is one tree, so its studies are merged. Only a library is written in `encoding`, and all
/// else in UTF-8.
pub fn write(
    studies: &[&Study],
    target: Target,
    encoding: &'static Encoding,
) -> Result<Written, Refusal> {
    let written = match (target, studies) {
        (Target::Sgf, _) => {
            let text: String = studies.iter().map(|study| study.to_sgf()).collect();
            Some(Written { bytes: text.into(), losses: BTreeSet::new() })
        }
        _ if studies.iter().any(|study| study.kind != Kind::Gomoku) => None,
        (Target::Lib, _) => {
            let (study, clashes) = match studies {
                [only] => (Cow::Borrowed(*only), None),
                _ => merge(studies).map(|(study, clashes)| (Cow::Owned(study), clashes))?,
            };
            renlib::write(&study.tree, encoding).map(|mut written| {
                written.losses.extend(clashes);
                written
            })
        }
        (Target::Psq, [only]) => main_line(only, Record::to_psq, &["PB", "PW", "RU"]),
        (Target::Txt, [only]) => main_line(only, |it| Some(it.to_moves()? + "\n"), &[]),
        (Target::Psq | Target::Txt, _) => return Err(Refusal::SeveralGames),
    };
    written.ok_or(Refusal::Unfit(target))
}

/// `kept` names the properties that the format holds.
fn main_line(
    study: &Study,
    write: impl Fn(&Record) -> Option<String>,
    kept: &[&str],
) -> Option<Written> {
    let tree = &study.tree;
    let has_pass = |id: NodeId| tree[id].play.is_some_and(|play| play.at.is_none());
    (!tree.main_line().any(|id| has_pass(id) || tree[id].sets_up())).then_some(())?;
    let loss = |note: &Note| match note {
        Note::Comment(_) => Some(Loss::Comments),
        Note::Label(..) | Note::Mark(..) => Some(Loss::Marks),
        Note::Property { name, .. } => (!kept.contains(&&**name)).then_some(Loss::Properties),
        Note::Set(..) | Note::Turn(_) => None,
    };
    let losses = tree.nodes().flat_map(|node| &node.notes).filter_map(loss);
    let losses = losses.chain((!tree.is_one_line()).then_some(Loss::Variations)).collect();
    Some(Written { bytes: write(&study.into())?.into(), losses })
}
