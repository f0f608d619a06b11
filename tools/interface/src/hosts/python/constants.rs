//! The constants, and an enum for each family.

use super::{Module, codes};
use crate::model::Api;

pub fn module(api: &Api) -> Module<'_> {
    let mut module = Module::new(api, "constants");
    for constant in &api.constants {
        module.lines(0, &format!("{} = {}", constant.name, constant.value));
        module.doc(0, &constant.doc);
        if constant.is_absence() { &mut module.internal } else { &mut module.public }.push(constant.name.clone());
    }
    for family in &api.families {
        module.lines(0, &format!("\n\nclass {}(Constant):", family.name));
        for member in &family.members {
            let word = family.word(member);
            module.lines(1, &format!("{} = \"{word}\", {}", word.to_uppercase(), member.value));
            module.doc(1, &member.doc);
        }
        module.lines(0, &format!("\n\n{} = Codes({})", codes(family), family.name));
        module.public.push(family.name.clone());
        module.internal.push(codes(family));
    }
    module
}
