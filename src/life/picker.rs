//! The patterns on offer: those built in, then the pattern files of the current folder.

use std::cell::OnceCell;
use std::fs;
use std::path::{Path, PathBuf};

use super::formats::{self, CLASSICS, PatternFile};
use crate::Refusal;
use crate::gfx::Rect;
use crate::storage;

const EXTENSIONS: [&str; 6] = ["rle", "cells", "lif", "life", "mc", "gz"];

/// Reading anything larger just for its preview would hold up the window.
const LARGEST_PREVIEWED: u64 = 256 << 10;

enum Source {
    BuiltIn(&'static str),
    File { path: PathBuf, bytes: u64 },
}

pub struct Offer {
    pub name: String,
    source: Source,
    /// Read when its page is first shown.
    preview: OnceCell<Result<PatternFile, &'static str>>,
}

impl Offer {
    pub fn read(&self) -> Result<PatternFile, Refusal> {
        match &self.source {
            Source::BuiltIn(rle) => formats::read(rle.as_bytes()),
            Source::File { path, .. } => storage::read(path, formats::read),
        }
    }

    /// The pattern, or a word on why it is not shown.
    pub fn preview(&self) -> &Result<PatternFile, &'static str> {
        self.preview.get_or_init(|| match self.source {
            Source::File { bytes: LARGEST_PREVIEWED.., .. } => Err("large file"),
            _ => self.read().map_err(|_| "cannot be read"),
        })
    }
}

pub struct Picker {
    pub offers: Vec<Offer>,
    pub chosen: usize,
}

/// How many previews fit on a page.
#[derive(Clone, Copy)]
pub struct Page {
    pub columns: usize,
    pub rows: usize,
}

impl Page {
    pub fn fitting(area: Rect, scale: i32) -> Self {
        let count = |room: i32, each: i32, most: i32| (room / scale / each).clamp(1, most) as usize;
        Self { columns: count(area.width(), 140, 5), rows: count(area.height() + 30, 130, 3) }
    }

    pub fn length(self) -> usize {
        self.columns * self.rows
    }
}

impl Picker {
    pub fn new(folder: &Path) -> Self {
        let offer = |name: String, source: Source| Offer { name, source, preview: OnceCell::new() };
        let built_in = CLASSICS.iter().map(|it| offer(it.name.to_owned(), Source::BuiltIn(it.rle)));
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let files = entries.filter_map(|entry| {
            let path = entry.path();
            let extension = path.extension()?;
            EXTENSIONS.iter().find(|known| extension.eq_ignore_ascii_case(known))?;
            let bytes = fs::metadata(&path).ok().filter(fs::Metadata::is_file)?.len();
            Some(offer(
                entry.file_name().to_string_lossy().into_owned(),
                Source::File { path, bytes },
            ))
        });
        let mut files: Vec<Offer> = files.collect();
        files.sort_unstable_by_key(|offer| offer.name.to_ascii_lowercase());
        Self { offers: built_in.chain(files).collect(), chosen: 0 }
    }

    pub fn move_by(&mut self, step: isize) {
        self.chosen = self.chosen.saturating_add_signed(step).min(self.offers.len() - 1);
    }
}
