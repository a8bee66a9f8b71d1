//! Writes the bytes by which a value is hashed, as fast as its type allows.
//!
//! The walk in `hash` defines those bytes. This gives the same ones, but its whole state is the
//! unwritten rest of a buffer, which it passes by value. That stays in two registers, and nothing
//! is called to make room, so a list of plain numbers compiles to a vector copy. In return it cannot
//! grow the buffer or say what went wrong: it only gives up, and the walk then takes over.
//!
//! Lack of room is never an error, which a value's own `Serialize` might unwrap or ignore. It leaves
//! an empty rest, to which nothing more is written.

use super::xxh3::xxh3;
use serde::ser::{self, Serialize};
use std::fmt;

/// Byte strings this long are hashed where they lie instead of being copied first.
pub(super) const LONG_BYTES: usize = 256;
/// Stands where the length of a list or map would, if the length follows the items.
pub(super) const LENGTH_FOLLOWS: u32 = u32::MAX;

/// CPUs disagree on the sign and payload of a NaN that they make, so every NaN is all ones.
#[inline(always)]
pub(super) fn f32_bits(value: f32) -> u32 {
    if value.is_nan() { !0 } else { value.to_bits() }
}

#[inline(always)]
pub(super) fn f64_bits(value: f64) -> u64 {
    if value.is_nan() { !0 } else { value.to_bits() }
}

/// Writes a value at the start of `buffer`, and returns how many bytes that took. `None` if it does
/// not fit with a byte to spare, or if its own `Serialize` fails.
#[inline(always)]
pub(super) fn pack<T: Serialize + ?Sized>(value: &T, buffer: &mut [u8]) -> Option<usize> {
    let room = buffer.len();
    let rest = value.serialize(Packer(buffer)).ok()?;
    if rest.has_given_up() {
        return None;
    }
    Some(room - rest.0.len())
}

/// Whether `S` is the serialiser of this file. Serde has no way to ask, and a type that borrows has
/// no `TypeId`. The names are constants, so this costs nothing in an optimised build. `type_name` is
/// not promised to be unique, but today it holds the whole path, which no other serialiser shares.
#[inline(always)]
pub(super) fn is_packer<S>() -> bool {
    std::any::type_name::<S>() == std::any::type_name::<Packer>()
}

/// A value's own error. It has no size, so that a result fits the two registers of a [`Packer`].
#[derive(Debug)]
struct Refused;

impl fmt::Display for Refused {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the value could not be packed")
    }
}

impl std::error::Error for Refused {}

impl ser::Error for Refused {
    fn custom<T: fmt::Display>(_cause: T) -> Self {
        Self
    }
}

type Packed<T> = Result<T, Refused>;

/// The part of the buffer that is not written yet.
#[derive(Default)]
struct Packer<'a>(&'a mut [u8]);

impl Packer<'_> {
    #[inline(always)]
    fn has_given_up(&self) -> bool {
        self.0.is_empty()
    }

    #[inline(always)]
    fn put<const WIDTH: usize>(self, bytes: [u8; WIDTH]) -> Self {
        self.put_slice(&bytes)
    }

    #[inline(always)]
    fn put_slice(self, bytes: &[u8]) -> Self {
        if self.0.len() <= bytes.len() {
            return Self::default();
        }
        let (place, rest) = self.0.split_at_mut(bytes.len());
        place.copy_from_slice(bytes);
        Self(rest)
    }

    #[inline(always)]
    fn put_u32(self, number: u32) -> Self {
        self.put(number.to_le_bytes())
    }

    #[inline(always)]
    fn put_string(self, bytes: &[u8]) -> Self {
        let packer = self.put_u32(bytes.len() as u32);
        if bytes.is_empty() {
            return packer;
        }
        packer.put_contents(bytes)
    }

    #[inline]
    fn put_contents(self, bytes: &[u8]) -> Self {
        if bytes.len() >= LONG_BYTES {
            return self.put(xxh3(bytes).to_le_bytes());
        }
        self.put_slice(bytes)
    }

    #[inline(always)]
    fn put_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Packed<()> {
        match value.serialize(std::mem::take(self)) {
            Ok(rest) => *self = rest,
            Err(error) => return Err(error),
        }
        Ok(())
    }
}

/// Packs the items of a list or the entries of a map.
struct Collection<'a> {
    packer: Packer<'a>,
    length_follows: bool,
    length: u32,
}

impl<'a> Collection<'a> {
    #[inline(always)]
    fn open(packer: Packer<'a>, length: Option<usize>) -> Self {
        let announced = match length {
            Some(length) => length as u32,
            None => LENGTH_FOLLOWS,
        };
        Self {
            packer: packer.put_u32(announced),
            length_follows: length.is_none(),
            length: 0,
        }
    }

    #[inline(always)]
    fn put_item<T: Serialize + ?Sized>(&mut self, item: &T) -> Packed<()> {
        self.length = self.length.wrapping_add(1);
        self.packer.put_value(item)
    }

    #[inline(always)]
    fn close(self) -> Packer<'a> {
        if self.length_follows {
            return self.packer.put_u32(self.length);
        }
        self.packer
    }
}

impl<'a> ser::SerializeSeq for Collection<'a> {
    type Ok = Packer<'a>;
    type Error = Refused;

    #[inline(always)]
    fn serialize_element<T: Serialize + ?Sized>(&mut self, item: &T) -> Packed<()> {
        self.put_item(item)
    }

    #[inline(always)]
    fn end(self) -> Packed<Packer<'a>> {
        Ok(self.close())
    }
}

impl<'a> ser::SerializeMap for Collection<'a> {
    type Ok = Packer<'a>;
    type Error = Refused;

    #[inline(always)]
    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Packed<()> {
        self.put_item(key)
    }

    #[inline(always)]
    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Packed<()> {
        self.packer.put_value(value)
    }

    #[inline(always)]
    fn end(self) -> Packed<Packer<'a>> {
        Ok(self.close())
    }
}

type Name = &'static str;

/// Defines methods that each turn their arguments and the packer into the packer that follows.
macro_rules! methods {
    ($packer:ident; $($method:ident($($name:tt: $type:ty),*) => $packed:expr;)*) => {$(
        #[inline(always)]
        fn $method(self, $($name: $type),*) -> Packed<Self> {
            let $packer = self;
            Ok($packed)
        }
    )*};
}

impl<'a> ser::Serializer for Packer<'a> {
    type Ok = Self;
    type Error = Refused;
    type SerializeSeq = Collection<'a>;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeTupleVariant = Self;
    type SerializeMap = Collection<'a>;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;

    methods! {
        packer;
        serialize_bool(v: bool) => packer.put([v.into()]);
        serialize_i8(v: i8) => packer.put(v.to_le_bytes());
        serialize_i16(v: i16) => packer.put(v.to_le_bytes());
        serialize_i32(v: i32) => packer.put(v.to_le_bytes());
        serialize_i64(v: i64) => packer.put(v.to_le_bytes());
        serialize_i128(v: i128) => packer.put(v.to_le_bytes());
        serialize_u8(v: u8) => packer.put(v.to_le_bytes());
        serialize_u16(v: u16) => packer.put(v.to_le_bytes());
        serialize_u32(v: u32) => packer.put(v.to_le_bytes());
        serialize_u64(v: u64) => packer.put(v.to_le_bytes());
        serialize_u128(v: u128) => packer.put(v.to_le_bytes());
        serialize_f32(v: f32) => packer.put(f32_bits(v).to_le_bytes());
        serialize_f64(v: f64) => packer.put(f64_bits(v).to_le_bytes());
        serialize_char(v: char) => packer.put_string(v.encode_utf8(&mut [0; 4]).as_bytes());
        serialize_str(v: &str) => packer.put_string(v.as_bytes());
        serialize_bytes(v: &[u8]) => packer.put_string(v);
        serialize_none() => packer.put([0]);
        serialize_unit() => packer;
        serialize_unit_struct(_: Name) => packer;
        serialize_unit_variant(_: Name, index: u32, _: Name) => packer.put_u32(index);
        serialize_tuple(_: usize) => packer;
        serialize_tuple_struct(_: Name, _: usize) => packer;
        serialize_tuple_variant(_: Name, index: u32, _: Name, _: usize) => packer.put_u32(index);
        serialize_struct(_: Name, _: usize) => packer;
        serialize_struct_variant(_: Name, index: u32, _: Name, _: usize) => packer.put_u32(index);
    }

    #[inline(always)]
    fn is_human_readable(&self) -> bool {
        false
    }

    #[inline(always)]
    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Packed<Self> {
        value.serialize(self.put([1]))
    }

    #[inline(always)]
    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: Name, value: &T) -> Packed<Self> {
        value.serialize(self)
    }

    #[inline(always)]
    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: Name,
        index: u32,
        _: Name,
        value: &T,
    ) -> Packed<Self> {
        value.serialize(self.put_u32(index))
    }

    #[inline(always)]
    fn serialize_seq(self, length: Option<usize>) -> Packed<Collection<'a>> {
        Ok(Collection::open(self, length))
    }

    #[inline(always)]
    fn serialize_map(self, length: Option<usize>) -> Packed<Collection<'a>> {
        Ok(Collection::open(self, length))
    }

    /// As serde's own, but with the loop in this function, where the packer stays in registers.
    fn collect_seq<I>(self, items: I) -> Packed<Self>
    where
        I: IntoIterator<Item: Serialize>,
    {
        let items = items.into_iter();
        let (fewest, most) = items.size_hint();
        let length = most.filter(|&most| most == fewest);
        let mut list = Collection::open(self, length);
        for item in items {
            list.put_item(&item)?;
            // With this way out, the compiler can count the rounds in advance and use vectors.
            if list.packer.has_given_up() {
                return Ok(Self::default());
            }
        }
        Ok(list.close())
    }
}

/// A tuple or a struct is its fields and nothing else, so the packer itself serves for all of them.
macro_rules! groups {
    ($($trait:ident: $method:ident($($name:ty)?);)*) => {$(
        impl ser::$trait for Packer<'_> {
            type Ok = Self;
            type Error = Refused;

            #[inline(always)]
            fn $method<T: Serialize + ?Sized>(&mut self, $(_: $name,)? value: &T) -> Packed<()> {
                self.put_value(value)
            }

            #[inline(always)]
            fn end(self) -> Packed<Self> {
                Ok(self)
            }
        }
    )*};
}

groups! {
    SerializeTuple: serialize_element();
    SerializeTupleStruct: serialize_field();
    SerializeTupleVariant: serialize_field();
    SerializeStruct: serialize_field(Name);
    SerializeStructVariant: serialize_field(Name);
}
