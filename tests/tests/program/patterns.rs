use crate::desk::{Desk, wait_for};

const SHOT: &str = "<bulletml><action label='top'><fire><direction type='absolute'>90</direction>
<speed>$rank + $rand</speed><bullet/></fire></action></bulletml>";

#[test]
fn trace_prints_positions_and_check_names_every_bad_file() {
    let desk = Desk::headless();
    desk.write("shot.xml", SHOT);
    let trace = desk
        .run(0, "pattern trace shot.xml --rank 0.25 --rand 1")
        .replace("-0.000", "0.000");
    assert!(
        trace.starts_with("tick,x,y\n60,73.750,0.000\n120,148.750,0.000\n")
            && trace.contains("299 bullet-ticks in "),
        "{trace}"
    );

    let twice = "<fire><bulletRef label='b'/></fire>".repeat(2);
    desk.write("doubling.xml", format!("<bulletml><action label='top'>{twice}</action><bullet label='b'><action>{twice}</action></bullet></bulletml>"));
    desk.write("typo.xml", SHOT.replace("$rank", "$rnak"));
    let printed = desk.run(3, "pattern check typo.xml shot.xml doubling.xml gone.xml");
    for expected in [
        "shot.xml: ok",
        "error: typo.xml:2:1: <speed> has a bad expression",
        "error: doubling.xml",
        "error: gone.xml: No such file",
    ] {
        assert!(printed.contains(expected), "{printed}");
    }
}

#[test]
#[ignore = "needs what `tests/run` installs"]
fn the_viewer_shows_an_error_without_closing_and_recovers_when_the_file_is_mended() {
    let desk = Desk::with_display();
    desk.write("p.xml", SHOT);
    let mut viewer = desk.start("pattern view p.xml");
    let shows_error = || {
        let image = desk.screenshot();
        (300..330).any(|y| {
            (20..460)
                .any(|x| matches!(image.pixel(x, y).to_bytes(), [220..=255, 0..130, 0..130, _]))
        })
    };
    assert!(!shows_error());
    desk.write("p.xml", "<bulletml>");
    wait_for("the error", || shows_error().then_some(()));
    desk.write("p.xml", SHOT);
    wait_for("the error to go", || (!shows_error()).then_some(()));
    desk.keys("Escape");
    assert_eq!(viewer.status(), 0);
}
