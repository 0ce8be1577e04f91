//! Opens the window, for the menu, `play`, `edit` and `replay --watch`.

use std::process::ExitCode;

use super::{Failure, Options};
use crate::{codec::Recording, request::Request, round::Start};

pub(super) enum Opening {
    Menu,
    Round(Request),
    Editor(Option<Request>),
    Replay(Box<Recording>),
    /// With its ghost.
    Race(Box<Start>),
}

#[cfg(feature = "window")]
pub(super) fn open(opening: Opening, options: Options) -> Result<ExitCode, Failure> {
    use crate::{
        shell::{AssetFiles, Launch, desktop},
        store::Store,
    };

    let files = AssetFiles::on_disk(options.assets).map_err(Failure::Other)?;
    if let Some(error) = files.stages().1.first() {
        return Err(error.clone().into());
    }
    let launch = match opening {
        Opening::Menu => Launch::default(),
        Opening::Round(request) => Launch { request: Some(request), ..Launch::default() },
        Opening::Editor(request) => Launch { request, edits: true, ..Launch::default() },
        Opening::Replay(recording) => Launch { replay: Some(*recording), ..Launch::default() },
        Opening::Race(start) => Launch { race: Some(*start), ..Launch::default() },
    };
    if let Some(request) = &launch.request {
        let mut faults = Vec::new();
        let start = request.start_now(|mode| {
            faults = files.faults_in_journey(mode);
            files.stages_of(mode)
        });
        // The stage that is asked for may be missing because its file was left out.
        start.inspect_err(|_| faults.iter().for_each(super::warn))?;
    }
    let store = Store::on_disk(options.data_dir);
    let saved = store.preferences();
    let mut preferences = saved.clone();
    if let Some(site) = options.site {
        preferences.site = site;
        store.keep_choices(&saved, &preferences);
    }
    preferences.muted |= options.mute;
    preferences.reduced_motion |= options.reduced_motion;
    if let Some(name) = options.theme {
        preferences.themes = files.one_theme_for_all(&name)?;
    }
    preferences.language = options.language.unwrap_or(preferences.language);
    let launch = Launch { files, store, preferences, ..launch };
    super::console::close_if_unused();
    Ok(desktop::run(launch, options.print_status, super::console::show_error))
}

#[cfg(not(feature = "window"))]
pub(super) fn open(_: Opening, _: Options) -> Result<ExitCode, Failure> {
    let advice = "this build has no window. Build it with the default features to play";
    Err(Failure::Other(advice.into()))
}
