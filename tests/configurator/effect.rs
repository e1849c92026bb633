use leptos::prelude::*;
use particle_sandbox::{ParticleEffect, Enter};

#[component]
pub fn Hero() -> impl IntoView {
    view! {
        <section class="hero-owb0">
            <style>{CSS}</style>
            <ParticleEffect enter=Enter::Visible morph=true>
                <h1>"\"R&D\" <3 Café"</h1>
            </ParticleEffect>
            <p>"One tag, on any site."</p>
            <a href="#start">"Get started"</a>
        </section>
    }
}

const CSS: &str = "
.hero-owb0 {
  position: relative; isolation: isolate; container-type: inline-size; box-sizing: border-box;
  display: flex; flex-direction: column; align-items: center; justify-content: center;
  min-height: var(--hero-height, 100svh); padding: 24px 12px;
  background: #0a0d1a; color: #f3f5fa; font: 18px/1.4 system-ui, sans-serif; text-align: center;
}
.hero-owb0 :is(h1, p) { box-sizing: border-box; max-width: 100%; margin: 0; padding: 8px 20px 12px; border-radius: 32px; overflow-wrap: break-word; }
.hero-owb0 h1 { font-size: min(clamp(44px, 11cqw, 128px), (100cqw - 40px) / 3.7); line-height: 1.05; letter-spacing: -0.03em; }
.hero-owb0 > a { padding: 10px 22px; border-radius: 99px; background: #f3f5fa; color: #0a0d1a; text-decoration: none; }
.hero-owb0 h1 { background: linear-gradient(90deg, #6ee7d0, #a78bfa); background-clip: text; color: transparent; }
.hero-owb0 > particle-effect:not(:defined), .hero-owb0 > [data-enter] { animation: hold 1.5s step-end; }
@keyframes hold { from { visibility: hidden; } }
";
