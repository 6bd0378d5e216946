//! "What is this?": running until the verdict, and finding what the census lists.

use crate::life::Life;
use crate::life::editor::{CENSUS, Editor, Survey};
use crate::{Context, Moment};

pub fn identify(editor: &mut Editor, cx: &mut Context<'_, Life>) {
    let life = cx.moment.model;
    if cx.moment.is_seeking {
        cx.say("It is still on its way. Esc stops it");
    } else if life.verdict().is_some() {
        open(editor, cx);
    } else if life.population() == 0 {
        cx.say("Nothing is alive yet");
    } else {
        editor.awaits_verdict = true;
        cx.run_until(|life| life.verdict().is_some());
    }
}

/// Opens the census when the seek for a verdict has ended with one.
pub fn settle(editor: &mut Editor, cx: &mut Context<'_, Life>) {
    restore(editor, &cx.moment);
    if !cx.moment.is_seeking && std::mem::take(&mut editor.awaits_verdict) {
        open(editor, cx);
    }
}

/// Counts again if the dialog has lost its census, as it does while a GIF is shot.
pub fn restore(editor: &mut Editor, moment: &Moment<'_, Life>) {
    if moment.dialog == Some(CENSUS) && editor.survey.is_none() {
        editor.survey = Survey::of(moment.model);
    }
}

fn open(editor: &mut Editor, cx: &mut Context<'_, Life>) {
    if editor.survey.is_none() {
        editor.survey = Survey::of(cx.moment.model);
    }
    if editor.survey.is_some() {
        // Each new day would need a new count.
        cx.set_running(false);
        cx.open_dialog(CENSUS);
    }
}

pub fn find(row: usize, editor: &mut Editor, cx: &mut Context<'_, Life>) {
    let lens = editor.lens(&cx.moment);
    let Some(place) = editor.survey.as_mut().and_then(|survey| survey.find(row)) else { return };
    if let Some(closer) = lens.close_up(place, cx.moment.scale) {
        editor.camera.set(closer);
    }
}
