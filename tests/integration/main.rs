//! The one integration-test binary, with a module to a topic.

mod arrival;
mod busy;
mod causes;
mod check_streams;
mod clock;
mod command_line;
mod faults;
mod files;
mod guard;
mod helpers;
mod judging;
mod line_to_try;
mod long_output;
mod notes;
mod privileged;
mod readme;
mod route_commands;
mod routes;
mod signals;
mod skipped;
mod solver;
mod spellings;
mod strays;
mod submission;
mod terminal;
mod variants;
