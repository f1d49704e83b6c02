//! `games learn`: take a lesson, or list them.

use anyhow::Result;
use parlour_app::activity::Activity;
use parlour_app::lessons;
use parlour_app::lessons::{Class, Contents, Courses, Finished, Lesson, Origin};
use parlour_app::screen::plural;
use parlour_games::{GAMES, Kind, quote};
use serde_json::{Map, Value, json};

use crate::console::Console;
use crate::host::Host;
use crate::options::{GameParser, Usage};
use crate::output::{json_moves, print, table, warn};

const EXAMPLES: &str = "\
Examples:
  games learn                    go on with your course, or choose one
  games learn reversi            the next lesson of Reversi
  games learn nim nim-sum        one lesson, by its name or number
  games learn connect4 --list";

/// Learn a game from its rules up, in short lessons with exercises
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The game [default: that of your last lesson]
    #[arg(value_parser = GameParser)]
    game: Option<&'static Kind>,

    /// The lesson's name or number, as --list gives them [default: the next one]
    lesson: Option<String>,

    /// List the lessons, and which of them you have finished
    #[arg(long)]
    list: bool,

    /// List them as one JSON object a lesson, with its exercises
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<()> {
    let named = args.game.zip(args.lesson.as_deref()).map(|(game, name)| find(game, name));
    let named = named.transpose()?;
    // Lessons can be taken even if what was finished can't be read.
    let finished = crate::host::store().lessons().map_err(warn).unwrap_or_default();
    if args.list || args.json {
        return list(&args, named, &finished);
    }
    let last = finished.0.last().map(|it| it.game).filter(|game| finished.next(game).is_some());
    let game = args.game.or(last);
    let mut console = Console::stdio();
    let activity: Box<dyn Activity> = match (named.or_else(|| finished.next(game?)), game) {
        (Some(lesson), _) => {
            let (number, all) = (lesson.number(), Lesson::course(lesson.game).len());
            let help = "Type lessons to choose another, or quit to stop.";
            console.say(format_args!("{}, lesson {number} of {all}. {help}", lesson.game.name))?;
            Box::new(Class::open(lesson, Origin::Command))
        }
        (None, Some(game)) => Box::new(Contents::new(game)),
        (None, None) => Box::new(Courses::default()),
    };
    console.converse(&Host::default(), activity).map(drop)
}

fn find(game: &Kind, name: &str) -> Result<&'static Lesson, Usage> {
    Lesson::named(game, name).ok_or_else(|| {
        let (name, list) = (quote(name), format!("games learn {} --list", game.id));
        Usage(format!("{} has no lesson {name}: {list} shows those that it has", game.name))
    })
}

fn list(args: &Args, named: Option<&Lesson>, finished: &Finished) -> Result<()> {
    let mut parts = Vec::new();
    for &game in GAMES.iter().filter(|&&game| args.game.is_none_or(|it| it == game)) {
        let mut rows = lessons::rows(game, finished);
        let all = plural(rows.len(), "lesson");
        rows.retain(|(lesson, _)| named.is_none_or(|it| it == *lesson));
        if args.json {
            rows.iter().try_for_each(|(it, _)| print(to_json(it, finished.has(it))))?;
        }
        let cells = |(it, standing): (&Lesson, &str)| {
            vec![format!("{:>3}", it.number()), it.id.into(), it.title.clone(), standing.into()]
        };
        let lines = table(&rows.into_iter().map(cells).collect::<Vec<_>>()).join("\n");
        parts.push(format!("{}: {} of {all} finished\n{lines}", game.name, finished.count(game)));
    }
    if args.json { Ok(()) } else { print(parts.join("\n\n")) }
}

fn to_json(lesson: &Lesson, is_finished: bool) -> Value {
    let exercises = lesson.quizzes().map(|(page, quiz)| {
        let position = Some(page.game().state().position()).filter(|it| !it.is_empty());
        let mut object = json!({
            "position": position.as_deref().unwrap_or("start"),
            "answers": json_moves(&quiz.answers),
            "exact": quiz.aim.is_exact(),
            "question": &*page.text,
        });
        let options = page.setup.options().map(|(name, value)| (name.into(), value.into()));
        let options: Map<_, _> = options.collect();
        if !options.is_empty() {
            object["options"] = options.into();
        }
        object
    });
    json!({
        "game": lesson.game.id,
        "lesson": lesson.id,
        "number": lesson.number(),
        "title": lesson.title,
        "finished": is_finished,
        "exercises": exercises.collect::<Value>(),
    })
}
