//! Dates as they are read, and as PGN and SGF write them.

use parlour_formats::Date;

use crate::*;

#[test]
fn pgn_and_sgf_have_a_date_in_their_own_forms_and_lose_none_of_it() {
    for (written, in_pgn, is_all) in [
        ("2024-03-15", "2024.03.15", true),
        ("2024.03.15", "2024.03.15", true),
        ("2024/3/15", "2024.03.15", true),
        ("20240315", "2024.03.15", true),
        ("15/03/2024", "2024.03.15", true),
        ("3/15/2024", "2024.03.15", true),
        ("5.3.2024", "2024.03.05", true),
        ("15 March 2024", "2024.03.15", true),
        ("March 15th, 2024", "2024.03.15", true),
        ("5 SEPT 2024", "2024.09.05", true),
        ("Marathon 2024", "2024.??.??", false),
        ("15Mar2024", "2024.03.15", true),
        ("2024年3月15日", "2024.03.15", true),
        ("２０２４年３月５日", "2024.03.05", true),
        ("2024년 3월 15일", "2024.03.15", true),
        ("2024年", "2024.??.??", true),
        ("2024г.", "2024.??.??", true),
        ("2024年春", "2024.??.??", false),
        ("3 мая 2024", "2024.??.??", false),
        ("45366", "2024.03.15", true),
        ("45,366", "2024.03.15", true),
        ("March 2024", "2024.03.??", true),
        ("2024.03.??", "2024.03.??", true),
        ("2024", "2024.??.??", true),
        ("2,024", "2024.??.??", true),
        ("15/03/24", "2024.03.15", false),
        ("15-Mar-24", "2024.03.15", false),
        ("15/03/98", "1998.03.15", false),
        ("45366.5", "2024.03.15", false),
        ("1/12/2024", "2024.??.??", false),
        ("2024-02-31", "2024.??.??", false),
        ("Spring 2024", "2024.??.??", false),
        ("2024-03-15T09:30:00Z", "2024.03.15", false),
        ("2003.12.15_12:33:18.MST", "2003.12.15", false),
        ("1071491598", "2003.12.15", false),
    ] {
        let mut game = "f5".one_game().unwrap();
        game.tags.date = Some(written.into());
        let in_sgf = in_pgn.replace(".??", "").replace('.', "-");
        for (format, form) in
            [(Format::Pgn, format!("[Date \"{in_pgn}\"]")), (Format::Sgf, format!("DT[{in_sgf}]"))]
        {
            let text = format.write(&game).unwrap();
            assert!(text.contains(&form), "{written} gives {text}");
            let again = text.one_game().unwrap().tags.date.unwrap();
            assert_eq!(Date::read(&again), Date::read(written), "{text}");
            assert!(
                is_all != text.contains("WrittenDate") && (is_all || again == written),
                "{text}"
            );
        }
    }
}

#[test]
fn words_without_a_year_are_kept_as_they_are() {
    for written in ["????.12.15", "last Tuesday", "24年3月15日", "12"] {
        let game = format!("[Date \"{written}\"]\nf5").one_game().unwrap();
        assert_eq!(Date::read(written), None);
        for format in [Format::Pgn, Format::Sgf] {
            assert_eq!(format.write(&game).unwrap().one_game().unwrap(), game);
        }
    }
}
