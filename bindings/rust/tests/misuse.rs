use std::{env, fs, thread};

use yendor::{Action, Direction, ErrorKind, Game, Hero, Recording, Rules, Scenario, Verb};

fn new_game() -> Game {
    Game::new(&Rules::default(), &Hero::default()).unwrap()
}

#[test]
fn a_bad_action_is_refused_and_changes_nothing() {
    let mut game = new_game();
    let hash = game.hash();
    for action in [
        Action::new(Verb(u32::MAX)),
        Action::walk(Direction(99)),
        Action::new(Verb::DROP).with('Ā'),
        Action::new(Verb::PICKUP).with_underfoot(u16::MAX),
    ] {
        assert_eq!(game.step(action).unwrap_err().kind, ErrorKind::Rejected);
    }
    assert_eq!(game.hash(), hash);
}

#[test]
fn bad_input_names_its_cause() {
    let error = Scenario::parse(&Rules::default(), "\ndepht = 3", "my.toml").unwrap_err();
    assert!(error.message.starts_with("my.toml:2:"), "{error}");
    let save = new_game().save().unwrap();
    assert_eq!(Game::from_save(&save[9..]).unwrap_err().kind, ErrorKind::BadInput);
    assert_eq!(Recording::open(&save).unwrap_err().kind, ErrorKind::BadInput);
    assert_eq!(new_game().play("expect hero.hp == 0").unwrap_err().kind, ErrorKind::CheckFailed);
}

#[test]
fn threads_share_a_scenario_and_hand_over_games() {
    let scenario = Scenario::parse(&Rules::default(), "depth = 5", "").unwrap();
    let theirs = thread::scope(|scope| scope.spawn(|| scenario.start(Some(3))).join().unwrap());
    assert_eq!(theirs.unwrap().hash(), scenario.start(Some(3)).unwrap().hash());
}

#[test]
fn games_that_are_dropped_are_freed() {
    let game = new_game();
    for _ in 0..env::var("YENDOR_GAMES").map_or(50_000, |games| games.parse().unwrap()) {
        game.try_clone().unwrap();
    }
    let memory = fs::read_to_string("/proc/self/statm").unwrap();
    let pages: u64 = memory.split(' ').nth(1).unwrap().parse().unwrap();
    assert!(pages < 10_000, "{pages} pages");
}
