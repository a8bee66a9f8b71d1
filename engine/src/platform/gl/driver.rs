//! Reaches OpenGL 3.3 through the addresses that the desktop's driver gives.
//!
//! The crate `gl` does that too, but generates a thousand functions from XML on every cold build.

use std::sync::atomic::{AtomicPtr, Ordering};

/// The lines that fit the shaders to desktop GL. Nothing has perspective, and saying so spares a
/// software renderer a division for each pixel.
pub const SHADER_DIALECT: &str = "#version 330 core\n#define TIERCE_LINEAR noperspective\n";

/// Defines each function as a call through an address that `load` has asked of the driver.
macro_rules! functions {
    ($($(#[$attribute:meta])* fn $name:ident($($argument:ident: $type:ty),*) $(-> $result:ty)?;)*) => {
        use std::sync::atomic::{AtomicPtr, Ordering};

        struct Addresses {
            $($name: AtomicPtr<()>,)*
        }

        static ADDRESSES: Addresses = Addresses {
            $($name: AtomicPtr::new(std::ptr::null_mut()),)*
        };

        /// Call it for each new context, since the addresses may differ. An error is the name of a
        /// function that the driver lacks.
        pub fn load(address_of: &dyn Fn(&str) -> *const ()) -> Result<(), &'static str> {
            $(super::driver::load_one(&ADDRESSES.$name, concat!("gl", stringify!($name)), address_of)?;)*
            Ok(())
        }

        $(
            /// # Safety
            /// A context for which [`load`] succeeded must be current, and the arguments must be
            /// as the specification requires.
            #[inline]
            $(#[$attribute])*
            pub unsafe fn $name($($argument: $type),*) $(-> $result)? {
                type Function = unsafe extern "system" fn($($type),*) $(-> $result)?;
                let address = ADDRESSES.$name.load(Ordering::Relaxed);
                // SAFETY: the driver gave this address for the function of this name and type.
                unsafe { std::mem::transmute::<*mut (), Function>(address)($($argument),*) }
            }
        )*
    };
}
pub(super) use functions;

pub(super) fn load_one(
    slot: &AtomicPtr<()>,
    name: &'static str,
    address_of: &dyn Fn(&str) -> *const (),
) -> Result<(), &'static str> {
    let address = address_of(name);
    if address.is_null() {
        return Err(name);
    }
    slot.store(address.cast_mut(), Ordering::Relaxed);
    Ok(())
}
