//! The one integration-test binary, with a module to a topic.

mod causes;
mod check_streams;
mod clock;
mod command_line;
mod faults;
mod first_try;
mod helpers;
mod judging;
mod next_steps;
mod notes;
mod other_target;
mod paste;
mod readme;
mod route_commands;
mod routes;
mod signals;
mod skipped;
mod solver;
mod special_cases;
mod spellings;
mod submission;
mod true_lines;
mod variants;
