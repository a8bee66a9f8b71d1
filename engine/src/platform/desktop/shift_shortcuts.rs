//! Keeps Shift from raising Windows' accessibility dialogs during play.
//!
//! Five taps of Shift offer Sticky Keys, and the right Shift held for eight seconds offers Filter
//! Keys. Both shortcuts are off while the window has the focus. A feature that is turned on is left
//! alone, since its user needs the shortcut. Nothing is written to the user's profile, so even if
//! the game is killed, the shortcuts are back at the next login.

use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};
use windows_sys::Win32::UI::Accessibility::{
    FILTERKEYS, SKF_HOTKEYACTIVE, SKF_STICKYKEYSON, STICKYKEYS,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    SPI_GETFILTERKEYS, SPI_GETSTICKYKEYS, SPI_SETFILTERKEYS, SPI_SETSTICKYKEYS,
    SystemParametersInfoW,
};

/// These two flags have the same values for Filter Keys.
const FEATURE_IS_ON: u32 = SKF_STICKYKEYSON;
const SHORTCUT_IS_ON: u32 = SKF_HOTKEYACTIVE;

/// `STICKYKEYS` or `FILTERKEYS`, both of which start with their size and their flags.
#[repr(C)]
#[derive(Default)]
struct Settings {
    bytes: u32,
    flags: u32,
    /// Only Filter Keys has these.
    timings: [u32; 4],
}

const _: () = assert!(size_of::<Settings>() == size_of::<FILTERKEYS>());

struct Feature {
    get_action: u32,
    set_action: u32,
    settings_bytes: u32,
    /// Whether we have turned its shortcut off.
    is_suspended: AtomicBool,
}

static FEATURES: [Feature; 2] = [
    Feature {
        get_action: SPI_GETSTICKYKEYS,
        set_action: SPI_SETSTICKYKEYS,
        settings_bytes: size_of::<STICKYKEYS>() as u32,
        is_suspended: AtomicBool::new(false),
    },
    Feature {
        get_action: SPI_GETFILTERKEYS,
        set_action: SPI_SETFILTERKEYS,
        settings_bytes: size_of::<FILTERKEYS>() as u32,
        is_suspended: AtomicBool::new(false),
    },
];

impl Feature {
    fn suspend_shortcut(&self) {
        let Some(mut settings) = self.read() else {
            return;
        };
        if settings.flags & FEATURE_IS_ON != 0 || settings.flags & SHORTCUT_IS_ON == 0 {
            return;
        }
        settings.flags &= !SHORTCUT_IS_ON;
        if self.call(self.set_action, &mut settings) {
            self.is_suspended.store(true, Ordering::Relaxed);
        }
    }

    fn restore_shortcut(&self) {
        if self.is_suspended.swap(false, Ordering::Relaxed)
            && let Some(mut settings) = self.read()
        {
            settings.flags |= SHORTCUT_IS_ON;
            self.call(self.set_action, &mut settings);
        }
    }

    fn read(&self) -> Option<Settings> {
        let mut settings = Settings {
            bytes: self.settings_bytes,
            ..Settings::default()
        };
        if !self.call(self.get_action, &mut settings) {
            return None;
        }
        Some(settings)
    }

    /// Whether it worked.
    fn call(&self, action: u32, settings: &mut Settings) -> bool {
        const LEAVE_PROFILE_ALONE: u32 = 0;
        let pointer = std::ptr::from_mut(settings).cast();
        // SAFETY: the settings are laid out as the struct that this action takes, and are no shorter.
        let status = unsafe {
            SystemParametersInfoW(action, self.settings_bytes, pointer, LEAVE_PROFILE_ALONE)
        };
        status != 0
    }
}

/// Dropping it restores the shortcuts.
pub(super) struct ShiftShortcuts;

impl ShiftShortcuts {
    pub fn set_focused(&mut self, is_focused: bool) {
        if !is_focused {
            restore_all();
            return;
        }
        if cfg!(panic = "abort") {
            restore_on_panic();
        }
        for feature in &FEATURES {
            feature.suspend_shortcut();
        }
    }
}

impl Drop for ShiftShortcuts {
    fn drop(&mut self) {
        restore_all();
    }
}

fn restore_all() {
    for feature in &FEATURES {
        feature.restore_shortcut();
    }
}

/// A panic that aborts drops nothing, but it does call its hook.
fn restore_on_panic() {
    static HOOKED: Once = Once::new();
    HOOKED.call_once(|| {
        let earlier_hook = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore_all();
            earlier_hook(panic);
        }));
    });
}
