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
