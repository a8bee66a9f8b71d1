//! A run at one tick, as bytes. Unlike a clone, that can cross threads, and its memory is known.

use crate::fault::Fault;
use crate::input::Levels;
use crate::replay::deep::unsavable;
use crate::replay::snapshots::unrestorable;
use crate::sim::{Run, Simulation};
use crate::value::{Census, from_tokens, to_tokens, unhashable};

pub(crate) struct Saved {
    pub ticks: u32,
    /// The last tick's input, which tells a press in the next from a hold.
    pub input: Levels,
    pub hash: u64,
    encoding: Encoding,
    bytes: Box<[u8]>,
}

#[derive(Clone, Copy)]
enum Encoding {
    Postcard,
    /// Far slower, for a state with serde's `tag`, `untagged`, `flatten` or `skip_serializing_if`.
    Tokens,
}

impl Saved {
    /// The error is the fault of a state that serde cannot write.
    pub fn of<S: Simulation>(run: &Run<S>) -> Result<Self, Fault> {
        let hash = run.hash().map_err(|error| unsavable(&error))?;
        let (encoding, bytes) = match exact_postcard(run, hash) {
            Some(bytes) => (Encoding::Postcard, bytes),
            None => {
                let tokens = to_tokens(run.state()).map_err(unhashable);
                (Encoding::Tokens, tokens.map_err(|error| unsavable(&error))?)
            }
        };
        Ok(Self {
            ticks: run.ticks(),
            input: *run.input().levels(),
            hash,
            encoding,
            bytes: bytes.into(),
        })
    }

    /// The error is the fault of a state that serde cannot read back.
    pub fn restore<S: Simulation>(&self, run: &mut Run<S>) -> Result<(), Fault> {
        let state = match self.encoding {
            Encoding::Postcard => postcard::from_bytes(&self.bytes).map_err(unrestorable),
            Encoding::Tokens => from_tokens(&self.bytes).map_err(unrestorable),
        };
        let state = state.map_err(|error| unsavable(&error))?;
        run.restore(state, self.ticks, self.input);
        Ok(())
    }

    /// The bytes that the state takes.
    pub fn size(&self) -> usize {
        self.bytes.len()
    }
}

/// Postcard writes some states that it cannot read back, so this tries.
fn exact_postcard<S: Simulation>(run: &Run<S>, hash: u64) -> Option<Vec<u8>> {
    if Census::of(run.state()).skips_fields {
        return None;
    }
    let bytes = postcard::to_stdvec(run.state()).ok()?;
    let copy = run.with_state(postcard::from_bytes(&bytes).ok()?);
    if copy.hash().ok()? != hash {
        return None;
    }
    Some(bytes)
}
