//! A numbered list of stages: the campaign, the levels of a file, or a journey.

use std::{ops::Range, path::Path, sync::Arc};

use crate::{
    built_in::BUILT_IN,
    games::sokoban,
    language::Language,
    phrase::{Phrase, phrase},
    puzzle::formats::{self, BoardError, Entry, FileError, Preface},
    round::{ActionLog, Board, Journey, Mode, Stage, StageFile},
    text::{excerpt, printable},
};

/// On average, in stages.
const SHORTEST_CHAPTER: usize = 2;

#[derive(Clone)]
pub struct Stages {
    /// What to call the file in a message. The campaign has no name.
    source: String,
    list: List,
    /// The file that they were read from. The campaign has none.
    bytes: Option<Arc<[u8]>>,
    preface: Arc<Preface>,
    /// Where the file is, if it was opened from a disk.
    path: Option<Arc<Path>>,
}

#[derive(Clone)]
enum List {
    Levels(Arc<[Entry]>),
    Journey(&'static Journey, Arc<[StageFile]>),
}

/// What a list shows of a stage.
pub struct Summary {
    pub title: Option<String>,
    pub author: Option<Arc<str>>,
    /// Its board, or what is wrong with that.
    pub board: Result<Board, Phrase>,
}

impl Stages {
    pub fn open(path: &Path) -> Result<Self, Phrase> {
        Ok(Self::read(&path.to_string_lossy(), &Self::load(path, formats::LARGEST_FILE_MIB)?)?
            .at(path))
    }

    pub fn at(self, path: &Path) -> Self {
        Self { path: Some(path.into()), ..self }
    }

    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    pub fn load(path: &Path, most_mib: usize) -> Result<Vec<u8>, Phrase> {
        formats::load(path, most_mib).map_err(|error| refusal(&path.to_string_lossy(), &error))
    }

    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, Phrase> {
        let (entries, preface) =
            formats::read_with_preface(bytes).map_err(|error| refusal(name, &error))?;
        Ok(Self {
            source: printable(name),
            bytes: Some(bytes.into()),
            preface: preface.into(),
            ..Self::campaign(entries)
        })
    }

    /// A file of one level, from the tidy text of its board.
    pub fn single(title: &str, author: Option<Arc<str>>, board: &str) -> Self {
        let level = sokoban::level_of(board);
        let text = formats::write(&level, Some(title), author.as_deref());
        let entry = Entry::new(Some(title.to_owned()), author, Ok(level));
        Self {
            source: printable(title),
            bytes: Some(text.as_bytes().into()),
            ..Self::campaign(vec![entry])
        }
    }

    /// The one that its file gives, or else the name of that.
    pub fn title(&self) -> Option<&str> {
        let (name, _) = self.file()?;
        let stem = name
            .rsplit_once('.')
            .filter(|it| it.1.len() == 3 && !it.0.is_empty())
            .map_or(name, |it| it.0);
        Some(self.preface.title.as_deref().unwrap_or(stem))
    }

    /// Whether both come from one reading of a file.
    pub fn is(&self, other: &Self) -> bool {
        match (&self.list, &other.list) {
            (List::Levels(own), List::Levels(other)) => Arc::ptr_eq(own, other),
            (List::Journey(_, own), List::Journey(_, other)) => Arc::ptr_eq(own, other),
            _ => false,
        }
    }

    pub fn notes(&self) -> &[String] {
        &self.preface.notes
    }

    /// Those that its file gives for a stage.
    pub fn solutions(&self, number: usize) -> Vec<ActionLog> {
        let all = self.entry(number).into_iter().flat_map(Entry::solutions);
        all.filter(|steps| !steps.is_empty()).map(|steps| sokoban::shown(&steps)).collect()
    }

    /// The way to win a stage of a journey, if its file gives one.
    pub fn route(&self, number: usize) -> Option<&ActionLog> {
        self.stage_file(number)?.route.as_ref()
    }

    /// The name, without its folders, and the bytes of the file that they were read from.
    pub fn file(&self) -> Option<(&str, &[u8])> {
        Some((self.source.rsplit(['/', '\\']).next()?, self.bytes.as_ref()?))
    }

    /// Text that came without a name is called after its first title.
    pub fn pasted(self, language: &Language) -> Self {
        let title = self.entries().iter().find_map(|entry| entry.title.as_ref());
        // A name has no folders.
        let title = title.map(|title| excerpt(title, 60).replace(['/', '\\'], "-"));
        let name = title.map_or(phrase!("name-pasted"), |it| phrase!("name-pasted-as", title = it));
        Self { source: language.write(&name), ..self }
    }

    /// What to tell somebody whose file was saved in an old encoding.
    pub fn encoding_advice(&self) -> Option<Phrase> {
        let advice = || {
            phrase!("file-old-encoding", name = self.source.clone(), mark = '\u{fffd}'.to_string())
        };
        self.entries().iter().any(Entry::is_garbled).then(advice)
    }

    pub fn has_garbled_notes(&self) -> bool {
        self.notes().iter().any(|note| note.contains(char::REPLACEMENT_CHARACTER))
    }

    pub fn campaign(entries: Vec<Entry>) -> Self {
        Self::unnamed(List::Levels(entries.into()))
    }

    pub fn of_journey(journey: &'static Journey, files: Vec<StageFile>) -> Self {
        Self::unnamed(List::Journey(journey, files.into()))
    }

    /// For a mode without a journey, it is empty.
    pub fn built_in_journey(mode: &Mode) -> Self {
        let Some(journey) = mode.journey else { return Self::campaign(Vec::new()) };
        let is_stage = |path: &str| path.split('/').next() == Some(journey.folder);
        let files = BUILT_IN.iter().filter(|file| is_stage(file.0));
        Self::of_journey(journey, files.flat_map(|file| journey.read(file.1)).collect())
    }

    fn unnamed(list: List) -> Self {
        Self { source: String::new(), list, bytes: None, preface: Arc::default(), path: None }
    }

    pub fn journey(&self) -> Option<&'static Journey> {
        if let List::Journey(journey, _) = self.list { Some(journey) } else { None }
    }

    fn stage_file(&self, number: usize) -> Option<&StageFile> {
        let List::Journey(_, files) = &self.list else { return None };
        files.get(number.checked_sub(1)?)
    }

    /// Reads one file of the campaign, where every level must be sound.
    pub fn read_part(name: &str, bytes: Result<&[u8], &Phrase>) -> Result<Vec<Entry>, Phrase> {
        let bytes = bytes.map_err(|cause| FileError::Unreadable(cause.clone()));
        let entries = bytes.and_then(formats::read);
        let entries = entries.map_err(|error| refusal(name, &error))?;
        match entries.iter().find_map(|entry| entry.level.as_ref().err()) {
            Some(error) => Err(broken(name, error)),
            None => Ok(entries),
        }
    }

    /// A journey has none.
    pub fn entries(&self) -> &[Entry] {
        if let List::Levels(entries) = &self.list { entries } else { &[] }
    }

    pub fn entry(&self, number: usize) -> Result<&Entry, Phrase> {
        let count = self.count();
        let entry = number.checked_sub(1).and_then(|index| self.entries().get(index));
        let own = if self.journey().is_some() { "name-journey" } else { "name-campaign" };
        let name = self.bytes.as_ref().map_or(own.into(), |_| Phrase::verbatim(&self.source));
        entry.ok_or_else(|| {
            phrase!("level-out-of-range", number = number, name = name, count = count)
        })
    }

    pub fn get(&self, number: usize) -> Result<(Stage, Board), Phrase> {
        let count = self.count();
        if let Some(file) = self.stage_file(number) {
            let StageFile { title, author, chapter, advice, board, .. } = file.clone();
            let author = author.map(Arc::from);
            let stage = Stage { number, count, title, author, chapter, advice, ..Stage::default() };
            return Ok((stage, Board { text: board.into(), par: None }));
        }
        let entry = self.entry(number)?;
        match board_of(entry) {
            Ok(board) => {
                let [title, chapter, advice] =
                    [&entry.title, &entry.chapter, &entry.advice].map(Clone::clone);
                let (author, collection) = (entry.author.clone(), self.title().map(Arc::from));
                Ok((
                    Stage {
                        number,
                        count,
                        title,
                        author,
                        chapter,
                        advice,
                        collection,
                        is_trial: false,
                    },
                    board,
                ))
            }
            Err(error) => Err(broken(&self.source, error)),
        }
    }

    pub fn count(&self) -> usize {
        match &self.list {
            List::Levels(entries) => entries.len(),
            List::Journey(_, files) => files.len(),
        }
    }

    /// The text of its board, unless that is broken.
    pub fn board(&self, number: usize) -> Option<String> {
        let of_level = || Some(self.entry(number).ok()?.level.as_ref().ok()?.text());
        self.stage_file(number).map(|file| file.board.clone()).or_else(of_level)
    }

    /// The title and the chapter of the stage at `index`.
    pub fn names(&self, index: usize) -> [Option<&str>; 2] {
        match &self.list {
            List::Levels(all) => [&all[index].title, &all[index].chapter],
            List::Journey(_, all) => [&all[index].title, &all[index].chapter],
        }
        .map(Option::as_deref)
    }

    /// The number and the text of each board that can be played.
    pub fn boards(&self) -> impl Iterator<Item = (usize, String)> {
        (1..=self.count()).filter_map(|number| Some((number, self.board(number)?)))
    }

    pub fn number_of(&self, board: &str) -> Option<usize> {
        self.boards().find(|(_, text)| text == board).map(|(number, _)| number)
    }

    /// Unlike `get`, it describes a broken stage too.
    pub fn summary(&self, number: usize) -> Option<Summary> {
        if self.journey().is_some() {
            let (Stage { title, author, .. }, board) = self.get(number).ok()?;
            return Some(Summary { title, author, board: Ok(board) });
        }
        let entry = self.entry(number).ok()?;
        Some(Summary {
            title: entry.title.clone(),
            author: entry.author.clone(),
            board: board_of(entry).map_err(Phrase::from),
        })
    }

    /// Each run of stages that share a chapter, or that have none, as indices. A list whose runs are
    /// too short to be chapters is a single one.
    pub fn chapters(&self) -> Vec<(Option<&str>, Range<usize>)> {
        let mut end = 0;
        let chapters = Vec::from_iter((0..self.count()).map(|index| self.names(index)[1]));
        let runs = chapters.chunk_by(PartialEq::eq).map(|run| {
            end += run.len();
            (run[0], end - run.len()..end)
        });
        let runs = Vec::from_iter(runs);
        if runs.len() * SHORTEST_CHAPTER > self.count() {
            vec![(None, 0..self.count())]
        } else {
            runs
        }
    }

    /// The first stage after `number` that can be played.
    pub fn after(&self, number: usize) -> Option<(Stage, Board)> {
        (number + 1..=self.count()).find_map(|next| self.get(next).ok())
    }
}

fn board_of(entry: &Entry) -> Result<Board, &BoardError> {
    Ok(Board { text: entry.level.as_ref()?.text().into(), par: entry.par() })
}

fn refusal(name: &str, error: &FileError) -> Phrase {
    Phrase::from(error).about(name.to_owned())
}

fn broken(name: &str, error: &BoardError) -> Phrase {
    phrase!("level-broken-in", name = name.to_owned(), cause = error)
}
