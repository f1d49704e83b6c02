//! The page's files, which are built into the program. No request ever names a file on disk.
//!
//! Each request delays the first picture, so the style sheets go as one file, and so do the modules.

macro_rules! joined {
    ($extension:literal: $($name:ident)*) => {
        concat!($(include_str!(concat!("page/", stringify!($name), $extension))),*)
    };
}

const STYLES: &str = joined!(".css": base layout home blocks board charts list);
/// Each follows those that it imports.
const MODULES: &str = joined!(".js":
    dom link icons theme trail clocks notices files dialogs offers board charts form list blocks
    invitation home page keys main
);

/// The type and contents of a file. Any path without an extension is an address of the page.
pub fn find(path: &str) -> Option<(&'static str, String)> {
    Some(match path.trim_start_matches('/') {
        "icon.svg" => ("image/svg+xml", include_str!("page/icon.svg").into()),
        "style.css" => ("text/css; charset=utf-8", STYLES.into()),
        "script.js" => ("text/javascript; charset=utf-8", script()),
        name if name.contains('.') => return None,
        _ => ("text/html; charset=utf-8", include_str!("page/index.html").into()),
    })
}

/// The modules as one, which needs no imports. So an import must fit on a line, and no two modules
/// may declare the same name. A browser refuses the whole script if either is broken.
fn script() -> String {
    MODULES.split_inclusive('\n').filter(|line| !line.starts_with("import ")).collect()
}
