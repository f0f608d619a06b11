//! Whether a host's text fits the messages, so that a mistake shows when it is added and not in a lesson.

use fluent_syntax::ast::InlineExpression;

use super::added::AddedText;
use super::entries;
use super::grammar::{FUNCTIONS, word};
use super::message::MessageKind;
use super::wording::{Flaw, Wording};
use crate::board::Side;
use crate::error::Result;
use crate::memory::collected;
use crate::sort::heapsort_by;

/// Checks a text that has just been laid over a wording. `is_worded` tells which ids that wording is used for.
pub(super) fn check(text: &AddedText, wording: &Wording, is_worded: &dyn Fn(&str) -> bool) -> Result<()> {
    let mut ids = collected(MessageKind::all().map(|kind| kind.id))?;
    heapsort_by(&mut ids, Ord::cmp);
    let (referred_to, mut changes_shared_words) = (references(text)?, false);
    for (id, entry) in text.entries() {
        let is_message = ids.binary_search(&id).is_ok();
        let is_ours = || wording.built_in.texts().any(|text| entries::find(text, id).is_some());
        let is_used = referred_to.binary_search_by(|other| other.as_str().cmp(id)).is_ok();
        if !(is_message || is_used || id.starts_with('-') || id.starts_with("phrase-") || is_ours()) {
            return Err(text.error_in(id, "there is no such message, and no entry refers to it"));
        }
        changes_shared_words |= !is_message;
        let is_known = |expression: &InlineExpression<&str>| match expression {
            InlineExpression::FunctionReference { id, .. } if !FUNCTIONS.contains(&id.name) => {
                Err(format!("there is no function {}", id.name))
            }
            _ => match entries::reference(expression).filter(|id| wording.find(id).is_none()) {
                Some(id) => Err(format!("{id} is not defined")),
                None => Ok(()),
            },
        };
        entries::check(entry, is_known).map_err(|cause| text.error_in(id, cause))?;
    }
    let is_changed = |id: &str| changes_shared_words && is_worded(id) || text.find(id).is_some();
    for kind in MessageKind::all().filter(|kind| is_changed(kind.id)) {
        check_message(kind, wording).map_err(|Flaw { id, cause }| match text.find(&id) {
            None if id != kind.id => text.error_in(kind.id, format!("{id}: {cause}")),
            _ => text.error_in(&id, cause),
        })?;
    }
    Ok(())
}

/// The ids that a text refers to, in order.
fn references(text: &AddedText) -> Result<Vec<String>> {
    let (mut ids, mut reserved) = (Vec::new(), Ok(()));
    for (_, entry) in text.entries() {
        entries::each_expression(entry, &mut |expression| match ids.try_reserve(1) {
            Ok(()) => ids.extend(entries::reference(expression)),
            failure => reserved = failure,
        });
    }
    reserved?;
    heapsort_by(&mut ids, Ord::cmp);
    Ok(ids)
}

fn check_message(kind: &'static MessageKind, wording: &Wording) -> Result<(), Flaw> {
    let is_argument = |expression: &InlineExpression<&str>| match expression {
        InlineExpression::VariableReference { id } if kind.parameters.iter().all(|it| it.name != id.name) => {
            let names: Vec<String> = kind.parameters.iter().map(|it| format!("${}", it.name)).collect();
            let names = if names.is_empty() { "none".into() } else { names.join(", ") };
            Err(format!("${} is not an argument; {} has {names}", id.name, kind.id))
        }
        _ => Ok(()),
    };
    // A term has arguments of its own.
    for id in wording.load(kind.id)?.ids.iter().filter(|id| !id.starts_with('-')) {
        entries::check(wording.find(id).unwrap_or_default(), is_argument).map_err(|cause| Flaw::new(id, cause))?;
    }
    for (number, you) in [(0, None), (1, Some(Side::White)), (2, Some(Side::Black))] {
        word(wording, &kind.example(number), you)?;
    }
    Ok(())
}
