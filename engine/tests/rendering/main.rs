//! Draws with real OpenGL, and checks the pixels. It needs no display.

#![cfg(feature = "window")]

mod common;
mod crowds;
mod layers;
mod mipmaps;
mod nine_slices;
mod numbers;
mod scopes;
mod seams;
mod shaders;
mod shapes;
mod sprites;
mod text;
mod textures;
mod typesetting;
