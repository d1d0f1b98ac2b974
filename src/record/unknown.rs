//! The fields of a JSON object that this version does not know, kept to be written back.

use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;
use std::sync::Arc;

use serde::de::{DeserializeSeed, Error, IntoDeserializer, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer, forward_to_deserialize_any};
use serde_json::value::{RawValue, to_raw_value};

/// Fields as the text of one object, which costs no more than their size in the file, and nothing to clone.
#[derive(Clone, Debug, Default)]
pub struct RawFields(Option<Arc<RawValue>>);

impl RawFields {
    fn new(fields: &BTreeMap<String, &RawValue>) -> RawFields {
        RawFields(if fields.is_empty() { None } else { to_raw_value(fields).ok().map(Arc::from) })
    }

    fn to_map(&self) -> BTreeMap<String, &RawValue> {
        self.0.as_ref().and_then(|object| serde_json::from_str(object.get()).ok()).unwrap_or_default()
    }
}

impl PartialEq for RawFields {
    fn eq(&self, other: &RawFields) -> bool {
        self.0.as_deref().map(RawValue::get) == other.0.as_deref().map(RawValue::get)
    }
}

impl Serialize for RawFields {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_map().serialize(serializer)
    }
}

/// A struct, and the fields of its object that it has no name for.
///
/// Reading with `#[serde(flatten)]` would build a tree of each unknown value, dozens of times the size of its text.
#[derive(Default, PartialEq, Serialize)]
pub struct WithUnknown<T> {
    #[serde(flatten)]
    pub known: T,
    #[serde(flatten)]
    pub unknown: RawFields,
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for WithUnknown<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<WithUnknown<T>, D::Error> {
        from.deserialize_map(ObjectVisitor(PhantomData))
    }
}

struct ObjectVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for ObjectVisitor<T> {
    type Value = WithUnknown<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object in braces")
    }

    fn visit_map<A: MapAccess<'de>>(self, object: A) -> Result<WithUnknown<T>, A::Error> {
        let mut filter = FieldFilter { object, known: &[], unknown: BTreeMap::new() };
        let known = T::deserialize(&mut filter)?;
        Ok(WithUnknown { known, unknown: RawFields::new(&filter.unknown) })
    }
}

/// Passes on the fields that a struct asks for, and collects the others.
struct FieldFilter<'de, A> {
    object: A,
    known: &'static [&'static str],
    unknown: BTreeMap<String, &'de RawValue>,
}

impl<'de, A: MapAccess<'de>> Deserializer<'de> for &mut FieldFilter<'de, A> {
    type Error = A::Error;

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        known: &'static [&str],
        visitor: V,
    ) -> Result<V::Value, A::Error> {
        self.known = known;
        visitor.visit_map(self)
    }

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, A::Error> {
        Err(Error::custom("only a struct has unknown fields"))
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit unit_struct
        newtype_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for FieldFilter<'de, A> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>, A::Error> {
        while let Some(name) = self.object.next_key::<String>()? {
            if self.known.contains(&name.as_str()) {
                return seed.deserialize(name.into_deserializer()).map(Some);
            }
            self.unknown.insert(name, self.object.next_value()?);
        }
        Ok(None)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, A::Error> {
        self.object.next_value_seed(seed)
    }
}
