//! A lobster tank in Model-View-Controller form.
#![allow(dead_code)]

mod model;

pub use model::{
    Announcement, Area, Census, Command, Key, Kind, Look, MAX_CROWD, MAX_OBJECTS, Motion, Observer,
    Point, State, Tank, kinds,
};
