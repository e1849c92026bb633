//! Every prop, callback, operation and signal.

use leptos::prelude::*;
use leptos::task::tick;
use particle_sandbox::{
    Binding, BodyKind, BodyStats, Brush, Error, Hud, Input, Label, Labels, ParticleSandbox, Preset,
    Renderer, RunState, SandboxHandle, Scene, Stats, Theme, Tool, Touch,
};

use crate::values::{BRAND, SCENE};

#[derive(Clone, Copy)]
pub struct Host {
    handle: SandboxHandle,
    tool: RwSignal<Tool>,
    theme: RwSignal<Theme>,
    force: RwSignal<f32>,
    paused: RwSignal<bool>,
    muted: RwSignal<bool>,
    particles: RwSignal<usize>,
    scene: RwSignal<Option<Scene>>,
    shown: RwSignal<bool>,
    heard: StoredValue<Vec<String>>,
}

impl Host {
    pub fn new() -> Self {
        let handle = SandboxHandle::new();
        assert_eq!(handle.reset(), Err(Error::NotMounted));
        Self {
            handle,
            tool: RwSignal::new(Tool::Vortex),
            theme: RwSignal::new(BRAND),
            force: RwSignal::new(1.5),
            paused: RwSignal::new(true),
            muted: RwSignal::new(false),
            particles: RwSignal::new(400),
            scene: RwSignal::new(None),
            shown: RwSignal::new(true),
            heard: StoredValue::new(Vec::new()),
        }
    }

    pub fn view(self, run: impl Fn() + Copy + Send + Sync + 'static) -> impl IntoView {
        let Self { handle, tool, theme, force, paused, muted, particles, scene, shown, heard } =
            self;
        let hear = move |event: String| heard.write_value().push(event);
        let (read_only, _) = signal(Tool::Freeze);
        let one_way: Binding<Theme> = Memo::new(|_| Theme::Paper).into();
        view! {
            <Show when=move || shown.get()>
                <ParticleSandbox
                    handle
                    particles
                    max_particles=5_000
                    tool
                    theme
                    force
                    paused
                    muted
                    seed=7
                    scene
                    autofocus=true
                    transparent=false
                    hud=Hud::Full
                    input=Input::Full
                    touch=Touch::Draw
                    renderer=Renderer::Paths
                    remember="released"
                    share_url="/elsewhere/".to_owned()
                    labels=Labels::default().with(Label::Mute, "Muet")
                    class="sized"
                    inline_styles=false
                    on_ready=run
                    on_tool_change=move |tool: Tool| hear(format!("tool {}", tool.name()))
                    on_theme_change=move |theme: Theme| hear(format!("theme {}", theme.name()))
                    on_force_change=move |force: f32| hear(format!("force {force}"))
                    on_pause_change=move |paused: bool| hear(format!("paused {paused}"))
                    on_mute_change=Callback::new(move |muted: bool| hear(format!("muted {muted}")))
                    on_body_change={move |bodies: Vec<BodyStats>| hear(format!("bodies {}", bodies.len()))}
                    on_error=move |error: Error| hear(error.to_string())
                />
            </Show>
            <ParticleSandbox
                handle=SandboxHandle::default()
                class="plain"
                tool=read_only
                theme=one_way
                force=2.0
                paused=Signal::derive(|| true)
                muted=Binding::default()
                scene=Preset::Binary
                particles=Some(10)
                hud=Signal::derive(|| Hud::Minimal)
                labels=Labels::default().with(Label::Play, "Lecture")
            />
            <ParticleSandbox class="parsed" scene={SCENE.parse::<Scene>().unwrap()} paused=true />
        }
    }

    pub async fn check(self) {
        self.operations().await.unwrap();
        self.props().await.unwrap();
        self.unmount().await;
    }

    async fn operations(self) -> Result<(), Error> {
        let handle = self.handle;
        let Stats { particles, consumed, steps, time_scale, tool, theme, force, bodies, .. } =
            handle.stats()?;
        assert_eq!((particles, consumed, steps, time_scale), (400_usize, 0_u64, 0_u64, 1.0_f32));
        assert_eq!((tool, theme, force, bodies), (Tool::Vortex, BRAND, 1.5, vec![]));

        let () = handle.add_body(BodyKind::Singularity, 200.0, 150.0).map(drop)?;
        let BodyStats { kind, x, y, mass, radius, .. } = handle.stats()?.bodies[0];
        assert_eq!((kind, x, y, mass, radius), (BodyKind::Singularity, 200.0, 150.0, 1.0, 18.0));
        let nowhere = handle.add_body(BodyKind::Repulsor, f32::NAN, 0.0);
        assert!(matches!(nowhere, Err(Error::InvalidArgument(_))));

        let before: Vec<f32> = handle.positions()?;
        handle.set_brush(Some(Brush::pressed(400.0, 250.0)))?;
        handle.step(200)?;
        handle.set_brush(None)?;
        assert!(before.len() == 800 && handle.positions()? != before);
        assert_eq!(handle.stats()?.steps, 200);
        assert_eq!(handle.consumed().get_untracked(), handle.stats()?.consumed);
        assert_eq!(handle.to_blob().await?.type_(), "image/png");

        let saved: Scene = handle.export_scene()?;
        handle.clear_bodies()?;
        handle.undo()?;
        assert!(handle.can_undo().get_untracked() && handle.can_redo().get_untracked());
        handle.redo()?;
        handle.load_scene(Preset::Binary)?;
        assert_eq!(self.theme.get_untracked(), Theme::Aurora);
        handle.load_scene(saved)?;
        assert_eq!(handle.body_count().get_untracked(), 1_usize);
        handle.reset()?;
        handle.play()?;
        assert!(!self.paused.get_untracked());
        handle.pause()?;
        self.expect_heard(&[
            "bodies 1",
            "bodies 0",
            "bodies 1",
            "bodies 0",
            "theme aurora",
            "bodies 2",
            "theme brand",
            "bodies 1",
            "bodies 0",
            "paused false",
            "paused true",
        ]);
        Ok(())
    }

    async fn props(self) -> Result<(), Error> {
        let handle = self.handle;
        self.tool.set(Tool::Erase);
        self.theme.set(Theme::Ember);
        self.force.set(2.5);
        self.muted.set(true);
        self.particles.set(4_000);
        settle().await;
        self.expect_heard(&["tool erase", "theme ember", "force 2.5", "muted true"]);
        assert_eq!(handle.tool().get_untracked(), Tool::Erase);
        assert_eq!(handle.theme().get_untracked(), Theme::Ember);
        assert_eq!(handle.force().get_untracked(), 2.5_f32);
        assert!(handle.paused().get_untracked() && handle.muted().get_untracked());
        assert_eq!(handle.state().get_untracked(), RunState::Paused);
        assert_eq!(handle.particle_count().get_untracked(), 4_000_usize);
        assert_eq!(handle.fps().get_untracked(), 0_u32);

        self.scene.set(Some(Preset::Binary.into()));
        settle().await;
        let stats = handle.stats()?;
        assert_eq!((stats.bodies.len(), stats.theme, stats.particles), (2, Theme::Ember, 4_000));
        Ok(())
    }

    async fn unmount(self) {
        assert!(self.handle.is_mounted().get_untracked());
        // The sandbox has an effect queued when it is disposed of.
        self.shown.set(false);
        self.tool.set(Tool::Spawn);
        settle().await;
        assert!(!self.handle.is_mounted().get_untracked());
        assert_eq!(self.handle.stats(), Err(Error::NotMounted));
    }

    fn expect_heard(self, expected: &[&str]) {
        let (mut heard, mut expected) = (self.heard.get_value(), expected.to_vec());
        heard.sort();
        expected.sort();
        assert_eq!(heard, expected);
        self.heard.set_value(Vec::new());
    }
}

/// Lets effects, and the effects that they wake, run.
pub async fn settle() {
    for _ in 0..10 {
        tick().await;
    }
}
