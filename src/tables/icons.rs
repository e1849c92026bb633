//! The icons of the HUD's buttons, as SVG path data to stroke in a 24 px box. The tools' icons are
//! in `tool`, because the cursor drawn on the canvas uses them too.

pub const PAUSE: &str = "M9 5.5v13M15 5.5v13";
pub const PLAY: &str = "M8 5.5v13l10.5-6.5z";
pub const SOUND: &str =
    "M4 9.5v5h3.5l4.5 4v-13l-4.5 4zM15.5 9.2a4 4 0 0 1 0 5.6M18.2 6.6a7.7 7.7 0 0 1 0 10.8";
pub const MUTED: &str = "M4 9.5v5h3.5l4.5 4v-13l-4.5 4zM16 9.5l5 5m0-5l-5 5";
pub const RESET: &str = "M4.5 12a7.5 7.5 0 1 0 2.4-5.5L4.5 9m0-4.5V9H9";
pub const CLEAR: &str = "M4.5 7h15M9.5 7V4.5h5V7M6.5 7l.8 12.5h9.4L17.5 7M10.3 11v5M13.7 11v5";
pub const HELP: &str = "M3.5 12a8.5 8.5 0 1 0 17 0a8.5 8.5 0 1 0-17 0M9.5 9.7a2.5 2.5 0 1 1 3.7 2.2c-.8.4-1.2.9-1.2 1.7M12 16.5v.1";
pub const MENU: &str = "M4.5 7h15M4.5 12h15M4.5 17h15";
pub const SCENES: &str =
    "M12 4l8.5 4.5L12 13L3.5 8.5zM3.5 12.3l8.5 4.5l8.5-4.5M3.5 16l8.5 4.5l8.5-4.5";
pub const CLOSE: &str = "M6.5 6.5l11 11m0-11l-11 11";
pub const MOVE: &str = "M12 3.5v17M3.5 12h17M9.5 6L12 3.5L14.5 6M9.5 18l2.5 2.5l2.5-2.5M6 9.5L3.5 12L6 14.5M18 9.5l2.5 2.5l-2.5 2.5";
pub const DONE: &str = "M5 12.5l4.5 4.5L19 7.5";
pub const UNDO: &str = "M8.5 5L4.5 9l4 4M4.5 9H14a5 5 0 0 1 0 10h-4";
pub const REDO: &str = "M15.5 5l4 4l-4 4M19.5 9H10a5 5 0 0 0 0 10h4";
pub const LINK: &str = "M10 14a3.8 3.8 0 0 0 5.4 0l3.2-3.2a3.8 3.8 0 0 0-5.4-5.4L12 6.6M14 10a3.8 3.8 0 0 0-5.4 0l-3.2 3.2a3.8 3.8 0 0 0 5.4 5.4l1.2-1.2";
pub const SAVE: &str = "M12 4v11m-4-4l4 4l4-4M5 16v3.5h14V16";
pub const OPEN: &str = "M3.5 18.5v-13h6l2 2.5h9v10.5z";
pub const PICTURE: &str = "M4 5h16v14H4zM4 16l5-5l5 5l2.5-2.5L20 17M15.5 9v.1";
pub const FLUID: &str = "M3.5 7c3-3.3 5.5 3.3 8.5 0s5.5 3.3 8.5 0M3.5 12c3-3.3 5.5 3.3 8.5 0s5.5 3.3 8.5 0M3.5 17c3-3.3 5.5 3.3 8.5 0s5.5 3.3 8.5 0";
pub const FULL_SCREEN: &str = "M4.5 9.5v-5h5M14.5 4.5h5v5M19.5 14.5v5h-5M9.5 19.5h-5v-5";
