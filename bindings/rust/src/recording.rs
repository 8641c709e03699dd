// Every `unsafe` call here passes live handles, and buffers and text that outlive the call.

use std::ptr;

use yendor_sys as sys;

use crate::calling::{call, sized, string, text, ErrorKind, Handle, Result};
use crate::observation::Reader;
use crate::{Event, Game, Observation, View};

/// Step N is the game once it has played N steps.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RecordingFacts {
    pub first_step: u32,
    pub last_step: u32,
    pub cut_short: bool,
    pub seed: u64,
    pub name: String,
    pub role: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verification {
    pub verified: bool,
    /// The first that differs, or else the last.
    pub step: u32,
    pub message: String,
}

/// As in `VerifyOptions::default().standard(true)`.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct VerifyOptions {
    standard: bool,
}

impl VerifyOptions {
    /// Adds a tournament's checks.
    pub fn standard(mut self, standard: bool) -> Self {
        self.standard = standard;
        self
    }
}

#[derive(Debug)]
pub struct Recording(Handle<sys::yd_recording>);

impl Recording {
    pub fn open(file: &[u8]) -> Result<Self> {
        Handle::make(sys::yd_recording_free, |out, error| unsafe {
            sys::yd_recording_open(text(file), out, error)
        })
        .map(Self)
    }

    pub fn facts(&self) -> Result<RecordingFacts> {
        let mut all = sized!(yd_recording_facts);
        call(|error| unsafe { sys::yd_recording_describe(self.0.get(), &mut all, error) })?;
        Ok(RecordingFacts {
            first_step: all.first_step,
            last_step: all.last_step,
            cut_short: all.cut_short != 0,
            seed: all.seed,
            name: unsafe { string(all.name) },
            role: unsafe { string(all.role) },
        })
    }

    /// Plays it again.
    pub fn verify(&self, options: &VerifyOptions) -> Result<Verification> {
        let config = sized!(yd_verify_config { standard: options.standard.into() });
        let mut found = sized!(yd_verification);
        let outcome = call(|error| unsafe {
            sys::yd_recording_verify(self.0.get(), ptr::null(), &config, &mut found, error)
        });
        let (verified, message) = match outcome {
            Ok(_) => (true, String::new()),
            Err(error) if error.kind == ErrorKind::CheckFailed => (false, error.message),
            Err(error) => return Err(error),
        };
        Ok(Verification { verified, step: found.step, message })
    }

    /// The game at a step, to play on from.
    pub fn game(&self, step: u32) -> Result<Game> {
        Game::make(|out, error| unsafe {
            sys::yd_recording_game(self.0.get(), ptr::null(), step, out, error)
        })?
        .without_bones()
    }

    /// At the first step. It may outlive the recording.
    pub fn playback(&self) -> Result<Playback> {
        Handle::make(sys::yd_playback_free, |out, error| unsafe {
            sys::yd_playback_new(self.0.get(), out, error)
        })
        .map(Playback)
    }
}

/// A place in a recording. It runs no rule, so it always shows the game as it was.
#[derive(Debug)]
pub struct Playback(Handle<sys::yd_playback>);

impl Playback {
    pub fn seek(&mut self, step: u32) -> Result<()> {
        call(|error| unsafe { sys::yd_playback_seek(self.0.get(), step, error) }).map(drop)
    }

    /// Those that led to this step.
    pub fn events(&self, view: View) -> Result<Vec<Event>> {
        self.reader().events(view)
    }

    pub fn observe(&self, view: View) -> Result<Observation> {
        self.reader().observation(view)
    }

    fn reader(&self) -> Reader<*const sys::yd_playback, *const sys::yd_playback> {
        Reader {
            raw: self.0.get(),
            shared: self.0.get(),
            event_count: sys::yd_playback_event_count,
            event: sys::yd_playback_event,
            event_text: sys::yd_playback_event_text,
            event_path: sys::yd_playback_event_path,
            observe: sys::yd_playback_observe,
            item_text: sys::yd_playback_item_text,
        }
    }
}
