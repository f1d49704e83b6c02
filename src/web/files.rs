//! The page's files, which are built into the program. No request ever names a file on disk.

/// The style sheets go as one, since each request delays the first picture.
macro_rules! styles {
    ($($name:ident)*) => { concat!($(include_str!(concat!("page/", stringify!($name), ".css"))),*) };
}

macro_rules! modules {
    ($($name:ident)*) => {
        const MODULES: &[(&str, &str)] =
            &[$((stringify!($name), include_str!(concat!("page/", stringify!($name), ".js")))),*];
    };
}

const STYLES: &str = styles!(base layout home blocks board charts list);
modules!(
    blocks board charts clocks dialogs dom files form home icons invitation keys
    link list main notices offers page theme trail
);

/// The type and contents of a file. Any path without an extension is an address of the page.
pub fn find(path: &str) -> Option<(&'static str, String)> {
    Some(match path.trim_start_matches('/').rsplit_once('.') {
        None => ("text/html; charset=utf-8", page()),
        Some(("icon", "svg")) => ("image/svg+xml", include_str!("page/icon.svg").into()),
        Some(("style", "css")) => ("text/css; charset=utf-8", STYLES.into()),
        Some((name, "js")) => {
            ("text/javascript; charset=utf-8", MODULES.iter().find(|it| it.0 == name)?.1.into())
        }
        Some(_) => return None,
    })
}

/// It names every module, so that all are fetched at once and not as each is imported.
fn page() -> String {
    let link = |(name, _): &(_, _)| format!("<link rel=\"modulepreload\" href=\"/{name}.js\">");
    let links: String = MODULES.iter().map(link).collect();
    include_str!("page/index.html").replace("</head>", &(links + "</head>"))
}
