//! Takes the files that the player chooses or drops to the reader that they are meant for.

use gridhall_app::{Expected, FileError, GoRecords, Incoming, Opened, has_ending};
use gridhall_formats::{Shelf, Skip, limits};
use js_sys::Array;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

use crate::errand::Errand;
use crate::mailbox::Mailbox;
use crate::{pictures, scripts};

#[derive(Clone)]
pub struct Opener {
    mailbox: Mailbox,
    pub pictures: Errand,
    pub go_records: Errand,
}

impl Opener {
    pub fn new(mailbox: &Mailbox) -> Self {
        Self {
            mailbox: mailbox.clone(),
            pictures: Errand::new(mailbox.clone(), Expected::Pictures),
            go_records: Errand::new(mailbox.clone(), Expected::GoRecords),
        }
    }

    /// A phone greys out every file whose ending it does not know, so records are not filtered.
    pub fn choose_file(&self, expected: Option<Expected>) {
        self.choose("one", "", move |opener, files| opener.open(files, expected));
    }

    pub fn choose_go_files(&self) {
        self.choose("several", "", Self::gather);
    }

    pub fn choose_go_folder(&self) {
        self.choose("folder", "", |opener, mut files| {
            files.retain(|file| {
                let path = scripts::path_of(file);
                has_ending(&path, &gridhall_formats::ENDINGS) && !path.contains("/.")
            });
            opener.gather(files);
        });
    }

    /// For these types, a phone turns its own photos into JPEG.
    pub fn choose_pictures(&self) {
        let types = "image/jpeg,image/png,image/webp,image/svg+xml";
        self.choose("several", types, |opener, files| pictures::import(&opener.pictures, files));
    }

    fn choose(
        &self,
        amount: &'static str,
        accept: &'static str,
        take: impl FnOnce(&Self, Vec<File>) + 'static,
    ) {
        let opener = self.clone();
        spawn_local(async move {
            let chosen = Array::from(&scripts::choose_files(amount, accept).await);
            let mut files: Vec<File> = chosen.iter().map(JsCast::unchecked_into).collect();
            files.sort_by_cached_key(scripts::path_of);
            if !files.is_empty() {
                take(&opener, files);
            }
        });
    }

    pub fn open(&self, files: Vec<File>, expected: Option<Expected>) {
        let is_picture = |file: &File| has_ending(file.name(), &gridhall_pictures::ENDINGS);
        match (&files[..], expected) {
            ([_, _, ..], None | Some(Expected::Pictures)) if files.iter().any(is_picture) => {
                pictures::import(&self.pictures, files);
            }
            ([file], _) | ([file, ..], Some(Expected::Gomoku)) => {
                self.open_file(file.clone(), expected)
            }
            _ => self.gather(files),
        }
    }

    fn open_file(&self, file: File, expected: Option<Expected>) {
        let opener = self.clone();
        spawn_local(async move {
            let (path, bytes) = (file.name(), read(&file).await.map_err(FileError::Unreadable));
            let game = bytes.and_then(|bytes| Opened::read(&path, &bytes, expected));
            if matches!(game, Ok(Opened::GoRecords(_))) {
                opener.go_records.stop();
            }
            opener.mailbox.post(Incoming::FileOpened { path, game });
        });
    }

    fn gather(&self, files: Vec<File>) {
        let post = self.go_records.start();
        let gather = async move {
            let mut shelf = Shelf::default();
            for (index, file) in files.iter().enumerate() {
                if !shelf.has_room() {
                    shelf.is_full = true;
                    break;
                }
                post(Incoming::GoRecords(GoRecords::Loading(index as f32 / files.len() as f32)))?;
                let bytes = read(file).await.map_err(Skip::Unreadable);
                shelf.add(&scripts::path_of(file), bytes.as_deref().map_err(Clone::clone));
            }
            post(Incoming::GoRecords(GoRecords::Loaded(shelf)))
        };
        spawn_local(async { _ = gather.await });
    }
}

async fn read(file: &File) -> Result<Vec<u8>, String> {
    let read = scripts::read(file, limits::FILE_BYTES).await;
    read.map(|array| scripts::bytes(&array)).map_err(scripts::describe)
}
