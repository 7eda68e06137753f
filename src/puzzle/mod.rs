//! Positions, the routes between them, and their pictures.

mod counting;
mod picture;
pub mod position;
pub mod route;
mod shortest;
