//! Scenes and pictures as files: saved, picked and dropped.

use gloo_events::EventListener;
use gloo_file::futures::read_as_text;
use gloo_timers::callback::Timeout;
use js_sys::{Array, Function, Promise};
use leptos::prelude::{document, window};
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    Blob, BlobPropertyBag, DataTransfer, DragEvent, Event, File, HtmlAnchorElement, Url,
};

use super::Session;
use super::listen::event_with;
use crate::error::Error;
use crate::labels::{Argument, Label};
use crate::model::Urgency;
use crate::options::Input;
use crate::scene::{MAX_SCENE_BYTES, Scene, SceneError};

/// Some browsers read a download's URL only after asking where to save it.
const URL_LIFE_MILLISECONDS: u32 = 60_000;

pub fn listen(session: &Session) -> [EventListener; 2] {
    let root = &session.elements().root;
    [
        session.listen(root, "dragover", |session, event| _ = take_files(session, event)),
        session.listen(root, "drop", |session, event| {
            if let Some(file) =
                take_files(session, event).and_then(|transfer| transfer.files()?.get(0))
            {
                if file.type_().starts_with("image/") {
                    session.open_picture(file)
                } else {
                    session.open_scene(file)
                }
            }
        }),
    ]
}

/// Takes a drag that carries files. Any other stays the host's.
fn take_files(session: &Session, event: &Event) -> Option<DataTransfer> {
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

impl Session {
    pub fn open_scene(&self, file: File) {
        let weak = self.downgrade();
        spawn_local(async move {
            let scene = read_scene(file.into()).await;
            weak.with(|session| _ = session.command(|model| model.open_file(scene)));
        });
    }

    pub fn save_scene(&self) {
        let Ok(json) = self.read(|model| model.scene().to_string()) else { return };
        let kind = BlobPropertyBag::new();
        kind.set_type("application/json");
        _ = Blob::new_with_str_sequence_and_options(&Array::of1(&json.as_str().into()), &kind)
            .and_then(|blob| download(&blob, "particle-sandbox.json"));
        self.explain_if_blocked(Urgency::ToCopy, Label::SaveMayBeBlocked, Argument::Text(json));
    }

    pub fn save_picture(&self) {
        let (picture, weak) = (self.picture(), self.downgrade());
        spawn_local(async move {
            match picture.await {
                Ok(blob) => {
                    _ = download(&blob, "particle-sandbox.png");
                    weak.with(|session| {
                        session.explain_if_blocked(
                            Urgency::Problem,
                            Label::PictureMayBeBlocked,
                            Argument::None,
                        )
                    });
                }
                Err(error) => weak.with(|session| _ = session.command(|model| model.fail(error))),
            }
        });
    }

    fn explain_if_blocked(&self, urgency: Urgency, label: Label, argument: Argument) {
        if downloads_may_be_blocked() {
            _ = self.command(|model| model.say(urgency, label, argument));
        }
    }

    /// A PNG of the field as it is at this call.
    pub fn picture(&self) -> impl Future<Output = Result<Blob, Error>> + use<> {
        let encoding = self.encode_picture();
        async {
            JsFuture::from(encoding?)
                .await
                .map(JsCast::unchecked_into)
                .map_err(|_| Error::NoPicture)
        }
    }

    pub fn encode_picture(&self) -> Result<Promise, Error> {
        self.draw_whole()?;
        Ok(Promise::new(&mut |resolve, reject| {
            let finish = Closure::once_into_js(move |blob: JsValue| {
                _ = if blob.is_null() {
                    reject.call1(&blob, &js_sys::Error::new(&Error::NoPicture.to_string()))
                } else {
                    resolve.call1(&blob, &blob)
                };
            });
            let finish: Function = finish.unchecked_into();
            if self.elements().canvas.to_blob(&finish).is_err() {
                _ = finish.call1(&JsValue::NULL, &JsValue::NULL);
            }
        }))
    }
}
