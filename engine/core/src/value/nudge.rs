//! Changes chosen integers in a value that is stored as tokens, such as a generator's state.

use super::tokens::{Token, Tokens};

/// These bits fit any integer of 32 bits, and keep its sign and whether it is odd.
const FLIPPED_BITS: u32 = 0x005A_5A00;

/// The tokens with some bits flipped in each integer whose low 64 bits are among `chosen`.
pub(crate) fn nudge_integers(bytes: &[u8], chosen: &[u64]) -> Vec<u8> {
    let mut nudged = Vec::with_capacity(bytes.len());
    let mut tokens = Tokens(bytes);
    while let Ok(token) = tokens.take() {
        let token = match token {
            Token::Unsigned(value) if chosen.contains(&(value as u64)) => {
                Token::Unsigned(value ^ u128::from(FLIPPED_BITS))
            }
            Token::Signed(value) if chosen.contains(&(value as u64)) => {
                Token::Signed(value ^ i128::from(FLIPPED_BITS))
            }
            other => other,
        };
        postcard::to_io(&token, &mut nudged).expect("a vector takes any token");
    }
    nudged
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::value::{from_tokens, to_tokens};

    #[test]
    fn only_the_chosen_integers_change() {
        let tokens = to_tokens(&(1_u32 << 30, 7_u8, -1_i32, "text")).unwrap();
        let nudged = nudge_integers(&tokens, &[1 << 30, u64::MAX]);
        let value: (u32, u8, i32, String) = from_tokens(&nudged).unwrap();
        assert_eq!(value, (0x405A_5A00, 7, !0x005A_5A00, "text".into()));
    }
}
