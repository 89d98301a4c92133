//! Meshes in the caller's buffers.
