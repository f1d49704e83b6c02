//! Small JSON files that several running copies may change at once.

use anyhow::{Context, Result};
use parlour_formats::own;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Store;

pub(super) trait Json: Default + Serialize + DeserializeOwned {
    const FILE: &str;
    const VERSION: u32;
}

impl Store {
    /// It is the default if there is no file, and an error if that can't be used.
    pub(super) fn json<T: Json>(&self) -> Result<T> {
        Ok(self.json_with_bytes()?.0)
    }

    /// Changes the file, and keeps what other running copies put there.
    pub(super) fn change_json<T: Json, R>(
        &self,
        change: impl Fn(&mut T) -> Result<R>,
    ) -> Result<R> {
        loop {
            let (disk, (mut value, old)) = (self.disk()?, self.json_with_bytes()?);
            let result = change(&mut value)?;
            let replaced = disk.replace(T::FILE, old.as_deref(), &own::encode(&value));
            if replaced.with_context(|| disk.describe(T::FILE))? {
                return Ok(result);
            }
        }
    }

    fn json_with_bytes<T: Json>(&self) -> Result<(T, Option<Vec<u8>>)> {
        let read = || -> Result<_> {
            let bytes = self.own.disk.as_ref().map_or(Ok(None), |disk| disk.read(T::FILE))?;
            let value = bytes.as_ref().map(|it| own::decode(it, T::VERSION)).transpose()?;
            Ok((value.unwrap_or_default(), bytes))
        };
        read().with_context(|| self.left_alone(T::FILE))
    }
}
