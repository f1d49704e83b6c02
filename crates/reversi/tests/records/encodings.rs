//! Files that are not UTF-8.

use encoding_rs::{BIG5, EUC_JP, EUC_KR, GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
use parlour_reversi::record::decode_file;

use crate::read;

fn games(black: &str, white: &str) -> [String; 4] {
    [
        format!("[Black \"{black}\"]\n[White \"{white}\"]\n\n1. f5 d6\n"),
        format!("black,white,moves\r\n{black},{white},f5d6\r\n"),
        format!("(;GM[Othello]PB[{black}]PW[{white}]B[f5]W[d6];)"),
        format!("f5d6\nBlack: {black}\nWhite: {white}\n"),
    ]
}

fn assert_reads_as(bytes: &[u8], text: &str) {
    assert!(read(text).iter().all(Result::is_ok), "{text}");
    assert_eq!(read(bytes), read(text), "{text}");
    assert_eq!(decode_file(bytes), text);
}

#[test]
fn names_in_an_older_encoding_read_as_in_utf8() {
    for (encoding, black, white) in [
        (SHIFT_JIS, "山田太郎", "佐藤花子"),
        // The second bytes of 能 and 江 are those of a backslash and a closing bracket.
        (SHIFT_JIS, "山田能", "江口さくら"),
        (EUC_JP, "山田太郎", "佐藤花子"),
        (GBK, "张三", "李四"),
        (BIG5, "陳大文", "王小明"),
        (EUC_KR, "홍길동", "김철수"),
        (WINDOWS_1251, "Иванов", "Петрова"),
        (WINDOWS_1252, "Þórður Müller", "José Muñoz"),
    ] {
        for text in games(black, white) {
            assert_reads_as(&encoding.encode(&text).0, &text);
        }
    }
}

#[test]
fn western_punctuation_is_not_taken_for_another_script() {
    for marks in ["\u{a0}\u{a0}\u{a0}\u{a0}", "————", "····", "••••", "«à»", "××"]
    {
        for name in ["Ann", "Müller Hämäläinen Søren Conceição"] {
            let text = format!("# {marks}\n[Black \"{name}\"]\n1.\u{a0}f5\u{a0}d6\n");
            assert_reads_as(&WINDOWS_1252.encode(&text).0, &text);
        }
    }
}

#[test]
fn utf8_stays_whole_beside_other_bytes() {
    let [japanese, ..] = games("山田太郎", "佐藤花子");
    let [western, ..] = games("Þórður Müller Hämäläinen", "José Muñoz Conceição");
    let mixed = [japanese.as_bytes(), &WINDOWS_1252.encode(&western).0].concat();
    assert_reads_as(&mixed, &format!("{japanese}{western}"));

    // The sample that the encoding is guessed from ends inside a character.
    for shift in ["#", "# ", "#  "] {
        let long = format!("{shift}{}\n", "山田太郎".repeat(50_000)).repeat(2) + &japanese;
        assert_eq!(read(&long), read(&japanese));
        assert!(decode_file(long.as_bytes()) == long);
    }
}
