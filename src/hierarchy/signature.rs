//! A checksum of the types inside a value, as serde shows them.
//!
//! postcard stores no types, so `Minutes(i32)` and `Minutes(u32)` would read each other's bytes, and get other numbers.

use serde::ser::{self, Error as _, Serialize, Serializer};

/// The same for any two values that call the same methods of a serialiser in the same order. It is an error if
/// the value leaves a field out, since postcard could not tell that it had.
pub(super) fn signature(value: &impl Serialize) -> postcard::Result<u32> {
    let mut tracer = Tracer(crc32fast::Hasher::new());
    value.serialize(&mut tracer)?;
    Ok(tracer.0.finalize())
}

struct Tracer(crc32fast::Hasher);

/// The numbers are part of the stored form.
macro_rules! leaves {
    ($($method:ident($type:ty) $number:literal)*) => {$(
        fn $method(self, _: $type) -> postcard::Result<()> {
            self.0.update(&[$number]);
            Ok(())
        }
    )*};
}

/// Methods that write no value of their own. Each gives what follows its arrow.
macro_rules! pass {
    ($($method:ident($($type:ty),*) -> $result:ty, |$tracer:ident| $value:expr;)*) => {$(
        fn $method(self, $(_: $type),*) -> postcard::Result<$result> {
            let $tracer = self;
            Ok($value)
        }
    )*};
}

impl Serializer for &mut Tracer {
    type Ok = ();
    type Error = postcard::Error;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeTupleVariant = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;

    leaves! {
        serialize_bool(bool) 1 serialize_char(char) 2 serialize_str(&str) 3 serialize_bytes(&[u8]) 4
        serialize_u8(u8) 5 serialize_u16(u16) 6 serialize_u32(u32) 7 serialize_u64(u64) 8 serialize_u128(u128) 9
        serialize_i8(i8) 10 serialize_i16(i16) 11 serialize_i32(i32) 12 serialize_i64(i64) 13 serialize_i128(i128) 14
        serialize_f32(f32) 15 serialize_f64(f64) 16
    }

    pass! {
        serialize_none() -> (), |_tracer| ();
        serialize_unit() -> (), |_tracer| ();
        serialize_unit_struct(&'static str) -> (), |_tracer| ();
        serialize_unit_variant(&'static str, u32, &'static str) -> (), |_tracer| ();
        serialize_seq(Option<usize>) -> Self, |tracer| tracer;
        serialize_map(Option<usize>) -> Self, |tracer| tracer;
        serialize_tuple(usize) -> Self, |tracer| tracer;
        serialize_tuple_struct(&'static str, usize) -> Self, |tracer| tracer;
        serialize_struct(&'static str, usize) -> Self, |tracer| tracer;
        serialize_tuple_variant(&'static str, u32, &'static str, usize) -> Self, |tracer| tracer;
        serialize_struct_variant(&'static str, u32, &'static str, usize) -> Self, |tracer| tracer;
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> postcard::Result<()> {
        value.serialize(self)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(
        self,
        _: &'static str,
        value: &T,
    ) -> postcard::Result<()> {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: &'static str,
        _: u32,
        _: &'static str,
        value: &T,
    ) -> postcard::Result<()> {
        value.serialize(self)
    }

    fn collect_str<T: std::fmt::Display + ?Sized>(self, _: &T) -> postcard::Result<()> {
        self.serialize_str("")
    }

    fn is_human_readable(&self) -> bool {
        false
    }
}

macro_rules! compounds {
    ($($compound:ident { $($method:ident($($name:ty)?))* $(, $skip:ident)? })*) => {$(
        impl ser::$compound for &mut Tracer {
            type Ok = ();
            type Error = postcard::Error;

            $(fn $method<T: Serialize + ?Sized>(&mut self, $(_: $name,)? value: &T) -> postcard::Result<()> {
                value.serialize(&mut **self)
            })*

            $(fn $skip(&mut self, name: &'static str) -> postcard::Result<()> {
                Err(postcard::Error::custom(name))
            })?

            fn end(self) -> postcard::Result<()> {
                Ok(())
            }
        }
    )*};
}

compounds! {
    SerializeSeq { serialize_element() }
    SerializeTuple { serialize_element() }
    SerializeTupleStruct { serialize_field() }
    SerializeTupleVariant { serialize_field() }
    SerializeMap { serialize_key() serialize_value() }
    SerializeStruct { serialize_field(&'static str), skip_field }
    SerializeStructVariant { serialize_field(&'static str), skip_field }
}
