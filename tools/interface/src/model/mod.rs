//! The C interface as a host sees it: classes, methods, structs and families of constants, in no one language.
//!
//! Names here have no prefix. Types are in PascalCase, constants in UPPER_CASE, and the rest in snake_case.

mod causes;
mod conventions;
mod families;
mod methods;
mod structs;
mod types;

use std::rc::Rc;

pub use causes::Cause;
pub use conventions::SEARCH_DOC;
pub use types::{Constant, Family, Int, Type};

use crate::description::{Description, Function, Meaning};
use crate::names::{look_up, snake};
use crate::refuse;
use crate::translate::Result;

/// An input or an output.
#[derive(Clone)]
pub struct Value {
    pub name: String,
    pub ty: Type,
    /// The C type as declared, without `const` and stars.
    pub c_base: String,
    /// Whether it may be absent or, in a list, its items may.
    pub is_optional: bool,
    /// Whether the call changes this handle.
    pub is_mutable: bool,
    /// What a caller who leaves it out gets.
    pub default: Option<Constant>,
}

impl Value {
    /// Whether it is a list of moves, none of which may be a null move.
    pub fn is_line(&self) -> bool {
        let is_move = |item: &Type| matches!(item, Type::Struct(name) if name == "Move");
        !self.is_optional && matches!(&self.ty, Type::List(item) if is_move(item))
    }

    /// Whether it is absent as a NULL pointer, and not as a special value.
    pub fn may_be_null(&self) -> bool {
        self.is_optional
            && match &self.ty {
                Type::Struct(name) => look_up(conventions::ABSENT, name).is_none(),
                other => matches!(other, Type::Handle(_) | Type::Text | Type::RawText),
            }
    }
}

/// One C parameter, or a few that belong together.
#[derive(Clone)]
pub enum Slot {
    /// The object whose method this is.
    Receiver(Value),
    /// Bytes and lists are a pointer and a count, a text is terminated, and `by_pointer` is for structs.
    Input {
        value: Value,
        by_pointer: bool,
    },
    Strength,
    Limits,
    Stop,
    Progress,
    User,
    /// A pointer to one value.
    Output(Value),
    /// A text, bytes or a list: a pointer, a capacity, and a pointer to the length.
    Buffer(Value),
    Error,
}

#[derive(Clone)]
pub struct Method {
    pub symbol: String,
    /// Where it is declared in `src/ffi`, such as "records/pgn/tags".
    pub module: String,
    /// A constructor's is "new".
    pub name: String,
    pub doc: String,
    /// None for a free function.
    pub class: Option<String>,
    /// In C's order.
    pub slots: Vec<Slot>,
    pub returns_status: bool,
    /// What the C function returns, if not a status or nothing.
    pub returned: Option<Value>,
    /// Whether it can fail for more than a number that is out of range.
    pub has_causes: bool,
    /// Whether `CHESS_ERR_NOT_FOUND` is an ordinary answer, which a host may turn into its null.
    pub may_find_nothing: bool,
    is_cancellable: bool,
}

/// A move that a call refuses if it is illegal, so that a wrapper can ask `chess_explain_move` why.
pub struct TriedMove {
    pub played: Value,
    /// The `Position`, `Game`, `Pgn` or `Review` that it is played in, which may be the receiver.
    pub place: Value,
    /// In a `Pgn` the node that it follows, and in a `Review` its ply.
    pub node: Option<Value>,
}

impl Method {
    pub fn receiver(&self) -> Option<&Value> {
        self.slots.iter().find_map(|slot| if let Slot::Receiver(value) = slot { Some(value) } else { None })
    }

    /// What a caller passes, without the receiver and the callbacks. A search comes last.
    pub fn inputs(&self) -> Vec<Value> {
        let input = |slot: &Slot| if let Slot::Input { value, .. } = slot { Some(value.clone()) } else { None };
        let search = self.takes_search().then(|| methods::plain("search", Type::Search));
        self.slots.iter().filter_map(input).chain(search).collect()
    }

    pub fn outputs(&self) -> Vec<&Value> {
        let written = self.slots.iter().filter_map(|slot| match slot {
            Slot::Output(value) | Slot::Buffer(value) => Some(value),
            _ => None,
        });
        self.returned.iter().chain(written).collect()
    }

    /// The index of the first input from which all may be left out.
    pub fn first_default(&self) -> usize {
        let is_required =
            |input: &Value| !input.may_be_null() && input.default.is_none() && !matches!(input.ty, Type::Search);
        self.inputs().iter().rposition(is_required).map_or(0, |index| index + 1)
    }

    /// False if it fails only for what a wrapper rules out.
    pub fn can_fail(&self) -> bool {
        self.has_causes || self.returns_status && self.inputs().iter().any(|it| !matches!(it.ty, Type::Handle(_)))
    }

    /// As [`Self::can_fail`], in a host whose types hold only valid squares, constants, pieces and moves.
    pub fn can_fail_when_typed(&self) -> bool {
        let may_be_refused = |input: &Value| match &input.ty {
            Type::Int(int) => *int != Int::U64,
            Type::Struct(name) => !["Move", "Piece"].contains(&&**name),
            other => matches!(other, Type::Node | Type::Text | Type::RawText | Type::List(_) | Type::Search),
        };
        self.has_causes || self.can_fail() && self.inputs().iter().any(may_be_refused)
    }

    /// Whether it only reads something from its receiver, as a property does.
    pub fn is_getter(&self) -> bool {
        let only_reads = self.receiver().is_some_and(|receiver| !receiver.is_mutable);
        let is_work = self.name == "clone" || self.outputs().iter().any(|output| matches!(output.ty, Type::Bytes));
        only_reads && !self.can_fail() && self.inputs().is_empty() && self.outputs().len() == 1 && !is_work
    }

    pub fn buffer(&self) -> Option<&Value> {
        self.slots.iter().find_map(|slot| if let Slot::Buffer(value) = slot { Some(value) } else { None })
    }

    pub fn is_constructor(&self) -> bool {
        self.name == "new" && self.receiver().is_none()
    }

    pub fn takes_search(&self) -> bool {
        self.slots.iter().any(|slot| matches!(slot, Slot::Strength | Slot::Limits))
    }

    pub fn can_stop(&self) -> bool {
        self.slots.iter().any(|slot| matches!(slot, Slot::Stop))
    }

    /// Whether it has a stop callback and no engine. A wrapper's own callback would make an infinite search endless.
    pub fn ignores_infinite(&self) -> bool {
        self.can_stop() && self.class.as_deref() != Some("Engine")
    }

    /// Whether the `should_cancel` of its limits ends it, with `CHESS_ERR_CANCELLED`.
    pub fn can_cancel(&self) -> bool {
        self.is_cancellable
    }

    /// Whether a host can end it early, in either way.
    pub fn is_interruptible(&self) -> bool {
        self.can_stop() || self.can_cancel()
    }

    /// Whether it may take long enough that a host should let its other threads run.
    pub fn is_slow(&self) -> bool {
        self.takes_search() || conventions::SLOW.contains(&&*self.symbol)
    }

    /// Its name in a host that tells methods apart by their arguments.
    pub fn overloaded_name(&self) -> &str {
        conventions::OVERLOAD_ENDINGS.iter().find_map(|ending| self.name.strip_suffix(ending)).unwrap_or(&self.name)
    }

    /// The inputs to show with a failure that has no message of its own: those that are short when printed.
    pub fn suspects(&self) -> Vec<Value> {
        let is_short = |input: &Value| match &input.ty {
            Type::Struct(name) => name == "Move",
            other => matches!(other, Type::Int(_) | Type::Enum(..) | Type::Square(_) | Type::Node | Type::Text),
        };
        self.inputs().into_iter().filter(|input| !input.is_optional && is_short(input)).collect()
    }

    pub fn tried_move(&self) -> Option<TriedMove> {
        let given = || self.receiver().cloned().into_iter().chain(self.inputs());
        let is_place = |it: &Value| matches!(&it.ty, Type::Handle(name) if ["Position", "Game", "Pgn", "Review"].contains(&&**name));
        let played = given().find(|it| self.has_causes && matches!(&it.ty, Type::Struct(name) if name == "Move"))?;
        let node = given().find(|it| matches!(it.ty, Type::Node) || it.name == "ply");
        Some(TriedMove { played, place: given().find(is_place)?, node })
    }

    pub fn reports_progress(&self) -> bool {
        self.slots.iter().any(|slot| matches!(slot, Slot::Progress))
    }

    pub fn explains_errors(&self) -> bool {
        self.slots.iter().any(|slot| matches!(slot, Slot::Error))
    }
}

/// A handle.
#[derive(Clone)]
pub struct Class {
    pub name: String,
    pub doc: String,
    /// The export that releases it.
    pub free: String,
}

#[derive(Clone)]
pub struct Field {
    pub name: String,
    /// The name for a host, such as "line" for "pv".
    pub label: String,
    pub ty: Type,
    /// Whether it may be absent or, in a list, its items may.
    pub is_optional: bool,
    pub doc: String,
    /// On wasm32. It is the same everywhere in a struct that has no pointer and no `size_t`.
    pub offset: usize,
    /// The items of an array that lies in the struct. Any other list is a pointer.
    pub capacity: Option<usize>,
    /// The field that says how many items a list has.
    pub count: Option<Box<Field>>,
    /// In a search, the least and the greatest value other than 0.
    pub range: Option<(i64, i64)>,
}

#[derive(Clone)]
pub struct Struct {
    pub name: String,
    pub doc: String,
    /// On wasm32, as [`Field::offset`].
    pub size: usize,
    pub alignment: usize,
    /// Whether it starts with a `size` that the wrapper sets.
    pub is_sized: bool,
    /// The export that sets its defaults.
    pub init: Option<String>,
    /// Without the size, the counts and what is reserved.
    pub fields: Vec<Field>,
    /// The names and offsets of a callback and its `user`, which the wrapper sets.
    pub hidden: Vec<(String, usize)>,
    /// The values that these fields all have where an optional one is absent.
    pub absent: &'static [(&'static str, i64)],
}

#[derive(Clone)]
pub struct Api {
    pub description: Rc<Description>,
    pub families: Vec<Rc<Family>>,
    /// Those that are in no family, and are not the size of a buffer.
    pub constants: Vec<Constant>,
    /// With `Strength` and `Limits`, but without `Error`.
    pub structs: Vec<Struct>,
    pub classes: Vec<Class>,
    pub methods: Vec<Method>,
}

/// A host's collector may move or free memory at any time, so no wrapper has a call that lends any.
pub fn is_wrapped(function: &Function) -> bool {
    function.name != conventions::BEST_MOVE && !function.parameters.iter().any(|parameter| parameter.is_lent)
}

impl Api {
    pub fn new(description: Description) -> Result<Self> {
        let description = Rc::new(description);
        let loose =
            description.constants.iter().filter(|it| !matches!(it.means, Meaning::Family(_) | Meaning::Capacity));
        let class = |name: &str, doc: &str| Class {
            free: format!("chess_{}_free", snake(name)),
            name: name.into(),
            doc: doc.into(),
        };
        let mut api = Self {
            description: description.clone(),
            families: families::all(&description),
            // A wrapper gives this name to `chess_version_number`.
            constants: loose.filter(|it| it.name != "CHESS_VERSION_NUMBER").map(Constant::from).collect(),
            structs: Vec::new(),
            classes: description.handles.iter().map(|it| class(it.name.trim_start_matches("Chess"), &it.doc)).collect(),
            methods: Vec::new(),
        };
        let mut faults = Vec::new();
        for declared in description.structs.iter().filter(|it| it.name != "ChessError") {
            match structs::model(&api, declared) {
                Ok(modelled) => api.structs.push(modelled),
                Err(fault) => faults.push(format!("{}: {fault}", declared.name)),
            }
        }
        for function in description.functions.iter().filter(|function| is_wrapped(function)) {
            let is_part_of_a_type = api.classes.iter().any(|class| class.free == function.name)
                || api.structs.iter().any(|it| it.init.as_ref() == Some(&function.name));
            if !is_part_of_a_type {
                match methods::model(&api, function) {
                    Ok(method) => {
                        api.methods.extend([Some(method.clone()), methods::own_bytes(&method)].into_iter().flatten())
                    }
                    Err(fault) => faults.push(format!("{}: {fault}", function.name)),
                }
            }
        }
        refuse(faults).map(|()| api)
    }

    pub fn methods_of(&self, class: Option<&str>) -> impl Iterator<Item = &Method> {
        self.methods.iter().filter(move |method| method.class.as_deref() == class)
    }

    /// The method that sets what `getter` reads, such as `set_strict` for `is_strict`.
    pub fn setter_of(&self, getter: &Method) -> Option<&Method> {
        let name = format!("set_{}", getter.name.trim_start_matches("is_"));
        let sets = |it: &&Method| it.name == name && it.inputs().len() == 1 && it.outputs().is_empty();
        self.methods_of(getter.class.as_deref()).find(sets).filter(|_| getter.is_getter())
    }

    pub fn family_named(&self, name: &str) -> Option<&Family> {
        self.families.iter().find(|it| it.name == name).map(|it| &**it)
    }

    pub fn struct_named(&self, name: &str) -> Option<&Struct> {
        self.structs.iter().find(|it| it.name == name)
    }

    /// The structs that are not a part of [`Type::Search`].
    pub fn plain_structs(&self) -> impl Iterator<Item = &Struct> {
        self.structs.iter().filter(|it| !["Strength", "Limits"].contains(&&*it.name))
    }

    /// The fields of [`Type::Search`], each with the struct that it goes to: "strength" or "limits". A zero keeps the
    /// default, unless the field is optional. With a rating or a level, a seed of 0 is replaced by a random one.
    /// `style` goes to neither: it sets the weights, before any others replace them.
    pub fn search(&self) -> Vec<(Option<&'static str>, Field)> {
        let fields = |name| self.struct_named(name).into_iter().flat_map(|it| it.fields.clone());
        let strength = fields("Strength").map(|field| (Some("strength"), field));
        let mut all: Vec<_> = strength.chain(fields("Limits").map(|field| (Some("limits"), field))).collect();
        let constant = |name: &str| self.constants.iter().find(|it| it.name == name).map(|it| it.value);
        for (_, field) in &mut all {
            field.is_optional = field.name == "hash_kb";
            field.doc = look_up(conventions::SEARCH_FIELD_DOCS, &field.name).unwrap_or(&field.doc).into();
            field.range = look_up(conventions::SEARCH_RANGES, &field.name)
                .and_then(|(least, most)| least.map_or(Some(1), constant).zip(constant(most)));
        }
        for family in self.families.iter().filter(|family| family.name == "Style") {
            let (name, label, doc) = ("style".into(), "style".into(), "A way of playing.".into());
            let ty = Type::Enum(family.clone(), Int::I32);
            all.push((
                None,
                Field { name, label, ty, is_optional: false, doc, offset: 0, capacity: None, count: None, range: None },
            ));
        }
        let rank = |name: &str| conventions::SEARCH_ORDER.iter().position(|it| *it == name).unwrap_or(usize::MAX);
        all.sort_by_key(|(_, field)| rank(&field.name));
        all
    }
}
