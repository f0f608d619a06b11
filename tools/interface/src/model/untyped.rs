//! The interface for a back end that has no types of its own for squares, sets, times and a record's text.

use super::{Api, Field, Int, Slot, Type, Value};

fn plain(ty: &Type) -> Type {
    match ty {
        Type::Square(int) => Type::Int(*int),
        Type::SquareSet | Type::MotifSet => Type::Bits,
        Type::Duration => Type::Int(Int::U64),
        Type::Node => Type::Int(Int::I32),
        Type::RawText | Type::Words => Type::Text,
        Type::List(item) => Type::List(Box::new(plain(item))),
        other => other.clone(),
    }
}

impl Api {
    pub fn untyped(mut self) -> Self {
        self.methods
            .retain(|method| !method.buffer().is_some_and(|it| matches!(it.ty, Type::Bytes) && it.c_base == "char"));
        for method in &mut self.methods {
            let values = method.slots.iter_mut().filter_map(|slot| match slot {
                Slot::Input { value, .. } | Slot::Output(value) | Slot::Buffer(value) => Some(value),
                _ => None,
            });
            values.for_each(|it| *it = Value { ty: plain(&it.ty), is_optional: it.may_be_null(), ..it.clone() });
            method
                .returned
                .iter_mut()
                .for_each(|it| *it = Value { ty: plain(&it.ty), is_optional: false, ..it.clone() });
        }
        for field in self.structs.iter_mut().flat_map(|it| &mut it.fields) {
            *field = Field { ty: plain(&field.ty), is_optional: false, ..field.clone() };
        }
        self
    }
}
