//! Stores a value as a series of tokens, which name its fields and variants.
//!
//! Such a value can be read without its type, or into a later version of its type. Unlike JSON or
//! CBOR, tokens tell `Some(None)` from `None`, and hold every number and key that serde has.

use super::mismatch::Mismatch;
use super::walk::{Group, Refusal, Scalar, Sink, walk};
use serde::{Deserialize, Serialize};

/// How deep a stored value may nest. It bounds the stack that a stranger's file can make us use.
pub(super) const MAX_DEPTH: usize = 128;

/// Postcard writes each token, so the order of these variants is part of the file format.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Token<'a> {
    Unit,
    None,
    /// The value follows.
    Some,
    Bool(bool),
    Unsigned(u128),
    Signed(i128),
    F32(f32),
    F64(f64),
    /// A string, a character, the name of a field, or a variant that holds nothing.
    Text(&'a str),
    Bytes(&'a [u8]),
    /// Items follow, up to an `End`.
    List,
    /// Keys and values follow in turn, up to an `End`. A struct is a map from names to values, and
    /// a variant that holds something is a map with one entry.
    Map,
    End,
}

pub(crate) fn to_tokens(value: &impl Serialize) -> Result<Vec<u8>, Refusal> {
    let mut writer = TokenWriter::default();
    walk(value, &mut writer)?;
    Ok(writer.bytes)
}

#[derive(Default)]
struct TokenWriter {
    bytes: Vec<u8>,
}

impl TokenWriter {
    fn put(&mut self, token: Token<'_>) {
        postcard::to_io(&token, &mut self.bytes).expect("a vector takes any token");
    }
}

impl Sink for TokenWriter {
    /// Whatever is inside a tagged, untagged or flattened type, serde reads in its readable form.
    fn readable(&self) -> bool {
        true
    }

    fn scalar(&mut self, scalar: Scalar<'_>) {
        let token = match scalar {
            Scalar::Bool(value) => Token::Bool(value),
            Scalar::Signed(value, _) => Token::Signed(value),
            Scalar::Unsigned(value, _) => Token::Unsigned(value),
            Scalar::F32(value) => Token::F32(value),
            Scalar::F64(value) => Token::F64(value),
            Scalar::Text(text) | Scalar::Variant(_, text) => Token::Text(text),
            Scalar::Bytes(bytes) => Token::Bytes(bytes),
            Scalar::Unit => Token::Unit,
            Scalar::None => Token::None,
            Scalar::Some => Token::Some,
        };
        self.put(token);
    }

    fn open(&mut self, group: Group) {
        match group {
            Group::List(_) | Group::Tuple => self.put(Token::List),
            Group::Map(_) | Group::Struct => self.put(Token::Map),
            Group::Variant(_, name) => {
                self.put(Token::Map);
                self.put(Token::Text(name));
            }
        }
    }

    fn field(&mut self, name: &'static str) {
        self.put(Token::Text(name));
    }

    fn close(&mut self) {
        self.put(Token::End);
    }

    fn skipped_field(&mut self, _name: &'static str) {}
}

/// The stored tokens that have not been read yet.
#[derive(Clone, Copy)]
pub(super) struct Tokens<'a>(pub &'a [u8]);

impl<'a> Tokens<'a> {
    /// A lone [`Token::Unit`].
    pub const UNIT: Self = Self(&[0]);

    pub fn take(&mut self) -> Result<Token<'a>, Mismatch> {
        let (token, rest) = postcard::take_from_bytes(self.0)?;
        self.0 = rest;
        Ok(token)
    }

    pub fn peek(&self) -> Result<Token<'a>, Mismatch> {
        let mut ahead = *self;
        ahead.take()
    }

    /// Passes over one whole value, which lies inside `depth` others.
    pub fn skip_value(&mut self, depth: usize) -> Result<(), Mismatch> {
        if depth > MAX_DEPTH {
            return Err(too_deep());
        }
        let values_an_entry = match self.take()? {
            Token::Some => return self.skip_value(depth + 1),
            Token::List => 1,
            Token::Map => 2,
            Token::End => return Err(Mismatch::new("a list or map ends in place of a value")),
            _ => return Ok(()),
        };
        while self.peek()? != Token::End {
            for _ in 0..values_an_entry {
                self.skip_value(depth + 1)?;
            }
        }
        self.take()?;
        Ok(())
    }
}

pub(super) fn too_deep() -> Mismatch {
    Mismatch::new(format_args!("it nests deeper than {MAX_DEPTH} levels"))
}

/// Checks that the bytes are exactly one value, of whatever type.
pub(crate) fn check_tokens(bytes: &[u8]) -> Result<(), Mismatch> {
    let mut tokens = Tokens(bytes);
    tokens.skip_value(0)?;
    if !tokens.0.is_empty() {
        return Err(Mismatch::new("something follows its end"));
    }
    Ok(())
}

/// Reports tokens that have been checked to a sink, as a walk of their value would.
pub(super) fn walk_tokens(bytes: &[u8], sink: &mut dyn Sink) {
    let mut tokens = Tokens(bytes);
    while let Ok(token) = tokens.take() {
        match token {
            Token::Unit => sink.scalar(Scalar::Unit),
            Token::None => sink.scalar(Scalar::None),
            Token::Some => sink.scalar(Scalar::Some),
            Token::Bool(value) => sink.scalar(Scalar::Bool(value)),
            Token::Unsigned(value) => sink.scalar(Scalar::Unsigned(value, size_of::<u128>())),
            Token::Signed(value) => sink.scalar(Scalar::Signed(value, size_of::<i128>())),
            Token::F32(value) => sink.scalar(Scalar::F32(value)),
            Token::F64(value) => sink.scalar(Scalar::F64(value)),
            Token::Text(text) => sink.scalar(Scalar::Text(text)),
            Token::Bytes(bytes) => sink.scalar(Scalar::Bytes(bytes)),
            Token::List => sink.open(Group::List(None)),
            Token::Map => sink.open(Group::Map(None)),
            Token::End => sink.close(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_is_stored_as_its_documented_bytes() {
        #[derive(Serialize)]
        struct Setup {
            a: (u16, i8, Option<bool>, Option<()>),
            b: Result<f32, ()>,
        }
        let setup = Setup {
            a: (300, -2, Some(true), None),
            b: Ok(1.0),
        };
        let documented: [&[u8]; 6] = [
            &[0x0b],
            &[0x08, 1, b'a'],
            &[0x0a, 0x04, 0xac, 0x02, 0x05, 3, 0x02, 0x03, 1, 0x01, 0x0c],
            &[0x08, 1, b'b'],
            &[0x0b, 0x08, 2, b'O', b'k', 0x06, 0, 0, 0x80, 0x3f, 0x0c],
            &[0x0c],
        ];
        assert_eq!(to_tokens(&setup).unwrap(), documented.concat());
    }
}
