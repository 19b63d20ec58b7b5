//! Launches, guidance laws, trainings and their files.

mod laws;
mod models;
mod trainers;
