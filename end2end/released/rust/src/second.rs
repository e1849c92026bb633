//! All that release 474d6ba added: props, operations, parts of the HUD and ways to build a scene.

use leptos::prelude::*;
use leptos::task::spawn_local;
use particle_sandbox::{
    BodyId, BodyKind, BodyUpdate, Error, ForceSlider, Hud, Label, MuteButton, ParticleSandbox,
    PauseButton, Preset, Prop, PropValue, Readouts, SandboxHandle, Scene, SceneBody, SceneError,
    Stats, Theme, ThemeControl, Tool, ToolDock,
};

use crate::live::settle;

const SCENE: &str = include_str!("../../../../tests/fixtures/scene-v1-word.json");

#[component]
pub fn Host() -> impl IntoView {
    values();
    let (handle, done) = (SandboxHandle::new(), RwSignal::new(false));
    let (word, speed) = (RwSignal::new("Hello".to_owned()), RwSignal::new(0.5_f32));
    let check = move || {
        spawn_local(async move {
            operations(handle).unwrap();
            word.set("World".to_owned());
            speed.set(2.0);
            settle().await;
            assert_eq!(handle.export_scene().unwrap().shape_text(), Some("World"));
            assert_eq!(handle.stats().unwrap().time_scale, 2.0);
            done.set(true);
        });
    };
    let (preset, is_dark) = (RwSignal::new(Preset::Binary), RwSignal::new(true));
    let class: MaybeProp<String> = "closures".to_owned().into();
    let no_seed: Prop<i64> = Prop::default();
    view! {
        <ParticleSandbox
            handle
            class="sized"
            hud=Hud::None
            paused=true
            default_scene=Preset::Triad
            colors="coral, teal"
            background="#101820"
            tools=[Tool::Vortex, Tool::Freeze]
            themes=[Theme::Silver]
            locked=true
            speed
            particle_size=1.5
            links=false
            shape_text=word
            shape_image={None::<String>}
            avoid="output"
            autopilot=false
            max_fps=30.0
            on_ready=check
        >
            <ToolDock />
            <Readouts />
            <em>"A child"</em>
        </ParticleSandbox>
        <aside>
            <ForceSlider handle />
            <ThemeControl handle />
            <PauseButton handle />
            <MuteButton handle />
        </aside>
        <ParticleSandbox
            class
            scene=preset
            seed=no_seed
            theme=move || if is_dark.get() { Theme::Ember } else { Theme::Paper }
            tool=|| Tool::Repel
            force=|| 2.0
            paused=move || is_dark.get()
            shape_text=move || if is_dark.get() { "Night" } else { "Day" }
            speed=move || is_dark.get().then_some(0.5)
            tools=vec![Tool::Repel]
            themes={Vec::<Theme>::new()}
            particles=Memo::new(|_| 123_usize)
        />
        <output>{move || if done.get() { "done" } else { "running" }}</output>
    }
}

fn operations(handle: SandboxHandle) -> Result<(), Error> {
    let Stats { width, height, bodies, theme, .. } = handle.stats()?;
    assert_eq!((width, height, bodies.len(), theme.name()), (800.0, 500.0, 3, "custom"));
    assert_eq!(handle.size().get_untracked(), (800.0_f32, 500.0_f32));

    let id: BodyId = handle.add_body(BodyKind::Singularity, 100.0, 100.0)?;
    handle.update_body(id, BodyUpdate::new().x(300.0).y(200.0).mass(2.0).grows(false))?;
    handle.update_body(id, BodyUpdate::default())?;
    handle.step(100)?;
    let body = handle.stats()?.bodies[3];
    assert_eq!((body.id, body.x, body.y, body.mass), (id, 300.0, 200.0, 2.0));
    handle.remove_body(id)?;
    assert_eq!(handle.remove_body(id), Err(Error::UnknownBody(id)));
    assert!(id.to_string().parse::<u32>().is_ok());

    handle.burst(400.0, 250.0, 1.0)?;
    assert!(matches!(handle.burst(0.0, 0.0, 11.0), Err(Error::InvalidArgument(_))));
    Ok(())
}

fn values() {
    let hole = SceneBody::new(BodyKind::Singularity, 0.25, 0.5).with_mass(2.5).with_growth(false);
    let built = Scene::new()
        .with_seed(42)
        .with_particles(2_000)
        .with_theme(Theme::Ember)
        .with_tool(Tool::Vortex)
        .with_force(1.5)
        .with_shape_text("Héllo\n👋")
        .with_body(hole);
    assert_eq!(SCENE.parse(), Ok(built.clone()));
    assert_eq!(
        (built.seed(), built.particles(), built.force()),
        (Some(42), Some(2_000), Some(1.5))
    );
    assert_eq!((built.theme(), built.tool()), (Some(Theme::Ember), Some(Tool::Vortex)));
    assert_eq!((built.bodies().len(), built.bodies().next()), (1, Some(hole)));
    assert_eq!(
        (hole.kind(), hole.x(), hole.y(), hole.mass(), hole.grows()),
        (BodyKind::Singularity, 0.25, 0.5, 2.5, false)
    );
    assert_eq!(Scene::from_bytes(b"\0\0"), Err(SceneError::NotText));
    assert_eq!(Error::Image("No.".to_owned()).to_string(), "No.");
    assert_eq!((Preset::Collision.name(), Preset::ALL[8]), ("collision", Preset::Collision));
    assert_eq!(PropValue::<Scene>::into_prop(Preset::Triad), Some(Preset::Triad.into()));

    let added = labels!(
        Forming KeysHint Custom Collision Cancel Move Mass Remove Shape Word OpenPicture Millions
        Recent RecentOneBody RecentBodies MachineLimit UnknownKeys SaveMayBeBlocked
        PictureMayBeBlocked Showcase HelpE
    );
    assert!(added.iter().all(|label| Label::ALL.contains(label)));
}
