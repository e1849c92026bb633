use leptos::prelude::*;
use particle_sandbox::{ParticleField, Tool};

#[component]
pub fn Hero() -> impl IntoView {
    view! {
        <section class="hero-ov8y">
            <style>{CSS}</style>
            <ParticleField
                class="particles"
                wind=(8, 30)
                particles=350
                particle_size=1.9
                avoid=".hero-ov8y > :is(h1, p, a)"
                tool=Tool::Repel
                force=0.4
                links=false
                colors="#ffffff, #b9d4ff"
                speed=2
            />
            <h1>"\"R&D\" <3 Café"</h1>
            <p>"One tag, on any site."</p>
            <a href="#start">"Get started"</a>
        </section>
    }
}

const CSS: &str = "
.hero-ov8y {
  position: relative; isolation: isolate; container-type: inline-size; box-sizing: border-box;
  display: flex; flex-direction: column; align-items: center; justify-content: center;
  min-height: var(--hero-height, 100svh); padding: 24px 12px;
  background: #0a0d1a; color: #f3f5fa; font: 18px/1.4 system-ui, sans-serif; text-align: center;
}
.hero-ov8y :is(h1, p) { box-sizing: border-box; max-width: 100%; margin: 0; padding: 8px 20px 12px; border-radius: 32px; overflow-wrap: break-word; }
.hero-ov8y h1 { font-size: min(clamp(34px, 7cqw, 84px), (100cqw - 40px) / 3.7); line-height: 1.05; letter-spacing: -0.03em; }
.hero-ov8y > a { padding: 10px 22px; border-radius: 99px; background: #f3f5fa; color: #0a0d1a; text-decoration: none; }
.hero-ov8y > .particles { position: absolute; inset: 0; z-index: -1; }
";
