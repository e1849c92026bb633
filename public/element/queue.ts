/** Spreads the mounting of many elements over several tasks, so that the page stays responsive. */

const TASK_BUDGET_MILLISECONDS = 20;

/** Resolves when the turn of the last element in the queue is over. */
let queueEnd: Promise<unknown> = Promise.resolve();
/** When this task's first mount began, and a promise that resolves in the next task. */
let batch: { began: number; over: Promise<void> } | undefined;

/**
 * Resolves after the earlier elements' turns, and in a later task if this one has used its budget. The caller's turn
 * ends when `ready` settles or the task ends.
 */
export function waitForTurnToMount(ready: Promise<void>): Promise<void> {
  const turn = queueEnd.then(async () => {
    if (batch && performance.now() - batch.began > TASK_BUDGET_MILLISECONDS) await batch.over;
    batch ??= { began: performance.now(), over: nextTask().then(() => (batch = undefined)) };
  });
  queueEnd = turn.then(() => Promise.race([Promise.allSettled([ready]), batch?.over]));
  return turn;
}

/** Avoids timers, which a hidden tab runs only once a second. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  }).finally(() => port1.close());
}
