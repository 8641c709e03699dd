//! A headless, deterministic rules engine for a NetHack-style dungeon.
//!
//! ```
//! use yendor::{Action, Direction, Game, Hero, Rules, View};
//!
//! let mut game = Game::new(&Rules::default(), &Hero::default().seed(1))?;
//! let before = game.try_clone()?;
//! for event in game.step(Action::walk(Direction::E))? {
//!     println!("{} [{}]", event.message, event.rule);
//! }
//! assert_eq!(before.observe(View::Hero)?.stat("turn"), Some(1));
//! # Ok::<(), yendor::Error>(())
//! ```
//!
//! A game may move to another thread, but two threads cannot share one:
//!
//! ```compile_fail
//! fn share<Shared: Sync>() {}
//! share::<yendor::Game>();
//! ```

mod action;
mod calling;
mod content;
mod game;
mod observation;
mod recording;
mod scenario;

pub use action::{Action, Direction, Verb};
pub use calling::{Error, ErrorKind, Result};
pub use content::{read_content, File};
pub use game::{Game, Hero, Prompt, Summary};
pub use observation::{Event, Item, Observation, Square, View, COLUMNS, ROWS};
pub use recording::{Playback, Recording, RecordingFacts, Verification, VerifyOptions};
pub use scenario::{Rules, Scenario};
