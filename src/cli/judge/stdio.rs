//! The three files that a program is started with.

use std::fs::File;

/// The program's handles, opened as a shell opens them for `<` and `>`.
pub struct Streams {
    pub input: File,
    pub output: File,
    pub errors: File,
}
