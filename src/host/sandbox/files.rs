//! Saves scenes and PNGs as downloads, and opens the files that are picked or dropped.

use std::rc::Rc;

use gloo_events::EventListener;
use gloo_file::futures::read_as_bytes;
use gloo_timers::callback::Timeout;
use js_sys::Array;
use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::{
    Blob, BlobPropertyBag, DataTransfer, DragEvent, Event, File, HtmlAnchorElement, Url,
};

use super::Session;
use crate::browser::render::finish_png;
use crate::browser::watch::trace_file;
use crate::browser::{cast_event, listen, weakly};
use crate::config::scene::{MAX_SCENE_BYTES, Scene};
use crate::host::{Call, Component, Reply};
use crate::interface::{Error, SceneError};
use crate::tables::labels::{Argument, Label};
use crate::tables::modes::Input;
use crate::tables::text::quoted;
use crate::toy::{Action, Message, Urgency};

/// Some browsers read a download's URL only after asking the visitor where to save the file.
const URL_LIFE_MILLISECONDS: u32 = 60_000;

pub fn listen_for_drops(session: &Rc<Session>) -> [EventListener; 2] {
    let root = session.elements().surface().root();
    [
        listen(session, root, "dragover", |session, event| _ = accept_file_drag(session, event)),
        listen(session, root, "drop", |session, event| {
            if let Some(file) =
                accept_file_drag(session, event).and_then(|transfer| transfer.files()?.get(0))
            {
                open_dropped(session, file);
            }
        }),
    ]
}

/// Any drag but one of files that the sandbox may open is left for the host to handle.
fn accept_file_drag(session: &Rc<Session>, event: &Event) -> Option<DataTransfer> {
    let transfer = cast_event::<DragEvent>(event, "dataTransfer")?.data_transfer()?;
    let is_accepted = session.status().input == Input::Full
        && !session.status().locked
        && transfer.types().includes(&"Files".into(), 0);
    if !is_accepted {
        return None;
    }
    event.prevent_default();
    Some(transfer)
}

async fn read_scene(file: Blob) -> Result<Scene, SceneError> {
    // Read no more than the largest valid scene, as the file could be a whole video.
    let size = file.size() as usize;
    let beginning = gloo_file::Blob::from(file).slice(0, MAX_SCENE_BYTES as u64);
    Scene::from_file(&read_as_bytes(&beginning).await.map_err(|_| SceneError::Unreadable)?, size)
}

fn download(blob: &Blob, name: &str) -> Result<(), JsValue> {
    let anchor: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    let url = Url::create_object_url_with_blob(blob)?;
    anchor.set_href(&url);
    anchor.set_download(name);
    // The anchor is not in the document, so a host's router cannot intercept the click.
    anchor.click();
    Timeout::new(URL_LIFE_MILLISECONDS, move || _ = Url::revoke_object_url(&url)).forget();
    Ok(())
}

/// A sandboxed iframe blocks downloads silently. One in another origin's page cannot be inspected,
/// so it counts as one that may.
fn downloads_may_be_blocked() -> bool {
    let is_framed = window().top().ok().flatten().is_none_or(|top| top != window());
    let frame = window().frame_element().ok().flatten();
    let forbids = |rules: String| !rules.contains("allow-downloads");
    is_framed && frame.is_none_or(|frame| frame.get_attribute("sandbox").is_some_and(forbids))
}

fn open_dropped(session: &Rc<Session>, file: File) {
    let kind = file.type_();
    if kind.starts_with("image/") {
        return open_picture(session, file);
    }
    // The MIME type is empty if the browser does not know the file's extension.
    let may_be_scene = kind.is_empty() || kind.starts_with("text/") || kind.contains("json");
    let finish = weakly(session, act_without_gesture);
    spawn_local(async move {
        let scene = if may_be_scene {
            read_scene(file.clone().into()).await
        } else {
            Err(SceneError::NotText)
        };
        finish(match scene {
            Err(SceneError::NotText) if !kind.contains("json") => {
                let name = quoted(&file.name());
                let problem = format!(
                    "The file {name} is neither a picture nor a scene. A picture may be a PNG, JPEG, WebP or SVG."
                );
                Action::OpenPicture(Err(Error::Image(problem)))
            }
            scene => Action::OpenFile(scene),
        });
    });
}

pub fn open_scene(session: &Rc<Session>, file: File) {
    let finish = weakly(session, act_without_gesture);
    spawn_local(async move { finish(Action::OpenFile(read_scene(file.into()).await)) });
}

pub fn open_picture(session: &Rc<Session>, file: File) {
    let (finish, document) =
        (weakly(session, act_without_gesture), session.elements().surface().document());
    spawn_local(async move {
        finish(Action::OpenPicture(trace_file(document, file).await.map(Rc::new)))
    });
}

/// Unlike [`Session::act`], this does not start audio, because no user gesture is in progress.
fn act_without_gesture(session: &Rc<Session>, action: Action) {
    session.command(|toy, field| toy.visitor(field).act(action));
}

pub fn save_scene(session: &Rc<Session>) {
    let Ok(json) = session.read(|toy, field| toy.scene(field).to_string()) else { return };
    let kind = BlobPropertyBag::new();
    kind.set_type("application/json");
    let parts = Array::of1(&json.as_str().into());
    if let Ok(blob) = Blob::new_with_str_sequence_and_options(&parts, &kind) {
        _ = download(&blob, "particle-sandbox.json");
    }
    let message = if downloads_may_be_blocked() {
        Message::new(Urgency::ToCopy, Label::SaveMayBeBlocked, Argument::Text(json))
    } else {
        Message::new(Urgency::Spoken, Label::SceneSaved, Argument::None)
    };
    session.command(|toy, _| toy.report_export(message));
}

pub fn save_png(session: &Rc<Session>) {
    let png = finish_png(session.call(Call::ToBlob).and_then(Reply::try_into));
    let finish = weakly(session, |session, png| match png {
        Ok(blob) => {
            _ = download(&blob, "particle-sandbox.png");
            if downloads_may_be_blocked() {
                session.command(|toy, _| {
                    toy.effects.say(Urgency::Problem, Label::PictureMayBeBlocked, Argument::None)
                });
            }
        }
        Err(error) => session.command(|toy, _| toy.effects.fail(error)),
    });
    spawn_local(async move { finish(png.await) });
}
