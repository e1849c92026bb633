use leptos::prelude::*;
use particle_sandbox::{ParticleSandbox, Scene, Theme, Tool};

#[component]
pub fn Hero() -> impl IntoView {
    view! {
        <section class="hero-h6p3">
            <style>{CSS}</style>
            <ParticleSandbox
                class="particles"
                max_particles=250000
                theme=Theme::Ember
                tool=Tool::Vortex
                force=2
                shape_text="\"R&D\" <3 Café"
                scene={"{\"version\":1,\"bodies\":[{\"kind\":\"repulsor\",\"x\":0.5,\"y\":0.5}]}".parse::<Scene>().ok()}
            />
            <h1>"\"R&D\" <3 Café"</h1>
            <p>"One tag, on any site."</p>
            <a href="#start">"Get started"</a>
        </section>
    }
}

const CSS: &str = "
.hero-h6p3 {
  position: relative; isolation: isolate; container-type: inline-size; box-sizing: border-box;
  display: flex; flex-direction: column; align-items: center; justify-content: center;
  min-height: var(--hero-height, 100svh); padding: 24px 12px;
  background: #0a0d1a; color: #f3f5fa; font: 18px/1.4 system-ui, sans-serif; text-align: center;
}
.hero-h6p3 :is(h1, p) { box-sizing: border-box; max-width: 100%; margin: 0; padding: 8px 20px 12px; border-radius: 32px; overflow-wrap: break-word; }
.hero-h6p3 h1 { font-size: min(32px, (100cqw - 40px) / 3.7); line-height: 1.05; letter-spacing: -0.03em; }
.hero-h6p3 > a { padding: 10px 22px; border-radius: 99px; background: #f3f5fa; color: #0a0d1a; text-decoration: none; }
.hero-h6p3 > .particles { display: block; width: 100%; max-width: 960px; height: 420px; border-radius: 16px; }
";
