//! Writes phrases in the player's language, at the player's text size.

use bevy::prelude::*;
use icu_normalizer::ComposingNormalizer;

use super::abridging::Abridged;
use crate::{
    phrase::Phrase,
    shell::{screens::Layout, theme::Palette},
};

/// A larger text gains no more pixels than one of this size, or headings would fill a phone.
const BODY_SIZE: f32 = 15.0;
/// It is invisible, and no line ends on either side of it.
pub const WORD_JOINER: char = '\u{2060}';

#[derive(Clone, Copy)]
pub struct Pen<'a> {
    pub layout: &'a Layout,
    pub palette: &'a Palette,
    /// Less than 1 where nothing else has made the texts fit.
    pub shrink: f32,
}

impl<'a> Pen<'a> {
    pub fn new(layout: &'a Layout, palette: &'a Palette, shrink: f32) -> Self {
        Self { layout, palette, shrink }
    }

    /// What becomes of a font size.
    pub fn size(&self, usual: f32) -> f32 {
        (usual + usual.min(BODY_SIZE) * (self.layout.text_scale - 1.0)) * self.shrink
    }

    /// Names from macOS spell Hangul letter by letter, which a font may not join up.
    pub fn words(&self, phrase: &Phrase) -> String {
        ComposingNormalizer::new_nfc().normalize(&self.layout.language.write(phrase)).into_owned()
    }

    /// It wraps between words, and inside one only if that is wider than a line.
    pub fn text(&self, phrase: &Phrase, size: f32, colour: Color) -> impl Bundle + use<> {
        self.justified(phrase, size, colour, Justify::Left)
    }

    pub fn justified(
        &self,
        phrase: &Phrase,
        size: f32,
        colour: Color,
        justify: Justify,
    ) -> impl Bundle + use<> {
        let wrapping = TextLayout::new(justify, LineBreak::WordOrCharacter);
        (lettering(keep_words_whole(&self.words(phrase)), self.size(size), colour), wrapping)
    }

    /// It never wraps.
    pub fn label(&self, phrase: &Phrase, size: f32, colour: Color) -> impl Bundle + use<> {
        (lettering(self.words(phrase), self.size(size), colour), TextLayout::no_wrap())
    }

    /// A label that ends in `…` where its room does.
    pub fn abridged(&self, phrase: &Phrase, size: f32, colour: Color) -> impl Bundle + use<> {
        let node = Node { min_width: px(0), max_width: percent(100), ..default() };
        (self.label(phrase, size, colour), Abridged, Node { overflow: Overflow::clip_x(), ..node })
    }

    /// Letters that are more of a picture than a text, and so ignore the text size.
    pub fn artwork(&self, marks: String, size: f32, colour: Color) -> impl Bundle + use<> {
        (lettering(marks, size * self.shrink, colour), TextLayout::no_wrap())
    }
}

/// The one font has no bold, so a text is drawn twice, a little apart.
pub fn bold(size: f32, colour: Color) -> TextShadow {
    TextShadow { offset: Vec2::X * (size / 24.0).max(0.8), color: colour }
}

fn lettering(words: String, size: f32, colour: Color) -> impl Bundle {
    // Each size needs glyphs of its own, so sizes are whole.
    let font = TextFont { font_size: FontSize::Px(size.round().max(1.0)), ..default() };
    (Text(words), font, TextColor(colour))
}

/// Bevy would end a line after any Hangul syllable, but Korean wraps at its spaces.
pub fn keep_words_whole(text: &str) -> String {
    let is_hangul = |mark| ('\u{ac00}'..='\u{d7a3}').contains(&mark);
    let (mut joined, mut last) = (String::new(), ' ');
    for mark in text.chars() {
        let is_in_word = last != ' ' && mark != ' ' && (is_hangul(last) || is_hangul(mark));
        joined.extend(is_in_word.then_some(WORD_JOINER));
        joined.push(mark);
        last = mark;
    }
    joined
}
