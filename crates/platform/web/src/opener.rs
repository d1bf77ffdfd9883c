//! Takes the files that the player chooses or drops to the reader that they are meant for.

use std::cell::RefCell;
use std::rc::Rc;

use gridhall_app::{FileError, ImportTask, Incoming, Mailbox, Opened, has_ending};
use gridhall_formats::limits;
use gridhall_play::{Expected, Format, Import, Pictures, Reading, SourceId};
use js_sys::Array;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

use crate::{gathering, last_file, pictures, scripts, studies};

#[derive(Clone)]
pub struct Opener {
    pub pictures: ImportTask,
    pub records: ImportTask,
    /// What has been opened, by its [`SourceId`].
    sources: Rc<RefCell<Vec<Vec<File>>>>,
}

impl Opener {
    pub fn new(mailbox: &Mailbox) -> Self {
        Self {
            pictures: ImportTask::new(mailbox, Incoming::Pictures(Pictures::Stopped)),
            records: ImportTask::new(mailbox, Incoming::Import(Import::Stopped)),
            sources: Rc::default(),
        }
    }

    /// A phone greys out every file whose ending it does not know, so records are not filtered.
    pub fn choose_file(&self, reading: Reading) {
        self.choose("one", "", move |opener, files| opener.open(files, reading));
    }

    pub fn choose_files(&self, reading: Reading) {
        self.choose("several", "", move |opener, files| opener.gather(files, reading));
    }

    pub fn choose_folder(&self, reading: Reading) {
        self.choose("folder", "", move |opener, mut files| {
            files.retain(|file| {
                let path = scripts::path_of(file);
                let is_of_game =
                    reading.takes_many_studies() && has_ending(&path, &Format::OF_GAMES);
                (is_of_game || has_ending(&path, &gridhall_formats::ENDINGS))
                    && !path.contains("/.")
            });
            opener.gather(files, reading);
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

    pub fn open(&self, files: Vec<File>, reading: Reading) {
        let is_picture = |file: &File| has_ending(file.name(), &gridhall_pictures::ENDINGS);
        let are_of_games = files.iter().all(|file| has_ending(file.name(), &Format::OF_GAMES));
        match (&files[..], reading.expected) {
            _ if are_of_games || reading.takes_many_studies() => self.open_studies(files, reading),
            (_, None | Some(Expected::Pictures)) if files.iter().any(is_picture) => {
                pictures::import(&self.pictures, files);
            }
            ([file], _) | ([file, ..], Some(Expected::Record(_))) => {
                self.open_file(file.clone(), reading)
            }
            _ if reading.keeps_variations() => self.open_studies(files, reading),
            _ => self.gather(files, reading),
        }
    }

    fn open_studies(&self, files: Vec<File>, reading: Reading) {
        let (post, source) = (self.records.start(), Some(self.remember(files.clone())));
        last_file::forget();
        spawn_local(async move {
            let content =
                read_all(&files).await.and_then(|it| Opened::read_files(&it, reading, &|_| {}));
            post(Incoming::Import(Import::Loaded { name: String::new(), source, content }));
        });
    }

    fn open_file(&self, file: File, reading: Reading) {
        let opener = self.clone();
        spawn_local(async move {
            if !reading.keeps_variations() && gathering::is_large(&file).await {
                return opener.gather(vec![file], reading);
            }
            let source = Some(opener.remember(vec![file.clone()]));
            let (name, bytes) = (file.name(), read_within_limit(&file).await);
            let content = match &bytes {
                Ok(bytes) => {
                    let large = studies::read(&name, bytes, reading, &opener.records.mailbox).await;
                    large.unwrap_or_else(|| Opened::read(&name, bytes, reading))
                }
                Err(error) => Err(error.clone()),
            };
            if matches!(content, Ok(Opened::Records(_))) {
                opener.records.stop();
            }
            let loaded = Incoming::Import(Import::Loaded { name, source, content });
            last_file::keep(&loaded, &bytes.unwrap_or_default(), reading.decoding);
            opener.records.mailbox.post(loaded);
        });
    }

    fn remember(&self, files: Vec<File>) -> SourceId {
        self.sources.borrow_mut().push(files);
        SourceId(self.sources.borrow().len() - 1)
    }

    pub fn open_again(&self, SourceId(index): SourceId, reading: Reading) {
        let files = self.sources.borrow().get(index).cloned();
        files.into_iter().for_each(|files| self.open(files, reading));
    }

    fn gather(&self, files: Vec<File>, reading: Reading) {
        if reading.takes_many_studies() {
            return self.open_studies(files, reading);
        }
        let (post, source) = (self.records.start(), self.remember(files.clone()));
        last_file::forget();
        let gather = async move {
            let progress = |share| post(Incoming::Import(Import::Loading(share)));
            let collection = gathering::gather(&files, reading.decoding, progress).await?;
            post(Incoming::collection(Some(source), collection))
        };
        spawn_local(async { _ = gather.await });
    }
}

/// Together they may be as large as one file.
async fn read_all(files: &[File]) -> Result<Vec<(String, Vec<u8>)>, FileError> {
    (!files.is_empty()).then_some(()).ok_or(FileError::EmptyFolder)?;
    FileError::of_size(files.iter().map(|file| file.size() as u64).sum(), &[])?;
    let mut all = Vec::new();
    for file in files {
        all.push((file.name(), read_within_limit(file).await?));
    }
    Ok(all)
}

async fn read_within_limit(file: &File) -> Result<Vec<u8>, FileError> {
    let head = read(file, FileError::HEAD_BYTES).await.map_err(FileError::Unreadable)?;
    FileError::of_size(file.size() as u64, &head)?;
    read(file, limits::FILE_BYTES).await.map_err(FileError::Unreadable)
}

pub async fn read(file: &File, limit: usize) -> Result<Vec<u8>, String> {
    let read = scripts::read(file, limit).await;
    read.map(|array| scripts::bytes(&array)).map_err(scripts::describe)
}
