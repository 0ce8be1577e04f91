//! Finds the parts of the interface that lack room once they are laid out, and has them built
//! again a step tighter. So no code has to guess how wide a text is in some language.

use bevy::{ecs::system::SystemParam, prelude::*, text::ComputedTextBlock};

use crate::shell::runtime::awake::Awake;

const MOST_STEPS: u8 = 12;
/// What each step leaves of the text size, once there is nothing else to leave out.
const SHRINK: f32 = 0.9;

#[derive(Clone, Copy)]
pub enum Part {
    Page,
    Panel,
    Toasts,
}

/// What a node asks of the part that it is in.
#[derive(Component)]
pub enum Need {
    /// Nothing reaches out of it.
    Whole(Part),
    /// It is this high in interface pixels, unless its contents take less.
    Window(Part, f32),
    /// It is at least this high.
    Height(Part, f32),
}

#[derive(Resource, Default)]
pub struct Fit {
    /// By part. Step 0 is the part as it is meant to be.
    pub steps: [u8; 3],
    is_cramped: [bool; 3],
}

impl Fit {
    pub fn is_cramped(&self, part: Part) -> bool {
        self.is_cramped[part as usize]
    }

    /// The step to build `part` at. A new one starts from the loosest.
    pub fn next_step(&mut self, part: Part, is_new: bool) -> u8 {
        let was_cramped = std::mem::take(&mut self.is_cramped[part as usize]);
        let step = &mut self.steps[part as usize];
        *step = if is_new { 0 } else { *step + u8::from(was_cramped) };
        *step
    }
}

pub fn shrink(steps: u8) -> f32 {
    SHRINK.powi(steps.into())
}

type Placed = (
    &'static Node,
    &'static ComputedNode,
    &'static UiGlobalTransform,
    Option<&'static ComputedTextBlock>,
);

/// Where the nodes have been put. Bevy's own `content_size` counts room that nothing takes.
#[derive(SystemParam)]
pub(super) struct Extents<'w, 's>(Query<'w, 's, (Placed, Option<&'static Children>)>);

impl Extents<'_, '_> {
    /// The box round all that is in `node`, in physical pixels.
    pub fn inside(&self, node: Entity) -> Rect {
        let children = self.0.get(node).ok().and_then(|it| it.1);
        children.into_iter().flatten().fold(Rect::EMPTY, |all, &child| all.union(self.of(child)))
    }

    fn of(&self, node: Entity) -> Rect {
        let Ok(((style, computed, at, text), _)) = self.0.get(node) else { return Rect::EMPTY };
        let own = Rect::from_center_size(at.translation, computed.size());
        // A label that is stretched to its column may be wider than its node.
        let words = own.min + Vec2::X * text.map_or(0.0, |text| text.buffer().width());
        match style.position_type {
            PositionType::Absolute => Rect::EMPTY,
            _ if style.overflow.is_visible() => own.union_point(words).union(self.inside(node)),
            _ => own,
        }
    }
}

pub(super) fn check(
    (nodes, extents): (Query<(Entity, &Need, &ComputedNode)>, Extents),
    (mut fit, mut awake): (ResMut<Fit>, ResMut<Awake>),
) {
    for (entity, need, node) in &nodes {
        let pixels = |length: f32| length / node.inverse_scale_factor();
        let content = || extents.inside(entity).size();
        let (part, wanted) = match *need {
            Need::Whole(part) => (part, content()),
            Need::Window(part, height) => {
                (part, content().min(Vec2::new(f32::MAX, pixels(height))))
            }
            Need::Height(part, height) => (part, Vec2::new(0.0, pixels(height))),
        };
        // Layout rounds to whole pixels.
        if (wanted - node.size()).max_element() > 1.5 && fit.steps[part as usize] < MOST_STEPS {
            fit.is_cramped[part as usize] = true;
            awake.keep();
        }
    }
}
