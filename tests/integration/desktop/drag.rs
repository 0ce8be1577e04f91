//! Drops a file on a window as a file manager does, by the XDND protocol.

use std::path::Path;

use x11rb::{
    CURRENT_TIME,
    connection::Connection,
    protocol::{Event, xproto::*},
    wrapper::ConnectionExt as _,
};

pub fn drop_file(
    display: &str,
    target: Window,
    path: &Path,
) -> Result<(), Box<dyn std::error::Error>> {
    let (server, screen) = x11rb::connect(Some(display))?;
    let atom =
        |name: &str| server.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
    let (source, root) = (server.generate_id()?, server.setup().roots[screen].root);
    server.create_window(
        0,
        source,
        root,
        0,
        0,
        1,
        1,
        0,
        WindowClass::INPUT_ONLY,
        0,
        &CreateWindowAux::new(),
    )?;
    server.set_selection_owner(source, atom("XdndSelection"), CURRENT_TIME)?;
    let tell = |name, data: [u32; 5]| {
        let message = ClientMessageEvent::new(32, target, atom(name), data);
        server.send_event(false, target, EventMask::NO_EVENT, message).unwrap().check()
    };
    let (version, list) = (5 << 24, atom("text/uri-list"));
    tell("XdndEnter", [source, version, list, 0, 0])?;
    tell("XdndPosition", [source, 0, 100 << 16 | 100, CURRENT_TIME, atom("XdndActionCopy")])?;

    let request = loop {
        if let Event::SelectionRequest(request) = server.wait_for_event()? {
            break request;
        }
    };
    let SelectionRequestEvent { time, requestor, selection, property, .. } = request;
    let address = format!("file://{}\r\n", path.display()).replace(' ', "%20");
    server.change_property8(PropMode::REPLACE, requestor, property, list, address.as_bytes())?;
    let response_type = SELECTION_NOTIFY_EVENT;
    let answer = SelectionNotifyEvent {
        response_type,
        sequence: 0,
        time,
        requestor,
        selection,
        target: list,
        property,
    };
    server.send_event(false, requestor, EventMask::NO_EVENT, answer)?;
    tell("XdndDrop", [source, 0, CURRENT_TIME, 0, 0])?;

    let finished = atom("XdndFinished");
    while !matches!(server.wait_for_event()?, Event::ClientMessage(it) if it.type_ == finished) {}
    Ok(())
}
