//! One thing that the coach says, as data.

use std::sync::Arc;

use super::argument::{Argument, ArgumentKind};
use crate::board::Move;

/// The name and the type of an argument.
#[derive(Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Parameter {
    /// The name, which a catalogue writes as `$name`.
    pub name: &'static str,
    /// The type.
    pub kind: ArgumentKind,
    /// The words that a keyword may be. Other types have none.
    pub keywords: &'static [&'static str],
}

/// What all messages with one id have in common.
#[derive(Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct MessageKind {
    /// The id, such as `risk-capture`.
    pub id: &'static str,
    /// The arguments, in order.
    pub parameters: &'static [Parameter],
}

/// One thing that the coach says: a stable id with named, typed arguments.
///
/// It prints in English, with both sides named. A [`Catalogue`](super::Catalogue) has other languages, and "you".
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Message {
    kind: &'static MessageKind,
    /// A `Vec` would put the code that clones or drops each argument into every place that handles a message.
    arguments: Arc<[Argument]>,
}

impl Message {
    #[inline(never)]
    pub(crate) fn new(kind: &'static MessageKind, arguments: Vec<Argument>) -> Self {
        for (parameter, argument) in kind.parameters.iter().zip(&arguments) {
            if let Argument::Keyword(word) = argument {
                debug_assert!(parameter.keywords.contains(word), "{} has no keyword {word}", kind.id);
            }
        }
        Self { kind, arguments: arguments.into() }
    }

    /// Hundreds of constructors call it, so a copy in each would add up.
    #[inline(never)]
    pub(super) fn from_array<const N: usize>(kind: &'static MessageKind, arguments: [Argument; N]) -> Self {
        Self::new(kind, arguments.into())
    }

    /// The id, such as `risk-capture`.
    pub fn id(&self) -> &'static str {
        self.kind.id
    }

    /// Each argument with its name, in the order of [`MessageKind::parameters`].
    pub fn arguments(&self) -> impl ExactSizeIterator<Item = (&'static str, &Argument)> {
        self.kind.parameters.iter().map(|parameter| parameter.name).zip(self.arguments.iter())
    }

    /// The argument with this name.
    pub fn argument(&self, name: &str) -> Option<&Argument> {
        self.arguments().find_map(|(other, argument)| (other == name).then_some(argument))
    }

    /// Whether it names this move, alone or at the start of a line.
    pub(crate) fn names_first(&self, mv: Move) -> bool {
        self.arguments().any(|(_, argument)| match argument {
            Argument::Move(named) => named.mv == mv,
            Argument::Line(line) => line.first().is_some_and(|named| named.mv == mv),
            _ => false,
        })
    }
}

impl std::fmt::Debug for Message {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} ", self.id())?;
        f.debug_map().entries(self.arguments()).finish()
    }
}
