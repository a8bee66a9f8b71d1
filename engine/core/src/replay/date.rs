//! A replay's date, which is kept as seconds since 1970 in UTC.

use crate::host::calendar_time;
use std::time::{Duration, SystemTime};

/// The first second of the year 10000, from which on `humantime` refuses to print.
const END_OF_DATES: u64 = 253_402_300_800;

/// A clock that is set to before 1970 gives 0.
pub(super) fn now() -> i64 {
    calendar_time().as_secs() as i64
}

/// As `2026-12-25 19:08`. The number may be a stranger's.
pub(super) fn to_text(date: i64) -> String {
    let Ok(seconds @ ..END_OF_DATES) = u64::try_from(date) else {
        return "unknown".into();
    };
    let time = SystemTime::UNIX_EPOCH + Duration::from_secs(seconds);
    let mut text = humantime::format_rfc3339_seconds(time).to_string();
    text.truncate("2026-12-25T19:08".len());
    text.replace('T', " ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_number_gives_a_date_or_says_that_it_is_unknown() {
        assert_eq!(to_text(0), "1970-01-01 00:00");
        assert_eq!(to_text(1_798_225_739), "2026-12-25 19:08");
        assert_eq!(to_text(253_402_300_799), "9999-12-31 23:59");
        for date in [-1, 253_402_300_800, i64::MIN, i64::MAX] {
            assert_eq!(to_text(date), "unknown");
        }
    }
}
