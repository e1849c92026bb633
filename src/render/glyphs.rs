use crate::sim::Tool;

/// A tool's icon, as SVG path data to stroke in a 24 px box. The HUD and the cursor share it.
pub const fn tool_glyph(tool: Tool) -> &'static str {
    match tool {
        Tool::Attract => "M4 4l5 5m0-4v4H5M20 4l-5 5m0-4v4h4M4 20l5-5m0 4v-4H5M20 20l-5-5m0 4v-4h4",
        Tool::Repel => {
            "M9.5 9.5L4 4m0 4V4h4M14.5 9.5L20 4m0 4V4h-4M9.5 14.5L4 20m0-4v4h4M14.5 14.5L20 20m0-4v4h-4"
        }
        Tool::Vortex => {
            "M12 12.5a1.5 1.5 0 0 1 3 0a3.5 3.5 0 0 1-7 0a5.5 5.5 0 0 1 11 0a7.5 7.5 0 0 1-15 0a9.5 9.5 0 0 1 7-9.2"
        }
        Tool::Freeze => {
            "M12 3v18M4.2 7.5l15.6 9M4.2 16.5l15.6-9M9.6 4.4L12 6.6l2.4-2.2M9.6 19.6l2.4-2.2 2.4 2.2M4.2 10.3l3.1-1-.7-3.2M19.8 13.7l-3.1 1 .7 3.2M4.2 13.7l3.1 1-.7 3.2M19.8 10.3l-3.1-1 .7-3.2"
        }
        Tool::Spawn => {
            "M11 5c.7 4.8 2.7 7.2 7.5 8-4.8.8-6.8 3.2-7.5 8-.7-4.8-2.7-7.2-7.5-8 4.8-.8 6.8-3.2 7.5-8zM19 3v4m-2-2h4"
        }
        Tool::Erase => {
            "M9 20l-5-5a1.5 1.5 0 0 1 0-2.1L12.9 4a1.5 1.5 0 0 1 2.1 0l5 5a1.5 1.5 0 0 1 0 2.1L11.1 20M9 20h11M8.5 8.5l7 7"
        }
        Tool::Singularity => {
            "M7 12a5 5 0 1 0 10 0a5 5 0 1 0-10 0M7.1 11.2C3.9 13.1 2 15.2 2.6 16.4c.8 1.6 5.7 1 10.8-1.4s8.8-5.7 8-7.4c-.6-1.2-3.4-1.1-6.9 0"
        }
        Tool::Repulsor => "M3.5 12a8.5 8.5 0 1 0 17 0a8.5 8.5 0 1 0-17 0M7 11.5A5 5 0 0 1 11.5 7",
    }
}
