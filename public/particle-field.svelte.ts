/**
 * Declares `<particle-field>` and `<particle-effect>` to Svelte 5's template types. Importing this module also defines
 * the elements. `import type {}` gives the types alone.
 */

import type { SvelteProps } from "./element/svelte.js";
import type {
  EffectOptions,
  FieldOptions,
  ParticleEffectElement,
  ParticleEffectEventMap,
  ParticleFieldElement,
  ParticleFieldEventMap,
} from "./particle-field.js";

declare module "svelte/elements" {
  interface SvelteHTMLElements {
    "particle-effect": Omit<SvelteProps<ParticleEffectElement, EffectOptions, ParticleEffectEventMap>, "labels">;
    "particle-field": SvelteProps<ParticleFieldElement, FieldOptions, ParticleFieldEventMap>;
  }
}
