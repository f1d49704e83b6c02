//! The page's files, which are built into the program. No request ever names a file on disk.

macro_rules! files {
    ($($name:literal),* $(,)?) => {
        &[$((concat!("/", $name), include_str!(concat!("page/", $name)))),*]
    };
}

const FILES: &[(&str, &str)] = files![
    "icon.svg",
    "base.css",
    "blocks.css",
    "board.css",
    "layout.css",
    "blocks.js",
    "board.js",
    "charts.js",
    "clocks.js",
    "dom.js",
    "home.js",
    "icons.js",
    "files.js",
    "dialogs.js",
    "invitation.js",
    "list.js",
    "form.js",
    "keys.js",
    "link.js",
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
