//! Coordinates, stored forms, peers and outside data.

mod coordinates;
mod edges;
mod golden;
mod hexx_peer;
mod interop;
mod meshes;
mod vocabulary;
