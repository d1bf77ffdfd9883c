//! The site that the server serves.

use crate::*;

/// Each file holds its own name.
fn with_site() -> (TempDir, Served) {
    let folder = TempDir::new().unwrap();
    fs::create_dir_all(folder.path().join("site/app-1")).unwrap();
    let inside = ["index.html", "app-1/a.wasm", "app-1/a.wasm.gz", "app-1/b.js", ".secret"];
    for name in inside.map(|name| format!("site/{name}")).into_iter().chain(["secret".into()]) {
        fs::write(folder.path().join(&name), name).unwrap();
    }
    let served =
        Served::of(command(folder.path(), ANY_PORT).arg("--site").arg(folder.path().join("site")));
    (folder, served)
}

#[test]
fn the_site_is_served_compressed_and_with_cache_headers() {
    let (_folder, served) = with_site();
    let (head, body) = get(&served, "/?from=chat", "");
    assert!(head.contains("text/html") && head.contains("cache-control: no-cache"), "{head}");
    assert_eq!(body, "site/index.html");
    let tag = head.lines().find_map(|line| line.strip_prefix("etag: ")).unwrap();
    assert!(get(&served, "/", &format!("If-None-Match: {tag}\r\n")).0.contains(" 304 "));

    assert_eq!(get(&served, "/app-1/a.wasm", "").1, "site/app-1/a.wasm");
    let (head, body) = get(&served, "/app-1/a.wasm", "Accept-Encoding: br, gzip\r\n");
    for header in ["application/wasm", "content-encoding: gzip", "immutable", "vary: accept-"] {
        assert!(head.contains(header), "{head}");
    }
    assert_eq!(body, "site/app-1/a.wasm.gz");
}

#[test]
fn nothing_outside_the_site_is_served() {
    let (folder, served) = with_site();
    #[cfg(unix)]
    for (link, target) in [("link", "secret"), ("up", ""), ("app-1/b.js.gz", "secret")] {
        let link = folder.path().join("site").join(link);
        std::os::unix::fs::symlink(folder.path().join(target), link).unwrap();
    }
    let absolute = format!("/{}", folder.path().join("secret").display());
    let paths = "/../secret /app-1/../../secret /%2e%2e/secret /..%2fsecret /..\\secret /.secret \
        /link /up/secret /up/rooms.db /app-1 /app-1/ /index.html%00 /C:/secret /app-1/b.js";
    for path in paths.split(' ').chain([&*absolute]) {
        let (head, body) = get(&served, path, "Accept-Encoding: gzip\r\n");
        let is_own_file = cfg!(not(unix)) && body == "site/app-1/b.js";
        assert!(is_own_file || !head.contains(" 200 ") && body.is_empty(), "{path}: {head}");
    }
}

#[test]
fn a_folder_with_no_site_is_refused_by_name() {
    let folder = TempDir::new().unwrap();
    let mut serve = command(folder.path(), ANY_PORT);
    assert_refused(serve.args(["--site", "nowhere"]), "nowhere holds no site");
}
