//! The table in which a topic declares its messages.

use super::message::MessageKind;

/// The built-in languages, English first.
pub(super) const LANGUAGES: [&str; 4] = ["en", "es", "de", "ru"];

/// Messages that belong together, and their Fluent text in English.
pub(super) struct Topic {
    pub kinds: &'static [MessageKind],
    pub english: &'static str,
    /// The name of its `.ftl` files.
    pub file: &'static str,
}

/// What a constructor takes for each type of argument.
#[allow(dead_code)]
pub(super) mod takes {
    use crate::coach::messages::argument::{NamedLine, NamedMove, NamedPiece};

    pub type Side = crate::board::Side;
    pub type Square = crate::board::Square;
    pub type Squares = crate::board::Bitboard;
    pub type Piece = NamedPiece;
    pub type Pieces = Vec<NamedPiece>;
    pub type Move = NamedMove;
    pub type Line = NamedLine;
    pub type Number = i32;
    pub type Text = String;
    pub type Keyword = &'static str;
}

/// Declares a topic: the name of its `.ftl` files, then each message's id, constructor and arguments.
///
/// Ids and arguments are promised to hosts and stored in records, so a released row never changes.
macro_rules! messages {
    (
        $file:literal;
        $($(#[$doc:meta])* $id:literal => $make:ident($($name:ident: $kind:ident $([$($word:literal),+ $(,)?])?),* $(,)?);)*
    ) => {
        /// The place of each message in `TOPIC.kinds`.
        #[allow(non_camel_case_types, dead_code, clippy::enum_variant_names)]
        enum Place {
            $($make),*
        }

        $(
            $(#[$doc])*
            pub(crate) fn $make(
                $($name: $crate::coach::messages::table::takes::$kind),*
            ) -> $crate::coach::messages::message::Message {
                let arguments = [$($crate::coach::messages::argument::Argument::$kind($name)),*];
                $crate::coach::messages::message::Message::from_array(&TOPIC.kinds[Place::$make as usize], arguments)
            }
        )*

        pub(super) static TOPIC: $crate::coach::messages::table::Topic = $crate::coach::messages::table::Topic {
            kinds: &[$($crate::coach::messages::message::MessageKind {
                id: $id,
                parameters: &[$($crate::coach::messages::message::Parameter {
                    name: stringify!($name),
                    kind: $crate::coach::messages::argument::ArgumentKind::$kind,
                    keywords: &[$($($word),+)?],
                }),*],
            }),*],
            english: include_str!(concat!("../en/", $file, ".ftl")),
            file: $file,
        };
    };
}

pub(super) use messages;
