//! A program of its own, since it weighs the whole process and Cargo runs tests side by side.

use std::{env, fs};

use yendor::{Game, Hero, Rules};

#[test]
fn games_that_are_dropped_are_freed() {
    let game = Game::new(&Rules::default(), &Hero::default()).unwrap();
    for _ in 0..env::var("YENDOR_GAMES").map_or(50_000, |games| games.parse().unwrap()) {
        game.try_clone().unwrap();
    }
    let memory = fs::read_to_string("/proc/self/statm").unwrap();
    let pages: u64 = memory.split(' ').nth(1).unwrap().parse().unwrap();
    assert!(pages < 10_000, "{pages} pages");
}
