//! What is left out of a shipment, or would not reach players, gets a word.

use crate::support::Sandbox;

/// Ships the game, and checks that it warns of each of these things.
#[track_caller]
fn assert_warns_of(sandbox: &Sandbox, phrases: &[&str]) {
    let output = sandbox.tool("ship web --debug").output().unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{errors}");
    for phrase in phrases {
        let is_warning = |line: &str| line.starts_with("warning: ") && line.contains(phrase);
        assert!(
            errors.lines().any(is_warning),
            "no `{phrase}` in:\n{errors}"
        );
    }
}

#[test]
fn settings_in_a_table_that_is_not_read() {
    let sandbox = Sandbox::new();
    sandbox.set_game("[package.metadata.Tierce]\n[workspace.metadata.tierce]");
    let tables = ["[package.metadata.Tierce]", "[workspace.metadata.tierce]"];
    assert_warns_of(&sandbox, &tables);
}

#[test]
fn a_folder_of_licences() {
    let sandbox = Sandbox::new();
    sandbox.write("game/LICENSES/MIT.txt", "terms");
    assert_warns_of(&sandbox, &["LICENSES"]);
}

#[test]
#[cfg(target_os = "linux")]
fn an_asset_folder_in_capitals() {
    let sandbox = Sandbox::new();
    sandbox.write("game/Assets/ship.png", "art");
    assert_warns_of(&sandbox, &["Assets"]);
}

#[test]
#[cfg(unix)]
fn an_asset_or_a_licence_that_is_no_file() {
    let sandbox = Sandbox::new();
    sandbox.write("game/assets/ship.png", "art");
    let mut mkfifo = std::process::Command::new("mkfifo");
    crate::support::succeeds(mkfifo.arg(sandbox.path("game/assets/pipe")));
    std::os::unix::fs::symlink("nowhere", sandbox.path("game/NOTICE")).unwrap();
    assert_warns_of(&sandbox, &["assets/pipe", "NOTICE is"]);
}

#[test]
#[cfg(target_os = "linux")]
fn assets_that_windows_cannot_unpack() {
    let sandbox = Sandbox::new();
    for name in ["Ship.png", "ship.png", "what?.png"] {
        sandbox.write(&format!("game/assets/{name}"), "art");
    }
    let phrases = ["assets/Ship.png and assets/ship.png", "assets/what?.png"];
    assert_warns_of(&sandbox, &phrases);
}
