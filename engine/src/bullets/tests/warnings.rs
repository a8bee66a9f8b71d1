//! Nothing in a pattern is ignored without a warning, and nothing that works gets one.

use super::common::{document, pattern, top};
use crate::bullets::Pattern;

/// Checks that a file has exactly one warning, which is at its `^` and has these words.
#[track_caller]
fn assert_warns(marked_source: &str, words: &str) {
    let offset = marked_source.find('^').unwrap();
    let (line, column) = crate::text::line_and_column(marked_source, offset);
    let warnings = pattern(&marked_source.replace('^', "")).warnings();
    assert_eq!(warnings.len(), 1, "{marked_source}: {warnings:?}");
    let warning = warnings[0].to_string();
    let place = format!("p.xml:{line}:{column}: ");
    assert!(warning.starts_with(&place), "{marked_source}: {warning}");
    assert!(warning.contains(words), "{marked_source}: {warning}");
}

/// A file with a `top` action of these commands, and other definitions after it.
fn top_and(commands: &str, definitions: &str) -> String {
    document(&format!(
        "<action label='top'>{commands}</action>\n{definitions}"
    ))
}

#[test]
fn an_attribute_that_the_element_does_not_take() {
    assert_warns(
        &top("<fire><direction ^typ='absolute'>9</direction><bullet/></fire>"),
        "the attribute \"typ\" is ignored: <direction> takes only \"type\"",
    );
    assert_warns(&top("<wait ^type='relative'>1</wait>"), "<wait> takes none");
    assert_warns(&top("<vanish ^label='top'/>"), "\"label\" is ignored");
    assert_warns(
        &top("<action xmlns:x='urn:x' label='a' ^x:label='b'/>"),
        "this label is ignored",
    );
    assert_warns(
        &top("").replace("<bulletml>", "<bulletml ^typ='horizontal'>"),
        "\"typ\" is taken to mean \"type\"",
    );
}

#[test]
fn a_second_child_where_one_counts() {
    for commands in [
        "<fire><speed>4</speed>^<speed>1</speed><bullet/></fire>",
        "<fire><direction>4</direction>^<direction>1</direction><bullet/></fire>",
        "<fire><bullet><speed>4</speed>^<speed x='y'>not read</speed></bullet></fire>",
        "<repeat><times>4</times>^<times>1</times><action/></repeat>",
        "<changeSpeed><speed>4</speed><term>1</term>^<term>2</term></changeSpeed>",
        "<changeDirection><direction>4</direction>^<direction>4</direction><term>1</term></changeDirection>",
        "<accel><vertical>4</vertical>^<vertical>1</vertical><term>1</term></accel>",
        "<accel><horizontal>4</horizontal>^<horizontal>1</horizontal><term>1</term></accel>",
    ] {
        assert_warns(&top(commands), "uses only its first");
    }
}

#[test]
fn a_reference_that_is_skipped_or_runs_out_of_order() {
    assert_warns(
        &top("<repeat><times>2</times>^<actionRef label='top'/><action/></repeat>"),
        "<repeat> starts at its first <action>",
    );
    assert_warns(
        &top("<fire>^<bulletRef label='b'/><bullet label='b'/></fire>"),
        "<fire> starts at its first <bullet>",
    );
    assert_warns(
        &top("<fire><bullet>^<actionRef label='top'/><action/></bullet></fire>"),
        "runs out of order",
    );
}

#[test]
fn stray_text() {
    assert_warns(
        &top("\n  ^wait 5\n  <vanish/>"),
        "the text \"wait 5\" is ignored",
    );
    assert_warns(&top("<vanish>^5</vanish>"), "<vanish> takes none");
    assert_warns(&top_and("", "^-->"), "<bulletml> takes none");
    assert_warns(&top("^<?wait 5?>"), "processing instruction");
}

#[test]
fn a_label_that_hides_another_and_a_definition_that_never_runs() {
    assert_warns(
        &top_and(
            "<actionRef label='a'/>",
            "^<action label='a'/><action label='a'/>",
        ),
        "a later <action> has the label \"a\" too",
    );
    assert_warns(
        &top_and(
            "",
            "^<action label='Top2'><actionRef label='Top2'/></action>",
        ),
        "this <action> never runs: nothing that runs refers to \"Top2\"",
    );
    assert_warns(&top_and("", "^<fire><bullet/></fire>"), "it has no label");
}

#[test]
fn a_parameter_too_many_or_too_few() {
    let reads_second = "<action label='a'><wait>$2</wait></action>";
    assert_warns(
        &top_and(
            "<actionRef label='a'>^<param>1</param><param>2</param></actionRef>",
            reads_second,
        ),
        "this <param> is ignored: \"a\" never reads $1",
    );
    assert_warns(
        &top_and("^<actionRef label='a'/>", reads_second),
        "\"a\" reads $2, which is not given here",
    );
    assert_warns(
        &document("^<action label='top'><wait>$1</wait></action>"),
        "reads $1, which nothing gives it",
    );
}

#[test]
fn a_value_that_the_bullet_overrides() {
    assert_warns(
        &top("<fire>^<speed>1</speed><bullet><speed>2</speed></bullet></fire>"),
        "this <speed> is overridden by the bullet's own",
    );
    assert_warns(
        &top_and(
            "<fire>^<direction>1</direction><bulletRef label='b'/></fire>",
            "<bullet label='b'><direction>2</direction></bullet>",
        ),
        "this <direction> is overridden",
    );
}

#[test]
fn a_command_that_does_not_do_what_it_says() {
    assert_warns(&top("^<wait>1/0</wait>"), "taken as 0");
    assert_warns(&top("^<wait>99999999999</wait>"), "taken as 1000000000");
    assert_warns(&top("^<wait>1/2</wait>"), "less than one tick");
    assert_warns(
        &top("<repeat>^<times>0</times><action/></repeat>"),
        "always runs once",
    );
    assert_warns(&top("^<accel><term>5</term></accel>"), "does nothing");
}

#[test]
fn a_label_in_an_encoding_that_was_not_declared() {
    let source = top("<fire><bullet label='弾'/></fire>");
    let (bytes, ..) = encoding_rs::SHIFT_JIS.encode(&source);
    let warnings = Pattern::from_bytes("p.xml", &bytes).unwrap().warnings();
    assert_eq!(warnings.len(), 1);
    assert!(warnings[0].cause().contains("encoding"), "{warnings:?}");
}

#[test]
fn what_works_gets_no_warning() {
    let schema =
        "<bulletml xmlns:xsi='http://www.w3.org/2001/XMLSchema-instance' xsi:schemaLocation='a b'>";
    for source in [
        include_str!("../../../examples/assets/flower.xml").to_owned(),
        top("<!-- a comment --><wait>0</wait>").replace("<bulletml>", schema),
        top("<repeat><times>2</times><action/><action/></repeat>"),
        top("<fire><bullet label='look'/></fire><fire><bullet label='look'/></fire>"),
        top("<fire><speed>1</speed><bullet><speed type='sequence'>1</speed></bullet></fire>"),
        top("<wait>$1</wait><actionRef label='top'><param>$1+1</param></actionRef>"),
        top_and("", "<action label='top'/>"),
    ] {
        assert_eq!(pattern(&source).warnings(), [], "{source}");
    }
}

#[test]
fn a_flood_of_warnings_is_cut_short() {
    let warnings = pattern(&top(&"<vanish x='y'/>".repeat(5000))).warnings();
    assert_eq!(warnings.len(), 101);
    assert!(
        warnings[100].cause().contains("4900"),
        "{:?}",
        warnings[100]
    );
}
