//! What stands in for `console` outside Windows, where a program simply inherits its streams.

pub(crate) fn attach_to_terminal() {}

pub(crate) fn errors_go_unseen() -> bool {
    false
}
