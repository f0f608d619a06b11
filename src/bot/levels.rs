//! Levels: how much less than everything the player sees.

use crate::error::{Error, ErrorKind, Result};
use crate::search::{Plan, Sight};

/// The strongest level below full strength.
pub const MAX_LEVEL: u32 = 20;

/// Narrows a plan to what a level sees.
pub(super) fn handicap(plan: &mut Plan, level: u32) -> Result<()> {
    if level > MAX_LEVEL {
        return Err(Error::new(ErrorKind::InvalidArgument, format!("level {level} is above the highest, {MAX_LEVEL}")));
    }
    if level > 0 {
        let weakness = MAX_LEVEL - level;
        plan.max_nodes = plan.max_nodes.min(64 << (level / 2));
        plan.sight = Sight { seed: plan.seed, noise: 10 + 10 * weakness as i32, inattention: weakness * weakness };
        plan.seed = 0;
    }
    Ok(())
}
