//! What a replay claims, and what verifying proves.

use super::forge::{assemble, chunks};
use super::toy::{assert_mentions, record_game};
use crate::input::Button;
use crate::replay::{Playback, Verdict, verify, verify_bytes};
use crate::sim::{Ending, Outcome, Simulation, Tags, Tick};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tierce_pacing::Result;

const LAST_TICK: i64 = 10;

/// It is won at [`LAST_TICK`], and carelessly goes on to score a point in every tick.
#[derive(Clone, Serialize, Deserialize)]
struct Race {
    score: i64,
}

impl Simulation for Race {
    const ID: &str = "race";
    type Action = Button;
    /// The name of the track.
    type Setup = String;
    type Event = ();

    fn new(_: &String, _: u64) -> Result<Self> {
        Ok(Self { score: 0 })
    }

    fn tick(&mut self, _: &mut Tick<Self>) {
        self.score += 1;
    }

    fn tags(track: &String) -> Tags {
        Tags::new().with("track", track).without("rival")
    }

    fn outcome(&self) -> Outcome {
        let has_won = self.score >= LAST_TICK;
        Outcome::new(self.score, has_won.then_some(Ending::Won))
    }
}

fn race(ticks: u32) -> Vec<u8> {
    record_game::<Race>("oval".into(), ticks).unwrap()
}

fn race_with_tags(tags: Value) -> Vec<u8> {
    let mut chunks = chunks(&race(5));
    let mut header: Value = serde_json::from_slice(&chunks[0].payload).unwrap();
    header["tags"] = tags;
    chunks[0].payload = serde_json::to_vec(&header).unwrap();
    assemble(&chunks)
}

#[test]
fn a_recording_gets_the_tags_of_its_setup() {
    let header = verify_bytes::<Race>(&race(5)).info.unwrap().header;
    assert_eq!(json!(header.tags), json!({"track": "oval"}));
}

#[test]
fn a_replay_whose_tags_contradict_its_setup_neither_verifies_nor_plays() {
    let replay = race_with_tags(json!({"track": "alps", "rival": "Ann"}));
    let causes = [
        r#"its tag track says "alps", but its setup gives "oval""#,
        r#"its tag rival says "Ann", but its setup gives none"#,
    ];
    let report = verify_bytes::<Race>(&replay);
    assert_eq!(report.verdict, Verdict::Mislabelled);
    assert_eq!(report.proved, None);
    assert_mentions(report, &causes);
    let refusal = Playback::<Race>::from_bytes("a", &replay).err().unwrap();
    assert_mentions(refusal, &causes);
}

#[test]
fn a_removed_tag_is_still_proved_and_an_invented_one_is_not() {
    let report = verify_bytes::<Race>(&race_with_tags(json!({"cup": "world"})));
    assert_eq!(json!(report.proved.unwrap().tags), json!({"track": "oval"}));
}

#[test]
fn ticks_after_the_ending_add_nothing_to_what_is_proved() {
    let report = verify_bytes::<Race>(&race(100));
    assert_eq!(report.result.unwrap().score, 100);
    let proved = report.proved.unwrap();
    assert_eq!(proved.score, LAST_TICK);
    assert_eq!(i64::from(proved.ticks), LAST_TICK);
    assert_eq!(proved.ending, Some(Ending::Won));
}

#[test]
fn nothing_is_proved_by_a_file_with_an_edited_result_or_with_none() {
    let mut chunks = chunks(&race(5));
    let ending = chunks.last_mut().unwrap();
    let mut summary: Value = serde_json::from_slice(&ending.payload).unwrap();
    summary["result"]["score"] = json!(999);
    ending.payload = serde_json::to_vec(&summary).unwrap();
    assert_eq!(verify_bytes::<Race>(&assemble(&chunks)).proved, None);
    chunks.pop();
    assert_eq!(verify_bytes::<Race>(&assemble(&chunks)).proved, None);
}

#[test]
fn a_file_that_cannot_be_opened_is_not_called_damaged() {
    let folder = tempfile::tempdir().unwrap();
    let gone = folder.path().join("gone.replay");
    assert_eq!(verify::<Race>(gone).verdict, Verdict::Missing);
    assert_eq!(verify::<Race>(folder.path()).verdict, Verdict::Unreadable);
}
