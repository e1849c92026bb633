use leptos::prelude::*;
use particle_sandbox::{ParticleField, Tool};

#[component]
pub fn Hero() -> impl IntoView {
    view! {
        <section class="hero">
            <style>{CSS}</style>
            <ParticleField
                class="particles"
                shape_from=".hero > img"
                tool=Tool::Repel
            />
            <img src="/logo.svg" alt="" />
            <h1>"\"R&D\" <3"</h1>
            <p>"One tag, on any site."</p>
            <a href="#start">"Get started"</a>
        </section>
    }
}

const CSS: &str = "
.hero {
  position: relative; isolation: isolate; container-type: inline-size; box-sizing: border-box;
  display: flex; flex-direction: column; align-items: center; justify-content: center;
  min-height: var(--hero-height, 100svh); padding: 24px 12px;
  background: #0a0d1a; color: #f3f5fa; font: 18px/1.4 system-ui, sans-serif; text-align: center;
}
.hero > :is(h1, p) { margin: 0; padding: 8px 20px 12px; border-radius: 32px; overflow-wrap: anywhere; }
.hero > h1 { font-size: 32px; line-height: 1.05; letter-spacing: -0.03em; }
.hero > a { padding: 10px 22px; border-radius: 99px; background: #f3f5fa; color: #0a0d1a; text-decoration: none; }
.hero > .particles { position: absolute; inset: 0; z-index: -1; }
.hero > img { width: min(70cqw, 320px); height: 220px; object-fit: contain; }
.hero > [data-shape] ~ img { opacity: 0; transition: opacity 0.4s; }
";
