//! Scenes and pictures as files: saved, picked and dropped.

use std::rc::Rc;

use gloo_events::EventListener;
use gloo_file::futures::read_as_text;
use gloo_timers::callback::Timeout;
use js_sys::Array;
use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::{
    Blob, BlobPropertyBag, DataTransfer, DragEvent, Event, File, HtmlAnchorElement, Url,
};

use super::Session;
use crate::browser::{event_with, listen, weakly};
use crate::error::Error;
use crate::labels::{Argument, Label};
use crate::options::Input;
use crate::render::finish_png;
use crate::scene::{MAX_SCENE_BYTES, Scene, SceneError};
use crate::text::quoted;
use crate::toy::{Action, Message, Urgency};
use crate::watch::trace_file;

/// Some browsers read a download's URL only after asking where to save it.
const URL_LIFE_MILLISECONDS: u32 = 60_000;

pub fn listen_for_drops(session: &Rc<Session>) -> [EventListener; 2] {
    let root = session.elements().surface().root();
    [
        listen(session, root, "dragover", |session, event| _ = take_files(session, event)),
        listen(session, root, "drop", |session, event| {
            if let Some(file) =
                take_files(session, event).and_then(|transfer| transfer.files()?.get(0))
            {
                open_dropped(session, file);
            }
        }),
    ]
}

/// Takes a drag that carries files. Any other stays the host's.
fn take_files(session: &Rc<Session>, event: &Event) -> Option<DataTransfer> {
    let transfer = event_with::<DragEvent>(event, "dataTransfer")?.data_transfer()?;
    let ours = session.status().input == Input::Full
        && !session.status().locked
        && transfer.types().includes(&"Files".into(), 0);
    ours.then(|| {
        event.prevent_default();
        transfer
    })
}

async fn read_scene(file: Blob) -> Result<Scene, SceneError> {
    // No more than a scene may hold, as someone may drop a video.
    let size = file.size() as usize;
    let beginning = gloo_file::Blob::from(file).slice(0, MAX_SCENE_BYTES as u64);
    Scene::from_file(&read_as_text(&beginning).await.map_err(|_| SceneError::Unreadable)?, size)
}

fn download(blob: &Blob, name: &str) -> Result<(), JsValue> {
    let anchor: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    let url = Url::create_object_url_with_blob(blob)?;
    anchor.set_href(&url);
    anchor.set_download(name);
    // It is in no document, so a host's router does not see the click.
    anchor.click();
    Timeout::new(URL_LIFE_MILLISECONDS, move || _ = Url::revoke_object_url(&url)).forget();
    Ok(())
}

/// A sandboxed frame drops a download without a word. Of a frame in another origin's page, there is
/// no telling.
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
    // A browser gives no type to an ending that it does not know.
    let may_be_scene = kind.is_empty() || kind.starts_with("text/") || kind.contains("json");
    let finish = weakly(session, act_later);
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
    let finish = weakly(session, act_later);
    spawn_local(async move { finish(Action::OpenFile(read_scene(file.into()).await)) });
}

pub fn open_picture(session: &Rc<Session>, file: File) {
    let (finish, document) = (weakly(session, act_later), session.elements().surface().document());
    spawn_local(async move {
        finish(Action::OpenPicture(trace_file(document, file).await.map(Rc::new)))
    });
}

/// Unlike [`Session::act`], this is no gesture, and so starts no sound.
fn act_later(session: &Rc<Session>, action: Action) {
    _ = session.command(|toy, field| toy.act(field, action));
}

pub fn save_scene(session: &Rc<Session>) {
    let Ok(json) = session.read(|toy, field| toy.scene(field).to_string()) else { return };
    let kind = BlobPropertyBag::new();
    kind.set_type("application/json");
    _ = Blob::new_with_str_sequence_and_options(&Array::of1(&json.as_str().into()), &kind)
        .and_then(|blob| download(&blob, "particle-sandbox.json"));
    let message = if downloads_may_be_blocked() {
        Message::new(Urgency::ToCopy, Label::SaveMayBeBlocked, Argument::Text(json))
    } else {
        Message::new(Urgency::Spoken, Label::SceneSaved, Argument::None)
    };
    _ = session.command(|toy, _| toy.report_export(message));
}

pub fn save_png(session: &Rc<Session>) {
    let picture = finish_png(session.encode_png());
    let finish = weakly(session, |session, picture| match picture {
        Ok(blob) => {
            _ = download(&blob, "particle-sandbox.png");
            if downloads_may_be_blocked() {
                _ = session.command(|toy, _| {
                    toy.say(Urgency::Problem, Label::PictureMayBeBlocked, Argument::None)
                });
            }
        }
        Err(error) => _ = session.command(|toy, _| toy.fail(error)),
    });
    spawn_local(async move { finish(picture.await) });
}
