//! Walks any serialisable value and reports what it meets to a [`Sink`].
//!
//! Hashing, dumping and storing share this walk, so a dump shows exactly what was hashed.

use serde::ser::{self, Serialize};
use std::fmt;

/// A value with nothing inside it.
#[derive(Clone, Copy)]
pub enum Scalar<'a> {
    /// A boolean.
    Bool(bool),
    /// The value, and its width in bytes.
    Signed(i128, usize),
    /// As `Signed`.
    Unsigned(u128, usize),
    /// A number of single precision.
    F32(f32),
    /// One of double precision.
    F64(f64),
    /// A string or a character.
    Text(&'a str),
    /// A byte string.
    Bytes(&'a [u8]),
    /// `()` or a unit struct.
    Unit,
    /// An empty option.
    None,
    /// The value follows.
    Some,
    /// An enum's variant that holds nothing.
    Variant(u32, &'static str),
}

/// A value with others inside it.
#[derive(Clone, Copy)]
pub enum Group {
    /// With its length, if that is known before its items.
    List(Option<usize>),
    /// A tuple or an array.
    Tuple,
    /// Keys and values in turn. Serde's `flatten` makes a map of unknown length.
    Map(Option<usize>),
    /// Named fields.
    Struct,
    /// An enum's variant around one value.
    Variant(u32, &'static str),
}

/// What is told of each step of a walk.
pub trait Sink {
    /// Whether types should choose their form for people rather than their compact one.
    fn readable(&self) -> bool;

    /// Takes a value with nothing inside it.
    fn scalar(&mut self, scalar: Scalar<'_>);
    /// Starts a group, whose values follow.
    fn open(&mut self, group: Group);
    /// Names the next value of the open struct.
    fn field(&mut self, name: &'static str);
    /// Ends the group that was opened last.
    fn close(&mut self);

    /// Stands for a field that `skip_serializing_if` leaves out.
    fn skipped_field(&mut self, name: &'static str) {
        self.field(name);
        self.scalar(Scalar::Unit);
    }

    /// Gives the length of the open list or map after its items, if it was not known before them.
    fn late_length(&mut self, _length: usize) {}
}

/// A sink, and what is done with each value inside a group.
pub(super) trait Descend: Sink {
    fn descend<T: Serialize + ?Sized>(&mut self, value: &T) -> Step;

    /// Says that the present value is a `Some` or a newtype, and that this is what it holds.
    #[inline(always)]
    fn unwrap_to<T: ?Sized>(&mut self, _inner: &T) {}
}

impl Descend for dyn Sink + '_ {
    #[inline]
    fn descend<T: Serialize + ?Sized>(&mut self, value: &T) -> Step {
        value.serialize(Walker(self))
    }
}

/// Walks only a value's outermost group, and leaves the values inside it to the sink.
#[inline]
pub(super) fn walk_outermost<T: Serialize + ?Sized>(value: &T, sink: &mut impl Descend) -> Step {
    value.serialize(Walker(sink))
}

/// Walks a value with code that all sinks share, so that a game compiles it only once.
pub fn walk<T: Serialize + ?Sized>(value: &T, sink: &mut dyn Sink) -> Step {
    sink.descend(value)
}

/// Why a value's own `Serialize` gave up.
#[derive(Debug)]
pub struct Refusal(Box<str>);

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Refusal {}

impl ser::Error for Refusal {
    fn custom<T: fmt::Display>(cause: T) -> Self {
        Self(cause.to_string().into())
    }
}

pub(super) type Step<T = ()> = Result<T, Refusal>;

struct Walker<'a, K: ?Sized>(&'a mut K);

impl<K: Descend + ?Sized> Walker<'_, K> {
    #[inline]
    fn open(self, group: Group) -> Self {
        self.0.open(group);
        self
    }

    #[inline]
    fn value<T: Serialize + ?Sized>(&mut self, value: &T) -> Step {
        self.0.descend(value)
    }

    #[inline]
    fn close(self, groups: usize) -> Step {
        for _ in 0..groups {
            self.0.close();
        }
        Ok(())
    }
}

/// Walks the items of a list or the entries of a map.
struct Collection<'a, K: ?Sized> {
    walker: Walker<'a, K>,
    announced_length: Option<usize>,
    length: usize,
}

impl<'a, K: Descend + ?Sized> Collection<'a, K> {
    #[inline]
    fn new(walker: Walker<'a, K>, announced_length: Option<usize>) -> Self {
        Self {
            walker,
            announced_length,
            length: 0,
        }
    }

    #[inline]
    fn close(self) -> Step {
        if self.announced_length.is_none() {
            self.walker.0.late_length(self.length);
        }
        self.walker.close(1)
    }
}

impl<K: Descend + ?Sized> ser::SerializeSeq for Collection<'_, K> {
    type Ok = ();
    type Error = Refusal;

    #[inline]
    fn serialize_element<T: Serialize + ?Sized>(&mut self, item: &T) -> Step {
        self.length += 1;
        self.walker.value(item)
    }

    #[inline]
    fn end(self) -> Step {
        self.close()
    }
}

impl<K: Descend + ?Sized> ser::SerializeMap for Collection<'_, K> {
    type Ok = ();
    type Error = Refusal;

    #[inline]
    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Step {
        self.length += 1;
        self.walker.value(key)
    }

    #[inline]
    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Step {
        self.walker.value(value)
    }

    #[inline]
    fn end(self) -> Step {
        self.close()
    }
}

macro_rules! scalars {
    ($($method:ident($($name:tt: $type:ty),*) => $scalar:expr;)*) => {$(
        #[inline]
        fn $method(self, $($name: $type),*) -> Step {
            self.0.scalar($scalar);
            Ok(())
        }
    )*};
}

impl<'a, K: Descend + ?Sized> ser::Serializer for Walker<'a, K> {
    type Ok = ();
    type Error = Refusal;
    type SerializeSeq = Collection<'a, K>;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeTupleVariant = Self;
    type SerializeMap = Collection<'a, K>;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;

    scalars! {
        serialize_bool(v: bool) => Scalar::Bool(v);
        serialize_i8(v: i8) => Scalar::Signed(v.into(), 1);
        serialize_i16(v: i16) => Scalar::Signed(v.into(), 2);
        serialize_i32(v: i32) => Scalar::Signed(v.into(), 4);
        serialize_i64(v: i64) => Scalar::Signed(v.into(), 8);
        serialize_i128(v: i128) => Scalar::Signed(v, 16);
        serialize_u8(v: u8) => Scalar::Unsigned(v.into(), 1);
        serialize_u16(v: u16) => Scalar::Unsigned(v.into(), 2);
        serialize_u32(v: u32) => Scalar::Unsigned(v.into(), 4);
        serialize_u64(v: u64) => Scalar::Unsigned(v.into(), 8);
        serialize_u128(v: u128) => Scalar::Unsigned(v, 16);
        serialize_f32(v: f32) => Scalar::F32(v);
        serialize_f64(v: f64) => Scalar::F64(v);
        serialize_char(v: char) => Scalar::Text(v.encode_utf8(&mut [0; 4]));
        serialize_str(v: &str) => Scalar::Text(v);
        serialize_bytes(v: &[u8]) => Scalar::Bytes(v);
        serialize_none() => Scalar::None;
        serialize_unit() => Scalar::Unit;
        serialize_unit_struct(_: &'static str) => Scalar::Unit;
        serialize_unit_variant(_: &'static str, i: u32, name: &'static str) => Scalar::Variant(i, name);
    }

    fn is_human_readable(&self) -> bool {
        self.0.readable()
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Step {
        self.0.scalar(Scalar::Some);
        self.0.unwrap_to(value);
        value.serialize(self)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &'static str, value: &T) -> Step {
        self.0.unwrap_to(value);
        value.serialize(self)
    }

    fn serialize_newtype_variant<T>(
        self,
        _: &'static str,
        index: u32,
        name: &'static str,
        value: &T,
    ) -> Step
    where
        T: Serialize + ?Sized,
    {
        let mut walker = self.open(Group::Variant(index, name));
        walker.value(value)?;
        walker.close(1)
    }

    #[inline]
    fn serialize_seq(self, length: Option<usize>) -> Step<Collection<'a, K>> {
        Ok(Collection::new(self.open(Group::List(length)), length))
    }

    fn serialize_tuple(self, _: usize) -> Step<Self> {
        Ok(self.open(Group::Tuple))
    }

    fn serialize_tuple_struct(self, _: &'static str, _: usize) -> Step<Self> {
        Ok(self.open(Group::Tuple))
    }

    fn serialize_tuple_variant(
        self,
        _: &'static str,
        index: u32,
        name: &'static str,
        _: usize,
    ) -> Step<Self> {
        Ok(self.open(Group::Variant(index, name)).open(Group::Tuple))
    }

    #[inline]
    fn serialize_map(self, length: Option<usize>) -> Step<Collection<'a, K>> {
        Ok(Collection::new(self.open(Group::Map(length)), length))
    }

    fn serialize_struct(self, _: &'static str, _: usize) -> Step<Self> {
        Ok(self.open(Group::Struct))
    }

    fn serialize_struct_variant(
        self,
        _: &'static str,
        index: u32,
        name: &'static str,
        _: usize,
    ) -> Step<Self> {
        Ok(self.open(Group::Variant(index, name)).open(Group::Struct))
    }
}

macro_rules! groups {
    (@value $method:ident) => {
        #[inline]
        fn $method<T: Serialize + ?Sized>(&mut self, value: &T) -> Step {
            self.value(value)
        }
    };
    (@field $method:ident) => {
        #[inline]
        fn $method<T: Serialize + ?Sized>(&mut self, name: &'static str, value: &T) -> Step {
            self.0.field(name);
            self.value(value)
        }

        fn skip_field(&mut self, name: &'static str) -> Step {
            self.0.skipped_field(name);
            Ok(())
        }
    };
    ($($trait:ident closes $groups:literal: $kind:ident $method:ident;)*) => {$(
        impl<K: Descend + ?Sized> ser::$trait for Walker<'_, K> {
            type Ok = ();
            type Error = Refusal;

            groups!(@$kind $method);

            #[inline]
            fn end(self) -> Step {
                self.close($groups)
            }
        }
    )*};
}

groups! {
    SerializeTuple closes 1: value serialize_element;
    SerializeTupleStruct closes 1: value serialize_field;
    SerializeTupleVariant closes 2: value serialize_field;
    SerializeStruct closes 1: field serialize_field;
    SerializeStructVariant closes 2: field serialize_field;
}
