//! Score, lives, the meter, the boss's bar and announcements.

use super::palette::{self, ALARM, DIM, ECHO, GOLD, INK, SHIP, TEXT};
use super::{art, grouped};
use crate::rules::{ECHO_TICKS, Fight, Game, Mode, Section};
use tierce::prelude::*;

fn bar(canvas: &mut Canvas, area: Rect, share: f32, color: Color) {
    canvas.rounded_rect(area, 9.0, 0.0, color.fade(0.18));
    let filled = Rect {
        max: vec2(area.min.x + area.size().x * share.min(1.0), area.max.y),
        ..area
    };
    if share > 0.0 {
        canvas.rounded_rect(
            filled,
            9.0,
            0.0,
            Paint::fill(color).glow(art::glow(canvas, 6.0)),
        );
    }
}

fn meter(canvas: &mut Canvas, game: &Game, area: Rect) {
    let share = if game.echo.left > 0 {
        f32::from(game.echo.left) / f32::from(ECHO_TICKS)
    } else {
        game.echo.charge()
    };
    bar(
        canvas,
        area,
        share,
        if game.echo.is_ready() || game.echo.left > 0 {
            ECHO
        } else {
            ECHO.mix(DIM, 0.6)
        },
    );
}

fn lives(canvas: &mut Canvas, run: &Run<Game>, start: Vec2) {
    let tally = &run.state().tally;
    if run.setup().plan.invulnerable {
        return canvas.text(
            &format!(
                "{} hit{}",
                tally.hits,
                if tally.hits == 1 { "" } else { "s" }
            ),
            start - 7.0,
            TextStyle::new(14.0).color(ALARM),
        );
    }
    (0..tally.lives).for_each(|life| {
        art::ship(
            canvas,
            start + vec2(f32::from(life) * 14.5, 0.0),
            0.0,
            0.55,
            SHIP,
        )
    });
}

fn round_name(run: &Run<Game>) -> String {
    let word = if run.setup().plan.mode == Mode::Endless {
        "BOSS"
    } else {
        "STAGE"
    };
    format!("{word} {}", run.state().course.round + 1)
}

/// Beside the field, whose left edge is at zero.
pub fn panels(canvas: &mut Canvas, run: &Run<Game>, best: Option<i64>, practice: bool) {
    let (game, plan, tally) = (run.state(), run.setup().plan, &run.state().tally);
    let (label, value, [left, right]) = (
        TextStyle::new(10.0).color(DIM),
        TextStyle::new(16.0).color(TEXT),
        [-128.0, 374.0],
    );
    let lines = palette::theme(game.course.stage(run.setup()).theme).lines;
    for x in [-1.0, 361.0] {
        canvas.line(
            vec2(x, 0.0),
            vec2(x, 480.0),
            Paint::stroke(lines, 1.5).glow(art::glow(canvas, 10.0)),
        );
    }
    bar(
        canvas,
        Rect::new(left, 172.0, 112.0, 3.0),
        if tally.chain > 0 {
            tally.chain_time()
        } else {
            0.0
        },
        GOLD,
    );
    meter(canvas, game, Rect::new(right, 100.0, 112.0, 8.0));
    lives(canvas, run, vec2(right + 7.0, 48.0));
    let mode = if practice || plan.is_practice() {
        "PRACTICE".into()
    } else {
        plan.mode.to_string().to_uppercase()
    };
    for (x, y, name, text) in [
        (left, 24.0, "SCORE", grouped(tally.score)),
        (
            left,
            72.0,
            best.map_or("", |_| "BEST"),
            best.map_or(String::new(), |best| grouped(best.max(tally.score))),
        ),
        (
            left,
            136.0,
            "CHAIN",
            format!("{} ×{}", tally.chain, tally.multiplier()),
        ),
        (left, 192.0, "GRAZE", tally.grazes.to_string()),
        (right, 24.0, "SHIPS", String::new()),
        (
            right,
            82.0,
            if game.echo.is_ready() {
                "REFRAIN READY"
            } else {
                "REFRAIN"
            },
            String::new(),
        ),
        (right, 384.0, &mode, format!("{:?}", plan.difficulty)),
        (
            right,
            428.0,
            &round_name(run),
            game.course.stage(run.setup()).name.clone(),
        ),
    ] {
        canvas.text(name, vec2(x, y), label);
        canvas.text(&text, vec2(x, y + 13.0), value);
    }
}

/// Over the field, for a vertical monitor, which has no room beside it.
pub fn compact(canvas: &mut Canvas, run: &Run<Game>) {
    let (tally, style) = (&run.state().tally, TextStyle::new(11.0).color(TEXT));
    canvas.text(&grouped(tally.score), vec2(6.0, 450.0), style);
    canvas.text(
        &format!("{} ×{}", tally.chain, tally.multiplier()),
        vec2(354.0, 450.0),
        style.color(GOLD).align(Align::Right),
    );
    lives(canvas, run, vec2(13.0, 471.0));
    meter(canvas, run.state(), Rect::new(284.0, 468.0, 70.0, 5.0));
}

fn boss_bar(canvas: &mut Canvas, fight: &Fight) {
    let (phase, style) = (fight.current(), TextStyle::new(10.0).color(TEXT));
    let share = (fight.health as f32 / f32::from(phase.health)).min(fight.time as f32 / 60.0);
    canvas.rect(Rect::new(0.0, 0.0, 360.0, 28.0), INK.fade(0.6));
    bar(
        canvas,
        Rect::new(8.0, 6.0, 344.0, 4.0),
        share,
        ALARM.mix(TEXT, 0.25),
    );
    let phases_left = "◆".repeat(fight.boss.phases.len() - usize::from(fight.phase) - 1);
    canvas.text(
        &format!("{} {phases_left}", fight.boss.name),
        vec2(8.0, 13.0),
        style.color(DIM),
    );
    let seconds = fight.ticks_left().div_ceil(60);
    canvas.text(
        &format!("{}  {seconds:02}", phase.name),
        vec2(352.0, 13.0),
        style
            .align(Align::Right)
            .color(if seconds > 5 { TEXT } else { ALARM }),
    );
}

pub fn announcements(canvas: &mut Canvas, run: &Run<Game>, calm: bool) {
    let (course, stage) = (&run.state().course, run.state().course.stage(run.setup()));
    run.state()
        .boss
        .iter()
        .for_each(|fight| boss_bar(canvas, fight));
    let time = course.time as f32 + canvas.tick_fraction();
    let opacity = (time / 20.0).min((170.0 - time) / 25.0).clamp(0.0, 1.0);
    let (small, large, color) = match course.section {
        _ if opacity == 0.0 => return,
        Section::Opening => (
            round_name(run),
            stage.name.to_uppercase(),
            palette::theme(stage.theme).enemies,
        ),
        Section::Clear => (round_name(run), "CLEAR".into(), GOLD),
        Section::Warning if run.setup().plan.mode == Mode::Endless => {
            (round_name(run), "WARNING".into(), ALARM)
        }
        Section::Warning => (
            format!("{} approaches", stage.boss.name),
            "WARNING".into(),
            ALARM,
        ),
        _ => return,
    };
    let pulse = if course.section == Section::Warning && !calm {
        0.75 + 0.25 * math::sin(time / 6.0)
    } else {
        1.0
    };
    canvas.rect(Rect::new(0.0, 165.0, 360.0, 72.0), INK.fade(0.55 * opacity));
    for y in [165.0, 237.0] {
        let reach = vec2(180.0 * opacity, 0.0);
        canvas.line(
            vec2(180.0, y) - reach,
            vec2(180.0, y) + reach,
            Paint::stroke(color.fade(opacity), 1.2).glow(art::glow(canvas, 10.0)),
        );
    }
    let spaced: String = large
        .chars()
        .flat_map(|letter| [' ', letter])
        .skip(1)
        .collect();
    canvas.text(
        &small,
        vec2(180.0, 175.0),
        TextStyle::new(11.0)
            .color(TEXT.fade(opacity))
            .align(Align::Center),
    );
    canvas.text(
        &spaced,
        vec2(180.0, 192.0),
        TextStyle::new(30.0)
            .color(color.fade(opacity * pulse))
            .align(Align::Center),
    );
}
