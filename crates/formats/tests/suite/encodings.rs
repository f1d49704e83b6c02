//! Files that are not UTF-8.

use encoding_rs::{BIG5, EUC_JP, EUC_KR, GBK, ISO_8859_2, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
use parlour_formats::{Choice, Encoding};

use crate::*;

const NAMES: [(&encoding_rs::Encoding, &str, &str); 9] = [
    (SHIFT_JIS, "山田太郎", "佐藤花子"),
    // The second bytes of 能 and 江 are those of a backslash and a closing bracket.
    (SHIFT_JIS, "山田能", "江口さくら"),
    (EUC_JP, "山田太郎", "佐藤花子"),
    (GBK, "张三", "李四"),
    (BIG5, "陳大文", "王小明"),
    (EUC_KR, "홍길동", "김철수"),
    (WINDOWS_1251, "Иванов", "Петрова"),
    (WINDOWS_1252, "Þórður Müller", "José Muñoz"),
    (ISO_8859_2, "Łódź", "Plzeň"),
];

fn games(black: &str, white: &str) -> [String; 6] {
    [
        format!("[Event \"\"]\n[Black \"{black}\"]\n[White \"{white}\"]\n\n1. f5 d6\n"),
        format!("black,white,moves\r\n{black},{white},f5d6\r\n"),
        format!("\n(;GM[Othello]PB[{black}]PW[{white}]B[f5]W[d6];)"),
        format!("f5d6\nBlack: {black}\nWhite: {white}\n"),
        format!("{{\"moves\": \"f5d6\",\n\"black\": \"{black}\", \"white\": \"{white}\"}}"),
        format!("[Variant \"connect4\"]\n[First \"{black}\"]\n[Second \"{white}\"]\n\n1. 4 4 *"),
    ]
}

fn named(label: &str) -> Options {
    Options { encoding: Some(label.parse().unwrap()), ..Options::default() }
}

fn assert_names(games: &[Result<Game, String>], names: [&str; 2]) {
    let [Ok(game)] = games else { panic!("{games:?}") };
    assert_eq!(game.tags.names, names.map(|it| Some(it.into())));
}

#[test]
fn an_encoding_is_named_and_never_guessed() {
    for (encoding, black, white) in NAMES {
        for text in games(black, white) {
            let bytes = encoding.encode(&text).0;
            assert_names(&read_with(&bytes, &named(encoding.name())), [black, white]);
            let found: Vec<_> = Reader::new(&*bytes, &Options::default()).unwrap().collect();
            let [Err(error)] = &found[..] else { panic!("{text} gives {found:?}") };
            assert_eq!(error.choice(), Some(Choice::Encoding));
            let said = error.to_string();
            assert!(said.starts_with("line 2 ") && said.contains("--encoding"), "{said}");
        }
    }
}

#[test]
fn sgf_says_its_own_encoding_before_or_after_its_names() {
    for (encoding, black, white) in NAMES {
        let (names, label) = (format!("PB[{black}]PW[{white}]"), encoding.name());
        for root in [format!("CA[{label}]{names}"), format!("\n{names}\nCA[{label}]")] {
            let text = format!("(;GM[2]{root};B[f5])");
            assert_names(&read(encoding.encode(&text).0), [black, white]);
            // A byte order mark or a person knows better.
            assert_names(&read(format!("\u{feff}{text}")), [black, white]);
            assert_names(&read_with(&text, &named("utf-8")), [black, white]);
        }
    }
}

#[test]
fn a_later_game_in_another_encoding_is_not_garbled() {
    let file = b"(;GM[2]CA[latin1]PB[\xe9];B[f5])\n(;GM[2]CA[latin2]PB[\xa3];B[d3])";
    let games = outline(file);
    assert!(games[0] == "f5" && games[1].contains("it is in ISO-8859-2"), "{games:?}");
}

#[test]
fn utf16_needs_its_mark_or_its_name() {
    for (bytes, label) in
        [(u16::to_le_bytes as fn(u16) -> [u8; 2], "utf-16le"), (u16::to_be_bytes, "utf-16be")]
    {
        for text in games("Łódź", "山田") {
            let encode = |text: &str| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
            assert_names(
                &read_with(encode(&format!("\u{feff}{text}")), &named("gbk")),
                ["Łódź", "山田"],
            );
            assert_names(&read_with(encode(&text), &named(label)), ["Łódź", "山田"]);
            let error = Reader::new(&*encode(&text), &reversi()).err().unwrap();
            assert_eq!(error.choice(), Some(Choice::Encoding));
        }
    }
}

#[test]
fn the_games_before_bytes_that_dont_fit_are_read_wherever_a_chunk_ends() {
    for shift in 0..3 {
        let game = "{\"moves\":\"f5\",\"black\":\"山田太郎山田太郎山田太郎\"}\n";
        let file = [" ".repeat(shift).as_bytes(), game.repeat(30_000).as_bytes(), b"\xff"].concat();
        let games = outline(file);
        assert_eq!(games.len(), 30_001);
        assert!(
            games[29_999] == "f5" && games[30_000].starts_with("line 30001 is not valid UTF-8")
        );
    }
}

#[test]
fn every_encoding_on_offer_has_a_label() {
    assert!(Encoding::COMMON.iter().all(|it| it.0.parse::<Encoding>().is_ok()));
    assert!("klingon".parse::<Encoding>().unwrap_err().contains("\"klingon\""));
}

#[test]
fn a_code_page_of_windows_may_be_named_by_its_number() {
    assert_eq!("CP932".parse::<parlour_formats::Encoding>().unwrap(), "shift_jis".parse().unwrap());
}
