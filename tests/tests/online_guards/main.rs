//! Who is let into an online game, and what becomes of bad packets. All of it runs on a simulated
//! network and clock.

#![cfg(feature = "net")]

mod caller;
mod codes;
mod damage;
mod door;
mod format;
mod games;
mod links;
mod recordings;
mod room;
mod seats;
mod transfers;
mod withholding;
