//! The commands `pattern check`, `pattern trace` and `pattern view`.

mod check;
mod command;
mod loading;
#[cfg(test)]
mod tests;
mod trace;
mod trial;
mod view;

pub(super) use command::run;
