//! JSON as SEI restricts it: no key twice in an object, and no number that a double would round.

use std::fmt;

use serde::de::{Deserialize, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

/// 2^53 - 1.
pub const MAX_INTEGER: u64 = (1 << 53) - 1;

pub fn parse(line: &[u8]) -> serde_json::Result<Value> {
    serde_json::from_slice(line).map(|Strict(value)| value)
}

struct Strict(Value);

impl<'de> Deserialize<'de> for Strict {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(StrictVisitor).map(Self)
    }
}

struct StrictVisitor;

fn in_range<E: Error>(number: impl Into<Value>) -> Result<Value, E> {
    let number = number.into();
    let fits = number.as_f64().is_some_and(|size| size.abs() <= MAX_INTEGER as f64);
    if fits { Ok(number) } else { Err(E::custom("a number is beyond 2^53 - 1")) }
}

impl<'de> Visitor<'de> for StrictVisitor {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a JSON value")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(text.into())
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Value, E> {
        in_range(number)
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Value, E> {
        in_range(number)
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Value, E> {
        in_range(number)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut access: A) -> Result<Value, A::Error> {
        let mut items = Vec::new();
        while let Some(Strict(item)) = access.next_element()? {
            items.push(item);
        }
        Ok(items.into())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<Value, A::Error> {
        let mut object = Map::new();
        while let Some((key, Strict(value))) = access.next_entry()? {
            if object.insert(key, value).is_some() {
                return Err(A::Error::custom("an object repeats a key"));
            }
        }
        Ok(object.into())
    }
}
