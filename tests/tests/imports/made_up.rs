//! The checks themselves are tested here, on small crates that are made up.

use crate::modules::Crate;
use crate::{circles, layers, resolve};

/// Each line is a file: its name, a space and its text.
fn library(files: &str) -> Crate {
    let mut sources = crate::modules::Sources::new();
    for line in files.trim().lines() {
        let (name, text) = line.trim().split_once(' ').unwrap();
        sources.insert(name.into(), text.into());
    }
    Crate::parse(&sources)
}

/// The first line about each circle.
fn circles_in(files: &str) -> Vec<String> {
    let mut found = Vec::new();
    for description in circles::find(&resolve::imports(&library(files))) {
        let first_line = description.lines().next().unwrap();
        found.push(first_line.replace("a circle: ", "").replace('\\', "/"));
    }
    found
}

/// A crate in which `a.rs` imports `b.rs`, and `b.rs` ends with this text.
fn circles_if_b_has(text: &str) -> Vec<String> {
    circles_in(&format!(
        "lib.rs mod a; mod b; pub use a::A as Renamed; mod all {{ pub use crate::a::*; }}
         a.rs use crate::b::B; pub struct A;
         b.rs pub struct B; {text}"
    ))
}

#[test]
fn every_way_to_name_an_item_is_an_import() {
    for text in [
        "use crate::a::A;",
        "use super::a::{A as Other};",
        "use crate::{a::*, b::B};",
        "use crate::Renamed;",
        "use crate::all::A;",
        "use crate::all::*;",
        "use crate::a::{self}; fn f(_: a::A) {}",
        "fn f() { use crate::a::A; }",
        "fn f() -> Vec<crate::a::A> {}",
        "fn f() { super::a::A::new(); }",
        "fn f() { vec![Pair { first: crate::a::A }]; }",
        "impl crate::a::A {}",
        "mod inner { use super::super::a::A; }",
        "#[cfg(not(test))] use crate::a::A;",
        "#[cfg(any(test, unix))] use crate::a::A;",
    ] {
        assert_eq!(circles_if_b_has(text), ["a.rs -> b.rs -> a.rs"], "{text}");
    }
}

#[test]
fn tests_doc_links_and_other_crates_are_not_imports() {
    for text in [
        "#[cfg(test)] mod tests { use crate::a::A; }",
        "#[cfg(test)] mod in_a_file_of_its_own;",
        "#[cfg(all(unix, test))] use crate::a::A;",
        "impl B { #[cfg(test)] fn f(_: crate::a::A) {} }",
        "#[test] fn f() { crate::a::A; }",
        "/** See [`crate::a::A`]. */ struct C;",
        "const TEXT: &str = \"crate::a::A\";",
        "macro_rules! m { () => { $crate::a::A } }",
        "use other::a::A; use log::log;",
    ] {
        assert_eq!(circles_if_b_has(text), [""; 0], "{text}");
    }
}

#[test]
fn a_circle_is_printed_with_the_import_behind_each_step() {
    let library = library(
        "lib.rs mod a; mod b; mod c;
         a.rs pub struct A(crate::b::B);
         b.rs pub struct B(crate::c::C);
         c.rs pub struct C(super::a::A);",
    );
    let expected = "a circle: a.rs -> b.rs -> c.rs -> a.rs
    a.rs names crate::b::B, of b.rs
    b.rs names crate::c::C, of c.rs
    c.rs names super::a::A, of a.rs";
    assert_eq!(circles::find(&resolve::imports(&library)), [expected]);
}

#[test]
fn folders_can_make_a_circle_where_no_files_do() {
    let found = circles_in(
        "lib.rs mod x; mod y;
         x/mod.rs mod high; mod low; pub use low::Low;
         x/high.rs use crate::y::Middle;
         x/low.rs pub struct Low;
         y/mod.rs mod middle; pub use middle::Middle;
         y/middle.rs pub struct Middle(crate::x::Low);",
    );
    assert_eq!(found, ["x -> y -> x"]);
}

#[test]
fn a_mod_file_is_on_a_circle_only_if_it_defines_what_its_children_need() {
    let reexporting = "lib.rs mod x;
         x/mod.rs mod a; mod b; pub use {a::A, b::b};
         x/a.rs pub struct A;
         x/b.rs pub fn b(_: super::A) {}";
    assert_eq!(circles_in(reexporting), [""; 0]);

    let defining = reexporting.replace("pub use {a::A, b::b};", "pub struct A; pub use b::b;");
    assert_eq!(circles_in(&defining), ["x/b.rs -> x/mod.rs -> x/b.rs"]);
}

#[test]
fn both_sides_of_a_cfg_are_read() {
    let found = circles_in(
        r#"lib.rs mod a; #[cfg(unix)] mod os; #[cfg(windows)] #[path = "windows.rs"] mod os;
         a.rs pub struct A(crate::os::Handle);
         os.rs pub struct Handle;
         windows.rs pub struct Handle(crate::a::A);"#,
    );
    assert_eq!(found, ["a.rs -> windows.rs -> a.rs"]);
}

#[test]
fn the_command_line_may_be_reexported_but_not_used() {
    let library = library(
        "lib.rs mod app; mod cli; mod play;
         cli/mod.rs mod parse; pub use parse::Request;
         cli/parse.rs pub struct Request;
         app.rs pub use crate::cli::Request;
         play.rs use crate::app::Request;",
    );
    assert_eq!(
        layers::imports_of_the_command_line(&resolve::imports(&library)),
        ["play.rs names crate::app::Request, of the command line"]
    );
}

#[test]
fn only_back_ends_may_name_sdl_and_opengl() {
    let library = library(
        "lib.rs mod canvas; mod keys; mod platform { mod desktop; }
         platform/desktop/mod.rs use sdl2::Sdl; fn f() { gl::Flush(); }
         canvas.rs fn f() { gl::Flush(); }
         keys.rs use sdl2::keyboard::Scancode;",
    );
    assert_eq!(
        layers::leaks_of_the_platform(&library),
        [
            "canvas.rs names gl outside platform",
            "keys.rs names sdl2 outside platform/desktop"
        ]
    );
}

#[test]
fn a_module_names_its_neighbour_and_not_the_root() {
    let library = library(
        "lib.rs mod a; mod b; pub use a::A; pub mod prelude { pub use crate::A; }
         a.rs pub struct A;
         b.rs use crate::a::A; use crate::A; fn f(_: super::A) {}",
    );
    assert_eq!(
        layers::imports_through_the_root(&library),
        [
            "b.rs names crate::A, through the crate's root",
            "b.rs names super::A, through the crate's root"
        ]
    );
}
