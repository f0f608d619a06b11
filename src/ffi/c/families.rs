//! The families of constants. A value is one of the constants that are declared with its type.

pub(crate) type ArgumentKind<I = i32> = I;
pub(crate) type Army<I = i32> = I;
pub(crate) type ArrowColor<I = i32> = I;
pub(crate) type DiagramStyle<I = i32> = I;
pub(crate) type EvaluationBase<I = i32> = I;
pub(crate) type FaultKind<I = i32> = I;
pub(crate) type GameStatus<I = i32> = I;
pub(crate) type HintStep<I = i32> = I;
pub(crate) type Idea<I = i32> = I;
pub(crate) type Illegality<I = i32> = I;
pub(crate) type Motif<I = i32> = I;
pub(crate) type MoveClass<I = i32> = I;
pub(crate) type Notation<I = i32> = I;
pub(crate) type Outcome<I = i32> = I;
pub(crate) type PgnReadMode<I = i32> = I;
pub(crate) type Phase<I = i32> = I;
pub(crate) type PieceKind<I = i32> = I;
pub(crate) type Reason<I = i32> = I;
pub(crate) type Rules<I = i32> = I;
pub(crate) type Side<I = i32> = I;
pub(crate) type Style<I = i32> = I;
pub(crate) type Wdl<I = i32> = I;
pub(crate) type Weighting<I = i32> = I;
pub(crate) type Wing<I = i32> = I;
