//! Hands tokens to a type that asks for them.
//!
//! The source learns what the type wants. Stored tokens use that to bridge changes to the type, and
//! the probe uses it to find out what the type looks like.

use super::mismatch::Mismatch;
use super::tokens::{Token, Tokens};

type Result<T> = std::result::Result<T, Mismatch>;
/// The fields of a struct, or the variants of an enum.
pub(super) type Names = &'static [&'static str];

/// What a type asks for next.
#[derive(Clone, Copy)]
pub(super) enum Wanted {
    /// Whatever comes. Tagged, untagged and flattened types ask for this.
    Anything,
    Bool,
    Number,
    Text,
    /// The name of a field or of a variant.
    Name,
    Unit,
    Option,
    List,
    Tuple(usize),
    Map,
    Struct(Names),
    Enum(Names),
}

/// Where the tokens of a value that is being read come from.
pub(super) trait TokenSource<'de> {
    /// The token that starts the next value.
    fn next(&mut self, wanted: Wanted) -> Result<Token<'de>>;
    /// Whether the open list or map has another item.
    fn has_more(&mut self) -> Result<bool>;
    /// Whether the open map has another entry, after passing over those that are not among `fields`.
    fn has_field(&mut self, fields: Names) -> Result<bool>;
    /// The next token, if it is text. It only serves to name a place in an error.
    fn peek_text(&self) -> Option<&'de str>;
    /// Leaves the open list or map.
    fn close(&mut self) -> Result<()>;
}

impl<'de> TokenSource<'de> for Tokens<'de> {
    fn next(&mut self, wanted: Wanted) -> Result<Token<'de>> {
        let token = self.peek()?;
        match wanted {
            // A value that has since been made optional.
            Wanted::Option if !matches!(token, Token::None | Token::Some) => Ok(Token::Some),
            // A value that the type no longer needs.
            Wanted::Unit => {
                self.skip_value(0)?;
                Ok(Token::Unit)
            }
            _ => self.take(),
        }
    }

    fn has_more(&mut self) -> Result<bool> {
        Ok(self.peek()? != Token::End)
    }

    // Serde would pass over unknown fields too, but not for a type with `deny_unknown_fields`.
    fn has_field(&mut self, fields: Names) -> Result<bool> {
        while let Some(name) = self.peek_text()
            && !fields.contains(&name)
        {
            self.take()?;
            self.skip_value(0)?;
        }
        self.has_more()
    }

    fn peek_text(&self) -> Option<&'de str> {
        match self.peek() {
            Ok(Token::Text(text)) => Some(text),
            _ => None,
        }
    }

    fn close(&mut self) -> Result<()> {
        match self.take()? {
            Token::End => Ok(()),
            _ => Err(Mismatch::new("there are more items than the type takes")),
        }
    }
}
