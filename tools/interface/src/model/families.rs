//! Gathers the constants into their families.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::{Constant, Family};
use crate::description::{Description, Meaning};

pub fn all(description: &Description) -> Vec<Rc<Family>> {
    let mut members = BTreeMap::<_, Vec<_>>::new();
    for constant in &description.constants {
        if let Meaning::Family(name) = &constant.means {
            members.entry(name.clone()).or_default().push(Constant::from(constant));
        }
    }
    let family = |(name, members): (String, Vec<_>)| Rc::new(Family { name, prefix: prefix(&members), members });
    let mut families: Vec<_> = members.into_iter().map(family).collect();
    families.sort_by(|one, other| one.prefix.cmp(&other.prefix));
    families
}

/// The words that the members' names begin with. `OK` alone stands outside those of its family.
fn prefix(members: &[Constant]) -> String {
    let names: Vec<_> = members.iter().map(|member| &member.name).filter(|name| *name != "OK").collect();
    let mut candidates = names[0].rmatch_indices('_').map(|(end, _)| &names[0][..=end]);
    candidates.find(|start| names.iter().all(|name| name.starts_with(start))).unwrap_or_default().into()
}
