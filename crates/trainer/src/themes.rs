//! How many mistakes the coach explains, and how well each theme tells good moves from bad.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use parlour_games::coach::{Motif, Theme};
use parlour_games::{Kind, Move, Piece, Setup, Side, State};
use rand::seq::IndexedRandom;
use serde_json::Value;

use crate::puzzles::read_line;
use crate::{random, say};

/// A mistake, a blunder or a turning point.
struct Case {
    /// Its game, its number and the two values, for a reader.
    title: String,
    before: State,
    /// The played line and the best.
    lines: [Vec<Move>; 2],
    is_mistake: bool,
    is_turning_point: bool,
    motifs: Vec<Motif>,
    /// What is found if the best move is taken for the played one.
    reversed: Vec<Motif>,
}

/// Prints the figures for reviews that `games review --json` wrote, and then `sample` reasons
/// at random. The motifs are found anew, so the reviews needn't be.
pub fn report(game: &str, files: &[PathBuf], sample: usize, seed: u64) -> Result<()> {
    let game = Kind::named(game).with_context(|| format!("there is no game {game:?}"))?;
    let mut cases = Vec::new();
    for file in files {
        let found = read(game, file).with_context(|| format!("can't read {}", file.display()))?;
        say(format!("{}: {}", file.display(), coverage(&found)))?;
        cases.extend(found);
    }
    if files.len() > 1 {
        say(format!("Together: {}", coverage(&cases)))?;
    }
    cases.retain(|case| case.is_mistake);
    say("\n| theme | leads | holds | reversed | ratio |\n|---|---|---|---|---|")?;
    for &theme in Theme::of(game) {
        say(row(theme, &cases))?;
    }
    cases.retain(|case| !case.motifs.is_empty());
    for case in cases.sample(&mut random(seed, 0), sample) {
        say(format!("\n{}", show(case)))?;
    }
    Ok(())
}

fn read(game: &'static Kind, file: &Path) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    for review in fs::read_to_string(file)?.lines() {
        let review: Value = serde_json::from_str(review)?;
        let mut state = Setup::new(game).start(0)?;
        for it in review["moves"].as_array().context("a review has no moves")? {
            if state.must_pass() {
                state = state.play(&state.read_move("pass")?)?;
            }
            let lines = [line(&state, &it["line"])?, line(&state, &it["best_line"])?];
            let after = state.play(lines[0].first().context("a line is empty")?)?;
            let is_mistake = it["grade"] == "mistake" || it["grade"] == "blunder";
            let is_turning_point = it["number"] == review["turning_point"];
            if is_mistake || is_turning_point {
                cases.push(Case {
                    title: format!(
                        "Game {}, move {}: {} instead of {}",
                        review["game"], it["number"], it["score"], it["best_score"]
                    ),
                    motifs: Motif::between(&state, &lines[0], &lines[1]),
                    reversed: Motif::between(&state, &lines[1], &lines[0]),
                    before: state,
                    lines,
                    is_mistake,
                    is_turning_point,
                });
            }
            state = after;
        }
    }
    Ok(cases)
}

fn line(start: &State, moves: &Value) -> Result<Vec<Move>> {
    let moves = moves.as_array().context("a move has no line")?.iter();
    let texts: Option<Vec<_>> = moves.map(Value::as_str).collect();
    read_line(start, texts.context("a move isn't text")?)
}

fn coverage(cases: &[Case]) -> String {
    let share = |is_counted: fn(&Case) -> bool| {
        let counted = cases.iter().filter(|case| is_counted(case));
        let explained = counted.clone().filter(|case| !case.motifs.is_empty()).count();
        let all = counted.count();
        format!("{explained} of {all} ({:.1}%)", percent(explained, all))
    };
    let [mistakes, points] = [share(|it| it.is_mistake), share(|it| it.is_turning_point)];
    format!("a motif for {mistakes} mistakes and blunders, and {points} turning points")
}

fn row(theme: Theme, cases: &[Case]) -> String {
    let count = |motifs: fn(&Case) -> &[Motif]| {
        cases.iter().filter(|case| motifs(case).iter().any(|it| it.theme() == theme)).count()
    };
    let leads = percent(count(|it| it.motifs.get(..1).unwrap_or_default()), cases.len());
    let (holds, reversed) = (count(|it| &it.motifs), count(|it| &it.reversed));
    let ratio = match reversed {
        0 => "-".into(),
        _ => format!("{:.1}", holds as f32 / reversed as f32),
    };
    format!("| `{}` | {leads:.1}% | {holds} | {reversed} | {ratio} |", theme.id())
}

fn percent(part: usize, whole: usize) -> f32 {
    100.0 * part as f32 / whole.max(1) as f32
}

/// The board, with X for the first side and O for the second, beside the lines; then the reason.
fn show(case: &Case) -> String {
    let mover = case.before.kind().side(case.before.to_move()).name;
    let [played, best] = case
        .lines
        .each_ref()
        .map(|line| line.iter().take(20).map(Move::as_str).collect::<Vec<_>>().join(" "));
    let notes = [
        format!("{}, for {mover}", case.title),
        format!("played {played}"),
        format!("best   {best}"),
    ];
    let view = case.before.view();
    let mut text = format!("  {}\n", view.column_labels.join(" "));
    for (number, cells) in view.rows.iter().enumerate() {
        let label =
            view.row_labels.get(number).cloned().unwrap_or((view.rows.len() - number).to_string());
        let marks = cells.iter().map(|cell| match cell.piece {
            Some(Piece::Of(Side::First)) => "X ",
            Some(_) => "O ",
            None => ". ",
        });
        let note = notes.get(number).map_or("", String::as_str);
        text += format!("{label} {} {note}", marks.collect::<String>()).trim_end();
        text.push('\n');
    }
    let (motif, shown) = (
        &case.motifs[0],
        case.motifs[0].lines().map(|it| it.iter().map(Move::as_str).collect::<Vec<_>>().join(" ")),
    );
    format!(
        "{text}{}\nMarked: {}. Lines shown: {}.",
        motif.text(),
        motif.squares().join(" "),
        shown.join(", and ")
    )
}
