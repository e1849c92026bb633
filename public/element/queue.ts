/** Many elements on a page mount a few at a time, so that it stays responsive. */

const MILLISECONDS_AT_A_TIME = 20;

let last: Promise<unknown> = Promise.resolve();
/** When this task's first mount began, and the next task. */
let batch: { began: number; over: Promise<void> } | undefined;

/**
 * Resolves once those who asked earlier are ready: at once, or in a later task if this one has mounted enough.
 * @param ready Settles when the asker's own turn is over, unless the task is over first.
 */
export function turnToMount(ready: Promise<void>): Promise<void> {
  const turn = last.then(async () => {
    if (batch && performance.now() - batch.began > MILLISECONDS_AT_A_TIME) await batch.over;
    batch ??= { began: performance.now(), over: nextTask().then(() => (batch = undefined)) };
  });
  last = turn.then(() => Promise.race([Promise.allSettled([ready]), batch?.over]));
  return turn;
}

/** Not a timer, which a hidden tab runs only once a second. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  }).finally(() => port1.close());
}
