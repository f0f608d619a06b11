//! The imports of `src` all lead one way: down the layers, and never round in a circle.

mod circles;
mod imports;
mod order;
