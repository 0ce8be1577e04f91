//! Reads the XML format of `.slc` files.

use std::{mem, sync::Arc};

use encoding_rs::{Encoding, UTF_8};
use xml::{
    attribute::OwnedAttribute,
    common::Position,
    reader::{ParserConfig, XmlEvent},
};

use super::{
    Allowance, Entry, FileError, Preface,
    board::{self, Line},
    wording,
};

/// The format nests four deep, and the parser slows down with depth.
const DEEPEST: usize = 16;

pub fn is_slc(text: &str) -> bool {
    text.trim_start().starts_with('<') && text.contains("<SokobanLevels")
}

/// The encoding that the declaration at the top of `text` names.
pub fn declared_encoding(text: &str) -> &'static Encoding {
    let declaration = text.split_once("?>").and_then(|(start, _)| start.split_once("encoding"));
    let label = declaration.and_then(|(_, rest)| rest.split(['"', '\'']).nth(1));
    // If it could be read this far as bytes, it is not the UTF-16 that some files claim.
    label
        .and_then(|label| Encoding::for_label(label.as_bytes()))
        .map_or(UTF_8, |it| it.output_encoding())
}

pub fn read(text: &str) -> Result<(Vec<Entry>, Preface), FileError> {
    if !text.contains("<Level") {
        return Err(FileError::NoLevel);
    }
    let skipped_lines = text[..text.len() - text.trim_start().len()].matches('\n').count();
    let mut reader = ParserConfig::new()
        .override_encoding(Some(xml::Encoding::Utf8))
        .ignore_invalid_encoding_declarations(true)
        .whitespace_to_characters(true)
        .cdata_to_characters(true)
        // Entities that grow from other entities could make a small file enormous.
        .max_entity_expansion_length(0)
        .create_reader(text.trim_start().as_bytes());
    let mut allowance = Allowance::default();
    let (mut entries, mut rows, mut characters) = (Vec::new(), Vec::new(), String::new());
    let (mut title, mut author, mut author_of_all) = (None, None, None::<Arc<str>>);
    let (mut depth, mut title_of_all, mut notes) = (0, String::new(), String::new());
    loop {
        let event = reader.next();
        let number = skipped_lines + reader.position().row as usize + 1;
        match event {
            Ok(XmlEvent::StartElement { .. }) => depth += 1,
            Ok(XmlEvent::EndElement { .. }) => depth -= 1,
            _ => {}
        }
        match event.ok().filter(|_| depth <= DEEPEST).ok_or(FileError::Xml { line: number })? {
            XmlEvent::StartElement { name, attributes, .. } => {
                characters.clear();
                let copyright = || attribute(&attributes, "Copyright").map(Arc::from);
                match name.local_name.as_str() {
                    "LevelCollection" => author_of_all = copyright(),
                    "Level" => (title, author) = (attribute(&attributes, "Id"), copyright()),
                    _ => {}
                }
            }
            XmlEvent::Characters(more) => characters += &more,
            XmlEvent::EndElement { name } if name.local_name == "L" => {
                rows.push(Line { number, text: mem::take(&mut characters).into(), fault: None });
            }
            XmlEvent::EndElement { name } if name.local_name == "Level" => {
                if rows.is_empty() {
                    rows.push(Line { number, text: "".into(), fault: None });
                }
                let level = board::read(&mem::take(&mut rows), &mut allowance)?;
                let author = author.take().or_else(|| author_of_all.clone());
                entries.push(Entry::new(title.take(), author, level));
            }
            XmlEvent::EndElement { name } if name.local_name == "Title" => {
                title_of_all = mem::take(&mut characters)
            }
            XmlEvent::EndElement { name } if name.local_name == "Description" => {
                notes = mem::take(&mut characters)
            }
            XmlEvent::EndDocument => {
                return Ok((entries, Preface::new(Some(&title_of_all), notes.lines())));
            }
            _ => {}
        }
    }
}

fn attribute(attributes: &[OwnedAttribute], name: &str) -> Option<String> {
    let found = attributes.iter().find(|attribute| attribute.name.local_name == name);
    found.map(|attribute| wording(&attribute.value)).filter(|value| !value.is_empty())
}
