//! Puts the site together from `page/`, `site/` and the compiled app.
//!
//! All that runs is in one folder that is named after its contents. So a browser or a cache can
//! never mix two versions.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;
use sha2::{Digest, Sha256};
use walkdir::WalkDir;
use wasm_bindgen_cli_support::Bindgen;

/// By their paths.
type Files = BTreeMap<String, Vec<u8>>;

/// The folder of `site/` whose files keep their addresses from one version to the next.
const TOP: &str = "top/";

fn main() -> Result<()> {
    let [program, folder] = &env::args_os().skip(1).map(PathBuf::from).collect::<Vec<_>>()[..]
    else {
        bail!("usage: parlour-site PROGRAM.wasm DIR");
    };
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    // The site's `host.js` takes the place of the server's.
    let mut files = read(&root.join("page"))?;
    files.append(&mut read(&root.join("site"))?);
    files.append(&mut bind(program)?);
    let (version, files) = arrange(files)?;
    write(folder, &version, &files).with_context(|| format!("can't write {}", folder.display()))?;
    println!("The site is in {}. Any web server can serve that folder.", folder.display());
    Ok(())
}

fn read(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    for entry in WalkDir::new(folder) {
        let path = entry?.into_path();
        let name = path.strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
        let is_for_checks = name.ends_with(".d.ts") || name.ends_with("tsconfig.json");
        if path.is_file() && !is_for_checks && !name.starts_with('.') {
            files.insert(name, fs::read(path)?);
        }
    }
    Ok(files)
}

/// The program, and the module through which it is called.
fn bind(program: &Path) -> Result<Files> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(program).web(true)?.remove_name_section(true).omit_default_module_path(true);
    let mut output = bindgen.generate_output()?;
    let program = output.wasm_mut().emit_wasm();
    let size = format!("export const SIZE = {};\n", program.len());
    Ok([("app.js".into(), (size + output.js()).into()), ("app.wasm".into(), program)].into())
}

/// The version's name, and every file at its place in the site.
fn arrange(mut files: Files) -> Result<(String, Files)> {
    let hash =
        files.iter().fold(Sha256::new(), |hash, it| hash.chain_update(it.0).chain_update(it.1));
    let version = format!("v-{:.10x}", hash.finalize());
    let mut take = |name| anyhow::Ok(String::from_utf8(files.remove(name).context(name)?)?);
    let (page, head, worker) = (take("index.html")?, take("head.html")?, take("top/sw.js")?);
    // A policy holds only for what follows it.
    let page = page.replacen("    <title>", &(head + "    <title>"), 1);
    let page = page.replace("=\"/", &format!("=\"{version}/"));

    let place =
        |name: &str| name.strip_prefix(TOP).map_or(format!("{version}/{name}"), String::from);
    let mut files: Files = files.into_iter().map(|(name, bytes)| (place(&name), bytes)).collect();
    let seal = |bytes| format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)));
    let own = files.iter().filter(|it| it.0.starts_with(&version));
    let seals: BTreeMap<_, _> = own.map(|(name, bytes)| (name, seal(bytes))).collect();
    let site = json!({ "version": version, "page": page, "files": seals });
    files.insert("sw.js".into(), format!("const SITE = {site:#};\n\n{worker}").into());
    files.insert("index.html".into(), page.into());
    Ok((version, files))
}

/// Replaces any earlier site there, and leaves other files alone.
fn write(folder: &Path, version: &str, files: &Files) -> Result<()> {
    let is_version = |name: &str| {
        name.strip_prefix("v-")
            .is_some_and(|it| it.len() == 10 && u64::from_str_radix(it, 16).is_ok())
    };
    fs::create_dir_all(folder)?;
    let mut earlier: Vec<_> = fs::read_dir(folder)?.flatten().map(|it| it.file_name()).collect();
    earlier.retain(|name| name.to_str().is_some_and(is_version));
    if let Some(name) = files.keys().find(|name| folder.join(name).exists()) {
        ensure!(!earlier.is_empty(), "it has a file {name} that isn't parlour's");
    }
    // What points to the new version is written after it.
    let (own, top): (Vec<_>, Vec<_>) = files.iter().partition(|it| it.0.starts_with(version));
    for (name, bytes) in own.into_iter().chain(top) {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, bytes)?;
    }
    let mut old = earlier.iter().filter(|&name| name != version);
    Ok(old.try_for_each(|name| fs::remove_dir_all(folder.join(name)))?)
}
