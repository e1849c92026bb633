//! The enums for the `hud`, `input`, `touch`, `renderer` and `enter` options.

use crate::tables::text::named_enum;

named_enum! {
    /// How much of the HUD (the readouts and controls over the field) to show.
    #[derive(Default)]
    pub enum Hud {
        /// Shows the readouts and every control, laid out to suit the container's size.
        #[default]
        Full = "full",
        /// Shows only a pause button.
        Minimal = "minimal",
        /// Shows no HUD. Give the visitor another way to pause, as WCAG requires for anything that
        /// moves.
        None = "none",
    }
}

named_enum! {
    /// Which kinds of user input the field responds to.
    #[derive(Default)]
    pub enum Input {
        /// Responds to pointers, keys and dropped files.
        #[default]
        Full = "full",
        /// The particles react to the hovering pointer, but none of the page's events are
        /// intercepted. This suits a backdrop.
        Hover = "hover",
        /// Ignores all input.
        None = "none",
    }
}

named_enum! {
    /// Whether a finger on the field scrolls the page or uses the tool.
    #[derive(Default)]
    pub enum Touch {
        /// Swipes scroll the page until the visitor taps the field, and then they use the tool. The
        /// Done button, or a tap outside the field, restores scrolling.
        #[default]
        Scroll = "scroll",
        /// A finger always uses the tool, and never scrolls the page.
        Draw = "draw",
    }
}

named_enum! {
    /// How particles are painted onto the canvas.
    #[derive(Default)]
    pub enum Renderer {
        /// Starts with canvas paths, and switches to painting pixels in WebAssembly for a field
        /// with many particles or on a slow machine.
        #[default]
        Auto = "auto",
        /// Fills batched `Path2D` shapes, which is cheap on a GPU for up to a few thousand
        /// particles.
        Paths = "paths",
        /// Rasterises the particles in WebAssembly, which is fast without a GPU and at any count.
        Pixels = "pixels",
    }
}

named_enum! {
    /// When the content of a `ParticleEffect` assembles by itself.
    #[derive(Default)]
    pub enum Enter {
        /// Never: the content is simply there.
        #[default]
        None = "none",
        /// When it first comes into view, unless the visitor has already seen it.
        Visible = "visible",
    }
}
