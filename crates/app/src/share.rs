//! A game as an address that holds it, so that a link needs no server.
//!
//! It is PGN, packed by zlib and written in base64 for URLs. The checksum tells of a link that was
//! cut short or changed.

use std::io::Read;

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use flate2::Compression;
use flate2::read::{ZlibDecoder, ZlibEncoder};
use parlour_formats::Format;
use parlour_games::Game;

pub const PREFIX: &str = "/shared/";
/// The most characters after the prefix. Some programs that pass links on take no more.
const LONGEST: usize = 8000;
/// The most bytes that they may stand for.
const LONGEST_TEXT: u64 = 1 << 20;

/// The address of a game, unless it would be too long.
pub fn address(game: &Game) -> Option<String> {
    let (text, mut packed) = (Format::Pgn.write(game).ok()?, Vec::new());
    ZlibEncoder::new(text.as_bytes(), Compression::best()).read_to_end(&mut packed).ok()?;
    let code = BASE64_URL_SAFE_NO_PAD.encode(packed);
    (code.len() <= LONGEST && text.len() as u64 <= LONGEST_TEXT).then(|| format!("{PREFIX}{code}"))
}

/// A link is often the last word of a sentence.
pub fn without_punctuation(link: &str) -> &str {
    link.trim_end_matches(|it: char| ".,;:!?)>\"'".contains(it))
}

/// The record of a text that is a whole link, if it is one.
pub fn record_of_link(text: &[u8]) -> Option<Result<String>> {
    let link = str::from_utf8(text).ok()?.trim();
    let is_link = link.starts_with("http") && !link.contains(char::is_whitespace);
    is_link.then(|| link.rsplit_once(PREFIX))?.map(|it| record(it.1))
}

/// The record in what follows the prefix.
pub fn record(code: &str) -> Result<String> {
    let code = without_punctuation(code);
    ensure!(code.len() <= LONGEST, "this link is too long: the limit is {LONGEST} characters");
    let unpack = || {
        let (packed, mut text) = (BASE64_URL_SAFE_NO_PAD.decode(code).ok()?, String::new());
        let mut unpacker = ZlibDecoder::new(&*packed).take(LONGEST_TEXT + 1);
        let length = unpacker.read_to_string(&mut text).ok()?;
        (1..=LONGEST_TEXT).contains(&(length as u64)).then_some(text)
    };
    unpack().context("this link was cut short or changed, so ask for it again")
}

#[cfg(test)]
mod tests {
    use parlour_games::GAMES;

    use super::*;
    use crate::testing::{Bench, random_study};

    #[test]
    fn a_link_holds_its_whole_game_and_no_part_of_one_passes_for_it() {
        for (kind, seed) in GAMES.iter().flat_map(|&kind| [(kind, 1), (kind, 2)]) {
            let game = random_study(kind, seed);
            let address = address(&game).unwrap();
            let code = &address[PREFIX.len()..];
            let text = record(&format!("{code}).")).unwrap();
            assert_eq!(text, Format::Pgn.write(&game).unwrap());
            assert!((0..code.len()).all(|end| record(&code[..end]).is_err()), "{code}");

            let mut bench = Bench::new();
            bench.session.go(crate::activity::Link { address, game: None });
            assert_eq!(Format::Pgn.write(&bench.view().board.unwrap().game).unwrap(), text);
        }
    }

    /// People keep links, so this one must open in every release.
    #[test]
    fn a_link_of_the_first_site_opens_when_it_is_pasted() {
        let link = "http://localhost/games/#/shared/eNqLdspJTM5WUHLMy1OK5YoOz8gsSVVQcsoHcYJSi0tzShSUDHQNQdyQ1KLczLzEksz8PAWlotTizHQIByjHZainkGaqkGKmYKSnkGyskGKsYAxkmCgAtQIAzdwcMA";
        let mut bench = Bench::new();
        let game = bench.go("/board").say(&format!("paste {link}")).view().board.unwrap().game;
        assert_eq!(
            game.main_line().heading(),
            "Reversi: Black (Ann) v White (Bo)\nWhite won by resignation, 6 - 3. Opening: Tiger."
        );
    }
}
