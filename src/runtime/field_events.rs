//! The browser's pointer events, translated for the controller.

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::PointerEvent;

use super::frame_loop::now;
use super::listen::{Handler, event_with};
use super::{Session, focus};
use crate::input::{Event, Pointer, PointerButton, PointerKind};
use crate::model::Status;
use crate::options::{Input, Touch};
use crate::sim::Vec2;

pub struct FieldEvents {
    _listeners: Vec<EventListener>,
    /// While the pointer matters even where the field cannot hear it.
    anywhere: Option<[EventListener; 2]>,
    /// While a tap outside, or Done, would give scrolling back.
    outside: Option<Vec<EventListener>>,
    /// From a right press until its menu has been asked for, or something else is pressed.
    menu_guard: Option<[EventListener; 3]>,
    last_mouse: Option<Vec2>,
}

impl FieldEvents {
    pub fn new(session: &Session) -> Self {
        let handlers: [(_, Handler); 7] = [
            ("pointerdown", pointer_down),
            ("pointermove", pointer_move),
            ("pointerup", pointer_up),
            ("pointercancel", pointer_lost),
            ("lostpointercapture", pointer_lost),
            ("pointerleave", pointer_leave),
            ("contextmenu", context_menu),
        ];
        let field = &session.elements().field;
        let on_field =
            handlers.into_iter().map(|(name, handler)| session.listen(field, name, handler));
        let on_hud = session.listen(&session.elements().root, "pointermove", move_over_hud);
        Self {
            _listeners: on_field.chain([on_hud]).collect(),
            anywhere: None,
            outside: None,
            menu_guard: None,
            last_mouse: None,
        }
    }

    /// Listens to the host's document for only as long as there is a need.
    pub fn follow(&mut self, session: &Session, status: &Status, attached: bool) {
        let overhear =
            |name, handler| session.overhear(&session.elements().document(), name, handler);
        if attached && (status.input == Input::Hover || status.wheel.is_some()) {
            self.anywhere.get_or_insert_with(|| {
                [overhear("pointermove", move_anywhere), overhear("pointerout", leave_window)]
            });
        } else {
            self.anywhere = None;
        }
        if attached && status.touch_borrowed {
            self.outside.get_or_insert_with(|| {
                let pinch = session.elements().window().visual_viewport();
                let pinches = pinch.iter().flat_map(|pinch| {
                    ["scroll", "resize"].map(|name| session.overhear(pinch, name, view_moved))
                });
                pinches
                    .chain([
                        overhear("scroll", view_moved),
                        overhear("pointerdown", press_anywhere),
                    ])
                    .collect()
            });
        } else {
            self.outside = None;
        }
    }
}

/// Hosts that set `web_sys_unstable_apis` get these as `f64`, and the rest as `i32`.
pub fn client_point(event: &PointerEvent) -> Vec2 {
    Vec2::new(event.client_x() as f32, event.client_y() as f32)
}

pub fn kind_of(event: &PointerEvent) -> PointerKind {
    match event.pointer_type().as_str() {
        "touch" => PointerKind::Touch,
        "pen" => PointerKind::Pen,
        _ => PointerKind::Mouse,
    }
}

/// The event's pointer in the field's own pixels, and whether it is over the field.
fn locate(session: &Session, event: &web_sys::Event) -> Option<(Pointer, bool)> {
    let event: &PointerEvent = event_with(event, "pointerType")?;
    let elements = session.elements();
    let at = elements.locate(client_point(event))?;
    let over_field = at.inside(elements.size()?, 0.0) == at;
    Some((Pointer { id: event.pointer_id(), kind: kind_of(event), at }, over_field))
}

fn own_pointer(session: &Session, event: &web_sys::Event) -> Option<Pointer> {
    locate(session, event).filter(|_| session.status().takes_input()).map(|(pointer, _)| pointer)
}

/// A finger that may yet be scrolling the page, and so must do nothing else.
fn is_passing(session: &Session, pointer: Pointer) -> bool {
    let status = session.status();
    pointer.kind == PointerKind::Touch && status.touch == Touch::Scroll && status.wheel.is_none()
}

fn pointer_down(session: &Session, event: &web_sys::Event) {
    let Some(pointer) = own_pointer(session, event) else { return };
    let button = match event.unchecked_ref::<PointerEvent>().button() {
        0 => PointerButton::Primary,
        2 => PointerButton::Secondary,
        _ => return,
    };
    if button == PointerButton::Secondary {
        guard_against_menu(session);
    }
    let field = &session.elements().field;
    if !is_passing(session, pointer) {
        focus(field);
    }
    _ = field.set_pointer_capture(pointer.id);
    // Browsers count a mouse's press as a gesture, but only a finger's or a pen's release.
    send_gesture(session, Event::Down(pointer, button), event, pointer.kind == PointerKind::Mouse);
}

/// Windows asks for the browser's menu on release, by when the pointer may be anywhere.
fn guard_against_menu(session: &Session) {
    fn end(session: &Session, _: &web_sys::Event) {
        _ = session.update(|engine| engine.field_events.menu_guard = None);
    }
    let document = session.elements().document();
    let guard = [
        session.intercept(&document, "contextmenu", |session, event| {
            event.prevent_default();
            end(session, event);
        }),
        session.overhear(&document, "pointerdown", end),
        session.overhear(&document, "keydown", end),
    ];
    _ = session.update(|engine| engine.field_events.menu_guard = Some(guard));
}

fn pointer_up(session: &Session, event: &web_sys::Event) {
    if let Some(pointer) = own_pointer(session, event) {
        send_gesture(session, Event::Up(pointer), event, !is_passing(session, pointer));
    }
}

fn send_gesture(session: &Session, event: Event, source: &web_sys::Event, may_sound: bool) {
    _ = session.update(|engine| {
        // By the event's own time, or a slow frame would break up a double click.
        engine.model.handle(event, source.time_stamp() / 1e3);
        if may_sound {
            engine.wake_speaker();
        }
    });
}

fn pointer_move(session: &Session, event: &web_sys::Event) {
    let Some(pointer) = own_pointer(session, event) else { return };
    _ = session.update(|engine| {
        // Browsers repeat a resting mouse's place, which would undo what the keys have done since.
        let last = &mut engine.field_events.last_mouse;
        if pointer.kind != PointerKind::Mouse || last.replace(pointer.at) != Some(pointer.at) {
            engine.model.handle(Event::Move(pointer), now());
        }
    });
}

fn move_over_hud(session: &Session, event: &web_sys::Event) {
    let on_field = event.composed_path().includes(&session.elements().field, 0);
    if !on_field && let Some(pointer) = own_pointer(session, event) {
        session.send(Event::OverHud(pointer.at));
    }
}

fn pointer_lost(session: &Session, event: &web_sys::Event) {
    if let Some(event) = event_with::<PointerEvent>(event, "pointerType") {
        session.send(Event::Cancel(event.pointer_id()));
    }
}

fn pointer_leave(session: &Session, event: &web_sys::Event) {
    if locate(session, event).is_some_and(|(pointer, _)| pointer.kind != PointerKind::Touch) {
        _ = session.update(|engine| {
            engine.field_events.last_mouse = None;
            engine.model.handle(Event::Leave, now());
        });
    }
}

fn context_menu(session: &Session, event: &web_sys::Event) {
    if session.status().takes_input() {
        event.prevent_default();
        session.send(Event::ContextMenu);
    }
}

fn move_anywhere(session: &Session, event: &web_sys::Event) {
    let Some((pointer, over_field)) = locate(session, event) else { return };
    let steering = session.status().wheel.is_some();
    if steering && event.composed_path().includes(&session.elements().field, 0) {
        return;
    }
    _ = session.command(|model| match (steering, over_field) {
        (true, _) => model.handle(Event::Move(pointer), now()) | model.handle(Event::Leave, now()),
        (false, true) => model.handle(Event::Hover(pointer.at), now()),
        // Most of the page's pointer moves are nothing to us, and must not cost a redraw.
        (false, false) => model.is_pointed_at() && model.handle(Event::Leave, now()),
    });
}

fn leave_window(session: &Session, event: &web_sys::Event) {
    if event_with::<PointerEvent>(event, "pointerType")
        .is_some_and(|event| event.related_target().is_none())
    {
        session.send(Event::Leave);
    }
}

fn view_moved(session: &Session, _: &web_sys::Event) {
    _ = session.update(|engine| engine.visibility.remeasure(session.elements()));
}

fn press_anywhere(session: &Session, event: &web_sys::Event) {
    if !event.composed_path().includes(&session.elements().root, 0) {
        session.send(Event::ResumeScrolling);
    }
}
