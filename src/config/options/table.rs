//! The table that declares each option once. Attributes, properties, query parameters, TypeScript
//! types and Leptos props are all made from it.
//!
//! A row is a doc comment that ends with the default, then `name: Prop<Type>`. A value that the
//! visitor can change too is a `Binding<Type>`. These entries follow, in this order, and only the
//! first is required:
//!
//! | Entry | Meaning |
//! |---|---|
//! | `format` | The `Format` that parses and checks the option. |
//! | `default` | The value of an unset option. It adds a getter with the option's name. |
//! | `in_query: false` | The standalone page does not read the option from its URL. |
//! | `field` | The `Format` that a field or an effect uses instead. |
//! | `field_default` | The default that a field or an effect uses instead. |
//! | `effect_default` | The default that an effect uses instead. |
//!
//! Each macro here calls `$then` with one more group of rows, and with the groups that it builds on.

/// The options of all three components.
macro_rules! common_options {
    ($then:ident! { $($before:tt)* }) => { $then! { $($before)* {
        /// The tool that the pointer applies to the particles. A field or an effect accepts only
        /// the tools that act on hover. Default: Attract, or Repel in an effect.
        tool: Binding<Tool> {
            format: Choice,
            default: Tool::Attract,
            field: Only(Tool::acts_on_hover),
            effect_default: Tool::Repel
        }
        /// The strength of the tools that pull, push and spin, from 0.1 to 3. Default: 1.
        force: Binding<f32> { format: Number(FORCE_RANGE), default: 1.0 }
        /// The random seed. Within one build, the same seed, size and input give the same
        /// particles. Default: random.
        seed: Prop<i64> { format: Integer(-MAX_SEED..=MAX_SEED) }
        /// A steady drift of the particles, rightwards and then downwards, in CSS pixels per
        /// second. Each is from -300 to 300. An effect's dust takes only its direction. Default: none.
        wind: Prop<(f32, f32)> { format: Pair(FASTEST_WIND) }
        /// Which input the particles respond to: all (in a sandbox only), a hovering pointer, or
        /// none. Default: all in a sandbox, and otherwise a hovering pointer.
        input: Prop<Input> {
            format: Choice,
            default: Input::Full,
            field: Only(|input| input != Input::Full),
            field_default: Input::Hover
        }
    } } };
}

/// The options of an effect. Given `sandbox_options` to build on, it lists every option there is.
macro_rules! effect_options {
    ($then:ident! { $($before:tt)* }) => { effect_options! { common_options, $then! { $($before)* } } };
    ($base:ident, $then:ident! { $($before:tt)* }) => { $base! { $then! { $($before)* {
        /// Whether the content assembles when it first comes into view. Default: it does not.
        enter: Prop<Enter> { format: Choice, default: Enter::None }
        /// Turned off, the content dissolves, and then keeps its space but cannot be seen, focused
        /// or read out. Turned on, it assembles. Default: on.
        shown: Binding<bool> { format: Flag, default: true }
        /// Whether the part of the content that changes flows into its new form. Default: off.
        morph: Prop<bool> { format: Flag, default: false }
        /// How long one assembling, dissolving, morph or burst takes, in milliseconds, up to
        /// 20,000. Default: 900.
        duration: Prop<f32> { format: Number(0.0..=20_000.0), default: 900.0 }
        /// How far the pointer reaches, from 4 to 400 CSS pixels. Default: in proportion to the
        /// content.
        radius: Prop<f32> { format: Number(4.0..=400.0) }
    } } } };
}

/// The options of the field, which the sandbox has too.
macro_rules! field_options {
    ($then:ident! { $($before:tt)* }) => { common_options! { $then! { $($before)* {
        /// The number of particles: up to 1,000,000 in a field, and up to the particle limit in a
        /// sandbox. Changing it restarts them. Default: 1,500, or what suits a small size, a
        /// shape or a slow device.
        particles: Prop<usize> { format: CountFormat, field: Integer(0..=MAX_PARTICLES as i64) }
        /// The colour theme. Default: Aurora.
        theme: Binding<Theme> { format: Choice, default: Theme::Aurora }
        /// One to six CSS colours, separated by commas, which make a custom theme. Those that use
        /// `var()` or `light-dark()` follow the page. Default: the theme's colours.
        colors: Prop<String> { format: Text }
        /// The CSS colour behind the particles. With `transparent` it is not painted, and only says
        /// what is behind. Default: the theme's background, or the page's in a transparent field.
        background: Prop<String> { format: Text }
        /// How fast time passes, from 0.05 to 2 times the normal rate. Default: 1.
        speed: Prop<f32> { format: Number(0.05..=2.0), default: 1.0 }
        /// The size of the particles, from 0.5 to 3 times the normal size. Default: 1.
        particle_size: Prop<f32> { format: Number(0.5..=3.0), default: 1.0 }
        /// Whether to draw lines between the particles near the pointer. Default: on.
        links: Prop<bool> { format: Flag, default: true }
        /// Text for the particles to form: up to 80 characters, on one or more lines. Default: none.
        shape_text: Prop<String> { format: ShapeText }
        /// The URL of a picture for the particles to form, in place of any text. Default: none.
        shape_image: Prop<String> { format: Text, in_query: false }
        /// A CSS selector for an element of the page, which the particles form where it stands, in
        /// place of any picture or text. Default: none.
        shape_from: Prop<String> { format: Text, in_query: false }
        /// Whether the particles ride a liquid that every moving cursor stirs. A dense field that
        /// starts so is marbled. Default: off.
        fluid: Prop<bool> { format: Flag, default: false }
        /// A CSS selector for the elements of the page that the particles flow around. Default: none.
        avoid: Prop<String> { format: Text, in_query: false }
        /// Whether the particles are paused. Default: off.
        paused: Binding<bool> { format: Flag, default: false }
        /// Whether the page shows through, in place of a painted background. Default: on in a
        /// field, and off in a sandbox.
        transparent: Prop<bool> { format: Flag, default: false, field_default: true }
        /// Whether a faint automatic cursor plays while nobody else does. Default: off.
        autopilot: Prop<bool> { format: Flag, default: false }
        /// Which controls to show over the particles: all (in a sandbox only), a pause button, or
        /// none. Default: a pause button in a field, and all in a sandbox.
        hud: Prop<Hud> {
            format: Choice,
            default: Hud::Full,
            field: Only(|hud| hud != Hud::Full),
            field_default: Hud::Minimal
        }
        /// How the particles are painted: as canvas paths, or as pixels. Default: automatic.
        renderer: Prop<Renderer> { format: Choice, default: Renderer::Auto }
        /// The highest frame rate, in frames per second, from 1. Below 20, time slows down as well.
        /// Default: the display's rate, or as low as 20 for a backdrop that drifts slowly.
        max_fps: Prop<f32> { format: Number(1.0..=1_000.0) }
    } } } };
}

/// The options of the sandbox.
macro_rules! sandbox_options {
    ($then:ident! { $($before:tt)* }) => { field_options! { $then! { $($before)* {
        /// The most particles that the sandbox may hold, up to 1,000,000. Memory use grows in
        /// proportion. Default: 3,000.
        max_particles: Prop<usize> { format: Integer(1..=MAX_PARTICLES as i64), default: CLASSIC_LIMIT }
        /// A preset or a saved scene to start from. The other options override its settings.
        /// Changing it restarts the particles. Default: none.
        scene: Prop<Scene> { format: SceneText }
        /// A scene to start from if there is no `scene` and nothing saved by `remember`. A change
        /// takes effect at the next reset. Default: none.
        default_scene: Prop<Scene> { format: SceneText }
        /// The tools that the visitor can choose from, in order. Default: all.
        tools: Prop<Vec<Tool>> { format: ToolList }
        /// The themes that the visitor can choose from, in order. Your custom theme is always
        /// offered. Default: all.
        themes: Prop<Vec<Theme>> { format: ThemeList }
        /// Whether to stop the visitor from editing the black holes and bubbles, changing the word
        /// or picture, and loading scenes. Your own calls still work. Default: off.
        locked: Prop<bool> { format: Flag, default: false }
        /// Whether sound is muted. At the start, the visitor's stored choice overrides this.
        /// Default: off.
        muted: Binding<bool> { format: Flag, default: false }
        /// Whether the sandbox takes the keyboard focus when it mounts. Default: off.
        autofocus: Prop<bool> { format: Flag, default: false }
        /// Whether a finger on the particles scrolls the page or uses the tool. Default: it scrolls.
        touch: Prop<Touch> { format: Choice, default: Touch::Scroll }
        /// A name under which to save the visitor's black holes, bubbles, word and particle count
        /// in `localStorage` for their next visit. Default: nothing is saved.
        remember: Prop<String> { format: Text, in_query: false }
        /// The URL of a standalone sandbox page, which links from the Copy link button will open.
        /// Default: none, which hides that button.
        share_url: Prop<String> { format: Text, in_query: false }
    } } } };
}

pub(crate) use {common_options, effect_options, field_options, sandbox_options};
