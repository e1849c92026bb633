use leptos::prelude::*;
use particle_sandbox::{ParticleField};

#[component]
pub fn Hero() -> impl IntoView {
    view! {
        <section class="hero-pt9c">
            <style>{CSS}</style>
            <ParticleField
                class="particles"
                fluid=true
                colors="#14508c, #44289a"
            />
            <h1>"\"R&D\" <3 Café"</h1>
            <p>"One tag, on any site."</p>
            <a href="#start">"Get started"</a>
        </section>
    }
}

const CSS: &str = "
.hero-pt9c {
  position: relative; isolation: isolate; container-type: inline-size; box-sizing: border-box;
  display: flex; flex-direction: column; align-items: center; justify-content: center;
  min-height: var(--hero-height, 100svh); padding: 24px 12px;
  background: #0a0d1a; color: #f3f5fa; font: 18px/1.4 system-ui, sans-serif; text-align: center;
}
.hero-pt9c :is(h1, p) { box-sizing: border-box; max-width: 100%; margin: 0; padding: 8px 20px 12px; border-radius: 32px; overflow-wrap: break-word; }
.hero-pt9c h1 { font-size: min(clamp(34px, 7cqw, 84px), (100cqw - 40px) / 3.7); line-height: 1.05; letter-spacing: -0.03em; }
.hero-pt9c > a { padding: 10px 22px; border-radius: 99px; background: #f3f5fa; color: #0a0d1a; text-decoration: none; }
.hero-pt9c > .particles { position: absolute; inset: 0; z-index: -1; }
";
