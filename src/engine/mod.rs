//! The stack and its rendered blocks. These files are the submission: std only, rustc 1.63.

pub mod blocks;
pub mod tower;
