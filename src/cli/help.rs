//! What `games --help` says. Clap lists commands under one heading, so the groups are made here.

use clap::Command;

pub const EXAMPLES: &str = "\
Examples:
  games                               choose from the menu
  games reversi --level 5             play Black against level 5
  games learn reversi                 learn Reversi from its rules up
  games tui                           play in full screen
  games web                           play in a browser
  games review                        see where your last game went wrong
  games nim --help                    see the options of one command

Environment:
  GAMES_HOME   the folder for saves and settings
  NO_COLOR     turns colour off

Exit status: 0 fine, 1 bad input or a failure, 2 wrong usage.";

/// The first command of each group, and the group's heading.
const GROUPS: [(&str, &str); 6] = [
    ("nim", "Play"),
    ("today", "Learn"),
    ("review", "Your games"),
    ("library", "Study Reversi"),
    ("analyze", "Use the engines"),
    ("completions", "Set up your shell"),
];

/// The width of the column of names, and of the words beside it.
const NAMES: usize = 13;
const WORDS: usize = 64;

pub fn in_groups(cli: Command) -> Command {
    let (header, literal) = (*cli.get_styles().get_header(), *cli.get_styles().get_literal());
    let mut list = String::new();
    for command in cli.get_subcommands() {
        let name = command.get_name();
        if let Some((_, heading)) = GROUPS.iter().find(|group| group.0 == name) {
            list += &format!("\n{header}{heading}:{header:#}\n");
        }
        let about = command.get_about().map(ToString::to_string).unwrap_or_default();
        let about = textwrap::wrap(&about, WORDS).join(&format!("\n  {:NAMES$}", ""));
        list += &format!("  {literal}{name:NAMES$}{literal:#}{about}\n");
    }
    cli.help_template(format!(
        "{{about}}\n\n{{usage-heading}} {{usage}}\n{list}\n\
         {header}Options:{header:#}\n{{options}}{{after-help}}"
    ))
}
