//! A flag as the advice prints it, ready to be pasted.

use std::fmt;

/// A flag with a space before it, and its value quoted for a shell.
pub fn flag(name: &str, value: impl fmt::Display) -> String {
    let value = value.to_string();
    // After a space, such a value could be taken for the next flag.
    let joint = if value.starts_with('-') { '=' } else { ' ' };
    format!(" --{name}{joint}{}", shell_escape::unix::escape(value.into()))
}
