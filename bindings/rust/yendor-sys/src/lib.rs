//! Yendor's C API, as `yendor/yendor.h` declares and documents it.
//!
//! A struct that starts with `size` gains fields, so end its literal with `..Default::default()`.
#![allow(non_camel_case_types)]

include!(concat!(env!("OUT_DIR"), "/api.rs"));
