// A simulated display for a page, so that no test depends on how fast the machine is.

/**
 * Runs in the page before its own scripts. Afterwards time passes, and animation frames come, only
 * through `simulatedClock`.
 */
export function installSimulatedClock() {
  let startDate = Date.now();
  let now = 0;
  let callbacks = [];

  performance.now = () => now;
  Date.now = () => startDate + Math.floor(now);
  window.requestAnimationFrame = (callback) => callbacks.push(callback);
  window.simulatedClock = {
    wantsFrame: () => callbacks.length > 0,

    /** Keeps the calendar from going back, when the page before has run faster than real time. */
    startAfter(date) {
      startDate = Math.max(startDate, date + 1);
    },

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
