//! The table of tools. Their forces are in `engine::sim::forces`.

use std::ops::Deref;

use crate::tables::body_kind::BodyKind;
use crate::tables::labels::Label;
use crate::tables::text::named_enum;

/// In px from the cursor.
pub const FREEZE_RADIUS: f32 = 90.0;
/// How far from the cursor Erase sucks particles in, in px.
pub const ERASE_REACH: f32 = 90.0;
/// In px from the cursor's path.
pub const SPAWN_RADIUS: f32 = 14.0;
/// The factor on velocity in each step, unless a tool with its own friction is acting.
pub const USUAL_FRICTION: f32 = 0.98;

pub struct ToolRow {
    pub label: Label,
    pub hint: Label,
    /// SVG path data to stroke in a 24 px box, for both the HUD and the cursor on the canvas.
    pub icon: &'static str,
    /// In turns per step, on the canvas.
    pub icon_spin: f32,
    pub ring: Ring,
    /// The factor on velocity in each step while the tool acts.
    pub friction: f32,
    /// A tool that pulls is skipped inside an obstacle.
    pub pulls: bool,
    pub kind: ToolKind,
}

/// The radii of the ring around a tool's cursor, in px.
#[derive(Clone, Copy)]
pub struct Ring {
    pub hovering: f32,
    pub pressed: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ToolKind {
    /// Moves particles while hovering, and more strongly while pressed.
    Force,
    /// Stops particles, whatever other forces act on them.
    Brake,
    Emitter,
    Sink,
    Drops(BodyKind),
}

const FORCE_RING: Ring = Ring { hovering: 21.0, pressed: 17.0 };

const fn steady_ring(radius: f32) -> Ring {
    Ring { hovering: radius, pressed: radius }
}

named_enum! {
    /// A tool, which decides what the pointer does to the field. The variants are in the order of
    /// the digit keys that select them.
    #[derive(Default)]
    pub enum Tool: ToolRow {
        /// Pulls particles toward the cursor.
        #[default]
        Attract = "attract" => ToolRow {
            label: Label::Attract,
            hint: Label::AttractHint,
            icon: "M4 4l5 5m0-4v4H5M20 4l-5 5m0-4v4h4M4 20l5-5m0 4v-4H5M20 20l-5-5m0 4v-4h4",
            icon_spin: 0.0,
            ring: FORCE_RING,
            friction: 0.98,
            pulls: true,
            kind: ToolKind::Force,
        },
        /// Pushes particles away from the cursor.
        Repel = "repel" => ToolRow {
            label: Label::Repel,
            hint: Label::RepelHint,
            icon: "M9.5 9.5L4 4m0 4V4h4M14.5 9.5L20 4m0 4V4h-4M9.5 14.5L4 20m0-4v4h4M14.5 14.5L20 20m0-4v4h-4",
            icon_spin: 0.0,
            ring: FORCE_RING,
            friction: 0.97,
            pulls: false,
            kind: ToolKind::Force,
        },
        /// Spins particles into an orbit that slowly tightens.
        Vortex = "vortex" => ToolRow {
            label: Label::Vortex,
            hint: Label::VortexHint,
            icon: "M12 12.5a1.5 1.5 0 0 1 3 0a3.5 3.5 0 0 1-7 0a5.5 5.5 0 0 1 11 0a7.5 7.5 0 0 1-15 0a9.5 9.5 0 0 1 7-9.2",
            icon_spin: 0.008,
            ring: FORCE_RING,
            friction: 0.985,
            pulls: true,
            kind: ToolKind::Force,
        },
        /// Stops the particles inside the cursor's ring.
        Freeze = "freeze" => ToolRow {
            label: Label::Freeze,
            hint: Label::FreezeHint,
            icon: "M12 3v18M4.2 7.5l15.6 9M4.2 16.5l15.6-9M9.6 4.4L12 6.6l2.4-2.2M9.6 19.6l2.4-2.2 2.4 2.2M4.2 10.3l3.1-1-.7-3.2M19.8 13.7l-3.1 1 .7 3.2M4.2 13.7l3.1 1-.7 3.2M19.8 10.3l-3.1-1 .7-3.2",
            icon_spin: 0.0,
            ring: steady_ring(FREEZE_RADIUS),
            friction: USUAL_FRICTION,
            pulls: false,
            kind: ToolKind::Brake,
        },
        /// Adds particles along the cursor's path while pressed.
        Spawn = "spawn" => ToolRow {
            label: Label::Spawn,
            hint: Label::SpawnHint,
            icon: "M11 5c.7 4.8 2.7 7.2 7.5 8-4.8.8-6.8 3.2-7.5 8-.7-4.8-2.7-7.2-7.5-8 4.8-.8 6.8-3.2 7.5-8zM19 3v4m-2-2h4",
            icon_spin: 0.0,
            ring: steady_ring(SPAWN_RADIUS + 4.0),
            friction: USUAL_FRICTION,
            pulls: false,
            kind: ToolKind::Emitter,
        },
        /// Sucks in and removes nearby particles while pressed.
        Erase = "erase" => ToolRow {
            label: Label::Erase,
            hint: Label::EraseHint,
            icon: "M9 20l-5-5a1.5 1.5 0 0 1 0-2.1L12.9 4a1.5 1.5 0 0 1 2.1 0l5 5a1.5 1.5 0 0 1 0 2.1L11.1 20M9 20h11M8.5 8.5l7 7",
            icon_spin: 0.0,
            ring: steady_ring(ERASE_REACH),
            friction: USUAL_FRICTION,
            pulls: true,
            kind: ToolKind::Sink,
        },
        /// Drops a black hole, which consumes particles.
        Singularity = "singularity" => ToolRow {
            label: Label::Singularity,
            hint: Label::SingularityHint,
            icon: "M7 12a5 5 0 1 0 10 0a5 5 0 1 0-10 0M7.1 11.2C3.9 13.1 2 15.2 2.6 16.4c.8 1.6 5.7 1 10.8-1.4s8.8-5.7 8-7.4c-.6-1.2-3.4-1.1-6.9 0",
            icon_spin: 0.0,
            ring: steady_ring(BodyKind::Singularity.row().unit_radius),
            friction: USUAL_FRICTION,
            pulls: false,
            kind: ToolKind::Drops(BodyKind::Singularity),
        },
        /// Drops a bubble, which keeps particles out.
        Repulsor = "repulsor" => ToolRow {
            label: Label::Repulsor,
            hint: Label::RepulsorHint,
            icon: "M3.5 12a8.5 8.5 0 1 0 17 0a8.5 8.5 0 1 0-17 0M7 11.5A5 5 0 0 1 11.5 7",
            icon_spin: 0.0,
            ring: steady_ring(BodyKind::Repulsor.row().unit_radius),
            friction: USUAL_FRICTION,
            pulls: false,
            kind: ToolKind::Drops(BodyKind::Repulsor),
        },
    }
}

impl Tool {
    pub(crate) const fn changes_the_count(self) -> bool {
        match self.row().kind {
            ToolKind::Emitter | ToolKind::Sink => true,
            ToolKind::Force | ToolKind::Brake | ToolKind::Drops(_) => false,
        }
    }

    pub(crate) const fn brakes(self) -> bool {
        match self.row().kind {
            ToolKind::Brake => true,
            ToolKind::Force | ToolKind::Emitter | ToolKind::Sink | ToolKind::Drops(_) => false,
        }
    }

    pub(crate) const fn follows_the_force_slider(self) -> bool {
        match self.row().kind {
            ToolKind::Force => true,
            ToolKind::Brake | ToolKind::Emitter | ToolKind::Sink | ToolKind::Drops(_) => false,
        }
    }

    /// How the tool moves an effect's particles: outward, and clockwise.
    pub(crate) const fn ripple(self) -> (f32, f32) {
        match self {
            Self::Attract => (-0.8, 0.0),
            Self::Repel => (1.0, 0.0),
            Self::Vortex => (0.0, 1.0),
            _ => (0.0, 0.0),
        }
    }

    pub(crate) const fn drops(self) -> Option<BodyKind> {
        match self.row().kind {
            ToolKind::Drops(body) => Some(body),
            ToolKind::Force | ToolKind::Brake | ToolKind::Emitter | ToolKind::Sink => None,
        }
    }

    /// The field component receives no presses, so it accepts only these tools.
    pub(crate) const fn acts_on_hover(self) -> bool {
        !self.changes_the_count() && self.drops().is_none()
    }

    /// The key that selects the tool. It is the same whichever tools are offered.
    pub(crate) const fn digit(self) -> usize {
        self as usize + 1
    }
}

/// How much control the visitor has over the tool.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ToolAccess {
    /// They cannot use the active tool, and have no other to pick.
    None,
    /// They can use the active tool, but have no other to pick.
    Fixed,
    #[default]
    Choice,
}

/// The tools offered to the visitor, in order. It may be empty, and the default has every tool.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Toolbox {
    /// Only the first `count` are in use.
    tools: [Tool; Tool::ALL.len()],
    count: usize,
}

impl Default for Toolbox {
    fn default() -> Self {
        Self { tools: std::array::from_fn(|nth| Tool::ALL[nth]), count: Tool::ALL.len() }
    }
}

impl Toolbox {
    /// Skips repeats.
    pub fn of(tools: impl IntoIterator<Item = Tool>) -> Self {
        let mut toolbox = Self { count: 0, ..Self::default() };
        for tool in tools {
            if !toolbox.contains(&tool) {
                toolbox.tools[toolbox.count] = tool;
                toolbox.count += 1;
            }
        }
        toolbox
    }

    pub fn index_of(&self, tool: Tool) -> Option<usize> {
        self.iter().position(|&own| own == tool)
    }
}

impl Deref for Toolbox {
    type Target = [Tool];

    fn deref(&self) -> &[Tool] {
        &self.tools[..self.count]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_force_tool_has_the_friction_of_the_original_design() {
        let tools = [Tool::Attract, Tool::Repel, Tool::Vortex, Tool::Spawn];
        assert_eq!(tools.map(|tool| tool.row().friction), [0.98, 0.97, 0.985, 0.98]);
    }

    #[test]
    fn help_gives_the_digit_of_every_tool() {
        assert!(Label::HelpDigits.english().starts_with(&format!("1 – {}:", Tool::ALL.len())));
    }
}
