//! sanki
