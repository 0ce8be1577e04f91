//! Runs the real interface, board and pointer without a graphics device. Bevy still lays out every
//! node and shapes every text, so these tests see where things are, though not their pixels.

mod board;
mod dropping;
mod fingers;
mod flashes;
mod layout;
mod motion;
mod raster;
mod scenes;
mod texts;

use bevy::{
    input::touch::{TouchInput, TouchPhase},
    render::{RenderPlugin, settings::WgpuSettings, sync_world::SyncWorldPlugin},
    window::{CursorMoved, WindowResized},
    winit::WinitPlugin,
};

use super::*;
use crate::shell::{
    draw,
    input::{Device, Legend},
    interaction::Taps,
    runtime::{Phase, engine},
};

/// A phone both ways up, a small window and a large one.
const SIZES: [Vec2; 4] = [
    Vec2::new(390.0, 844.0),
    Vec2::new(844.0, 390.0),
    Vec2::new(640.0, 400.0),
    Vec2::new(1920.0, 1080.0),
];

/// While it exists, intents end up here and do not reach the screens.
#[derive(Resource, Default)]
struct Intercepted(Vec<Intent>);

#[derive(Clone, Copy, Debug)]
enum Tool {
    Mouse,
    Finger,
}

impl Arcade {
    fn drawn(launch: Launch, is_stalled: bool) -> Self {
        let no_device = WgpuSettings { backends: None, ..default() };
        let render = RenderPlugin { render_creation: no_device.into(), ..default() };
        let plugins = engine::plugins(Window::default(), render);
        let mut app = App::new();
        app.add_plugins(plugins.disable::<WinitPlugin>());
        // Drawn entities expect it when they are despawned, and only a device would add it.
        app.add_plugins(SyncWorldPlugin);
        if is_stalled {
            app.init_resource::<Stalled>();
        }
        let intercept = |mut intents: ResMut<Intents>, mut caught: If<ResMut<Intercepted>>| {
            caught.0.0.extend(intents.drain(..));
        };
        app.add_systems(Update, intercept.after(Phase::ReadInput).before(Phase::Respond));
        Self::around(app, launch, |app| {
            draw(app);
            app.finish();
            app.cleanup();
        })
    }

    /// Takes this size, and the interface for this tool.
    fn show_at(&mut self, size: Vec2, tool: Tool) {
        self.resize(size);
        let world = self.0.world_mut();
        let window = world.query_filtered::<Entity, With<Window>>().single(world).unwrap();
        world.write_message(WindowResized { window, width: size.x, height: size.y });
        world.resource_mut::<Legend>().device = match tool {
            Tool::Mouse => Device::Keyboard,
            Tool::Finger => Device::Touch,
        };
        world.insert_resource(Taps::default());
        self.settle();
    }

    /// Runs frames until the interface has found out what fits.
    fn settle(&mut self) {
        let mut seen = Vec::new();
        while seen.len() < 3 || seen[seen.len() - 1] != seen[seen.len() - 2] {
            assert!(seen.len() < 50, "it never comes to rest");
            self.frame(Duration::ZERO);
            let texts = self.visible::<Text>().into_iter();
            seen.push(Vec::from_iter(texts.map(|(node, text)| (node, text.0, self.rect_of(node)))));
        }
    }

    fn speak_made_up(&mut self) {
        self.add_asset("languages/xx.ftl", &crate::language::tests::made_up());
        self.prefer(|it| it.language = "xx".into());
    }

    /// From the node itself to its root.
    fn ancestors(&self, node: Entity) -> impl Iterator<Item = Entity> {
        std::iter::successors(Some(node), |&node| Some(self.0.world().get::<ChildOf>(node)?.0))
    }

    /// Goes down on `from`, and comes up on `to`.
    fn stroke(&mut self, tool: Tool, from: Vec2, to: Vec2) {
        let window = Entity::PLACEHOLDER;
        for (position, state, phase) in [
            (from, ButtonState::Pressed, TouchPhase::Started),
            (to, ButtonState::Released, TouchPhase::Ended),
        ] {
            match tool {
                Tool::Mouse => {
                    self.send(CursorMoved { window, position, delta: None }.into());
                    let button = MouseButton::Left;
                    self.send(
                        bevy::input::mouse::MouseButtonInput { button, state, window }.into(),
                    );
                }
                Tool::Finger => {
                    self.send(TouchInput { phase, position, window, force: None, id: 0 }.into());
                }
            }
        }
        self.frame(Duration::ZERO);
    }

    /// What a press on `place` would ask for.
    fn intents_at(&mut self, tool: Tool, place: Vec2) -> Vec<Intent> {
        self.0.init_resource::<Intercepted>();
        self.stroke(tool, place, place);
        let mut intents = self.0.world_mut().remove_resource::<Intercepted>().unwrap().0;
        intents.dedup();
        intents
    }

    /// In the window's pixels.
    fn rect_of(&self, node: Entity) -> Rect {
        let node = self.0.world().entity(node);
        let centre = node.get::<UiGlobalTransform>().unwrap().translation;
        Rect::from_center_size(centre, node.get::<ComputedNode>().unwrap().size())
    }

    /// The nodes with a `C` that can be seen.
    fn visible<C: Component + Clone>(&mut self) -> Vec<(Entity, C)> {
        let world = self.0.world_mut();
        let mut nodes = world.query::<(Entity, &C, &InheritedVisibility)>();
        nodes.iter(world).filter(|it| it.2.get()).map(|it| (it.0, it.1.clone())).collect()
    }
}

/// With a pixel to spare, because layout rounds.
fn is_inside(inner: Rect, outer: Rect) -> bool {
    outer.inflate(1.0).contains(inner.min) && outer.inflate(1.0).contains(inner.max)
}

fn overlap(one: Rect, other: Rect) -> bool {
    one.intersect(other).size().min_element() > 1.0
}
