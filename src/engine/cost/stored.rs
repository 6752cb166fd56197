//! Reads a cost that asks the format what it holds, as `Decimal` does.
//!
//! postcard cannot say, because it stores no types. Such a cost writes itself as text, so here the
//! answer is always text. That goes for the parts of a tuple or a struct too.

use std::fmt::{self, Formatter};

use serde::de::{DeserializeSeed, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

/// A cost that is read in that way, and written as it always is.
#[derive(Clone, Copy, Serialize)]
#[serde(transparent)]
pub(crate) struct StoredCost<C>(pub C);

impl<'de, C: Deserialize<'de>> Deserialize<'de> for StoredCost<C> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // A format for people to read can always say what it holds.
        match deserializer.is_human_readable() {
            true => C::deserialize(deserializer).map(Self),
            false => C::deserialize(AnyIsText(deserializer)).map(Self),
        }
    }
}

/// Wraps a deserialiser, and each part of serde's machinery that can lead to another.
struct AnyIsText<T>(T);

/// Implements these methods by passing the visitor on, after `$wrap` has been applied to it.
macro_rules! pass_on {
    ($wrap:expr; $($method:ident($($argument:ident: $type:ty),*))*) => {$(
        fn $method<V: Visitor<'de>>(self, $($argument: $type,)* visitor: V) -> Result<V::Value, D::Error> {
            self.0.$method($($argument,)* $wrap(visitor))
        }
    )*};
}

impl<'de, D: Deserializer<'de>> Deserializer<'de> for AnyIsText<D> {
    type Error = D::Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, D::Error> {
        self.0.deserialize_str(visitor)
    }

    fn is_human_readable(&self) -> bool {
        self.0.is_human_readable()
    }

    pass_on! { AnyIsText;
        deserialize_newtype_struct(name: &'static str)
        deserialize_tuple(length: usize)
        deserialize_tuple_struct(name: &'static str, length: usize)
        deserialize_struct(name: &'static str, fields: &'static [&'static str])
    }

    pass_on! { std::convert::identity;
        deserialize_bool() deserialize_char() deserialize_f32() deserialize_f64()
        deserialize_i8() deserialize_i16() deserialize_i32() deserialize_i64() deserialize_i128()
        deserialize_u8() deserialize_u16() deserialize_u32() deserialize_u64() deserialize_u128()
        deserialize_str() deserialize_string() deserialize_bytes() deserialize_byte_buf()
        deserialize_option() deserialize_seq() deserialize_map()
        deserialize_unit() deserialize_unit_struct(name: &'static str)
        deserialize_enum(name: &'static str, variants: &'static [&'static str])
        deserialize_identifier() deserialize_ignored_any()
    }
}

impl<'de, V: Visitor<'de>> Visitor<'de> for AnyIsText<V> {
    type Value = V::Value;

    fn expecting(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.expecting(f)
    }

    fn visit_newtype_struct<D: Deserializer<'de>>(self, inside: D) -> Result<V::Value, D::Error> {
        self.0.visit_newtype_struct(AnyIsText(inside))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, parts: A) -> Result<V::Value, A::Error> {
        self.0.visit_seq(AnyIsText(parts))
    }
}

impl<'de, A: SeqAccess<'de>> SeqAccess<'de> for AnyIsText<A> {
    type Error = A::Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, A::Error> {
        self.0.next_element_seed(AnyIsText(seed))
    }
}

impl<'de, S: DeserializeSeed<'de>> DeserializeSeed<'de> for AnyIsText<S> {
    type Value = S::Value;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<S::Value, D::Error> {
        self.0.deserialize(AnyIsText(deserializer))
    }
}
