use crate::text::named_enum;

named_enum! {
    /// How much of the HUD to show.
    #[derive(Default)]
    pub enum Hud {
        /// Readouts and every control, laid out to suit the container's size.
        #[default]
        Full = "full",
        /// Only a pause button.
        Minimal = "minimal",
        /// Nothing. Give the visitor a way to pause, as WCAG asks of anything that moves.
        None = "none",
    }
}

named_enum! {
    /// What the field responds to.
    #[derive(Default)]
    pub enum Input {
        /// Pointers, keys and dropped files.
        #[default]
        Full = "full",
        /// A backdrop: it follows the pointer, and takes no event from the page.
        Hover = "hover",
        /// Nothing.
        None = "none",
    }
}

named_enum! {
    /// What a finger does on the field.
    #[derive(Default)]
    pub enum Touch {
        /// Swipes scroll the page until a tap. Done, or a tap outside, gives scrolling back.
        #[default]
        Scroll = "scroll",
        /// It always uses the tool.
        Draw = "draw",
    }
}

named_enum! {
    /// How particles get onto the canvas.
    #[derive(Default)]
    pub enum Renderer {
        /// Starts with `Paths`, and moves to `Pixels` for a dense field or a slow machine.
        #[default]
        Auto = "auto",
        /// Batched `Path2D` fills: cheap on a GPU, up to a few thousand particles.
        Paths = "paths",
        /// Rasterised in WebAssembly: fast without a GPU, and at any count.
        Pixels = "pixels",
    }
}
