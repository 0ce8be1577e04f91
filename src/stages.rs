//! A numbered list of stages: the built-in campaign, or the levels of a file.

use std::{ops::Range, path::Path, sync::Arc};

use crate::{
    games::sokoban,
    language::Language,
    phrase::{Phrase, phrase},
    puzzle::formats::{self, BoardError, Entry, FileError, Preface},
    round::{ActionLog, Board, Stage},
    text::{excerpt, printable},
};

/// On average, in stages.
const SHORTEST_CHAPTER: usize = 2;

#[derive(Clone)]
pub struct Stages {
    /// What to call the file in a message. The campaign has no name.
    source: String,
    entries: Arc<[Entry]>,
    /// The file that they were read from. The campaign has none.
    bytes: Option<Arc<[u8]>>,
    preface: Arc<Preface>,
    /// Where the file is, if it was opened from a disk.
    path: Option<Arc<Path>>,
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
        Arc::ptr_eq(&self.entries, &other.entries)
    }

    pub fn notes(&self) -> &[String] {
        &self.preface.notes
    }

    /// Those that its file gives for a stage.
    pub fn solutions(&self, number: usize) -> Vec<ActionLog> {
        let all = self.entry(number).into_iter().flat_map(Entry::solutions);
        all.filter(|steps| !steps.is_empty()).map(|steps| sokoban::shown(&steps)).collect()
    }

    /// The name, without its folders, and the bytes of the file that they were read from.
    pub fn file(&self) -> Option<(&str, &[u8])> {
        Some((self.source.rsplit(['/', '\\']).next()?, self.bytes.as_ref()?))
    }

    /// Text that came without a name is called after its first title.
    pub fn pasted(self, language: &Language) -> Self {
        let title = self.entries.iter().find_map(|entry| entry.title.as_ref());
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
        self.entries.iter().any(Entry::is_garbled).then(advice)
    }

    pub fn has_garbled_notes(&self) -> bool {
        self.notes().iter().any(|note| note.contains(char::REPLACEMENT_CHARACTER))
    }

    pub fn campaign(entries: Vec<Entry>) -> Self {
        Self {
            source: String::new(),
            entries: entries.into(),
            bytes: None,
            preface: Arc::default(),
            path: None,
        }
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

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn entry(&self, number: usize) -> Result<&Entry, Phrase> {
        let count = self.entries.len();
        let entry = number.checked_sub(1).and_then(|index| self.entries.get(index));
        let name =
            self.bytes.as_ref().map_or("name-campaign".into(), |_| Phrase::verbatim(&self.source));
        entry.ok_or_else(|| {
            phrase!("level-out-of-range", number = number, name = name, count = count)
        })
    }

    pub fn get(&self, number: usize) -> Result<(Stage, Board), Phrase> {
        let (entry, count) = (self.entry(number)?, self.entries.len());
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
        self.entries.len()
    }

    /// The number and the text of each board that can be played.
    pub fn boards(&self) -> impl Iterator<Item = (usize, String)> {
        let numbered = (1..).zip(self.entries.iter());
        numbered.filter_map(|(number, entry)| Some((number, entry.level.as_ref().ok()?.text())))
    }

    pub fn number_of(&self, board: &str) -> Option<usize> {
        self.boards().find(|(_, text)| text == board).map(|(number, _)| number)
    }

    /// Unlike `get`, it describes a broken stage too.
    pub fn summary(&self, number: usize) -> Option<Summary> {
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
        let runs = self.entries.chunk_by(|one, other| one.chapter == other.chapter).map(|run| {
            end += run.len();
            (run[0].chapter.as_deref(), end - run.len()..end)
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
        (number + 1..=self.entries.len()).find_map(|next| self.get(next).ok())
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
