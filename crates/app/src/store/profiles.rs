//! Several people's stores on one disk. The first has the disk itself, and each other has a folder
//! that is named by its number, so that a name is never a path.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use parlour_games::quote;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::json::Json;
use super::nested::Nested;
use super::{Disk, Own, Store};
use crate::screen::safe;

/// The folder of the others' folders, and the file of all the names.
pub const PROFILES: &str = "profiles";
pub const ROLL: &str = "profiles.json";
pub(super) const FIRST: u32 = 1;
const UNNAMED: &str = "Me";
const LONGEST_NAME: usize = 40;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Profile {
    pub number: u32,
    pub name: String,
    /// Its files stay, and it comes back when its name is next used.
    #[serde(default, rename = "removed", skip_serializing_if = "std::ops::Not::not")]
    is_removed: bool,
}

#[derive(Serialize, Deserialize)]
struct Roll {
    version: u32,
    /// The number of the one that was last chosen in a menu.
    chosen: u32,
    profiles: Vec<Profile>,
}

/// The profiles that this run has used.
pub(super) struct Household {
    used: Mutex<BTreeMap<u32, Arc<Own>>>,
    /// Once it is known, a choice in another running copy doesn't change it.
    current: Mutex<Option<u32>>,
}

impl Json for Roll {
    const FILE: &str = ROLL;
    const VERSION: u32 = 1;
}

impl Default for Roll {
    fn default() -> Self {
        let first = Profile { number: FIRST, name: UNNAMED.into(), is_removed: false };
        Self { version: Self::VERSION, chosen: FIRST, profiles: vec![first] }
    }
}

impl Roll {
    /// Capitals make no other name, but accents do.
    fn named(&mut self, name: &str) -> Option<&mut Profile> {
        self.profiles.iter_mut().find(|it| it.name.to_lowercase() == name.to_lowercase())
    }

    fn numbered(&mut self, number: u32) -> Result<&mut Profile> {
        self.profiles.iter_mut().find(|it| it.number == number).context("that profile has gone")
    }
}

impl Household {
    pub(super) fn of(first: &Arc<Own>) -> Self {
        Self { used: Mutex::new([(FIRST, first.clone())].into()), current: Mutex::default() }
    }
}

impl Store {
    /// There is always the first.
    pub fn profiles(&self) -> Result<Vec<Profile>> {
        Ok(self.first().json::<Roll>()?.profiles.into_iter().filter(|it| !it.is_removed).collect())
    }

    /// Whose this store is, if there are several people.
    pub fn owner(&self) -> Option<String> {
        let all = self.profiles().ok().filter(|it| it.len() > 1)?;
        all.into_iter().find(|it| self.is_of(it)).map(|it| safe(&it.name))
    }

    /// Its profile's name, unless nobody here has ever had one.
    pub fn given_name(&self) -> Option<String> {
        let own = self.profiles().ok()?.into_iter().find(|it| self.is_of(it))?;
        Some(own.name).filter(|name| name != UNNAMED || self.owner().is_some())
    }

    pub fn is_of(&self, profile: &Profile) -> bool {
        self.own.number == profile.number
    }

    pub fn profile(&self, name: &str) -> Result<Option<Profile>> {
        let mut roll: Roll = self.first().json()?;
        Ok(roll.named(&plain(name)?).filter(|it| !it.is_removed).cloned())
    }

    /// The store of the profile with a name, and if that had to be added, a sentence that says so.
    pub fn of_name(&self, name: &str) -> Result<(Self, Option<String>)> {
        let (profile, news) = match self.profile(name)? {
            Some(profile) => (profile, None),
            None => self.add_profile(name).map(|(profile, news)| (profile, Some(news)))?,
        };
        Ok((self.of(profile.number), news))
    }

    pub fn first(&self) -> Self {
        self.of(FIRST)
    }

    /// The store of the profile with this number.
    pub fn of(&self, number: u32) -> Self {
        let mut used = lock(&self.household.used);
        let (first, folder) = (used[&FIRST].disk.clone(), folder(number));
        let own = used.entry(number).or_insert_with(|| {
            let within = |outer: Arc<dyn Disk>| {
                outer.within(&folder).unwrap_or_else(|| Arc::new(Nested { outer, folder }))
            };
            Arc::new(Own { number, disk: first.map(within), ..Own::default() })
        });
        Self { own: own.clone(), ..self.clone() }
    }

    /// The store of whoever is playing: the one that this run was given, or else the last chosen.
    pub fn current(&self) -> Self {
        // A roll that can't be read is named by whatever lists the profiles.
        let last = || self.first().json::<Roll>().map_or(FIRST, |it| it.chosen);
        let number = *lock(&self.household.current).get_or_insert_with(last);
        self.of(number)
    }

    /// Makes this the [current](Self::current) store for the rest of this run.
    pub fn make_current(&self) {
        *lock(&self.household.current) = Some(self.own.number);
    }

    /// The same, and for later runs too.
    pub fn choose(&self) -> Result<()> {
        self.make_current();
        self.change_roll(|roll| {
            roll.chosen = self.own.number;
            Ok(())
        })
    }

    /// Adds a profile, or brings back one that was removed. It returns a sentence that says which.
    pub fn add_profile(&self, name: &str) -> Result<(Profile, String)> {
        let (name, first) = (plain(name)?, self.first());
        let disk = first.disk()?;
        self.change_roll(|roll| {
            if let Some(it) = roll.named(&name) {
                ensure!(it.is_removed, "there is a profile {} already", quote(&it.name));
                it.is_removed = false;
                return Ok((
                    it.clone(),
                    format!("The profile {} is back, with all that it had.", quote(&it.name)),
                ));
            }
            // A folder may have outlived its roll, and is then someone else's.
            let is_free = |&number: &u32| {
                roll.profiles.iter().all(|it| it.number != number) && !disk.has(&folder(number))
            };
            let number = (FIRST + 1..).find(is_free).expect("some number is free");
            let profile = Profile { number, name: name.clone(), is_removed: false };
            roll.profiles.push(profile.clone());
            Ok((profile, format!("Added the profile {}.", quote(&name))))
        })
    }

    pub fn rename_profile(&self, profile: &Profile, name: &str) -> Result<()> {
        let name = plain(name)?;
        self.change_roll(|roll| {
            if let Some(other) = roll.named(&name).filter(|it| it.number != profile.number) {
                let which = if other.is_removed { "a removed" } else { "another" };
                bail!("{} is the name of {which} profile", quote(&other.name));
            }
            roll.numbered(profile.number).map(|it| it.name = name.clone())
        })
    }

    /// It returns a sentence that says how to undo it.
    pub fn remove_profile(&self, profile: &Profile) -> Result<String> {
        ensure!(profile.number != FIRST, "the first profile can't be removed, only renamed");
        self.change_roll(|roll| {
            roll.chosen = if roll.chosen == profile.number { FIRST } else { roll.chosen };
            roll.numbered(profile.number).map(|it| it.is_removed = true)
        })?;
        Ok(format!(
            "Removed {}. Add that name again to bring back all that it had.",
            quote(&profile.name)
        ))
    }

    /// The stores that this run has used.
    pub(super) fn used(&self) -> Vec<Self> {
        lock(&self.household.used)
            .values()
            .map(|own| Self { own: own.clone(), ..self.clone() })
            .collect()
    }

    fn change_roll<R>(&self, change: impl Fn(&mut Roll) -> Result<R>) -> Result<R> {
        self.first().change_json(change)
    }
}

fn folder(number: u32) -> String {
    format!("{PROFILES}/{number}")
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A name as it is kept, however it was typed.
fn plain(typed: &str) -> Result<String> {
    let name: String = typed.split_whitespace().join(" ").nfc().collect();
    ensure!(!name.is_empty(), "a profile's name can't be empty");
    let is_short = name.chars().count() <= LONGEST_NAME;
    ensure!(
        is_short,
        "the name {} is too long: the limit is {LONGEST_NAME} characters",
        quote(typed)
    );
    ensure!(safe(&name) == name, "the name {} has a character that can't be shown", quote(typed));
    Ok(name)
}
