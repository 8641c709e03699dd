//! Runs the shared test vectors; ../../tests/vectors.txt describes them.

use std::{fs, io};

use yendor::{Event, Game, Hero, Observation, Recording, Rules, Scenario, Verb, View};

type Outcome = Result<(), Box<dyn std::error::Error>>;

fn report(events: &[Event], seen: &Observation, hash: u64) {
    for event in events {
        let Event { kind, rule, turn, actor, target, item, amount, message, .. } = event;
        let (to, path) = (event.to.unwrap_or_default(), event.path.len());
        let square = format!("{},{}", to.x, to.y);
        println!("{kind}|{rule}|{turn}|{actor}|{target}|{item}|{amount}|{square}|{path}|{message}");
    }
    let glyphs: i64 = seen.glyphs.iter().zip(0..).map(|(&glyph, at)| i64::from(glyph) * at).sum();
    let pack: Vec<_> = seen.inventory.iter().map(|item| format!("{};", item.text)).collect();
    let hp = seen.stat("hp").unwrap();
    println!("= {hash} {glyphs} {hp} {} {}", pack.concat(), seen.message);
}

fn report_game(game: &Game) -> Outcome {
    report(&game.events(View::AllSeeing)?, &game.observe(View::Hero)?, game.hash()?);
    Ok(())
}

fn walk(game: &mut Game, steps: u32) -> Outcome {
    for _ in 0..steps {
        let mut legal = game.legal_actions()?;
        legal.retain(|action| action.verb != Verb::QUIT);
        if legal.is_empty() {
            break;
        }
        game.step(legal[game.hash()? as usize % legal.len()])?;
        report_game(game)?;
    }
    Ok(())
}

fn replay(game: &mut Game, path: &str) -> Outcome {
    let recording = Recording::open(&fs::read(path)?)?;
    let found = recording.verify(&Default::default())?;
    *game = recording.game(found.step - 1)?;
    let mut playback = recording.playback()?;
    drop(recording);
    playback.seek(found.step)?;
    report(
        &playback.events(View::AllSeeing)?,
        &playback.observe(View::Hero)?,
        found.verified.into(),
    );
    Ok(())
}

fn obey(game: &mut Game, scenario: &mut Scenario, word: &str, rest: &str) -> Outcome {
    match word {
        "new" => {
            let words: Vec<_> = rest.split(' ').collect();
            let hero = Hero::default().seed(words[0].parse()?).role(words[1]).name("Åsa");
            *game = Game::new(&Rules::default().ruleset(words[2]), &hero)?;
        }
        "scenario" => {
            *scenario = Scenario::parse(&Rules::default(), fs::read(rest)?, "")?;
            *game = scenario.start(None)?;
        }
        "script" => drop(game.play_script(scenario)?),
        "play" => drop(game.play(rest)?),
        "answer" => drop(game.answer(rest)?),
        "walk" => walk(game, rest.parse()?)?,
        "clone" => *game = game.try_clone()?,
        "reseed" => game.reseed(rest.parse()?)?,
        "save" => fs::write(rest, game.save()?)?,
        "open" => *game = Game::from_save(&fs::read(rest)?)?,
        "record" => game.record(true)?,
        "recording" => fs::write(rest, game.recording()?)?,
        _ => replay(game, rest)?,
    }
    Ok(())
}

fn main() -> Outcome {
    let mut scenario = Scenario::parse(&Rules::default(), "", "")?;
    let mut game = scenario.start(None)?;
    for line in io::stdin().lines() {
        let line = line?;
        let (word, rest) = line.split_once(' ').unwrap_or((&line, ""));
        if let Err(error) = obey(&mut game, &mut scenario, word, rest) {
            println!("! {error}");
        }
        report_game(&game)?;
    }
    Ok(())
}
