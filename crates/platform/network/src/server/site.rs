//! The site for browsers, as `cargo xtask web` makes it. Nothing outside its folder is served.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use axum::body::Body;
use axum::http::{HeaderValue, Request, StatusCode, header};
use axum::response::{IntoResponse, Response};
use tower_http::services::ServeFile;

const INDEX: &str = "index.html";
/// The name of such a folder changes with what it holds.
const UNCHANGING: &str = "/app-";
const CACHE_FOR_A_YEAR: &str = "public, max-age=31536000, immutable";

#[derive(Clone, Debug)]
pub struct Site(PathBuf);

impl Site {
    /// `None` if the folder holds no site.
    pub fn at(folder: &Path) -> Option<Self> {
        folder.canonicalize().ok().filter(|folder| folder.join(INDEX).is_file()).map(Self)
    }

    /// Beside the program, as in an archive, or where a system's package has it.
    pub fn installed() -> Option<Self> {
        let program = std::env::current_exe().ok()?;
        let places = ["gridhall-web", "../share/gridhall/web"];
        places.into_iter().find_map(|place| Self::at(&program.parent()?.join(place)))
    }

    /// The site's own names are plain, so nothing needs decoding, and no name is hidden or leads up.
    fn file(&self, path: &str) -> Option<PathBuf> {
        let path = Some(path.strip_prefix('/')?).filter(|path| !path.is_empty()).unwrap_or(INDEX);
        let is_plain = |name: &str| {
            name.starts_with(|c: char| c.is_ascii_alphanumeric())
                && name.chars().all(|c| c.is_ascii_alphanumeric() || "._-".contains(c))
        };
        path.split('/').all(is_plain).then_some(())?;
        let file = path.split('/').fold(self.0.clone(), |folder, name| folder.join(name));
        let is_inside = |file: PathBuf| file.starts_with(&self.0) && file.is_file();
        let twin = file.with_added_extension("gz").canonicalize();
        let is_twin_inside = twin.map_or_else(|it| it.kind() == ErrorKind::NotFound, is_inside);
        (file.canonicalize().is_ok_and(is_inside) && is_twin_inside).then_some(file)
    }

    pub(super) async fn answer(self, request: Request<Body>) -> Response {
        let path = request.uri().path().to_owned();
        let is_unchanging = path.starts_with(UNCHANGING);
        let caching = if is_unchanging { CACHE_FOR_A_YEAR } else { "no-cache" };
        // The rooms' sockets share this thread, and must not wait for a disk.
        let Ok(Some(file)) = tokio::task::spawn_blocking(move || self.file(&path)).await else {
            return StatusCode::NOT_FOUND.into_response();
        };
        let Ok(mut response) = ServeFile::new(file).precompressed_gzip().try_call(request).await
        else {
            return StatusCode::INTERNAL_SERVER_ERROR.into_response();
        };
        for (name, value) in [
            (header::CACHE_CONTROL, caching),
            (header::VARY, "accept-encoding"),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        ] {
            response.headers_mut().insert(name, HeaderValue::from_static(value));
        }
        response.into_response()
    }
}
