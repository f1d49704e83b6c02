//! CSV, TSV and other tables.

use crate::*;

#[test]
fn a_row_may_be_a_game_a_move_or_a_pair() {
    let games: &[&str] = &["f5d6c3", "d3c5"];
    assert_outlines(
        &[
            "Moves\nf5d6c3\nd3c5",
            "id\ttranscript\tnote\nC4\tf5d6c3\tD3\nE6\td3c5\t3",
            "Club games\n\nsep=;\nBlack;White;Moves;\nA;B;f5d6c3;\n;;;\nC;D;d3c5;\n\nThanks; Ann",
            "moves,black,note\n\"f5, d6, c3\",\"Li, Wei\",\"c4 e3\nwas \"\"new\"\"\"\nd3c5,B,",
            "black,moves\nLi, Wei,f5d6c3\nB,d3c5",
            "moves,kifu\n3,f5d6c3\n2,https://example.org/#d3c5",
            "| moves | round |\n|---|---|\n| f5d6c3 | B2 |\n| d3c5 | A1 |",
            "f5d6c3,4\nd3c5,2",
            "f5d6c3,Ann,B2\nd3c5,Bea,A1",
            "Partie,Züge\nA1,f5d6c3\nA2,d3c5",
            "game,move,best\n7,f5,d3\n7,d6,f6\n7,c3,c5\n8,d3,f5\n8,c5,c3",
            "move,player,square\n1,A,f5\n2,B,d6\n3,A,c3\n1,A,d3\n2,B,c5",
            "no,black,white\n1,f5,d6\n2,c3,\n1,d3,c5",
            "1,Ann,f5\n2,Bea,d6\n3,Ann,c3\n1,Ann,d3\n2,Bea,c5",
            "black,white,moves\nAnn,Bea,f5,d6,c3\nAnn,Bea,d3,c5",
            "round,moves\nA1,f5d6c3\n(;GM[Othello]B[d3]W[c5];)",
        ]
        .map(|text| (text, games)),
    );
}

#[test]
fn a_bad_row_is_named_and_the_rest_is_read() {
    assert_outlines(&[
        ("black,moves\nA,5fd6\nB,d3c5", &["error: line 2: game 1: move 1: \"5fd6\"", "d3c5"]),
        ("black,moves\nA,forfeit\nB,d3c5", &["error: \"forfeit\"", "d3c5"]),
        ("black,moves\n\"A,f5d6\nB,d3c5", &["error: a quote is never closed", "d3c5"]),
        ("moves,black\nf5d6,3,A\nd3c5,B", &["error: 3 cells, not 2", "d3c5"]),
        ("no,player,move\n1,A,f5\n2,B,6d\n3,A,c3", &["error: line 3: game 1: move 2: \"6d\""]),
    ]);
}

#[test]
fn a_name_stays_text_in_a_spreadsheet_and_reads_back() {
    let mut record = "f5d6".one_game().unwrap();
    for (name, cell) in [
        ("=1+1", "'=1+1"),
        ("@x", "'@x"),
        ("-A", "'-A"),
        ("007", "'007"),
        ("'=1", "''=1"),
        ("'t Hart", "'t Hart"),
        ("Li, \"W\"", "\"Li, \"\"W\"\"\""),
        ("f5d6c3d3c4", "f5d6c3d3c4"),
    ] {
        record.tags.names[0] = Some(name.into());
        assert_eq!(Format::Csv.write(&record).unwrap(), format!("f5d6,3,3,false,,0,,{cell},,,,"));
        assert_reads_back(std::slice::from_ref(&record), Format::Csv);
    }
    record.tags.date = Some("=A1".into());
    assert_eq!(read(write(std::slice::from_ref(&record), Format::Csv)), [Ok(record)]);
}

#[test]
fn text_with_a_comma_needs_no_quotes() {
    let game = |row| read(format!("moves,black,white,result,date,notes\n{row}")).remove(0).unwrap();
    for (loose, clean) in [
        ("f5d6,Li, Wei,Smith, Bea,0-1,2024,x", r#"f5d6,"Li, Wei","Smith, Bea",0-1,2024,x"#),
        (
            "f5d6,Ann,Bob,0-1,May 5, 2024,good, close",
            r#"f5d6,Ann,Bob,0-1,"May 5, 2024","good, close""#,
        ),
        ("f5d6,Li, Wei,Bea,0-1,2024,", r#"f5d6,"Li, Wei",Bea,0-1,2024,"#),
        ("f5d6, Ann, Bob,,,,", "f5d6,Ann,Bob,,,"),
        ("f5d6,Ann, Bob,0-1,2024,x,", "f5d6,Ann,Bob,0-1,2024,x"),
    ] {
        assert_eq!(game(loose), game(clean), "{loose}");
    }
}

#[test]
fn moves_with_commas_need_no_quotes_in_the_last_column() {
    let games = |row| read(format!("black,white,moves\n{row}"));
    assert_eq!(games("Ann,Bea,f5,d6,c3"), games("Ann,Bea,f5d6c3"));
}

#[test]
fn an_event_that_looks_like_a_game_is_not_played() {
    let mut record = "c4".one_game().unwrap();
    record.tags.event = Some("f5d6c3".into());
    assert_eq!(read(write(std::slice::from_ref(&record), Format::Csv)), [Ok(record)]);
}

#[test]
fn a_number_in_the_first_column_makes_it_no_other_game() {
    for text in [
        "45366;Ann;Bob;f5d6c3\n45367;Cy;Di;f5f6e6",
        "8;Ann;Bob;f5d6c3",
        "8;Ann;Bob;f5d6a1",
        "1;Ann;Bob;f5d6c3\n2;Cy;Di;f5f6e6",
        "1;f5\n2;d6\n3;c3",
        "12 Ann f5d6c3",
    ] {
        assert_eq!(read_with(text, &Options::default()), read(text), "{text}");
        assert_eq!(Reader::of_text(text, &Options::default()).unwrap().kinds().len(), 1, "{text}");
    }
}

#[test]
fn a_result_without_moves_is_a_game_and_a_site_is_no_event() {
    let games = read("site,result,moves\nOslo,0-1,f5d6\nOslo,1-0,\nOslo,,");
    let told = games.iter().flatten().map(|it| (it.length(), it.score(), it.tags.event.clone()));
    let wanted = [(2, Some("0-64".into()), None), (0, Some("64-0".into()), None)];
    assert_eq!(told.collect::<Vec<_>>(), wanted);
}

#[test]
fn a_row_of_one_move_needs_no_header() {
    assert_outlines(&[
        ("45366;Ann;Bob;f5\n45367;Cy;Di;d3c5", &["f5", "d3c5"]),
        ("45366;Ann;Bob;d3c5\n45367;Cy;Di;f5", &["d3c5", "f5"]),
        ("45366;Ann;f5\n45366;Bob;d6\n45366;Ann;c3", &["f5d6c3"]),
        ("45366;Ann;f5\n45366;Bob;a1", &["f5", "error: line 2: game 2: move 1: a1 flips nothing"]),
    ]);
}

#[test]
fn a_row_of_totals_is_no_forfeit() {
    let games =
        read("black,white,black_score,white_score,moves\nA,B,21,43,f5d6\nC,D,64,0,\nTotal,,85,43,");
    let scores: Vec<_> = games.into_iter().map(|it| it.unwrap().score().unwrap()).collect();
    assert_eq!(scores, ["21-43", "64-0"]);
}

#[test]
fn no_other_column_stands_in_for_the_moves() {
    assert_outlines(&[
        ("Black,White,Opening,Moves\nAnn,Bob,f5d6,f5d6a1", &["error: a1 flips nothing"]),
        ("Black,White,Opening,Game\nAnn,Bob,f5d6,f5d6a1", &["error: a1 flips nothing"]),
        (
            "Black,White,Opening,Moves\nAnn,Bob,f5d6c3,d3c4f4\nCy,Di,f5f6e6,f4e3",
            &["error: c4", "error: f4"],
        ),
        ("Black,Opening,Moves\nAnn,f5d6,\nCy,f5,f5f6", &["error: in another column", "f5f6"]),
        ("Red,Yellow,Result,Moves\nAnn,Bob,1-0,4455667", &["error: read only for Reversi"]),
    ]);
    for rows in ["Ann,Bob,0-1,,f5d6c3\nCy,Di,1-0,f5f6e6,ok", "Ann,Bob,-:+,,f5d6c3"] {
        let game = read(format!("Black,White,Result,Moves,Notes\n{rows}")).remove(0).unwrap();
        assert_eq!((game.length(), game.score()), (0, Some("0-64".into())));
        assert_eq!(game.tree().note(parlour_games::ROOT).comment, "f5d6c3");
    }
}

#[test]
fn a_game_may_have_a_column_for_each_move() {
    let wanted = read("Black,White,Result,Moves\nAnn,Bob,0-1,f5d6c3\nCy,Di,1-0,d3c5");
    for names in ["Move 1,Move 2,Move 3", "1,2,3,4", "Moves,,", "a,b,c"] {
        let text = format!("Black,White,Result,{names}\nAnn,Bob,0-1,f5,d6,c3\nCy,Di,1-0,d3,c5,");
        assert_eq!(read(&text), wanted, "{text}");
    }
    assert_outlines(&[
        ("Black,Move 1,Move 2\nAnn,f5,d6", &["f5d6"]),
        ("Black,1,2,3\nAnn,f5,6d,c3", &["error: \"6d\""]),
        ("move,best 1,best 2,best 3\nf5,d3,c4,e6\nd6,f6,f4,d6", &["f5d6"]),
    ]);
}

#[test]
fn what_a_table_leaves_unread_gets_a_warning() {
    let warning = |text: &str| Reader::of_text(text, &reversi()).unwrap().next()?.unwrap().warning;
    let row = |result| format!("Black,White,Result,Moves\nAnn,Bob,{result},f5d6");
    for result in ["Bbo", "resigned", "Loss", "1", "0", "0.5"] {
        assert!(warning(&row(result)).expect(result).contains(&format!("{result:?}")));
    }
    for result in ["", "*", "0-0", "Unfinished", "0-1", "Bob"] {
        assert_eq!(warning(&row(result)), None);
    }
    let german = "sep=;\r\nSchwarz;Weiß;Ergebnis;Züge\r\nAnn;Bob;40-24;f5d6c3";
    assert!(warning(german).unwrap().contains("no heading in \"Schwarz;"));
    assert_eq!(outline(german), ["f5d6c3"]);
    assert_eq!(outline("Well, Bob, look\nf5d6, c3, d3"), ["f5d6c3d3"]);
}
