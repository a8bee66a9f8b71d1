//! Systems on which the standard library's sleep is the best that we know.

use std::time::Duration;

/// On Windows 10 1803 and later the standard library sleeps on a high-resolution waitable timer,
/// which the 15.6 ms system tick does not limit, so no global setting is touched.
pub(crate) fn sleep(time: Duration) {
    std::thread::sleep(time);
}

/// Only Linux is known to repay a thread for giving way.
pub(crate) fn give_way(_turn: Duration) {}
