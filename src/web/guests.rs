//! Who gets the guest's seat, when its link is opened in more than one browser.

use parlour_app::activity::Message;

use super::tab::{ELSEWHERE, Link, Tab};

const TAKEN: &str = "Someone else is in this seat, and has been told that you came. If that is \
    you in another browser, close the game there, and try again.";
const TAKEN_BACK: &str = "The browser that began this game is back, and has the seat again.";

/// Browsers go by random names, which they make up for themselves.
#[derive(Default)]
pub struct Guests {
    /// The one that had the seat last.
    latest: Option<String>,
    /// The one that had it when the game began. It always gets it back.
    player: Option<String>,
}

impl Guests {
    /// Seats a page or turns it away, and tells all whom that concerns.
    pub fn receive(&mut self, browser: String, link: Link, has_begun: bool, tabs: &mut [Tab]) {
        let [owner, seat] = tabs else { unreachable!("a table has two seats") };
        if has_begun && self.player.is_none() {
            self.player.clone_from(&self.latest);
        }
        let is = |known: &Option<String>| !browser.is_empty() && known.as_ref() == Some(&browser);
        let is_another = self.latest.is_some() && !is(&self.latest);
        let warn = |tab: &mut Tab, clause: &str| tab.tell(Message::Problem(clause.into()));
        if is_another && seat.has_page() && !is(&self.player) {
            warn(owner, "someone else opened your friend's link, and was turned away");
            warn(seat, "someone else opened your link, and was turned away");
            return link.dismiss(TAKEN);
        }
        if let Some(old) = seat.attach(link) {
            old.dismiss(if is_another { TAKEN_BACK } else { ELSEWHERE });
        }
        if is_another {
            warn(owner, "your friend's seat has passed to another browser");
            warn(seat, "another browser had this seat until now");
        }
        self.latest = Some(browser);
    }
}
