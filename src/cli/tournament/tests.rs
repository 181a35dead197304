//! A short seeded tournament.
