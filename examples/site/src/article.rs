//! Three figures that the author's own controls drive, and that a reader cannot spoil.

use leptos::prelude::*;
use particle_sandbox::{
    BodyKind, BodyUpdate, Hud, ParticleSandbox, Preset, SandboxHandle, Scene, SceneBody, Tool,
};

use crate::BRAND;
use crate::slider::Slider;

#[component]
pub fn Article() -> impl IntoView {
    view! {
        <article>
            <h1>"How orbits decay"</h1>
            <p>"Dust that circles a black hole loses speed, and so winds in. A heavier hole has a wider disc."</p>
            <OneHole />
            <p>"Near the horizon it is all over in a moment, so slow it down."</p>
            <SlowMotion />
            <p>"A blast throws the disc outward, but not for long."</p>
            <Blast />
        </article>
    }
}

/// What the figures have in common. `children` are the controls.
#[component]
fn Figure(
    #[prop(optional)] handle: SandboxHandle,
    #[prop(into)] scene: Signal<Scene>,
    #[prop(into, default = 1.0_f32.into())] speed: Signal<f32>,
    children: Children,
) -> impl IntoView {
    view! {
        <figure>
            <ParticleSandbox handle scene speed locked=true hud=Hud::Minimal colors=BRAND themes=vec![] tools=[Tool::Repel] links=false />
            <figcaption>{children()}</figcaption>
        </figure>
    }
}

fn steady_hole() -> Scene {
    Scene::new()
        .with_seed(1)
        .with_body(SceneBody::new(BodyKind::Singularity, 0.5, 0.5).with_growth(false))
}

#[component]
fn OneHole() -> impl IntoView {
    let (handle, mass, place) = (SandboxHandle::new(), RwSignal::new(1.0), RwSignal::new(0.5));
    Effect::new(move || {
        let update = BodyUpdate::new().mass(mass.get()).x(place.get() * handle.size().get().0);
        for body in handle.stats().iter().flat_map(|stats| &stats.bodies) {
            _ = handle.update_body(body.id, update);
        }
    });
    view! {
        <Figure handle scene=steady_hole()>
            <Slider label="Mass" value=mass min=0.2 max=3.2 />
            <Slider label="Place" value=place min=0.1 max=0.9 />
        </Figure>
    }
}

#[component]
fn SlowMotion() -> impl IntoView {
    let (speed, is_triple) = (RwSignal::new(0.5), RwSignal::new(false));
    let scene = move || Scene::from(if is_triple.get() { Preset::Triad } else { Preset::Binary });
    view! {
        <Figure scene speed>
            <Slider label="Speed" value=speed min=0.05 max=2.0 />
            <label><input type="checkbox" bind:checked=is_triple />"A third hole"</label>
        </Figure>
    }
}

#[component]
fn Blast() -> impl IntoView {
    let handle = SandboxHandle::new();
    let blast = move |_| {
        let (width, height) = handle.size().get();
        _ = handle.burst(width / 2.0, height / 2.0, 1.5);
    };
    view! {
        <Figure handle scene=steady_hole()>
            <button on:click=blast>"Set off a blast"</button>
            <span>{handle.consumed()} " consumed"</span>
        </Figure>
    }
}
