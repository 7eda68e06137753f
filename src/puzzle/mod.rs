//! Positions, the routes between them, and their pictures.

mod picture;
pub mod position;
mod powers;
pub mod route;
