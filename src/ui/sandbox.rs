//! The root element, and the life of its session.

use leptos::html::{Canvas, Div};
use leptos::nonce::use_nonce;
use leptos::prelude::*;
use send_wrapper::SendWrapper;
use web_sys::CssStyleDeclaration;

use super::SandboxHandle;
use super::context::{Ui, flag, maybe, text};
use super::field::Field;
use super::hud::Overlay;
use super::notices::{Notices, Voice};
use crate::options::Options;
use crate::play::{Message, Status};
use crate::runtime::{Change, Elements, Report, STYLESHEET, Session};
use crate::{Label, Labels, Theme};

/// The sandbox behind the public component, the page and the custom element.
#[component]
pub fn Sandbox(
    /// Read when the session starts. Later changes go through the handle.
    options: Signal<Options>,
    labels: Signal<Labels>,
    #[prop(optional)] class: MaybeProp<String>,
    #[prop(optional)] inline_styles: bool,
    /// This sandbox's alone.
    handle: SandboxHandle,
    /// The host's, which may pass to another sandbox.
    #[prop(optional_no_strip)]
    shared_handle: Option<SandboxHandle>,
    on_change: Callback<Change>,
) -> impl IntoView {
    let ui = Ui { handle, labels, springs: Default::default() };
    let handles = [handle, shared_handle.unwrap_or(handle)];
    let first_status = options.with_untracked(Status::before_mount);
    handle.status.set(first_status);
    let voice = Voice::new();
    let (root, field, canvas) =
        (NodeRef::<Div>::new(), NodeRef::<Div>::new(), NodeRef::<Canvas>::new());

    // A report may come while one of the host's effects runs, which must not come to depend on ours.
    let deliver = move |report| {
        untrack(|| match report {
            Report::Status(status) => {
                handles.iter().for_each(|handle| _ = handle.status.try_set(status))
            }
            Report::Readouts(readouts) => {
                handles.iter().for_each(|handle| _ = handle.readouts.try_set(readouts))
            }
            Report::Message(message) => voice.say(message),
            Report::Change(change) => _ = on_change.try_run(change),
        });
    };
    // An effect never runs on a server, so nothing of the browser's is made there.
    Effect::new(move |_| {
        let elements = Elements {
            root: root.get()?.into(),
            field: field.get()?.into(),
            canvas: canvas.get()?,
        };
        let options = options.try_get_untracked()?;
        deliver(Report::Status(Status::before_mount(&options)));
        let session = SendWrapper::new(Session::new(elements, Box::new(deliver)));
        handles.iter().for_each(|handle| handle.attach(&session));
        let stopping = session.clone();
        on_cleanup(move || {
            stopping.stop();
            handles.iter().for_each(|handle| handle.detach(&stopping));
        });
        // Taking the focus runs the host's handlers, whose signals must not restart this.
        if let Err(error) = untrack(|| session.start(options)) {
            handles.iter().for_each(|handle| handle.detach(&session));
            deliver(Report::Message(Message::of_failure(&error)));
            deliver(Report::Change(Change::Error(error)));
        }
        Some(())
    });
    ui.restyle(root, apply_custom_theme);

    let parts = vec![
        view! { <Field ui field canvas /> }.into_any(),
        view! { <Overlay ui field /> }.into_any(),
        view! { <Notices ui voice /> }.into_any(),
    ];
    view! {
        <div
            node_ref=root
            class=text(move || format!("particle-sandbox {}", class.get().unwrap_or_default()).trim_end().to_owned())
            role="group"
            aria-label=ui.label(Label::Sandbox)
            // Safari gives a clicked button no focus. This catches it, so that keys go on working.
            tabindex=maybe(move || ui.status().takes_input().then_some("-1"))
            data-tool=ui.name(|status| status.tool.name())
            data-theme=ui.name(|status| status.theme.name())
            data-wheel=ui.name(|status| if status.wheel.is_some() { "open" } else { "closed" })
            data-renderer=ui.name(|status| status.renderer.name())
            data-state=ui.name(|status| status.state.name())
            data-hud=ui.name(|status| status.hud.name())
            data-input=ui.name(|status| status.input.name())
            data-scheme=ui.name(|status| if status.theme.palette().is_light() { "light" } else { "dark" })
            data-transparent=flag(move || ui.status().transparent)
        >
            <div hidden inner_html=server_styles(inline_styles, first_status.theme)></div>
            <div class="ps-frame">{parts}</div>
        </div>
    }
    .into_any()
}

/// A `<style>` for markup made on a server. Hydration leaves inner HTML alone, so the browser,
/// which adopts a sheet instead, need not know the nonce.
fn server_styles(wanted: bool, theme: Theme) -> String {
    if !wanted || !is_server() {
        return String::new();
    }
    let nonce = use_nonce().map(|nonce| format!(" nonce=\"{}\"", &*nonce)).unwrap_or_default();
    format!("<style{nonce}>{STYLESHEET}{}</style>", custom_theme_rule(theme).unwrap_or_default())
}

fn custom_theme_rule(theme: Theme) -> Option<String> {
    let Theme::Custom(palette) = theme else { return None };
    // Any other name would have to be escaped. It gets its colours on hydration.
    let plain =
        theme.name().chars().all(|letter| letter.is_alphanumeric() || " -_".contains(letter));
    let [ground, tint] = [palette.background, palette.accent].map(|color| color.css(1.0));
    let (name, ground, tint) = (theme.name(), ground.as_str(), tint.as_str());
    plain.then(|| {
        format!(".particle-sandbox[data-theme=\"{name}\"]{{--_ground:{ground};--_tint:{tint}}}")
    })
}

/// The stylesheet knows the built-in themes' colours, but not a host's.
fn apply_custom_theme(style: &CssStyleDeclaration, status: Status) {
    let palette = status.theme.palette();
    for (property, color) in [("--_ground", palette.background), ("--_tint", palette.accent)] {
        let color = color.css(1.0);
        _ = style.set_property(
            property,
            if matches!(status.theme, Theme::Custom(_)) { color.as_str() } else { "" },
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Palette;

    #[test]
    fn a_server_writes_a_hosts_colours_but_never_markup() {
        let rule =
            |name| custom_theme_rule(Theme::Custom(Palette::new(name, 0x101820, 0xffd166, [0; 4])));
        let expected =
            r#".particle-sandbox[data-theme="brand"]{--_ground:#101820ff;--_tint:#ffd166ff}"#;
        assert_eq!(rule("brand").as_deref(), Some(expected));
        assert_eq!(rule("</style>"), None);
    }
}
