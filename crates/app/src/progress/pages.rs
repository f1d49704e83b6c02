//! A report in words and plots.

use super::report::Report;
use crate::puzzles::Tally;
use crate::review::Cost;
use crate::screen::{Block, Tone, percent, plot, plural};

pub const NAME_ADVICE: &str = "A game with that name now counts as yours once it is reviewed.";
/// How many themes are listed.
const THEMES: usize = 3;
/// A rating with a larger deviation than this is still settling.
const SETTLED: f64 = 110.0;

pub fn page(report: &Report) -> Vec<Block> {
    let next = Block::toned(Tone::Strong, report.next_step().advice);
    [vec![Block::heading("Next step", ""), next], puzzles(report), games(report), themes(report)]
        .concat()
}

fn puzzles(report: &Report) -> Vec<Block> {
    let Tally { tried, solved } = report.record.total();
    let cards = match report.cards {
        0 => String::new(),
        all => format!(" Cards to practise: {all}, with {} due.", report.due),
    };
    if tried == 0 {
        return vec![Block::heading("Puzzles", ""), Block::text(format!("None tried yet.{cards}"))];
    }
    let settling = if report.record.rating.deviation > SETTLED { ", still settling" } else { "" };
    let mut blocks = vec![
        Block::heading("Puzzles", format!("rating {}{settling}", report.record.points())),
        Block::text(format!("You solved {solved} of {tried}.{cards}")),
    ];
    let caption = format!("your rating over {}", plural(report.ratings.len(), "puzzle"));
    blocks.extend(plot(&report.ratings, 10.0, &caption));
    blocks
}

fn games(report: &Report) -> Vec<Block> {
    let accuracy = report.accuracy().map(|it| format!("accuracy {}", percent(it)));
    let mut blocks = vec![Block::heading("Games", accuracy.unwrap_or_default())];
    let mut sentences = vec![match report.even_level() {
        Some(level) => {
            let results = plural(report.results.len(), "result");
            format!("Level {level} would be an even match, going by {results} that you earned.")
        }
        None => "Finish a game against the computer with no hint, values or undo, to find the \
                 level that is an even match."
            .into(),
    }];
    sentences.extend(match report.unreviewed.len() {
        0 => None,
        1 => Some("1 game has yet to be graded.".into()),
        games => Some(format!("{games} games have yet to be graded.")),
    });
    if report.game == parlour_games::reversi::kind() && !report.names.is_empty() {
        sentences.push(format!("In files, you are {}.", report.names.join(" or ")));
    }
    blocks.push(Block::text(sentences.join(" ")));

    let games = plural(report.figures.len(), "game");
    let accuracies: Vec<_> = report.figures.iter().map(|it| it.accuracy).collect();
    blocks.extend(plot(&accuracies, 5.0, &format!("accuracy over {games}")));
    if let Some(losses @ [opening, midgame, endgame]) = report.losses() {
        let (all, latest) = (losses.iter().sum::<f32>(), last(report.latest().len()));
        let lost = report.figures.iter().filter_map(|it| Some(it.losses?.iter().sum()));
        blocks.push(Block::heading("Disks lost", format!("{all:.1} a game")));
        blocks.push(Block::text(format!(
            "In {latest}: {opening:.1} in the opening, {midgame:.1} in the midgame and \
             {endgame:.1} in the endgame."
        )));
        let caption = format!("disks lost over {games}");
        blocks.extend(plot(&lost.collect::<Vec<_>>(), 2.0, &caption));
    }
    blocks
}

fn themes(report: &Report) -> Vec<Block> {
    if report.costs.is_empty() {
        return Vec::new();
    }
    let columns = if report.losses().is_some() { 3 } else { 2 };
    let row =
        |it: &Cost| [it.theme.name().into(), it.mistakes.to_string(), format!("{:.0}", it.loss)];
    let rows = [["Theme", "Mistakes", "Disks lost"].map(String::from)].into_iter();
    let rows = rows.chain(report.costs.iter().take(THEMES).map(row));
    let games = last(report.figures.len().min(Report::GAMES_FOR_THEMES as usize));
    vec![
        Block::heading("What costs you most", format!("in {games}")),
        Block::Table(rows.map(|row| row[..columns].into()).collect()),
    ]
}

fn last(games: usize) -> String {
    if games == 1 { "your one graded game".into() } else { format!("your last {games} games") }
}
