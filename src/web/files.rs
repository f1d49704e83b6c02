//! The page's files, which are built into the program. No request ever names a file on disk.

use include_dir::{Dir, include_dir};

/// Cargo notices a change to any of them, and a new one comes with a change to the file that loads it.
static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/page");

/// The type and contents of a file. Any path without an extension is an address of the page.
pub fn find(path: &str) -> Option<(&'static str, String)> {
    let name = if path.contains('.') { path.trim_start_matches('/') } else { "index.html" };
    let kind = match name.rsplit('.').next()? {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "svg" => "image/svg+xml",
        _ => return None,
    };
    Some((kind, PAGE.get_file(name)?.contents_utf8()?.into()))
}
