//! What stands in for `signals.rs` in WebAssembly, which has no signals.

pub fn survive_file_size_limit() {}

pub fn is_interrupted() -> bool {
    false
}

pub struct Interruption;

impl Interruption {
    pub fn defer() -> Self {
        Self
    }
}
