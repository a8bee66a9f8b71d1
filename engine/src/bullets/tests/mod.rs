mod common;
mod copies;
mod language;
mod limits;
mod loading;
mod pool;
mod scripts;
mod warnings;
