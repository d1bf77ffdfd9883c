//! A club player's evening with the study board, in the browser.

use super::label;
use crate::prelude::*;

/// Three defences to Kagetsu, with a few moves of each.
pub const OPENINGS: &str = "(;GM[4]RU[renju]GN[Kagetsu];B[hh];W[hg];B[ig]\
    (;W[gi];B[ii]C[Black prepares both diagonals. Where can White hold?]\
    (;W[gg];B[jh];W[ih];B[ki];W[jf])(;W[ih];B[ji](;W[jf];B[gg])(;W[jj];B[jf])))\
    (;W[jf];B[ih];W[ii])(;W[gh];B[if];W[gg]))";
/// It follows the first of them in a mirror, and leaves it with the sixth move.
const LAST_NIGHT: &str = "h8 h9 g9 i7 g7 j11 f6 l12 i9 j10 e5";
const COMMENT: &str = "Try this next time 下次试试";

/// Opens a RenLib library, pastes a game, and sees where it left the library and where it was lost.
/// Then finds the defences there, adds a variation with a comment, starts again and exports it.
pub fn club_evening(fixture: &Fixture, tab: &Tab) -> Result<()> {
    let (devtools, text) = (tab.devtools()?, tab.text());
    let press = |names: &[&str]| names.iter().try_for_each(|name| tab.press(&text.get(name)));
    // A phone shows one card at a time.
    let show_card = |name| if tab.is_touched() { press(&[name]) } else { Ok(()) };
    let picture = |name| tab.rest().and_then(|()| fixture.picture(tab, name));

    let openings = devtools.write_file("openings.sgf", OPENINGS)?;
    let library = openings.with_extension("lib");
    fixture.ask(&["study", "convert"], &[&openings, &library])?;
    tab.visit(SERVED)?;
    devtools.upload(&library)?;
    tab.wait_until_shown(&say!(text, "study-start"))?;
    picture("library")?;

    // Over plain HTTP, the page asks for the text in a dialog.
    tab.evaluate(&format!("void (prompt = () => {LAST_NIGHT:?})"))?;
    press(&["menu", "paste-game"])?;
    tab.wait_until_shown(&(say!(text, "study-lost", number = 6, point = "J11") + ANY))?;
    show_card("studies")?;
    tab.press(&format!("{}{ANY}", say!(text, "library-card-left", number = 6, point = "J11")))?;
    picture("left")?;
    press(&["replay-last", "study-losing-move"])?;
    picture("review")?;

    show_card("card-engine")?;
    press(&["engine-defences"])?;
    let holds = format!("{ANY}, {}", say!(text, "defence-holds"));
    let defence = tab.find(&holds)?;
    tab.wait_until_gone(&label(
        &text,
        Size::square(15),
        Pos::new(0, 0),
        &say!(text, "cell-empty"),
    ))?;
    picture("defences")?;

    tab.click(&[defence; 2][..1 + usize::from(tab.is_touched())])?;
    tab.wait_until_shown(&format!("{}{ANY}", say!(text, "study-trying")))?;
    tab.key("c")?;
    picture("comment")?;
    devtools.insert_text(COMMENT)?;
    press(&["study-save"])?;
    show_card("card-moves")?;
    tab.wait_until_shown(COMMENT)?;
    picture("variation")?;

    tab.visit(&format!("{SERVED}#play=gomoku"))?;
    tab.press(&format!("{}{ANY}", say!(text, "modes")))?;
    tab.press(&format!("{}…", say!(text, "studies")))?;
    picture("list")?;
    tab.press(&format!("{ANY}{}, {}", say!(text, "outcome-black"), say!(text, "studies-view")))?;
    let saved = devtools.download("sgf", || press(&["menu", "save-sgf"]))?;
    let [study] = &fixture.ask(&["study", "inspect"], &[&saved])?[..] else {
        bail!("not one study")
    };
    ensure!(study["moves"] == 12 && study["depth"] == 11, "{study}");
    ensure!(fs::read_to_string(saved)?.contains(COMMENT), "the comment is gone");
    Ok(())
}
