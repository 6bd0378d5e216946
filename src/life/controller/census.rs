//! "What is this?": running until the verdict, and finding what the census lists.

use crate::Context;
use crate::life::Life;
use crate::life::editor::{CENSUS, Editor, Survey};

/// A gun never gets a verdict, so the run also stops when the population is seen to grow steadily.
pub fn identify(editor: &mut Editor, cx: &mut Context<'_, Life>) {
    let life = cx.moment.model;
    if cx.moment.is_seeking {
        cx.say("It is still on its way. Esc stops it");
    } else if life.verdict().is_some() {
        open(editor, cx);
    } else if life.population() == 0 {
        cx.say("Nothing is alive yet");
    } else if let Some(growth) = life.steady_growth() {
        cx.say(growth.to_string());
    } else {
        editor.awaits_verdict = true;
        cx.run_until(|life| life.verdict().is_some() || life.steady_growth().is_some());
    }
}

/// Opens the census when the seek for a verdict has ended with one.
pub fn settle(editor: &mut Editor, cx: &mut Context<'_, Life>) {
    if !cx.moment.is_seeking && std::mem::take(&mut editor.awaits_verdict) {
        open(editor, cx);
    }
}

fn open(editor: &mut Editor, cx: &mut Context<'_, Life>) {
    editor.survey = editor.survey.take().or_else(|| Survey::of(cx.moment.model));
    if editor.survey.is_some() {
        // Each new day would need a new count.
        cx.set_running(false);
        cx.open_dialog(CENSUS);
    }
}

pub fn find(row: usize, editor: &mut Editor, cx: &mut Context<'_, Life>) {
    let Some(survey) = &mut editor.survey else { return };
    survey.find(row);
    if let Some((species, index)) = survey.found() {
        editor.camera.reveal(species.places[index], &cx.moment);
    }
}
