//! Lists the files in `lessons/`, so that adding a lesson takes no Rust.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=lessons");
    let mut entries = String::new();
    for folder in sorted(Path::new("lessons"))?.iter().filter(|it| it.is_dir()) {
        for file in sorted(folder)?.iter().filter(|it| it.extension() == Some("txt".as_ref())) {
            let names = folder.file_name().zip(file.file_stem());
            let (game, name) = names.expect("an entry of a folder has a name");
            let path = std::path::absolute(file)?;
            entries += &format!("({game:?}, {name:?}, include_str!({path:?})),\n");
        }
    }
    let out = env::var_os("OUT_DIR").expect("cargo sets it");
    fs::write(Path::new(&out).join("lessons.rs"), format!("&[\n{entries}]"))
}

fn sorted(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
