//! The scenes of `engine/benches/sprites.rs`, drawn by tetra in each way that its user might choose.

mod swarm;
mod tiles;

use swarm::{Calls, Swarm};
use tetra::time::Timestep;
use tetra::{ContextBuilder, TetraError};
use tiles::{Method, TileMap, View};

fn main() -> tetra::Result {
    let mut context = ContextBuilder::new("Sprites", 640, 480)
        .vsync(false)
        .fps_limit(false)
        .timestep(Timestep::Variable)
        .build()?;
    let (method, view) = match std::env::args().nth(1).as_deref() {
        Some("each") => return context.run(|context| Swarm::new(context, Calls::Each)),
        Some("tinted") => return context.run(|context| Swarm::new(context, Calls::Tinted)),
        Some("instanced") => return context.run(|context| Swarm::new(context, Calls::Instanced)),
        Some("scrolling") => (Method::EveryTile, View::Scrolling),
        Some("scrolling-culled") => (Method::TilesInView, View::Scrolling),
        Some("scrolling-mesh") => (Method::RowsOfMesh, View::Scrolling),
        Some("whole") => (Method::EveryTile, View::Whole),
        Some("whole-mesh") => (Method::WholeMesh, View::Whole),
        _ => return Err(TetraError::PlatformError("name a scene".into())),
    };
    context.run(|context| TileMap::new(context, method, view))
}
