//! How a file's text is encoded. Nothing is guessed, since a wrong guess garbles names silently.

use std::str::FromStr;

use memchr::memmem;
use parlour_games::quote;

use crate::error::{Choice, Fault};
use crate::strings::{head, known};

/// An encoding of text. It is read from any of its WHATWG labels, such as `windows-1252`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(pub(crate) &'static encoding_rs::Encoding);

impl Encoding {
    /// The labels to offer a person, each with what it is for.
    pub const COMMON: [(&str, &str); 13] = [
        ("windows-1252", "Western European"),
        ("windows-1250", "Central European"),
        ("iso-8859-2", "Central European, from Unix"),
        ("windows-1251", "Cyrillic"),
        ("windows-1253", "Greek"),
        ("windows-1254", "Turkish"),
        ("windows-874", "Thai"),
        ("shift_jis", "Japanese"),
        ("euc-jp", "Japanese, from Unix"),
        ("gbk", "Simplified Chinese"),
        ("big5", "Traditional Chinese"),
        ("euc-kr", "Korean"),
        ("utf-16le", "UTF-16 without a byte order mark"),
    ];

    /// What text is in, unless something says otherwise.
    pub const UTF_8: Self = Self(encoding_rs::UTF_8);

    /// The first words of a file that aren't plain ASCII, as they read in this encoding, if it fits.
    pub fn sample(self, bytes: &[u8]) -> Option<String> {
        let text = self.0.decode_without_bom_handling_and_without_replacement(bytes)?;
        let words = text.split(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric());
        let telling: Vec<_> = words.filter(|word| !word.is_ascii()).take(4).collect();
        let sample = if telling.is_empty() { head(&text, 100).into() } else { telling.join(" ") };
        known(&sample)
    }

    pub(crate) fn marked(head: &[u8]) -> Option<Self> {
        encoding_rs::Encoding::for_bom(head).map(|(encoding, _)| Self(encoding))
    }

    /// What SGF's `CA` says at the start of a file.
    pub(crate) fn declared(head: &[u8]) -> Option<Self> {
        let (before, game) = head.split_at(
            memchr::memchr_iter(b'(', head)
                .find(|&at| head[at + 1..].trim_ascii_start().starts_with(b";"))?,
        );
        // In another format's tag or comment, it is only text.
        let line = before.rsplit(|byte| b"\r\n".contains(byte)).next()?;
        line.iter().all(|byte| !b"\"{,".contains(byte)).then_some(())?;
        let at = memmem::find_iter(game, "CA[").find(|&at| b";] \t\r\n".contains(&game[at - 1]))?;
        Self::labelled(game[at + 3..].split(|&byte| byte == b']').next()?)
    }

    /// A label that could be read as ASCII can't be right in saying UTF-16.
    pub(crate) fn labelled(label: &[u8]) -> Option<Self> {
        encoding_rs::Encoding::for_label_no_replacement(label).map(|it| Self(it.output_encoding()))
    }

    /// The fault of bytes that don't fit it.
    pub(crate) fn misfit(self, line: usize) -> Fault {
        let example = if self.0 == encoding_rs::WINDOWS_1252 { "utf-8" } else { "windows-1252" };
        let advice = format!("name the file's encoding, as in --encoding {example}");
        Fault::new(format!("line {line} is not valid {}: {advice}", self.0.name()))
            .for_want_of(Choice::Encoding)
    }
}

impl FromStr for Encoding {
    type Err = String;

    fn from_str(label: &str) -> Result<Self, String> {
        let known = "such as utf-8, windows-1252 or shift_jis";
        let unknown = || format!("{} is not the name of an encoding, {known}", quote(label));
        // Windows and Python know these by their numbers, and WHATWG doesn't.
        let name = match label.to_ascii_lowercase().as_str() {
            "cp874" => "windows-874",
            "cp932" => "shift_jis",
            "cp936" => "gbk",
            "cp949" => "euc-kr",
            "cp950" => "big5",
            _ => label,
        };
        let encoding = encoding_rs::Encoding::for_label_no_replacement(name.as_bytes());
        encoding.map(Self).ok_or_else(unknown)
    }
}
