// Every `unsafe` call here passes live handles, and buffers and text that outlive the call.

use std::ptr;

use yendor_sys as sys;

use crate::calling::{
    call, grow, name_in, read, read_text, sized, string, text, Handle, Result, USUAL_FILE,
};
use crate::observation::Reader;
use crate::{Action, Event, Observation, Rules, Scenario, Verb, View};

/// As in `Hero::default().seed(1).role("wizard")`. Whatever is not set is the default.
#[derive(Clone, Copy, Debug, Default)]
#[must_use]
pub struct Hero<'text> {
    seed: u64,
    name: &'text str,
    role: &'text str,
    alignment: &'text str,
    assisted: bool,
}

impl<'text> Hero<'text> {
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    pub fn name(self, name: &'text str) -> Self {
        Self { name, ..self }
    }

    pub fn role(self, role: &'text str) -> Self {
        Self { role, ..self }
    }

    /// `"lawful"`, `"neutral"` or `"chaotic"`.
    pub fn alignment(self, alignment: &'text str) -> Self {
        Self { alignment, ..self }
    }

    /// A hero who cannot die, and sees the whole map.
    pub fn assisted(self, assisted: bool) -> Self {
        Self { assisted, ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Prompt {
    pub form: String,
    pub topic: String,
    pub question: String,
    pub suggestions: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// Such as `"playing"`, `"died"`, `"ascended"`, `"escaped"` or `"quit"`.
    pub status: String,
    pub seed: u64,
    pub steps: u32,
    pub turn: i32,
    pub score: i32,
    pub role: String,
    pub cause_of_death: String,
}

/// One game. Each way of playing returns the events that the hero perceived.
#[derive(Debug)]
pub struct Game(Handle<sys::yd_game>);

impl Game {
    /// A new hero on level 1.
    pub fn new(rules: &Rules, hero: &Hero) -> Result<Self> {
        let rules = rules.handle()?;
        let config = sized!(yd_game_config {
            seed: hero.seed,
            name: text(hero.name),
            role: text(hero.role),
            alignment: text(hero.alignment),
            assisted: hero.assisted.into(),
        });
        Self::make(|out, error| unsafe { sys::yd_game_new(rules.get(), &config, out, error) })
    }

    pub fn from_save(save: &[u8]) -> Result<Self> {
        Self::make(|out, error| unsafe { sys::yd_game_open(ptr::null(), text(save), out, error) })?
            .without_bones()
    }

    pub(crate) fn make(
        make: impl FnOnce(*mut *mut sys::yd_game, *mut sys::yd_error) -> sys::yd_status,
    ) -> Result<Self> {
        Handle::make(sys::yd_game_free, make).map(Self)
    }

    /// The crate keeps no bones, so a game that waits for some gets none.
    pub(crate) fn without_bones(self) -> Result<Self> {
        call(|error| unsafe { sys::yd_game_want_bones(self.0.get(), 0, error) })?;
        if self.prompt()?.is_some_and(|prompt| prompt.form == "bones") {
            call(|error| unsafe { sys::yd_game_supply_bones(self.0.get(), text(""), error) })?;
        }
        Ok(self)
    }

    /// An independent game with the same dice, and so the same future.
    pub fn try_clone(&self) -> Result<Self> {
        Self::make(|out, error| unsafe { sys::yd_game_clone(self.0.get(), 0, out, error) })
    }

    /// Becomes a clone of another game, reusing this one's memory: the fast way to search.
    pub fn copy_from(&mut self, source: &Self) -> Result<()> {
        call(|error| unsafe { sys::yd_game_copy(self.0.get(), source.0.get(), 0, error) }).map(drop)
    }

    /// Plays the action, and then the world until the hero can act or is asked something.
    pub fn step(&mut self, action: Action) -> Result<Vec<Event>> {
        let Action { verb, object, target, count } = action;
        let action = sys::yd_action { verb: verb.0, object, target, count };
        call(|error| unsafe { sys::yd_game_step(self.0.get(), &action, error) })?;
        self.events(View::Hero)
    }

    pub fn answer(&mut self, words: &str) -> Result<Vec<Event>> {
        call(|error| unsafe { sys::yd_game_answer(self.0.get(), text(words), error) })?;
        self.events(View::Hero)
    }

    /// Script lines, such as `"move e 5"`. They count squares as events do, and not from the corner
    /// of a scenario's map.
    pub fn play(&mut self, lines: &str) -> Result<Vec<Event>> {
        self.run(sized!(yd_script_config), lines)
    }

    /// A scenario's own script.
    pub fn play_script(&mut self, scenario: &Scenario) -> Result<Vec<Event>> {
        let config = sized!(yd_script_config {
            view: View::AllSeeing as i32,
            scenario: scenario.0.get(),
            runs_scenario: 1,
        });
        self.run(config, "")
    }

    fn run(&mut self, config: sys::yd_script_config, lines: &str) -> Result<Vec<Event>> {
        let game = self.0.get();
        let script = Handle::make(sys::yd_script_free, |out, error| unsafe {
            sys::yd_script_new(game, &config, out, error)
        })?;
        call(|error| unsafe { sys::yd_script_append(script.get(), game, text(lines), 1, error) })?;
        let step =
            |error| unsafe { sys::yd_script_step(script.get(), game, ptr::null_mut(), error) };
        let mut events = Vec::new();
        while call(step)? == sys::YD_OK {
            events.extend(self.events(View::Hero)?);
        }
        Ok(events)
    }

    /// Everything that may be tried now, from what the hero knows.
    pub fn legal_actions(&self) -> Result<Vec<Action>> {
        let legal = grow(512, |list: &mut [sys::yd_action], count, error| unsafe {
            sys::yd_game_legal_actions(self.0.get(), list.as_mut_ptr(), list.len(), count, error)
        })?;
        let convert = |sys::yd_action { verb, object, target, count }| Action {
            verb: Verb(verb),
            object,
            target,
            count,
        };
        Ok(legal.into_iter().map(convert).collect())
    }

    /// Redraws the dice and the levels not yet visited, but no secret that is already drawn.
    pub fn reseed(&mut self, seed: u64) -> Result<()> {
        call(|error| unsafe { sys::yd_game_reseed(self.0.get(), seed, error) }).map(drop)
    }

    /// Of the latest step.
    pub fn events(&self, view: View) -> Result<Vec<Event>> {
        self.reader().events(view)
    }

    pub fn observe(&self, view: View) -> Result<Observation> {
        self.reader().observation(view)
    }

    fn reader(&self) -> Reader<*mut sys::yd_game, *const sys::yd_game> {
        Reader {
            raw: self.0.get(),
            shared: self.0.get(),
            event_count: sys::yd_game_event_count,
            event: sys::yd_game_event,
            event_text: sys::yd_game_event_text,
            event_path: sys::yd_game_event_path,
            observe: sys::yd_game_observe,
            item_text: sys::yd_game_item_text,
        }
    }

    pub fn prompt(&self) -> Result<Option<Prompt>> {
        let mut prompt = sized!(yd_prompt);
        call(|error| unsafe { sys::yd_game_prompt(self.0.get(), &mut prompt, error) })?;
        if prompt.form == 0 {
            return Ok(None);
        }
        let suggestion = |number| {
            read_text(|out, error| unsafe {
                sys::yd_game_suggestion(self.0.get(), number, out, error)
            })
        };
        Ok(Some(Prompt {
            form: name_in(sys::YD_TABLE_ANSWER_FORMS, prompt.form),
            topic: name_in(sys::YD_TABLE_TOPICS, prompt.topic),
            question: unsafe { string(prompt.question) },
            suggestions: (1..=prompt.suggestions).map(suggestion).collect::<Result<_>>()?,
        }))
    }

    pub fn summary(&self) -> Result<Summary> {
        let mut all = sized!(yd_summary);
        call(|error| unsafe { sys::yd_game_summary(self.0.get(), &mut all, error) })?;
        Ok(Summary {
            status: name_in(sys::YD_TABLE_GAME_STATUSES, all.status),
            seed: all.seed,
            steps: all.steps,
            turn: all.turn,
            score: all.score,
            role: unsafe { string(all.role) },
            cause_of_death: read_text(|out, error| unsafe {
                sys::yd_game_fact(self.0.get(), sys::YD_FACT_CAUSE_OF_DEATH as i32, out, error)
            })?,
        })
    }

    /// The same for games with the same meaning, in every language and on every platform.
    pub fn hash(&self) -> Result<u64> {
        let mut hash = 0;
        call(|error| unsafe { sys::yd_game_hash(self.0.get(), &mut hash, error) })?;
        Ok(hash)
    }

    pub fn save(&self) -> Result<Vec<u8>> {
        read(USUAL_FILE, |out, error| unsafe { sys::yd_game_save(self.0.get(), out, error) })
    }

    /// Starts recording from this step; or stops, and forgets the recording.
    pub fn record(&mut self, on: bool) -> Result<()> {
        call(|error| unsafe { sys::yd_game_record(self.0.get(), on.into(), error) }).map(drop)
    }

    /// The file of what has been recorded so far.
    pub fn recording(&self) -> Result<Vec<u8>> {
        read(USUAL_FILE, |out, error| unsafe { sys::yd_game_recording(self.0.get(), out, error) })
    }
}
