//! The panel's keys, and its advice on how to play.

use bevy::prelude::*;

use super::{Panel, PanelKeys, WHOLE};
use crate::{
    phrase::phrase,
    shell::{
        input::Intent,
        screens::{
            heading,
            prompts::{self, Control, Prompt},
        },
        ui::widgets::*,
    },
};

/// A node that gives way once the player has used this control. It keeps its room.
#[derive(Component)]
pub struct Receding(pub Prompt);

impl Panel<'_> {
    pub(super) fn spawn_keys(&self, parent: &mut Parent, list: Node) {
        let is_shown = |key: &&Prompt| match key.intent() {
            Some(Intent::Undo | Intent::Pause | Intent::Edit) => true,
            _ if self.is_steered_by_touch() => false,
            _ if self.has_all_keys() || !self.is_in_play() => true,
            Some(Intent::Again) => self.start.is_endless(),
            intent => matches!(intent, Some(Intent::Redo | Intent::Hint)),
        };
        parent.spawn((list, PanelKeys, WHOLE)).with_children(|list| {
            if self.is_watched {
                self.spawn_slider(list);
            }
            for key in self.prompts.iter().filter(is_shown) {
                match self.pen.layout.touch {
                    true => spawn_prompt(list, key, self.pen),
                    false => self.spawn_key(list, key),
                }
            }
        });
    }

    /// The key of a button stays, because it can be clicked. Only its label recedes.
    fn spawn_key(&self, list: &mut Parent, key: &Prompt) {
        let (pen, palette) = (self.pen, self.pen.palette);
        let chip = Node {
            padding: UiRect::axes(px(4), px(1)),
            border_radius: BorderRadius::all(px(4)),
            ..default()
        };
        let words = children![pen.label(&key.label.into(), 12.0, palette.dim)];
        let label = (chip, BackgroundColor(palette.panel), Receding(*key), words);
        let mut line = list.spawn((
            framed(row(2.0), UiRect::all(px(1))),
            Plate,
            children![keycap(key, pen), label],
        ));
        match key.control {
            Control::Button(intent) => line.insert((
                Clickable::Button(intent),
                Highlight([(Color::NONE, Color::NONE), (palette.raised, palette.accent)]),
            )),
            // In a row, it would leave a hole.
            _ if pen.layout.is_short() => &mut line,
            _ => line.insert(Receding(*key)),
        };
    }

    /// The stage's advice, or else how to move by touch. An action game's ready screen says that.
    pub(super) fn spawn_advice(&self, parent: &mut Parent) {
        let (pen, layout) = (self.pen, self.pen.layout);
        let own = heading::advice(self.start).filter(|_| self.has_advice());
        let has_gesture = layout.touch && self.start.is_turn_based() && !layout.is_short();
        let gesture = (has_gesture && self.has_trimmings())
            .then(|| phrase!("gesture-to-move", gesture = prompts::gesture(self.start)));
        let justify = if layout.is_portrait() { Justify::Center } else { Justify::Left };
        let lines =
            [(own, pen.palette.text, None), (gesture, pen.palette.dim, self.prompts.first())];
        for (words, colour, control) in lines.into_iter().filter(|_| self.is_in_play()) {
            let Some(words) = words else { continue };
            let node =
                plate(Node { flex_shrink: 0.0, ..column(0.0) }, UiRect::axes(px(8), px(3)), pen);
            let mut line =
                parent.spawn((node, children![pen.justified(&words, 12.0, colour, justify)]));
            if let Some(&control) = control {
                line.insert(Receding(control));
            }
        }
    }
}
