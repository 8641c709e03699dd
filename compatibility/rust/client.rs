//! A program written against version 1.0 of the crate, which every 1.x must compile and run.
//! Never edit it to make it pass. It uses every public name, and of the rules assumes only that a
//! vault's guard comes and asks something.

use std::collections::{BTreeMap, HashSet};
use std::{env, fmt::Debug, fs, hash::Hash, process};

use yendor::{
    read_content, Action, Direction, Error, ErrorKind, Event, File, Game, Hero, Item, Observation,
    Playback, Prompt, Recording, RecordingFacts, Result, Rules, Scenario, Square, Summary, Verb,
    Verification, VerifyOptions, View, COLUMNS, ROWS,
};

const ROOM: &str = r#"title = "A room"
map = '@..g'
legend.g = { monster = "grue" }
hero = { gold = 9, items = ["sack"] }
script = "look""#;
const VAULT: &str = r#"depth = 12
map = "----\n|.@|   #\n|..|   #\n----   #"
room = [{ kind = "vault", at = "@" }]"#;
const GRUE: &str = "[grue]\nsymbol = \"g\"\nlevel = 2\nspeed = 0\n";

// The compiler checks that the types keep their traits.
fn key<Type: Copy + Debug + Eq + Hash + Send + Sync>() {}
fn value<Type: Clone + Debug + Eq + Send + Sync>() {}
fn config<Type: Clone + Debug + Default + Send + Sync>() {}
fn copied<Type: Copy>() {}
fn sent<Type: Debug + Send>() {}
fn shared<Type: Debug + Send + Sync>() {}
fn error<Type: std::error::Error + 'static>() {}
const _: &[fn()] = &[
    key::<(Action, Verb, Direction, Square)>,
    value::<(Event, Item, Observation, Prompt, Summary, RecordingFacts, Verification)>,
    value::<(File, Error, ErrorKind, View)>,
    config::<(Hero, Rules, VerifyOptions, Square)>,
    copied::<(Hero, Rules, ErrorKind, View)>,
    sent::<(Game, Playback)>,
    shared::<(Scenario, Recording)>,
    error::<Error>,
];

#[test]
fn verbs_and_directions() {
    #[rustfmt::skip]
    let verbs = [
        Verb::WAIT, Verb::MOVE, Verb::SEARCH, Verb::ATTACK, Verb::CHAT, Verb::THROW, Verb::ZAP,
        Verb::ANSWER, Verb::DROP, Verb::PICKUP, Verb::APPLY, Verb::READ, Verb::OFFER, Verb::WEAR,
        Verb::REMOVE, Verb::WIELD, Verb::EAT, Verb::QUAFF, Verb::PRAY, Verb::LOOK, Verb::UP,
        Verb::DOWN, Verb::QUIT, Verb::OPEN, Verb::CLOSE, Verb::KICK, Verb::PUT, Verb::TAKE,
        Verb::DIP, Verb::SIT, Verb::PAY, Verb::GIVE, Verb::TOUCH, Verb::INVOKE,
    ];
    #[rustfmt::skip]
    let directions = [
        Direction::N, Direction::E, Direction::S, Direction::W, Direction::NE, Direction::SE,
        Direction::SW, Direction::NW, Direction::UP, Direction::DOWN, Direction::SELF,
    ];
    assert!(verbs.into_iter().eq((1..=34).map(Verb)));
    assert!(directions.into_iter().eq((1..=11).map(Direction)));
    assert_eq!([Verb::MOVE.name(), Direction::NE.name()], ["move", "ne"]);
}

#[test]
fn actions() {
    const PUT: Action = Action::new(Verb::PUT).with('$').inside('a').only(4);
    let parts = |Action { verb, object, target, count, .. }| (verb.0, object, target, count);
    let at = Square { x: 2, y: 1 };
    assert_eq!(parts(PUT), (27, 36, 97, 4));
    assert_eq!(parts(PUT.with_underfoot(1).inside_underfoot(0)), (27, 257, 256, 4));
    assert_eq!(parts(Action::look_at(at)), (20, 0, 338, 0));
    assert_eq!(parts(Action::invoke_at(at)), (34, 0, 338, 0));
    assert_eq!(Action::walk(Direction::E), Action::new(Verb::MOVE).toward(Direction::E));
}

#[test]
fn a_new_game() -> Result<()> {
    let rules = Rules::default().ruleset("guide").options("vault_leave=nethack");
    let hero = Hero::default().seed(7).name("Ada").role("wizard").alignment("neutral");
    let mut game = Game::new(&rules, &hero.assisted(true))?;
    let Summary { status, seed, steps, turn, score, role, cause_of_death, .. } = game.summary()?;
    assert_eq!([status, role, cause_of_death], ["playing", "wizard", ""]);
    assert!(seed == 7u64 && steps == 0u32 && turn >= 0i32 && score >= 0i32);
    let (hash, save): (u64, Vec<u8>) = (game.hash()?, game.save()?);
    let clone = game.try_clone()?;
    game.reseed(8)?;
    assert_ne!(game.hash()?, hash);
    game.copy_from(&clone)?;
    assert_eq!([game.hash()?, Game::from_save(&save)?.hash()?], [hash; 2]);
    Ok(())
}

fn check_event(event: Event) {
    let _: [String; 6] =
        [event.message, event.key, event.actor, event.target, event.item, event.word];
    let _: [u32; 4] = [event.step, event.actor_id, event.target_id, event.item_id];
    let _: [i32; 3] = [event.turn, event.amount, event.item_count];
    let _: (bool, Option<char>, String) = (event.perceived, event.item_letter, event.alignment);
    assert!(!event.kind.is_empty() && event.rule.contains('.'));
    for Square { x, y } in event.path.into_iter().chain(event.from).chain(event.to) {
        assert!((x as usize) < COLUMNS && (y as usize) < ROWS);
    }
}

fn check_observation(seen: Observation) {
    let stats: &BTreeMap<String, i32> = &seen.stats;
    assert_eq!(seen.stat("gold"), Some(9));
    assert_eq!(seen.symbols[stats["y"] as usize * COLUMNS + stats["x"] as usize], b'@');
    let (glyphs, colors, _): (Vec<i16>, Vec<u8>, String) = (seen.glyphs, seen.colors, seen.message);
    assert_eq!([glyphs.len(), colors.len()], [21 * 80; 2]);
    let Item { letter, text, count, glyph, .. } = seen.inventory[0].clone();
    assert!(letter == 'a' && count == 1i32 && glyph > 0i16 && !text.is_empty());
}

#[test]
fn playing() -> Result<()> {
    let content = [File::new("monsters.toml", GRUE)];
    let scenario = Scenario::parse(&Rules::default().content(&content), ROOM, "room.toml")?;
    assert_eq!(scenario.title(), "A room");
    let mut game = scenario.start(Some(3))?;
    check_observation(game.observe(View::Hero)?);
    let legal: HashSet<Action> = game.legal_actions()?.into_iter().collect();
    assert!(legal.contains(&Action::new(Verb::WAIT)));
    let events = [game.play_script(&scenario)?, game.play("look")?, game.events(View::AllSeeing)?];
    assert!(!events.concat().is_empty());
    events.into_iter().flatten().for_each(check_event);
    Ok(())
}

#[test]
fn content_in_a_directory() -> std::io::Result<()> {
    let directory = env::temp_dir().join(format!("yendor-client-{}", process::id()));
    fs::create_dir(&directory)?;
    fs::write(directory.join("monsters.toml"), GRUE)?;
    let File { name, text, .. } = read_content(&directory)?.remove(0);
    assert_eq!((name.as_str(), text.as_slice()), ("monsters.toml", GRUE.as_bytes()));
    fs::remove_dir_all(directory)
}

#[test]
fn a_prompt() -> Result<()> {
    let mut game = Scenario::parse(&Rules::default(), VAULT, "")?.start(None)?;
    while game.prompt()?.is_none() {
        game.step(Action::new(Verb::WAIT))?;
    }
    let Prompt { form, topic, question, suggestions, .. } = game.prompt()?.unwrap();
    assert!(form == "text" && !topic.is_empty() && !question.is_empty());
    assert_eq!(game.try_clone()?.answer(&suggestions[0])?, game.step(Action::suggestion(1))?);
    Ok(())
}

#[test]
fn recordings() -> Result<()> {
    let hero = Hero::default().seed(5).name("Ada").role("wizard");
    let mut game = Game::new(&Rules::default(), &hero)?;
    game.record(true)?;
    let events = game.step(Action::new(Verb::LOOK))?;
    let recording = Recording::open(&game.recording()?)?;
    let RecordingFacts { first_step, last_step, cut_short, seed, name, role, .. } =
        recording.facts()?;
    assert_eq!((first_step, last_step, cut_short, seed), (0u32, 1u32, false, 5u64));
    assert_eq!([name, role], ["Ada", "wizard"]);
    let Verification { verified, step, message, .. } =
        recording.verify(&VerifyOptions::default().standard(true))?;
    assert!(verified && step == 1u32 && message.is_empty());
    assert_eq!(recording.game(1)?.hash()?, game.hash()?);
    let mut playback: Playback = recording.playback()?;
    playback.seek(1)?;
    assert_eq!(playback.events(View::Hero)?, events);
    assert_eq!(playback.observe(View::Hero)?.stats, game.observe(View::Hero)?.stats);
    Ok(())
}

#[test]
fn errors() -> Result<()> {
    let mut game = Game::new(&Rules::default(), &Hero::default())?;
    assert_eq!(game.step(Action::new(Verb::MOVE)).unwrap_err().kind, ErrorKind::Rejected);
    assert_eq!(game.play("expect hero.hp == 0").unwrap_err().kind, ErrorKind::CheckFailed);
    let error: Error = Game::from_save(b"junk").unwrap_err();
    assert_eq!(error.to_string(), error.message);
    assert!(error.kind == ErrorKind::BadInput && error.kind != ErrorKind::Fault);
    Ok(())
}
