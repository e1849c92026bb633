use leptos::prelude::*;
use particle_sandbox::{ParticleField, Tool};

#[component]
pub fn Hero() -> impl IntoView {
    view! {
        <section class="hero-9jua">
            <style>{CSS}</style>
            <ParticleField
                class="particles"
                shape_from=".hero-9jua > img"
                tool=Tool::Repel
            />
            <img src="/logo.svg" alt="" />
            <h1>"\"R&D\" <3 Café"</h1>
            <p>"One tag, on any site."</p>
            <a href="#start">"Get started"</a>
        </section>
    }
}

const CSS: &str = "
.hero-9jua {
  position: relative; isolation: isolate; container-type: inline-size; box-sizing: border-box;
  display: flex; flex-direction: column; align-items: center; justify-content: center;
  min-height: var(--hero-height, 100svh); padding: 24px 12px;
  background: #0a0d1a; color: #f3f5fa; font: 18px/1.4 system-ui, sans-serif; text-align: center;
}
.hero-9jua :is(h1, p) { box-sizing: border-box; max-width: 100%; margin: 0; padding: 8px 20px 12px; border-radius: 32px; overflow-wrap: break-word; }
.hero-9jua h1 { font-size: min(32px, (100cqw - 40px) / 3.7); line-height: 1.05; letter-spacing: -0.03em; }
.hero-9jua > a { padding: 10px 22px; border-radius: 99px; background: #f3f5fa; color: #0a0d1a; text-decoration: none; }
.hero-9jua > .particles { position: absolute; inset: 0; z-index: -1; }
.hero-9jua > img { width: min(70cqw, 320px); height: 220px; object-fit: contain; }
.hero-9jua > [data-shape] ~ img { opacity: 0; transition: opacity 0.4s; }
";
