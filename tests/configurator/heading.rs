use leptos::prelude::*;
use particle_sandbox::{ParticleField, Tool};

#[component]
pub fn Hero() -> impl IntoView {
    view! {
        <section class="hero-1atf">
            <style>{CSS}</style>
            <ParticleField
                class="particles"
                shape_from=".hero-1atf > h1"
                wind=(50, -14)
                tool=Tool::Repel
                links=false
                colors="#ffb14a, #ff5c8a"
            />
            <h1>"\"R&D\" <3 Café"</h1>
            <p>"One tag, on any site."</p>
            <a href="#start">"Get started"</a>
        </section>
    }
}

const CSS: &str = "
.hero-1atf {
  position: relative; isolation: isolate; container-type: inline-size; box-sizing: border-box;
  display: flex; flex-direction: column; align-items: center; justify-content: center;
  min-height: var(--hero-height, 100svh); padding: 24px 12px;
  background: #0a0d1a; color: #f3f5fa; font: 18px/1.4 system-ui, sans-serif; text-align: center;
}
.hero-1atf :is(h1, p) { box-sizing: border-box; max-width: 100%; margin: 0; padding: 8px 20px 12px; border-radius: 32px; overflow-wrap: break-word; }
.hero-1atf h1 { font-size: min(clamp(48px, 13cqw, 150px), (100cqw - 40px) / 3.7); line-height: 1.05; letter-spacing: -0.03em; }
.hero-1atf > a { padding: 10px 22px; border-radius: 99px; background: #f3f5fa; color: #0a0d1a; text-decoration: none; }
.hero-1atf > .particles { position: absolute; inset: 0; z-index: -1; }
.hero-1atf > [data-shape] ~ h1 { opacity: 0; transition: opacity 0.4s; }
";
