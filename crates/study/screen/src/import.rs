//! A file or a paste on its way into the library.

use gridhall_formats::study::{Entry, Kind};
use gridhall_formats::{Fault, Studies, Study, place};
use gridhall_library::{CollectionId, Hit, Keeping, Key, MOST_BYTES, Scope};
use gridhall_play::SourceId;
use gridhall_play::prelude::*;

use crate::{LibraryPage, OpenStudy, SharedLibrary, StudyGame};

/// More studies than this open as a list.
const MOST_WITHOUT_LIST: usize = 10;

/// Stores them, names the first thing that was left out, and gives where to show them.
pub fn take_studies(
    game: Rc<dyn StudyGame>,
    cx: &mut Cx,
    path: &str,
    source: Option<SourceId>,
    Studies { entries, encoding }: Studies,
) -> Option<Route> {
    let (text, kind) = (&cx.text, game.library().get().kind);
    let other_game = if kind == Kind::Go { Fault::NotGo } else { Fault::Go };
    let (mut studies, mut skipped) = (Vec::new(), Vec::new());
    for Entry { file, number, study, flaws } in entries {
        let study =
            study.and_then(|it| if it.kind == kind { Ok(it) } else { Err(other_game.clone()) });
        let study = study.map_err(|fault| fault.describe(text));
        let study = study.and_then(|it| game.objection(text, &it).map_or(Ok(it), Err));
        let flaw = |flaw: &Fault| say!(text, "studies-flaw", cause = flaw.describe(text));
        let causes = study.as_ref().err().cloned().into_iter().chain(flaws.iter().map(flaw));
        skipped.extend(causes.map(|cause| (place(text, &file, number), cause)));
        studies.extend(study);
    }
    let count = studies.len();
    if let Some((place, cause)) = skipped.first().filter(|_| count <= MOST_WITHOUT_LIST) {
        let first = say!(text, "study-unread", place = place, cause = cause);
        cx.alerts.banner(say!(text, "studies-skipped", count = skipped.len(), first = first));
    }
    (count > 0).then_some(())?;
    let name = path.rsplit(['/', '\\']).next().filter(|name| *name != text.get("pasted"));
    let lone = studies.first().filter(|_| count == 1);
    let original: Option<Rc<[u8]>> = lone.map(|study| study.to_bytes().into());
    let is_paste = name.is_none() && lone.is_some();
    let key = store(cx, game.library(), name.unwrap_or_default(), studies);
    let origin = Origin::new(source, encoding);
    if count > MOST_WITHOUT_LIST {
        return Some(
            LibraryPage::new(game)
                .of(Scope::Collection(key.collection))
                .after_import(origin, skipped)
                .route(),
        );
    }
    let open = move |cx: &mut Cx| {
        let mut study = OpenStudy::new(game.clone(), Hit { key, node: None });
        (study.origin, study.original, study.tells_of_edits) = (origin, original.clone(), true);
        if let Some(property) = game.assumed(study.study()).filter(|_| is_paste) {
            study.set_properties(cx, vec![property]);
        }
        Ok(game.study_board(study))
    };
    Some(Route::Open(Placement::OnTop, Rc::new(open)))
}

/// Gives the first of them.
pub fn store(cx: &mut Cx, library: &SharedLibrary, name: &str, studies: Vec<Study>) -> Key {
    let now = cx.platform.unix_time();
    let collection = library.change(cx, |library| library.add(name, studies, now));
    if library.get().collection(collection).is_some_and(|it| it.keeping == Keeping::NoRoom) {
        cx.alerts.banner(say!(cx.text, "studies-no-room", limit = MOST_BYTES >> 20));
    }
    Key { collection, index: 0 }
}

/// In another encoding the file is another collection. The garbled one goes, unless it has been edited.
pub fn show_encoding(
    ui: &mut Ui,
    cx: &mut Cx,
    origin: Origin,
    library: &SharedLibrary,
    id: CollectionId,
) {
    if origin.show_menu(ui, cx) {
        library.change(cx, |library| {
            if library.is_loaded() && library.collection(id).is_some_and(|it| !it.is_edited) {
                library.remove(id);
            }
        });
        cx.go(Route::Back);
    }
    ui.add_space(SMALL_GAP);
}

impl OpenStudy {
    /// Whether it differs from the file that has just been opened.
    pub(crate) fn has_original(&self) -> bool {
        let library = self.library().get();
        self.original.is_some()
            && library.collection(self.key().collection).is_some_and(|it| it.is_edited)
    }

    /// The edits are known only once the library is read.
    pub(crate) fn tell_of_edits(&mut self, cx: &mut Cx) {
        if self.library().get().is_loaded()
            && std::mem::take(&mut self.tells_of_edits)
            && self.has_original()
            && self.library().get().history(self.key()) == [false; 2]
        {
            cx.toast(cx.text.get("study-edited"));
        }
    }

    /// It is a study of its own, so the edited one stays.
    pub(crate) fn open_original(&self, cx: &mut Cx) {
        let Some((study, _)) = self.original.as_deref().and_then(Study::from_bytes) else { return };
        let original = Self::draft(self.game.clone(), study, cx.platform.random());
        let open = move |_: &mut Cx| Ok(original.game.study_board(original.clone()));
        cx.go(Route::Open(Placement::OnTop, Rc::new(open)));
    }
}
