//! The secret that the players share, and the randomness behind it.

use std::fmt;
use std::str::FromStr;
use tierce_core::{Error, ErrorKind, Result};

/// It leaves out 0, 1, l and o, which are misread. With 32 letters, any byte picks one fairly.
const ALPHABET: &[u8; 32] = b"23456789abcdefghijkmnpqrstuvwxyz";
/// That makes 80 bits, which are too many to try even for someone who has recorded a packet.
const LETTERS: usize = 16;
const LETTERS_IN_GROUP: usize = 4;

/// What a guest must know to join. It keys every packet's authentication, and is never sent.
#[derive(Clone, PartialEq, Eq)]
pub struct JoinCode(String);

impl JoinCode {
    /// One that cannot be guessed.
    pub fn generate() -> Result<Self> {
        let mut letters = Vec::new();
        for byte in random_bytes::<LETTERS>()? {
            letters.push(ALPHABET[usize::from(byte) % ALPHABET.len()]);
        }
        Ok(Self::in_groups(&letters))
    }

    fn in_groups(letters: &[u8]) -> Self {
        let mut text = String::new();
        for (index, &letter) in letters.iter().enumerate() {
            if index > 0 && index % LETTERS_IN_GROUP == 0 {
                text.push('-');
            }
            text.push(char::from(letter));
        }
        Self(text)
    }

    pub(super) fn as_bytes(&self) -> &[u8] {
        self.0.as_bytes()
    }
}

/// A generated code may be typed in capitals, and without its dashes. Any other is taken as it is,
/// apart from the spaces around it.
impl FromStr for JoinCode {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = text.trim();
        if text.is_empty() {
            return Err(Error::invalid("a join code cannot be empty"));
        }
        if text.contains(char::is_control) {
            return Err(Error::invalid("a join code cannot have control characters"));
        }
        let letters = text.replace(['-', ' '], "").to_ascii_lowercase();
        let is_in_alphabet = letters.bytes().all(|letter| ALPHABET.contains(&letter));
        if letters.len() == LETTERS && is_in_alphabet {
            return Ok(Self::in_groups(letters.as_bytes()));
        }
        Ok(Self(text.into()))
    }
}

impl fmt::Display for JoinCode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

/// From the operating system.
pub(super) fn random_bytes<const COUNT: usize>() -> Result<[u8; COUNT]> {
    let mut bytes = [0; COUNT];
    getrandom::fill(&mut bytes).map_err(|error| {
        let cause = format_args!("the system gives no random numbers: {error}");
        Error::new(ErrorKind::Platform, cause)
    })?;
    Ok(bytes)
}
