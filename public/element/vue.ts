/** The types that describe either custom element's props to Vue. */

import type { HTMLAttributes, PublicProps } from "vue";

import type { OwnEvents, Settable } from "./types.js";

/** The event props. Vue capitalises the event's name, as in `onPausechange`. */
type Listeners<Events> = { [Name in OwnEvents<Events> as `on${Capitalize<Name>}`]?: (event: Events[Name]) => void };

export type VueProps<Options, Events> = Omit<HTMLAttributes, keyof Listeners<Events>> &
  PublicProps &
  Settable<Options> &
  Listeners<Events>;
