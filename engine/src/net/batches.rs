//! Packs one player's inputs for some frames in a row into a [`Batch`], and unpacks them.
//!
//! Each report repeats a round trip's worth of inputs, so their size decides what a player sends. A
//! batch names once the bytes that change anywhere in it. A frame then costs a bit for each of those,
//! and a byte for each that it changes: about three bytes in all for a stick that keeps moving.

use super::frame_input::FrameInput;
use super::wire::Batch;

/// A set of places in an input's bytes, with a bit for each.
type Places = u64;

const ALL_PLACES: Places = (1 << FrameInput::BYTES) - 1;

/// Takes as many of the inputs as fit so many bytes.
pub fn pack(
    first_frame: u32,
    inputs: impl Iterator<Item = FrameInput>,
    most_bytes: usize,
) -> Batch {
    let mut frames = Vec::new();
    let mut places = 0;
    let mut value_bytes = 0;
    let mut before = FrameInput::default();
    for input in inputs.take(u8::MAX.into()) {
        let changed = changed_places(&before, &input);
        value_bytes += changed.count_ones() as usize;
        let all_mask_bytes = (frames.len() + 1) * mask_bytes(places | changed);
        if all_mask_bytes + value_bytes > most_bytes {
            break;
        }
        places |= changed;
        frames.push((input, changed));
        before = input;
    }

    let mut changes = Vec::new();
    for (input, changed) in &frames {
        write_frame(&mut changes, input, *changed, places);
    }
    Batch {
        first_frame,
        frames: frames.len() as u8,
        places,
        changes,
    }
}

/// `None` if no build of the engine packs such a batch.
pub fn unpack(batch: &Batch) -> Option<Vec<FrameInput>> {
    if batch.places & !ALL_PLACES != 0 {
        return None;
    }
    let mut inputs = Vec::with_capacity(batch.frames.into());
    let mut input = FrameInput::default();
    let mut rest = batch.changes.as_slice();
    for _ in 0..batch.frames {
        rest = read_frame(rest, &mut input, batch.places)?;
        inputs.push(input);
    }
    if !rest.is_empty() {
        return None;
    }
    Some(inputs)
}

fn write_frame(bytes: &mut Vec<u8>, input: &FrameInput, changed: Places, places: Places) {
    let mask_start = bytes.len();
    bytes.resize(mask_start + mask_bytes(places), 0);
    for (bit, place) in each_place(places).enumerate() {
        if changed & (1 << place) != 0 {
            bytes[mask_start + bit / 8] |= 1 << (bit % 8);
            bytes.push(input.byte(place));
        }
    }
}

/// Changes the input of the frame before into this frame's, and returns the bytes that follow.
fn read_frame<'a>(bytes: &'a [u8], input: &mut FrameInput, places: Places) -> Option<&'a [u8]> {
    let (mask, mut rest) = bytes.split_at_checked(mask_bytes(places))?;
    for (bit, place) in each_place(places).enumerate() {
        if mask[bit / 8] & (1 << (bit % 8)) != 0 {
            input.set_byte(place, *rest.split_off_first()?);
        }
    }
    Some(rest)
}

fn mask_bytes(places: Places) -> usize {
    places.count_ones().div_ceil(u8::BITS) as usize
}

/// The lowest first.
fn each_place(mut places: Places) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if places == 0 {
            return None;
        }
        let place = places.trailing_zeros();
        places ^= 1 << place;
        Some(place as usize)
    })
}

fn changed_places(before: &FrameInput, after: &FrameInput) -> Places {
    let mut changed = 0;
    if before == after {
        return changed;
    }
    for place in 0..FrameInput::BYTES {
        if before.byte(place) != after.byte(place) {
            changed |= 1 << place;
        }
    }
    changed
}

#[cfg(test)]
mod tests {
    use super::*;
    use tierce_core::sim::Rng;

    fn random_inputs(rng: &mut Rng) -> Vec<FrameInput> {
        let chance_of_a_change = *rng.pick(&[0.0, 0.01, 0.2, 1.0]).unwrap();
        let mut inputs = Vec::new();
        let mut input = FrameInput::default();
        for _ in 0..rng.below(300) {
            for place in 0..FrameInput::BYTES {
                if rng.chance(chance_of_a_change) {
                    input.set_byte(place, rng.bits() as u8);
                }
            }
            inputs.push(input);
        }
        inputs
    }

    #[test]
    fn a_batch_fits_its_room_and_gives_back_the_first_inputs() {
        let mut rng = Rng::new(0);
        for _ in 0..200 {
            let inputs = random_inputs(&mut rng);
            let batch = pack(0, inputs.iter().copied(), 333);
            assert!(batch.changes.len() <= 333);
            let unpacked = unpack(&batch).unwrap();
            assert!(inputs.starts_with(&unpacked));
            assert!(unpacked.len() >= inputs.len().min(7));
        }
    }

    #[test]
    fn a_batch_that_is_cut_short_or_too_long_or_names_no_byte_is_refused() {
        let good = pack(0, [FrameInput::pausing()].into_iter(), 100);
        assert_eq!(unpack(&good), Some(vec![FrameInput::pausing()]));
        let damages: [fn(&mut Batch); 4] = [
            |batch| batch.changes.truncate(1),
            |batch| batch.changes.push(0),
            |batch| batch.frames += 1,
            |batch| batch.places <<= 1,
        ];
        for damage in damages {
            let mut batch = good.clone();
            damage(&mut batch);
            assert_eq!(unpack(&batch), None);
        }
    }
}
