//! A review as one page of HTML, with no script, that asks for nothing from anywhere.

mod pictures;

use parlour_games::coach::{Review, ReviewedMove};
use parlour_games::{Game, Side};

use super::pages;
use crate::screen::{Block, Board, Graph, Mark, document, escape};

const STYLE: &str = include_str!("style.css");
/// The most mistakes that get a board, beside those that decided the game.
const MOST_BOARDS: usize = 60;

pub fn write(played: &Game, review: &Review) -> String {
    let names = Side::BOTH.map(|side| played.public_name(side));
    let name = |side: Side| names[side.index()].as_deref().unwrap_or(played.side_name(side));
    let title = Side::BOTH.map(name).join(" v ");
    let facts =
        [Some(played.kind().name), played.tags.event.as_deref(), played.tags.date.as_deref()];
    let facts: Vec<_> = facts.into_iter().chain([played.opening()]).flatten().collect();
    let sides = Side::BOTH.map(|side| {
        let (hue, piece) = (pictures::hue(played.kind(), side), played.side_name(side));
        let who = names[side.index()].as_deref().map(|it| format!(": {}", escape(it)));
        format!("<span class=\"swatch {hue}\"></span>{piece}{}", who.unwrap_or_default())
    });

    let moments = pages::moments(played, review);
    let is_other = |it: &&ReviewedMove| moments.iter().all(|key| key.number != it.number);
    let others: Vec<_> = review.mistakes().filter(is_other).take(MOST_BOARDS).collect();
    let linked: Vec<_> = moments.iter().chain(&others).map(|it| it.number).collect();
    let cards = |heading: &str, moves: &[&ReviewedMove]| match moves {
        [] => String::new(),
        _ => moves
            .iter()
            .fold(format!("<h2>{heading}</h2>\n"), |all, it| all + &card(played, review, it)),
    };
    let body = match review.moves() {
        [] => "<p>There is no move to review.</p>".into(),
        _ => [
            "<h2>Who was ahead</h2>\n".into(),
            pictures::graph(&Graph::of(played, review, 0), &linked),
            blocks(&pages::summary(played, review), "h2"),
            cards("Those moments on the board", &moments),
            blocks(&pages::figures(played, review), "h2"),
            cards("The other mistakes", &others),
            blocks(&pages::every_move(played, review), "h2"),
        ]
        .concat(),
    };
    let body = format!(
        "<header class=\"card\">\n<figure>{end}<figcaption>The last position</figcaption></figure>\n\
         <div>\n<h1>{title}</h1>\n<p class=\"quiet\">{facts}</p>\n<p>{sides}</p>\n\
         <p class=\"result\">{result}.</p>\n</div>\n</header>\n\
         <main>\n{body}</main>\n<footer class=\"quiet\">Reviewed by parlour.</footer>\n",
        title = escape(&title),
        end = pictures::board(&Board::new(played.clone())),
        facts = escape(&facts.join(" · ")),
        sides = sides.join("<br>"),
        result = escape(&played.result()),
    );
    document(&title, STYLE, &body)
}

/// One mistake: the board before it, and the coach's words.
fn card(played: &Game, review: &Review, it: &ReviewedMove) -> String {
    let board = pages::board(played, it);
    let meanings = [(Mark::Played, "played"), (Mark::Best, "best"), (Mark::Idea, "the cause")];
    let used = meanings.into_iter().filter(|(mark, _)| board.marks.iter().any(|it| it.1 == *mark));
    let key =
        |(mark, words)| format!("<span class=\"swatch {}\"></span>{words} ", pictures::class(mark));
    format!(
        "<section class=\"card\" id=\"move-{}\">\n<figure>{}<figcaption>{}</figcaption></figure>\n\
         <div>\n{}</div>\n</section>\n",
        it.number,
        pictures::board(&board),
        used.map(key).collect::<String>(),
        blocks(&pages::one_move(played, review, it), "h3"),
    )
}

fn blocks(blocks: &[Block], heading: &str) -> String {
    let block = |block: &Block| match block {
        Block::Heading(title, note) => {
            format!("<{heading}>{} <small>{}</small></{heading}>\n", escape(title), escape(note))
        }
        Block::Text(tone, text) => {
            let class = format!("{tone:?}").to_lowercase();
            text.lines().map(|it| format!("<p class=\"{class}\">{}</p>\n", escape(it))).collect()
        }
        Block::Table(rows) => {
            let tags = ["th"].into_iter().chain(std::iter::repeat("td"));
            let row = |(cells, tag): (&Vec<String>, &str)| {
                let cells = cells.iter().map(|it| format!("<{tag}>{}</{tag}>", escape(it.trim())));
                format!("<tr>{}</tr>\n", cells.collect::<String>())
            };
            let rows: String = rows.iter().zip(tags).map(row).collect();
            format!("<div class=\"table\"><table>\n{rows}</table></div>\n")
        }
        _ => String::new(),
    };
    Block::as_text(blocks).iter().map(block).collect()
}
