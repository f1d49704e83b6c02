use parlour_games::Spot;

use crate::activity::Command;
use crate::testing::{Bench, read, say};

#[test]
fn a_sheet_with_a_slip_is_taken_whole_and_its_repair_is_offered() {
    let mut bench = Bench::new();
    // The game was f5 d6 c3 d3 c4 f4.
    bench.go("/scoresheet/f5d6d3c3c4").obey(Command::Touch(Spot { row: 3, col: 5 }));
    assert_eq!(bench.session.addresses().next().unwrap(), "/scoresheet/f5d6d3c3c4f4");
    assert!(say(&mut bench, "done").contains("If d3 is 4 and c3 is 3"));
    let board = bench.obey(Command::Pick(1)).view().board.unwrap();
    assert_eq!(board.game.state(), read("f5d6c3d3c4f4").state());
    assert_eq!(bench.store.studies().unwrap().len(), 1);
    bench.say("players Ann Lee v Bo").say("library");
    assert_eq!(bench.store.players(&"ann".parse().unwrap()).unwrap()[0].0, "Ann Lee");
}

#[test]
fn a_name_is_only_text_on_the_printed_sheet() {
    let page = crate::paper::scoresheet(&read("[Black \"<b>Ann\"]\n\nf5 d6"));
    assert!(
        page.contains("&lt;b&gt;Ann")
            && page.contains("<td>2</td>")
            && !page.contains("<td>3</td>")
    );
}
