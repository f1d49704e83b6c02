//! Reading a lesson's file. docs/development/lessons-and-puzzles.md describes the format.

use anyhow::{Context, Result, anyhow, bail, ensure};
use itertools::Itertools;
use parlour_games::coach::Theme;
use parlour_games::{Game, Kind, Move, Prose, Setup, Spot, State, quote};

use super::lesson::{Aim, Lesson, Page, Quiz};
use crate::exercise::Goal;

/// The fields under one `[heading]`. Each is taken out as it is read, so that none is overlooked.
struct Section<'a> {
    heading: &'a str,
    line: usize,
    fields: Vec<(&'a str, String)>,
}

/// Reads the file with this name, such as `03-corner-given`, from this game's folder.
pub fn read(game: &str, name: &'static str, text: &str) -> Result<Lesson> {
    let game = Kind::named(game).with_context(|| format!("{} is not a game", quote(game)))?;
    let (_, id) = name.split_once('-').context("the name is not a number, a hyphen and an id")?;
    let mut sections = sections(text)?;
    let mut head = sections.remove(0);
    let title = head.need("title")?;
    let advice = Theme::named(game, id).map(|theme| theme.advice().into());
    let gist = head.take("gist").or(advice).context("a lesson of no theme needs a gist")?;
    let has_groups = head.take("groups").is_some();
    head.finish()?;
    let page = |it: Section| {
        let line = it.line;
        page(game, it).with_context(|| format!("the section at line {line}"))
    };
    let pages: Vec<_> = sections.into_iter().map(page).collect::<Result<_>>()?;
    ensure!(pages.len() <= u32::BITS as usize, "a bookmark has room for 32 pages");
    Ok(Lesson { game, id, title, gist, has_groups, pages })
}

/// The fields before the first heading, and then each section.
fn sections(text: &str) -> Result<Vec<Section<'_>>> {
    let mut sections = vec![Section { heading: "", line: 1, fields: Vec::new() }];
    for (text, line) in text.lines().zip(1..).filter(|it| !it.0.trim().is_empty()) {
        let fields = &mut sections.last_mut().expect("there is a first").fields;
        if text.starts_with('[') {
            sections.push(Section { heading: text.trim(), line, fields: Vec::new() });
        } else if let Some((_, value)) = fields.last_mut().filter(|_| text.starts_with(' ')) {
            *value = format!("{value} {}", text.trim()).trim().into();
        } else if let Some((name, value)) = text.split_once(':') {
            // A row of a table keeps the spaces that line it up.
            fields.push((name, if name == "row" { value.trim_end() } else { value.trim() }.into()));
        } else {
            bail!("line {line} is neither a field nor a heading");
        }
    }
    Ok(sections)
}

fn page(game: &'static Kind, mut section: Section) -> Result<Page> {
    let mut setup = Setup::new(game).with_position(section.take("position").as_deref());
    while let Some(option) = section.take("option") {
        let (name, value) = option.split_once(' ').unwrap_or((&option, "true"));
        setup = setup.with_option(name, value)?;
    }
    let moves = section.take("after").unwrap_or_default();
    let game = Game::of(setup.clone())?.with_moves(&moves)?;
    let mut marks = spots(game.state(), &section.take("marks").unwrap_or_default())?;
    let lines: Vec<_> = section.fields.extract_if(.., |it| matches!(it.0, "say" | "row")).collect();
    // An empty line goes between two paragraphs, but not around a table.
    let runs = lines.chunk_by(|one, other| one.0 == "row" || other.0 == "row");
    let text = runs.map(|run| run.iter().map(|it| &it.1).join("\n")).join("\n\n");
    let text = Prose::about(game.state(), text);
    ensure!(!text.is_empty(), "it says nothing");
    let quiz = match section.heading {
        "[page]" => None,
        "[exercise]" => Some(quiz(game.state(), &mut section)?),
        other => bail!("{} is neither [page] nor [exercise]", quote(other)),
    };
    marks.extend(quiz.iter().flat_map(|it| &it.among).filter_map(|mv| game.state().spot_of(mv)));
    section.finish()?;
    Ok(Page { setup, moves, text, marks, quiz })
}

fn quiz(state: &State, section: &mut Section) -> Result<Quiz> {
    let goal = section.need("goal")?;
    let aim = match goal.as_str() {
        "win" | "win the game" => Aim::Reach(Goal::Win),
        "draw" => Aim::Reach(Goal::Draw),
        "best" => Aim::Reach(Goal::Best),
        "force a pass" => Aim::ForcePass,
        other => {
            let disks = other.strip_prefix("flip ").and_then(|it| it.parse().ok());
            Aim::Flip(disks.with_context(|| format!("{} is not a goal", quote(other)))?)
        }
    };
    let answers = moves(state, &section.need("answers")?)?;
    let among = section.take("among").map_or(Ok(Vec::new()), |it| moves(state, &it))?;
    let is_offered = among.is_empty() || answers.iter().all(|mv| among.contains(mv));
    ensure!(is_offered, "an answer is not among the moves to choose from");
    let line = state.read_moves(&section.take("line").unwrap_or_default())?;
    ensure!(line.first().is_none_or(|mv| answers.contains(mv)), "the line begins with no answer");
    let mut objections = Vec::new();
    for (name, text) in section.fields.extract_if(.., |it| it.0.starts_with("if ")) {
        for mv in moves(state, &name["if ".len()..])? {
            ensure!(!answers.contains(&mv), "{mv} is an answer, and so can't be objected to");
            objections.push((mv, Prose::about(state, &text)));
        }
    }
    let otherwise = section.take("else").map(|text| Prose::about(state, text));
    let (hint, moral) = (section.need("hint")?, section.need("then")?);
    let [hint, moral] = [hint, moral].map(|text| Prose::about(state, text));
    let is_played_out = goal == "win the game";
    Ok(Quiz { aim, answers, among, line, is_played_out, hint, moral, objections, otherwise })
}

/// Moves from one position, with commas between them.
fn moves(state: &State, text: &str) -> Result<Vec<Move>> {
    let read = |mv: &str| state.read_move(mv.trim()).map_err(|it| anyhow!("{}: {it}", quote(mv)));
    text.split(',').map(read).collect()
}

fn spots(state: &State, names: &str) -> Result<Vec<Spot>> {
    let (view, mut spots) = (state.view(), Vec::new());
    for name in names.split_whitespace() {
        let known = spots.len();
        spots.extend(view.cells().map(|it| it.0).filter(|&spot| state.square(spot) == name));
        ensure!(spots.len() > known, "{} is not on the board", quote(name));
    }
    Ok(spots)
}

impl Section<'_> {
    fn take(&mut self, name: &str) -> Option<String> {
        let index = self.fields.iter().position(|it| it.0 == name)?;
        Some(self.fields.remove(index).1)
    }

    fn need(&mut self, name: &str) -> Result<String> {
        self.take(name).with_context(|| format!("the field {} is missing", quote(name)))
    }

    fn finish(self) -> Result<()> {
        match self.fields.first() {
            Some((name, _)) => bail!("the field {} is unknown here, or is repeated", quote(name)),
            None => Ok(()),
        }
    }
}
