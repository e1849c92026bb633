//! Keeps the model's stencil in step with its word or its image, the font and the field's size.

use std::rc::Rc;

use gloo_events::EventListener;
use gloo_file::ObjectUrl;
use wasm_bindgen_futures::spawn_local;

use super::engine::Engine;
use super::slate::{Lettering, Slate, trace_image};
use super::{Elements, Session};
use crate::model::ShapeSource;

/// A shape has more of the field's width than of its height.
const ROOM_ASPECT: f32 = 1.3;

#[derive(Default)]
pub struct Tracer {
    source: ShapeSource,
    /// While that is a word.
    writing: Option<Writing>,
}

struct Writing {
    slate: Slate,
    lettering: Option<Lettering>,
    _font_loads: EventListener,
}

impl Engine {
    pub(super) fn follow_shape_source(&mut self, session: &Session) {
        let source = self.model.shape_source();
        if *source == self.tracer.source || !self.model.world().is_awake() {
            return;
        }
        self.tracer = Tracer { source: source.clone(), writing: None };
        let document = session.elements().document();
        match source.clone() {
            ShapeSource::Word(_) => {
                let _font_loads =
                    session.overhear(&document.fonts(), "loadingdone", |session, _| {
                        _ = session.update(|engine| engine.follow_lettering(session.elements()));
                    });
                self.tracer.writing = Slate::new(&document).map(|slate| Writing {
                    slate,
                    lettering: None,
                    _font_loads,
                });
                self.follow_lettering(session.elements());
            }
            ShapeSource::Image(url) => session.load_image(url),
            ShapeSource::Nothing | ShapeSource::Picture(_) => {}
        }
    }

    /// Traces the word again if it would now be drawn differently.
    pub(super) fn follow_lettering(&mut self, elements: &Elements) {
        let Tracer { source: ShapeSource::Word(word), writing: Some(writing) } = &mut self.tracer
        else {
            return;
        };
        let (family, size) =
            (elements.style_of(&elements.field, "font-family"), self.model.world().size());
        let lettering =
            writing.slate.letter(word, &family.unwrap_or_default(), ROOM_ASPECT * size.x / size.y);
        if writing.lettering.as_ref() != Some(&lettering) {
            self.model.set_stencil(writing.slate.trace_text(&lettering).map(Rc::new));
            writing.lettering = Some(lettering);
        }
    }
}

impl Session {
    fn load_image(&self, url: String) {
        let (weak, document) = (self.downgrade(), self.elements().document());
        spawn_local(async move {
            let stencil = trace_image(document, &url, &url).await;
            weak.with(|session| {
                _ = session.command(|model| match stencil {
                    _ if *model.shape_source() != ShapeSource::Image(url) => {}
                    Ok(stencil) => model.set_stencil(Some(Rc::new(stencil))),
                    Err(error) => model.refuse_image(error),
                });
            });
        });
    }

    /// It is read where it lies, and sent nowhere.
    pub fn open_picture(&self, file: web_sys::File) {
        let (weak, document) = (self.downgrade(), self.elements().document());
        spawn_local(async move {
            let (name, url) = (file.name(), ObjectUrl::from(web_sys::Blob::from(file)));
            let picture = trace_image(document, &url, &name).await;
            weak.with(|session| _ = session.command(|model| model.open_picture(picture)));
        });
    }
}
