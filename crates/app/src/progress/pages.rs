//! A report in words and plots.

use super::report::Report;
use crate::history::SCALE;
use crate::puzzles::Tally;
use crate::review::Cost;
use crate::screen::{Block, Figure, Tone, percent, plot, plural};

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
    let mut sentences = vec![match &report.strength {
        Some(strength) => format!("{} {SCALE}", strength.summary()),
        None => "Finish a game against the computer with no hint, values or undo, to get a rating \
                 and find the level that is an even match."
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

    if let Some(strength) = report.strength.as_ref().filter(|it| it.games() > 1) {
        let caption = format!("your rating over {}", plural(strength.games(), "game"));
        blocks.extend(plot(&strength.ratings[1..], 10.0, &caption));
    }
    let games = plural(report.figures.len(), "game");
    let accuracies: Vec<_> = report.figures.iter().map(|it| it.accuracy).collect();
    blocks.extend(plot(&accuracies, 5.0, &format!("accuracy over {games}")));
    blocks.extend(report.losses().into_iter().flat_map(|it| phases(it, report.latest().len())));
    blocks
}

/// What mistakes cost can add up to more disks than the board has, so only its shares are told.
fn phases(losses: [f32; 3], games: usize) -> Vec<Block> {
    let all: f32 = losses.iter().sum();
    if all <= 0.0 {
        return Vec::new();
    }
    let names = ["opening", "midgame", "endgame"];
    let parts: Vec<_> = names.into_iter().zip(losses.map(|lost| lost / all)).collect();
    let [opening, midgame, endgame] = [0, 1, 2].map(|phase| percent(100.0 * parts[phase].1));
    let words = format!(
        "Of all that your mistakes cost, {opening} went in the opening, {midgame} in the midgame \
         and {endgame} in the endgame."
    );
    vec![
        Block::heading("Where you lose ground", format!("in {}", last(games))),
        Block::figure(Figure::Shares { parts }, [Block::text(words)]),
    ]
}

fn themes(report: &Report) -> Vec<Block> {
    if report.costs.is_empty() {
        return Vec::new();
    }
    let columns = if report.losses().is_some() { 4 } else { 3 };
    let each = |it: &Cost| plural((it.loss / it.mistakes as f32).round() as u32, "disk");
    let row = |it: &Cost| {
        [it.theme.name().into(), it.reviews.to_string(), it.mistakes.to_string(), each(it)]
    };
    let rows = [["Theme", "Reviews", "Mistakes", "Usual cost"].map(String::from)].into_iter();
    let rows = rows.chain(report.costs.iter().take(THEMES).map(row));
    let games = last(report.figures.len().min(Report::GAMES_FOR_THEMES as usize));
    vec![
        Block::heading("What costs you most", format!("in {games}")),
        Block::Table(rows.map(|row| row[..columns].into()).collect()),
        Block::toned(Tone::Quiet, "Each review ends in one theme, and the commonest comes first."),
    ]
}

fn last(games: usize) -> String {
    if games == 1 { "your one graded game".into() } else { format!("your last {games} games") }
}
