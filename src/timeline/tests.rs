//! A timeline alone, with a model that spells out its own history.

use super::recording::{Recording, check_round_trip};
use super::*;
use crate::model::words::Words;
use crate::model::{Model, Refusal, refuse};

/// Each command adds its word, and each tick a dot.
#[derive(Clone)]
struct Diary(String);

impl Model for Diary {
    const NAME: &'static str = "diary";
    type Command = String;

    fn new(_: u64) -> Self {
        Self(String::new())
    }

    fn parse(keyword: &str, _: &mut Words<'_>) -> Result<String, Refusal> {
        Ok(keyword.to_owned())
    }

    fn apply(&mut self, word: &String) -> Result<(), Refusal> {
        if word == "refused" {
            refuse!("no");
        }
        self.0.push_str(word);
        Ok(())
    }

    fn tick(&mut self) -> Result<(), Refusal> {
        self.apply(&".".to_owned())
    }
}

/// The timeline whose model reads `text`. Each letter is an action.
fn timeline_of(text: &str, budget: usize) -> Timeline<Diary> {
    let mut timeline = Timeline::new(Diary::new, 0, budget);
    for character in text.chars() {
        match character {
            '.' => assert_eq!(timeline.advance(1, &mut ()), Ok(1)),
            letter => timeline.act(letter.into(), Grouping::Begins, &mut ()).unwrap(),
        }
    }
    timeline
}

/// Finishes the seek, and returns what the model then reads.
fn arrive(timeline: &mut Timeline<Diary>) -> &str {
    timeline.work(None).unwrap();
    &timeline.model().0
}

fn text_of(timeline: &Timeline<Diary>, extent: Extent) -> String {
    let mut text = Vec::new();
    timeline.transcript(extent).write(&mut text).unwrap();
    String::from_utf8(text).unwrap()
}

#[test]
fn a_seek_ends_after_the_commands_of_its_tick_whatever_the_snapshots() {
    for budget in [0, 200, 1 << 20] {
        let whole = "a..bc".to_owned() + &".".repeat(100) + "d";
        let mut timeline = timeline_of(&whole, budget);
        for (tick, length) in [(2, 5), (0, 1), (101, 104), (102, 106), (50, 53), (1, 2)] {
            timeline.seek_tick(tick);
            assert_eq!(arrive(&mut timeline), &whole[..length]);
        }
        assert!(timeline.history_bytes() <= budget);
    }
}

#[test]
fn undo_goes_to_before_the_action_and_redo_to_where_undo_was_pressed() {
    let mut timeline = timeline_of(".a..b.", 0);
    timeline.undo().unwrap();
    timeline.undo().unwrap();
    assert_eq!(arrive(&mut timeline), ".");
    assert!(timeline.undo().is_err());
    timeline.redo().unwrap();
    assert_eq!(arrive(&mut timeline), ".a..");
    timeline.redo().unwrap();
    assert_eq!(arrive(&mut timeline), ".a..b.");
}

#[test]
fn a_command_in_the_past_ends_the_future_unless_it_is_refused() {
    let mut timeline = timeline_of("..a..", 1 << 20);
    timeline.seek_tick(1);
    arrive(&mut timeline);
    assert!(timeline.act("refused".into(), Grouping::Begins, &mut ()).is_err());
    assert_eq!(timeline.last_tick(), 4);
    timeline.act("b".into(), Grouping::Begins, &mut ()).unwrap();
    timeline.seek_tick(3);
    assert_eq!(arrive(&mut timeline), ".b..");
}

#[test]
fn a_command_must_be_read_back_as_itself() {
    let reads_back = |line: &str| check_round_trip::<Diary>(&line.to_owned()).is_ok();
    assert!(reads_back("jump"));
    for line in ["jumpUp", "seed", "tick", "assisted", "a#b", "a\nb", "a b", ""] {
        assert!(!reads_back(line), "{line}");
    }
}

#[test]
fn what_was_undone_is_written_as_comments_and_read_back() {
    let mut timeline = timeline_of("a.b..", 0);
    timeline.undo().unwrap();
    arrive(&mut timeline);
    let text = text_of(&timeline, Extent::Resumable);
    assert!(text.ends_with("#actions:\na\ntick 1\n#undone:b\n#undone:tick 2\n"), "{text}");
    let recording = Recording::<Diary>::parse(&text).unwrap();
    assert_eq!((recording.ticks(), recording.resume.undone.unwrap().ticks), (1, 3));
    assert!(text_of(&timeline, Extent::Whole).ends_with("tick 1\nb\ntick 2\n"));
    assert!(text_of(&timeline, Extent::ToPlayhead).ends_with("seed 0\na\ntick 1\n"));
}
