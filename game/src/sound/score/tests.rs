//! The pieces as they are written, and the canons that are made from them.

use super::line::Note;
use super::*;
use crate::scene::ShipKind;
use crate::sound::pieces::Theme;

/// The short pieces that are played between fights.
const INTERLUDES: [Theme; 4] = [Theme::Warning, Theme::Clear, Theme::Offer, Theme::Lament];
const MID_BOSSES: [Theme; 5] = [
    Theme::TuningFork,
    Theme::Understudy,
    Theme::NightLight,
    Theme::PageTurner,
    Theme::Encore,
];

fn score(theme: Theme) -> Score {
    Score::read(theme.piece()).unwrap()
}

fn themes() -> impl Iterator<Item = Theme> {
    Theme::ALL
        .into_iter()
        .filter(|theme| !INTERLUDES.contains(theme))
}

/// Calls `check` with each strain of each piece, and with words that say which it is.
fn for_each_round(mut check: impl FnMut(&Round, Meter, &str)) {
    for theme in Theme::ALL {
        for (index, round) in score(theme).rounds.iter().enumerate() {
            check(
                round,
                theme.piece().meter,
                &format!("{theme:?}, strain {index}"),
            );
        }
    }
}

#[test]
fn a_melody_is_read_with_its_octaves_accidentals_lengths_and_rests() {
    let line = Line::read_melody("C2 z ^g/_B/ c'4", 16).unwrap();
    let read: Vec<_> = line
        .notes
        .iter()
        .map(|note| (note.start, note.steps, note.pitch))
        .collect();
    assert_eq!(read, [(0, 4, 60), (6, 1, 80), (7, 1, 70), (8, 8, 84)]);
}

#[test]
fn a_bar_that_is_not_full_or_has_a_stray_sign_is_refused_by_name() {
    for (melody, cause) in [
        ("A8 | c4 d3", "`c4 d3` has 14 steps in place of 16"),
        ("A8 | c4 h4", "`c4 h4` has an unknown sign"),
        ("A4 ^", "`A4 ^` has an unknown sign"),
    ] {
        let error = Line::read_melody(melody, 16).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    assert!(Line::read_pattern("0-.. 2", 16).is_err());
    assert!(chord::read_ground("Am F G", 16).is_err());
    assert!(chord::read_ground("Am | ", 16).is_err());
}

#[test]
fn every_theme_uses_all_its_strains_and_lasts_long_enough_before_it_repeats() {
    for theme in themes() {
        let score = score(theme);
        let repeated = &score.sections[score.repeat_from..];
        let steps: usize = repeated.iter().map(|section| section.steps).sum();
        let seconds = steps as f32 * score.step_seconds();
        let least = if MID_BOSSES.contains(&theme) {
            40.0
        } else {
            45.0
        };
        assert!((least..=90.0).contains(&seconds), "{theme:?}: {seconds} s");

        assert!(score.rounds.len() >= 2, "{theme:?}");
        for (index, round) in score.rounds.iter().enumerate() {
            assert!(repeated.iter().any(|section| section.round == index));
            // One phrase is for the melody, and one for each echo.
            assert_eq!(round.melody.steps, 4 * round.ground.len(), "{theme:?}");
        }
    }
}

#[test]
fn every_theme_has_the_refrain() {
    let is_refrain = |notes: &[Note]| {
        let shape: Vec<_> = notes
            .iter()
            .map(|note| note.pitch - notes[0].pitch)
            .collect();
        shape == [0, 7, 5, 7, 3] || shape == [0, 7, 5, 7, 4]
    };
    for theme in themes() {
        let rounds = score(theme).rounds;
        let mut figures = rounds
            .iter()
            .flat_map(|round| round.melody.notes.windows(5));
        assert!(figures.any(is_refrain), "{theme:?}");
    }
}

#[test]
fn the_maestro_quotes_every_stage() {
    let maestro = Theme::Maestro.piece().strains;
    for stage in Theme::STAGES {
        let is_quoted = |strain: &Strain| maestro.iter().any(|own| own.melody == strain.melody);
        assert!(stage.piece().strains.iter().any(is_quoted), "{stage:?}");
    }
}

/// A bar's first beat is strong, and so is a beat that starts its second half.
fn steps_between_strong_beats(meter: Meter) -> usize {
    let half = meter.bar / 2;
    if half.is_multiple_of(meter.beat) {
        half
    } else {
        meter.bar
    }
}

#[test]
fn on_strong_beats_no_two_voices_of_any_ships_make_a_harsh_interval() {
    // A semitone, a whole tone, a tritone, and what these are upside down.
    const HARSH: [i32; 5] = [1, 2, 6, 10, 11];
    for_each_round(|round, meter, name| {
        for step in (0..round.melody.steps).step_by(steps_between_strong_beats(meter)) {
            let mut pitches = round.chord_at(step).close_pitches(0).to_vec();
            let mut notes = vec![round.melody.sounding_at(step)];
            for kind in ShipKind::ALL {
                for delay in 1..=3 {
                    notes.push(round.echo_at(step, kind, delay));
                }
            }
            for note in notes.into_iter().flatten() {
                pitches.push(note.pitch);
            }
            for high in &pitches {
                for low in &pitches {
                    let interval = (high - low).rem_euclid(OCTAVE);
                    assert!(!HARSH.contains(&interval), "{name}, step {step}");
                }
            }
        }
    });
}

#[test]
fn a_note_outside_the_chord_passes_within_a_beat() {
    for_each_round(|round, meter, name| {
        for note in &round.melody.notes {
            let is_in_chord = round.chord_at(note.start).contains(note.pitch);
            assert!(is_in_chord || note.steps < meter.beat, "{name}: {note:?}");
        }
    });
}

#[test]
fn the_canons_echo_sings_the_very_melody_some_phrases_later() {
    for_each_round(|round, _, name| {
        for delay in 1..=3 {
            for note in &round.melody.notes {
                let start = (note.start + delay * round.ground.len()) % round.melody.steps;
                let echo = round.echo_at(start, ShipKind::Canon, delay);
                assert_eq!(echo, Some(Note { start, ..*note }), "{name}");
            }
        }
    });
}

#[test]
fn the_other_echoes_sing_it_backwards_and_upside_down_to_within_a_tone() {
    for_each_round(|round, _, name| {
        let last = round.melody.steps - 1;
        for step in 0..=last {
            let backwards = round.echo_at(last - step, ShipKind::Retrograde, 0);
            let upside_down = round.echo_at(step, ShipKind::Inversion, 0);
            let Some(note) = round.melody.sounding_at(step) else {
                assert_eq!((backwards, upside_down), (None, None), "{name}");
                continue;
            };
            assert!((backwards.unwrap().pitch - note.pitch).abs() <= 2, "{name}");
            let twice_the_mirror = upside_down.unwrap().pitch + note.pitch;
            assert!((146..=150).contains(&twice_the_mirror), "{name}");
        }
    });
}
