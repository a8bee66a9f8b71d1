//! What must hold whatever is sent. The fuzzer checks it, and so does `cargo test` for a moment.

use super::choices::Choices;
use super::forgeries;
use super::game::{FAULTY_FROM, Walkers};
use super::meddler::Meddler;
use super::memory::peak_bytes_of;
use super::player::Player;
use super::rules::Target;
use super::session::{EVIDENCE_FOLDER, Plan, Relay, SHORT_GAME_TICKS, Session};
use super::stranger::Stranger;
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::sync::LazyLock;
use std::time::Duration;
use tierce::net::OnlineStatus;
use tierce::replay::{Verdict, verify_bytes};

/// For all the players together. Four recorders take half of it, and an honest game little more.
const MOST_BYTES: usize = 12 << 20;

const HONEST_PLAN: Plan = Plan {
    player_count: 2,
    last_tick: SHORT_GAME_TICKS,
    delay: 0,
    faulty_player: usize::MAX,
    faulty_from: 0,
};

static UNDISTURBED: LazyLock<Outcome> =
    LazyLock::new(|| check_session(&HONEST_PLAN, &mut |sent, _| vec![sent]));

#[derive(Debug, Default, PartialEq)]
struct Outcome {
    time: Duration,
    /// For each player who got past the lobby.
    statuses: Vec<OnlineStatus>,
    hashes: Vec<u64>,
}

/// The game must go just as it does without the stranger.
pub fn check_stranger(bytes: &[u8]) {
    assert_eq!(UNDISTURBED.statuses, [const { OnlineStatus::Finished }; 2]);
    let mut stranger = Stranger::new(Choices(bytes));
    let outcome = check_session(&HONEST_PLAN, &mut |sent, _| stranger.relay(sent));
    assert_eq!(outcome, *UNDISTURBED);
}

/// The game may end in any way. Returns where the meddler's packets got to.
pub fn check_meddler(bytes: &[u8]) -> BTreeSet<Target> {
    forgeries::prepare();
    let mut choices = Choices(bytes);
    let plan = Plan::choose(&mut choices);
    let mut meddler = Meddler::new(choices);
    check_session(&plan, &mut |sent, receiver| meddler.relay(sent, receiver));
    meddler.reached
}

fn check_session(plan: &Plan, relay: &mut Relay) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    let mut session = Session::new(plan, folder.path());
    let mut outcome = Outcome::default();
    let peak_bytes = peak_bytes_of(|| outcome.time = session.play(relay));
    assert!(peak_bytes < MOST_BYTES, "they held {peak_bytes} bytes");

    for player in &mut session.players {
        for message in &player.messages {
            let can_steer = message.chars().any(can_steer_a_terminal);
            assert!(!can_steer, "another's text is not escaped: {message:?}");
        }
        check_replay(player);
        if let Some(peer) = &player.peer {
            outcome.statuses.push(peer.status());
            outcome.hashes.push(peer.confirmed_run().hash().unwrap());
        }
    }
    check_files(folder.path(), folder.path());
    outcome
}

fn can_steer_a_terminal(character: char) -> bool {
    const RIGHT_TO_LEFT_OVERRIDE: char = '\u{202e}';
    character.is_control() || character == RIGHT_TO_LEFT_OVERRIDE
}

fn check_replay(player: &mut Player) {
    let Some(peer) = &mut player.peer else {
        return;
    };
    peer.finish().unwrap().unwrap().wait().unwrap();
    FAULTY_FROM.set(player.seat.faulty_from);
    let report = verify_bytes::<Walkers>(&fs::read(&player.seat.replay).unwrap());
    FAULTY_FROM.set(None);
    assert_eq!(report.verdict, Verdict::Ok, "{report}");
    assert_eq!(report.ticks, peer.confirmed_run().ticks());
}

/// Everything in the folder must have a name that the engine or the session has chosen.
fn check_files(root: &Path, folder: &Path) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let within = path.strip_prefix(root).unwrap();
        assert!(is_our_name(within), "{path:?} was written");
        if path.is_dir() {
            check_files(root, &path);
        } else if path.ends_with("report.txt") {
            let report = fs::read_to_string(&path).unwrap().replace('\n', "");
            assert!(!report.chars().any(can_steer_a_terminal), "{report:?}");
        }
    }
}

fn is_our_name(path: &Path) -> bool {
    let mut shape = Vec::new();
    for part in path {
        let is_in_a_number = |letter: char| letter.is_ascii_digit() || letter == '-';
        shape.push(part.to_string_lossy().replace(is_in_a_number, ""));
    }
    let shape = shape.join("/");
    let evidence = format!("{EVIDENCE_FOLDER}/desync");
    let is_evidence = |name| shape == format!("{evidence}/{name}");
    let mut names = ["report.txt", "run.replay", "playertick.json"].into_iter();
    shape == ".replay" || Path::new(&evidence).starts_with(&shape) || names.any(is_evidence)
}
