//! The page's files, which are built into the program. No request ever names a file on disk.

macro_rules! files {
    ($($name:literal),* $(,)?) => {
        &[$((concat!("/", $name), include_str!(concat!("page/", $name)))),*]
    };
}

const FILES: &[(&str, &str)] = files![
    "base.css",
    "blocks.css",
    "blocks.js",
    "board.css",
    "board.js",
    "charts.css",
    "charts.js",
    "clocks.js",
    "dialogs.js",
    "dom.js",
    "files.js",
    "form.js",
    "home.css",
    "home.js",
    "icon.svg",
    "icons.js",
    "invitation.js",
    "keys.js",
    "layout.css",
    "link.js",
    "list.css",
    "list.js",
    "main.js",
    "notices.js",
    "offers.js",
    "page.js",
    "theme.js",
    "trail.js",
];

/// The type and contents of a file. Any path without an extension is an address of the page.
pub fn find(path: &str) -> Option<(&'static str, &'static str)> {
    let kind = match path.rsplit_once('.') {
        None => return Some(("text/html; charset=utf-8", include_str!("page/index.html"))),
        Some((_, "css")) => "text/css; charset=utf-8",
        Some((_, "svg")) => "image/svg+xml",
        Some(_) => "text/javascript; charset=utf-8",
    };
    FILES.iter().find(|file| file.0 == path).map(|file| (kind, file.1))
}
