//! Chooses what draws the window: Vulkan, Metal or Direct3D, and else OpenGL.
//!
//! Bevy would open OpenGL without the display, and it could then draw to no window.

use std::{iter, path::Path, sync::Arc};

use bevy::{
    prelude::*,
    render::{
        RenderPlugin,
        renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper},
        settings::{RenderCreation, WgpuSettings},
    },
    tasks::block_on,
    winit::DisplayHandleWrapper,
};
use wgpu::{
    Adapter, Backend, Backends, DeviceDescriptor, DeviceType, Instance, InstanceDescriptor, Limits,
    RequestAdapterOptions,
};

use super::startup_failure;
use crate::{shell::state::Notices, store::Preferences};

/// It takes the place of [`RenderPlugin`].
pub(super) fn plugin(app: &mut App) {
    let display = app.world().resource::<DisplayHandleWrapper>();
    let render_creation = choose_device(display).unwrap_or_else(|| startup_failure::no_graphics());
    app.add_plugins(RenderPlugin { render_creation, ..default() });
}

fn choose_device(display: &DisplayHandleWrapper) -> Option<RenderCreation> {
    let find = |backends| find_adapter(display, backends);
    let is_card = |found: &(Instance, Adapter)| found.1.get_info().device_type != DeviceType::Cpu;
    let may_have_card = cfg!(not(target_os = "linux")) || Path::new("/dev/dri").exists();
    let usual = find(Backends::PRIMARY);
    // Mesa offers Vulkan on the processor even where an old card has OpenGL.
    let is_slow = may_have_card && usual.as_ref().is_some_and(|found| !is_card(found));
    let old_card = is_slow.then(|| find(Backends::GL).filter(is_card)).flatten();
    // A driver may list an adapter, and then fail to open it.
    let last_resort = iter::once(Backends::GL).filter_map(find);
    old_card.into_iter().chain(usual).chain(last_resort).find_map(open_device)
}

fn find_adapter(display: &DisplayHandleWrapper, backends: Backends) -> Option<(Instance, Adapter)> {
    // These follow variables such as `WGPU_BACKEND`.
    let settings = WgpuSettings::default();
    let instance = Instance::new(InstanceDescriptor {
        backends: backends & settings.backends?,
        flags: settings.instance_flags,
        ..InstanceDescriptor::new_with_display_handle(Box::new(display.0.clone()))
    });
    let options =
        RequestAdapterOptions { power_preference: settings.power_preference, ..default() };
    let adapter = block_on(instance.request_adapter(&options)).ok()?;
    Some((instance, adapter))
}

fn open_device((instance, adapter): (Instance, Adapter)) -> Option<RenderCreation> {
    let info = adapter.get_info();
    // A driver of OpenGL is asked for no more than a browser is, which is all that the game needs.
    let required_limits = match info.backend {
        Backend::Gl => Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits()),
        _ => adapter.limits(),
    };
    let descriptor = DeviceDescriptor { required_limits, ..default() };
    let (device, queue) = block_on(adapter.request_device(&descriptor)).ok()?;
    Some(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(info)),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}

pub(super) fn warn_of_software(
    adapter: Res<RenderAdapterInfo>,
    mut preferences: ResMut<Preferences>,
    mut notices: ResMut<Notices>,
) {
    if adapter.device_type == DeviceType::Cpu && !preferences.warned_of_software {
        preferences.warned_of_software = true;
        notices.post("notice-software-drawing");
    }
}
