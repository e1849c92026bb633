//! Translates the browser's pointer events into input [`Event`]s for the toy.

use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::PointerEvent;

use super::{Session, focus};
use crate::browser::watch::client_point;
use crate::browser::{cast_event, intercept, listen, listen_passively, now, timeout};
use crate::engine::sim::Vec2;
use crate::tables::modes::Touch;
use crate::toy::Status;
use crate::toy::input::{Event, LONG_PRESS_MILLISECONDS, Pointer, PointerButton, PointerKind};

/// A function that handles one DOM event for a mounted sandbox.
pub type Handler = fn(&Rc<Session>, &web_sys::Event);

/// Owns a sandbox's pointer listeners and its long-press timer. Dropping it removes them all.
pub struct PointerListeners {
    /// The permanent pointer listeners on the field and the sandbox's outermost element, held to
    /// keep them attached.
    _listeners: Vec<EventListener>,
    /// Listeners on the document while the tool wheel is open, as the pointer steers the wheel from
    /// anywhere on the page.
    wheel_steering: Option<[EventListener; 2]>,
    /// Detects a press outside the sandbox, which gives touch scrolling back to the page. It
    /// listens on the document, and only while the field has taken that scrolling over.
    outside_press: Option<EventListener>,
    /// The position of a touch that will open the tool wheel if it stays still, and the timer that
    /// opens it.
    long_press: Option<(Vec2, Timeout)>,
    /// Listeners that suppress the browser's context menu. They last from a right-button press
    /// until the next `contextmenu`, `pointerdown` or `keydown` event.
    menu_guard: Option<[EventListener; 3]>,
    /// The mouse's last position in the field, used to skip move events in which it has not moved.
    last_mouse: Option<Vec2>,
}

impl PointerListeners {
    /// Attaches the permanent listeners to the session's field and root.
    pub fn new(session: &Rc<Session>) -> Self {
        let handlers: [(_, Handler); 8] = [
            ("pointerdown", pointer_down),
            ("pointermove", pointer_move),
            ("pointerup", pointer_up),
            ("pointercancel", pointer_lost),
            ("lostpointercapture", pointer_lost),
            ("pointerleave", pointer_leave),
            ("click", |session, _| session.send(Event::Click)),
            ("contextmenu", context_menu),
        ];
        let field = session.elements().field();
        let on_field =
            handlers.into_iter().map(|(name, handler)| listen(session, field, name, handler));
        let root = session.elements().surface().root();
        let on_hud = [
            listen(session, root, "pointermove", move_over_hud),
            listen(session, root, "pointerleave", pointer_leave),
        ];
        Self {
            _listeners: on_field.chain(on_hud).collect(),
            wheel_steering: None,
            outside_press: None,
            long_press: None,
            menu_guard: None,
            last_mouse: None,
        }
    }

    /// Adds or removes the document listeners and the long-press timer to match `status`, so that
    /// the host's document has listeners only while they are needed. `attached` is whether the
    /// sandbox is in the document.
    pub fn update_listeners(&mut self, session: &Rc<Session>, status: &Status, attached: bool) {
        let on_page = |name, handler| {
            listen_passively(session, &session.elements().surface().document(), name, handler)
        };
        if attached && status.wheel.is_some() {
            self.wheel_steering.get_or_insert_with(|| {
                [on_page("pointermove", move_outside_field), on_page("pointerout", leave_window)]
            });
        } else {
            self.wheel_steering = None;
        }
        if attached && status.touch_borrowed {
            self.outside_press.get_or_insert_with(|| on_page("pointerdown", press_anywhere));
        } else {
            self.outside_press = None;
        }
        if status.long_press != self.long_press.as_ref().map(|&(at, _)| at) {
            let finish = |session: &Rc<Session>, ()| session.send(Event::LongPress);
            self.long_press =
                status.long_press.map(|at| (at, timeout(session, LONG_PRESS_MILLISECONDS, finish)));
        }
    }
}

/// Returns the kind of device that caused `event`. An unknown kind counts as a mouse.
pub fn kind_of(event: &PointerEvent) -> PointerKind {
    match event.pointer_type().as_str() {
        "touch" => PointerKind::Touch,
        "pen" => PointerKind::Pen,
        _ => PointerKind::Mouse,
    }
}

/// Returns the event's pointer, positioned in CSS pixels from the field's top left corner.
fn locate(session: &Session, event: &web_sys::Event) -> Option<Pointer> {
    let event: &PointerEvent = cast_event(event, "pointerType")?;
    let at = session.elements().surface().locate(client_point(event))?;
    Some(Pointer { id: event.pointer_id(), kind: kind_of(event), at })
}

/// Returns the event's pointer, or `None` if the field is not taking input.
fn accepted_pointer(session: &Session, event: &web_sys::Event) -> Option<Pointer> {
    if session.status().takes_input() { locate(session, event) } else { None }
}

/// Returns whether `pointer` is a finger that may turn out to be scrolling the page. Such a finger
/// must not move the focus or start audio.
fn may_be_scrolling(session: &Rc<Session>, pointer: Pointer) -> bool {
    let status = session.status();
    pointer.kind == PointerKind::Touch && status.touch == Touch::Scroll && status.wheel.is_none()
}

/// Starts a press on the field, and captures the pointer so that the field receives the rest of the
/// gesture.
pub fn pointer_down(session: &Rc<Session>, event: &web_sys::Event) {
    let Some(pointer) = accepted_pointer(session, event) else { return };
    let button = match event.unchecked_ref::<PointerEvent>().button() {
        0 => PointerButton::Primary,
        2 => PointerButton::Secondary,
        _ => return,
    };
    if button == PointerButton::Secondary {
        suppress_next_context_menu(session);
    }
    let field = session.elements().field();
    if !may_be_scrolling(session, pointer) {
        focus(field);
    }
    _ = field.set_pointer_capture(pointer.id);
    // Audio needs a user gesture. Browsers count a mouse's press as one, but for a finger or a pen
    // they count only the release.
    send_gesture(session, Event::Down(pointer, button), event, pointer.kind == PointerKind::Mouse);
}

/// Cancels the `contextmenu` event that follows a right-button press. It listens on the document,
/// because Windows fires that event on release, when the pointer may be anywhere.
fn suppress_next_context_menu(session: &Rc<Session>) {
    fn end(session: &Rc<Session>, _: &web_sys::Event) {
        session.update(|runtime| runtime.pointer_listeners().menu_guard = None);
    }
    let document = session.elements().surface().document();
    let guard = [
        intercept(session, &document, "contextmenu", |session, event| {
            event.prevent_default();
            end(session, event);
        }),
        listen_passively(session, &document, "pointerdown", end),
        listen_passively(session, &document, "keydown", end),
    ];
    session.update(|runtime| runtime.pointer_listeners().menu_guard = Some(guard));
}

/// Ends a press on the field, and starts audio unless the pointer is a finger that may be
/// scrolling.
fn pointer_up(session: &Rc<Session>, event: &web_sys::Event) {
    if let Some(pointer) = accepted_pointer(session, event) {
        send_gesture(session, Event::Up(pointer), event, !may_be_scrolling(session, pointer));
    }
}

/// Sends a press or a release to the sandbox's input handling, and starts audio if `may_sound` is
/// true. `source` is the DOM event, which supplies the timestamp.
fn send_gesture(session: &Rc<Session>, event: Event, source: &web_sys::Event, may_sound: bool) {
    session.update(|runtime| {
        // Use the event's timestamp, not the clock, or a slow frame would split a double click.
        runtime.command(|toy, field| toy.visitor(field).handle(event, source.time_stamp() / 1e3));
        if may_sound {
            runtime.wake_speaker();
        }
    });
}

/// Sends a pointer's move to the sandbox's input handling, unless it is a mouse that has not moved.
fn pointer_move(session: &Rc<Session>, event: &web_sys::Event) {
    let Some(pointer) = accepted_pointer(session, event) else { return };
    session.update(|runtime| {
        // Browsers repeat move events for a resting mouse. Skip those, or they would undo cursor
        // moves made with the keyboard.
        let last = &mut runtime.pointer_listeners().last_mouse;
        if pointer.kind != PointerKind::Mouse || last.replace(pointer.at) != Some(pointer.at) {
            runtime.command(|toy, field| toy.visitor(field).handle(Event::Move(pointer), now()));
        }
    });
}

/// Tracks a mouse or a pen over the HUD, so that the tool wheel can open at its position.
fn move_over_hud(session: &Rc<Session>, event: &web_sys::Event) {
    let on_field = event.composed_path().includes(session.elements().field(), 0);
    if !on_field
        && let Some(pointer) = accepted_pointer(session, event)
        && pointer.kind != PointerKind::Touch
    {
        session.send(Event::OverHud(pointer.at));
    }
}

/// Cancels a pointer's press when the browser cancels the pointer or ends its capture.
fn pointer_lost(session: &Rc<Session>, event: &web_sys::Event) {
    if let Some(event) = cast_event::<PointerEvent>(event, "pointerType") {
        session.send(Event::Cancel(event.pointer_id()));
    }
}

/// Ends the hover of a mouse or a pen that has left the field or the sandbox.
fn pointer_leave(session: &Rc<Session>, event: &web_sys::Event) {
    if locate(session, event).is_some_and(|pointer| pointer.kind != PointerKind::Touch) {
        session.update(|runtime| {
            runtime.pointer_listeners().last_mouse = None;
            runtime.command(|toy, field| toy.visitor(field).handle(Event::Leave, now()));
        });
    }
}

/// Suppresses the browser's context menu so that the tool wheel can open instead, if the field
/// takes input.
fn context_menu(session: &Rc<Session>, event: &web_sys::Event) {
    if session.status().takes_input() {
        event.prevent_default();
        session.send(Event::ContextMenu);
    }
}

/// Steers the open tool wheel with a pointer that is outside the field. It then sends `Leave`, so
/// that the pointer does not count as hovering over the field.
fn move_outside_field(session: &Rc<Session>, event: &web_sys::Event) {
    let is_on_field = event.composed_path().includes(session.elements().field(), 0);
    if !is_on_field && let Some(pointer) = locate(session, event) {
        session.command(|toy, field| {
            toy.visitor(field).handle(Event::Move(pointer), now());
            toy.visitor(field).handle(Event::Leave, now());
        });
    }
}

/// Ends the pointer's hover when a `pointerout` event shows that it has left the window.
fn leave_window(session: &Rc<Session>, event: &web_sys::Event) {
    if cast_event::<PointerEvent>(event, "pointerType")
        .is_some_and(|event| event.related_target().is_none())
    {
        session.send(Event::Leave);
    }
}

/// Gives touch scrolling back to the page if a press on the document is outside the sandbox.
fn press_anywhere(session: &Rc<Session>, event: &web_sys::Event) {
    if !event.composed_path().includes(session.elements().surface().root(), 0) {
        session.send(Event::ResumeScrolling);
    }
}
