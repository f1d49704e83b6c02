//! Any file gives printable errors, or games whose moves read back the same from every format.

#![no_main]

use parlour_formats::{Entry, Format, Options, Reader, Writer};
use parlour_games::Setup;

const FORMATS: [Format; 6] =
    [Format::Transcript, Format::Ggf, Format::Pgn, Format::Json, Format::Sgf, Format::Csv];

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    for entry in Reader::new(file, &Options::default()).into_iter().flatten() {
        match entry {
            Ok(entry) => FORMATS.into_iter().for_each(|format| reads_back(&entry, format)),
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
        }
    }
});

fn reads_back(entry: &Entry, format: Format) {
    let (mut file, options) = (Vec::new(), Options::of(Setup::new(entry.game.kind())));
    if Writer::new(format).write(&mut file, entry).is_ok() {
        let again = Reader::new(&file[..], &options).unwrap().next().unwrap().unwrap();
        assert_eq!(Format::Transcript.write(&again.game), Format::Transcript.write(&entry.game));
    }
}
