//! What the tests share.

mod classroom;
mod memory;
mod oracle;
mod process;
mod run;
#[cfg(unix)]
mod scripts;

pub use hanoi::BigUint;

pub use self::classroom::*;
pub use self::memory::*;
pub use self::oracle::*;
pub use self::process::*;
pub use self::run::*;
#[cfg(unix)]
pub use self::scripts::*;
