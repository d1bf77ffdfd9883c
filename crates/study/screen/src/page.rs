//! The page of the library: its collections, and the search in them.

use std::sync::Arc;

use gridhall_core::Stones;
use gridhall_formats::Study;
use gridhall_formats::study::merge;
use gridhall_library::{CollectionId, Hit, Keeping, Library, Outcome, Query, Scope};
use gridhall_play::confirm;
use gridhall_play::prelude::*;
use gridhall_tree::{NodeId, Note};

use crate::listing::{Listing, Target, collection_name, outcome_words};
use crate::{OpenStudy, StudyDocument, StudyGame};

const ROWS_A_STEP: usize = 40;
const SEARCH_CHARS: usize = 100;
/// A merged tree is no one's game.
const OF_ONE_GAME: [&str; 6] = ["PB", "PW", "RE", "DT", "BR", "WR"];

#[derive(Clone)]
pub struct LibraryPage {
    game: Rc<dyn StudyGame>,
    query: Query,
    /// What is chosen here is merged with this, and not opened.
    merges_with: Option<Arc<Study>>,
    origin: Option<Origin>,
    skipped: Vec<(String, String)>,
    most_rows: usize,
    /// The first rows and the number of all, with the library's revision that they are of.
    found: Option<(Vec<Listing>, usize, u64)>,
    to_delete: Option<CollectionId>,
}

impl LibraryPage {
    pub fn new(game: Rc<dyn StudyGame>) -> Self {
        let (query, merges_with, origin, skipped, found, to_delete) = Default::default();
        Self { game, query, merges_with, origin, skipped, most_rows: ROWS_A_STEP, found, to_delete }
    }

    #[must_use]
    pub fn with_position(mut self, stones: Stones, to_move: Stone) -> Self {
        self.query.position = Some((stones, to_move));
        self
    }

    pub(crate) const fn of(mut self, scope: Scope) -> Self {
        self.query.scope = scope;
        self
    }

    pub(crate) fn for_merging_with(self, study: Arc<Study>) -> Self {
        Self { merges_with: Some(study), ..self }
    }

    pub(crate) fn after_import(
        self,
        origin: Option<Origin>,
        skipped: Vec<(String, String)>,
    ) -> Self {
        Self { origin, skipped, ..self }
    }

    pub fn route(self) -> Route {
        Route::open(Placement::OnTop, move |_| self.clone())
    }

    const fn collection(&self) -> Option<CollectionId> {
        if let Scope::Collection(id) = self.query.scope { Some(id) } else { None }
    }

    fn find(&self, cx: &Cx, library: &Library) -> (Vec<Listing>, usize) {
        if self.query != Query::default() {
            let hits = library.search(&self.query);
            let rows = hits
                .iter()
                .take(self.most_rows)
                .filter_map(|&hit| Listing::of_hit(cx, library, hit));
            return (rows.collect(), hits.len());
        }
        let mut collections = library.collections();
        let played = collections.iter().filter(|it| it.played.is_some()).count();
        let own = Listing::of_list(
            &cx.text,
            cx.text.get("studies-played"),
            played,
            Target::List(Scope::Played),
        );
        collections.retain(|it| it.keeping == Keeping::Stored);
        let stored = collections.iter().map(|it| Listing::of_collection(cx, it));
        let rows = (played > 0).then_some(own).into_iter().chain(stored).take(self.most_rows);
        (rows.collect(), collections.len() + played.min(1))
    }

    fn show_head(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (text, library) = (&cx.text, self.game.library().clone());
        let collection = self
            .collection()
            .and_then(|id| Some(collection_name(cx, library.get().collection(id)?)));
        let (title, note, labels) = match (collection, self.query.scope) {
            _ if self.merges_with.is_some() => {
                (text.get("studies-merge"), "studies-merge-note", [].as_slice())
            }
            _ if self.query.position.is_some() => {
                (text.get("studies-position"), "studies-position-note", [].as_slice())
            }
            (Some(name), _) => (name, "", ["save-file", "studies-delete"].as_slice()),
            (None, Scope::All) => (
                text.get("studies-all"),
                "studies-note",
                ["studies-open", "studies-new"].as_slice(),
            ),
            (None, _) => (text.get("studies-played"), "", [].as_slice()),
        };
        let note = if note.is_empty() { String::new() } else { text.get(note) };
        let labels: Vec<_> = labels.iter().map(|label| text.get(label)).collect();
        section(ui, &title, &note, |ui| {
            if !labels.is_empty() {
                match (
                    widgets::buttons(ui, labels.iter().map(|it| Button::new(it))),
                    self.collection(),
                ) {
                    (None, _) => {}
                    (Some(0), Some(_)) => cx.go(Route::Save),
                    (Some(_), Some(id)) => self.to_delete = Some(id),
                    (Some(0), None) => cx.go(Route::OpenFile),
                    (Some(_), None) => self.open(cx, |game, cx| {
                        OpenStudy::draft(game.clone(), game.blank(), cx.platform.random())
                    }),
                }
                ui.add_space(SMALL_GAP);
            }
            if let Some((origin, id)) = self.origin.zip(self.collection()) {
                crate::import::show_encoding(ui, cx, origin, &library, id);
            }
            self.show_search(ui, &cx.text);
            widgets::skipped_list(ui, &cx.text, self.skipped.iter().cloned());
            ui.add_space(GAP);
            for (id, name) in library.get().damaged() {
                let title = &say!(cx.text, "studies-damaged", name = name);
                let row = Row {
                    title,
                    action: &cx.text.get("delete"),
                    icon: Icon::Bin,
                    ..Row::default()
                };
                self.to_delete = row.show(ui).then_some(*id).or(self.to_delete);
            }
        });
    }

    fn show_search(&mut self, ui: &mut Ui, text: &Text) {
        let Query { words, outcome, .. } = &mut self.query;
        let is_typed =
            widgets::text_field(ui, &text.get("studies-search"), words, SEARCH_CHARS).changed();
        ui.add_space(SMALL_GAP);
        let outcomes = [
            None,
            Some(Outcome::Won(Stone::Black)),
            Some(Outcome::Won(Stone::White)),
            Some(Outcome::Draw),
        ];
        let name = |it: Option<_>| {
            it.map_or_else(|| text.get("studies-any-result"), |it| outcome_words(text, it))
        };
        if choice(ui, outcome, &outcomes.map(|it| (it, name(it)))) || is_typed {
            (self.found, self.most_rows) = (None, ROWS_A_STEP);
        }
    }

    fn show_list(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (text, library) = (&cx.text, self.game.library().clone());
        let (revision, is_loaded) = (library.get().revision(), library.get().is_loaded());
        let (rows, count, _) =
            self.found.take().filter(|it| it.2 == revision).unwrap_or_else(|| {
                let (rows, count) = self.find(cx, &library.get());
                (rows, count, revision)
            });
        let is_search = self.query != Query::default();
        let title = match count {
            _ if !is_loaded => text.get("studies-loading"),
            0 => {
                return widgets::empty_state(
                    ui,
                    &text.get(if is_search { "studies-no-match" } else { "studies-empty" }),
                );
            }
            _ if is_search => say!(text, "studies-count", count = count),
            _ => text.get("studies-collections"),
        };
        let action =
            &text.get(if self.merges_with.is_some() { "studies-choose" } else { "studies-view" });
        let (mut chosen, mut wants_more) = (None, false);
        section(ui, &title, "", |ui| {
            for Listing { title, note, value, target } in &rows {
                chosen = Row { title, note, value, action, ..Row::default() }
                    .show(ui)
                    .then_some(*target)
                    .or(chosen);
            }
            if rows.len() < count {
                wants_more = Button::new(&text.get("studies-more")).fill(ui).clicked();
                ui.add_space(GAP);
            }
        });
        self.most_rows += ROWS_A_STEP * usize::from(wants_more);
        self.found = (!wants_more).then_some((rows, count, revision));
        chosen.into_iter().for_each(|target| self.choose(cx, target));
    }

    fn choose(&self, cx: &mut Cx, target: Target) {
        match (target, &self.merges_with) {
            (_, Some(first)) => self.merge(cx, first, target),
            (Target::Study(hit), None) => {
                self.open(cx, move |game, _| OpenStudy::new(game.clone(), hit))
            }
            (Target::List(scope), None) => cx.go(Self::new(self.game.clone()).of(scope).route()),
        }
    }

    fn open(
        &self,
        cx: &mut Cx,
        study: impl Fn(&Rc<dyn StudyGame>, &mut Cx) -> OpenStudy + 'static,
    ) {
        let game = self.game.clone();
        let placement =
            if self.merges_with.is_some() { Placement::InsteadOfTop } else { Placement::OnTop };
        cx.go(Route::Open(placement, Rc::new(move |cx| Ok(game.study_board(study(&game, cx))))));
    }

    fn studies(&self, target: Target) -> Vec<Arc<Study>> {
        let library = self.game.library().get();
        let hits = match target {
            Target::Study(hit) => vec![hit],
            Target::List(scope) => library.search(&Query { scope, ..Query::default() }),
        };
        hits.into_iter().filter_map(|hit| Some(library.entry(hit.key)?.study.clone())).collect()
    }

    /// The result is a new study, and those that went into it stay as they are.
    fn merge(&self, cx: &mut Cx, first: &Study, target: Target) {
        let others = self.studies(target);
        let all: Vec<_> = [first].into_iter().chain(others.iter().map(|it| &**it)).collect();
        let (mut merged, loss) = match merge(&all) {
            Ok(merged) => merged,
            Err(refusal) => {
                return cx.alerts.complain(say!(
                    cx.text,
                    "studies-not-merged",
                    cause = refusal.describe(&cx.text)
                ));
            }
        };
        let is_of_one_game = |note: &Note| matches!(note, Note::Property { name, .. } if OF_ONE_GAME.contains(&&**name));
        merged.tree[NodeId::ROOT].notes.retain(|note| !is_of_one_game(note));
        let name = cx.text.get("studies-merged-name");
        let key = crate::import::store(cx, self.game.library(), &name, vec![merged]);
        cx.toast(cx.text.get(if loss.is_some() {
            "studies-merged-clashes"
        } else {
            "studies-merged"
        }));
        self.open(cx, move |game, _| {
            OpenStudy::new(game.clone(), Hit { key, node: Some(NodeId::ROOT) })
        });
    }
}

impl Screen for LibraryPage {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        self.game.library().load_on(cx);
        page(ui, cx, "studies", 820.0, |ui, cx| {
            self.show_head(ui, cx);
            ui.add_space(16.0);
            self.show_list(ui, cx);
        });
        let answer = self.to_delete.and_then(|_| confirm(ui, cx, "studies-delete-ask", "delete"));
        if let Some(id) =
            self.to_delete.take_if(|_| answer.is_some()).filter(|_| answer == Some(true))
        {
            self.game.library().change(cx, |library| library.remove(id));
            self.collection().into_iter().for_each(|_| cx.go(Route::Back));
        }
    }

    fn subject(&self) -> Subject {
        Subject { expects: Some(self.game.expected()), ..self.game.library().subject() }
    }

    fn enter(&mut self, _: &mut Cx) {
        self.game.library().with(Library::refresh);
        self.found = None;
    }

    fn receive(&mut self, reply: &Reply) {
        self.game.library().with(|library| library.receive(reply));
    }

    fn document(&self, _: Option<Format>) -> Option<Box<dyn Document>> {
        let studies = self.studies(Target::List(Scope::Collection(self.collection()?)));
        Some(Box::new(StudyDocument { game: self.game.library().get().game, studies, line: None }))
    }
}
