//! Files of which a part is no text.

use crate::outline;

const NO_TEXT: &str = "this is not text: the file is damaged here, or changes its encoding";
const GAMES: &str = "f5d6c3d3c4f4c5b3c2\r\nf5f6e6\r\n";

fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn zeros_or_another_encoding_are_one_error_among_the_games() {
    let (plain, marked) = (GAMES.as_bytes(), utf16(&format!("\u{feff}{GAMES}")));
    for bytes in [
        [plain, &utf16(GAMES)].concat(),
        [plain, &marked].concat(),
        [plain, &[0; 5000]].concat(),
        [&marked, plain].concat(),
        [&marked, "[Black \"山田 Lévy\"]\n1. F5 D6\n".as_bytes()].concat(),
    ] {
        let error = format!("line 3: game 3: {NO_TEXT}");
        assert_eq!(outline(bytes), ["f5d6c3d3c4f4c5b3c2", "f5f6e6", &error]);
    }
    let holed = outline([plain, &[0; 99], b"\n", plain].concat());
    assert!(holed.len() == 5 && holed[2].ends_with(NO_TEXT) && holed[..2] == holed[3..]);
}

#[test]
fn one_closing_zero_and_asian_words_are_text() {
    for end in ["\0", "きょうのたいきょくはとてもたのしかったです。棋譜は上の通り"]
    {
        assert_eq!(outline(format!("{GAMES}{end}")), outline(GAMES));
    }
}
