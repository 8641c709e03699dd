use std::thread;

use yendor::{Action, Direction, ErrorKind, Game, Hero, Recording, Rules, Scenario, Verb};
use yendor::{Square, View};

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
        Action::look_at(Square { x: 85, y: 1 }),
        Action::look_at(Square { x: 5, y: -1 }),
    ] {
        assert_eq!(game.step(action).unwrap_err().kind, ErrorKind::Rejected);
    }
    assert_eq!(game.hash(), hash);
}

#[test]
fn a_number_from_a_later_version_is_its_own_name() {
    assert_eq!(Verb(999).name(), "999");
}

#[test]
fn each_part_of_an_action_can_be_named() {
    let text = "map = '@{'\nhero = { gold = 9, items = ['sack'] }";
    let mut game = Scenario::parse(&Rules::default(), text, "").unwrap().start(None).unwrap();
    let seen = game.observe(View::Hero).unwrap();
    let (x, y) = (seen.stat("x").unwrap() as i16 + 1, seen.stat("y").unwrap() as i16);
    let looked = game.step(Action::look_at(Square { x, y })).unwrap();
    assert!(looked[0].message.contains("fountain"), "{looked:?}");
    game.step(Action::new(Verb::PUT).with('$').inside('a').only(4)).unwrap();
    game.play("expect hero.gold == 5\ndrop a").unwrap();
    game.step(Action::new(Verb::PUT).with('$').inside_underfoot(0)).unwrap();
    game.play("expect hero.gold == 0").unwrap();
}

#[test]
fn a_suggestion_is_numbered_from_one() {
    let vault = include_str!("../../../examples/vault.toml");
    let mut game = Scenario::parse(&Rules::default(), vault, "").unwrap().start(None).unwrap();
    game.play("wait 30").unwrap();
    let first = &game.prompt().unwrap().unwrap().suggestions[0];
    assert_eq!(game.try_clone().unwrap().answer(first), game.step(Action::suggestion(1)));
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
fn a_save_keeps_its_content() {
    let content = yendor::read_content("../tests/content").unwrap();
    let rules = Rules::default().content(&content);
    let text = "map = '@g'\nlegend.g = { monster = 'grue' }";
    let game = Scenario::parse(&rules, text, "").unwrap().start(None).unwrap();
    Game::from_save(&game.save().unwrap()).unwrap().play("expect count(grue) == 1").unwrap();
    assert!(yendor::read_content("src").is_err());
}
