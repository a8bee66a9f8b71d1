//! The melody backwards and upside down, as the echoes of two of the ships play it.
//!
//! Neither would fit the ground as it comes, so its weightier notes move to the chord's nearest.

use super::chord::Chord;
use super::line::{Line, Note, OCTAVE};
use super::piece::Meter;

/// The D in the middle of the melodies' range. The white keys are symmetrical about a D.
const MIRROR_PITCH: i32 = 74;
/// In semitones above C.
const BLACK_KEYS: [i32; 5] = [1, 3, 6, 8, 10];

pub fn retrograde(melody: &Line, ground: &[Chord], meter: Meter) -> Line {
    let mut line = melody.clone();
    line.notes.reverse();
    for note in &mut line.notes {
        note.start = melody.steps - note.end();
    }
    fitted(&line, ground, meter)
}

pub fn inversion(melody: &Line, ground: &[Chord], meter: Meter) -> Line {
    let mut line = melody.clone();
    for note in &mut line.notes {
        note.pitch = 2 * MIRROR_PITCH - note.pitch;
    }
    fitted(&line, ground, meter)
}

/// How many steps the chord at `step` has left, to the end of the ground at most.
pub fn steps_left_in_chord(ground: &[Chord], step: usize) -> usize {
    let rest = &ground[step % ground.len()..];
    rest.iter().take_while(|&&chord| chord == rest[0]).count()
}

/// A note that is held into another chord is struck again there.
fn fitted(line: &Line, ground: &[Chord], meter: Meter) -> Line {
    let mut notes = Vec::new();
    for whole in &line.notes {
        let mut start = whole.start;
        while start < whole.end() {
            let steps = steps_left_in_chord(ground, start).min(whole.end() - start);
            let chord = ground[start % ground.len()];
            let mut note = Note {
                start,
                steps,
                pitch: whole.pitch,
            };
            if !may_pass(note, chord, meter) {
                note.pitch = chord.nearest(note.pitch);
            }
            notes.push(note);
            start += steps;
        }
    }
    let steps = line.steps;
    Line { notes, steps }
}

/// Whether a note may lie outside its chord: only between beats, and if both keep to the scale.
fn may_pass(note: Note, chord: Chord, meter: Meter) -> bool {
    let is_between_beats = note.start.next_multiple_of(meter.beat) >= note.end();
    let is_in_scale = !BLACK_KEYS.contains(&(note.pitch % OCTAVE));
    let is_chord_in_scale = !BLACK_KEYS.iter().any(|&key| chord.contains(key));
    is_between_beats && is_in_scale && is_chord_in_scale
}
