//! Yendor's C API, as `yendor/yendor.h` declares and documents it.
#![allow(non_camel_case_types)]

include!(concat!(env!("OUT_DIR"), "/api.rs"));
