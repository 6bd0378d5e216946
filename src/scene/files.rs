//! A scene's own kinds of file.

use std::io::{self, Write};

use crate::storage::Content;

/// What a scene reads. Its subcommand then takes a file, and the Open dialog offers these.
#[derive(Clone, Debug)]
pub struct Import {
    pub(crate) noun: &'static str,
    pub(crate) help: &'static str,
    pub(crate) extensions: &'static [&'static str],
    pub(crate) samples: Vec<Sample>,
}

impl Import {
    /// `noun` is what one is called, such as "pattern", and `help` describes it for `--help`.
    /// Folders show the files with one of `extensions`, given in lower case without a dot.
    pub fn new(
        noun: &'static str,
        help: &'static str,
        extensions: &'static [&'static str],
    ) -> Self {
        Self { noun, help, extensions, samples: Vec::new() }
    }

    /// Adds files that are built in.
    pub fn with_samples(self, samples: impl IntoIterator<Item = Sample>) -> Self {
        Self { samples: samples.into_iter().collect(), ..self }
    }
}

/// A file that is built in.
#[derive(Clone, Copy, Debug)]
pub struct Sample {
    pub(crate) name: &'static str,
    pub(crate) content: &'static [u8],
}

impl Sample {
    /// The Open dialog calls it `name`.
    pub const fn new(name: &'static str, content: &'static [u8]) -> Self {
        Self { name, content }
    }
}

type Warning<M> = dyn Fn(&M) -> Option<String>;

/// A format that a scene writes, for Save as and `--out`.
pub struct Export<M> {
    pub(crate) extension: &'static str,
    pub(crate) content: Box<dyn Fn(&M) -> Content>,
    pub(crate) warning: Box<Warning<M>>,
}

impl<M: Clone + Send + 'static> Export<M> {
    /// `write` is given a clone of the model, on another thread.
    pub fn new(
        extension: &'static str,
        write: impl Fn(&M, &mut dyn Write) -> io::Result<()> + Copy + Send + 'static,
    ) -> Self {
        let content = move |model: &M| -> Content {
            let model = model.clone();
            Box::new(move |out| write(&model, out))
        };
        Self { extension, content: Box::new(content), warning: Box::new(|_| None) }
    }

    /// `warning` says what the format would leave out of a model, if anything. The user is told
    /// when the file is saved.
    pub fn warning(self, warning: impl Fn(&M) -> Option<String> + 'static) -> Self {
        Self { warning: Box::new(warning), ..self }
    }
}
