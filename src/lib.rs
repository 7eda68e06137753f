//! Shortest routes between any two positions of the Tower of Hanoi on three pegs: how long they
//! are, their moves from any point on, and the towers along the way.
//!
//! ```
//! use hanoi::{BigUint, Listing, Move, Peg, Position, Route};
//!
//! let route = Route::new(&Position::parse("1", 3)?, &Position::parse("3", 3)?)?;
//! assert_eq!(route.length(), BigUint::from(7u8));
//!
//! let rest = route.skip(&BigUint::from(4u8))?;
//! assert_eq!(rest.start().to_string(), "223");
//! assert!(rest.start().picture()?.contains("[=2=]   [==3==]"));
//!
//! let fifth = Move { disk: 1, from: Peg::Two, to: Peg::One };
//! assert_eq!(rest.clone().moves().next(), Some(fifth));
//!
//! let mut text = Vec::new();
//! rest.write_moves(Listing { limit: Some(2), with_disks: false }, &mut text)?;
//! assert_eq!(text, b"2 1\n2 3\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

// The map. Start at `solver` and `engine`. A module imports only from those below it.
//
// cli/       Arguments, streams, child processes, exit codes.
// explain/   Evidence in, likely causes and a spelling out. It guesses, and never judges.
//   causes/    Small models of faulty programs, each named only if it fits every run.
//   spelling/  The flags that would read an output in another spelling.
//   evidence/  What was seen of the runs, and plain facts about it.
// check/     Someone else's output in, its first fault out. It judges by fixed rules.
// puzzle/    Positions, routes, pictures, and the other rules.
// solver     The main job: read N, write the count and the moves.
// notation/  How a move is spelled, for writing and for reading.
// engine/    The stack and its rendered blocks, which are also the submission.
// decode     Bytes to text.
// error      Refusals, and how they quote.
mod check;
mod cli;
mod decode;
mod engine;
mod error;
mod explain;
mod notation;
mod puzzle;
mod solver;

pub use cli::{run, run_on};
pub use engine::tower::{Move, Peg};
pub use error::Error;
pub use num_bigint::BigUint;
pub use puzzle::position::Position;
pub use puzzle::route::{Listing, Route};
