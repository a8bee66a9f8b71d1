use super::pulse::Pulse;
use super::runaway::{Cause, Runaway};
use super::watch::{Limits, PATIENCE, guarded, guarded_within};
use std::thread;
use std::time::Duration;
use tierce_pacing::{Error, ErrorKind, Result};

/// Beats three times, sends a message, and then does something that it does not come back from.
fn run_away(patience: Duration, how: fn()) -> Cause {
    let limits = Limits {
        patience,
        memory_bytes: 32 << 20,
    };
    let work = move |pulse: &Pulse, send: &mut dyn FnMut(u8)| {
        for _ in 0..3 {
            pulse.beat();
        }
        send(7);
        how();
        Ok(())
    };
    let mut messages = Vec::new();
    let result = guarded_within(limits, work, |message| messages.push(message));
    let Runaway { cause, beats } = result.unwrap().unwrap_err();
    assert_eq!(beats, 3);
    assert_eq!(messages, [7]);
    cause
}

#[test]
fn messages_of_any_size_come_in_order_before_the_result() {
    let sent = vec![vec![], vec![1_u8; 300_000], vec![2]];
    let to_send = sent.clone();
    let work = move |_: &Pulse, send: &mut dyn FnMut(Vec<u8>)| {
        to_send.into_iter().for_each(send);
        Ok(42)
    };
    let mut received = Vec::new();
    let result = guarded(PATIENCE, work, |message| received.push(message));
    assert_eq!(result, Ok(Ok(42)));
    assert_eq!(received, sent);
}

#[test]
fn an_error_keeps_its_kind_and_its_cause() {
    let error = || Error::new(ErrorKind::State, "no");
    let result = guarded(PATIENCE, move |_, _| Err::<(), _>(error()), |()| {});
    assert_eq!(result, Err(error()));
}

#[test]
fn a_panic_is_an_error() {
    let result = guarded(PATIENCE, |_, _| -> Result<()> { panic!("oh") }, |()| {});
    assert!(result.unwrap_err().cause().ends_with(": oh"));
}

#[test]
fn work_whose_pulse_stops_is_given_up() {
    let cause = run_away(Duration::from_millis(300), || {
        loop {
            thread::park();
        }
    });
    assert_eq!(cause, Cause::Silence);
}

#[test]
fn many_threads_can_guard_at_once_while_others_start_and_end() {
    thread::scope(|scope| {
        for number in 0..4 {
            scope.spawn(move || {
                for _ in 0..25 {
                    let other = thread::spawn(|| {});
                    let result = guarded(PATIENCE, move |_, _| Ok(number), |()| {});
                    assert_eq!(result, Ok(Ok(number)));
                    other.join().unwrap();
                }
            });
        }
    });
}

#[cfg(unix)]
mod in_a_child {
    use super::*;
    use std::hint::black_box;

    fn death_by(how: fn()) -> String {
        match run_away(10 * PATIENCE, how) {
            Cause::Death(words) => words,
            other => panic!("{other:?}"),
        }
    }

    #[test]
    fn a_loop_that_allocates_is_stopped() {
        let cause = run_away(10 * PATIENCE, || {
            loop {
                black_box(vec![1_u8; 1 << 20].leak());
            }
        });
        assert_eq!(cause, Cause::Memory);
    }

    #[test]
    fn memory_counts_even_if_it_is_freed_at_once() {
        let cause = run_away(10 * PATIENCE, || drop(black_box(vec![1_u8; 40 << 20])));
        assert_eq!(cause, Cause::Memory);
    }

    #[test]
    fn each_kind_of_death_is_named() {
        fn recurse() {
            if black_box(true) {
                recurse();
            }
            black_box(());
        }
        assert!(death_by(recurse).contains("overflows the stack"));
        assert!(death_by(|| std::process::abort()).contains("aborts"));
        assert!(death_by(|| std::process::exit(0)).contains("exit"));
    }

    #[test]
    fn a_child_that_is_given_up_leaves_not_even_a_zombie() {
        let work = |pulse: &Pulse, send: &mut dyn FnMut(u32)| -> Result<()> {
            send(std::process::id());
            pulse.beat();
            loop {
                thread::park();
            }
        };
        let mut child = 0;
        let result = guarded(Duration::from_millis(300), work, |pid| child = pid);
        assert!(result.unwrap().is_err());
        // SAFETY: signal 0 only asks whether the process is there.
        assert_eq!(unsafe { libc::kill(child as libc::pid_t, 0) }, -1);
    }
}
