//! A value inside a request, which knows its own path so that a refusal can point at it.

use std::fmt::Display;
use std::ops::RangeInclusive;

use serde_json::Value;

use super::events::{Code, Refusal};
use super::json::MAX_INTEGER;

pub const NOT_NEGATIVE: RangeInclusive<u64> = 0..=MAX_INTEGER;
pub const POSITIVE: RangeInclusive<u64> = 1..=MAX_INTEGER;

pub struct Field<'a> {
    value: &'a Value,
    path: String,
}

impl<'a> Field<'a> {
    pub fn root(value: &'a Value) -> Self {
        Self { value, path: String::new() }
    }

    pub fn refusal(&self, code: Code, cause: impl Display) -> Refusal {
        Refusal::new(code, &self.path, cause)
    }

    pub fn invalid(&self, cause: impl Display) -> Refusal {
        self.refusal(Code::Invalid, cause)
    }

    /// Checks that this is an object with no fields but these.
    pub fn allow_only(&self, names: &[&str]) -> Result<(), Refusal> {
        let object = self.value.as_object().ok_or_else(|| self.invalid("an object is expected"))?;
        match object.keys().find(|key| !names.contains(&key.as_str())) {
            Some(unknown) => Err(self.child(unknown, self.value).invalid("there is no such field")),
            None => Ok(()),
        }
    }

    pub fn get(&self, name: &str) -> Option<Self> {
        self.value.get(name).map(|value| self.child(name, value))
    }

    pub fn require(&self, name: &str) -> Result<Self, Refusal> {
        self.get(name).ok_or_else(|| self.child(name, self.value).invalid(format_args!("`{name}` is required")))
    }

    pub fn get_integer(&self, name: &str, range: RangeInclusive<u64>) -> Result<Option<u64>, Refusal> {
        self.get(name).map(|field| field.integer(range)).transpose()
    }

    pub fn integer(&self, range: RangeInclusive<u64>) -> Result<u64, Refusal> {
        let fault = || self.invalid(format_args!("an integer from {} to {} is expected", range.start(), range.end()));
        self.value.as_u64().filter(|number| range.contains(number)).ok_or_else(fault)
    }

    pub fn boolean(&self) -> Result<bool, Refusal> {
        self.value.as_bool().ok_or_else(|| self.invalid("true or false is expected"))
    }

    pub fn text(&self) -> Result<&'a str, Refusal> {
        self.value.as_str().ok_or_else(|| self.invalid("a string is expected"))
    }

    pub fn items(&self) -> Result<Vec<Self>, Refusal> {
        let items = self.value.as_array().ok_or_else(|| self.invalid("an array is expected"))?;
        Ok(items.iter().enumerate().map(|(index, item)| self.child(&index.to_string(), item)).collect())
    }

    pub fn one_or_more_items(&self) -> Result<Vec<Self>, Refusal> {
        Some(self.items()?).filter(|items| !items.is_empty()).ok_or_else(|| self.invalid("the array is empty"))
    }

    fn child(&self, name: &str, value: &'a Value) -> Self {
        Self { value, path: format!("{}/{}", self.path, name.replace('~', "~0").replace('/', "~1")) }
    }
}
