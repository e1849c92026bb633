/** The types that describe a custom element's props to Svelte. */

import type { HTMLAttributes } from "svelte/elements";

import type { OwnEvents, Settable } from "./types.js";

type Listeners<Events> = { [Name in OwnEvents<Events> as `on${Name}`]?: (event: Events[Name]) => void };

export type SvelteProps<Element extends EventTarget, Options, Events> = Omit<
  HTMLAttributes<Element>,
  keyof Listeners<Events>
> &
  Settable<Options> &
  Listeners<Events>;
