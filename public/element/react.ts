import type { DetailedHTMLProps, HTMLAttributes } from "react";

import type { OwnEvents, Settable } from "./types.js";

/** React listens for a custom element's event by its own name: `onpausechange`. */
type Listeners<Events> = { [Name in OwnEvents<Events> as `on${Name}`]?: (event: Events[Name]) => void };

export type ReactProps<Element, Options, Events> = DetailedHTMLProps<HTMLAttributes<Element>, Element> &
  Settable<Options> &
  Listeners<Events>;
