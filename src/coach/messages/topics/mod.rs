//! Every message, by topic. `en/TOPIC.ftl` and its likes have the words.

pub(crate) mod grammar;
pub(crate) mod illegal;
pub(crate) mod faults;
pub(crate) mod moves;
pub(crate) mod risks;
pub(crate) mod verdicts;
pub(crate) mod reasons;
pub(crate) mod facts;
pub(crate) mod opening;
pub(crate) mod purposes;
pub(crate) mod hints;
pub(crate) mod endings;
pub(crate) mod story;
pub(crate) mod report;

use super::message::MessageKind;
use super::table::Topic;

pub(super) static TOPICS: &[&Topic] = &[
    // The phrases that all other topics use.
    &grammar::TOPIC,
    &illegal::TOPIC,
    &faults::TOPIC,
    &moves::TOPIC,
    &risks::TOPIC,
    &verdicts::TOPIC,
    &reasons::TOPIC,
    &facts::TOPIC,
    &opening::TOPIC,
    &purposes::TOPIC,
    &hints::TOPIC,
    &endings::TOPIC,
    &story::TOPIC,
    &report::TOPIC,
];

impl MessageKind {
    /// Every message that the library has.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        TOPICS.iter().flat_map(|topic| topic.kinds)
    }

    /// The one with this id.
    #[inline(never)]
    pub fn find(id: &str) -> Option<&'static Self> {
        Self::all().find(|kind| kind.id == id)
    }
}
