//! All that release e834d77 added: the field and its handle, wind, and more ways to give a prop.

use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos::web_sys::Blob;
use particle_sandbox::{
    Binding, BodyId, BodyKind, BodyUpdate, Brush, Error, FIELD_STYLESHEET, FieldHandle,
    ForceSlider, Hud, Input, Label, Labels, MuteButton, ParticleField, ParticleSandbox,
    PauseButton, Prop, PropValue, Readouts, Renderer, RunState, SandboxHandle, Scene, Stats, Theme,
    ThemeControl, Tool, ToolDock,
};

use crate::live::settle;

#[component]
pub fn Host() -> impl IntoView {
    values();
    view! {
        <Operated />
        <Shaped />
        <Sandbox />
    }
}

/// A field that is driven through its handle, and then unmounted.
#[component]
fn Operated() -> impl IntoView {
    let (handle, shown, done) = (FieldHandle::new(), RwSignal::new(true), RwSignal::new(false));
    let (paused, pauses) = (RwSignal::new(true), RwSignal::new(Vec::new()));
    let (is_mounted, state): (Signal<bool>, Signal<RunState>) =
        (handle.is_mounted(), handle.state());
    assert_eq!((is_mounted.get_untracked(), state.get_untracked()), (false, RunState::Asleep));
    assert_eq!(FieldHandle::default().play(), Err(Error::NotMounted));
    let check = move || {
        spawn_local(async move {
            operations(handle).unwrap();
            let picture: Blob = handle.to_blob().await.unwrap();
            assert_eq!(picture.type_(), "image/png");
            assert!(is_mounted.get_untracked());

            let () = handle.play().unwrap();
            settle().await;
            assert!(!paused.get_untracked());
            let () = handle.pause().unwrap();
            settle().await;
            assert_eq!((paused.get_untracked(), state.get_untracked()), (true, RunState::Paused));
            assert_eq!(pauses.get_untracked(), [false, true]);

            shown.set(false);
            settle().await;
            assert!(!is_mounted.get_untracked());
            assert_eq!(handle.step(1), Err(Error::NotMounted));
            done.set(true);
        });
    };
    // The field is asleep until the browser has reported that it is on screen.
    let is_due = RwSignal::new(false);
    Effect::new(move || {
        if is_due.get() && state.get() == RunState::Paused {
            is_due.set(false);
            check();
        }
    });
    view! {
        <Show when=move || shown.get()>
            <ParticleField
                handle
                class="sized"
                particles=400
                seed=7
                theme=Theme::Ember
                tool=Tool::Vortex
                force=1.5
                speed=0.5
                paused
                on_ready=move || is_due.set(true)
                on_pause_change=move |is_paused: bool| pauses.write().push(is_paused)
            />
        </Show>
        <output>{move || if done.get() { "done" } else { "running" }}</output>
    }
}

fn operations(handle: FieldHandle) -> Result<(), Error> {
    let Stats { particles, steps, time_scale, width, height, tool, theme, force, .. } =
        handle.stats()?;
    assert_eq!((particles, steps, time_scale, width, height), (400, 0, 0.5, 800.0, 500.0));
    assert_eq!((tool, theme, force), (Tool::Vortex, Theme::Ember, 1.5));

    let id: BodyId = handle.add_body(BodyKind::Repulsor, 100.0, 100.0)?;
    let () = handle.update_body(id, BodyUpdate::new().x(300.0).y(200.0).mass(2.0))?;
    let body = handle.stats()?.bodies[0];
    assert_eq!((body.id, body.x, body.y, body.mass), (id, 300.0, 200.0, 2.0));
    let () = handle.remove_body(id)?;
    assert_eq!(handle.remove_body(id), Err(Error::UnknownBody(id)));

    let before: Vec<f32> = handle.positions()?;
    let () = handle.set_brush(Some(Brush::pressed(400.0, 250.0)))?;
    let () = handle.burst(400.0, 250.0, 1.0)?;
    let () = handle.step(5)?;
    handle.set_brush(None)?;
    assert_eq!((before.len(), handle.stats()?.steps), (800, 5));
    assert_ne!(handle.positions()?, before);
    assert!(matches!(handle.burst(0.0, 0.0, 11.0), Err(Error::InvalidArgument(_))));
    Ok(())
}

/// A field with the other props, whose picture fails, so that it forms its word.
#[component]
fn Shaped() -> impl IntoView {
    let (failed, formed) = (RwSignal::new(false), RwSignal::new(false));
    let wind = RwSignal::new((40.0_f64, -5.0_f64));
    view! {
        <div style="width: 320px; height: 160px">
            <ParticleField
                class="shaped"
                particles=500
                colors=["coral", "gold"]
                background="rgb(1, 2, 3)"
                transparent=false
                speed=2
                particle_size=1.5
                links=false
                autopilot=false
                max_fps=30
                renderer=Renderer::Paths
                shape_text="Hello"
                shape_image="data:,"
                shape_from={None::<String>}
                wind
                avoid=vec!["output", "aside"]
                hud=Hud::Minimal
                input=Input::None
                labels=Labels::default().with(Label::Pause, "Halte")
                inline_styles=false
                on_error=move |error: Error| failed.set(matches!(error, Error::Image(_)))
                on_shape_formed=move || formed.set(true)
            />
        </div>
        <output>{move || if failed.get() && formed.get() { "done" } else { "running" }}</output>
    }
}

/// A sandbox that forms a heading, with a class on each part of its HUD.
#[component]
fn Sandbox() -> impl IntoView {
    let (handle, formed) = (SandboxHandle::new(), RwSignal::new(false));
    let force = RwSignal::new(2.0_f64);
    view! {
        <div style="position: absolute; top: 0; right: 0; width: 400px; height: 240px">
            <h1 style="position: absolute">"Heading"</h1>
            <ParticleSandbox
                handle
                hud=Hud::None
                particles=500
                force
                shape_from="h1"
                wind=(40, -5)
                on_shape_formed=move || formed.set(true)
            />
        </div>
        <aside data-force=move || force.get().to_string()>
            <ToolDock handle class="part" />
            <ForceSlider handle class="part" />
            <ThemeControl handle class="part" />
            <Readouts handle class="part" />
            <PauseButton handle class="part" />
            <MuteButton handle class="part" />
        </aside>
        <output>{move || if formed.get() { "done" } else { "running" }}</output>
    }
}

fn values() {
    let stylesheet: &'static str = FIELD_STYLESHEET;
    assert!(stylesheet.contains("particle-field"));

    let windy = Scene::new().with_wind(40.0, -10.0);
    assert_eq!((windy.wind(), Scene::new().wind()), (Some((40.0_f32, -10.0_f32)), None));
    assert_eq!(r#"{"version": 1, "wind": [40, -10]}"#.parse(), Ok(windy));

    let added = labels!(
        ClearHoles FieldWithoutWheel HolesEatShape MachineSlow PictureNotKept RecentDensity
        RecentWord RemovePicture SceneSaved ShapeWaitsForPlay StorageFull
    );
    assert!(added.iter().all(|label| Label::ALL.contains(label)));

    assert_eq!([converted::<f32>(2_i32), converted::<f32>(2.0_f64)], [2.0; 2]);
    assert_eq!(PropValue::<f32>::into_prop(Some(2.0_f64)), Some(2.0));
    let pairs: [(f32, f32); 3] =
        [converted((1_i32, 2_i32)), converted((1.0_f64, 2.0_f64)), converted((1.0_f32, 2.0_f32))];
    assert_eq!(pairs, [(1.0, 2.0); 3]);
    let (borrowed, owned) = (["a", "b"], ["a", "b"].map(String::from));
    let lists: [String; 4] = [
        converted(borrowed),
        converted(borrowed.to_vec()),
        converted(owned.to_vec()),
        converted(owned),
    ];
    assert_eq!(lists, ["a, b"; 4]);

    let (number, pair) = (RwSignal::new(2.0_f64), RwSignal::new((1.0_f32, 2.0_f32)));
    let memo = Memo::new(move |_| number.get());
    let _: [Prop<f32>; 3] = [number.into(), memo.into(), (move || number.get()).into()];
    let _: [Prop<(f32, f32)>; 3] = [pair.into(), pair.read_only().into(), (|| (1, 2)).into()];
    let _: [Binding<f32>; 6] = [
        2_i32.into(),
        2.0_f64.into(),
        number.into(),
        number.read_only().into(),
        memo.into(),
        Signal::<f64>::from(number).into(),
    ];
}

/// Returns what a prop of type `T` makes of `value`.
fn converted<T: Send + Sync + 'static>(value: impl PropValue<T> + Into<Prop<T>>) -> T {
    value.into_prop().unwrap()
}
