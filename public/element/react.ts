/** The types that describe either custom element's props to React. */

import type { DetailedHTMLProps, HTMLAttributes } from "react";

import type { OwnEvents, Settable } from "./types.js";

/** The event props. React names one after the event's exact name, as in `onpausechange`. */
type Listeners<Events> = { [Name in OwnEvents<Events> as `on${Name}`]?: (event: Events[Name]) => void };

export type ReactProps<Element, Options, Events> = DetailedHTMLProps<HTMLAttributes<Element>, Element> &
  Settable<Options> &
  Listeners<Events>;
