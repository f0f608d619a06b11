//! How people play.
