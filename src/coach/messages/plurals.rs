//! Selection by a number's plural category.
//!
//! Fluent does this itself, but first copies its whole list of locales, in an allocation that is large and cannot fail.
//! So each selector is put through a function, which asks the same plural rules and hands Fluent the category.

use fluent_bundle::{FluentArgs, FluentValue};
use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

use super::outline::{Selector, selectors};

pub(super) const FUNCTION: &str = "PLURAL_CATEGORY";

/// An entry with the function around each selector. It is told the numbers that have variants of their own.
pub(super) fn with_function(entry: &str) -> Result<String, String> {
    let (mut text, mut copied) = (String::new(), 0);
    for Selector { place, keys } in selectors(entry)? {
        // A selector within a selector is left to Fluent.
        let Some(before) = entry.get(copied..place.start) else { continue };
        let numbers: Vec<&str> = keys.into_iter().map(str::trim).filter(|key| key.parse::<f64>().is_ok()).collect();
        text += &format!("{before}{FUNCTION}({}, own: \"{}\")", &entry[place.clone()], numbers.join(" "));
        copied = place.end;
    }
    Ok(text + &entry[copied..])
}

pub(super) fn category<'a>(
    locale: &LanguageIdentifier,
    values: &[FluentValue<'a>],
    options: &FluentArgs<'_>,
) -> FluentValue<'a> {
    let (Some(FluentValue::Number(number)), Some(FluentValue::String(own))) = (values.first(), options.get("own"))
    else {
        return values.first().cloned().unwrap_or(FluentValue::None);
    };
    if own.split(' ').any(|key| key.parse() == Ok(number.value)) {
        return values[0].clone();
    }
    let rules = |locale: LanguageIdentifier| PluralRules::create(locale, PluralRuleType::CARDINAL);
    let rules =
        rules(locale.clone()).or_else(|_| rules(LanguageIdentifier::from_parts(locale.language, None, None, &[])));
    FluentValue::from(match rules.and_then(|rules| rules.select(number.value)) {
        Ok(PluralCategory::ZERO) => "zero",
        Ok(PluralCategory::ONE) => "one",
        Ok(PluralCategory::TWO) => "two",
        Ok(PluralCategory::FEW) => "few",
        Ok(PluralCategory::MANY) => "many",
        Ok(PluralCategory::OTHER) | Err(_) => "other",
    })
}
