//! Puts parts of one value into another of the same type, both stored as tokens.

use super::mismatch::Mismatch;
use super::tokens::{Token, Tokens};
use std::ops::Range;

/// The smallest parts in which a donor differs from a host, in the values' order.
pub(crate) struct Grafts<'a> {
    host: &'a [u8],
    grafts: Vec<Graft<'a>>,
}

struct Graft<'a> {
    /// The host's bytes that it replaces.
    place: Range<usize>,
    bytes: &'a [u8],
}

impl<'a> Grafts<'a> {
    /// `None` if either nests too deeply.
    pub fn between(host: &'a [u8], donor: &'a [u8]) -> Option<Self> {
        let mut grafts = Self {
            host,
            grafts: Vec::new(),
        };
        grafts.compare(&mut Tokens(host), &mut Tokens(donor)).ok()?;
        Some(grafts)
    }

    pub fn count(&self) -> usize {
        self.grafts.len()
    }

    /// The host with some of the donor's parts.
    pub fn apply(&self, chosen: Range<usize>) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(self.host.len());
        let mut copied = 0;
        for graft in &self.grafts[chosen] {
            bytes.extend_from_slice(&self.host[copied..graft.place.start]);
            bytes.extend_from_slice(graft.bytes);
            copied = graft.place.end;
        }
        bytes.extend_from_slice(&self.host[copied..]);
        bytes
    }

    /// Passes over one value on each side.
    fn compare(&mut self, host: &mut Tokens<'a>, donor: &mut Tokens<'a>) -> Result<(), Mismatch> {
        let host_inside = *host;
        let donor_inside = *donor;
        let start = self.host.len() - host.0.len();
        let host_value = take_value(host)?;
        let donor_value = take_value(donor)?;
        if host_value == donor_value {
            return Ok(());
        }
        let earlier_grafts = self.grafts.len();
        if !self.compare_contents(host_inside, donor_inside)? {
            self.grafts.truncate(earlier_grafts);
            self.grafts.push(Graft {
                place: start..start + host_value.len(),
                bytes: donor_value,
            });
        }
        Ok(())
    }

    /// Returns whether the values have contents that correspond one to one.
    fn compare_contents(
        &mut self,
        mut host: Tokens<'a>,
        mut donor: Tokens<'a>,
    ) -> Result<bool, Mismatch> {
        let has_keys = match (host.take()?, donor.take()?) {
            (Token::Some, Token::Some) => {
                self.compare(&mut host, &mut donor)?;
                return Ok(true);
            }
            (Token::List, Token::List) => false,
            (Token::Map, Token::Map) => true,
            _ => return Ok(false),
        };
        while host.peek()? != Token::End && donor.peek()? != Token::End {
            if has_keys && take_value(&mut host)? != take_value(&mut donor)? {
                return Ok(false);
            }
            self.compare(&mut host, &mut donor)?;
        }
        Ok(host.peek()? == donor.peek()?)
    }
}

fn take_value<'a>(tokens: &mut Tokens<'a>) -> Result<&'a [u8], Mismatch> {
    let before = tokens.0;
    tokens.skip_value(0)?;
    Ok(&before[..before.len() - tokens.0.len()])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::value::{from_tokens, to_tokens};

    type Value = (Vec<u32>, Vec<u32>, Result<u8, u8>, Option<(u8, u8)>);

    #[test]
    fn a_graft_is_the_smallest_part_that_can_be_exchanged() {
        let host: Value = (vec![1, 2], vec![3], Ok(4), Some((5, 6)));
        let donor: Value = (vec![1, 2000], vec![7, 8], Err(9), Some((5, 0)));
        let host_tokens = to_tokens(&host).unwrap();
        let donor_tokens = to_tokens(&donor).unwrap();
        let grafts = Grafts::between(&host_tokens, &donor_tokens).unwrap();
        let grafted = |chosen| from_tokens::<Value>(&grafts.apply(chosen)).unwrap();

        assert_eq!(grafts.count(), 4);
        assert_eq!(grafted(0..4), donor);
        assert_eq!(grafted(0..1), (vec![1, 2000], vec![3], Ok(4), Some((5, 6))));
        assert_eq!(
            grafted(1..3),
            (vec![1, 2], vec![7, 8], Err(9), Some((5, 6)))
        );
    }
}
