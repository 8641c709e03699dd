//! What a game or a playback shows.

use std::collections::BTreeMap;

use yendor_sys as sys;

use crate::calling::{call, name_in, read_text, sized, string, Result};

pub const COLUMNS: usize = sys::YD_COLUMNS as usize;
pub const ROWS: usize = sys::YD_ROWS as usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum View {
    /// Only what the hero knows.
    Hero,
    AllSeeing,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Square {
    pub x: i16,
    pub y: i16,
}

/// A fact, and the rule that made it so. The C header says what each kind's fields mean.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Event {
    pub kind: String,
    pub rule: String,
    pub message: String,
    pub key: String,
    pub step: u32,
    pub turn: i32,
    pub perceived: bool,
    pub actor: String,
    pub actor_id: u32,
    pub target: String,
    pub target_id: u32,
    pub item: String,
    pub item_id: u32,
    pub item_letter: Option<char>,
    pub item_count: i32,
    pub from: Option<Square>,
    pub to: Option<Square>,
    pub path: Vec<Square>,
    pub amount: i32,
    pub word: String,
    pub alignment: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Item {
    pub letter: char,
    pub text: String,
    pub count: i32,
    pub glyph: i16,
}

/// Each map has [`ROWS`] rows of [`COLUMNS`] squares, row by row.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Observation {
    pub glyphs: Vec<i16>,
    pub symbols: Vec<u8>,
    pub colors: Vec<u8>,
    pub stats: BTreeMap<String, i32>,
    pub message: String,
    pub inventory: Vec<Item>,
}

impl Observation {
    /// By its name, such as `"hp"` or `"turn"`.
    pub fn stat(&self, name: &str) -> Option<i32> {
        self.stats.get(name).copied()
    }
}

type Function<Raw, Which, Out> =
    unsafe extern "C" fn(Raw, sys::yd_view, Which, *mut Out, *mut sys::yd_error) -> sys::yd_status;

/// A game and a playback are read alike, by different functions. `raw` must be a live handle.
pub(crate) struct Reader<Raw, Shared> {
    pub raw: Raw,
    pub shared: Shared,
    pub event_count: unsafe extern "C" fn(Raw, sys::yd_view) -> usize,
    pub event: Function<Raw, usize, sys::yd_event>,
    pub event_text: Function<Raw, usize, sys::yd_buffer>,
    pub event_path: unsafe extern "C" fn(
        Raw,
        sys::yd_view,
        usize,
        *mut sys::yd_point,
        usize,
        *mut sys::yd_error,
    ) -> sys::yd_status,
    pub observe:
        unsafe extern "C" fn(Raw, *mut sys::yd_observation, *mut sys::yd_error) -> sys::yd_status,
    pub item_text: Function<Shared, u32, sys::yd_buffer>,
}

fn square(at: sys::yd_point) -> Option<Square> {
    (at.x != 0).then_some(Square { x: at.x, y: at.y })
}

impl<Raw: Copy, Shared: Copy> Reader<Raw, Shared> {
    pub fn events(&self, view: View) -> Result<Vec<Event>> {
        // SAFETY: the handle is live.
        let count = unsafe { (self.event_count)(self.raw, view as i32) };
        (0..count).map(|index| self.event_at(view as i32, index)).collect()
    }

    fn event_at(&self, view: sys::yd_view, index: usize) -> Result<Event> {
        let mut facts = sized!(yd_event);
        // SAFETY: each buffer has the size given for it, and no call here changes the handle.
        unsafe {
            call(|error| (self.event)(self.raw, view, index, &mut facts, error))?;
            let mut path = vec![sys::yd_point::default(); facts.path_length as usize];
            call(|error| {
                (self.event_path)(self.raw, view, index, path.as_mut_ptr(), path.len(), error)
            })?;
            Ok(Event {
                kind: name_in(sys::YD_TABLE_EVENT_KINDS, facts.kind),
                rule: string(facts.rule),
                message: read_text(|out, error| {
                    (self.event_text)(self.raw, view, index, out, error)
                })?,
                key: string(facts.key),
                step: facts.step,
                turn: facts.turn,
                perceived: facts.perceived != 0,
                actor: string(facts.actor),
                actor_id: facts.actor_id,
                target: string(facts.target),
                target_id: facts.target_id,
                item: string(facts.item),
                item_id: facts.item_id,
                item_letter: char::from_u32(facts.item_letter).filter(|&letter| letter != '\0'),
                item_count: facts.item_count,
                from: square(facts.from),
                to: square(facts.to),
                path: path.into_iter().filter_map(square).collect(),
                amount: facts.amount,
                word: string(facts.word),
                alignment: name_in(sys::YD_TABLE_ALIGNMENTS, facts.alignment),
            })
        }
    }

    pub fn observation(&self, view: View) -> Result<Observation> {
        let mut glyphs = vec![0; ROWS * COLUMNS];
        let (mut symbols, mut colors) = (vec![0u8; glyphs.len()], vec![0; glyphs.len()]);
        let (mut stats, mut pack) = (vec![0; 256], vec![sys::yd_item::default(); 52]);
        let mut message = vec![0u8; 512];
        let mut request = sized!(yd_observation {
            view: view as i32,
            glyphs: glyphs.as_mut_ptr(),
            symbols: symbols.as_mut_ptr().cast(),
            colors: colors.as_mut_ptr(),
            stats: stats.as_mut_ptr(),
            stats_capacity: stats.len() as u32,
            inventory: pack.as_mut_ptr(),
            inventory_capacity: pack.len() as u32,
        });
        // The first pass mostly suffices, and otherwise tells how long the message is.
        while request.message_length >= request.message_capacity {
            message.resize(message.len().max(request.message_length as usize + 1), 0);
            request.message = message.as_mut_ptr().cast();
            request.message_capacity = message.len() as u32;
            // SAFETY: each map has a cell for every square, and each list the capacity given.
            call(|error| unsafe { (self.observe)(self.raw, &mut request, error) })?;
        }
        stats.truncate(request.stats_count as usize);
        pack.truncate(request.inventory_count as usize);
        Ok(Observation {
            glyphs,
            symbols,
            colors,
            stats: (0..).map(|at: u32| name_in(sys::YD_TABLE_STATS, at)).zip(stats).collect(),
            message: String::from_utf8_lossy(&message[..request.message_length as usize]).into(),
            inventory: pack.iter().map(|item| self.item(view, item)).collect::<Result<_>>()?,
        })
    }

    fn item(&self, view: View, item: &sys::yd_item) -> Result<Item> {
        // SAFETY: the handle is live.
        let text = read_text(|out, error| unsafe {
            (self.item_text)(self.shared, view as i32, item.object, out, error)
        })?;
        Ok(Item {
            letter: char::from(item.object as u8),
            text,
            count: item.count,
            glyph: item.glyph,
        })
    }
}
