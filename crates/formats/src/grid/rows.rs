//! Dividing the lines of a scoresheet into its squares.

/// What may stand in a square with no number, or on the four first disks.
const BLANKS: [&str; 14] = ["_", "·", "x", "o", "b", "w", "*", "●", "○", "⚫", "⚪", "•", "#", "@"];
const DELIMITERS: [char; 4] = ['\t', ',', ';', '|'];
/// The rows that have the four first disks, and the columns too.
pub const MIDDLE: [usize; 2] = [3, 4];

/// The cells of a line.
pub struct Row<'a> {
    pub words: Vec<&'a str>,
    /// The column of the text in which each ends, unless delimiters divide them.
    ends: Option<Vec<usize>>,
}

/// People may put a point after it, a spreadsheet `.0`, and a Japanese keyboard has wide digits.
pub fn number(cell: &str) -> Option<usize> {
    let digit = |it: char| {
        it.to_digit(10).or(('０'..='９').position(|wide| wide == it).map(|it| it as u32))
    };
    let digits = cell.strip_suffix(".0").or(cell.strip_suffix('.')).unwrap_or(cell);
    let value = digits
        .chars()
        .try_fold(0u8, |value, it| value.checked_mul(10)?.checked_add(digit(it)? as u8));
    value.filter(|&it| it > 0).map(usize::from)
}

pub fn is_blank(cell: &str) -> bool {
    cell.chars().all(|it| ".-0?".contains(it)) || BLANKS.contains(&cell.to_lowercase().as_str())
}

pub fn delimiter(line: &str) -> Option<char> {
    DELIMITERS.into_iter().find(|&it| line.matches(it).count() >= 7)
}

impl<'a> Row<'a> {
    pub fn of(line: &'a str) -> Self {
        let Some(delimiter) = delimiter(line) else {
            let words: Vec<_> = line.split_whitespace().collect();
            let bytes = |word: &str| word.as_ptr().addr() - line.as_ptr().addr() + word.len();
            let ends = words.iter().map(|word| line[..bytes(word)].chars().count()).collect();
            return Self { words, ends: Some(ends) };
        };
        let line = if delimiter == '|' { line.trim().trim_matches('|') } else { line };
        let words = line.split(delimiter).map(|it| it.trim().trim_matches('"').trim());
        // Words to the right of the grid are no part of it.
        let is_square = |&(place, cell): &(usize, &str)| {
            place < 8 || cell.chars().filter(|it| it.is_alphabetic()).count() < 2
        };
        Self { words: words.enumerate().take_while(is_square).map(|it| it.1).collect(), ends: None }
    }

    /// Whether it names the columns.
    pub fn is_header(&self) -> bool {
        let letters = self.words.iter().filter(|it| !it.is_empty());
        letters.count() == 8 && self.words.concat().eq_ignore_ascii_case("abcdefgh")
    }

    /// Whether a row under this header is only a gap. Where the rows have labels, none is empty.
    pub fn is_gap(&self, row: &Row) -> bool {
        self.words[0].is_empty() && row.words.iter().all(|it| it.is_empty())
    }

    /// Whether it has cells, and they could be squares. Of a whole row, one may be mistyped.
    pub fn is_plain(&self) -> bool {
        let strangers = self.words.iter().filter(|it| !is_blank(it) && number(it).is_none());
        !self.words.is_empty() && strangers.count() <= usize::from(self.words.len() >= 8)
    }

    /// Its eight squares, if it is the row with this index. Where empty squares are only spaces,
    /// the `columns` in which the squares end tell which they are.
    fn squares(&self, index: usize, columns: Option<&[usize]>) -> Option<Vec<&'a str>> {
        let mut words = self.words.clone();
        if words.len() >= 8 || self.ends.is_none() {
            words.resize(words.len().max(8), "");
            let is_spare = |cell: &&str| cell.is_empty() || number(cell) == Some(index + 1);
            return words.split_off(8).iter().all(is_spare).then_some(words);
        }
        let is_middle = MIDDLE.contains(&index);
        let lined_up = columns.and_then(|it| self.lined_up(it));
        let lined_up =
            lined_up.filter(|row| !is_middle || MIDDLE.iter().all(|&it| is_blank(row[it])));
        let around_centre = || [&words[..3], &["", ""], &words[3..]].concat();
        lined_up.or_else(|| (is_middle && words.len() == 6).then(around_centre))
    }

    /// A number may be set to the left or to the right of its column.
    fn lined_up(&self, columns: &[usize]) -> Option<Vec<&'a str>> {
        let mut row = vec![""; 8];
        for (&word, &end) in self.words.iter().zip(self.ends.as_ref()?) {
            let own = end + 1 - word.chars().count()..=end + 1;
            let column = columns.iter().position(|it| own.contains(it))?;
            std::mem::replace(&mut row[column], word).is_empty().then_some(())?;
        }
        Some(row)
    }
}

/// The 64 squares of eight rows, or the index of a row that can't be divided into eight.
pub fn squares<'a>(mut rows: Vec<Row<'a>>, header: Option<&Row>) -> Result<Vec<&'a str>, usize> {
    let has_labels = |place: &usize| {
        rows.iter()
            .zip(1..)
            .all(|(row, label)| row.words.get(*place).and_then(|it| number(it)) == Some(label))
    };
    if let Some(place) = (0..2).find(has_labels) {
        for row in &mut rows {
            row.words.drain(..=place);
            row.ends.iter_mut().for_each(|ends| _ = ends.drain(..=place));
        }
    }
    let whole = header.or(rows.iter().find(|it| it.words.len() == 8));
    let columns = whole.and_then(|it| it.ends.as_deref());
    let rows = rows.iter().enumerate().map(|(index, row)| row.squares(index, columns).ok_or(index));
    Ok(rows.collect::<Result<Vec<_>, _>>()?.concat())
}
