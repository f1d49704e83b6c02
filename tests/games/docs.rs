//! The samples in README.md and docs/ are true.
//!
//! In a block marked `console`, `$ ` starts a command, and the lines under it are its output,
//! standard error last. `...` in a line stands for any text, and alone for any number of lines.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::{Home, Run};

/// The Markdown files of the top folder, and of docs/ at any depth.
fn pages() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let (mut folders, mut pages) = (vec![root.to_owned()], Vec::new());
    while let Some(folder) = folders.pop() {
        for path in fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()) {
            if path.is_dir() && path.starts_with(root.join("docs")) {
                folders.push(path);
            } else if path.extension().is_some_and(|it| it == "md") {
                pages.push(path);
            }
        }
    }
    pages
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let slug = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.replace(|c: char| !c.is_alphanumeric() && c != '-' && c != '_', "")
    };
    let mut broken = Vec::new();
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).filter_map(|it| Some(it.split_once(')')?.0));
        for link in links.filter(|it| !it.contains("://")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_heading =
                |text: String| text.lines().any(|it| it.starts_with('#') && slug(it) == heading);
            if !target.exists()
                || !heading.is_empty() && !fs::read_to_string(target).is_ok_and(has_heading)
            {
                broken.push(format!("{}: {link}", page.display()));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}

#[test]
fn every_sample_gives_the_output_that_it_shows() {
    let mut samples = 0;
    for page in pages() {
        for block in
            fs::read_to_string(&page).unwrap().replace('\r', "").split("```console").skip(1)
        {
            let home = Home::new();
            for sample in block.split("\n```").next().unwrap().split("\n$ ").skip(1) {
                let shown: Vec<_> = sample.trim_end().lines().collect();
                let output = run(&home, shown[0]);
                let is_true = lines_match(&shown[1..], &output.lines().collect::<Vec<_>>());
                assert!(is_true, "{} shows\n$ {sample}\nbut it gives\n{output}", page.display());
                samples += 1;
            }
        }
    }
    assert!(samples > 0);
}

/// Runs `games ...`, perhaps after `echo TEXT |` or `printf TEXT |`.
fn run(home: &Home, command: &str) -> String {
    let words = shlex::split(command).unwrap();
    let words: Vec<_> = words.iter().map(String::as_str).collect();
    let pipe = words.iter().position(|&word| word == "|");
    let input = match &words[..pipe.unwrap_or(0)] {
        [] => String::new(),
        ["echo", text @ ..] => text.join(" ") + "\n",
        ["printf", text] => text.replace("\\n", "\n"),
        _ => panic!("only echo and printf can feed a sample: {command}"),
    };
    let ["games", args @ ..] = &words[pipe.map_or(0, |pipe| pipe + 1)..] else {
        panic!("a sample must run games: {command}")
    };
    let mut command = home.command(args);
    command.current_dir(home.path());
    let run = Run::of(command, input);
    run.stdout + &run.stderr
}

fn lines_match(shown: &[&str], real: &[&str]) -> bool {
    match shown.split_first() {
        None => real.iter().all(|line| line.is_empty()),
        Some((line, rest)) if line.trim() == "..." => {
            (0..=real.len()).any(|skipped| lines_match(rest, &real[skipped..]))
        }
        Some((line, rest)) => real.split_first().is_some_and(|(real_line, real_rest)| {
            line_matches(line.trim_end(), real_line.trim_end()) && lines_match(rest, real_rest)
        }),
    }
}

fn line_matches(shown: &str, real: &str) -> bool {
    let Some((start, rest)) = shown.split_once("...") else { return shown == real };
    real.strip_prefix(start).is_some_and(|real| {
        (0..=real.len()).filter_map(|at| real.get(at..)).any(|real| line_matches(rest, real))
    })
}

#[test]
fn a_false_sample_is_caught() {
    assert!(lines_match(&["a ... d", "...", "z"], &["a b c d", "x", "y", "z"]));
    assert!(!lines_match(&["a ... d"], &["a b c"]));
    assert!(!lines_match(&["a"], &["a", "b"]));
    assert!(!lines_match(&["...", "z"], &["z", "a"]));
}
