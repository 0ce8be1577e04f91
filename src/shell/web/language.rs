//! Has the page fetch the chosen language, and the fonts for the letters on the screen.

use bevy::prelude::*;

use super::page::WebPage;
use crate::{
    shell::{files::Languages, ui::LettersWanted},
    store::Preferences,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|it: On<LettersWanted>, page: NonSend<WebPage>| page.fetch_fonts(&it.0));
    let may_differ =
        |it: Languages, chosen: Res<Preferences>| it.is_changed() || chosen.is_changed();
    app.add_systems(Last, show_language.run_if(may_differ));
}

fn show_language(
    page: NonSend<WebPage>,
    (languages, preferences): (Languages, Res<Preferences>),
    mut shown: Local<String>,
) {
    let code = languages.chosen(&preferences);
    if *shown != code {
        page.show_language(code);
        *shown = code.to_owned();
    }
}
