//! Files from a small writer of our own, read back.

mod damage;
mod pictures;
mod sheets;
mod writer;
