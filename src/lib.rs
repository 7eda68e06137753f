//! An exact, fast Tower of Hanoi solver.

mod blocks;
mod cli;
mod error;
mod judge;
mod program;
mod submission;
mod text;
mod tower;

pub use program::run;
