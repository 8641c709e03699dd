//! Waits in a vault for the guard's question, and tries each suggested answer on a clone.
//!     cargo run --example vault examples/vault.toml

use std::{env, error::Error, fs};

use yendor::{Action, Rules, Scenario, Verb};

fn main() -> Result<(), Box<dyn Error>> {
    let path = env::args().nth(1).ok_or("name a scenario")?;
    let mut game = Scenario::parse(&Rules::default(), fs::read(&path)?, &path)?.start(None)?;
    let prompt = loop {
        game.step(Action::new(Verb::WAIT))?;
        if let Some(prompt) = game.prompt()? {
            break prompt;
        }
    };

    for name in &prompt.suggestions {
        println!("Answering \"{name}\":");
        for event in game.try_clone()?.answer(name)? {
            if !event.message.is_empty() {
                println!("  {} [{}]", event.message, event.rule);
            }
        }
    }
    Ok(())
}
