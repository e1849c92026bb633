// Made from the tables in src by `UPDATE_EXPECT=1 cargo test`.

export const TOOLS = ["attract", "repel", "vortex", "freeze", "spawn", "erase", "singularity", "repulsor"] as const;
export type Tool = (typeof TOOLS)[number];

export const THEMES = ["aurora", "ember", "orchid", "abyss", "firefly", "silver", "paper"] as const;
export type Theme = (typeof THEMES)[number];

export const BODY_KINDS = ["singularity", "repulsor"] as const;
export type BodyKind = (typeof BODY_KINDS)[number];

export const METHODS = ["play", "pause", "step", "setBrush", "burst", "addBody", "updateBody", "removeBody", "stats", "positions", "toBlob"] as const;
export type Method = (typeof METHODS)[number];

export const EVENTS = ["ready", "error", "shapeformed", "settled", "pausechange", "toolchange", "themechange", "forcechange", "mutechange", "bodychange"] as const;
export type EventName = (typeof EVENTS)[number];

export interface Options {
  /** The most particles that the sandbox may hold, up to 1,000,000. Memory use grows in proportion. Default: 3,000. */
  maxParticles: number;
  /** A preset or a saved scene to start from. The other options override its settings. Changing it restarts the particles. Default: none. */
  scene: string | null;
  /** A scene to start from if there is no `scene` and nothing saved by `remember`. A change takes effect at the next reset. Default: none. */
  defaultScene: string | null;
  /** The tools that the visitor can choose from, in order. Default: all. */
  tools: string | null;
  /** The themes that the visitor can choose from, in order. Your custom theme is always offered. Default: all. */
  themes: string | null;
  /** Whether to stop the visitor from editing the black holes and bubbles, changing the word or picture, and loading scenes. Your own calls still work. Default: off. */
  locked: boolean;
  /** Whether sound is muted. At the start, the visitor's stored choice overrides this. Default: off. */
  muted: boolean;
  /** Whether the sandbox takes the keyboard focus when it mounts. Default: off. */
  autofocus: boolean;
  /** Whether a finger on the particles scrolls the page or uses the tool. Default: it scrolls. */
  touch: "scroll" | "draw";
  /** A name under which to save the visitor's black holes, bubbles, word and particle count in `localStorage` for their next visit. Default: nothing is saved. */
  remember: string | null;
  /** The URL of a standalone sandbox page, which links from the Copy link button will open. Default: none, which hides that button. */
  shareUrl: string | null;
  /** The number of particles: up to 1,000,000 in a field, and up to the particle limit in a sandbox. Changing it restarts them. Default: 1,500, or what suits a small size, a shape or a slow device. */
  particles: number | null;
  /** The colour theme. Default: Aurora. */
  theme: "aurora" | "ember" | "orchid" | "abyss" | "firefly" | "silver" | "paper";
  /** One to six CSS colours, separated by commas, which make a custom theme. Those that use `var()` or `light-dark()` follow the page. Default: the theme's colours. */
  colors: string | null;
  /** The CSS colour behind the particles. With `transparent` it is not painted, and only says what is behind. Default: the theme's background, or the page's in a transparent field. */
  background: string | null;
  /** How fast time passes, from 0.05 to 2 times the normal rate. Default: 1. */
  speed: number;
  /** The size of the particles, from 0.5 to 3 times the normal size. Default: 1. */
  particleSize: number;
  /** Whether to draw lines between the particles near the pointer. Default: on. */
  links: boolean;
  /** Text for the particles to form: up to 80 characters, on one or more lines. Default: none. */
  shapeText: string | null;
  /** The URL of a picture for the particles to form, in place of any text. Default: none. */
  shapeImage: string | null;
  /** A CSS selector for an element of the page, which the particles form where it stands, in place of any picture or text. Default: none. */
  shapeFrom: string | null;
  /** Whether the particles ride a liquid that every moving cursor stirs. A dense field that starts so is marbled. Default: off. */
  fluid: boolean;
  /** A CSS selector for the elements of the page that the particles flow around. Default: none. */
  avoid: string | null;
  /** Whether the particles are paused. Default: off. */
  paused: boolean;
  /** Whether the page shows through, in place of a painted background. Default: on in a field, and off in a sandbox. */
  transparent: boolean;
  /** Whether a faint automatic cursor plays while nobody else does. Default: off. */
  autopilot: boolean;
  /** Which controls to show over the particles: all (in a sandbox only), a pause button, or none. Default: a pause button in a field, and all in a sandbox. */
  hud: "full" | "minimal" | "none";
  /** How the particles are painted: as canvas paths, or as pixels. Default: automatic. */
  renderer: "auto" | "paths" | "pixels";
  /** The highest frame rate, in frames per second, from 1. Below 20, time slows down as well. Default: the display's rate, or as low as 20 for a backdrop that drifts slowly. */
  maxFps: number | null;
  /** The tool that the pointer applies to the particles. A field or an effect accepts only the tools that act on hover. Default: Attract, or Repel in an effect. */
  tool: "attract" | "repel" | "vortex" | "freeze" | "spawn" | "erase" | "singularity" | "repulsor";
  /** The strength of the tools that pull, push and spin, from 0.1 to 3. Default: 1. */
  force: number;
  /** The random seed. Within one build, the same seed, size and input give the same particles. Default: random. */
  seed: number | null;
  /** A steady drift of the particles, rightwards and then downwards, in CSS pixels per second. Each is from -300 to 300. An effect's dust takes only its direction. Default: none. */
  wind: string | null;
  /** Which input the particles respond to: all (in a sandbox only), a hovering pointer, or none. Default: all in a sandbox, and otherwise a hovering pointer. */
  input: "full" | "hover" | "none";
}

export const ATTRIBUTES = {
  "max-particles": { property: "maxParticles", default: 3000, kind: "integer", range: [1, 1000000] },
  "scene": { property: "scene", default: null, kind: "text" },
  "default-scene": { property: "defaultScene", default: null, kind: "text" },
  "tools": { property: "tools", default: null, kind: "text" },
  "themes": { property: "themes", default: null, kind: "text" },
  "locked": { property: "locked", default: false, kind: "flag", words: { "": true, "true": true, "1": true, "yes": true, "on": true, "false": false, "0": false, "no": false, "off": false, "locked": true } },
  "muted": { property: "muted", default: false, kind: "flag", words: { "": true, "true": true, "1": true, "yes": true, "on": true, "false": false, "0": false, "no": false, "off": false, "muted": true } },
  "autofocus": { property: "autofocus", default: false, kind: "flag", words: { "": true, "true": true, "1": true, "yes": true, "on": true, "false": false, "0": false, "no": false, "off": false, "autofocus": true } },
  "touch": { property: "touch", default: "scroll", kind: "name", words: { "scroll": "scroll", "draw": "draw" } },
  "remember": { property: "remember", default: null, kind: "text" },
  "share-url": { property: "shareUrl", default: null, kind: "text" },
  "particles": { property: "particles", default: null, kind: "integer", range: [0, 10000000000000000] },
  "theme": { property: "theme", default: "aurora", kind: "name", words: { "aurora": "aurora", "ember": "ember", "orchid": "orchid", "abyss": "abyss", "firefly": "firefly", "silver": "silver", "paper": "paper" } },
  "colors": { property: "colors", default: null, kind: "text" },
  "background": { property: "background", default: null, kind: "text" },
  "speed": { property: "speed", default: 1, kind: "number", range: [0.05, 2] },
  "particle-size": { property: "particleSize", default: 1, kind: "number", range: [0.5, 3] },
  "links": { property: "links", default: true, kind: "flag", words: { "": true, "true": true, "1": true, "yes": true, "on": true, "false": false, "0": false, "no": false, "off": false, "links": true } },
  "shape-text": { property: "shapeText", default: null, kind: "text" },
  "shape-image": { property: "shapeImage", default: null, kind: "text" },
  "shape-from": { property: "shapeFrom", default: null, kind: "text" },
  "fluid": { property: "fluid", default: false, kind: "flag", words: { "": true, "true": true, "1": true, "yes": true, "on": true, "false": false, "0": false, "no": false, "off": false, "fluid": true } },
  "avoid": { property: "avoid", default: null, kind: "text" },
  "paused": { property: "paused", default: false, kind: "flag", words: { "": true, "true": true, "1": true, "yes": true, "on": true, "false": false, "0": false, "no": false, "off": false, "paused": true } },
  "transparent": { property: "transparent", default: false, kind: "flag", words: { "": true, "true": true, "1": true, "yes": true, "on": true, "false": false, "0": false, "no": false, "off": false, "transparent": true } },
  "autopilot": { property: "autopilot", default: false, kind: "flag", words: { "": true, "true": true, "1": true, "yes": true, "on": true, "false": false, "0": false, "no": false, "off": false, "autopilot": true } },
  "hud": { property: "hud", default: "full", kind: "name", words: { "full": "full", "minimal": "minimal", "none": "none" } },
  "renderer": { property: "renderer", default: "auto", kind: "name", words: { "auto": "auto", "paths": "paths", "pixels": "pixels" } },
  "max-fps": { property: "maxFps", default: null, kind: "number", range: [1, 1000] },
  "tool": { property: "tool", default: "attract", kind: "name", words: { "attract": "attract", "repel": "repel", "vortex": "vortex", "freeze": "freeze", "spawn": "spawn", "erase": "erase", "singularity": "singularity", "repulsor": "repulsor" } },
  "force": { property: "force", default: 1, kind: "number", range: [0.1, 3] },
  "seed": { property: "seed", default: null, kind: "integer", range: [-9007199254740991, 9007199254740991] },
  "wind": { property: "wind", default: null, kind: "text" },
  "input": { property: "input", default: "full", kind: "name", words: { "full": "full", "hover": "hover", "none": "none" } },
} as const;

export interface FieldOptions {
  /** The number of particles: up to 1,000,000 in a field, and up to the particle limit in a sandbox. Changing it restarts them. Default: 1,500, or what suits a small size, a shape or a slow device. */
  particles: number | null;
  /** The colour theme. Default: Aurora. */
  theme: "aurora" | "ember" | "orchid" | "abyss" | "firefly" | "silver" | "paper";
  /** One to six CSS colours, separated by commas, which make a custom theme. Those that use `var()` or `light-dark()` follow the page. Default: the theme's colours. */
  colors: string | null;
  /** The CSS colour behind the particles. With `transparent` it is not painted, and only says what is behind. Default: the theme's background, or the page's in a transparent field. */
  background: string | null;
  /** How fast time passes, from 0.05 to 2 times the normal rate. Default: 1. */
  speed: number;
  /** The size of the particles, from 0.5 to 3 times the normal size. Default: 1. */
  particleSize: number;
  /** Whether to draw lines between the particles near the pointer. Default: on. */
  links: boolean;
  /** Text for the particles to form: up to 80 characters, on one or more lines. Default: none. */
  shapeText: string | null;
  /** The URL of a picture for the particles to form, in place of any text. Default: none. */
  shapeImage: string | null;
  /** A CSS selector for an element of the page, which the particles form where it stands, in place of any picture or text. Default: none. */
  shapeFrom: string | null;
  /** Whether the particles ride a liquid that every moving cursor stirs. A dense field that starts so is marbled. Default: off. */
  fluid: boolean;
  /** A CSS selector for the elements of the page that the particles flow around. Default: none. */
  avoid: string | null;
  /** Whether the particles are paused. Default: off. */
  paused: boolean;
  /** Whether the page shows through, in place of a painted background. Default: on in a field, and off in a sandbox. */
  transparent: boolean;
  /** Whether a faint automatic cursor plays while nobody else does. Default: off. */
  autopilot: boolean;
  /** Which controls to show over the particles: all (in a sandbox only), a pause button, or none. Default: a pause button in a field, and all in a sandbox. */
  hud: "minimal" | "none";
  /** How the particles are painted: as canvas paths, or as pixels. Default: automatic. */
  renderer: "auto" | "paths" | "pixels";
  /** The highest frame rate, in frames per second, from 1. Below 20, time slows down as well. Default: the display's rate, or as low as 20 for a backdrop that drifts slowly. */
  maxFps: number | null;
  /** The tool that the pointer applies to the particles. A field or an effect accepts only the tools that act on hover. Default: Attract, or Repel in an effect. */
  tool: "attract" | "repel" | "vortex" | "freeze";
  /** The strength of the tools that pull, push and spin, from 0.1 to 3. Default: 1. */
  force: number;
  /** The random seed. Within one build, the same seed, size and input give the same particles. Default: random. */
  seed: number | null;
  /** A steady drift of the particles, rightwards and then downwards, in CSS pixels per second. Each is from -300 to 300. An effect's dust takes only its direction. Default: none. */
  wind: string | null;
  /** Which input the particles respond to: all (in a sandbox only), a hovering pointer, or none. Default: all in a sandbox, and otherwise a hovering pointer. */
  input: "hover" | "none";
}

export const FIELD_ATTRIBUTES = {
  "particles": { property: "particles", default: null, kind: "integer", range: [0, 1000000] },
  "theme": { property: "theme", default: "aurora", kind: "name", words: { "aurora": "aurora", "ember": "ember", "orchid": "orchid", "abyss": "abyss", "firefly": "firefly", "silver": "silver", "paper": "paper" } },
  "colors": { property: "colors", default: null, kind: "text" },
  "background": { property: "background", default: null, kind: "text" },
  "speed": { property: "speed", default: 1, kind: "number", range: [0.05, 2] },
  "particle-size": { property: "particleSize", default: 1, kind: "number", range: [0.5, 3] },
  "links": { property: "links", default: true, kind: "flag", words: { "": true, "true": true, "1": true, "yes": true, "on": true, "false": false, "0": false, "no": false, "off": false, "links": true } },
  "shape-text": { property: "shapeText", default: null, kind: "text" },
  "shape-image": { property: "shapeImage", default: null, kind: "text" },
  "shape-from": { property: "shapeFrom", default: null, kind: "text" },
  "fluid": { property: "fluid", default: false, kind: "flag", words: { "": true, "true": true, "1": true, "yes": true, "on": true, "false": false, "0": false, "no": false, "off": false, "fluid": true } },
  "avoid": { property: "avoid", default: null, kind: "text" },
  "paused": { property: "paused", default: false, kind: "flag", words: { "": true, "true": true, "1": true, "yes": true, "on": true, "false": false, "0": false, "no": false, "off": false, "paused": true } },
  "transparent": { property: "transparent", default: true, kind: "flag", words: { "": true, "true": true, "1": true, "yes": true, "on": true, "false": false, "0": false, "no": false, "off": false, "transparent": true } },
  "autopilot": { property: "autopilot", default: false, kind: "flag", words: { "": true, "true": true, "1": true, "yes": true, "on": true, "false": false, "0": false, "no": false, "off": false, "autopilot": true } },
  "hud": { property: "hud", default: "minimal", kind: "name", words: { "minimal": "minimal", "none": "none" } },
  "renderer": { property: "renderer", default: "auto", kind: "name", words: { "auto": "auto", "paths": "paths", "pixels": "pixels" } },
  "max-fps": { property: "maxFps", default: null, kind: "number", range: [1, 1000] },
  "tool": { property: "tool", default: "attract", kind: "name", words: { "attract": "attract", "repel": "repel", "vortex": "vortex", "freeze": "freeze" } },
  "force": { property: "force", default: 1, kind: "number", range: [0.1, 3] },
  "seed": { property: "seed", default: null, kind: "integer", range: [-9007199254740991, 9007199254740991] },
  "wind": { property: "wind", default: null, kind: "text" },
  "input": { property: "input", default: "hover", kind: "name", words: { "hover": "hover", "none": "none" } },
} as const;

export interface EffectOptions {
  /** Whether the content assembles when it first comes into view. Default: it does not. */
  enter: "none" | "visible";
  /** Turned off, the content dissolves, and then keeps its space but cannot be seen, focused or read out. Turned on, it assembles. Default: on. */
  shown: boolean;
  /** Whether the part of the content that changes flows into its new form. Default: off. */
  morph: boolean;
  /** How long one assembling, dissolving, morph or burst takes, in milliseconds, up to 20,000. Default: 900. */
  duration: number;
  /** How far the pointer reaches, from 4 to 400 CSS pixels. Default: in proportion to the content. */
  radius: number | null;
  /** The tool that the pointer applies to the particles. A field or an effect accepts only the tools that act on hover. Default: Attract, or Repel in an effect. */
  tool: "attract" | "repel" | "vortex" | "freeze";
  /** The strength of the tools that pull, push and spin, from 0.1 to 3. Default: 1. */
  force: number;
  /** The random seed. Within one build, the same seed, size and input give the same particles. Default: random. */
  seed: number | null;
  /** A steady drift of the particles, rightwards and then downwards, in CSS pixels per second. Each is from -300 to 300. An effect's dust takes only its direction. Default: none. */
  wind: string | null;
  /** Which input the particles respond to: all (in a sandbox only), a hovering pointer, or none. Default: all in a sandbox, and otherwise a hovering pointer. */
  input: "hover" | "none";
}

export const EFFECT_ATTRIBUTES = {
  "enter": { property: "enter", default: "none", kind: "name", words: { "none": "none", "visible": "visible" } },
  "shown": { property: "shown", default: true, kind: "flag", words: { "": true, "true": true, "1": true, "yes": true, "on": true, "false": false, "0": false, "no": false, "off": false, "shown": true } },
  "morph": { property: "morph", default: false, kind: "flag", words: { "": true, "true": true, "1": true, "yes": true, "on": true, "false": false, "0": false, "no": false, "off": false, "morph": true } },
  "duration": { property: "duration", default: 900, kind: "number", range: [0, 20000] },
  "radius": { property: "radius", default: null, kind: "integer", range: [4, 400] },
  "tool": { property: "tool", default: "repel", kind: "name", words: { "attract": "attract", "repel": "repel", "vortex": "vortex", "freeze": "freeze" } },
  "force": { property: "force", default: 1, kind: "number", range: [0.1, 3] },
  "seed": { property: "seed", default: null, kind: "integer", range: [-9007199254740991, 9007199254740991] },
  "wind": { property: "wind", default: null, kind: "text" },
  "input": { property: "input", default: "hover", kind: "name", words: { "hover": "hover", "none": "none" } },
} as const;
