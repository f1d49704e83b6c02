//! Several people on one device: who is playing, and how each is getting on.

mod standing;
#[cfg(test)]
mod tests;

pub use self::standing::Standing;
use crate::activity::{Activity, Chooser, Command, Context, Effect, Entry, Feature, opened};
use crate::screen::Argument::Needed;
use crate::screen::{Block, Card, Item, Role, Verb, View};
use crate::store::{Profile, Tables};

pub const FEATURE: Feature = Feature {
    entries: &[Entry {
        key: 'i',
        word: "profiles",
        label: "Profiles",
        about: "Share this device, with each person's games and progress kept apart.",
        group: "Your games",
    }],
    tables: Tables::NONE,
    open: |link, _| {
        if link.parts() == ["profiles"] { opened(Profiles::default()) } else { Ok(None) }
    },
};

const ADD: Verb = Verb::new(&["add"], "add a profile with this name")
    .key('a')
    .label("add a person")
    .takes(Needed("NAME"))
    .role(Role::Primary);
const RENAME: Verb = Verb::new(&["name", "rename"], "give the chosen profile another name")
    .key('n')
    .label("rename")
    .takes(Needed("NAME"))
    .role(Role::AboutChoice);
const REMOVE: Verb = Verb::new(&["delete", "remove"], "take the chosen profile off this list")
    .key('d')
    .label("remove")
    .asks("Remove {}? Adding that name again brings back all that it had.")
    .role(Role::AboutChoice);

#[derive(Default)]
struct Profiles {
    people: Chooser<Standing>,
    /// The name of the one that is in use.
    owner: String,
}

impl Profiles {
    fn load(&mut self, cx: &mut Context) {
        let all = Standing::all(&cx.store.clone(), |error| cx.problem(error));
        self.people.refill(cx.ok(all).unwrap_or_default(), item);
        self.people.choose(|it| cx.store.is_of(&it.profile));
        self.owner = self.people.chosen().map(|it| it.cells()[0].clone()).unwrap_or_default();
    }

    fn act(verb: Verb, name: &str, chosen: &Profile, cx: &mut Context) {
        let news = match verb {
            ADD => cx.store.add_profile(name).map(|it| it.1 + " Pick it to play as them."),
            RENAME => cx.store.rename_profile(chosen, name).map(|()| "Renamed.".into()),
            _ => cx.store.remove_profile(chosen),
        };
        if verb == REMOVE && news.is_ok() && cx.store.is_of(chosen) {
            let first = cx.store.first();
            first.make_current();
            cx.push(Effect::Become(first));
        }
        news.map(|it| cx.note(it)).unwrap_or_else(|error| cx.problem(error));
    }
}

fn item(standing: &Standing) -> Item {
    let cells = standing.cells();
    let facts = Standing::COLUMNS.iter().zip(&cells).skip(1).filter(|it| !it.1.is_empty());
    let note =
        facts.map(|(name, value)| format!("{name}: {value}")).collect::<Vec<_>>().join(" · ");
    let card = Card { title: cells[0].clone(), note, ..Card::default() };
    Item::new(cells, "").with(card)
}

impl Activity for Profiles {
    fn view(&self) -> View {
        let advice = match self.people.entries().len() {
            ..=1 => "Each person who is added has their own games, lessons and ratings.".into(),
            _ => format!("You are playing as {}. Pick another name to change that.", self.owner),
        };
        let name = self.people.chosen().map_or("", |it| &it.profile.name);
        View {
            prompt: "A number, add NAME, or Enter to go back".into(),
            offers: vec![ADD.open(), RENAME.open().editing(name), REMOVE.open()],
            ..View::page(
                &["Profiles"],
                [Block::text(advice), self.people.block(&Standing::COLUMNS)],
            )
        }
    }

    fn obey(&mut self, command: Command, cx: &mut Context) {
        if let Some(it) = self.people.follow(&command) {
            let store = cx.store.of(it.profile.number);
            cx.ok(store.choose());
            return cx.push(Effect::Become(store));
        }
        match (command, self.people.chosen()) {
            (Command::Do(verb, name), Some(it)) => Self::act(verb, &name, &it.profile, cx),
            (Command::Enter, _) => {}
            _ => return,
        }
        self.load(cx);
    }
}
