//! Errors, encodings, and patterns that are stored in a replay.

use super::common::{document, pattern, run, top};
use crate::bullets::Pattern;
use tierce_core::{Error, ErrorKind};

const SHOT: &str = "<action><fire><bullet/></fire></action>";

fn error_of(source: &str) -> Error {
    Pattern::new("p.xml", source).unwrap_err()
}

#[test]
fn errors_give_the_line_the_column_and_the_cause() {
    for (source, expected) in [
        (top("\n  <wiat/>"), "p.xml:3:3: <wiat> is not an element"),
        (
            top("<speed>1</speed>"),
            "p.xml:2:21: <speed> cannot be inside <action>",
        ),
        (
            top("<fireRef label='x'/>"),
            "p.xml:2:21: no <fire> has the label \"x\"",
        ),
        (
            top("<wait>1 + $rnak</wait>"),
            "p.xml:2:21: <wait> has a bad expression: expected a number",
        ),
        (
            top("<wait>(1</wait>"),
            "p.xml:2:21: <wait> has a bad expression: expected `)` at its end",
        ),
        (
            top("<fire/>"),
            "p.xml:2:21: <fire> needs a <bullet> or <bulletRef>",
        ),
        (
            top("<fire><speed type='aim'>1</speed><bullet/></fire>"),
            "p.xml:2:27: type \"aim\" is not absolute, relative or sequence",
        ),
        (
            document("<action label='main'/>"),
            "p.xml:1:1: no action has a label that starts with \"top\"",
        ),
        (top("<wait>"), "p.xml:2:27: it is not well-formed XML"),
    ] {
        let error = error_of(&source).to_string();
        assert!(error.starts_with(expected), "{error}");
    }
}

#[test]
fn deep_nesting_is_refused_without_overflowing_the_stack() {
    let actions = "<action>".repeat(60_000) + &"</action>".repeat(60_000);
    assert!(error_of(&top(&actions)).cause().contains("deep"));

    let wait = format!("<wait>{}1</wait>", "(-".repeat(200_000));
    assert!(error_of(&top(&wait)).cause().contains("longer than 256"));

    assert_eq!(error_of(&" ".repeat(2 << 20)).kind(), ErrorKind::Limit);
}

#[test]
fn files_load_as_people_save_them() {
    let body = "<!DOCTYPE bulletml SYSTEM 'bulletml.dtd'>\r\n<!-- 弾幕 -->\r\n<bulletml xmlns='urn:x'><action label='top'>\
                <fire><bullet label='弾'><speed>1<!-- and -->\r\n+1</speed></bullet></fire></action></bulletml>";
    let declared = |encoding| format!("<?xml version=\"1.0\" encoding=\"{encoding}\"?>\r\n{body}");

    let utf8 = format!("\u{feff}{body}").into_bytes();
    let shift_jis_text = declared("Shift_JIS");
    let (shift_jis, ..) = encoding_rs::SHIFT_JIS.encode(&shift_jis_text);
    let utf16_text = format!("\u{feff}{}", declared("UTF-16"));
    let utf16 = utf16_text.encode_utf16().flat_map(u16::to_le_bytes);

    for bytes in [utf8, shift_jis.to_vec(), utf16.collect()] {
        let pattern = Pattern::from_bytes("p", &bytes).unwrap();
        assert_eq!(&*pattern.program().labels[0], "弾");
        assert_eq!(pattern.warnings(), []);
    }
}

/// The bytes that Tierce 0.1 stored for a pattern.
fn stored_plainly(source: &str) -> Vec<u8> {
    postcard::to_stdvec(&("p.xml", source)).unwrap()
}

fn stored_and_read(pattern: &Pattern) -> Pattern {
    postcard::from_bytes(&postcard::to_stdvec(pattern).unwrap()).unwrap()
}

fn shots_of(pattern: &Pattern) -> usize {
    run(pattern, 1).len()
}

fn repeat_twice(actions: &str) -> String {
    top(&format!("<repeat><times>2</times>{actions}</repeat>"))
}

#[test]
fn a_pattern_within_the_grammar_is_stored_as_its_name_and_its_source() {
    let source = repeat_twice(SHOT);
    let stored = postcard::to_stdvec(&pattern(&source)).unwrap();
    assert_eq!(stored, stored_plainly(&source));
}

#[test]
fn a_stored_pattern_runs_as_it_did_when_it_was_stored() {
    let source = repeat_twice(&SHOT.repeat(2));
    let fresh = pattern(&source);
    assert_eq!(shots_of(&fresh), 4);
    assert_eq!(shots_of(&stored_and_read(&fresh)), 4);
    let json = serde_json::to_string(&fresh).unwrap();
    assert_eq!(shots_of(&serde_json::from_str(&json).unwrap()), 4);

    let old: Pattern = postcard::from_bytes(&stored_plainly(&source)).unwrap();
    assert_eq!(shots_of(&old), 2);
    assert_eq!(shots_of(&stored_and_read(&old)), 2);
    assert!(old.warnings()[0].cause().contains("runs only one action"));
}

#[test]
fn a_source_of_the_largest_size_can_be_stored_with_its_mark() {
    let mut source = repeat_twice(&SHOT.repeat(2));
    source += &" ".repeat((1 << 20) - source.len());
    assert_eq!(shots_of(&stored_and_read(&pattern(&source))), 4);
}

#[test]
fn an_error_in_a_repeats_second_action_is_a_warning_since_such_files_have_always_loaded() {
    let pattern = pattern(&repeat_twice(&format!("{SHOT}\n<actionRef label='gone'/>")));
    assert_eq!(shots_of(&pattern), 2);
    assert_eq!(shots_of(&stored_and_read(&pattern)), 2);
    let warnings: Vec<String> = pattern.warnings().iter().map(Error::to_string).collect();
    let expected = [
        "p.xml:3:1: no <action> has the label \"gone\"",
        "p.xml:3:1: this <actionRef> is ignored: in this pattern, <repeat> runs only one action",
    ];
    assert_eq!(warnings, expected);
}
