//! What the tests share.

mod classroom;
mod memory;
mod oracle;
mod process;
mod run;

pub use hanoi::BigUint;

pub use self::classroom::*;
pub use self::memory::*;
pub use self::oracle::*;
pub use self::process::*;
pub use self::run::*;
