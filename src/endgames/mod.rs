//! What is known for certain about endings.
