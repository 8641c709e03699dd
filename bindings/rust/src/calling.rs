//! Errors, and the few shapes that every call of the C API has.

use std::ffi::{c_char, CStr};
use std::{fmt, ptr};

use yendor_sys as sys;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The action or call is not legal in the game as it stands.
    Rejected,
    /// A broken file, scenario, script line, name or number.
    BadInput,
    /// A script's `expect` or action. The steps before it stand.
    CheckFailed,
    /// A bug in Yendor. That one game refuses everything from then on.
    Fault,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Error {
    pub kind: ErrorKind,
    pub message: String,
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

pub type Result<Value> = std::result::Result<Value, Error>;

/// A struct of the C API with its `size` set.
macro_rules! sized {
    ($name:ident $({ $($field:ident: $value:expr),* $(,)? })?) => {
        sys::$name {
            size: std::mem::size_of::<sys::$name>() as u32,
            $($($field: $value,)*)?
            ..Default::default()
        }
    };
}
pub(crate) use sized;

/// Owns a handle. It is `Send` but not `Sync`, as the header requires of a game.
pub(crate) struct Handle<Raw> {
    raw: *mut Raw,
    free: unsafe extern "C" fn(*mut Raw),
}

impl<Raw> Handle<Raw> {
    pub(crate) fn make(
        free: unsafe extern "C" fn(*mut Raw),
        make: impl FnOnce(*mut *mut Raw, *mut sys::yd_error) -> sys::yd_status,
    ) -> Result<Self> {
        let mut raw = ptr::null_mut();
        call(|error| make(&mut raw, error))?;
        Ok(Self { raw, free })
    }

    pub(crate) fn get(&self) -> *mut Raw {
        self.raw
    }
}

impl<Raw> Drop for Handle<Raw> {
    fn drop(&mut self) {
        // SAFETY: nothing else owns it, and handles may be freed in any order.
        unsafe { (self.free)(self.raw) }
    }
}

impl<Raw> fmt::Debug for Handle<Raw> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.raw.fmt(formatter)
    }
}

// SAFETY: any handle may be used and freed on any thread, by one at a time.
unsafe impl<Raw> Send for Handle<Raw> {}
// SAFETY: these two never change.
unsafe impl Sync for Handle<sys::yd_scenario> {}
unsafe impl Sync for Handle<sys::yd_recording> {}

/// It must not outlive the bytes.
pub(crate) fn text(bytes: &(impl AsRef<[u8]> + ?Sized)) -> sys::yd_text {
    let bytes = bytes.as_ref();
    sys::yd_text { data: bytes.as_ptr().cast(), length: bytes.len() }
}

/// # Safety
/// The text must have come from the library, and its handle must not have changed since.
pub(crate) unsafe fn string(text: *const c_char) -> String {
    CStr::from_ptr(text).to_string_lossy().into_owned()
}

/// Gives a short buffer back as a status, and any other failure as an error.
pub(crate) fn call(
    function: impl FnOnce(*mut sys::yd_error) -> sys::yd_status,
) -> Result<sys::yd_status> {
    let mut error = sys::yd_error::default();
    let kind = match function(&mut error) {
        status @ (0.. | sys::YD_SHORT_BUFFER) => return Ok(status),
        sys::YD_REJECTED => ErrorKind::Rejected,
        sys::YD_INVALID_ARGUMENT | sys::YD_BAD_INPUT => ErrorKind::BadInput,
        sys::YD_CHECK_FAILED => ErrorKind::CheckFailed,
        _ => ErrorKind::Fault,
    };
    // SAFETY: the message ends in NUL.
    Err(Error { kind, message: unsafe { string(error.message.as_ptr()) } })
}

/// For a call that fills a list, and always says how long the whole is.
pub(crate) fn grow<Entry: Clone + Default>(
    guess: usize,
    mut fill: impl FnMut(&mut [Entry], &mut usize, *mut sys::yd_error) -> sys::yd_status,
) -> Result<Vec<Entry>> {
    let mut list = vec![Entry::default(); guess];
    loop {
        let mut length = 0;
        let status = call(|error| fill(&mut list, &mut length, error))?;
        list.resize(length, Entry::default());
        if status != sys::YD_SHORT_BUFFER {
            return Ok(list);
        }
    }
}

pub(crate) const USUAL_FILE: usize = 1 << 16;

pub(crate) fn read(
    guess: usize,
    mut fill: impl FnMut(*mut sys::yd_buffer, *mut sys::yd_error) -> sys::yd_status,
) -> Result<Vec<u8>> {
    grow(guess, |bytes: &mut [u8], length, error| {
        let mut buffer =
            sys::yd_buffer { data: bytes.as_mut_ptr().cast(), capacity: bytes.len(), length: 0 };
        let status = fill(&mut buffer, error);
        *length = buffer.length;
        status
    })
}

pub(crate) fn read_text(
    fill: impl FnMut(*mut sys::yd_buffer, *mut sys::yd_error) -> sys::yd_status,
) -> Result<String> {
    Ok(String::from_utf8_lossy(&read(256, fill)?).into_owned())
}

/// A recording from a later version may hold numbers that this one cannot name.
pub(crate) fn name_in(table: u32, number: impl Into<i64>) -> String {
    let (mut entry, number) = (sized!(yd_entry), number.into());
    let index = number.try_into().unwrap_or(usize::MAX);
    // SAFETY: the names in the default rules are never freed.
    unsafe {
        match sys::yd_table_entry(ptr::null(), table as i32, index, &mut entry, ptr::null_mut()) {
            sys::YD_OK => string(entry.name),
            _ => number.to_string(),
        }
    }
}
