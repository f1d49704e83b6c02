//! Telling a paste from typing, where the terminal sends both as keys. Windows does.

use std::io;
use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyModifiers};

/// Nobody types two keys so close together.
const BURST: Duration = Duration::from_millis(5);
/// A long paste comes in parts, with gaps of less than this.
const GAP: Duration = Duration::from_millis(100);

/// An event and those that come right after it, with a burst of text as one paste. `next` waits so
/// long for another event.
pub fn gather(
    first: Event,
    mut next: impl FnMut(Duration) -> io::Result<Option<Event>>,
) -> io::Result<Vec<Event>> {
    let (mut events, mut text, mut event) = (Vec::new(), String::new(), Some(first));
    let is_paste = |text: &str| text.chars().nth(1).is_some();
    while let Some(now) = event {
        text.extend(character(&now));
        events.push(now);
        event = match text.as_str() {
            "" => None,
            text => next(if is_paste(text) { GAP } else { BURST })?,
        };
    }
    if is_paste(&text) {
        // An escape or a Ctrl-C in it is no command either.
        events.retain(|event| !event.is_key());
        events.push(Event::Paste(text));
    }
    Ok(events)
}

fn character(event: &Event) -> Option<char> {
    let key = event.as_key_press_event()?;
    match key.code {
        KeyCode::Char(character) if key.modifiers != KeyModifiers::CONTROL => Some(character),
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::{KeyEvent, KeyEventKind};

    use super::*;

    /// Each key going down and up, as Windows sends it.
    fn strokes(codes: &[KeyCode]) -> Vec<Event> {
        let stroke = |&code| {
            [KeyEventKind::Press, KeyEventKind::Release]
                .map(|kind| Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind)))
        };
        codes.iter().flat_map(stroke).collect()
    }

    fn gathered(queue: Vec<Event>) -> Vec<Event> {
        let mut queue = queue.into_iter();
        gather(queue.next().unwrap(), |_| Ok(queue.next())).unwrap()
    }

    #[test]
    fn a_burst_of_keys_is_a_paste_and_one_key_is_itself() {
        let (quit, resign) = (KeyCode::Char('q'), KeyCode::Char('!'));
        let mut burst = strokes(&[quit, KeyCode::Esc, resign, KeyCode::Enter]);
        burst.insert(3, Event::Resize(80, 24));
        assert_eq!(gathered(burst), [Event::Resize(80, 24), Event::Paste("q!\n".into())]);
        assert_eq!(gathered(strokes(&[quit])), strokes(&[quit]));
        assert_eq!(gathered(strokes(&[KeyCode::Up; 3])), strokes(&[KeyCode::Up])[..1]);
    }
}
