//! Lets the program sleep while nothing happens. Whatever moves must ask for the next frame.

use std::time::Duration;

use bevy::{
    prelude::*,
    render::{MainWorld, RenderApp, render_resource::PipelineCache},
    window::{RequestRedraw, WindowEvent},
    winit::{UpdateMode, WinitSettings},
};

/// A change reaches the screen through layout, texture upload and the swap chain.
const FRAMES_TO_SETTLE: u32 = 3;
const LONGEST_SLEEP: Duration = Duration::from_secs(60);

#[derive(Resource)]
pub struct Awake {
    frames: u32,
    alarm: Option<Duration>,
}

/// Exists once the first complete frame has been drawn.
#[derive(Resource)]
pub struct HasDrawn;

impl Default for Awake {
    fn default() -> Self {
        Self { frames: FRAMES_TO_SETTLE, alarm: None }
    }
}

impl Awake {
    /// Asks for the next few frames.
    pub fn keep(&mut self) {
        self.frames = FRAMES_TO_SETTLE;
    }

    /// Asks for a frame no later than `delay` from now. It holds until the next frame only.
    pub fn wake_within(&mut self, delay: Duration) {
        self.alarm = Some(self.alarm.map_or(delay, |sooner| sooner.min(delay)));
    }
}

pub fn redraw_plugin(app: &mut App) {
    app.add_systems(Last, (notice_the_window, plan_next_frame).chain());
    app.sub_app_mut(RenderApp).add_systems(ExtractSchedule, wait_for_shaders);
}

fn notice_the_window(mut events: MessageReader<WindowEvent>, mut awake: ResMut<Awake>) {
    if events.read().any(|event| matches!(event, WindowEvent::WindowResized(_))) {
        awake.keep();
    }
}

/// Frames go on until no more pipelines become ready. Waiting for all of them would never end,
/// because Bevy queues some that WebGL cannot compile.
fn wait_for_shaders(
    mut main_world: ResMut<MainWorld>,
    pipelines: Res<PipelineCache>,
    mut history: Local<[(usize, usize); FRAMES_TO_SETTLE as usize]>,
) {
    let all = pipelines.pipelines().count();
    let ready = all.saturating_sub(pipelines.waiting_pipelines().count());
    if ready > 0 && history.iter().all(|&earlier| earlier == (all, ready)) {
        main_world.get_resource_or_insert_with(|| HasDrawn);
    } else {
        main_world.resource_mut::<Awake>().keep();
    }
    history.rotate_left(1);
    history[0] = (all, ready);
}

fn plan_next_frame(
    mut awake: ResMut<Awake>,
    mut settings: ResMut<WinitSettings>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    if awake.frames > 0 {
        awake.frames -= 1;
        redraws.write(RequestRedraw);
    }
    let mode = UpdateMode::reactive_low_power(
        awake.alarm.take().map_or(LONGEST_SLEEP, |alarm| alarm.min(LONGEST_SLEEP)),
    );
    *settings = WinitSettings { focused_mode: mode, unfocused_mode: mode };
}
