//! Parts for teams: navigation and roles.
