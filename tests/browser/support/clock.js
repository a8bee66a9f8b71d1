// A simulated display for a page, so that no test depends on how fast the machine is.

/**
 * Runs in the page before its own scripts. Afterwards time passes, and animation frames come, only
 * through `simulatedClock`.
 */
export function installSimulatedClock() {
  const realDate = Date.now();
  let now = 0;
  let callbacks = [];

  performance.now = () => now;
  Date.now = () => realDate + Math.floor(now);
  window.requestAnimationFrame = (callback) => callbacks.push(callback);
  window.simulatedClock = {
    wantsFrame: () => callbacks.length > 0,

    /** Time passes with no frame. */
    skip(milliseconds) {
      now += milliseconds;
    },

    frame(milliseconds) {
      now += milliseconds;
      const due = callbacks;
      callbacks = [];
      for (const callback of due) {
        callback(now);
      }
    },
  };
}
