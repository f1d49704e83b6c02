//! `games backup` and `games restore`.

use crate::support::Home;

fn seen(home: &Home) -> [String; 3] {
    [&["history", "--json"][..], &["library", "list", "--json"], &["learn", "nim", "--list"]]
        .map(|args| home.run(args, "").ok().replace(home.path().to_str().unwrap(), ""))
}

#[test]
fn a_home_moves_to_another_and_no_file_is_replaced_unasked() {
    let (old, new) = (Home::new(), Home::new());
    old.file("games/a.json", include_bytes!("data/save-v1.json"));
    old.file("games/b.json", include_bytes!("data/save-v2.json"));
    old.file("parlour.sqlite", include_bytes!("data/store-v1.sqlite"));
    let file = new.file("mine.backup", "precious");
    assert!(old.run(&["backup", &file], "").fails(1).contains("--force"));
    let refusal = new.run(&["restore", &file], "").fails(1);
    assert!(refusal.contains("mine.backup: it is not a backup"), "{refusal}");
    assert!(old.run(&["backup", &file, "--force"], "").ok().starts_with("Backed up 2 games"));

    let bytes = std::fs::read(&file).unwrap();
    assert!(new.run(&["restore", "-"], &bytes[..bytes.len() - 1]).fails(1).contains("cut short"));
    assert_eq!(new.path().read_dir().unwrap().count(), 1);
    assert!(new.run(&["restore", &file], "").ok().starts_with("Restored 2 games"));
    assert_eq!(seen(&new), seen(&old));

    // The sample of version 1 was made from the same files, and a study.
    let later = Home::new();
    later.run(&["restore", "-"], include_bytes!("data/backup-v1.backup")).ok();
    assert_eq!(seen(&later), seen(&old));
}

#[cfg(unix)]
#[test]
fn only_its_owner_can_read_a_backup() {
    use std::os::unix::fs::PermissionsExt;

    let home = Home::new();
    let file = home.path().join("mine.backup");
    home.run(&["backup", file.to_str().unwrap()], "").ok();
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);
}
